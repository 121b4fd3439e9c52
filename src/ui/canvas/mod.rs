//! Drawing on the grid of art pixels. A whole frame becomes one macroquad mesh.

mod sprites;

pub use sprites::Sprite;

use super::atlas::{Atlas, Icon, Places};
use super::font::GLYPH_HEIGHT;
use super::{Font, motion};
use crate::area::{Area, area};
use crate::theme::{Paint, Palette};
use glam::{IVec2, Vec2, Vec4, ivec2, vec2, vec3, vec4};
use macroquad::models::Vertex;

/// So sharp that the shader takes the nearest texel.
const CRISP: f32 = 1000.0;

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
