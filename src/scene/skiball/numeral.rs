//! The value written on a target. It steps aside for a ball, so that neither hides the other.

use super::balls::DIAMETER;
use super::playback::Playback;
use super::{CABINET, UNITS, to_art};
use crate::area::Area;
use crate::model::skiball::Target;
use crate::ui::{Canvas, Font, motion};
use glam::{IVec2, ivec2};

/// Round the digits, on a plate.
const MARGIN: i32 = 2;
/// Where it may step to, in order.
const ASIDE: [IVec2; 4] = [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y];

/// From a rim to the middle of a value that stands outside it, in court units.
const BESIDE: i32 = 14;

pub struct Numeral {
    target: Target,
    font: Font,
    text: String,
    /// Its own place, in court units, and where its middle is now, in art pixels.
    home: IVec2,
    at: IVec2,
    /// Against anything but its own floor, it needs a plate of that floor's colour.
    has_plate: bool,
}

/// The middle of every ball on the court, in art pixels.
pub fn obstacles(playback: &Playback, targets: &[Target]) -> Vec<IVec2> {
    let rivals = playback.duel.iter().flat_map(|duel| duel.landed(playback.shown())).copied();
    playback.lying().into_iter().chain(rivals).map(|it| to_art(it.resting_place(targets))).collect()
}

impl Numeral {
    /// In the middle, unless that has a `cover`: then in the band below a smaller target, or outside, away from a larger.
    pub fn of(target: Target, cover: Option<Target>, is_ring: bool, balls: &[IVec2]) -> Numeral {
        let bottom = target.centre.y + target.radius;
        let inner_bottom =
            cover.filter(|it| it.radius < target.radius).map(|it| it.centre.y + it.radius);
        let away = cover
            .filter(|it| it.radius >= target.radius)
            .map(|it| (target.centre - it.centre).as_vec2().normalize_or_zero());
        let aside = motion::nearest(away.unwrap_or_default() * (target.radius + BESIDE) as f32);
        let y = inner_bottom.map_or(target.centre.y, |inner| (inner + bottom - 6) / 2);
        let (text, home) = (target.value.to_string(), ivec2(target.centre.x, y) + aside);
        let fits = |font: &Font| match inner_bottom {
            Some(inner) => font.height() + 7 <= (bottom - inner) / UNITS,
            None => font.width(&text) + 7 <= target.radius,
        };
        let font = [Font::Large, Font::Bold].into_iter().find(fits).unwrap_or(Font::Tiny);

        let (own, room) = (to_art(home), ivec2(font.width(&text), font.height()) + DIAMETER - 2);
        let is_free =
            |&at: &IVec2| balls.iter().all(|&ball| !Area::around(at, room).contains(ball));
        let steps = ASIDE.into_iter().map(|towards| own + towards * room);
        let mut places = [own]
            .into_iter()
            .chain(steps.filter(|at| (room.x / 2..CABINET.x - room.x / 2).contains(&at.x)));
        let found = places.find(is_free);
        let has_plate = is_ring || away.is_some() || found != Some(own);
        Numeral { target, font, text, home, at: found.unwrap_or(own), has_plate }
    }

    /// Straight after its target, if it lies on that target's floor.
    pub fn draw_on_floor(&self, canvas: &mut Canvas) {
        if !self.has_plate {
            self.draw(canvas);
        }
    }

    /// After the balls, if it has a plate and none of the targets `above` is passing over it.
    pub fn draw_on_top(&self, canvas: &mut Canvas, above: &[Target]) {
        if self.has_plate && !above.iter().any(|other| other.contains(self.home)) {
            self.draw(canvas);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let palette = canvas.palette;
        let (paint, ground) = match self.target.value {
            ..0 => (palette.red, palette.ink),
            _ if !self.target.pays => (palette.text, palette.ink),
            value => (palette.ink, palette.target(value)),
        };
        let digits = Area::around(self.at, ivec2(self.font.width(&self.text), self.font.height()));
        if self.at != to_art(self.home) {
            canvas.plate(digits.inset(-MARGIN - 1), palette.ink);
        }
        if self.has_plate {
            canvas.plate(digits.inset(-MARGIN), ground);
        }
        canvas.in_middle(self.font, self.at, &self.text, paint);
    }
}
