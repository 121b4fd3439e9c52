//! Making a piece of any picture: a drawing on paper, a sprite with margins, or a photo.

mod drawing;
mod grid;
mod paper;

use super::{Art, Paint, Palette, size_of};
use crate::area::Area;
use crate::platform::Image;
use glam::{IVec2, Vec4, ivec2};
use grid::{Colours, Grid, Mask, bounds, colour_at, colour_of, whole};
use paper::Paper;

// In a dressed piece's own pixels, of which there are four to an art pixel.
const FIGURE: i32 = 88;
const RIM: f32 = 5.5;
const OUTLINE: f32 = 2.5;
const BORDER: i32 = (RIM + OUTLINE) as i32;
const MINIATURE: i32 = 36;
const UNDRESSED: i32 = 128;

/// Anything less opaque is margin.
const FAINT: f32 = 0.1;
/// A picture has been cut out already if one pixel in this many is transparent.
const SELDOM: usize = 100;

/// `#` is ink, `o` the side's colour, `-` its shade and `*` a glint. They differ in shape, so as to work in grey.
const MARKS: [&[u8; 18]; 9] = [
    b"   ###       #    ",
    b" ##ooo##    #o#   ",
    b" #**ooo#   #*oo#  ",
    b"#o*ooooo# #*oooo# ",
    b"#ooooooo##ooooooo#",
    b"#oooooo-# #oooo-# ",
    b" #ooo--#   #oo-#  ",
    b" ##---##    #-#   ",
    b"   ###       #    ",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    /// Without its paper.
    CutOut,
    /// With its paper.
    Whole,
    Round,
}

impl Shape {
    pub fn next(self) -> Shape {
        match self {
            Shape::CutOut => Shape::Whole,
            Shape::Whole => Shape::Round,
            Shape::Round => Shape::CutOut,
        }
    }
}

/// The picture without its margins, in the shape that is asked for or else the one that suits it.
pub fn figure(picture: &Image, asked: Option<Shape>) -> (Colours, Shape) {
    let (all, colour) = (whole(size_of(picture)), |at| colour_at(picture, at));
    let trimmed = bounds(all, &|at| colour(at).w > FAINT).unwrap_or(all);
    let clear = picture.bytes.chunks(4).filter(|pixel| pixel[3] < 128).count();
    let is_cut_already = clear * SELDOM > picture.bytes.len() / 4;
    let figure = match asked {
        Some(Shape::Round) => None,
        _ if is_cut_already || asked == Some(Shape::Whole) => {
            Some(Colours::scaled(trimmed, FIGURE, &colour))
        }
        _ => Paper::find(picture, asked.is_some())
            .and_then(|paper| drawing::cut_out(picture, &paper, FIGURE)),
    };
    let suited = if figure.is_some() { Shape::CutOut } else { Shape::Round };
    (figure.unwrap_or_else(|| token(picture, trimmed)), asked.unwrap_or(suited))
}

/// A circle from the middle, or from higher up in a tall photo, where a face is likely to be.
fn token(picture: &Image, within: Area) -> Colours {
    let side = IVec2::splat(within.size().min_element());
    let square = Area::at(within.corner() + (within.size() - side) / ivec2(2, 3), side);
    let scaled = Colours::scaled(square, FIGURE, &|at| colour_at(picture, at));
    let radius = FIGURE as f32 / 2.0;
    Grid::new(scaled.size, &|at| {
        let depth = radius - (at.as_vec2() + 0.5 - radius).length();
        over(scaled[at], Vec4::ONE).truncate().extend(depth.clamp(0.0, 1.0))
    })
}

/// The figure as a sticker: edged in its side's colour, and outlined like all else in the game.
pub fn rimmed(figure: &Colours, rim: Paint, ink: Paint) -> Image {
    let size = figure.size + 2 * BORDER;
    // Thin lines on nothing have faded as they shrank.
    let boldest = whole(figure.size).points().map(|at| figure[at].w).fold(0.0, f32::max);
    let distances =
        Mask::new(size, &|at| figure.at(at - BORDER).w > FAINT * boldest).distances(BORDER + 1);
    let [rim, ink] = [rim, ink].map(|paint| colour_of(paint.0));
    let dressed = Colours::new(size, &|at| {
        let within = |width: f32| (width + 0.5 - distances[at]).clamp(0.0, 1.0);
        let backing = over(figure.at(at - BORDER), ink.lerp(rim, within(RIM)));
        backing.truncate().extend(within(RIM + OUTLINE))
    });
    dressed.to_image()
}

/// `under` is opaque.
fn over(colour: Vec4, under: Vec4) -> Vec4 {
    under.lerp(colour.truncate().extend(1.0), colour.w)
}

/// For a piece that must match its poses: only no larger than the screen can show.
pub fn undressed(picture: &Image) -> Image {
    let size = size_of(picture);
    Colours::scaled(whole(size), size.max_element().min(UNDRESSED), &|at| colour_at(picture, at))
        .to_image()
}

/// Both pieces, each on a tile of its side's colour, for where they are only a few pixels high.
pub fn miniatures(sides: [(&Image, Paint); 2]) -> Image {
    let tiles = sides.map(|(piece, paint)| {
        (
            Colours::scaled(whole(size_of(piece)), MINIATURE, &|at| colour_at(piece, at)),
            colour_of(paint.0),
        )
    });
    let both = Colours::new(ivec2(2 * MINIATURE, MINIATURE), &|at| {
        let (piece, tile) = &tiles[(at.x / MINIATURE) as usize];
        over(piece.at(at % MINIATURE - (MINIATURE - piece.size) / 2), *tile)
    });
    both.to_image()
}

/// A green disc and a red diamond.
pub fn marks(palette: &Palette) -> Image {
    let size = Art::Marks.size();
    let paint = |at: IVec2| {
        let side = if at.x < size.x / 2 { palette.green } else { palette.red };
        match MARKS[at.y as usize][at.x as usize] {
            b'#' => palette.ink,
            b'o' => side,
            b'-' => side.shade(72),
            b'*' => palette.text,
            _ => Paint::default(),
        }
    };
    let bytes = whole(size).points().flat_map(|at| paint(at).0).collect();
    Image { bytes, width: size.x as u16, height: size.y as u16 }
}

/// Each of its frames faces the other way.
pub fn mirrored(picture: &Image, frames: i32) -> Image {
    let mut mirrored = picture.clone();
    for row in mirrored.bytes.as_chunks_mut::<4>().0.chunks_mut(picture.width.into()) {
        row.chunks_mut((row.len() / frames as usize).max(1)).for_each(<[_]>::reverse);
    }
    mirrored
}
