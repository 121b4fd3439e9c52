//! The two pieces from Hoppsansa, who watch from the sides of the lane.

use super::fanfare::Fanfare;
use crate::area::Area;
use crate::model::hoppsansa::Colour;
use crate::scene::pictures::{self, Pose, SHADOW};
use crate::ui::{Canvas, motion};
use glam::{IVec2, ivec2};

const FEET: [(Colour, IVec2); 2] =
    [(Colour::Green, ivec2(19, 283)), (Colour::Red, ivec2(181, 283))];
const SHADOW_SIZE: IVec2 = ivec2(22, 6);
const JUMP: f32 = 6.0;
const JUMPS_A_SECOND: f32 = 2.75;

pub fn draw(canvas: &mut Canvas, fanfare: &Fanfare, is_aiming: bool, is_lively: bool) {
    let moment = motion::phase(fanfare.age() * JUMPS_A_SECOND) * f32::from(is_lively);
    for (colour, feet) in FEET {
        let (pose, offset) = match fanfare.applause() {
            Some(true) => (Pose::Cheer, IVec2::NEG_Y * (JUMP * motion::arc(moment)) as i32),
            Some(false) => (Pose::Refuse, IVec2::X * (1.9 * motion::wave(moment)) as i32),
            None if is_aiming => (Pose::Crouch, IVec2::ZERO),
            None => (Pose::Rest, IVec2::ZERO),
        };
        canvas.disc(Area::around(feet, SHADOW_SIZE), canvas.palette.ink.with_opacity(SHADOW));
        pictures::piece(canvas, colour, pose, feet + offset, false);
    }
}
