//! The player's best at each size of plain row, for finding the formula.

use super::*;
use crate::model::hoppsansa::{Board, MAX_SIDE, Puzzle, Rules};
use crate::scene::Effect;

const HEAD: [&str; 5] = ["Greens", "Reds", "Steps", "Jumps", "Moves"];

#[derive(Default)]
pub struct Bests(pub Rules);

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Rules(Rules),
    Copy,
}

impl Page for Bests {
    type Own = Choice;

    fn lay_out(&self, turned_to: Option<usize>, cx: &Context) -> Leaf<Choice> {
        let (mut rows, lines) = (Rows::new("My bests"), self.lines(cx));
        rows.buttons(free_play::rules_buttons(self.0, Choice::Rules));
        rows.buttons([own("Copy the table", Choice::Copy)
            .icon(Icon::Copy)
            .enabled(!lines.is_empty())]);
        rows.cells(Tone::Dim, &HEAD.map(String::from));
        lines.iter().for_each(|line| rows.cells(Tone::Text, line));
        if lines.is_empty() {
            let hint = "Solve a row in Free play under these rules, and your best appears here.";
            rows.text(Tone::Text, hint);
        }
        rows.leaf(turned_to, cx.stage)
    }

    fn perform(&mut self, choice: Choice, cx: &mut Context) {
        match choice {
            Choice::Rules(rules) => self.0 = rules,
            Choice::Copy => {
                // With tabs between the cells, which is what a spreadsheet pastes.
                let lines = [HEAD.map(String::from)].into_iter().chain(self.lines(cx));
                cx.request(Effect::CopyTable(lines.map(|line| line.join("\t") + "\n").collect()));
            }
        }
    }
}

impl Bests {
    fn lines(&self, cx: &Context) -> Vec<[String; 5]> {
        let sizes =
            (1..=MAX_SIDE).flat_map(|greens| (1..=MAX_SIDE).map(move |reds| (greens, reds)));
        let line = |(greens, reds)| {
            let (board, rules) = (Board::row(greens, reds), self.0);
            let best = cx.save.records.solved(Puzzle { board, rules })?;
            Some([greens, reds, best.steps, best.jumps, best.moves()].map(|n| n.to_string()))
        };
        sizes.filter_map(line).collect()
    }
}
