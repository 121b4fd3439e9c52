//! The two pieces playing leapfrog, to show how a draft will look in play.

use super::*;
use crate::model::hoppsansa::Colour;
use crate::scene::pictures::{self, Pose, SHADOW};
use crate::theme::Art;
use crate::ui::motion;

const PAD_SPACING: i32 = 44;
/// Green's and red's pads before each hop. The last leads to the first, where the picture rests.
const PADS: [[i32; 2]; 4] = [[-1, 1], [0, 1], [0, -1], [0, 1]];
/// For each pad that a hop covers.
const HEIGHT: f32 = 15.0;
const SHADOW_SIZE: IVec2 = ivec2(18, 5);
// Shares of the time from one hop to the next.
const CROUCH: f32 = 0.2;
const LEAP: f32 = 0.32;
const LAND: f32 = 0.82;

pub fn draw(canvas: &mut Canvas, middle: IVec2, beats: f32) {
    let feet = |pad: i32| middle + IVec2::X * PAD_SPACING * pad;
    for (pad, home) in (-1..).zip([Some(Colour::Green), None, Some(Colour::Red)]) {
        pictures::pad(canvas, home, feet(pad));
    }
    let hops = motion::phase(beats) * PADS.len() as f32;
    let [before, after] = [0, 1].map(|step| PADS[(hops as usize + step) % PADS.len()]);
    let moment = motion::phase(hops);
    let progress = ((moment - LEAP) / (LAND - LEAP)).clamp(0.0, 1.0);
    for (side, colour) in Colour::BOTH.into_iter().enumerate() {
        let (from, to) = (before[side], after[side]);
        let pose = match moment {
            _ if from == to => Pose::Rest,
            ..CROUCH => Pose::Rest,
            ..LEAP => Pose::Crouch,
            ..LAND => Pose::Leap,
            _ => Pose::Land,
        };
        let ground = motion::between(feet(from), feet(to), progress);
        let height = (HEIGHT * (to - from).abs() as f32 * motion::arc(progress)) as i32;
        if height > 0 {
            canvas.disc(Area::around(ground, SHADOW_SIZE), canvas.palette.ink.with_opacity(SHADOW));
        }
        match canvas.has(Art::PIECES[side]) {
            true => pictures::piece(canvas, colour, pose, ground - IVec2::Y * height, false),
            false => draw_stand_in(canvas, colour, ground - IVec2::Y * height),
        }
    }
}

/// A question mark, for a side that has no picture yet.
fn draw_stand_in(canvas: &mut Canvas, colour: Colour, feet: IVec2) {
    const TOKEN: Area = area(-11, -21, 22, 22);
    let (token, palette) = (TOKEN.moved(feet.x, feet.y), canvas.palette);
    canvas.disc(token, palette.ink);
    canvas.disc(token.inset(1), pictures::side_paint(palette, colour));
    canvas.in_middle(Font::Large, token.centre(), "?", palette.ink);
}
