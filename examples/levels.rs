//! Looks for small puzzles that defeat a player with no plan, as candidates for the Trail.
//!
//! `cargo run --release --example levels -- TX classic` tries boards with a turtle and a rock.

#[path = "../tests/hoppsansa/measure.rs"]
mod measure;

use hoppski::model::hoppsansa::{Puzzle, Rules, Solver, standard, tidy_board};
use oorandom::Rand32;
use std::collections::HashSet;
use std::error::Error;
use std::ops::{Range, RangeInclusive};

const TRIES: usize = 60_000;
const SQUARES: RangeInclusive<usize> = 5..=10;
const PARS: Range<usize> = 6..20;
/// In times par. The Trail's test asks for less, so a candidate does not pass by luck.
const LEAST_EFFORT: usize = 4;

fn main() -> Result<(), Box<dyn Error>> {
    let mut words = std::env::args().skip(1);
    let letters = words.next().ok_or("name the elements, such as T, XX or HOO")?;
    let rules = words
        .next()
        .map_or(Ok(Rules::Hoppsansa), |word| word.parse())
        .map_err(|_| "the rules are hoppsansa or classic")?;
    let (mut random, mut seen) = (Rand32::new(1), HashSet::new());
    println!("{:24} squares par wins effort", "board");
    for _ in 0..TRIES {
        if let Some(board) =
            tidy_board(&SQUARES, &letters, &mut random).filter(|&board| seen.insert(board))
        {
            judge(Puzzle { board, rules });
        }
    }
    Ok(())
}

fn judge(puzzle: Puzzle) -> Option<()> {
    let (board, solver) = (puzzle.board, Solver::new(puzzle));
    let (par, squares) = (solver.par()?, board.squares());
    let is_good = PARS.contains(&par)
        && standard::idle_squares(puzzle, &solver) == 0
        && measure::elements(board).chars().all(|element| measure::needs(puzzle, element));
    is_good.then_some(())?;
    let effort = measure::effort(puzzle, par);
    let wins = measure::shortest_wins(puzzle);
    (effort >= LEAST_EFFORT)
        .then(|| println!("{:24} {squares:7} {par:3} {wins:4} {effort:5}x", board.to_string()))
}
