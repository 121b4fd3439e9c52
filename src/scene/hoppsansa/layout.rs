//! Sharing the stage between the board, the panels and the buttons.

use super::grid::{Grid, OVERHANG};
use crate::area::{Area, area};
use crate::model::hoppsansa::Board;
use crate::scene::pictures;
use crate::ui::{BUTTON, Canvas, Stage};
use glam::{IVec2, ivec2};

const MARGIN: i32 = 3;
const SIDEBAR: i32 = 152;
const SCORE_HEIGHT: i32 = 44;
/// Five lines of text, and in the narrower sidebar, six.
const MESSAGE_HEIGHT: i32 = 67;
const SIDEBAR_MESSAGE_HEIGHT: i32 = 76;
const CONTROLS_HEIGHT: i32 = 2 * BUTTON + 2;
const WIDEST_STACK: i32 = 240;
/// How far a tall window's deck runs off the stage, and how far the foreground stands behind it.
const BLEED: i32 = 8;
const SHORE: i32 = 22;
/// In a wide window, from the middle of its top and of its bottom.
const SCORE_BAND: Area = area(-97, MARGIN, 194, SCORE_HEIGHT);
const DECK_BAND: Area = area(-190, -58, 380, 56);
/// In a lesson: the buttons for one side's size, and the strip of moves.
const SIZES: IVec2 = ivec2(2 * BUTTON + 26, BUTTON);
const STRIP_HEIGHT: i32 = 15;
/// For the pictures and numbers under a row.
const ABOVE_STRIP: i32 = 18;
/// The horizon is this far above the board, with at least some sky, and not too far into the board's room.
const ABOVE_BOARD: i32 = 18;
const LEAST_SKY: i32 = 10;
const MOST_SKY: i32 = 64;

#[derive(Clone, Copy, Default)]
pub struct Layout {
    /// The buttons along the top stand at its two ends.
    pub header: Area,
    pub score: Area,
    pub message: Area,
    pub controls: Area,
    /// The panel behind the message, and where they are together, behind the controls too.
    pub deck: Area,
    /// For a lesson.
    pub sizes: [Area; 2],
    pub strip: Area,
    /// Where the foreground stands.
    shore: i32,
    horizon: IVec2,
    pub grid: Grid,
}

impl Layout {
    /// Of the ways to arrange the screen, the first that is as good for the board as any.
    pub fn new(stage: IVec2, board: Board, is_lesson: bool) -> Layout {
        let across = if Stage::is_wide(stage) { Layout::banded } else { Layout::stacked };
        let mut best = Layout::default();
        for (arrange, turned) in [
            (across as fn(_) -> _, false),
            (across, true),
            (Layout::beside, false),
            (Layout::beside, true),
        ] {
            let (mut layout, mut room) = arrange(stage);
            if is_lesson {
                room = layout.clear_of_lesson(room);
            }
            layout.grid = Grid::new(board, room, turned);
            // The two homelands meet behind the board, unless it is a column at the edge.
            let middle = if room.w < SIDEBAR { stage.x / 2 } else { room.centre().x };
            layout.horizon = ivec2(
                middle,
                (layout.grid.place.y - ABOVE_BOARD).clamp(LEAST_SKY, room.y + MOST_SKY),
            );
            if layout.grid.comfort() > best.grid.comfort() {
                best = layout;
            }
        }
        best
    }

    /// For something that goes over the board.
    pub fn middle(&self) -> IVec2 {
        ivec2(self.horizon.x, self.grid.place.centre().y)
    }

    fn clear_of_lesson(&self, room: Area) -> Area {
        let (top, bottom) = (self.sizes[0].bottom(), self.strip.y - ABOVE_STRIP);
        let is_beside = room.right() <= self.strip.x;
        if is_beside { room } else { area(room.x, top, room.w, bottom - top) }
    }

    pub fn draw_landscape(&self, canvas: &mut Canvas, stage: IVec2) {
        pictures::landscape(canvas, stage, self.horizon, self.shore);
    }

    /// The panels above and below the board, in a tall window.
    fn stacked(stage: IVec2) -> (Layout, Area) {
        let width = (stage.x - 2 * MARGIN).min(WIDEST_STACK);
        let column = area((stage.x - width) / 2, MARGIN, width, stage.y - 2 * MARGIN);
        let mut layout = Layout::in_column(column, MESSAGE_HEIGHT);
        let top = layout.message.y;
        layout.deck = area(-BLEED, top, stage.x + 2 * BLEED, stage.y - top + BLEED);
        layout.shore = top + SHORE;
        (layout, between(layout.score, layout.deck, stage.x))
    }

    /// The panels down the right, for a board that needs the whole height.
    fn beside(stage: IVec2) -> (Layout, Area) {
        let column = area(stage.x - SIDEBAR - MARGIN, MARGIN, SIDEBAR, stage.y - 2 * MARGIN);
        (
            Layout::in_column(column, SIDEBAR_MESSAGE_HEIGHT),
            area(0, LEAST_SKY, column.x, column.bottom() - LEAST_SKY - OVERHANG),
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
            sizes: sizes(band(column.y + BUTTON + SCORE_HEIGHT + 4, BUTTON)),
            strip: band(message.y - 2 - STRIP_HEIGHT, STRIP_HEIGHT),
            shore: column.bottom() + MARGIN,
            controls,
            ..Layout::default()
        }
    }

    /// The panels in a band at the top and a band at the bottom, in a wide window.
    fn banded(stage: IVec2) -> (Layout, Area) {
        let deck = DECK_BAND.moved(stage.x / 2, stage.y);
        let inner = deck.inset(5);
        let layout = Layout {
            header: area(MARGIN, MARGIN, stage.x - 2 * MARGIN, BUTTON),
            score: SCORE_BAND.moved(stage.x / 2, 0),
            message: Area { w: deck.w - SIDEBAR - 4, ..deck },
            controls: area(inner.right() - SIDEBAR, inner.y, SIDEBAR, inner.h),
            deck,
            sizes: sizes(area(MARGIN, MARGIN + BUTTON + 2, stage.x - 2 * MARGIN, BUTTON)),
            strip: area(deck.x, deck.y - 1 - STRIP_HEIGHT, deck.w, STRIP_HEIGHT),
            shore: stage.y,
            ..Layout::default()
        };
        (layout, between(layout.score, layout.message, stage.x))
    }
}

/// At the two ends of a band.
fn sizes(band: Area) -> [Area; 2] {
    [band.x, band.right() - SIZES.x].map(|x| Area::at(ivec2(x, band.y), SIZES))
}

fn between(above: Area, below: Area, width: i32) -> Area {
    area(0, above.bottom(), width, below.y - above.bottom() - OVERHANG)
}
