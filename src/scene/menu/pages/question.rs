//! Asking before something is destroyed.

use super::*;

pub struct Question {
    pub title: &'static str,
    pub text: String,
    /// The safe answer, and the other.
    pub answers: [&'static str; 2],
    pub destroy: Box<dyn Fn(&mut Context)>,
}

impl Page for Question {
    type Own = ();

    fn lay_out(&self, turned_to: Option<usize>, cx: &Context) -> Leaf<()> {
        let (mut rows, [keep, destroy]) = (Rows::new(self.title), self.answers);
        rows.text(Tone::Text, &self.text);
        rows.buttons([
            Button::new(keep, Common::Back.into()).lit(true),
            own(destroy, ()).look(Look::Danger),
        ]);
        rows.leaf(turned_to, cx.stage)
    }

    fn perform(&mut self, (): (), cx: &mut Context) {
        (self.destroy)(cx);
        cx.go_back();
    }
}
