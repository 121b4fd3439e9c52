//! Raw window events become the few plain events that scenes understand, in order.

use crate::platform::{self, Mouse};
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

/// Given what a key types, what it would type on a US keyboard.
type Layout = fn(char) -> Option<char>;

pub struct Input {
    events: Vec<Event>,
    down: Option<Pointer>,
    /// A release of the mouse, and where among the events it belongs if it proves real.
    /// X11 can report a false one when the pointer enters the window with the button held.
    doubted: Option<(usize, Vec2)>,
    /// Where the mouse was last seen.
    mouse: Vec2,
    /// Whether it went there without any event, and so is outside the window.
    has_strayed: bool,
    /// A keystroke is reported in two halves, and the first waits here for the second.
    typed: Option<char>,
    code: Option<KeyCode>,
    code_comes_first: bool,
    layout: Layout,
}

/// For this system's keyboard.
impl Default for Input {
    fn default() -> Input {
        Input::new(platform::CODE_COMES_FIRST, platform::key_that_types)
    }
}

impl Input {
    /// `layout` is needed where key codes follow the layout and not the key's position.
    pub fn new(code_comes_first: bool, layout: Layout) -> Input {
        Input {
            events: Vec::new(),
            down: None,
            doubted: None,
            mouse: Vec2::ZERO,
            has_strayed: false,
            typed: None,
            code: None,
            code_comes_first,
            layout,
        }
    }

    pub fn mouse_is_down(&self) -> bool {
        self.down == Some(Pointer::Mouse)
    }

    /// The events since the last call. `held` is the framework's word on the left button, and
    /// `stray` is the system's, where events are missing.
    pub fn take(&mut self, held: bool, stray: Option<Mouse>) -> Vec<Event> {
        if held {
            self.doubted = None;
        }
        self.accept_release();
        match stray {
            Some(Mouse { at, held: true }) if at != self.mouse => {
                (self.mouse, self.has_strayed) = (at, true);
                self.follow(Pointer::Mouse, Event::Drag(at));
            }
            Some(Mouse { at, held: false }) => self.follow(Pointer::Mouse, Event::Release(at)),
            _ => {}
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

    fn keystroke(&mut self, code: KeyCode, typed: char, mods: KeyMods) {
        let character = match typed.to_ascii_lowercase() {
            // Ctrl+Y and Ctrl+Z, as Windows and macOS report them.
            '\u{19}' => Some('y'),
            '\u{1a}' => Some('z'),
            plain @ ('a'..='z' | '0'..='9') => Some(plain),
            other => self.by_position(code, other),
        };
        let is_undo_or_redo = matches!(character, Some('z' | 'y'));
        let is_shortcut = mods.alt || ((mods.ctrl || mods.logo) && !is_undo_or_redo);
        if let Some(character) = character.filter(|_| !is_shortcut) {
            self.key(Key::Char(character));
        }
    }

    /// Where a layout types something else on a digit's key (as French does) or has no Latin
    /// letters (as Russian does), the key's position decides.
    fn by_position(&self, code: KeyCode, typed: char) -> Option<char> {
        let position = match u8::try_from(code as u16) {
            Ok(code) if code.is_ascii_alphanumeric() => char::from(code.to_ascii_lowercase()),
            // The keypad's signs are also on the digits' keys, but do not stand for them.
            Err(_) if code != KeyCode::Unknown => return None,
            _ => (self.layout)(typed)?,
        };
        let is_other_script = typed > '\u{24f}';
        (position.is_ascii_digit() || (position.is_ascii_lowercase() && is_other_script))
            .then_some(position)
    }
}

impl EventHandler for Input {
    fn update(&mut self) {}
    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        (self.mouse, self.has_strayed) = (vec2(x, y), false);
        match self.down {
            None => self.events.push(Event::Hover(vec2(x, y))),
            Some(_) => self.follow(Pointer::Mouse, Event::Drag(vec2(x, y))),
        }
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            (self.mouse, self.has_strayed) = (vec2(x, y), false);
            self.press(Pointer::Mouse, self.mouse);
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        match button {
            MouseButton::Left if self.mouse_is_down() => {
                self.doubted = Some((self.events.len(), vec2(x, y)));
            }
            // On X11, the pointer has entered with no button held, so it was let go outside.
            // If it was never seen there, any shot would be a guess.
            MouseButton::Unknown => {
                self.accept_release();
                let end = match self.has_strayed {
                    true => Event::Release(self.mouse),
                    false => Event::Cancel,
                };
                self.follow(Pointer::Mouse, end);
            }
            _ => {}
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
        let typed = Some(character).filter(|_| !repeat);
        if !self.code_comes_first {
            self.typed = typed;
        } else if let Some(typed) = typed {
            // An input method types with no key at all.
            let code = self.code.take().unwrap_or(KeyCode::Unknown);
            self.keystroke(code, typed, mods);
        }
    }

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, repeat: bool) {
        let arrow = |towards| Key::Arrow {
            towards,
            fine: mods.shift,
        };
        self.code = Some(code);
        if let Some(typed) = self.typed.take() {
            self.keystroke(code, typed, mods);
        }
        let key = match code {
            // Alt+Tab, Alt+Space and their like belong to the desktop.
            _ if mods.alt || mods.logo => return,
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
            _ => return,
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
