//! Things that more than one scene draws.

mod miniature;
mod terrain;
mod weather;

pub use miniature::{small_board, small_board_size, tag};
pub use terrain::{brackets, feature};
pub use weather::Weather;

use crate::area::{Area, area};
use crate::model::hoppsansa::{Colour, Piece};
use crate::theme::{Art, Paint, Palette};
use crate::ui::{Canvas, Sprite, motion};
use glam::{IVec2, ivec2};

/// Where a piece's feet are in its frame.
pub const FEET: IVec2 = ivec2(16, 29);
const TALL_FEET: IVec2 = ivec2(16, 37);
/// From the feet. The other side is for the tag that says whose pad it is.
const MARK: IVec2 = ivec2(-14, -6);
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

pub fn piece(
    canvas: &mut Canvas,
    piece: impl Into<Piece>,
    pose: Pose,
    feet: IVec2,
    turned_round: bool,
) {
    match piece.into() {
        Piece::Side(colour) => side(canvas, colour, pose, feet, turned_round),
        Piece::Turtle => neutral(canvas, Art::Turtle, pose, feet, turned_round),
        Piece::Heron => neutral(canvas, Art::Heron, pose, feet, turned_round),
    }
}

fn neutral(canvas: &mut Canvas, art: Art, pose: Pose, feet: IVec2, turned_round: bool) {
    let sprite = Sprite { mirrored: turned_round, ..art.frame(pose as i32 + 1) };
    canvas.sprite(sprite, feet - TALL_FEET);
}

/// A theme without poses has its one picture squashed and stretched instead.
fn side(canvas: &mut Canvas, colour: Colour, pose: Pose, feet: IVec2, turned_round: bool) {
    let (still, poses) = (Art::PIECES[colour as usize], Art::POSES[colour as usize]);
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
    let mut layers = [(sprite, feet - FEET), (Art::Marks.frame(colour as i32), feet + MARK)];
    // Nothing covers a pixel of a picture that has the documented size.
    if canvas.is_template(still) {
        layers.reverse();
    }
    layers.into_iter().for_each(|(sprite, corner)| canvas.sprite(sprite, corner));
}

/// How far a piece that is eager to move is off the ground.
pub fn bob(beats: f32) -> i32 {
    (motion::wave(beats * 3.0) > 0.4).into()
}

/// `home` is the side that belongs on the pad, if either does.
pub fn pad(canvas: &mut Canvas, home: Option<Colour>, feet: IVec2) {
    let frame = home.map_or(1, |colour| 2 * colour as i32);
    canvas.sprite(Art::Pads.frame(frame), feet - PAD_CENTRE);
}

/// A square's column and row on the screen, where a turned board has its rows running down.
pub fn turned(place: IVec2, is_turned: bool) -> IVec2 {
    if is_turned { ivec2(place.y, place.x) } else { place }
}

/// What stands at the end of a chapter. Two chapters in a row share one.
pub fn landmark(canvas: &mut Canvas, chapter: usize, foot: IVec2) {
    on_ground(canvas, Art::Landmarks.frame(chapter as i32 / 2), foot);
}

pub fn on_ground(canvas: &mut Canvas, sprite: Sprite, foot: IVec2) {
    let size = sprite.art.frame_size();
    canvas.sprite(sprite, foot - ivec2(size.x / 2, size.y * 4 / 5));
}

/// The backdrop over the whole stage, and the foreground standing on the line `shore`.
pub fn landscape(canvas: &mut Canvas, stage: IVec2, horizon: IVec2, shore: i32) {
    canvas.landscape(Area::at(IVec2::ZERO, stage), horizon);
    let size = Art::Foreground.size();
    let strip = area(0, shore - size.y, stage.x, size.y);
    canvas.spread(Art::Foreground, strip, ivec2(horizon.x - size.x / 2, strip.y), true);
}
