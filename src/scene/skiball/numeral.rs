//! The value written on a target, which no ball may hide.

use super::balls::DIAMETER;
use super::playback::Playback;
use super::{UNITS, to_art};
use crate::area::Area;
use crate::model::skiball::Target;
use crate::scene::venue::Venue;
use crate::ui::{Canvas, Font};
use glam::{IVec2, ivec2};

pub struct Numeral {
    font: Font,
    text: String,
    /// Its middle, in court units.
    at: IVec2,
}

impl Numeral {
    /// In the middle, or in the band below whatever covers the middle.
    pub fn of(target: &Target, inner_bottom: Option<i32>) -> Numeral {
        let bottom = target.centre.y + target.radius;
        let y = inner_bottom.map_or(target.centre.y, |inner| (inner + bottom - 6) / 2);
        let text = target.value.to_string();
        let fits = |font: &Font| match inner_bottom {
            Some(inner) => font.height() + 7 <= (bottom - inner) / UNITS,
            None => font.width(&text) + 7 <= target.radius,
        };
        let font = [Font::Large, Font::Bold].into_iter().find(fits).unwrap_or(Font::Tiny);
        Numeral { font, text, at: ivec2(target.centre.x, y) }
    }

    /// Against anything but its own floor, it needs a plate of that floor's colour.
    pub fn draw(&self, canvas: &mut Canvas, target: &Target, has_plate: bool) {
        let (palette, at) = (canvas.palette, to_art(self.at));
        let (paint, plate) = match target.value {
            ..0 => (palette.red, palette.ink),
            _ if !target.pays => (palette.text, palette.ink),
            value => (palette.ink, palette.target(value)),
        };
        if has_plate {
            let size = ivec2(self.font.width(&self.text) + 4, self.font.height() + 4);
            canvas.plate(Area::around(at, size), plate);
        }
        canvas.in_middle(self.font, at, &self.text, paint);
    }

    fn is_under(&self, ball: IVec2) -> bool {
        let size = ivec2(self.font.width(&self.text), self.font.height()) + DIAMETER;
        Area::around(to_art(self.at), size).contains(to_art(ball))
    }
}

/// Writes again each value that a ball or a costume may hide, unless another target is passing over it.
pub fn draw_on_top(
    canvas: &mut Canvas,
    values: &[Numeral],
    targets: &[Target],
    playback: &Playback,
) {
    let rivals = playback.duel.iter().flat_map(|duel| duel.landed(playback.shown())).copied();
    let balls: Vec<_> =
        playback.lying().into_iter().chain(rivals).map(|it| it.resting_place(targets)).collect();
    for (index, (value, target)) in values.iter().zip(targets).enumerate() {
        let covers = |other: &Target| other.centre.distance_squared(value.at) < other.radius.pow(2);
        if targets[index + 1..].iter().any(covers) {
            continue;
        } else if Venue::of(playback.shown().lane()).costume(index).is_ring {
            value.draw(canvas, target, true);
        } else if balls.iter().any(|&ball| value.is_under(ball)) {
            let paint = if target.value < 0 { canvas.palette.red } else { canvas.palette.rim };
            let top = to_art(value.at) - IVec2::Y * (value.font.height() / 2);
            canvas.outlined(value.font, top, &value.text, paint);
        }
    }
}
