//! How to play SkiBall.

use super::*;

const SLING: &str = "Press below the line, pull back and let go. The ball flies the other way, three times as far \
    past the line as you pulled. Its centre decides the score. You have ten balls.";
const ARCADE: &str = "Each 30 or better raises the multiplier. The lit target pays double. The wind moves the \
    landing, so aim into it.";
const KEYS: &str = "Enter picks up the ball. Arrows aim, finely with Shift, and Enter shoots. Esc puts the ball \
    back. Up reaches the buttons. N is a new game.";

#[derive(Default)]
pub struct SkiBallHelp;

impl Page for SkiBallHelp {
    type Own = ();

    fn lay_out(&self, turned_to: Option<usize>, cx: &Context) -> Leaf<()> {
        let mut rows = Rows::new("SkiBall");
        rows.text(Tone::Text, SLING);
        rows.text(Tone::Text, "The faint mark is your last pull.");
        rows.text(Tone::Heading, "Arcade");
        rows.text(Tone::Text, ARCADE);
        rows.text(Tone::Heading, "Keys");
        rows.text(Tone::Text, KEYS);
        rows.text(Tone::Dim, COMMON_KEYS);
        rows.leaf(turned_to, cx.stage)
    }
}
