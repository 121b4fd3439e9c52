//! Where everything is. Drawing and hit-testing both ask here.

use crate::area::{Area, area};
use crate::model::hoppsansa::Board;
use crate::scene::pictures;
use crate::ui::{BUTTON, Stage};
use glam::{IVec2, ivec2};

const MARGIN: i32 = 3;
/// Squares are this far apart when there is room, and up to `WIDEST_PITCH` across.
const PITCH: i32 = 28;
const WIDEST_PITCH: i32 = 42;
/// A row that would be tighter than this is too small to touch, and becomes a column.
const TIGHTEST_PITCH: i32 = 20;
const PIECE_HEIGHT: i32 = 26;
/// Beside a column, for the squares' numbers.
const NUMBER_LANE: i32 = 14;
/// How far pads and numbers reach below their squares.
const OVERHANG: i32 = 6;
/// How far a piece's head reaches to each side of its feet, and above them.
const HEAD: IVec2 = ivec2(8, 21);
const SIDEBAR: i32 = 152;
const SCORE_HEIGHT: i32 = 44;
/// Five lines of text, and in the narrower sidebar, six.
const MESSAGE_HEIGHT: i32 = 67;
const SIDEBAR_MESSAGE_HEIGHT: i32 = 76;
const CONTROLS_HEIGHT: i32 = 2 * BUTTON + 2;

#[derive(Clone, Copy, Default)]
pub struct Layout {
    /// The buttons along the top stand at its two ends.
    pub header: Area,
    pub score: Area,
    pub message: Area,
    pub controls: Area,
    /// The panel behind the message, and where they are together, behind the controls too.
    pub deck: Area,
    /// Where the foreground stands.
    pub shore: i32,
    pub horizon: IVec2,
    pub grid: Grid,
}

#[derive(Clone, Copy, Default)]
pub struct Grid {
    pub place: Area,
    pub pitch: IVec2,
    /// Whether the board's rows run down the screen.
    pub turned: bool,
}

impl Layout {
    /// Of the ways to arrange the screen, the first that is as good for the board as any.
    pub fn new(stage: IVec2, board: Board) -> Layout {
        let across = if Stage::is_wide(stage) {
            Layout::banded
        } else {
            Layout::stacked
        };
        let mut best = Layout::default();
        for (arrange, turned) in [
            (across as fn(_) -> _, false),
            (across, true),
            (Layout::beside, false),
            (Layout::beside, true),
        ] {
            let (mut layout, room) = arrange(stage);
            layout.grid = Grid::new(board, room, turned);
            // The two homelands meet behind the board, unless it is a column at the edge.
            let middle = if room.w < SIDEBAR {
                stage.x / 2
            } else {
                room.centre().x
            };
            layout.horizon = ivec2(middle, (layout.grid.place.y - 18).clamp(10, room.y + 64));
            if layout.grid.comfort() > best.grid.comfort() {
                best = layout;
            }
        }
        best
    }

    /// The panels above and below the board, in a tall window.
    fn stacked(stage: IVec2) -> (Layout, Area) {
        let width = (stage.x - 2 * MARGIN).min(240);
        let layout = Layout::in_column(
            area((stage.x - width) / 2, MARGIN, width, stage.y - 2 * MARGIN),
            MESSAGE_HEIGHT,
        );
        let deck = area(
            -8,
            layout.message.y,
            stage.x + 16,
            stage.y - layout.message.y + 8,
        );
        (
            Layout {
                deck,
                shore: deck.y + 22,
                ..layout
            },
            between(layout.score, deck, stage.x),
        )
    }

    /// The panels down the right, for a board that needs the whole height.
    fn beside(stage: IVec2) -> (Layout, Area) {
        let column = area(
            stage.x - SIDEBAR - MARGIN,
            MARGIN,
            SIDEBAR,
            stage.y - 2 * MARGIN,
        );
        (
            Layout::in_column(column, SIDEBAR_MESSAGE_HEIGHT),
            area(0, 10, column.x, stage.y - 13),
        )
    }

    fn in_column(column: Area, message_height: i32) -> Layout {
        let band = |y, h| area(column.x, y, column.w, h);
        let controls = band(column.bottom() - CONTROLS_HEIGHT, CONTROLS_HEIGHT);
        let message = band(controls.y - 2 - message_height, message_height);
        Layout {
            header: band(column.y, BUTTON),
            score: band(column.y + BUTTON + 2, SCORE_HEIGHT),
            message,
            deck: message,
            shore: column.bottom() + MARGIN,
            controls,
            ..Layout::default()
        }
    }

    /// The panels in a band at the top and a band at the bottom, in a wide window.
    fn banded(stage: IVec2) -> (Layout, Area) {
        let deck = area(stage.x / 2 - 190, stage.y - 58, 380, 56);
        let layout = Layout {
            header: area(MARGIN, MARGIN, stage.x - 2 * MARGIN, BUTTON),
            score: area(stage.x / 2 - 97, MARGIN, 194, SCORE_HEIGHT),
            message: Area {
                w: deck.w - SIDEBAR - 4,
                ..deck
            },
            controls: area(
                deck.right() - SIDEBAR - 5,
                deck.y + 5,
                SIDEBAR,
                CONTROLS_HEIGHT,
            ),
            deck,
            shore: stage.y,
            ..Layout::default()
        };
        (layout, between(layout.score, layout.message, stage.x))
    }
}

fn between(above: Area, below: Area, width: i32) -> Area {
    area(
        0,
        above.bottom(),
        width,
        below.y - above.bottom() - OVERHANG,
    )
}

impl Grid {
    fn new(board: Board, room: Area, turned: bool) -> Grid {
        let mut grid = Grid {
            turned,
            ..Grid::default()
        };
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
    fn comfort(&self) -> (i32, bool, i32) {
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
        Area::at(
            self.place.corner() + self.turn(board.place(square)) * self.pitch,
            self.pitch,
        )
    }

    pub fn feet(&self, board: Board, square: usize) -> IVec2 {
        let cell = self.cell(board, square);
        ivec2(
            cell.centre().x - NUMBER_LANE / 2 * i32::from(self.is_column()),
            cell.bottom() - 4,
        )
    }

    /// Computed from the position. A lone row also answers on the pads and numbers below it.
    pub fn square_at(&self, board: Board, point: IVec2) -> Option<usize> {
        let mut offset = point - self.place.corner();
        if self.is_row() && (-6..self.pitch.y + 20).contains(&offset.y) {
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
