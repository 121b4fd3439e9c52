//! Easing, and rounding motion to the grid. Progress runs from 0 to 1.

use glam::{IVec2, Vec2};

pub fn ease_out(progress: f32) -> f32 {
    let left = 1.0 - progress.clamp(0.0, 1.0);
    1.0 - left * left
}

pub fn ease_in_out(progress: f32) -> f32 {
    let t = progress.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// From 0 up to 1 and down again, like something thrown.
pub fn arc(progress: f32) -> f32 {
    let t = progress.clamp(0.0, 1.0);
    4.0 * t * (1.0 - t)
}

/// How far into its current turn a count of turns is.
pub fn phase(turns: f32) -> f32 {
    turns - turns.floor()
}

/// Swings between -1 and 1, once for each whole `turn`.
pub fn wave(turn: f32) -> f32 {
    let half_turns = 2.0 * turn;
    let swing = arc(phase(half_turns));
    if half_turns.floor() as i32 % 2 == 0 { swing } else { -swing }
}

/// The nearest pixel to a point part of the way along a line.
pub fn between(from: IVec2, to: IVec2, progress: f32) -> IVec2 {
    nearest(from.as_vec2().lerp(to.as_vec2(), progress))
}

pub fn nearest(point: Vec2) -> IVec2 {
    pixel(point + 0.5)
}

/// The pixel that a point is in.
pub fn pixel(point: Vec2) -> IVec2 {
    point.floor().as_ivec2()
}
