//! The workshop's buttons that are pictures.

use super::*;
use crate::model::hoppsansa::Colour;
use crate::scene::pictures;
use crate::theme::{Art, Paint};

/// From a portrait's centre. The piece is twice as large as in play.
const PIECE: Area = area(-32, -34, 64, 64);
const PLUS: IVec2 = ivec2(-5, -14);
/// From a tile's corner.
const MARK: IVec2 = IVec2::splat(4);
const STAR: IVec2 = IVec2::splat(Icon::SIZE.x + 2);

pub fn draw_portrait(canvas: &mut Canvas, side: usize, place: Area, is_active: bool) {
    let (palette, centre) = (canvas.palette, place.centre());
    let paint = pictures::side_paint(palette, Colour::BOTH[side]);
    canvas.plate(place, paint.shade(34));
    canvas.with_draft(|canvas| {
        if canvas.has(Art::PIECES[side]) {
            canvas.sprite_in(Art::PIECES[side].frame(0), PIECE.moved(centre.x, centre.y));
        } else {
            canvas.icon(Icon::Plus, centre + PLUS, palette.text);
            canvas.centred(Font::Plain, centre + IVec2::Y * 3, "Add a picture", palette.text);
        }
        canvas.sprite(Art::Marks.frame(side as i32), place.corner() + MARK);
    });
    draw_border(canvas, place, if is_active { palette.accent } else { paint });
}

/// `offer` is a built-in theme's, or `None` for the player's own picture.
pub fn draw_scenery(
    canvas: &mut Canvas,
    offer: Option<usize>,
    place: Area,
    is_in_use: bool,
    is_active: bool,
) {
    let palette = canvas.palette;
    let backdrop = |canvas: &mut Canvas| canvas.sprite_in(Art::Backdrop.frame(0), place.inset(1));
    canvas.plate(place, palette.ink);
    match offer {
        Some(offer) => canvas.with_preview(offer, backdrop),
        None if is_in_use => canvas.with_draft(backdrop),
        None => canvas.icon(Icon::Plus, place.centre() - Icon::SIZE / 2, palette.text),
    }
    draw_border(canvas, place, if is_in_use || is_active { palette.accent } else { palette.dim });
    if is_in_use {
        canvas.outline(place.inset(2), palette.accent);
        draw_star(canvas, place.corner() + place.size() - STAR);
    }
}

fn draw_border(canvas: &mut Canvas, place: Area, paint: Paint) {
    canvas.outline(place, canvas.palette.ink);
    canvas.outline(place.inset(1), paint);
}

/// Marks the picture that is in use.
pub fn draw_star(canvas: &mut Canvas, corner: IVec2) {
    canvas.plate(Area::at(corner, STAR), canvas.palette.ink);
    canvas.icon(Icon::Star, corner + 1, canvas.palette.accent);
}
