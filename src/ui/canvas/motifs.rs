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

    /// Only as much of it as is inside `frame`.
    pub fn motif_within(&mut self, motif: Motif, at: IVec2, frame: Area, tint: Paint) {
        let whole = Area::at(at - motif.pivot, motif.source.size());
        let corner = whole.corner().max(frame.corner());
        let far = (whole.corner() + whole.size()).min(frame.corner() + frame.size());
        let size = (far - corner).max(IVec2::ZERO);
        let from = self.atlas.motifs.corner() + motif.source.corner() + corner - whole.corner();
        self.copy(Area::at(from, size), Area::at(corner, size), tint);
    }

    /// Covers `place` with copies of it.
    pub fn tile(&mut self, motif: Motif, place: Area) {
        for y in (place.y..place.bottom()).step_by(motif.source.h as usize) {
            for x in (place.x..place.right()).step_by(motif.source.w as usize) {
                self.motif_within(motif, IVec2::new(x, y), place, Paint::WHITE);
            }
        }
    }
}
