//! A month of days to press, each with a mark for its puzzle and one for its Pier.

use super::Choice;
use crate::area::{Area, area};
use crate::model::day::{Day, WEEKDAYS};
use crate::scene::menu::leaf::Tone;
use crate::scene::menu::pages::own;
use crate::scene::menu::rows::{COLUMN, Rows};
use crate::scene::{Context, Place};
use crate::ui::{BUTTON, Canvas, Font, Icon, Look};
use glam::{IVec2, ivec2};

const DAY: IVec2 = ivec2(25, 20);
/// Always room for the most, so that the arrows stay under the finger.
const WEEKS: i32 = 6;
// Down from the calendar's top.
const MONTH_NAME: i32 = 7;
const INITIALS: i32 = BUTTON + 2;
const FIRST_WEEK: i32 = INITIALS + 10;
// From a day's corner.
const NUMBER: IVec2 = ivec2(DAY.x / 2, 3);
const MARKS: [IVec2; 2] = [ivec2(8, 16), ivec2(16, 16)];
const MARK: IVec2 = IVec2::splat(6);

/// A day that was played while the clock was ahead stays open.
pub fn has_come(day: Day, cx: &Context) -> bool {
    let is_begun = || cx.save.in_progress().any(|game| Place::from(game.slot()).day() == Some(day));
    day <= cx.today || cx.save.records.days.is_done(day) || is_begun()
}

pub fn lay_out(rows: &mut Rows<Choice>, month: Day, cx: &Context) {
    let turn = |label, step, icon, x| {
        let button = own(label, Choice::Month(step)).icon(icon).at(area(x, 0, BUTTON, BUTTON));
        button.enabled(month.months_on(step).is_some())
    };
    let mut buttons = vec![
        turn("Month before", -1, Icon::Left, 0),
        turn("Month after", 1, Icon::Right, COLUMN - BUTTON),
    ];
    let corner = |weekday: usize, y| ivec2((COLUMN - 7 * DAY.x) / 2 + DAY.x * weekday as i32, y);
    let mut y = FIRST_WEEK;
    for day in month.month() {
        let done = if cx.save.records.days.is_done(day) { ", done" } else { "" };
        let button = own(day.name() + done, Choice::Day(day)).look(Look::Bare);
        buttons.push(button.at(Area::at(corner(day.weekday(), y), DAY)));
        y += if day.weekday() == 6 { DAY.y } else { 0 };
    }
    let initial = |(weekday, name): (usize, &str)| {
        Tone::Dim.centred(corner(weekday, INITIALS) + IVec2::X * NUMBER.x, &name[..2])
    };
    let mut labels: Vec<_> = WEEKDAYS.into_iter().enumerate().map(initial).collect();
    labels.push(Tone::Heading.centred(ivec2(COLUMN / 2, MONTH_NAME), &month.month_name()));
    rows.block(FIRST_WEEK + WEEKS * DAY.y, buttons, labels);
}

pub fn draw_day(canvas: &mut Canvas, day: Day, place: Area, is_lit: bool, cx: &Context) {
    let (palette, days, face) =
        (canvas.palette, &cx.save.records.days, Area::at(place.corner(), DAY - 1));
    let (ground, paint) = match days.is_done(day) {
        true => (palette.accent, palette.ink),
        false => (palette.ink, if has_come(day, cx) { palette.text } else { palette.dim }),
    };
    if has_come(day, cx) {
        canvas.plate(face, ground);
    }
    if is_lit {
        canvas.outline(face.inset(-1), palette.text);
        canvas.outline(face, palette.ink);
    }
    let font = if day == cx.today { Font::Bold } else { Font::Plain };
    canvas.centred(font, place.corner() + NUMBER, &day.of_month().to_string(), paint);
    for (game, feat) in [days.puzzle(day), days.pier(day)].into_iter().enumerate() {
        if feat.is_some() {
            draw_mark(canvas, game, place.corner() + MARKS[game]);
        }
    }
}

/// A green square for the puzzle (0), and a red ball for the Pier (1).
pub fn draw_mark(canvas: &mut Canvas, game: usize, centre: IVec2) {
    let (palette, mark) = (canvas.palette, Area::around(centre, MARK));
    let shape = [Canvas::fill, Canvas::disc][game];
    shape(canvas, mark, palette.ink);
    shape(canvas, mark.inset(1), [palette.green, palette.red][game]);
}
