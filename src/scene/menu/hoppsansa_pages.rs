//! Hoppsansa's pages: free play, the table of bests, the moves so far, and how to play.

use super::sheet::{Rows, Tone};
use super::{Action, Menu, Page, go, show};
use crate::model::hoppsansa::{Board, Colour, Difficulty, Game, MAX_SIDE, Move, Puzzle, Rules};
use crate::scene::{Common, Context, Place};
use crate::ui::{BUTTON, Button, Icon};

const TABLE_HEAD: [&str; 5] = ["Greens", "Reds", "Steps", "Jumps", "Moves"];

impl Menu {
    fn rules_buttons(&self) -> Vec<Button<Action>> {
        let button =
            |label, rules| Button::new(label, Action::Rules(rules)).lit(self.rules == rules);
        vec![
            button("Hoppsansa", Rules::Hoppsansa),
            button("Classic", Rules::Classic),
        ]
    }

    pub(super) fn free_play(&self, cx: &Context) -> Rows {
        let mut rows = Rows::new("Free play");
        for colour in Colour::BOTH {
            let (name, count) = (cx.names().of(colour), self.pieces[colour as usize]);
            let step = |word, step, icon| {
                Button::new(format!("{word} {name}"), Action::Pieces(colour, step)).icon(icon)
            };
            let steps = vec![
                step("Fewer", -1, Icon::Minus).enabled(count > 1),
                step("More", 1, Icon::Plus).enabled(count < MAX_SIDE),
            ];
            rows.setting(&format!("{name}: {count}"), 3 * BUTTON, steps);
        }
        rows.setting("Rules", 142, self.rules_buttons());
        rows.text(
            Tone::Dim,
            match self.rules {
                Rules::Hoppsansa => "Colours take turns, and may go backwards as well as forwards.",
                Rules::Classic => "The well-known frogs puzzle: no turns, and no going backwards.",
            },
        );
        let puzzle = Puzzle {
            board: Board::row(self.pieces[0], self.pieces[1]),
            rules: self.rules,
        };
        rows.buttons(vec![
            Button::new("Play", go(Place::Hoppsansa(puzzle)))
                .icon(Icon::Play)
                .lit(true),
        ]);
        rows.text(Tone::Heading, "Scramble");
        rows.text(
            Tone::Dim,
            "The same pieces, mixed up. It can always be won.",
        );
        rows.buttons(
            Difficulty::ALL
                .map(|difficulty| Button::new(difficulty.name(), Action::Scramble(difficulty)))
                .into(),
        );
        rows.text(Tone::Heading, "Find the formula");
        rows.buttons(vec![
            Button::new("Table of my bests", show(Page::Table)).icon(Icon::List),
        ]);
        rows
    }

    /// The player's best at each size of plain row, smallest first.
    fn table_lines(&self, cx: &Context) -> Vec<[String; 5]> {
        let mut lines = Vec::new();
        for greens in 1..=MAX_SIDE {
            for reds in 1..=MAX_SIDE {
                let best = cx.save.records.solved(Puzzle {
                    board: Board::row(greens, reds),
                    rules: self.rules,
                });
                lines.extend(best.map(|best| {
                    [greens, reds, best.steps, best.jumps, best.moves()].map(|n| n.to_string())
                }));
            }
        }
        lines
    }

    /// With tabs between the cells, which is what a spreadsheet pastes.
    pub(super) fn table_text(&self, cx: &Context) -> String {
        let mut text = TABLE_HEAD.join("\t") + "\n";
        for line in self.table_lines(cx) {
            text += &(line.join("\t") + "\n");
        }
        text
    }

    pub(super) fn table(&self, cx: &Context) -> Rows {
        let (mut rows, lines) = (Rows::new("My bests"), self.table_lines(cx));
        rows.buttons(self.rules_buttons());
        rows.buttons(vec![
            Button::new("Copy the table", Action::CopyTable)
                .icon(Icon::Copy)
                .enabled(!lines.is_empty()),
        ]);
        rows.cells(Tone::Dim, &TABLE_HEAD.map(String::from));
        for line in &lines {
            rows.cells(Tone::Text, line);
        }
        if lines.is_empty() {
            rows.text(
                Tone::Text,
                "Solve a row in Free play under these rules, and your best appears here.",
            );
        }
        rows
    }
}

pub fn moves(puzzle: Puzzle, cx: &Context) -> Rows {
    let mut rows = Rows::new("Moves");
    let unplayed = Game::new(puzzle);
    let game = cx.save.puzzle(puzzle).unwrap_or(&unplayed);
    rows.buttons(vec![cx.button(Common::Invite(Place::Hoppsansa(puzzle)))]);
    rows.text(
        Tone::Heading,
        &format!("Steps: {}   Jumps: {}", game.steps(), game.jumps()),
    );
    if game.moves().is_empty() {
        rows.text(Tone::Dim, "No moves yet.");
    }
    let (moves, sides) = (game.moves().to_vec(), cx.wardrobe.current().sides.clone());
    rows.list(moves.len(), move |index| {
        let played @ Move {
            colour, from, to, ..
        } = moves[index];
        let (side, verb) = (&sides[colour as usize], played.verb());
        format!("{}. {side} {verb} from {from} to {to}", index + 1)
    });
    rows
}

pub fn help(cx: &Context) -> Rows {
    let (mut rows, names) = (Rows::new("Hoppsansa"), cx.names());
    rows.text(Tone::Text, &format!(
        "Make the {} and the {} change places. Press a piece to move it into the gap: a step if the gap is next to it, or a jump over one piece of either colour.",
        names.green, names.red
    ));
    rows.text(Tone::Text, "The colours take turns, and either may start. Going backwards is allowed, and you will need it.");
    rows.text(
        Tone::Dim,
        "Under Classic rules there are no turns, and no going backwards.",
    );
    rows.text(Tone::Heading, "Stars");
    rows.text(
        Tone::Text,
        "One for a win, two near par, and three at par with no help.",
    );
    rows.text(Tone::Heading, "Keys");
    rows.text(
        Tone::Text,
        "Type a square's number, or use the arrows and Enter.\nU undo, Y redo, R restart, L list",
    );
    if cx.coach {
        rows.text(Tone::Text, "H hint, S show me, B go back");
    }
    rows.text(Tone::Dim, super::COMMON_KEYS);
    rows
}
