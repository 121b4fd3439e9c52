//! Drawing the captions and the goal on their two panels.

use super::captions::Captions;
use super::layout::Layout;
use crate::area::{Area, area};
use crate::model::hoppsansa::{Board, Colour};
use crate::scene::pictures;
use crate::ui::{Canvas, Font};
use glam::{IVec2, ivec2};

const PADDING: i32 = 7;
const LINE: i32 = Font::Plain.line_height();
/// The goal gets what it needs of what the counts leave.
const COUNTS_WIDTH: i32 = 100;
/// What the word "Goal" takes, above a low goal or beside a tall one.
const GOAL_LABEL: IVec2 = ivec2(24, 11);
/// From the headline's ends to the pictures of who may move.
const TURN_TAG: IVec2 = ivec2(9, 4);
const STARS: IVec2 = ivec2(3, 3);
const ROOM_FOR_STARS: IVec2 = ivec2(20, 0);

pub fn draw(canvas: &mut Canvas, layout: &Layout, captions: &Captions, goal: Board) {
    let (palette, room) = (canvas.palette, layout.score.inset(PADDING).moved(0, -1));
    canvas.panel(layout.score);
    let goal_width = draw_goal(canvas, goal, layout, captions.steps_and_jumps.is_empty());
    for (row, font, text, paint) in [
        (0, Font::Bold, &captions.title, palette.accent),
        (1, Font::Plain, &captions.counts, palette.text),
        (2, Font::Plain, &captions.steps_and_jumps, palette.dim),
    ] {
        let text = font.shorten(text, room.w - goal_width);
        canvas.text(font, room.corner() + IVec2::Y * LINE * row, &text, paint);
    }
    canvas.panel(layout.deck);
    draw_message(canvas, captions, layout.message.inset(PADDING));
}

/// Returns the width that it has taken.
fn draw_goal(canvas: &mut Canvas, goal: Board, layout: &Layout, is_last_line_free: bool) -> i32 {
    let (dim, is_turned) = (canvas.palette.dim, layout.grid.turned && goal.size().y > 1);
    let room = layout.score.inset(PADDING - 2);
    let (size, most) = (pictures::small_board_size(goal, is_turned), room.w - COUNTS_WIDTH);
    let width = size.x.max(GOAL_LABEL.x).min(most);
    let mut place = area(room.right() - width - 1, room.y, width, room.h);
    if size.y + GOAL_LABEL.y <= room.h {
        canvas.centred(Font::Plain, ivec2(place.centre().x, place.y + 1), "Goal", dim);
        (place.y, place.h) = (place.y + GOAL_LABEL.y, place.h - GOAL_LABEL.y);
    } else if is_last_line_free || width + GOAL_LABEL.x <= most {
        canvas.text(
            Font::Plain,
            ivec2(place.x - GOAL_LABEL.x, place.y + 1 + 2 * LINE),
            "Goal",
            dim,
        );
    }
    pictures::small_board(canvas, goal, place, is_turned);
    width
}

fn draw_message(canvas: &mut Canvas, captions: &Captions, room: Area) {
    let (palette, mut top) = (canvas.palette, ivec2(room.centre().x, room.y));
    let half = IVec2::X * (Font::Bold.width(&captions.headline) / 2);
    let remark = Font::Plain.wrap_evenly(&captions.remark, room.w);
    let paint = if captions.is_bad { palette.red } else { palette.text };
    canvas.paragraph(Font::Plain, top + IVec2::Y * LINE, &remark, paint);

    let footer = Font::Plain.wrap_evenly(&captions.footnote, room.w);
    if (1 + remark.len() + footer.len()) as i32 * LINE <= room.h + 4 {
        let at = ivec2(top.x, room.bottom() + 3 - LINE * footer.len() as i32);
        canvas.paragraph(Font::Plain, at, &footer, palette.dim);
    }

    if captions.stars > 0 {
        canvas.stars(top + half + STARS, captions.stars);
        top -= ROOM_FOR_STARS;
    } else if captions.is_open && half.x + TURN_TAG.x <= room.w / 2 {
        for (way, either) in [-1, 1].into_iter().zip(Colour::BOTH) {
            pictures::tag(
                canvas,
                captions.turn.unwrap_or(either).into(),
                top + (half + TURN_TAG) * ivec2(way, 1),
            );
        }
    }
    let paint =
        captions.turn.map_or(palette.accent, |colour| pictures::side_paint(palette, colour));
    canvas.centred(Font::Bold, top, &captions.headline, paint);
}
