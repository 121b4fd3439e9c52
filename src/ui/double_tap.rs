//! The second half of a double tap never acts on what the first half brought up.

use super::{Event, Face, motion};
use crate::area::Area;
use glam::Vec2;

/// A press this many seconds after a release, and this many art pixels from it, is a second half.
/// Half a second is what Windows allows a double click.
const SOON: f32 = 0.5;
const NEAR: f32 = 16.0;

/// What there is to press.
pub struct Sight {
    /// Differs between a screen and those before and after it.
    pub depth: usize,
    /// The topmost last.
    pub buttons: Vec<Face>,
}

impl Sight {
    fn under(&self, point: Vec2) -> Option<(Area, &str)> {
        let is_under = |face: &&Face| face.takes_press(motion::pixel(point));
        let face = self.buttons.iter().rfind(is_under)?;
        Some((face.place, &face.label))
    }
}

struct Tap {
    at: Vec2,
    /// From before it acted.
    sight: Sight,
    /// Seconds since it was released.
    age: f32,
}

#[derive(Default)]
pub struct DoubleTap {
    first: Option<Tap>,
    is_ignoring: bool,
}

impl DoubleTap {
    /// Says whether the event is part of a second half that must be ignored. Taps on something that
    /// stays as it was all count, however fast they come. Each press comes with its `sight`.
    pub fn ignores(&mut self, event: Event, sight: Option<Sight>) -> bool {
        match (event, &mut self.first) {
            (Event::Press(at, _), first) => {
                let Some(sight) = sight else { return false };
                self.is_ignoring = first.as_ref().is_some_and(|tap| tap.has_changed(&sight, at));
                if !self.is_ignoring {
                    *first = Some(Tap { at, sight, age: 0.0 });
                }
            }
            (Event::Release(_), Some(tap)) => tap.age = 0.0,
            (Event::Drag(_) | Event::Cancel, _) => {}
            (Event::Tick(seconds), Some(tap)) => {
                tap.age += seconds;
                return false;
            }
            // Whoever has pressed a key in between is not tapping twice.
            (Event::Key(_), first) if !self.is_ignoring => *first = None,
            _ => return false,
        }
        let ignores = self.is_ignoring;
        self.is_ignoring &= !matches!(event, Event::Release(_) | Event::Cancel);
        ignores
    }
}

impl Tap {
    fn has_changed(&self, now: &Sight, second: Vec2) -> bool {
        let differs_at = |point| self.sight.under(point) != now.under(point);
        self.age < SOON
            && self.at.distance(second) < NEAR
            && (self.sight.depth != now.depth || differs_at(self.at) || differs_at(second))
    }
}
