//! Drawing on the grid of art pixels. A whole frame becomes one macroquad mesh.

use super::atlas::{Atlas, Icon, Places};
use super::font::GLYPH_HEIGHT;
use super::{Font, motion};
use crate::area::{Area, area};
use crate::theme::{Art, HORIZON, Paint, Palette};
use glam::{IVec2, Vec2, Vec4, ivec2, vec2, vec3, vec4};
use macroquad::models::Vertex;

/// So sharp that the shader takes the nearest texel.
const CRISP: f32 = 1000.0;
/// A picture of another size than the template's is fitted into this part of a piece's frame.
const PIECE_BOX: Area = area(3, 4, 26, 26);

/// One frame of one of the theme's pictures, and how to show it.
#[derive(Clone, Copy)]
pub struct Sprite {
    pub art: Art,
    pub frame: i32,
    pub mirrored: bool,
    pub tint: Paint,
    /// Makes it this much wider and lower, standing on the same spot.
    pub squash: i32,
}

impl Art {
    pub const fn frame(self, frame: i32) -> Sprite {
        Sprite {
            art: self,
            frame,
            mirrored: false,
            tint: Paint::WHITE,
            squash: 0,
        }
    }
}

pub struct Canvas<'a> {
    pub palette: &'a Palette,
    /// Added to everything that is drawn.
    pub origin: IVec2,
    atlas: &'a Atlas,
    pictures: &'a Places,
    /// Screen pixels to an art pixel, where photos need more than one.
    detail: f32,
    corners: &'a mut Vec<Vertex>,
}

impl<'a> Canvas<'a> {
    pub fn new(
        atlas: &'a Atlas,
        palette: &'a Palette,
        detail: i32,
        corners: &'a mut Vec<Vertex>,
    ) -> Self {
        corners.clear();
        Canvas {
            palette,
            origin: IVec2::ZERO,
            atlas,
            pictures: &atlas.theme,
            detail: detail as f32,
            corners,
        }
    }

    /// Takes pictures from the preview of one of the wardrobe's choices, or with `None` from the theme again.
    pub fn use_preview(&mut self, choice: Option<usize>) {
        let preview = choice.and_then(|choice| self.atlas.previews.get(choice));
        self.pictures = preview.unwrap_or(&self.atlas.theme);
    }

    pub fn has(&self, art: Art) -> bool {
        self.pictures[art as usize].is_some()
    }

    /// Whether the picture has the template's size, and so everything in its expected place.
    pub fn is_template(&self, art: Art) -> bool {
        self.pictures[art as usize].is_some_and(|picture| picture.size() == art.size())
    }

    fn quad(&mut self, to: Vec4, from: Vec4, sharpness: f32, oval: Vec2, paint: Paint) {
        let origin = self.origin.as_vec2();
        let to = to + vec4(origin.x, origin.y, origin.x, origin.y);
        self.corners
            .extend(corners(to, from, sharpness, oval, paint));
    }

    fn copy(&mut self, from: Area, to: Area, paint: Paint) {
        self.quad(edges(to), edges(from), CRISP, Vec2::ZERO, paint);
    }

    pub fn fill(&mut self, place: Area, paint: Paint) {
        self.copy(self.atlas.white.inset(1), place, paint);
    }

    /// A filled rectangle without its corner pixels.
    pub fn plate(&mut self, place: Area, paint: Paint) {
        self.fill(area(place.x + 1, place.y, place.w - 2, place.h), paint);
        self.fill(area(place.x, place.y + 1, place.w, place.h - 2), paint);
    }

    /// A one-pixel border without its corner pixels.
    pub fn outline(&mut self, place: Area, paint: Paint) {
        for y in [place.y, place.bottom() - 1] {
            self.fill(area(place.x + 1, y, place.w - 2, 1), paint);
        }
        for x in [place.x, place.right() - 1] {
            self.fill(area(x, place.y + 1, 1, place.h - 2), paint);
        }
    }

    /// Every pixel whose centre is inside the true ellipse.
    pub fn disc(&mut self, place: Area, paint: Paint) {
        self.oval(place, 1, paint);
    }

    /// The outermost pixel of a disc.
    pub fn ring(&mut self, place: Area, paint: Paint) {
        self.oval(place, -1, paint);
    }

    fn oval(&mut self, place: Area, sign: i32, paint: Paint) {
        let size = ivec2(sign * place.w, place.h).as_vec2();
        self.quad(
            edges(place),
            edges(self.atlas.white.inset(1)),
            CRISP,
            size,
            paint,
        );
    }

