//! Raw window events become the few plain events that scenes understand, in order.

use crate::platform::Mouse;
use glam::{IVec2, Vec2, vec2};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

/// Everything that reaches a scene, time included.
///
/// Only one pointer is ever down: after a `Press` come its own `Drag`s, then a `Release` or a `Cancel`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Hover(Vec2),
    Press(Vec2),
    Drag(Vec2),
    Release(Vec2),
    Cancel,
    Key(Key),
    Focus(bool),
    /// The scene has come on stage, or the stage or the theme has changed.
    Refresh,
    /// Seconds since the last tick.
    Tick(f32),
}

impl Event {
    pub fn map_point(self, map: impl Fn(Vec2) -> Vec2) -> Event {
        match self {
            Event::Hover(point) => Event::Hover(map(point)),
            Event::Press(point) => Event::Press(map(point)),
            Event::Drag(point) => Event::Drag(map(point)),
            Event::Release(point) => Event::Release(map(point)),
            other => other,
        }
    }

    /// Whether the player has done something, as opposed to time passing or a pointer moving.
    pub fn is_deliberate(self) -> bool {
        matches!(self, Event::Press(_) | Event::Release(_) | Event::Key(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Arrow {
        towards: IVec2,
        fine: bool,
    },
    Tab {
        backwards: bool,
    },
    /// Enter or the space bar.
    Enter,
    Escape,
    Backspace,
    Fullscreen,
    /// A digit, or a letter in lower case.
    Char(char),
}

#[derive(Clone, Copy, PartialEq)]
enum Pointer {
    Mouse,
    Finger(u64),
}

#[derive(Default)]
pub struct Input {
    events: Vec<Event>,
    down: Option<Pointer>,
    /// A release of the mouse, and where among the events it belongs if it proves real.
    /// X11 reports a false one when the pointer enters the window with the button held.
    doubted: Option<(usize, Vec2)>,
    /// What the key about to be reported has typed.
    typed: Option<char>,
}

impl Input {
    pub fn mouse_is_down(&self) -> bool {
        self.down == Some(Pointer::Mouse)
    }

    /// The events since the last call. `held` is the framework's word on the left button, and
    /// `stray` is the system's, where events are missing.
    pub fn take(&mut self, held: bool, stray: Option<Mouse>) -> Vec<Event> {
        if held || stray.as_ref().is_some_and(|mouse| mouse.held) {
            self.doubted = None;
        }
        self.accept_release();
        match stray {
            Some(Mouse { at, held: true }) => self.follow(Pointer::Mouse, Event::Drag(at)),
            Some(Mouse { at, held: false }) => self.follow(Pointer::Mouse, Event::Release(at)),
            None => {}
        }
        std::mem::take(&mut self.events)
    }

    fn accept_release(&mut self) {
        let Some((index, at)) = self.doubted.take() else {
            return;
        };
        self.down = None;
        self.events.insert(index, Event::Release(at));
        for event in &mut self.events[index..] {
            if let Event::Drag(point) = *event {
                *event = Event::Hover(point);
            }
        }
    }

    fn press(&mut self, pointer: Pointer, at: Vec2) {
        self.accept_release();
        // Pressed again with no release between: the release was lost.
        self.follow(pointer, Event::Cancel);
        if self.down.is_none() {
            self.down = Some(pointer);
            self.events.push(Event::Press(at));
        }
    }

    fn follow(&mut self, pointer: Pointer, event: Event) {
        if self.down == Some(pointer) {
            self.down = self.down.filter(|_| matches!(event, Event::Drag(_)));
            self.events.push(event);
        }
    }

    fn key(&mut self, key: Key) {
        self.events.push(Event::Key(key));
    }
}

impl EventHandler for Input {
    fn update(&mut self) {}
    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        match self.down {
            None => self.events.push(Event::Hover(vec2(x, y))),
            Some(_) => self.follow(Pointer::Mouse, Event::Drag(vec2(x, y))),
        }
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.press(Pointer::Mouse, vec2(x, y));
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left && self.mouse_is_down() {
            self.doubted = Some((self.events.len(), vec2(x, y)));
        }
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let (finger, at) = (Pointer::Finger(id), vec2(x, y));
        match phase {
            TouchPhase::Started => self.press(finger, at),
            TouchPhase::Moved => self.follow(finger, Event::Drag(at)),
            TouchPhase::Ended => self.follow(finger, Event::Release(at)),
            TouchPhase::Cancelled => self.follow(finger, Event::Cancel),
        }
    }

    fn char_event(&mut self, character: char, mods: KeyMods, repeat: bool) {
        let character = character.to_ascii_lowercase();
        let is_shortcut = mods.alt || ((mods.ctrl || mods.logo) && !matches!(character, 'z' | 'y'));
        self.typed = Some(character).filter(|_| !repeat && !is_shortcut);
        if let Some(character) = self.typed.filter(char::is_ascii_alphanumeric) {
            self.key(Key::Char(character));
        }
    }

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, repeat: bool) {
        let arrow = |towards| Key::Arrow {
            towards,
            fine: mods.shift,
        };
        let typed = self.typed.take();
        let key = match code {
            KeyCode::Left => arrow(IVec2::NEG_X),
            KeyCode::Right => arrow(IVec2::X),
            KeyCode::Up => arrow(IVec2::NEG_Y),
            KeyCode::Down => arrow(IVec2::Y),
            KeyCode::Tab => Key::Tab {
                backwards: mods.shift,
            },
            KeyCode::Backspace => Key::Backspace,
            _ if repeat => return,
            KeyCode::Enter | KeyCode::KpEnter | KeyCode::Space => Key::Enter,
            KeyCode::Escape => Key::Escape,
            KeyCode::F11 => Key::Fullscreen,
            _ => match typed.and_then(|typed| by_position(code, typed)) {
                Some(character) => Key::Char(character),
                None => return,
            },
        };
        self.key(key);
    }

    fn window_minimized_event(&mut self) {
        self.accept_release();
        if self.down.take().is_some() {
            self.events.push(Event::Cancel);
        }
        self.events.push(Event::Focus(false));
    }

    fn window_restored_event(&mut self) {
        self.events.push(Event::Focus(true));
    }
}

/// Where a layout types something else on a digit's key (as French does) or has no Latin letters
/// (as Russian does), the key's position decides.
fn by_position(code: KeyCode, typed: char) -> Option<char> {
    let position = char::from(u8::try_from(code as u16).ok()?);
    let digit = position.is_ascii_digit() && !typed.is_ascii_alphanumeric();
    let letter = position.is_ascii_uppercase() && typed > '\u{24f}';
    (digit || letter).then_some(position.to_ascii_lowercase())
}
