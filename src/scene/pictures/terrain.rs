//! What a board has besides pieces: rocks, whirlpools and the gap.

use super::FEET;
use crate::area::{Area, area};
use crate::model::hoppsansa::Feature;
use crate::theme::Art;
use crate::ui::{Canvas, motion};
use glam::{IVec2, ivec2};

/// From a square's feet.
const BRACKETS: Area = area(-11, -16, 22, 14);
const BRACKET_ARM: i32 = 3;
const WHIRLS_TO_A_BEAT: f32 = 4.0;

pub fn feature(canvas: &mut Canvas, feature: Feature, spot: IVec2, is_stirred: bool, beats: f32) {
    let (art, frame, foot) = match feature {
        Feature::Rock => {
            let glints = (0.5..0.6).contains(&motion::phase(beats));
            (Art::Rock, i32::from(glints || is_stirred), FEET - IVec2::Y * 4)
        }
        Feature::Whirlpool => {
            let frame = motion::phase(beats * WHIRLS_TO_A_BEAT) * Art::Whirlpool.frames() as f32;
            (Art::Whirlpool, frame as i32, Art::Whirlpool.frame_size() / 2)
        }
    };
    canvas.sprite(art.frame(frame), spot - foot);
}

/// Four corners that mark the gap, where other pieces hide its pad or the theme has no marker.
pub fn brackets(canvas: &mut Canvas, feet: IVec2) {
    for (thickness, paint) in [(3, canvas.palette.ink), (1, canvas.palette.text)] {
        for way in [ivec2(1, 1), ivec2(1, -1), ivec2(-1, 1), ivec2(-1, -1)] {
            let corner = feet + BRACKETS.centre() - way * BRACKETS.size() / 2;
            for axis in IVec2::AXES {
                canvas.line(corner, corner + way * axis * BRACKET_ARM, thickness, 1, paint);
            }
        }
    }
}
