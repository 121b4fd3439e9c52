//! Saving progress to a file, and loading one.

use super::*;
use crate::scene::Effect;

const ABOUT: &str = "A file keeps your games and records safe, and takes them to another device.";

#[derive(Default)]
pub struct Progress;

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Save,
    Load,
}

impl Page for Progress {
    type Own = Choice;

    fn lay_out(&self, turned_to: Option<usize>, cx: &Context) -> Leaf<Choice> {
        let mut rows = Rows::new("Your progress");
        if let Some(warning) = cx.safekeeping.warning() {
            rows.text(Tone::Text, &warning);
        }
        rows.text(Tone::Text, ABOUT);
        rows.buttons([own("Save to a file", Choice::Save).icon(Icon::Down).lit(true)]);
        rows.buttons([own("Load from a file", Choice::Load).icon(Icon::Up)]);
        rows.text(Tone::Dim, "Loading adds to what is here, and takes nothing away.");
        rows.leaf(turned_to, cx.stage)
    }

    fn perform(&mut self, choice: Choice, cx: &mut Context) {
        cx.request(match choice {
            Choice::Save => Effect::SaveToFile(cx.save.to_string()),
            Choice::Load => Effect::LoadFromFile,
        });
    }
}
