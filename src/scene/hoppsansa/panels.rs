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
/// The goal gets what the counts leave, up to its widest.
const COUNTS_WIDTH: i32 = 96;
const WIDEST_GOAL: i32 = 70;
/// What the word "Goal" takes, above a low goal or beside a tall one.
const GOAL_LABEL: IVec2 = ivec2(26, 10);
/// From the headline's left and right ends.
const DOTS: [Area; 2] = [area(-11, 1, 7, 7), area(5, 1, 7, 7)];
const STARS: IVec2 = ivec2(3, 3);
const ROOM_FOR_STARS: IVec2 = ivec2(20, 0);

pub fn draw(canvas: &mut Canvas, layout: &Layout, captions: &Captions, goal: Board) {
    let (palette, room) = (canvas.palette, layout.score.inset(PADDING).moved(0, -1));
    let goal_width = (room.w - COUNTS_WIDTH).min(WIDEST_GOAL);
    canvas.panel(layout.score);
    for (row, font, text, paint) in [
        (0, Font::Bold, captions.title, palette.accent),
        (1, Font::Plain, &captions.counts, palette.text),
        (2, Font::Plain, &captions.steps_and_jumps, palette.dim),
    ] {
        let text = font.shorten(text, room.w - goal_width - 2);
        canvas.text(font, room.corner() + IVec2::Y * LINE * row, &text, paint);
    }
    let place = area(room.right() - goal_width, room.y, goal_width, room.h + 2);
    draw_goal(canvas, goal, place, layout.grid.turned);
    canvas.panel(layout.deck);
    draw_message(canvas, captions, layout.message.inset(PADDING));
}

fn draw_goal(canvas: &mut Canvas, goal: Board, mut place: Area, is_turned: bool) {
    let (dim, rows) = (canvas.palette.dim, goal.size().y);
    if rows <= 3 {
        canvas.centred(Font::Plain, ivec2(place.centre().x, place.y), "Goal", dim);
        (place.y, place.h) = (place.y + GOAL_LABEL.y, place.h - GOAL_LABEL.y);
    } else if place.w >= GOAL_LABEL.x + 30 {
        canvas.text(Font::Plain, place.corner() + ivec2(2, LINE), "Goal", dim);
        (place.x, place.w) = (place.x + GOAL_LABEL.x, place.w - GOAL_LABEL.x);
    }
    pictures::small_board(canvas, goal, place, is_turned && rows > 1);
}

fn draw_message(canvas: &mut Canvas, captions: &Captions, room: Area) {
    let (palette, mut top) = (canvas.palette, ivec2(room.centre().x, room.y));
    let half = IVec2::X * (Font::Bold.width(&captions.headline) / 2);
    let remark = Font::Plain.wrap_evenly(&captions.remark, room.w);
    let paint = if captions.is_bad { palette.red } else { palette.text };
    canvas.paragraph(Font::Plain, top + IVec2::Y * LINE, &remark, paint);

    let footer =
        Font::Plain.wrap_evenly(captions.warning.as_deref().unwrap_or(captions.footnote), room.w);
    if (1 + remark.len() + footer.len()) as i32 * LINE <= room.h + 4 {
        let at = ivec2(top.x, room.bottom() + 3 - LINE * footer.len() as i32);
        let paint = captions.warning.as_ref().map_or(palette.dim, |_| palette.red);
        canvas.paragraph(Font::Plain, at, &footer, paint);
    }

    if captions.stars > 0 {
        canvas.stars(top + half + STARS, captions.stars);
        top -= ROOM_FOR_STARS;
    } else if captions.is_open && half.x + DOTS[1].right() <= room.w / 2 + 2 {
        for ((dot, end), either) in DOTS.into_iter().zip([top - half, top + half]).zip(Colour::BOTH)
        {
            pictures::dot(canvas, Some(captions.turn.unwrap_or(either)), dot.moved(end.x, end.y));
        }
    }
    let paint =
        captions.turn.map_or(palette.accent, |colour| pictures::side_paint(palette, colour));
    canvas.centred(Font::Bold, top, &captions.headline, paint);
}
