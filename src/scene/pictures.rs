//! Things that more than one scene draws.

use crate::area::{Area, area};
use crate::model::hoppsansa::{Board, Colour};
use crate::theme::{Art, Paint, Palette};
use crate::ui::{Canvas, motion};
use glam::{IVec2, ivec2};

/// Where a piece's feet are in its frame.
pub const FEET: IVec2 = ivec2(16, 29);
const PAD_CENTRE: IVec2 = ivec2(16, 7);
pub const SHADOW: u8 = 90;

/// After `Rest`, in the order of the frames of `green-poses.png`.
#[derive(Clone, Copy, PartialEq)]
pub enum Pose {
    Rest = -1,
    Blink,
    Crouch,
    Leap,
    Land,
    Refuse,
    Cheer,
}

pub fn side_paint(palette: &Palette, colour: Colour) -> Paint {
    match colour {
        Colour::Green => palette.green,
        Colour::Red => palette.red,
    }
}

/// A theme without poses has its one picture squashed and stretched instead.
pub fn piece(canvas: &mut Canvas, colour: Colour, pose: Pose, feet: IVec2, turned_round: bool) {
    let (still, poses) = match colour {
        Colour::Green => (Art::Green, Art::GreenPoses),
        Colour::Red => (Art::Red, Art::RedPoses),
    };
    let mut sprite = still.frame(0);
    match pose {
        Pose::Rest => {}
        _ if canvas.has(poses) => {
            (sprite.art, sprite.frame, sprite.mirrored) = (poses, pose as i32, turned_round)
        }
        Pose::Crouch | Pose::Land => sprite.squash = 4,
        Pose::Leap => sprite.squash = -2,
        _ => {}
    }
    canvas.sprite(sprite, feet - FEET);
}

/// How far a piece that is eager to move is off the ground.
pub fn bob(beats: f32) -> i32 {
    (motion::wave(beats * 3.0) > 0.4).into()
}

/// `home` is whose end of the board the pad is at, if either's.
pub fn pad(canvas: &mut Canvas, home: Option<Colour>, feet: IVec2) {
    let frame = home.map_or(1, |colour| 2 * colour as i32);
    canvas.sprite(Art::Pads.frame(frame), feet - PAD_CENTRE);
}

/// A piece as a dot: green is round and red is a diamond, so they differ without colour too.
pub fn dot(canvas: &mut Canvas, piece: Option<Colour>, place: Area) {
    let (palette, middle) = (canvas.palette, place.centre());
    match piece {
        None => canvas.fill(Area::at(middle, IVec2::ONE), palette.text),
        Some(Colour::Green) => canvas.plate(place, palette.green),
        Some(Colour::Red) => {
            for reach in 0..=place.w / 2 {
                let size = ivec2(2 * reach + 1, place.h - 2 * reach);
                canvas.fill(Area::around(middle, size), palette.red);
            }
        }
    }
}

/// A square's column and row on the screen, where a turned board has its rows running down.
pub fn turned(place: IVec2, is_turned: bool) -> IVec2 {
    if is_turned { ivec2(place.y, place.x) } else { place }
}

/// A small picture of a board, as large as fits in `room`.
pub fn small_board(canvas: &mut Canvas, board: Board, room: Area, is_turned: bool) {
    let turn = |place| turned(place, is_turned);
    let span = turn(board.size());
    let fit = ((room.size() + 1) / span).min_element();
    let pitch = if fit >= 4 { fit.min(8) / 2 * 2 } else { fit.max(1) };
    let corner = room.centre() - (span * pitch - 1) / 2;
    for square in 0..board.squares() {
        let place =
            Area::at(corner + turn(board.place(square)) * pitch, IVec2::splat((pitch - 1).max(1)));
        match board.piece(square) {
            // Too small for shapes, so in a row the red ones stand taller.
            Some(colour) if pitch < 4 => {
                let height = if span.y == 1 { 4 + 4 * colour as i32 } else { place.h };
                let bar = Area::around(place.centre(), ivec2(place.w, height));
                canvas.fill(bar, side_paint(canvas.palette, colour));
            }
            piece => dot(canvas, piece, place),
        }
    }
}

/// The backdrop over the whole stage, and the foreground standing on the line `shore`.
pub fn landscape(canvas: &mut Canvas, stage: IVec2, horizon: IVec2, shore: i32) {
    canvas.landscape(Area::at(IVec2::ZERO, stage), horizon);
    let size = Art::Foreground.size();
    let strip = area(0, shore - size.y, stage.x, size.y);
    canvas.spread(Art::Foreground, strip, ivec2(horizon.x - size.x / 2, strip.y), true);
}
