//! Drawing SkiBall's pictures.

use super::Canvas;
use crate::area::{Area, area};
use crate::theme::Paint;
use crate::ui::Motif;
use glam::IVec2;

impl Canvas<'_> {
    pub fn motif(&mut self, motif: Motif, at: IVec2) {
        self.motif_turned(motif, at, 1.0, Paint::WHITE);
    }

    /// Turned about a level axis through `at`: an `upright` of 0 is edge on, and -1 upside down.
    pub fn motif_turned(&mut self, motif: Motif, at: IVec2, upright: f32, tint: Paint) {
        let [above, height] =
            [motif.pivot.y, motif.source.h].map(|it| (it as f32 * upright) as i32);
        let to = area(at.x - motif.pivot.x, at.y - above, motif.source.w, height);
        self.copy(motif.source.moved(self.atlas.motifs.x, self.atlas.motifs.y), to, tint);
    }

    /// Covers `place` with copies of it.
    pub fn tile(&mut self, motif: Motif, place: Area) {
        let Area { w, h, .. } = motif.source;
        for y in (place.y..place.bottom()).step_by(h as usize) {
            for x in (place.x..place.right()).step_by(w as usize) {
                let to = area(x, y, w.min(place.right() - x), h.min(place.bottom() - y));
                let from = Area::at(self.atlas.motifs.corner() + motif.source.corner(), to.size());
                self.copy(from, to, Paint::WHITE);
            }
        }
    }
}
