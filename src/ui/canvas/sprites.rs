//! Drawing pictures: a theme's, whatever size a user has made them, and SkiBall's motifs.

use super::{Canvas, Figure, Places, edges};
use crate::area::{Area, area};
use crate::theme::{Art, HORIZON, Paint};
use crate::ui::Motif;
use glam::{IVec2, Vec2Swizzles, ivec2, vec2, vec4};

/// A picture of another size than the template's is fitted into this part of a piece's frame.
const PIECE_BOX: Area = area(3, 4, 26, 26);
const NO_PICTURES: Places = [None; Art::ALL.len()];
const ANYWHERE: Area = area(-4096, -4096, 8192, 8192);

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
        Sprite { art: self, frame, mirrored: false, tint: Paint::WHITE, squash: 0 }
    }
}

impl Canvas<'_> {
    /// Draws with the pictures in the preview of one of the library's offers.
    pub fn with_preview(&mut self, offer: usize, draw: impl FnOnce(&mut Self)) {
        let preview = self.atlas.previews.iter().find(|(index, _)| *index == offer);
        self.pictures = preview.map_or(&NO_PICTURES, |(_, places)| places);
        draw(self);
        self.pictures = &self.atlas.theme;
    }

    /// Draws with the pictures of the theme on the workshop's bench.
    pub fn with_draft(&mut self, draw: impl FnOnce(&mut Self)) {
        self.pictures = &self.atlas.draft;
        draw(self);
        self.pictures = &self.atlas.theme;
    }

    pub fn has(&self, art: Art) -> bool {
        self.pictures[art as usize].is_some()
    }

    /// Whether the picture has the template's size, and so everything in its expected place.
    pub fn is_template(&self, art: Art) -> bool {
        self.pictures[art as usize].is_some_and(|picture| picture.size() == art.size())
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
            let scaled = |point: IVec2| point * place.size() / art.size();
            place = Area::at(place.corner() + scaled(PIECE_BOX.corner()), scaled(PIECE_BOX.size()));
        }
        let frame = picture.column(sprite.frame as usize, art.frames() as usize, 0);
        let ratios = place.size().as_vec2() / frame.size().as_vec2();
        let (mut from, mut to) = (edges(frame), edges(place));
        let scale = if art.fills() { ratios.max_element() } else { ratios.min_element() };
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
        let figure = match scale {
            1.0 => Figure::Block,
            _ => Figure::Picture((scale * self.detail).max(1.0)),
        };
        self.quad(figure, from, to, sprite.tint);
    }

    /// Draws `part` of a picture, which is measured as if it had the template's size.
    pub fn part(&mut self, art: Art, part: Area, at: IVec2) {
        let Some(picture) = self.pictures[art as usize] else {
            return;
        };
        let scaled = |point: IVec2| point * picture.size() / art.size();
        let from = Area::at(picture.corner() + scaled(part.corner()), scaled(part.size()));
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
            let (repeat, left) =
                ((x - corner.x).div_euclid(picture.w), (x - corner.x).rem_euclid(picture.w));
            let width = (picture.w - left).min(place.right() - x);
            let (from_x, from_w) =
                if mirror && repeat % 2 != 0 { (picture.w - left, -width) } else { (left, width) };
            let bands = [(0, 1), (ys[1] - corner.y, ys[2] - ys[1]), (picture.h - 1, 1)];
            for (band, (from_y, from_h)) in bands.into_iter().enumerate() {
                let from = area(picture.x + from_x, picture.y + from_y, from_w, from_h);
                let to = area(x, ys[band], width, ys[band + 1] - ys[band]);
                // A single row is sampled along its middle, or stretching would blur it.
                let middle = if band == 1 { 0.0 } else { 0.5 };
                let from = edges(from) + vec4(0.0, middle, 0.0, -middle);
                self.quad(Figure::Block, from, edges(to), Paint::WHITE);
            }
            x += width;
        }
    }

    pub fn motif(&mut self, motif: Motif, at: IVec2) {
        self.motif_within(motif, at, ANYWHERE, 1.0, Paint::WHITE);
    }

    /// As much of it as is inside `frame`, turned about a level axis through `at`: an `upright`
    /// of 1 is as it was drawn, and -1 is upside down.
    pub fn motif_within(
        &mut self,
        motif: Motif,
        at: IVec2,
        frame: Area,
        upright: f32,
        tint: Paint,
    ) {
        let Some(sheet) = self.atlas.motifs.filter(|_| upright != 0.0) else { return };
        let (at, scale) = (at.as_vec2().xyxy(), vec2(1.0, upright).xyxy());
        let whole = at + scale * edges(Area::at(-motif.pivot, motif.source.size()));
        let [near, far] =
            [frame.corner(), frame.corner() + frame.size()].map(|it| it.as_vec2().xyxy());
        let to = whole.clamp(near, far);
        let pivot = sheet.corner() + motif.source.corner() + motif.pivot;
        self.quad(Figure::Block, pivot.as_vec2().xyxy() + (to - at) / scale, to, tint);
    }

    /// Covers `place` with copies of it.
    pub fn tile(&mut self, motif: Motif, place: Area) {
        for y in (place.y..place.bottom()).step_by(motif.source.h as usize) {
            for x in (place.x..place.right()).step_by(motif.source.w as usize) {
                self.motif_within(motif, IVec2::new(x, y), place, 1.0, Paint::WHITE);
            }
        }
    }
}
