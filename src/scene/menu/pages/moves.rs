//! The moves so far in a puzzle, and a link to it.

use super::*;
use crate::model::hoppsansa::{Game, Move};

pub struct Moves(pub Place);

impl Page for Moves {
    type Own = ();

    fn lay_out(&self, turned_to: Option<usize>, cx: &Context) -> Leaf<()> {
        let unplayed = Game::new(self.0.puzzle());
        let (mut rows, game) =
            (Rows::new("Moves"), cx.save.puzzle(self.0.puzzle()).unwrap_or(&unplayed));
        rows.buttons([cx.button(Common::Invite(self.0))]);
        rows.text(Tone::Heading, &format!("Steps: {}   Jumps: {}", game.steps(), game.jumps()));
        if game.moves().is_empty() {
            rows.text(Tone::Dim, "No moves yet.");
        }
        rows.list(game.moves().len(), |index| {
            let hop @ Move { from, to, .. } = game.moves()[index];
            format!("{}. {} from {from} to {to}", index + 1, hop.deed(cx.names()))
        });
        rows.leaf(turned_to, cx.stage)
    }
}
