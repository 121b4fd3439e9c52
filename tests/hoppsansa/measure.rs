//! What makes a good level, in numbers. `examples/levels.rs` searches by the same measures.

use hoppski::model::hoppsansa::{Board, Move, Piece, Position, Puzzle, Solver, Way};
use oorandom::Rand32;
use pathfinding::prelude::{bfs, count_paths};
use std::collections::HashSet;

/// The letters of turtle, heron, rock and whirlpool.
pub const ELEMENTS: &str = "THXO";
const PLAYS: u64 = 41;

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

/// The median moves and undos of a player who never repeats a position and undoes out of dead ends.
pub fn effort(puzzle: Puzzle, taste: Taste) -> usize {
    let mut efforts: Vec<_> =
        (0..PLAYS).map(|seed| play(puzzle, taste, Rand32::new(seed))).collect();
    efforts.sort();
    efforts[efforts.len() / 2]
}

fn play(puzzle: Puzzle, taste: Taste, mut random: Rand32) -> usize {
    let mut path = vec![Position::start(puzzle)];
    let (mut seen, mut effort) = (HashSet::from([path[0]]), 0);
    while let Some(&here) = path.last().filter(|here| !here.is_won()) {
        let untried = here.legal_moves().filter(|&hop| !seen.contains(&here.after(hop)));
        match untried.min_by_key(|&hop| (taste(hop), random.rand_u32())) {
            Some(hop) => _ = seen.insert(*path.push_mut(here.after(hop))),
            None => _ = path.pop(),
        }
        effort += 1;
    }
    effort
}

pub fn shortest_wins(puzzle: Puzzle) -> usize {
    let solver = &Solver::new(puzzle);
    let closer = |&from: &Position| {
        let left = solver.distance(from).map(|distance| distance - 1);
        let next = from.legal_moves().map(move |hop| from.after(hop));
        next.filter(move |&to| solver.distance(to) == left)
    };
    count_paths(Position::start(puzzle), closer, Position::is_won)
}

/// The length of a shortest win by `allowed` moves. It shares nothing with the solver's table.
pub fn plain_search(start: Position, allowed: impl Fn(Move) -> bool + Copy) -> Option<usize> {
    let next = |&from: &Position| {
        from.legal_moves().filter(move |&hop| allowed(hop)).map(move |hop| from.after(hop))
    };
    Some(bfs(&start, next, Position::is_won)?.len() - 1)
}

/// Which of [`ELEMENTS`] a board has.
pub fn elements(board: Board) -> String {
    ELEMENTS.chars().filter(|&letter| board.to_string().contains(letter)).collect()
}

/// Whether par cannot be made without an element, nor, if it is a heron, is the same with a turtle.
pub fn needs(puzzle: Puzzle, element: char) -> bool {
    let (start, par) = (Position::start(puzzle), Solver::new(puzzle).par());
    let without_moving = |piece| plain_search(start, |hop| hop.piece != piece);
    let replaced_by = |letter| {
        let board = puzzle.board.to_string().replace(element, letter).parse().unwrap();
        Solver::new(Puzzle { board, ..puzzle }).par()
    };
    match element {
        'T' => without_moving(Piece::Turtle) != par,
        'H' => without_moving(Piece::Heron) != par && replaced_by("T") != par,
        _ => replaced_by(".") != par,
    }
}
