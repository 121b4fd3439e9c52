//! Drawing the sheet and the tools.

use super::easel::Tool;
use super::plan::{Plan, feet};
use crate::area::Area;
use crate::model::hoppsansa::{Cell, Piece, Sketch};
use crate::scene::Context;
use crate::scene::pictures::{self, Pose};
use crate::ui::{Canvas, Icon};
use glam::{IVec2, ivec2};

const CELL_OPACITY: u8 = 46;
/// Marks each cell where the backdrop is too dark for its shadow to show.
const DOT: IVec2 = IVec2::splat(2);
const DOT_OPACITY: u8 = 70;
/// From the top of the sheet.
const HORIZON: i32 = -2;
const FINGERTIP: IVec2 = ivec2(-2, -9);

pub fn draw_sheet(
    canvas: &mut Canvas,
    sketch: &Sketch,
    plan: &Plan,
    pointed: Option<IVec2>,
    cx: &Context,
) {
    let (palette, window, bounds) = (canvas.palette, plan.window, sketch.bounds());
    canvas.landscape(Area::at(IVec2::ZERO, cx.stage), ivec2(window.centre().x, window.y + HORIZON));
    canvas.panel(plan.deck);
    for place in plan.places() {
        canvas.plate(plan.cell(place).inset(1), palette.ink.with_opacity(CELL_OPACITY));
        canvas.fill(
            Area::around(plan.cell(place).centre(), DOT),
            palette.text.with_opacity(DOT_OPACITY),
        );
    }
    // Each pad is that of the side that must end on it, as in the game.
    let goal = sketch.puzzle().ok().map(|puzzle| puzzle.board.goal());
    for place in plan.places().filter(|&place| sketch.cell(place).is_square()) {
        let owner =
            goal.and_then(|goal| goal.piece(goal.terrain.square_at(place - bounds.corner())?));
        pictures::pad(canvas, owner.and_then(Piece::colour), feet(plan.cell(place)));
    }
    for place in plan.places() {
        draw_cell(canvas, sketch.cell(place), feet(plan.cell(place)), cx);
    }
    if let Some(place) = pointed {
        canvas.outline(plan.cell(place), palette.accent);
    }
    draw_overflow(canvas, bounds, plan);
}

fn draw_cell(canvas: &mut Canvas, cell: Cell, feet: IVec2, cx: &Context) {
    match cell {
        Cell::Empty => {}
        Cell::Gap => pictures::brackets(canvas, feet),
        Cell::Piece(piece) => pictures::piece(canvas, piece, Pose::Rest, feet, false),
        Cell::Feature(feature) => pictures::feature(canvas, feature, feet, false, cx.beats()),
    }
}

/// An arrow at each edge that the drawing goes on beyond.
fn draw_overflow(canvas: &mut Canvas, drawing: Area, Plan { view, window, .. }: &Plan) {
    for (goes_on, icon, way) in [
        (drawing.x < view.x, Icon::Left, IVec2::NEG_X),
        (drawing.right() > view.right(), Icon::Right, IVec2::X),
        (drawing.y < view.y, Icon::Up, IVec2::NEG_Y),
        (drawing.bottom() > view.bottom(), Icon::Down, IVec2::Y),
    ] {
        if goes_on && drawing.w > 0 {
            let place =
                Area::around(window.centre() + way * (window.size() - Icon::SIZE) / 2, Icon::SIZE);
            canvas.plate(place.inset(-1), canvas.palette.ink);
            canvas.icon(icon, place.corner(), canvas.palette.accent);
        }
    }
}

pub fn draw_tool(canvas: &mut Canvas, tool: Tool, place: Area, is_chosen: bool, cx: &Context) {
    let palette = canvas.palette;
    canvas.plate(place, if is_chosen { palette.accent } else { palette.ink });
    canvas.plate(
        place.inset(1 + i32::from(is_chosen)),
        palette.dim.shade(if is_chosen { 70 } else { 42 }),
    );
    match tool {
        Tool::Hand => canvas.hand(place.centre() + FINGERTIP, false),
        Tool::Brush(Cell::Empty) => canvas.icon(
            Icon::Cross,
            Area::around(place.centre(), Icon::SIZE).corner(),
            palette.text,
        ),
        Tool::Brush(cell @ Cell::Piece(_)) => {
            draw_cell(canvas, cell, feet(place) + IVec2::Y * 3, cx)
        }
        Tool::Brush(cell) => {
            if cell == Cell::Gap {
                pictures::pad(canvas, None, feet(place) - IVec2::Y * 3);
            }
            draw_cell(canvas, cell, feet(place) - IVec2::Y * 3, cx);
        }
    }
}
