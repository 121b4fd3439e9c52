//! How to play Hoppsansa.

use super::*;
use crate::model::hoppsansa::Names;

const TURNS: &str = "The colours take turns, and either may start. Going backwards is allowed, and you will need it.";
const CLASSIC: &str = "Under Classic rules there are no turns, and no going backwards.";
const STARS: &str = "One for a win, two near par, and three at par with no help.";
const KEYS: &str =
    "Type a square's number, or use the arrows and Enter.\nU undo, Y redo, R restart, L list";

#[derive(Default)]
pub struct HoppsansaHelp;

impl Page for HoppsansaHelp {
    type Own = ();

    fn lay_out(&self, turned_to: Option<usize>, cx: &Context) -> Leaf<()> {
        let (mut rows, Names { green, red }) = (Rows::new("Hoppsansa"), cx.names());
        let goal = format!(
            "Make the {green} and the {red} change places. Press a piece to move it into the gap: \
             a step if the gap is next to it, or a jump over one piece of either colour."
        );
        rows.text(Tone::Text, &goal);
        rows.text(Tone::Text, TURNS);
        rows.text(Tone::Dim, CLASSIC);
        rows.text(Tone::Heading, "Stars");
        rows.text(Tone::Text, STARS);
        rows.text(Tone::Heading, "Keys");
        rows.text(Tone::Text, KEYS);
        if cx.coach {
            rows.text(Tone::Text, "H hint, S show me, B go back");
        }
        rows.text(Tone::Dim, COMMON_KEYS);
        rows.leaf(turned_to, cx.stage)
    }
}
