//! Dealing a mixed-up row that can be won.

use oorandom::Rand32;

use super::squares::{choices, first, members};
use super::table::Table;
use super::{Board, Colour, Puzzle, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
        }
    }
}

/// A row of these pieces that can be won and is not won yet. The same seed deals the same row.
pub fn scramble(
    greens: usize,
    reds: usize,
    rules: Rules,
    difficulty: Difficulty,
    seed: u64,
) -> Puzzle {
    let board = Board::row(greens, reds);
    let table = Table::new(Puzzle { board, rules });
    let mut deals = Vec::new();
    for greens in choices(board.count(Colour::Green), board.squares()) {
        for gap in members(first(board.squares()) ^ greens) {
            if let Some(par @ 1..) = table.distance(&board.arranged(greens, gap), None) {
                deals.push((par, greens, gap));
            }
        }
    }
    let _ = difficulty;
    let (_, greens, gap) = deals[Rand32::new(seed).rand_range(0..deals.len() as u32) as usize];
    Puzzle {
        board: board.arranged(greens, gap),
        rules,
    }
}
