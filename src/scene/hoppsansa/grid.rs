//! Where the squares are. Drawing and hit-testing both ask here.

use crate::area::Area;
use crate::model::hoppsansa::{Board, Feature};
use crate::scene::pictures;
use glam::{IVec2, ivec2};

/// Where there is room, squares are this far apart, so that the paths between them show.
const PITCH: IVec2 = ivec2(44, 44);
const ROW_HEIGHT: i32 = 34;
/// From the middle of the outermost squares to the sides of the room: half a pad, and a margin.
const SIDE_ROOM: i32 = 18;
/// A row that would be tighter than this is too small to touch, and becomes a column.
const TIGHTEST_PITCH: i32 = 20;
/// Beside a column, for the squares' numbers.
const NUMBER_LANE: i32 = 8;
/// How far pads and numbers reach below their squares.
pub const OVERHANG: i32 = 6;
/// The least of a square that lies below the feet.
const LEAST_FOOTING: i32 = 4;
/// How far a piece's head reaches to each side of its feet, and above them.
const HEAD: IVec2 = ivec2(8, 21);
/// From the feet to the number: under a row, beside a column, and in a crowd.
const NUMBERS: [IVec2; 3] = [ivec2(0, 24), ivec2(20, -12), ivec2(-13, -3)];
/// And to the picture of who belongs there.
const TAGS: [IVec2; 3] = [ivec2(0, 11), ivec2(19, 0), ivec2(11, 5)];
/// How far below its squares a lone row answers, on its pads and numbers.
const BELOW_ROW: i32 = 26;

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
        let across = (room.w - 2 * SIDE_ROOM) / (span.x - 1).max(1);
        let most = ivec2(
            if span.x > 1 { across } else { PITCH.x },
            if span.y > 1 { PITCH.y } else { ROW_HEIGHT },
        );
        grid.pitch = (room.size() / span).min(most).min(PITCH).max(IVec2::ONE);
        grid.place = Area::around(room.centre(), span * grid.pitch);
        grid
    }

    /// What makes an arrangement good, most important first: squares large enough to touch, a
    /// board that is not turned, and room for the paths.
    pub fn comfort(&self) -> (i32, bool, i32) {
        let pitch = self.pitch.min_element();
        (pitch.min(TIGHTEST_PITCH), !self.turned, pitch)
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
        self.cell_at(board.terrain.place(square))
    }

    fn cell_at(&self, place: IVec2) -> Area {
        Area::at(self.place.corner() + self.turn(place) * self.pitch, self.pitch)
    }

    pub fn feet(&self, board: Board, square: usize) -> IVec2 {
        self.spot(board.terrain.place(square))
    }

    /// Where something stands that is in this column and row of the board.
    pub fn spot(&self, place: IVec2) -> IVec2 {
        let cell = self.cell_at(place);
        ivec2(
            cell.centre().x - NUMBER_LANE / 2 * i32::from(self.is_column()),
            cell.bottom() - self.footing(),
        )
    }

    /// How much of a square lies below the feet. Where there is room, all of the pad does.
    fn footing(&self) -> i32 {
        LEAST_FOOTING + (self.pitch.y - ROW_HEIGHT).clamp(0, OVERHANG)
    }

    pub fn tag(&self, board: Board, square: usize) -> IVec2 {
        let [under, beside, in_crowd] = TAGS;
        let in_crowd = in_crowd.with_x(in_crowd.x.min(self.pitch.x / 2 - 4));
        self.feet(board, square) + self.by_shape([under, beside, in_crowd])
    }

    pub fn number_plate(&self, board: Board, square: usize, size: IVec2) -> Area {
        let [under, beside, in_crowd] = NUMBERS;
        // Within its own square, which a press on it must choose.
        let in_crowd = in_crowd.with_x(in_crowd.x.max(size.x / 2 + 1 - self.pitch.x / 2));
        Area::around(self.feet(board, square) + self.by_shape([under, beside, in_crowd]), size)
    }

    fn by_shape(&self, [in_row, in_column, in_crowd]: [IVec2; 3]) -> IVec2 {
        match (self.is_row(), self.is_column()) {
            (true, _) => in_row,
            (_, true) => in_column,
            _ => in_crowd,
        }
    }

    fn place_at(&self, offset: IVec2) -> IVec2 {
        self.turn(offset.div_euclid(self.pitch))
    }

    pub fn feature_at(&self, board: Board, point: IVec2) -> Option<Feature> {
        board.terrain.feature_at(self.place_at(point - self.place.corner()))
    }

    /// Computed from the position.
    pub fn square_at(&self, board: Board, point: IVec2) -> Option<usize> {
        let mut offset = point - self.place.corner();
        if self.is_row() && (-OVERHANG..self.pitch.y + BELOW_ROW).contains(&offset.y) {
            offset.y = 0;
        }
        let square = |offset: IVec2| board.terrain.square_at(self.place_at(offset));
        let (own, above) =
            (square(offset), square(offset - ivec2(0, OVERHANG + LEAST_FOOTING - self.footing())));
        // The pad above hangs down into this square, behind the head of any piece that is here.
        let is_on_head = own.is_some_and(|own| {
            let from_feet = point - self.feet(board, own);
            own != board.gap() && from_feet.x.abs() <= HEAD.x && from_feet.y >= -HEAD.y
        });
        if is_on_head { own } else { above.or(own) }
    }
}
