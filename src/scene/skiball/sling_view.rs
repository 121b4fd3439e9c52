//! The sling, the mark of the last pull, and the hand that shows a newcomer how.

use super::balls::{DIAMETER, draw_ball, held_paint};
use super::sling::{Grip, Sling};
use super::{player_paint, to_art};
use crate::area::Area;
use crate::model::skiball::{COURT, FOUL_LINE, Game, Pull};
use crate::scene::Context;
use crate::scene::pictures::SHADOW;
use crate::theme::Paint;
use crate::ui::{Canvas, motion};
use glam::{IVec2, ivec2};

const PEG: IVec2 = IVec2::splat(6);
/// The band loses a pixel of its thickness for each stretch of this many.
const THINNING: i32 = 20;
/// The demonstration's pull, in court units, and where the hand's fingertip is on the ball.
const SHOWN_PULL: [IVec2; 2] =
    [ivec2(COURT.x / 2, FOUL_LINE + 24), ivec2(COURT.x / 2, FOUL_LINE + 112)];
const FINGERTIP: IVec2 = ivec2(1, 2);

pub fn draw(canvas: &mut Canvas, sling: &Sling, mark: Option<Pull>, game: &Game, cx: &Context) {
    let palette = canvas.palette;
    if let Some(last) = mark {
        let (faint, release) = (palette.ink.with_opacity(SHADOW), to_art(last.release));
        canvas.line(to_art(last.anchor), release, 1, 3, faint);
        canvas.ring(Area::around(release, IVec2::splat(DIAMETER)), faint);
    }
    if let Some((grip, pull)) = sling.held() {
        // The ball waits on the line until the pointer moves.
        let ball = if grip == Grip::Pressed { pull.anchor } else { pull.release };
        draw_pull(canvas, pull, ball, player_paint(game, palette).unwrap_or(palette.line));
    } else if sling.is_first_time() {
        draw_demonstration(canvas, cx.beats());
    }
}

fn draw_pull(canvas: &mut Canvas, pull: Pull, ball: IVec2, band: Paint) {
    let (anchor, held, palette) = (to_art(pull.anchor), to_art(pull.release), canvas.palette);
    let thickness = (4 - (held - anchor).abs().max_element() / THINNING).clamp(1, 3);
    canvas.line(anchor, held, thickness + 2, 1, palette.ink);
    canvas.line(anchor, held, thickness, 1, band);
    canvas.disc(Area::around(anchor, PEG), palette.ink);
    canvas.disc(Area::around(anchor, PEG).inset(1), palette.accent);
    let paint = held_paint(Pull::new(pull.anchor.x, ball));
    draw_ball(canvas, to_art(ball), DIAMETER, paint, palette.ink);
}

/// A hand that presses, pulls back and lets go, over and over.
fn draw_demonstration(canvas: &mut Canvas, beats: f32) {
    let (moment, [start, end]) = (motion::phase(beats + 0.7), SHOWN_PULL);
    let at = motion::between(start, end, motion::ease_in_out((moment - 0.2) / 0.45));
    let is_pressing = (0.1..0.85).contains(&moment);
    if is_pressing {
        draw_pull(canvas, Pull::new(start.x, at), at, canvas.palette.line);
    }
    canvas.hand(to_art(at) + FINGERTIP, is_pressing);
}
