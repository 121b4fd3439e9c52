//! The targets. The outer edge of each is exactly the circle that scores.

use super::{SkiBall, UNITS, to_art};
use crate::area::{Area, area};
use crate::model::skiball::{Game, Target};
use crate::scene::Context;
use crate::scene::pictures::SHADOW;
use crate::theme::Paint;
use crate::ui::{Canvas, Font, motion};
use glam::{IVec2, Vec2, ivec2, vec2};

/// In seconds.
const LINGER: f32 = 0.5;
const GLIDE: f32 = 0.3;
const PATH_MS: usize = 20;
/// In art pixels.
const DOT_SPACING: i32 = 8;
const GROOVES: i32 = 9;
/// Of a turn.
const TWELFTH: Vec2 = vec2(0.866, 0.5);

impl SkiBall {
    /// The game whose wind and light are on show, which is the last ball's for a moment yet.
    pub(super) fn in_view(&self) -> &Game {
        self.before
            .as_ref()
            .filter(|_| self.fanfare.age() <= LINGER)
            .unwrap_or(&self.shown)
    }

    /// After a landing they stay as they were for a moment, then glide to their places for the next ball.
    pub(super) fn targets_in_view(&self) -> Vec<Target> {
        let mut targets = self.shown.targets(self.now());
        let progress = motion::ease_in_out((self.fanfare.age() - LINGER) / GLIDE);
        if let Some(before) = self.before.as_ref().filter(|_| progress < 1.0) {
            for (target, old) in targets.iter_mut().zip(before.targets(self.now())) {
                *target = Target {
                    centre: motion::between(old.centre, target.centre, progress),
                    radius: old.radius + ((target.radius - old.radius) as f32 * progress) as i32,
                    ..if progress == 0.0 { old } else { *target }
                };
            }
        }
        targets
    }

    pub(super) fn draw_targets(&self, canvas: &mut Canvas, targets: &[Target], cx: &Context) {
        // Seen a little later too, to tell what sits inside a target from what only passes over it.
        let later = self
            .shown
            .targets(self.now() + self.shown.lane().period_ms() / 4);
        for (index, target) in targets.iter().enumerate() {
            if self.paths.under == Some(index) {
                self.paths.draw(canvas);
            }
            self.draw_target(canvas, target, self.fanfare.is_flashing(index));
            let covers = |all: &[Target], other: usize| {
                all[other].centre.distance_squared(all[index].centre) < all[other].radius.pow(2)
            };
            let inner = (index + 1..targets.len())
                .filter(|&other| covers(targets, other) && covers(&later, other));
            let inner_bottom = inner
                .map(|other| targets[other].centre.y + targets[other].radius)
                .max();
            draw_value(canvas, target, inner_bottom);
        }
        for target in targets.iter().filter(|target| target.lit) {
            draw_bulbs(canvas, target, (cx.beats() * 6.0) as usize);
        }
        if !cx.reduced_motion() {
            self.draw_wind(canvas, cx.beats());
        }
    }

    fn draw_target(&self, canvas: &mut Canvas, target: &Target, is_flashing: bool) {
        let palette = canvas.palette;
        let place = Area::around(
            to_art(target.centre),
            IVec2::splat(2 * target.radius / UNITS),
        );
        let (mut rim, mut floor) = (palette.rim, palette.target(target.value));
        if target.value < 0 {
            rim = palette.red;
        } else if is_flashing {
            (rim, floor) = (palette.accent, palette.rim);
        } else if !target.pays {
            (rim, floor) = (rim.shade(45), floor.shade(30));
        } else if target.lit {
            rim = palette.accent;
        }
        draw_cup(canvas, place, rim, floor);
    }

    /// Streaks that blow the way that the ball will drift.
    fn draw_wind(&self, canvas: &mut Canvas, beats: f32) {
        let wind = self.in_view().wind().as_vec2();
        let field = area(10, 62, 180, 148);
        for streak in (0..12).filter(|_| wind != Vec2::ZERO) {
            let travelled = motion::pixel(wind * beats * (3.5 + streak as f32 * 0.2));
            let head = field.corner()
                + (ivec2(streak * 67, streak * 41) + travelled).rem_euclid(field.size());
            canvas.line(
                head,
                head - motion::nearest(wind / 8.0),
                1,
                1,
                canvas.palette.rim.with_opacity(170),
            );
        }
    }
}

/// Dots that mark where moving targets will go, so that a player can aim ahead.
#[derive(Default)]
pub struct Paths {
    dots: Vec<IVec2>,
    /// The lowest target that moves. The dots lie under it, and on top of those that stand still.
    under: Option<usize>,
}

