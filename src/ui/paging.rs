//! Turning a page by wheel, swipe or key.

use super::{Event, Key};
use glam::Vec2;

/// How far a press must travel to be a swipe, in art pixels.
const SWIPE: f32 = 24.0;
/// In seconds. One flick of a touchpad rolls for a while, and turns one page.
const NEW_ROLL: f32 = 0.12;
const LONG_ROLL: f32 = 0.8;

#[derive(Default)]
pub struct Paging {
    pressed_at: Option<Vec2>,
    /// While the wheel rolls: the seconds since it last moved, and since it last turned a page.
    roll: Option<(f32, f32)>,
}

impl Paging {
    /// Returns 1 to go forwards, or -1 to go back.
    pub fn update(&mut self, event: Event) -> Option<i32> {
        match event {
            Event::Key(Key::Page(step)) => return Some(step),
            Event::Wheel(step) => {
                let turned = self.roll.map(|(_, turned)| turned).filter(|&ago| ago < LONG_ROLL);
                self.roll = Some((0.0, turned.unwrap_or(0.0)));
                return turned.is_none().then_some(step);
            }
            Event::Tick(seconds) => {
                let later = self.roll.map(|(moved, turned)| (moved + seconds, turned + seconds));
                self.roll = later.filter(|&(moved, _)| moved < NEW_ROLL);
            }
            Event::Press(at, _) => self.pressed_at = Some(at),
            Event::Drag(at) => {
                let way = self.pressed_at.take_if(|from| from.distance(at) >= SWIPE)? - at;
                let along = if way.x.abs() > way.y.abs() { way.x } else { way.y };
                return Some(along.signum() as i32);
            }
            Event::Release(_) | Event::Cancel => self.pressed_at = None,
            _ => {}
        }
        None
    }
}
