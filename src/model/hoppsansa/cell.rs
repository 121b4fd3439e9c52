//! Anything that can be in one place on a board, and its letter in the notation.

use super::{Colour, Feature, Piece};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Empty,
    Gap,
    Piece(Piece),
    Feature(Feature),
}

impl Cell {
    pub const ALL: [Cell; 8] = [
        Cell::Piece(Piece::Side(Colour::Green)),
        Cell::Piece(Piece::Side(Colour::Red)),
        Cell::Gap,
        Cell::Piece(Piece::Turtle),
        Cell::Piece(Piece::Heron),
        Cell::Feature(Feature::Rock),
        Cell::Feature(Feature::Whirlpool),
        Cell::Empty,
    ];

    pub fn letter(self) -> char {
        match self {
            Cell::Empty => '.',
            Cell::Gap => '_',
            Cell::Piece(piece) => ['G', 'R', 'T', 'H'][piece.index()],
            Cell::Feature(Feature::Rock) => 'X',
            Cell::Feature(Feature::Whirlpool) => 'O',
        }
    }

    /// In either case. The terminal shows the gap as a space.
    pub fn of_letter(letter: char) -> Option<Cell> {
        let found = Cell::ALL.into_iter().find(|cell| cell.letter() == letter.to_ascii_uppercase());
        found.or((letter == ' ').then_some(Cell::Gap))
    }

    pub fn is_square(self) -> bool {
        matches!(self, Cell::Gap | Cell::Piece(_))
    }
}
