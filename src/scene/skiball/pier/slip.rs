//! Prizes lie where a hand comes down to shoot, so only a tap may count as pressing one.

use crate::ui::{Event, Pointer};
use glam::Vec2;

/// In art pixels.
const LONGEST_TAP: f32 = 8.0;

/// A press on a button, while it may yet be a tap.
#[derive(Clone, Copy)]
struct Press {
    at: Vec2,
    pointer: Pointer,
    is_hurried: bool,
}

#[derive(Default)]
pub struct Slip(Option<Press>);

impl Slip {
    /// Returns the press, as soon as it turns out to have been meant for the sling: it has slid
    /// too far, or it came too soon for the button to have been seen.
    pub fn update(&mut self, event: Event, is_on_button: bool, is_hurried: bool) -> Option<Event> {
        match event {
            Event::Press(at, pointer) => {
                self.0 = is_on_button.then_some(Press { at, pointer, is_hurried })
            }
            Event::Drag(now) | Event::Release(now) => {
                let press =
                    self.0.take_if(|it| it.is_hurried || it.at.distance(now) > LONGEST_TAP)?;
                return Some(Event::Press(press.at, press.pointer));
            }
            _ => {}
        }
        None
    }
}
