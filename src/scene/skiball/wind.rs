//! The wind, as a sock on the ramp and as leaves that drift exactly as far as the ball will.

use super::{MIDDLE, to_art};
use crate::area::{Area, area};
use crate::ui::{Canvas, Motif, motion};
use glam::{IVec2, Vec2, ivec2, vec2};

const POLE: Area = area(MIDDLE - 1, 221, 3, 17);
const MOUTH: IVec2 = ivec2(MIDDLE, POLE.y + 3);
/// The sock's length in a breath of wind, and the court units of wind that add a pixel to it.
const SHORTEST_SOCK: f32 = 9.0;
const WIND_A_PIXEL: f32 = 2.6;
const WIDEST_SOCK: i32 = 7;
const STRIPE: i32 = 5;
const LIMP: Vec2 = vec2(3.0, 10.0);
/// The middle of each leaf's way.
const LEAVES: [IVec2; 4] = [ivec2(44, 102), ivec2(156, 102), ivec2(40, 184), ivec2(160, 184)];
/// The share of a beat that a leaf spends on its way. It rests at the end.
const DRIFT: f32 = 0.6;

pub fn draw_sock(canvas: &mut Canvas, wind: IVec2, beats: f32) {
    let (palette, wind) = (canvas.palette, wind.as_vec2());
    let length = SHORTEST_SOCK + wind.length() / WIND_A_PIXEL;
    // Foreshortened up and down the court, so that it stays on the ramp.
    let way = wind.try_normalize().map_or(LIMP, |towards| towards * length * vec2(1.0, 0.55));
    let (steps, widest) = (way.length() as i32, if wind == Vec2::ZERO { 3 } else { WIDEST_SOCK });
    canvas.plate(POLE, palette.ink);
    canvas.fill(POLE.inset(1), palette.rim);
    for is_outline in [true, false] {
        for step in 1..=steps {
            let along = step as f32 / steps as f32;
            let flutter = Vec2::Y * 1.6 * along * motion::wave(6.0 * beats - along);
            let side = widest - (widest - 2) * step / (steps + 1);
            let slice =
                Area::around(MOUTH + motion::nearest(way * along + flutter), IVec2::splat(side));
            match is_outline {
                true => canvas.plate(slice.inset(-1), palette.ink),
                false => {
                    canvas.fill(slice, [palette.line, palette.rim][(step / STRIPE % 2) as usize])
                }
            }
        }
    }
}

pub fn draw_leaves(canvas: &mut Canvas, wind: IVec2, beats: f32) {
    let (palette, way, leaf) = (canvas.palette, to_art(wind), Motif::named("leaf"));
    let progress = motion::ease_in_out(motion::phase(beats + DRIFT + 0.1) / DRIFT);
    for from in LEAVES.map(|middle| middle - way / 2) {
        let (start, at) =
            (Area::around(from, IVec2::splat(4)), motion::between(from, from + way, progress));
        canvas.line(from + IVec2::Y, at + IVec2::Y, 1, 2, palette.ink);
        canvas.line(from, at, 1, 2, palette.rim);
        canvas.plate(start, palette.ink);
        canvas.fill(start.inset(1), palette.rim);
        canvas.motif(leaf, at);
    }
}

/// For a screen reader, in court units.
pub fn describe(wind: IVec2) -> String {
    let ways = [(wind.x, "left", "right"), (wind.y, "up", "down")].into_iter();
    let ways = ways.filter(|(drift, ..)| *drift != 0).map(|(drift, less, more)| {
        format!("{} {}", drift.abs(), if drift < 0 { less } else { more })
    });
    match ways.collect::<Vec<_>>().join(" and ") {
        ways if ways.is_empty() => "Wind: none".into(),
        ways => format!("Wind: {ways}"),
    }
}
