//! The cabinet, its rack of balls, and the scenery beside it.

use super::balls::{DIAMETER, draw_ball};
use super::scoreboard::SCREEN;
use super::{CABINET, SkiBall, UNITS, corner};
use crate::area::{Area, area};
use crate::model::skiball::FOUL_LINE;
use crate::scene::Context;
use crate::theme::{Art, Paint};
use crate::ui::Canvas;
use glam::ivec2;

const LINE: i32 = FOUL_LINE / UNITS;
const SPARE_LANE: Area = area(0, 356, CABINET.x, 24);
const RACK: Area = area(48, 386, 104, 10);

impl SkiBall {
    /// The colour of whoever shoots next, in a party.
    pub(super) fn player_paint(&self, canvas: &Canvas) -> Option<Paint> {
        (self.shown.players() > 1).then(|| canvas.palette.players[self.shown.turn()])
    }

    pub(super) fn draw_cabinet(&self, canvas: &mut Canvas, cx: &Context) {
        let palette = canvas.palette;
        let margin = corner(cx).y;
        canvas.sprite_in(Art::Court.frame(0), area(0, 0, CABINET.x, CABINET.y));
        // A window that is taller than the court gets more lane below it, and bulbs above.
        for y in (0..margin).step_by(SPARE_LANE.h as usize) {
            canvas.part(Art::Court, SPARE_LANE, ivec2(0, CABINET.y + y));
        }
        canvas.fill(area(0, -margin, CABINET.x, margin), palette.ink);
        for (row, y) in (0..).zip((10..margin + 4).step_by(12)) {
            for bulb in 0..17 {
                let is_on = (bulb + row + (cx.beats() * 6.0) as i32) % 3 != 0;
                canvas.sprite(Art::Bulbs.frame(is_on.into()), ivec2(12 * bulb + 2, -y));
            }
        }
        if !canvas.is_template(Art::Court) {
            canvas.fill(SCREEN.inset(-3), palette.ink);
        }
        canvas.fill(area(0, LINE - 1, CABINET.x, 2), palette.line);
        if self.shown.lane().banks() {
            draw_cushions(canvas);
        }
        self.draw_sign(canvas);
        self.draw_plaque(canvas, cx);

        let player = self.shown.turn();
        let in_hand = usize::from(self.sling.pull().is_some());
        if let Some(paint) = self.player_paint(canvas) {
            canvas.plate(RACK.inset(-2), palette.ink);
            canvas.plate(RACK.inset(-1), paint);
        }
        for slot in 0..self.round.game.shots_left(player).saturating_sub(in_hand) as i32 {
            draw_ball(
                canvas,
                ivec2(RACK.x + 7 + 10 * slot, RACK.centre().y),
                DIAMETER,
                Paint::BLACK,
                palette.dim,
            );
        }
    }

    /// Drawn after the balls, to hide the part of one that lies off the court.
    pub(super) fn draw_scenery(&self, canvas: &mut Canvas, cx: &Context) {
        let (margin, half) = (corner(cx), Art::Scenery.size().x / 2);
        for (x, start) in [(-margin.x, -half), (CABINET.x, CABINET.x - half)] {
            canvas.spread(
                Art::Scenery,
                area(x, -margin.y, margin.x, cx.stage.y),
                ivec2(start, 0),
                false,
            );
        }
        for x in [-1, CABINET.x] {
            canvas.fill(area(x, -margin.y, 1, cx.stage.y), canvas.palette.ink);
        }
    }
}

/// Striped pads on the side walls, on a lane where they return the ball.
fn draw_cushions(canvas: &mut Canvas) {
    let palette = canvas.palette;
    for x in [-1, CABINET.x - 4] {
        canvas.plate(area(x, 55, 5, 162), palette.ink);
        for stripe in 0..20 {
            let paint = if stripe % 2 == 0 {
                palette.accent
            } else {
                palette.rim
            };
            canvas.fill(area(x + 1, 56 + 8 * stripe, 3, 8), paint);
        }
    }
}
