//! Just enough of a theme for the picker.

use super::{Art, HORIZON, Theme, size_of};
use crate::area::{Area, area};
use crate::platform::Image;
use glam::ivec2;

pub const PREVIEWED: [Art; 4] = [Art::Backdrop, Art::Green, Art::Red, Art::Pads];
const PREVIEW: Area = area(108, HORIZON - 18, 184, 54);

pub fn preview_of(theme: &Theme) -> Theme {
    let mut preview = Theme::default();
    for art in PREVIEWED {
        preview.pictures[art as usize] = theme.picture(art).map(|picture| match art {
            Art::Backdrop => strip_of(picture),
            _ => picture.clone(),
        });
    }
    preview
}

/// The band of a backdrop that the picker shows: around the horizon, or across a photo's middle.
fn strip_of(backdrop: &Image) -> Image {
    let size = size_of(backdrop);
    let from = if size == Art::Backdrop.size() {
        PREVIEW
    } else {
        let height = (size.x * PREVIEW.h / PREVIEW.w).min(size.y);
        Area::around(size / 2, ivec2(height * PREVIEW.w / PREVIEW.h, height))
    };
    let mut bytes = Vec::new();
    for y in 0..PREVIEW.h {
        for x in 0..PREVIEW.w {
            let at = from.corner() + ivec2(x, y) * from.size() / PREVIEW.size();
            bytes.extend(&backdrop.bytes[4 * (at.y * size.x + at.x) as usize..][..4]);
        }
    }
    Image { bytes, width: PREVIEW.w as u16, height: PREVIEW.h as u16 }
}
