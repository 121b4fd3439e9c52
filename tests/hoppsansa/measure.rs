//! What makes a good level, in numbers. `examples/levels.rs` searches by the same measures.

use hoppski::model::hoppsansa::{Board, Move, Piece, Position, Puzzle, Solver, standard};

use pathfinding::prelude::{bfs, count_paths};
use std::ops::Range;

/// The letters of turtle, heron, rock and whirlpool.
pub const ELEMENTS: &str = "THXO";
const PLAYS: Range<u64> = 0..41;
const MOST_EFFORT: usize = 8;

/// The least, over the tastes, of what a player with no plan usually spends, in times par.
/// It takes more plays than a day's puzzle was chosen by.
pub fn effort(puzzle: Puzzle, par: usize) -> usize {
    let wanderer = standard::Wanderer::on(puzzle);
    let median = |taste| {
        let mut efforts: Vec<_> =
            PLAYS.map(|seed| wanderer.effort(taste, seed, MOST_EFFORT * par)).collect();
        efforts.sort();
        efforts[efforts.len() / 2]
    };
    standard::TASTES.map(median).into_iter().min().unwrap() / par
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
