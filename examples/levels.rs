//! Looks for small puzzles that defeat a player with no plan, as candidates for the Trail.
//!
//! `cargo run --release --example levels -- TX classic` tries boards with a turtle and a rock.

#[path = "../tests/hoppsansa/measure.rs"]
mod measure;

use hoppski::model::hoppsansa::{Board, Position, Puzzle, Rules, Solver};
use oorandom::Rand32;
use std::collections::HashSet;
use std::error::Error;
use std::ops::Range;

const TRIES: usize = 60_000;
const SQUARES: Range<u32> = 4..11;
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
        if let Some(board) = tidy_board(&letters, &mut random).filter(|&board| seen.insert(board)) {
            judge(Puzzle { board, rules });
        }
    }
    Ok(())
}

/// All green, then the gap, then all red, with elements and holes among them: it looks easy.
fn tidy_board(letters: &str, random: &mut Rand32) -> Option<Board> {
    let pieces = random.rand_range(SQUARES) as usize - 1 - letters.matches(['T', 'H']).count();
    let greens = (pieces + random.rand_range(0..2) as usize) / 2;
    let mut cells = ["G".repeat(greens), "_".into(), "R".repeat(pieces - greens)].concat();
    let (rows, count) = (random.rand_range(1..5) as usize, cells.len() + letters.len());
    let width = count.div_ceil(rows) + random.rand_range(0..2) as usize;
    for letter in letters.chars().chain(std::iter::repeat_n('.', rows * width - count)) {
        cells.insert(random.rand_range(0..cells.len() as u32 + 1) as usize, letter);
    }
    let rows: Vec<_> = cells.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
    rows.join("/").parse().ok()
}

fn judge(puzzle: Puzzle) -> Option<()> {
    let (board, solution) = (puzzle.board, Solver::new(puzzle).solution(Position::start(puzzle))?);
    let (par, squares) = (solution.len(), board.squares());
    let is_good = PARS.contains(&par)
        && (0..squares).all(|square| solution.iter().any(|hop| hop.from == square))
        && measure::elements(board).chars().all(|element| measure::needs(puzzle, element));
    is_good.then_some(())?;
    let effort = measure::TASTES.iter().map(|&taste| measure::effort(puzzle, taste) / par).min()?;
    let wins = measure::shortest_wins(puzzle);
    (effort >= LEAST_EFFORT)
        .then(|| println!("{:24} {squares:7} {par:3} {wins:4} {effort:5}x", board.to_string()))
}
