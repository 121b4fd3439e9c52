//! Drawing on the grid of art pixels. A frame is a plain list of quads, so it needs no window.

mod quad;
mod sprites;

pub use quad::{Figure, Quad};
pub use sprites::Sprite;

use super::atlas::{Atlas, Icon, Places};
use super::font::GLYPH_HEIGHT;
use super::{Font, motion};
use crate::area::{Area, area};
use crate::theme::{Paint, Palette};
use glam::{IVec2, Vec2Swizzles, Vec4, ivec2};
use quad::edges;

pub struct Canvas<'a> {
    pub palette: &'a Palette,
    /// Added to everything that is drawn.
    pub origin: IVec2,
    atlas: &'a Atlas,
    pictures: &'a Places,
    /// Screen pixels to an art pixel, where photos need more than one.
    detail: f32,
    quads: &'a mut Vec<Quad>,
}

impl<'a> Canvas<'a> {
    pub fn new(
        atlas: &'a Atlas,
        palette: &'a Palette,
        detail: i32,
        quads: &'a mut Vec<Quad>,
    ) -> Self {
        quads.clear();
        Canvas {
            palette,
            origin: IVec2::ZERO,
            atlas,
            pictures: &atlas.theme,
            detail: detail as f32,
            quads,
        }
    }

    fn quad(&mut self, figure: Figure, from: Vec4, to: Vec4, paint: Paint) {
        let to = to + self.origin.as_vec2().xyxy();
        self.quads.push(Quad { figure, from, to, paint });
    }

    fn copy(&mut self, from: Area, to: Area, paint: Paint) {
        self.quad(Figure::Block, edges(from), edges(to), paint);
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
        self.quad(Figure::Disc, edges(self.atlas.white.inset(1)), edges(place), paint);
    }

    /// The outermost pixel of a disc.
    pub fn ring(&mut self, place: Area, paint: Paint) {
        self.quad(Figure::Ring, edges(self.atlas.white.inset(1)), edges(place), paint);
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
                let from = edges(Area::at(self.atlas.glyphs[index], size));
                self.quad(Figure::Letter, from, edges(Area::at(pen, size)), paint);
            }
            pen.x += width + 1;
        }
    }

    /// Centred on `at` across, and below it.
    pub fn centred(&mut self, font: Font, at: IVec2, text: &str, paint: Paint) {
        self.text(font, at - ivec2(font.width(text) / 2, 0), text, paint);
    }

    /// Lines, each centred on `at` across.
    pub fn paragraph(
        &mut self,
        font: Font,
        mut at: IVec2,
        lines: &[impl AsRef<str>],
        paint: Paint,
    ) {
        for line in lines {
            self.centred(font, at, line.as_ref(), paint);
            at.y += font.line_height();
        }
    }

    /// Centred on `at` both ways.
    pub fn in_middle(&mut self, font: Font, at: IVec2, text: &str, paint: Paint) {
        self.centred(font, at - IVec2::Y * (font.height() / 2), text, paint);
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
            let paint = if star < earned { palette.accent } else { palette.dim.shade(42) };
            self.icon(Icon::Star, at, paint);
        }
    }

    /// The glove that shows a newcomer what to do.
    pub fn hand(&mut self, fingertip: IVec2, pressing: bool) {
        let from = self.atlas.hand.column(pressing.into(), 2, 0);
        self.copy(from, Area::at(fingertip - ivec2(5, 0), from.size()), Paint::WHITE);
    }
}
