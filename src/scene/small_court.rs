//! A small picture of a SkiBall court.

use crate::area::{Area, area};
use crate::model::skiball::{COURT, Target};
use crate::ui::Canvas;
use glam::IVec2;

/// The part of the court where targets stand, in court units.
const FIELD: Area = area(0, 108, COURT.x, 330);

/// Where a point of the court is in a small picture of it, `scale` units to a pixel.
pub fn locate(point: IVec2, scale: i32) -> IVec2 {
    (point - FIELD.corner()).clamp(IVec2::ZERO, FIELD.size() - scale) / scale
}

pub fn draw(canvas: &mut Canvas, targets: &[Target], corner: IVec2, scale: i32) {
    let palette = canvas.palette;
    canvas.plate(Area::at(corner, FIELD.size() / scale).inset(-1), palette.ink);
    for target in targets {
        let place = Area::around(
            corner + locate(target.centre, scale),
            IVec2::splat((2 * target.radius / scale).max(2)),
        );
        let paint =
            if target.value < 0 { palette.red.shade(60) } else { palette.target(target.value) };
        canvas.disc(place, paint);
        if place.w > 8 {
            canvas.ring(place, paint.shade(60));
        }
    }
}
