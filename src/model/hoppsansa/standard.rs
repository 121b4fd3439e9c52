//! What makes a good puzzle, in numbers: it is small, needs all that is on it, and takes a plan.
//!
//! Every day's puzzle depends on all of this, so a change here changes them all.

use super::{Move, Position, Puzzle, Solver, Way};
use oorandom::Rand32;

/// Each element's letter, and what could stand in for it if it were not needed. A turtle that
/// never moves is a rock, and a heron that never moves is a hole.
const STAND_INS: [(char, &str); 5] = [('T', "X"), ('H', "."), ('H', "T"), ('X', "."), ('O', ".")];
const PLAYS: u64 = 12;
/// Of those plays.
const LUCKY_WINS: usize = 1;

/// How a player with no plan ranks a move: the lower, the sooner it is tried.
pub type Taste = fn(Move) -> u8;

/// All prefer forward moves. They differ on what has no direction, and on jumps.
pub const TASTES: [Taste; 3] = [
    |hop| if hop.is_backwards() { 2 } else { hop.piece.colour().is_none().into() },
    |hop| hop.is_backwards().into(),
    |hop| {
        if hop.is_backwards() || hop.piece.colour().is_none() {
            2
        } else {
            (hop.way == Way::Step).into()
        }
    },
];

/// How many squares a shortest win never takes a piece from.
pub fn idle_squares(puzzle: Puzzle, solver: &Solver) -> usize {
    let solution = solver.solution(Position::start(puzzle)).unwrap_or_default();
    (0..puzzle.board.squares())
        .filter(|&square| solution.iter().all(|hop| hop.from != square))
        .count()
}

/// Whether taking away any one kind of element would change `par`.
pub fn needs_its_elements(puzzle: Puzzle, par: usize) -> bool {
    let text = puzzle.board.to_string();
    STAND_INS.into_iter().filter(|(element, _)| text.contains(*element)).all(
        |(element, stand_in)| {
            let board = text.replace(element, stand_in).parse().ok();
            board.and_then(|board| Solver::new(Puzzle { board, ..puzzle }).par()) != Some(par)
        },
    )
}

/// Whether players with no plan, of every taste, nearly always take at `least` so many moves and undos.
pub fn takes_a_plan(puzzle: Puzzle, least: usize) -> bool {
    TASTES.into_iter().all(|taste| {
        let mut wins = (0..PLAYS).filter(|&seed| effort(puzzle, taste, seed, least) < least);
        wins.nth(LUCKY_WINS).is_none()
    })
}

/// The moves and undos, up to `enough`, of a player who never repeats a position and undoes out of dead ends.
pub fn effort(puzzle: Puzzle, taste: Taste, seed: u64, enough: usize) -> usize {
    let mut random = Rand32::new(seed);
    let mut path = vec![Position::start(puzzle)];
    let mut seen = path.clone();
    for spent in 0..enough {
        let Some(&here) = path.last() else { break };
        if here.is_won() {
            return spent;
        }
        let untried = here.legal_moves().filter(|&hop| !seen.contains(&here.after(hop)));
        match untried.min_by_key(|&hop| (taste(hop), random.rand_u32())) {
            Some(hop) => seen.push(*path.push_mut(here.after(hop))),
            None => _ = path.pop(),
        }
    }
    enough
}
