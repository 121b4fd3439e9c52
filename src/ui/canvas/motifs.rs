//! Drawing SkiBall's pictures.

use super::{Canvas, Figure, edges};
use crate::area::{Area, area};
use crate::theme::Paint;
use crate::ui::Motif;
use glam::{IVec2, Vec2Swizzles, vec2};

const ANYWHERE: Area = area(-4096, -4096, 8192, 8192);

impl Canvas<'_> {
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
        if upright == 0.0 {
            return;
        }
        let (at, scale) = (at.as_vec2().xyxy(), vec2(1.0, upright).xyxy());
        let whole = at + scale * edges(Area::at(-motif.pivot, motif.source.size()));
        let [near, far] =
            [frame.corner(), frame.corner() + frame.size()].map(|it| it.as_vec2().xyxy());
        let to = whole.clamp(near, far);
        let pivot = self.atlas.motifs.corner() + motif.source.corner() + motif.pivot;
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