impl Paths {
    pub fn of(game: &Game) -> Paths {
        let (mut paths, start) = (Paths::default(), game.targets(0));
        let moments: Vec<_> = (0..game.lane().period_ms())
            .step_by(PATH_MS)
            .map(|time| game.targets(time))
            .collect();
        for (index, first) in start.iter().enumerate() {
            let centres = moments.iter().map(|targets| targets[index].centre);
            for dot in centres.filter(|&centre| centre != first.centre).map(to_art) {
                if paths
                    .dots
                    .iter()
                    .all(|other| other.distance_squared(dot) >= DOT_SPACING.pow(2))
                {
                    paths.dots.push(dot);
                    paths.under.get_or_insert(index);
                }
            }
        }
        paths
    }

    fn draw(&self, canvas: &mut Canvas) {
        for &dot in &self.dots {
            let dot = Area::around(dot, IVec2::splat(2));
            canvas.fill(dot.moved(1, 1), canvas.palette.ink);
            canvas.fill(dot, canvas.palette.rim);
        }
    }
}

/// The light comes from the top left: the wall casts a shadow on its far side, and on the floor.
fn draw_cup(canvas: &mut Canvas, place: Area, rim: Paint, floor: Paint) {
    let (ink, wall) = (canvas.palette.ink, (place.w / 20).clamp(1, 3));
    let shifted =
        |place: Area, by: i32| area(place.x + by, place.y + by, place.w - by, place.h - by);
    canvas.disc(place.moved(wall, wall), ink.with_opacity(SHADOW));
    canvas.disc(place, ink);
    canvas.disc(place.inset(1), rim.shade(68));
    canvas.disc(shifted(place.inset(1), 1).moved(-1, -1), rim);
    let mut bowl = place.inset(1 + wall);
    if wall > 1 {
        canvas.disc(bowl, floor.shade(42));
        bowl = bowl.inset(1);
    }
    canvas.disc(bowl, floor.shade(72));
    canvas.disc(shifted(bowl, wall), floor.shade(88));
    canvas.disc(shifted(bowl, 2 * wall), floor);
    // The marks of the lathe, which give a large floor some depth.
    for inset in (GROOVES..bowl.w / 2 - GROOVES).step_by(GROOVES as usize) {
        canvas.ring(bowl.inset(inset), floor.shade(93));
    }
    let mut arm = vec2(0.0, (place.w / 2 - 2) as f32 - 0.5);
    for _ in (0..12).filter(|_| wall == 3) {
        canvas.fill(
            Area::at(place.centre() + motion::pixel(arm), IVec2::ONE),
            rim.shade(50),
        );
        arm = TWELFTH.rotate(arm);
    }
}

/// In the middle, or in the band below whatever covers the middle.
fn draw_value(canvas: &mut Canvas, target: &Target, inner_bottom: Option<i32>) {
    let bottom = target.centre.y + target.radius;
    let y = inner_bottom.map_or(target.centre.y, |inner| (inner + bottom - 6) / 2);
    let text = target.value.to_string();
    let fits = |font: &Font| match inner_bottom {
        Some(inner) => font.height() + 7 <= (bottom - inner) / UNITS,
        None => font.width(&text) + 7 <= target.radius,
    };
    let font = [Font::Large, Font::Bold]
        .into_iter()
        .find(fits)
        .unwrap_or(Font::Tiny);
    let paint = match target.value {
        ..0 => canvas.palette.red,
        _ if !target.pays => canvas.palette.text,
        _ => canvas.palette.ink,
    };
    canvas.centred(
        font,
        to_art(ivec2(target.centre.x, y)) - ivec2(0, font.height() / 2),
        &text,
        paint,
    );
}

/// Outside the rim, and square, so that they are not mistaken for part of the target.
fn draw_bulbs(canvas: &mut Canvas, target: &Target, step: usize) {
    let palette = canvas.palette;
    let mut arm = vec2(0.0, (target.radius / UNITS + 3) as f32);
    for bulb in 0..12 {
        let place = Area::around(
            to_art(target.centre) + motion::nearest(arm),
            IVec2::splat(2),
        );
        canvas.plate(place.inset(-1), palette.ink);
        canvas.fill(
            place,
            if (bulb + step).is_multiple_of(3) {
                palette.rim
            } else {
                palette.accent
            },
        );
        arm = TWELFTH.rotate(arm);
    }
}
