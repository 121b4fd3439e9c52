//! Which squares there are, and what stands on them.

use super::squares::{Squares, first, members};
use super::{Cell, Colour, MAX_SQUARES, Piece, Terrain};
use glam::{IVec2, ivec2};

/// The most pieces a side in an even game.
pub const MAX_SIDE: usize = MAX_SQUARES / 2;
/// The most turtles and herons together, and the most squares on a board that has any.
pub const MAX_NEUTRALS: usize = 2;
pub const MAX_SQUARES_WITH_NEUTRALS: usize = 12;

/// Squares numbered in reading order. One is the gap, and the rest hold pieces.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    /// The squares of each of [`Piece::ALL`], now and at the goal.
    pieces: [Squares; 4],
    goal: [Squares; 4],
    /// Last, since boards that are compared seldom differ in it.
    pub terrain: Terrain,
}

impl Board {
    /// Greens, the gap, then reds, in a line. Each count is held to 1..=[`MAX_SIDE`].
    pub fn row(greens: usize, reds: usize) -> Self {
        let [greens, reds] = [greens, reds].map(|count| count.clamp(1, MAX_SIDE));
        let places: Vec<_> = (0..=greens + reds).map(|x| ivec2(x as i32, 0)).collect();
        Self::new(
            Terrain::new(&places, &[], &[]),
            [first(greens), first(reds) << (greens + 1), 0, 0],
        )
    }

    /// At the goal, turtles and herons stand where they began. The other squares hold all red, the gap, all green.
    pub(super) fn new(terrain: Terrain, pieces: [Squares; 4]) -> Self {
        let [_, reds, turtles, herons] = pieces;
        let others =
            || members(first(terrain.squares()) ^ turtles ^ herons).map(|square| 1 << square);
        let reds = reds.count_ones() as usize;
        let goal = [others().skip(reds + 1).sum(), others().take(reds).sum(), turtles, herons];
        Self { terrain, pieces, goal }
    }

    pub fn squares(&self) -> usize {
        self.terrain.squares()
    }

    pub fn size(&self) -> IVec2 {
        self.terrain.size()
    }

    /// What is on `square`: nothing if it is the gap or does not exist.
    pub fn piece(&self, square: usize) -> Option<Piece> {
        let is_there =
            |piece: &Piece| square < self.squares() && self.pieces(*piece) >> square & 1 == 1;
        Piece::ALL.into_iter().find(is_there)
    }

    /// What is in this column and row.
    pub fn cell(&self, place: IVec2) -> Cell {
        match self.terrain.square_at(place) {
            Some(square) => self.piece(square).map_or(Cell::Gap, Cell::Piece),
            None => self.terrain.feature_at(place).map_or(Cell::Empty, Cell::Feature),
        }
    }

    pub fn gap(&self) -> usize {
        self.pieces.iter().sum::<Squares>().trailing_ones() as usize
    }

    pub fn has(&self, piece: Piece) -> bool {
        self.pieces(piece) != 0
    }

    pub fn count(&self, colour: Colour) -> usize {
        self.pieces(Piece::Side(colour)).count_ones() as usize
    }

    /// How many green pieces there are, and how many red.
    pub fn counts(&self) -> [usize; 2] {
        Colour::BOTH.map(|colour| self.count(colour))
    }

    /// Whether it is one that [`Self::row`] makes.
    pub fn is_plain_row(&self) -> bool {
        let [greens, reds] = self.counts();
        *self == Self::row(greens, reds)
    }

    pub fn is_at_goal(&self) -> bool {
        self.pieces == self.goal
    }

    /// The same squares and pieces, arranged as a win.
    pub fn goal(&self) -> Self {
        self.arranged(self.goal)
    }

    pub(super) fn pieces(&self, piece: Piece) -> Squares {
        self.pieces[piece.index()]
    }

    pub(super) fn arranged(&self, pieces: [Squares; 4]) -> Self {
        Self { pieces, ..*self }
    }

    /// The board once the piece on `square` is in the gap.
    pub(super) fn moved(&self, square: usize) -> Self {
        let change = 1 << square | 1 << self.gap();
        self.arranged(
            self.pieces.map(|set| if set >> square & 1 == 1 { set ^ change } else { set }),
        )
    }
}
