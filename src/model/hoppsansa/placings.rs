//! Every way to place a board's turtles and herons, numbered, and the routes that each leaves open.
//!
//! A board with neither has one placing, and the solver's search is then about the two sides alone.

use super::board::MAX_NEUTRALS;
use super::squares::{Squares, first, members};
use super::{Board, MAX_SQUARES, Piece, Position, Puzzle};

/// For each square, the squares that a piece could go to from there.
pub type Routes = [Squares; MAX_SQUARES];

pub struct Placing {
    /// The squares left for the two sides and the gap.
    pub free: Squares,
    /// For green, for red, and for the others.
    pub routes: [Routes; 3],
    pub neutrals: Vec<Neutral>,
}

/// A turtle or a heron in one placing.
pub struct Neutral {
    pub square: Squares,
    /// For each square, the number of the placing that has this piece there instead.
    pub moved_to: [u8; MAX_SQUARES],
}

pub struct Placings {
    /// A placing's number has the squares of its turtles and then its herons as digits, to the base of the number of squares.
    pub all: Vec<Placing>,
    squares: usize,
    /// Two of one kind are the same either way round.
    are_alike: bool,
}

impl Placings {
    pub fn new(puzzle: Puzzle) -> Self {
        let (board, squares) = (puzzle.board, puzzle.board.squares());
        let [turtles, herons] =
            [Piece::Turtle, Piece::Heron].map(|kind| members(board.pieces(kind)).count());
        let open = all_routes(puzzle, 0);
        let past_heron: Vec<_> =
            (0..squares * herons.min(1)).map(|square| all_routes(puzzle, 1 << square)).collect();
        let mut placings =
            Self { all: Vec::new(), squares, are_alike: turtles.max(herons) == MAX_NEUTRALS };
        let placing = |number: usize| {
            let digit = |place| number / squares.pow(place as u32) % squares;
            let neutrals: Vec<_> = (0..turtles + herons).map(digit).collect();
            let mut routes = open;
            for &heron in &neutrals[turtles..] {
                let pairs =
                    routes.as_flattened_mut().iter_mut().zip(past_heron[heron].as_flattened());
                pairs.for_each(|(targets, unblocked)| *targets &= unblocked);
            }
            let free = neutrals.iter().fold(first(squares), |free, square| free & !(1 << square));
            let neutrals =
                (0..neutrals.len()).map(|index| placings.neutral(&neutrals, index)).collect();
            Placing { free, routes, neutrals }
        };
        placings.all = (0..squares.pow((turtles + herons) as u32)).map(placing).collect();
        placings
    }

    fn neutral(&self, squares: &[usize], index: usize) -> Neutral {
        let moved =
            |to| (0..squares.len()).map(move |own| if own == index { to } else { squares[own] });
        Neutral {
            square: 1 << squares[index],
            moved_to: std::array::from_fn(|to| self.number(moved(to)) as u8),
        }
    }

    pub fn number_of(&self, board: &Board) -> usize {
        self.number(members(board.pieces(Piece::Turtle)).chain(members(board.pieces(Piece::Heron))))
    }

    fn number(&self, mut neutrals: impl Iterator<Item = usize>) -> usize {
        let [low, high] = [(); MAX_NEUTRALS].map(|()| neutrals.next().unwrap_or(0));
        if self.are_alike {
            low.min(high) + self.squares * low.max(high)
        } else {
            low + self.squares * high
        }
    }
}

/// For green, for red, and for the others.
fn all_routes(puzzle: Puzzle, herons: Squares) -> [Routes; 3] {
    std::array::from_fn(|kind| routes(puzzle, herons, Piece::ALL[kind]))
}

/// Asked of the rules themselves, with `herons` on these squares.
pub fn routes(Puzzle { board, rules }: Puzzle, herons: Squares, piece: Piece) -> Routes {
    let position = Position { board: board.arranged([0, 0, 0, herons]), rules, turn: None };
    let (mut routes, squares) = (Routes::default(), || 0..board.squares());
    for from in squares() {
        let targets = squares().filter(|&to| position.route(piece, from, to).is_ok());
        routes[from] = targets.map(|to| 1 << to).sum();
    }
    routes
}
