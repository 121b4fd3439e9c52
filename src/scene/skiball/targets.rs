//! The targets. The outer edge of each is exactly the circle that scores.

use super::numeral::{self, Numeral};
use super::playback::Playback;
use super::{UNITS, balls, costumes, to_art, wind};
use crate::area::{Area, area};
use crate::model::skiball::{Ball, Target};
use crate::scene::Context;
use crate::scene::pictures::SHADOW;
use crate::scene::venue::Venue;
use crate::theme::Paint;
use crate::ui::{Canvas, motion};
use glam::{IVec2, Vec2, vec2};

const GROOVES: i32 = 9;
/// How much of its colour a ring lays over what shows through it.
const WASH: u8 = 50;
const PENALTY_WASH: u8 = 200;
const FLASHING_WASH: u8 = 100;
/// Of a turn.
const TWELFTH: Vec2 = vec2(0.866, 0.5);

/// The targets, and the balls that lie among them.
pub fn draw_field(canvas: &mut Canvas, playback: &Playback, cx: &Context) {
    let (targets, lane) = (playback.targets(), playback.shown().lane());
    let venue = Venue::of(lane);
    // Where targets shift, they pass over a missed ball, or it would seem to lie in one.
    let is_covered = |ball: &Ball| ball.target.is_none() && lane.shifts();
    balls::draw_landed(canvas, playback, &targets, is_covered, cx);
    for (index, target) in targets.iter().enumerate() {
        costumes::draw_arm(canvas, venue.costume(index), target);
    }
    // Seen a little later too, to tell what sits inside a target from what only passes over it.
    let later = playback.shown().targets(playback.now() + lane.period_ms() / 4);
    let (mut values, obstacles) = (Vec::new(), numeral::obstacles(playback, &targets));
    for (index, target) in targets.iter().enumerate() {
        playback.paths.draw_under(index, canvas);
        costumes::draw_behind(canvas, index, target, playback);
        draw_target(canvas, index, target, playback);
        costumes::draw_owner(canvas, index, target, playback);
        let covers = |all: &[Target], other: usize| all[other].contains(all[index].centre);
        let inner = (index + 1..targets.len())
            .filter(|&other| covers(&targets, other) && covers(&later, other));
        let cover = inner.map(|other| targets[other]).max_by_key(|it| it.centre.y + it.radius);
        let value = Numeral::of(*target, cover, venue.costume(index).is_ring, &obstacles);
        values.push_mut(value).draw_on_floor(canvas);
    }
    for target in targets.iter().filter(|target| target.lit) {
        draw_bulbs(canvas, target, (cx.beats() * 6.0) as usize);
    }
    let wind = playback.lingering().wind();
    if wind != IVec2::ZERO {
        wind::draw_leaves(canvas, wind, cx.beats());
    }
    playback.duel.as_ref().inspect(|duel| duel.draw_landed(canvas, playback));
    balls::draw_landed(canvas, playback, &targets, |ball| !is_covered(ball), cx);
    for (index, value) in values.iter().enumerate() {
        value.draw_on_top(canvas, &targets[index + 1..]);
    }
}

fn draw_target(canvas: &mut Canvas, index: usize, target: &Target, playback: &Playback) {
    let (palette, floor) = (canvas.palette, canvas.palette.target(target.value));
    let (game, is_flashing) = (playback.shown(), playback.fanfare.is_flashing(index));
    let costume = Venue::of(game.lane()).costume(index);
    let (rim, floor) = match target {
        _ if target.value < 0 => (palette.red, floor),
        _ if is_flashing => (palette.accent, palette.rim),
        Target { pays: false, .. } => (palette.rim.shade(45), floor.shade(30)),
        Target { lit: true, .. } => (palette.accent, floor),
        _ => (palette.rim, floor),
    };
    let place = Area::around(to_art(target.centre), IVec2::splat(2 * target.radius / UNITS));
    if costume.is_ring {
        let wash = match costume.wears {
            _ if is_flashing => FLASHING_WASH,
            Some(_) => 0,
            None if target.value < 0 => PENALTY_WASH,
            None => WASH,
        };
        canvas.disc(place, floor.with_opacity(wash));
        costumes::draw_sail(canvas, costume, target);
        let band = if target.value < 0 { rim } else { floor };
        let rings: &[Paint] =
            if place.w > 30 { &[palette.ink, rim, band, palette.ink] } else { &[palette.ink, rim] };
        (0..).zip(rings).for_each(|(inset, &paint)| canvas.ring(place.inset(inset), paint));
    } else {
        draw_cup(canvas, place, rim, floor);
        costumes::draw_floor(canvas, costume, place, game.balls().len());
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
    if wall == 3 {
        for arm in round_the_clock((place.w / 2 - 2) as f32 - 0.5) {
            let rivet = Area::at(place.centre() + motion::pixel(arm), IVec2::ONE);
            canvas.fill(rivet, rim.shade(50));
        }
    }
}

fn round_the_clock(radius: f32) -> impl Iterator<Item = Vec2> {
    std::iter::successors(Some(radius * Vec2::Y), |&arm| Some(TWELFTH.rotate(arm))).take(12)
}

/// Outside the rim, and square, so that they are not mistaken for part of the target.
fn draw_bulbs(canvas: &mut Canvas, target: &Target, step: usize) {
    let (palette, centre) = (canvas.palette, to_art(target.centre));
    for (bulb, arm) in (step..).zip(round_the_clock((target.radius / UNITS + 3) as f32)) {
        let place = Area::around(centre + motion::nearest(arm), IVec2::splat(2));
        let paint = [palette.rim, palette.accent, palette.accent][bulb % 3];
        canvas.plate(place.inset(-1), palette.ink);
        canvas.fill(place, paint);
    }
}