    /// Squares of side `thickness`, every `spacing` pixels.
    pub fn line(&mut self, from: IVec2, to: IVec2, thickness: i32, spacing: usize, paint: Paint) {
        let steps = (to - from).abs().max_element().max(1);
        // A pointer far outside the window would otherwise cost thousands of squares.
        for step in (0..=steps.min(1024)).step_by(spacing) {
            let at = motion::between(from, to, step as f32 / steps as f32);
            self.fill(Area::around(at, IVec2::splat(thickness)), paint);
        }
    }

    pub fn text(&mut self, font: Font, at: IVec2, text: &str, paint: Paint) {
        let mut pen = at - ivec2(0, font.rise());
        for character in text.chars() {
            let (index, width) = font.glyph(character);
            let size = ivec2(width, GLYPH_HEIGHT);
            if character != ' ' {
                self.copy(
                    Area::at(self.atlas.glyphs[index], size),
                    Area::at(pen, size),
                    paint,
                );
            }
            pen.x += width + 1;
        }
    }

    /// Centred on `at` across, and below it.
    pub fn centred(&mut self, font: Font, at: IVec2, text: &str, paint: Paint) {
        self.text(font, at - ivec2(font.width(text) / 2, 0), text, paint);
    }

    /// Centred and outlined in ink, to be read against anything.
    pub fn outlined(&mut self, font: Font, at: IVec2, text: &str, paint: Paint) {
        for (x, y) in [(-1, 0), (1, 0), (0, -1), (-1, 1), (1, 1), (0, 2)] {
            self.centred(font, at + ivec2(x, y), text, self.palette.ink);
        }
        self.centred(font, at, text, paint);
    }

    pub fn icon(&mut self, icon: Icon, at: IVec2, paint: Paint) {
        let from =
            Area::at(self.atlas.icons.corner(), Icon::SIZE).moved(icon as i32 * Icon::SIZE.x, 0);
        self.copy(from, Area::at(at, Icon::SIZE), paint);
    }

