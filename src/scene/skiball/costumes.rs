//! What makes a lane a place: its ground and props, and what its targets wear.

use super::playback::Playback;
use super::{UNITS, to_art};
use crate::area::{Area, area};
use crate::model::skiball::Target;
use crate::scene::venue::{Costume, Venue};
use crate::theme::Paint;
use crate::ui::{Canvas, Motif, motion};
use glam::{IVec2, Vec2, ivec2, vec2};
use std::ops::RangeInclusive;

pub const GROUND: Area = area(3, 55, 194, 162);
/// In seconds.
const FLIP: f32 = 0.35;
/// How much light is left to something that has been knocked over.
const SHUT: Paint = Paint::grey(130);
/// How far each layer of a lit costume's glow reaches past the rim.
const GLOW: [i32; 2] = [14, 10];
const GLOW_OPACITY: u8 = 90;
/// How far from the hub a sail begins and ends.
const SAIL: RangeInclusive<i32> = 16..=64;
const SAIL_HALF_WIDTH: i32 = 8;
const SLAT_PITCH: usize = 8;
/// From one crack in a floe to the next, which never lines two up.
const GOLDEN_TURN: Vec2 = vec2(-0.737, 0.675);
const CRACK_STEP: i32 = 7;
const CRACK_BENDS: [f32; 4] = [0.0, 4.0, -3.0, 3.0];
/// From the top of a cup to the middle of the prize that put it there.
const ON_TOP: IVec2 = ivec2(0, -5);
const HIGHEST: IVec2 = ivec2(0, GROUND.y + 9);

pub fn draw_ground(canvas: &mut Canvas, venue: &Venue) {
    venue.ground.inspect(|&ground| canvas.tile(ground, GROUND));
    venue
        .props
        .iter()
        .for_each(|&(prop, at)| canvas.motif_within(prop, at, GROUND, 1.0, Paint::WHITE));
}

/// The rod that holds a target. They all go under the cups, so that none hides a circle.
pub fn draw_arm(canvas: &mut Canvas, costume: Costume, target: &Target) {
    let (Some((hub, _)), palette) = (costume.arm, canvas.palette) else { return };
    canvas.line(hub, to_art(target.centre), 4, 2, palette.ink);
    canvas.line(hub, to_art(target.centre), 2, 2, palette.accent.shade(75));
}

/// A windmill's cloth and lattice, from near the hub to the far side of its target.
pub fn draw_sail(canvas: &mut Canvas, costume: Costume, target: &Target) {
    let (Some((hub, true)), palette) = (costume.arm, canvas.palette) else { return };
    let along = (to_art(target.centre) - hub).as_vec2().normalize_or_zero();
    let at = |out: i32, aside: i32| {
        hub + motion::nearest(along * out as f32 + along.perp() * aside as f32)
    };
    let (from, to, wood) = (*SAIL.start(), *SAIL.end(), palette.accent.shade(55));
    for (thickness, paint) in [(7, palette.ink), (5, palette.text)] {
        for aside in (-SAIL_HALF_WIDTH..=SAIL_HALF_WIDTH).step_by(4) {
            canvas.line(at(from, aside), at(to, aside), thickness, 3, paint);
        }
    }
    for out in SAIL.step_by(SLAT_PITCH) {
        canvas.line(at(out, -SAIL_HALF_WIDTH - 1), at(out, SAIL_HALF_WIDTH + 1), 1, 1, wood);
    }
    canvas.line(at(from, 0), at(to, 0), 2, 2, wood);
}

/// What the target with this index wears. It takes the knock of a ball, and may go right over.
pub fn draw_behind(canvas: &mut Canvas, index: usize, target: &Target, playback: &Playback) {
    let (game, fanfare) = (playback.shown(), &playback.fanfare);
    let (costume, at) = (Venue::of(game.lane()).costume(index), to_art(target.centre));
    if let Some(motif) = costume.wears {
        // Its bulbs alone would be lost among the detail.
        for reach in if target.lit { &GLOW[..] } else { &[] } {
            let size = IVec2::splat(2 * (target.radius / UNITS + reach));
            canvas.disc(Area::around(at, size), canvas.palette.accent.with_opacity(GLOW_OPACITY));
        }
        let turned = match fanfare.since_knock(index) {
            _ if !costume.flips => 0.0,
            Some(seconds) if target.pays => motion::ease_in_out(seconds / FLIP),
            _ => f32::from(!target.pays),
        };
        let tint = if target.pays && turned < 0.5 { Paint::WHITE } else { SHUT };
        canvas.motif_within(motif, at + fanfare.recoil(index), GROUND, 1.0 - 2.0 * turned, tint);
    }
}

/// The prize that put the target with this index on the court, if one did, perched on its rim.
pub fn draw_owner(canvas: &mut Canvas, index: usize, target: &Target, playback: &Playback) {
    if let Some(prize) = playback.shown().run().and_then(|run| run.owner_of(index)) {
        let top = to_art(target.centre) - IVec2::Y * target.radius / UNITS;
        let at = (top + ON_TOP).max(HIGHEST) + playback.fanfare.recoil(index);
        canvas.motif(Motif::named(prize.id()), at);
    }
}

/// What is on a cup's floor. A floe cracks more with every ball.
pub fn draw_floor(canvas: &mut Canvas, costume: Costume, place: Area, balls: usize) {
    let palette = canvas.palette;
    costume.shows.inspect(|&motif| canvas.motif(motif, place.centre()));
    if !costume.is_floe {
        return;
    }
    canvas.disc(place.inset(1), palette.target(10));
    canvas.disc(Area { h: place.h - 5, ..place.inset(1) }, palette.rim);
    let arms = std::iter::successors(Some(Vec2::X), |&arm| Some(GOLDEN_TURN.rotate(arm)));
    for arm in arms.take(2 * balls + 3) {
        let bend = |step: usize| {
            let out = (place.w / 2 - 1 - CRACK_STEP * step as i32) as f32;
            place.centre() + motion::nearest(arm * out + arm.perp() * CRACK_BENDS[step])
        };
        for step in 1..CRACK_BENDS.len() {
            canvas.line(
                bend(step - 1),
                bend(step),
                1 + i32::from(step < 3),
                1,
                palette.target(10).shade(55),
            );
        }
    }
}
