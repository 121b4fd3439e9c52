//! Where the squares are. Drawing and hit-testing both ask here.

use crate::area::Area;
use crate::model::hoppsansa::Board;
use crate::scene::pictures;
use glam::{IVec2, ivec2};

/// Squares are this far apart when there is room, and up to `WIDEST_PITCH` across.
const PITCH: i32 = 28;
const WIDEST_PITCH: i32 = 42;
/// A row that would be tighter than this is too small to touch, and becomes a column.
const TIGHTEST_PITCH: i32 = 20;
const PIECE_HEIGHT: i32 = 26;
/// Beside a column, for the squares' numbers.
const NUMBER_LANE: i32 = 14;
/// How far pads and numbers reach below their squares.
pub const OVERHANG: i32 = 6;
/// How far a piece's head reaches to each side of its feet, and above them.
const HEAD: IVec2 = ivec2(8, 21);
/// From the feet to the number: under a row, beside a column, and in a crowd.
const NUMBERS: [IVec2; 3] = [ivec2(0, 18), ivec2(22, -8), ivec2(-13, -3)];
/// How far below its squares a lone row answers, on its pads and numbers.
const BELOW_ROW: i32 = 20;

#[derive(Clone, Copy, Default)]
pub struct Grid {
    pub place: Area,
    pub pitch: IVec2,
    /// Whether the board's rows run down the screen.
    pub turned: bool,
}

impl Grid {
    pub fn new(board: Board, room: Area, turned: bool) -> Grid {
        let mut grid = Grid { turned, ..Grid::default() };
        let span = grid.turn(board.size());
        let most = match span {
            IVec2 { y: 1, .. } => ivec2(WIDEST_PITCH, PITCH),
            IVec2 { y: 5.., .. } => ivec2(WIDEST_PITCH, PITCH + 3),
            _ => ivec2(WIDEST_PITCH, PITCH + 9),
        };
        grid.pitch = (room.size() / span).min(most).max(IVec2::ONE);
        grid.place = Area::around(room.centre(), span * grid.pitch);
        grid
    }

    /// What makes an arrangement good, most important first: squares large enough to touch, a
    /// board that is not turned, and rows that do not overlap.
    pub fn comfort(&self) -> (i32, bool, i32) {
        let touch = self.pitch.min_element().min(TIGHTEST_PITCH);
        (touch, !self.turned, self.pitch.y.min(PIECE_HEIGHT))
    }

    fn turn(&self, place: IVec2) -> IVec2 {
        pictures::turned(place, self.turned)
    }

    pub fn is_row(&self) -> bool {
        self.place.h == self.pitch.y
    }

    pub fn is_column(&self) -> bool {
        self.place.w == self.pitch.x
    }

    pub fn cell(&self, board: Board, square: usize) -> Area {
        Area::at(self.place.corner() + self.turn(board.place(square)) * self.pitch, self.pitch)
    }

    pub fn feet(&self, board: Board, square: usize) -> IVec2 {
        let cell = self.cell(board, square);
        ivec2(cell.centre().x - NUMBER_LANE / 2 * i32::from(self.is_column()), cell.bottom() - 4)
    }

    pub fn number_plate(&self, board: Board, square: usize, size: IVec2) -> Area {
        let [under, beside, in_crowd] = NUMBERS;
        let offset = match (self.is_row(), self.is_column()) {
            (true, _) => under,
            (_, true) => beside,
            // Within its own square, which a press on it must choose.
            _ => ivec2(in_crowd.x.max(size.x / 2 + 1 - self.pitch.x / 2), in_crowd.y),
        };
        Area::around(self.feet(board, square) + offset, size)
    }

    /// Computed from the position.
    pub fn square_at(&self, board: Board, point: IVec2) -> Option<usize> {
        let mut offset = point - self.place.corner();
        if self.is_row() && (-OVERHANG..self.pitch.y + BELOW_ROW).contains(&offset.y) {
            offset.y = 0;
        }
        let square = |offset: IVec2| board.square_at(self.turn(offset.div_euclid(self.pitch)));
        let (own, above) = (square(offset), square(offset - ivec2(0, OVERHANG)));
        // The pad above hangs down into this square, behind the head of any piece that is here.
        let is_on_head = own.is_some_and(|own| {
            let from_feet = point - self.feet(board, own);
            own != board.gap() && from_feet.x.abs() <= HEAD.x && from_feet.y >= -HEAD.y
        });
        if is_on_head { own } else { above.or(own) }
    }
}
