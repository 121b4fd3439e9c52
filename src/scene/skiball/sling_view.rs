//! The sling, the mark of the last pull, and the hand that shows a newcomer how.

use super::balls::{DIAMETER, draw_ball, held_paint};
use super::{SkiBall, Sling, to_art};
use crate::area::Area;
use crate::model::skiball::{COURT, FOUL_LINE, Pull};
use crate::scene::Context;
use crate::scene::pictures::SHADOW;
use crate::theme::Paint;
use crate::ui::{Canvas, motion};
use glam::{IVec2, ivec2};

impl SkiBall {
    pub(super) fn draw_sling(&self, canvas: &mut Canvas, cx: &Context) {
        let palette = canvas.palette;
        if let Some(last) = self
            .last_pull()
            .filter(|_| !self.round.game.is_over() && !self.is_asking)
        {
            let (faint, release) = (palette.ink.with_opacity(SHADOW), to_art(last.release));
            canvas.line(to_art(last.anchor), release, 1, 3, faint);
            canvas.ring(Area::around(release, IVec2::splat(DIAMETER)), faint);
        }
        if let Some(pull) = self.sling.pull() {
            // The ball waits on the line until the pointer moves.
            let ball = if let Sling::Pressed(..) = self.sling {
                Pull::new(pull.anchor.x, pull.anchor)
            } else {
                pull
            };
            draw_band(
                canvas,
                pull,
                self.player_paint(canvas).unwrap_or(palette.line),
            );
            draw_held_ball(canvas, ball);
        } else if self.is_first_time {
            draw_demonstration(canvas, cx.beats());
        }
    }
}

/// The band thins as it tightens.
fn draw_band(canvas: &mut Canvas, pull: Pull, band: Paint) {
    let (anchor, held, ink) = (
        to_art(pull.anchor),
        to_art(pull.release),
        canvas.palette.ink,
    );
    let thickness = (4 - (held - anchor).abs().max_element() / 20).clamp(1, 3);
    canvas.line(anchor, held, thickness + 2, 1, ink);
    canvas.line(anchor, held, thickness, 1, band);
    let peg = Area::around(anchor, IVec2::splat(6));
    canvas.disc(peg, ink);
    canvas.disc(peg.inset(1), canvas.palette.accent);
}

fn draw_held_ball(canvas: &mut Canvas, pull: Pull) {
    draw_ball(
        canvas,
        to_art(pull.release),
        DIAMETER,
        held_paint(pull),
        canvas.palette.ink,
    );
}

/// A hand that presses, pulls back and lets go, over and over.
fn draw_demonstration(canvas: &mut Canvas, beats: f32) {
    let moment = motion::phase(beats + 0.7);
    let (start, end) = (
        ivec2(COURT.x / 2, FOUL_LINE + 24),
        ivec2(COURT.x / 2, FOUL_LINE + 112),
    );
    let at = motion::between(start, end, motion::ease_in_out((moment - 0.2) / 0.45));
    let is_pressing = (0.1..0.85).contains(&moment);
    if is_pressing {
        draw_band(canvas, Pull::new(start.x, at), canvas.palette.line);
        draw_held_ball(canvas, Pull::new(start.x, at));
    }
    canvas.hand(to_art(at) + ivec2(1, 2), is_pressing);
}
