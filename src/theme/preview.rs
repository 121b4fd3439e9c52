//! Just enough of a theme for the picker.

use super::{Art, HORIZON, Kit, Theme, size_of};
use crate::area::{Area, area};
use crate::platform::Image;
use glam::ivec2;

const PREVIEWED: [Art; 5] = [Art::Backdrop, Art::Green, Art::Red, Art::Pads, Art::Marks];
const PREVIEW: Area = area(108, HORIZON - 18, 184, 54);

pub fn preview_of(theme: &Theme) -> Theme {
    let mut preview = Theme { name: theme.name.clone(), ..Theme::default() };
    for art in PREVIEWED {
        preview.pictures[art] = theme.pictures[art].clone();
    }
    preview.pictures[Art::Backdrop] = theme.picture(Art::Backdrop).map(|it| strip_of(it).into());
    preview
}

pub fn built_in_preview(id: &str) -> Theme {
    preview_of(&Theme::over(Kit::default(), Kit::built_in(id, &PREVIEWED), id))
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