    /// Three stars centred on `at`, `earned` of them lit.
    pub fn stars(&mut self, at: IVec2, earned: u8) {
        let palette = self.palette;
        for star in 0..3 {
            let at = at + ivec2(12 * i32::from(star) - 17, -5);
            for (x, y) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                self.icon(Icon::Star, at + ivec2(x, y), palette.ink);
            }
            let paint = if star < earned {
                palette.accent
            } else {
                palette.dim.shade(42)
            };
            self.icon(Icon::Star, at, paint);
        }
    }

    /// The glove that shows a newcomer what to do.
    pub fn hand(&mut self, fingertip: IVec2, pressing: bool) {
        let from = self.atlas.hand.column(pressing.into(), 2, 0);
        self.copy(
            from,
            Area::at(fingertip - ivec2(5, 0), from.size()),
            Paint::WHITE,
        );
    }

    /// Draws a frame with its corner at `at`.
    pub fn sprite(&mut self, sprite: Sprite, at: IVec2) {
        self.sprite_in(sprite, Area::at(at, sprite.art.frame_size()));
    }

    /// A user's picture keeps its proportions: it is cropped to fill the place, or fitted inside.
    pub fn sprite_in(&mut self, sprite: Sprite, mut place: Area) {
        let Sprite { art, squash, .. } = sprite;
        let Some(picture) = self.pictures[art as usize] else {
            return;
        };
        if matches!(art, Art::Green | Art::Red | Art::Gap) && !self.is_template(art) {
            place = PIECE_BOX.moved(place.x, place.y);
        }
        let frame = picture.column(sprite.frame as usize, art.frames() as usize, 0);
        let ratios = place.size().as_vec2() / frame.size().as_vec2();
        let (mut from, mut to) = (edges(frame), edges(place));
        let scale = if art.fills() {
            ratios.max_element()
        } else {
            ratios.min_element()
        };
        if art.fills() {
            let spare = (frame.size().as_vec2() - place.size().as_vec2() / scale) / 2.0;
            from += vec4(spare.x, spare.y, -spare.x, -spare.y);
        } else {
            let spare = place.size().as_vec2() - frame.size().as_vec2() * scale;
            to += vec4(spare.x / 2.0, spare.y, -spare.x / 2.0, 0.0);
        }
        to += vec4(-0.5, 1.0, 0.5, 0.0) * squash as f32;
        if sprite.mirrored {
            from = vec4(from.z, from.y, from.x, from.w);
        }
        let sharpness = if scale == 1.0 {
            CRISP
        } else {
            (scale * self.detail).max(1.0)
        };
        self.quad(to, from, sharpness, Vec2::ZERO, sprite.tint);
    }

    /// Draws `part` of a picture, which is measured as if it had the template's size.
    pub fn part(&mut self, art: Art, part: Area, at: IVec2) {
        let Some(picture) = self.pictures[art as usize] else {
            return;
        };
        let scaled = |point: IVec2| point * picture.size() / art.size();
        let from = Area::at(
            picture.corner() + scaled(part.corner()),
            scaled(part.size()),
        );
        self.copy(from, Area::at(at, part.size()), Paint::WHITE);
    }

    /// Stretches a frame to any size, keeping its corners as they are.
    pub fn nine_slice(&mut self, art: Art, frame: usize, place: Area) {
        let Some(picture) = self.pictures[art as usize] else {
            return;
        };
        let from = picture.column(frame, art.frames() as usize, 0);
        let corner = from.h / 3;
        let slice = |whole: Area, index: usize| {
            let xs = [0, corner, whole.w - corner, whole.w];
            let ys = [0, corner, whole.h - corner, whole.h];
            let (column, row) = (index % 3, index / 3);
            area(
                whole.x + xs[column],
                whole.y + ys[row],
                xs[column + 1] - xs[column],
                ys[row + 1] - ys[row],
            )
        };
        for index in 0..9 {
            self.copy(slice(from, index), slice(place, index), Paint::WHITE);
        }
    }

    pub fn panel(&mut self, place: Area) {
        self.nine_slice(Art::Panel, 0, place);
    }

    /// Covers `place` with the backdrop, its horizon at `horizon`, mirrored where it runs out.
    pub fn landscape(&mut self, place: Area, horizon: IVec2) {
        self.spread(Art::Backdrop, place, horizon - ivec2(200, HORIZON), true);
    }

    /// Covers `place` with a picture whose corner is at `corner`. It repeats sideways, and its
    /// top and bottom rows run on. A picture of another size than the template's just fills the place.
    pub fn spread(&mut self, art: Art, place: Area, corner: IVec2, mirror: bool) {
        let Some(picture) = self.pictures[art as usize] else {
            return;
        };
        if !self.is_template(art) {
            return self.sprite_in(art.frame(0), place);
        }
        let ys = [place.y, corner.y, corner.y + picture.h, place.bottom()]
            .map(|y| y.clamp(place.y, place.bottom()));
        let mut x = place.x;
        while x < place.right() {
            let (repeat, left) = (
                (x - corner.x).div_euclid(picture.w),
                (x - corner.x).rem_euclid(picture.w),
            );
            let width = (picture.w - left).min(place.right() - x);
            let (from_x, from_w) = if mirror && repeat % 2 != 0 {
                (picture.w - left, -width)
            } else {
                (left, width)
            };
            let bands = [
                (0, 1),
                (ys[1] - corner.y, ys[2] - ys[1]),
                (picture.h - 1, 1),
            ];
            for (band, (from_y, from_h)) in bands.into_iter().enumerate() {
                let from = area(picture.x + from_x, picture.y + from_y, from_w, from_h);
                let to = area(x, ys[band], width, ys[band + 1] - ys[band]);
                // A single row is sampled along its middle, or stretching would blur it.
                let middle = if band == 1 { 0.0 } else { 0.5 };
                let from = edges(from) + vec4(0.0, middle, 0.0, -middle);
                self.quad(edges(to), from, CRISP, Vec2::ZERO, Paint::WHITE);
            }
            x += width;
        }
    }
}

/// Left, top, right and bottom.
fn edges(place: Area) -> Vec4 {
    vec4(
        place.x as f32,
        place.y as f32,
        place.right() as f32,
        place.bottom() as f32,
    )
}

/// The shader in `screen.rs` says what it makes of each field.
pub(super) fn corners(
    to: Vec4,
    from: Vec4,
    sharpness: f32,
    oval: Vec2,
    paint: Paint,
) -> [Vertex; 4] {
    let corner = |x: f32, y: f32, u: f32, v: f32| Vertex {
        position: vec3(x, y, sharpness),
        uv: vec2(u, v),
        color: paint.0,
        normal: vec4(x - to.x, y - to.y, oval.x, oval.y),
    };
    [
        corner(to.x, to.y, from.x, from.y),
        corner(to.z, to.y, from.z, from.y),
        corner(to.z, to.w, from.z, from.w),
        corner(to.x, to.w, from.x, from.w),
    ]
}
