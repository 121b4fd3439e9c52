//! What makes a good puzzle, in numbers: it is small, needs all that is on it, and takes a plan.
//!
//! Every day's puzzle depends on all of this, so a change here changes them all.

use super::placings::{Routes, routes};
use super::squares::members;
use super::{MAX_SQUARES, Move, Piece, Position, Puzzle, Solver, Way};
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
    let wanderer = Wanderer::on(puzzle);
    TASTES.into_iter().all(|taste| {
        let mut wins = (0..PLAYS).filter(|&seed| wanderer.effort(taste, seed, least) < least);
        wins.nth(LUCKY_WINS).is_none()
    })
}

/// A player with no plan, who never repeats a position and undoes out of dead ends.
pub struct Wanderer {
    start: Position,
    /// For each square, those that any piece could come to it from.
    near: Routes,
}

impl Wanderer {
    pub fn on(puzzle: Puzzle) -> Wanderer {
        Wanderer { start: Position::start(puzzle), near: routes(puzzle, 0, Piece::Turtle) }
    }

    /// Its moves and undos, up to `enough`.
    pub fn effort(&self, taste: Taste, seed: u64, enough: usize) -> usize {
        let (mut random, mut path, mut seen) =
            (Rand32::new(seed), vec![self.start], vec![key(&self.start)]);
        for spent in 0..enough {
            let Some(&here) = path.last() else { break };
            if here.is_won() {
                return spent;
            }
            let moves =
                members(self.near[here.board.gap()]).filter_map(|from| here.check(from).ok());
            let untried = moves.filter(|&hop| !seen.contains(&key(&here.after(hop))));
            match untried.min_by_key(|&hop| (taste(hop), random.rand_u32())) {
                Some(hop) => seen.push(key(path.push_mut(here.after(hop)))),
                None => _ = path.pop(),
            }
        }
        enough
    }
}

/// Tells one puzzle's positions apart, and is quick to compare.
fn key(Position { board, turn, .. }: &Position) -> u128 {
    let turn = turn.map_or(2, |colour| colour as u128);
    Piece::ALL
        .into_iter()
        .fold(turn, |key, piece| key << MAX_SQUARES | u128::from(board.pieces(piece)))
}
