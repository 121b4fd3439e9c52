//! The part of a board that never moves: its squares, and the rocks and whirlpools among them.

use glam::{IVec2, ivec2};

/// The most squares on a board, and the most rows and columns.
pub const MAX_SQUARES: usize = 17;
pub const MAX_ROCKS: usize = 8;

/// Neither is a square, so it has no number and nothing stands on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    /// It can be jumped.
    Rock,
    /// One of a pair. A piece beside one can dive through to a gap beside the other.
    Whirlpool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Terrain {
    /// The column and row of each square, then of each rock, then of each whirlpool.
    places: [[u8; 2]; MAX_SQUARES + MAX_ROCKS + 2],
    /// Where each of the three kinds ends in `places`.
    ends: [u8; 3],
}

impl Terrain {
    /// Each list is in reading order, and together they touch the top and left edges.
    pub(super) fn new(squares: &[IVec2], rocks: &[IVec2], whirlpools: &[IVec2]) -> Self {
        let mut places = [[0; 2]; _];
        for (packed, place) in places.iter_mut().zip([squares, rocks, whirlpools].concat()) {
            *packed = [place.x as u8, place.y as u8];
        }
        let ends = [0, rocks.len(), rocks.len() + whirlpools.len()]
            .map(|more| (squares.len() + more) as u8);
        Self { places, ends }
    }

    pub fn squares(&self) -> usize {
        self.ends[0].into()
    }

    /// How many columns and rows it spans.
    pub fn size(&self) -> IVec2 {
        (0..self.ends[2].into()).fold(IVec2::ZERO, |size, index| size.max(self.place(index) + 1))
    }

    /// The column and row of `square`, which must exist.
    pub fn place(&self, square: usize) -> IVec2 {
        let [x, y] = self.places[square];
        ivec2(x.into(), y.into())
    }

    pub fn square_at(&self, place: IVec2) -> Option<usize> {
        (0..self.squares()).find(|&square| self.place(square) == place)
    }

    pub fn features(&self) -> impl Iterator<Item = (Feature, IVec2)> {
        let kind = |index| if index < self.ends[1] { Feature::Rock } else { Feature::Whirlpool };
        (self.ends[0]..self.ends[2]).map(move |index| (kind(index), self.place(index.into())))
    }

    pub fn feature_at(&self, place: IVec2) -> Option<Feature> {
        Some(self.features().find(|&(_, own)| own == place)?.0)
    }

    /// The whirlpool beside one square and the other whirlpool, if that is beside the other square.
    pub fn dive(&self, from: usize, to: usize) -> Option<[IVec2; 2]> {
        let first = (self.ends[1] < self.ends[2]).then_some(usize::from(self.ends[1]))?;
        let [one, other] = [first, first + 1].map(|index| self.place(index));
        let is_beside = |square, whirlpool| self.place(square).distance_squared(whirlpool) == 1;
        let links = |&[entry, exit]: &[IVec2; 2]| {
            from != to && is_beside(from, entry) && is_beside(to, exit)
        };
        [[one, other], [other, one]].into_iter().find(links)
    }
}
