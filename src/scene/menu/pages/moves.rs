//! The moves so far in a puzzle, and what else can be done with it.

use super::*;
use crate::model::hoppsansa::{Game, Move};

pub struct Moves(pub Place);

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Remake,
    Table,
}

impl Page for Moves {
    type Own = Choice;

    fn lay_out(&self, turned_to: Option<usize>, cx: &Context) -> Leaf<Choice> {
        let unplayed = Game::new(self.0.puzzle());
        let (mut rows, game) = (Rows::new("Moves"), cx.game_at(self.0).unwrap_or(&unplayed));
        rows.buttons([own("Change it in the maker", Choice::Remake)]);
        if matches!(self.0, Place::Lesson(_)) {
            rows.buttons([own("Table of my bests", Choice::Table).icon(Icon::Cup)]);
        }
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

    fn perform(&mut self, choice: Choice, cx: &mut Context) {
        match choice {
            Choice::Remake => cx.open(maker::Maker::of(self.0)),
            Choice::Table => cx.open(bests::Bests(Some(self.0.puzzle().rules))),
        }
    }
}
