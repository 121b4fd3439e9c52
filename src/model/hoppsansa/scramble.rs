//! Dealing a mixed-up row that can be won.

use super::squares::{Squares, choices, first, members};
use super::table::Table;
use super::{Board, Colour, Puzzle, Rules};
use oorandom::Rand32;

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

    /// The lowest and highest par to deal, given the `longest` that the pieces allow.
    fn pars(self, longest: u16) -> [u16; 2] {
        let twelfths = match self {
            Self::Easy => [2, 4],
            Self::Medium => [5, 8],
            Self::Hard => [9, 12],
        };
        twelfths.map(|share| (longest * share).div_ceil(12))
    }
}

/// A row of these pieces that can be won and is not won yet. The same seed deals the same row.
///
/// Every size has such rows. Where none has a par that suits `difficulty`, the nearest are dealt.
pub fn scramble(
    greens: usize,
    reds: usize,
    rules: Rules,
    difficulty: Difficulty,
    seed: u64,
) -> Puzzle {
    let board = Board::row(greens, reds);
    let mut deals = winnable_deals(Puzzle { board, rules });
    let longest = deals.iter().map(|deal| deal.par).max().unwrap_or(0);
    let [low, high] = difficulty.pars(longest);
    let miss = |deal: &Deal| deal.par.abs_diff(deal.par.clamp(low, high));
    let nearest = deals.iter().map(miss).min().unwrap_or(0);
    deals.retain(|deal| miss(deal) == nearest);
    let deal = &deals[Rand32::new(seed).rand_range(0..deals.len() as u32) as usize];
    Puzzle { board: row(board, deal.greens, deal.gap.into()), rules }
}

/// With red on the squares that are left.
fn row(board: Board, greens: Squares, gap: usize) -> Board {
    board.arranged([greens, first(board.squares()) ^ greens ^ 1 << gap, 0, 0])
}

/// Small, because the largest row has over 200,000 of them.
struct Deal {
    greens: Squares,
    gap: u8,
    par: u16,
}

/// Never empty: a red that steps right from the goal is one step from winning.
fn winnable_deals(puzzle: Puzzle) -> Vec<Deal> {
    let (table, squares) = (Table::new(puzzle), puzzle.board.squares());
    let mut deals = Vec::new();
    for greens in choices(puzzle.board.count(Colour::Green), squares) {
        let rest = first(squares) ^ greens;
        for gap in members(rest) {
            if let Some(par @ 1..) = table.distance(&row(puzzle.board, greens, gap), None) {
                let (gap, par) = (gap as u8, par as u16);
                deals.push(Deal { greens, gap, par });
            }
        }
    }
    deals
}
