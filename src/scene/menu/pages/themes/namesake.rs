//! Asking what to do with a theme that arrives under a name that is taken.

use super::*;
use crate::theme::Kit;

pub struct Namesake(pub Kit);

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    KeepBoth,
    Replace,
}

impl Page for Namesake {
    type Own = Choice;

    fn lay_out(&self, turned_to: Option<usize>, cx: &Context) -> Leaf<Choice> {
        let mut rows = Rows::new("Keep both?");
        rows.text(Tone::Text, &format!("You already have a theme called {}.", self.0.name()));
        rows.buttons([
            own("Keep both", Choice::KeepBoth).lit(true),
            own("Replace mine", Choice::Replace).look(Look::Danger),
        ]);
        rows.leaf(turned_to, cx.stage)
    }

    fn perform(&mut self, choice: Choice, cx: &mut Context) {
        match choice {
            Choice::KeepBoth => cx.themes.add(self.0.clone()),
            Choice::Replace => cx.themes.replace(self.0.clone()),
        }
        cx.go_back();
    }
}
