//! The grey wall behind the menu, and stamping on it.

use super::OpenPage;
use crate::area::{Area, area};
use crate::model::menu::Wall;
use crate::model::shade::grey;
use crate::scene::Context;
use crate::sound::Sound;
use crate::theme::Paint;
use crate::ui::{Canvas, Event, motion};
use glam::IVec2;

const TILE: i32 = 20;
pub const STAMP: IVec2 = IVec2::splat(12);
/// How much of its brightness the wall has in shadow.
const SHADE: u16 = 62;
const LIT_EDGE: Paint = Paint::WHITE.with_opacity(22);
const GROUT: Paint = Paint::BLACK.with_opacity(90);

#[derive(Clone, Copy, PartialEq)]
pub enum Backdrop {
    ShadedWall,
    LitWall,
    /// The page covers the wall.
    Own,
}

#[derive(Default)]
pub struct Stamping {
    is_down: bool,
}

impl Stamping {
    /// Says whether the event was for the wall.
    pub fn update(
        &mut self,
        event: Event,
        page: &dyn OpenPage,
        wall: &mut Wall,
        cx: &mut Context,
    ) -> bool {
        match event {
            Event::Press(point, _) => self.is_down = page.shows_wall_at(point, cx),
            Event::Release(_) | Event::Cancel => return std::mem::take(&mut self.is_down),
            _ => {}
        }
        match event {
            Event::Press(point, _) if self.is_down => stamp(wall, motion::pixel(point), cx),
            Event::Drag(point) if self.is_down => {
                wall.stamp(motion::pixel(point), cx.stage, cx.save.settings.distance);
            }
            _ => return false,
        }
        true
    }
}

pub fn stamp(wall: &mut Wall, at: IVec2, cx: &mut Context) {
    wall.stamp(at, cx.stage, cx.save.settings.distance);
    cx.play(Sound::Menu);
}

pub fn wipe(wall: &mut Wall, cx: &mut Context) {
    wall.wipe();
    cx.play(Sound::Menu);
}

pub fn draw(canvas: &mut Canvas, wall: &Wall, is_lit: bool, cx: &Context) {
    let [columns, rows] = cx.stage.to_array().map(|side| (0..side).step_by(TILE as usize));
    for y in rows.clone() {
        for x in columns.clone() {
            let tile = area(x, y, TILE, TILE);
            let paint = Paint::grey(grey(tile.centre(), cx.stage, cx.save.settings.distance));
            canvas.fill(tile, if is_lit { paint } else { paint.shade(SHADE) });
        }
    }
    // As lines right across the wall, which is far fewer than four for each tile.
    for (offset, paint) in [(0, LIT_EDGE), (TILE - 1, GROUT)] {
        columns.clone().for_each(|x| canvas.fill(area(x + offset, 0, 1, cx.stage.y), paint));
        rows.clone().for_each(|y| canvas.fill(area(0, y + offset, cx.stage.x, 1), paint));
    }
    for stamp in wall.stamps() {
        let place = Area::around(stamp.centre, STAMP);
        canvas.fill(place, Paint::against_grey(stamp.grey));
        canvas.fill(place.inset(1), Paint::grey(stamp.grey));
    }
}
