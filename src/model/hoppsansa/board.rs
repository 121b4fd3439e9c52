//! Which squares there are, and what stands on them.

use glam::{IVec2, ivec2};

use super::squares::{Squares, first};

/// The most squares on a board, and the most rows and columns.
pub const MAX_SQUARES: usize = 17;
/// The most pieces a side in an even game.
pub const MAX_SIDE: usize = MAX_SQUARES / 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Green,
    Red,
}

impl Colour {
    pub const BOTH: [Self; 2] = [Self::Green, Self::Red];

    pub fn other(self) -> Self {
        match self {
            Self::Green => Self::Red,
            Self::Red => Self::Green,
        }
    }
}

/// Squares numbered in reading order. One is the gap, and the rest hold pieces of both colours.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Board {
    /// The column and row of each square.
    places: [[u8; 2]; MAX_SQUARES],
    squares: u8,
    gap: u8,
    greens: Squares,
}

impl Board {
    /// Greens, the gap, then reds, in a line. Each count is held to 1..=[`MAX_SIDE`].
    pub fn row(greens: usize, reds: usize) -> Self {
        let [greens, reds] = [greens, reds].map(|count| count.clamp(1, MAX_SIDE));
        let places: Vec<_> = (0..=greens + reds).map(|x| ivec2(x as i32, 0)).collect();
        Self::new(&places, first(greens), greens)
    }

    /// `places` are in reading order, and touch the top and left edges.
    pub(super) fn new(places: &[IVec2], greens: Squares, gap: usize) -> Self {
        let mut packed = [[0; 2]; MAX_SQUARES];
        for (packed, place) in packed.iter_mut().zip(places) {
            *packed = [place.x as u8, place.y as u8];
        }
        Self { places: packed, squares: places.len() as u8, gap: gap as u8, greens }
    }

    pub fn squares(&self) -> usize {
        self.squares.into()
    }

    /// How many columns and rows the squares span.
    pub fn size(&self) -> IVec2 {
        (0..self.squares()).fold(IVec2::ZERO, |size, k| size.max(self.place(k) + 1))
    }

    /// The column and row of `square`, which must exist.
    pub fn place(&self, square: usize) -> IVec2 {
        let [x, y] = self.places[square];
        ivec2(x.into(), y.into())
    }

    pub fn square_at(&self, place: IVec2) -> Option<usize> {
        (0..self.squares()).find(|&square| self.place(square) == place)
    }

    /// What is on `square`: nothing if it is the gap or does not exist.
    pub fn piece(&self, square: usize) -> Option<Colour> {
        if square >= self.squares() || square == self.gap() {
            None
        } else if self.greens & 1 << square != 0 {
            Some(Colour::Green)
        } else {
            Some(Colour::Red)
        }
    }

    pub fn gap(&self) -> usize {
        self.gap.into()
    }

    pub fn count(&self, colour: Colour) -> usize {
        self.pieces(colour).count_ones() as usize
    }

    /// How many green pieces there are, and how many red.
    pub fn counts(&self) -> [usize; 2] {
        Colour::BOTH.map(|colour| self.count(colour))
    }

    /// The same squares and pieces, arranged as a win: all red, the gap, all green.
    pub fn goal(&self) -> Self {
        let reds = self.count(Colour::Red);
        self.arranged(first(self.squares()) - first(reds + 1), reds)
    }

    pub(super) fn pieces(&self, colour: Colour) -> Squares {
        match colour {
            Colour::Green => self.greens,
            Colour::Red => first(self.squares()) ^ self.greens ^ 1 << self.gap,
        }
    }

    /// The same squares with these greens and this gap, and red on the rest.
    pub(super) fn arranged(&self, greens: Squares, gap: usize) -> Self {
        Self { greens, gap: gap as u8, ..*self }
    }

    /// The board once the piece on `square` is in the gap.
    pub(super) fn moved(&self, square: usize) -> Self {
        let green = self.greens >> square & 1;
        self.arranged(self.greens ^ green << square ^ green << self.gap, square)
    }

    /// 1 if two squares are a step apart, 2 if they are a jump apart.
    pub(super) fn hop_length(&self, from: usize, to: usize) -> Option<usize> {
        let (from, to) = (self.place(from), self.place(to));
        match (to - from).abs().to_array() {
            [1, 0] | [0, 1] => Some(1),
            [2, 0] | [0, 2] => self.square_at((from + to) / 2).map(|_| 2),
            _ => None,
        }
    }
}
