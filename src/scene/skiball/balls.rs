//! A ball in the air, and where it has landed.

use super::floorplan::Floorplan;
use super::playback::Playback;
use super::{CABINET, UNITS, to_art};
use crate::area::{Area, area};
use crate::model::shade::grey;
use crate::model::skiball::{BALL_RADIUS, Ball, COURT, Game, Outcome, Pull, Target};
use crate::scene::Context;
use crate::scene::pictures::SHADOW;
use crate::theme::{Art, Paint};
use crate::ui::{Canvas, Font, Icon, motion};
use glam::{IVec2, ivec2};

pub const DIAMETER: i32 = 2 * BALL_RADIUS / UNITS;
/// The share of a flight that is spent rolling up the lane.
const ROLL: f32 = 0.22;
const HIGHEST: f32 = 22.0;
const GROWTH: f32 = 3.0;
/// A landed ball has this much of its target's brightness.
const DARKER: u16 = 55;
const TOO_FAR: &str = "Too far";

/// The paint is the rules'. A theme's own picture of a ball is tinted with it.
pub fn draw_ball(canvas: &mut Canvas, centre: IVec2, diameter: i32, paint: Paint, outline: Paint) {
    let place = Area::around(centre, IVec2::splat(diameter));
    canvas.disc(place, outline);
    canvas.disc(place.inset(1), paint);
    if canvas.has(Art::Ball) {
        let mut sprite = Art::Ball.frame(0);
        sprite.tint = paint;
        canvas.sprite_in(sprite, place);
    } else {
        let (quarter, rim) = (diameter / 4, canvas.palette.rim);
        canvas.fill(area(place.x + quarter, place.y + quarter, quarter, diameter / 7), rim);
    }
}

pub fn held_paint(pull: Pull) -> Paint {
    Paint([pull.red(), 0, 0, 255])
}

/// Those of the landed balls that are `wanted`.
pub fn draw_landed(
    canvas: &mut Canvas,
    playback: &Playback,
    targets: &[Target],
    wanted: impl Fn(&Ball) -> bool,
    cx: &Context,
) {
    let palette = canvas.palette;
    for ball in playback.lying().iter().filter(|ball| wanted(ball)) {
        let place = ball.resting_place(targets);
        let (paint, outline) = match ball.value() {
            0 => {
                let level = grey(place, COURT, cx.save.settings.distance);
                (Paint::grey(level), Paint::against_grey(level))
            }
            ..0 => (palette.red.shade(DARKER), palette.red),
            value => (palette.target(value).shade(DARKER), palette.ink),
        };
        if ball.outcome != Outcome::OffCourt {
            let at = to_art(place) + playback.fanfare.unrest(ball, targets);
            draw_ball(canvas, at, DIAMETER, paint, outline);
        }
    }
}

/// Where the top of the court is cropped, an arrow points after the last ball if it went up there.
pub fn draw_overshot(canvas: &mut Canvas, playback: &Playback, floor: Floorplan) {
    let (palette, game, top) = (canvas.palette, playback.shown(), -floor.court.y);
    let Some(at) = game.balls().last().map(|ball| to_art(ball.landing)) else { return };
    if floor.is_beside && at.y < top && !playback.has_ended() {
        let size = ivec2(Icon::SIZE.x + Font::Bold.width(TOO_FAR) + 4, Icon::SIZE.y + 1);
        let tag =
            Area::at(ivec2((at.x - Icon::SIZE.x / 2).clamp(0, CABINET.x - size.x), top), size);
        canvas.plate(tag, palette.ink);
        canvas.icon(Icon::Up, tag.corner(), palette.accent);
        canvas.text(Font::Bold, tag.corner() + ivec2(Icon::SIZE.x + 1, 2), TOO_FAR, palette.accent);
    }
}

pub fn draw_flying(canvas: &mut Canvas, playback: &Playback, game: &Game) {
    playback.duel.as_ref().inspect(|duel| duel.draw_flying(canvas, playback, game));
    playback
        .shown()
        .run()
        .inspect(|run| playback.receipt.draw_hop(canvas, run, &playback.targets()));
    for ball in playback.flying(game) {
        draw_airborne(canvas, ball, playback.progress(ball), held_paint(ball.pull));
    }
}

pub fn draw_airborne(canvas: &mut Canvas, ball: &Ball, progress: f32, paint: Paint) {
    let (ink, (ground, height)) = (canvas.palette.ink, flight(ball, progress));
    let (ground, growth) = (to_art(ground), 2 * (GROWTH * height + 0.5) as i32);
    canvas.disc(Area::around(ground + 1, IVec2::splat(DIAMETER)), ink.with_opacity(SHADOW));
    let centre = ground - IVec2::Y * (HIGHEST * height) as i32;
    draw_ball(canvas, centre, DIAMETER + growth, paint, ink);
}

/// The point of the court under the ball, and its height from 0 to 1.
fn flight(ball: &Ball, progress: f32) -> (IVec2, f32) {
    let Pull { anchor, release } = ball.pull;
    if ball.outcome == Outcome::Backwards {
        return (motion::between(release, ball.landing, motion::ease_out(progress)), 0.0);
    }
    if progress < ROLL {
        return (motion::between(release, anchor, progress / ROLL), 0.0);
    }
    let airborne = ((progress - ROLL) / (1.0 - ROLL)).min(1.0);
    let along = (airborne + motion::ease_out(airborne)) / 2.0;
    let ground = match ball.bounce {
        // The wind takes hold as the ball goes, so its path bends.
        None => {
            motion::between(anchor, ball.landing - ball.wind, along)
                + motion::between(IVec2::ZERO, ball.wind, along * along)
        }
        Some(wall) => {
            let (out, back) =
                ((wall - anchor).x.abs() as f32, (ball.landing - wall).x.abs() as f32);
            match along * (out + back) {
                gone if gone < out => motion::between(anchor, wall, gone / out),
                gone => motion::between(wall, ball.landing, (gone - out) / back.max(1.0)),
            }
        }
    };
    (ground, motion::arc(airborne))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::skiball::Mode;
    use glam::ivec2;

    #[test]
    fn every_flight_starts_at_the_release_and_ends_exactly_at_the_landing() {
        for mode in Mode::all() {
            let mut game = Game::new(mode, 7, 1);
            for shot in 0..10 {
                let ball = game
                    .shoot(Pull::new(40 * shot, ivec2(390 - 37 * shot, 470 + 19 * shot)), 0)
                    .unwrap();
                assert_eq!(flight(&ball, 0.0), (ball.pull.release, 0.0));
                assert_eq!(flight(&ball, 1.0), (ball.landing, 0.0));
            }
        }
    }
}
