//! Raw window events become plain ones, in order, for one pointer at a time.

use super::keyboard::{KeyLayout, Keyboard};
use super::{Event, Key, Pointer};
use crate::platform::{self, Mouse};
use glam::{Vec2, vec2};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};
use std::collections::VecDeque;

/// The page sends its mouse as a touch with this id, since only touches keep fractions of a pixel.
const MOUSE_AS_TOUCH: u64 = u32::MAX as u64;

pub struct Input {
    /// What has come in, and from which pointer. Which of them count is decided on the way out.
    queue: VecDeque<(Event, Option<Pointer>)>,
    /// The one whose press was passed on.
    down: Option<Pointer>,
    is_mouse_held: bool,
    /// Where the held mouse was last seen, if that was outside the window.
    strayed_to: Option<Vec2>,
    keyboard: Keyboard,
    /// Whether keys make text, and not shortcuts.
    pub is_typing: bool,
}

/// For this system's keyboard.
impl Default for Input {
    fn default() -> Input {
        Input::new(platform::CODE_COMES_FIRST, platform::key_that_types)
    }
}

impl Input {
    pub fn new(code_comes_first: bool, layout: KeyLayout) -> Input {
        Input {
            queue: VecDeque::new(),
            down: None,
            is_mouse_held: false,
            strayed_to: None,
            keyboard: Keyboard::new(code_comes_first, layout),
            is_typing: false,
        }
    }

    /// Whether more may come of what has come in, with nothing to wake the loop for it.
    pub fn is_busy(&self) -> bool {
        self.is_mouse_held || self.keyboard.is_waiting()
    }

    pub fn has_more_than_motion(&self) -> bool {
        self.queue.iter().any(|(event, _)| !matches!(event, Event::Drag(_)))
    }

    /// Call once the frame's raw events are in. `find_mouse` asks the system, since a held mouse
    /// sends no events from outside the window.
    pub fn end_frame(&mut self, find_mouse: impl FnOnce() -> Option<Mouse>) {
        let key = self.keyboard.end_frame();
        self.add_keys([key]);
        let Some(mouse) = self.is_mouse_held.then(find_mouse).flatten() else {
            return;
        };
        let outside = (!mouse.is_inside).then_some(mouse.at);
        if !mouse.is_held {
            // No release came, so it was let go outside. If it was never seen there, a shot would be a guess.
            self.end_hold(outside.or(self.strayed_to).map_or(Event::Cancel, Event::Release));
        } else if std::mem::replace(&mut self.strayed_to, outside) != outside {
            self.add(Event::Drag(mouse.at), Pointer::Mouse);
        }
    }

    /// A new press takes over from a pointer that is only resting, but never in mid-pull.
    pub fn next(&mut self, is_pulling: bool) -> Option<Event> {
        loop {
            let (event, pointer) = self.queue.pop_front()?;
            let is_own = pointer == self.down;
            let interrupts = match event {
                // From the same pointer again, it means that a release was lost.
                Event::Press(..) => is_own || !is_pulling,
                other => other == Event::Focus(false),
            };
            if interrupts && self.down.take().is_some() {
                self.queue.push_front((event, pointer));
                return Some(Event::Cancel);
            }
            match (event, self.down) {
                _ if pointer.is_none() => {}
                (Event::Press(..), None) => self.down = pointer,
                (Event::Drag(at), None) if pointer == Some(Pointer::Mouse) => {
                    return Some(Event::Hover(at));
                }
                (Event::Drag(_), _) if is_own => {}
                (Event::Release(_) | Event::Cancel, _) if is_own => self.down = None,
                _ => continue,
            }
            return Some(event);
        }
    }

    fn add(&mut self, event: Event, pointer: Pointer) {
        self.queue.push_back((event, Some(pointer)));
    }

    fn add_keys(&mut self, keys: impl IntoIterator<Item = Option<Key>>) {
        let is_meant = |key: &Key| !(self.is_typing && matches!(key, Key::Char(_)));
        let keys = keys.into_iter().flatten().filter(is_meant);
        self.queue.extend(keys.map(|key| (Event::Key(key), None)));
    }

    fn end_hold(&mut self, event: Event) {
        self.is_mouse_held = false;
        self.add(event, Pointer::Mouse);
    }
}

impl EventHandler for Input {
    fn update(&mut self) {}
    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.add(Event::Drag(vec2(x, y)), Pointer::Mouse);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            (self.is_mouse_held, self.strayed_to) = (true, None);
            self.add(Event::Press(vec2(x, y), Pointer::Mouse), Pointer::Mouse);
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.end_hold(Event::Release(vec2(x, y)));
        }
    }

    /// Systems differ too much in how far a notch goes for anything but the way to count.
    fn mouse_wheel_event(&mut self, x: f32, y: f32) {
        let roll = if x.abs() > y.abs() { x } else { y };
        if roll != 0.0 {
            self.queue.push_back((Event::Wheel(-roll.signum() as i32), None));
        }
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let pointer = match id {
            MOUSE_AS_TOUCH => Pointer::Mouse,
            _ => Pointer::Finger(id),
        };
        let event = match phase {
            TouchPhase::Started => Event::Press(vec2(x, y), pointer),
            TouchPhase::Moved => Event::Drag(vec2(x, y)),
            TouchPhase::Ended => Event::Release(vec2(x, y)),
            TouchPhase::Cancelled => Event::Cancel,
        };
        self.add(event, pointer);
    }

    fn char_event(&mut self, character: char, mods: KeyMods, repeat: bool) {
        let key = self.keyboard.typed(character, mods, repeat);
        // AltGr is reported as Ctrl and Alt together.
        let is_chord = mods.logo || (mods.ctrl && !mods.alt);
        let is_text = self.is_typing && !is_chord && !character.is_control();
        self.add_keys([key, is_text.then_some(Key::Text(character))]);
    }

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, repeat: bool) {
        let keys = self.keyboard.key_down(code, mods, repeat);
        if !(self.is_typing && code == KeyCode::Space) {
            self.add_keys(keys);
        }
    }

    fn window_minimized_event(&mut self) {
        if platform::has_kept_focus() {
            return;
        }
        self.is_mouse_held = false;
        self.queue.push_back((Event::Focus(false), None));
    }

    fn window_restored_event(&mut self) {
        self.queue.push_back((Event::Focus(true), None));
    }
}
