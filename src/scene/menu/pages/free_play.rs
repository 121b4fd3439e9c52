//! A row of any size, under either rules, in order or scrambled.

use super::bests::Bests;
use super::*;
use crate::model::hoppsansa::{self, Board, Colour, Difficulty, MAX_SIDE, Puzzle, Rules};
use crate::save::Slot;

const RULES_WIDTH: i32 = 142;

/// It opens on the sizes and rules of [`last_row`].
#[derive(Default)]
pub struct FreePlay(Puzzle);

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Pieces(Colour, isize),
    Rules(Rules),
    Scramble(Difficulty),
    Bests,
}

pub fn rules_buttons<Own>(chosen: Rules, choose: fn(Rules) -> Own) -> [Button<Action<Own>>; 2] {
    [("Hoppsansa", Rules::Hoppsansa), ("Classic", Rules::Classic)]
        .map(|(label, rules)| own(label, choose(rules)).lit(rules == chosen))
}

/// The Trail's rows under Hoppsansa rules are passed over, as a newcomer plays them first.
pub fn last_row(cx: &Context) -> Option<Puzzle> {
    let is_own_choice = |row: &Puzzle| row.rules == Rules::Classic || cx.title(*row).is_none();
    let mut played = cx.save.puzzles().map(hoppsansa::Game::puzzle);
    played.find(|last| last.board.size().y == 1 && is_own_choice(last))
}

impl Page for FreePlay {
    type Own = Choice;

    fn on_open(&mut self, cx: &mut Context) {
        if let Some(last) = last_row(cx) {
            let [greens, reds] = last.board.counts();
            self.0 = Puzzle { board: Board::row(greens, reds), ..last };
        }
    }

    fn lay_out(&self, turned_to: Option<usize>, cx: &Context) -> Leaf<Choice> {
        let (mut rows, Puzzle { board, rules }) = (Rows::new("Free play"), self.0);
        for colour in Colour::BOTH {
            let (name, count) = (cx.names().of(colour), board.count(colour));
            let step = |word, step| own(format!("{word} {name}"), Choice::Pieces(colour, step));
            let fewer = step("Fewer", -1).icon(Icon::Minus).enabled(count > 1);
            let more = step("More", 1).icon(Icon::Plus).enabled(count < MAX_SIDE);
            rows.setting(&format!("{name}: {count}"), 3 * BUTTON, [fewer, more]);
        }
        rows.setting("Rules", RULES_WIDTH, rules_buttons(rules, Choice::Rules));
        let about = match rules {
            Rules::Hoppsansa => "Colours take turns, and may go backwards as well as forwards.",
            Rules::Classic => "The well-known frogs puzzle: no turns, and no going backwards.",
        };
        rows.text(Tone::Dim, about);
        rows.buttons([go("Play", Place::Lesson(self.0)).icon(Icon::Play).lit(true)]);
        rows.text(Tone::Heading, "Scramble");
        rows.text(Tone::Dim, "The same pieces, mixed up. It can always be won.");
        rows.buttons(Difficulty::ALL.map(|level| own(level.name(), Choice::Scramble(level))));
        rows.text(Tone::Heading, "Find the formula");
        rows.buttons([own("Table of my bests", Choice::Bests).icon(Icon::List)]);
        rows.leaf(turned_to, cx.stage)
    }

    fn perform(&mut self, choice: Choice, cx: &mut Context) {
        let (mut counts, rules) = (self.0.board.counts(), self.0.rules);
        match choice {
            Choice::Pieces(colour, step) => {
                counts[colour as usize] = counts[colour as usize].saturating_add_signed(step);
                self.0.board = Board::row(counts[0], counts[1]);
            }
            Choice::Rules(rules) => self.0.rules = rules,
            Choice::Scramble(difficulty) => {
                let seed = cx.random.rand_u32().into();
                cx.start(Slot::Puzzle(hoppsansa::scramble(
                    counts[0], counts[1], rules, difficulty, seed,
                )));
            }
            Choice::Bests => cx.open(Bests(Some(rules))),
        }
    }
}
