//! Which key was meant, whatever the system and the layout.

use super::Key;
use glam::IVec2;
use macroquad::miniquad::{KeyCode, KeyMods};

/// Given what a key types, what it would type on a US keyboard.
pub type KeyLayout = fn(char) -> Option<char>;

#[derive(Clone, Copy)]
struct Stroke {
    code: KeyCode,
    mods: KeyMods,
    is_repeat: bool,
}

/// A keystroke is reported in two halves, its code and what it types. The first waits here.
pub struct Keyboard {
    code_comes_first: bool,
    /// Needed where key codes follow the layout and not the key's position.
    layout: KeyLayout,
    typed: Option<char>,
    stroke: Option<Stroke>,
    has_waited_a_frame: bool,
}

impl Keyboard {
    pub fn new(code_comes_first: bool, layout: KeyLayout) -> Keyboard {
        Keyboard { code_comes_first, layout, typed: None, stroke: None, has_waited_a_frame: false }
    }

    pub fn is_waiting(&self) -> bool {
        self.stroke.is_some()
    }

    pub fn key_down(&mut self, code: KeyCode, mods: KeyMods, is_repeat: bool) -> [Option<Key>; 2] {
        let stroke = Stroke { code, mods, is_repeat };
        let unfinished = if self.code_comes_first {
            self.has_waited_a_frame = false;
            self.stroke.replace(stroke).and_then(Stroke::keypad_arrow)
        } else if let Some(typed) = self.typed.take() {
            self.character(stroke, typed)
        } else {
            stroke.keypad_arrow()
        };
        [unfinished, stroke.named()]
    }

    pub fn typed(&mut self, typed: char, mods: KeyMods, is_repeat: bool) -> Option<Key> {
        if !self.code_comes_first {
            self.typed = Some(typed);
            return None;
        }
        // An input method types with no key at all.
        let code = self.stroke.take().map_or(KeyCode::Unknown, |stroke| stroke.code);
        self.character(Stroke { code, mods, is_repeat }, typed)
    }

    /// A frame can end between the two halves, but a key that has typed nothing after two never will.
    pub fn end_frame(&mut self) -> Option<Key> {
        match std::mem::replace(&mut self.has_waited_a_frame, true) {
            true => self.stroke.take()?.keypad_arrow(),
            false => None,
        }
    }

    fn character(&self, Stroke { code, mods, is_repeat }: Stroke, typed: char) -> Option<Key> {
        let character = match typed.to_ascii_lowercase() {
            // Ctrl+V, Ctrl+Y and Ctrl+Z, as Windows and macOS report them.
            '\u{16}' => 'v',
            '\u{19}' => 'y',
            '\u{1a}' => 'z',
            plain @ ('a'..='z' | '0'..='9') => plain,
            other => self.by_position(code, other)?,
        };
        let is_chord = mods.ctrl || mods.logo;
        match character {
            _ if mods.alt => None,
            'v' if is_chord && !is_repeat => Some(Key::Paste),
            'z' if is_chord && mods.shift => Some(Key::Redo),
            'z' if is_chord || is_repeat => Some(Key::Undo),
            'y' if is_chord || is_repeat => Some(Key::Redo),
            'u' if !is_chord && is_repeat => Some(Key::Undo),
            _ if is_chord || is_repeat => None,
            _ => Some(Key::Char(character)),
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

impl Stroke {
    fn named(self) -> Option<Key> {
        let shift = self.mods.shift;
        let arrow = |towards| Key::Arrow { towards, fine: shift };
        Some(match self.code {
            KeyCode::Backspace if self.mods.alt && shift => Key::Redo,
            KeyCode::Backspace if self.mods.alt => Key::Undo,
            // Alt+Tab, Alt+Space and their like belong to the desktop.
            _ if self.mods.alt || self.mods.logo => return None,
            KeyCode::Left => arrow(IVec2::NEG_X),
            KeyCode::Right => arrow(IVec2::X),
            KeyCode::Up => arrow(IVec2::NEG_Y),
            KeyCode::Down => arrow(IVec2::Y),
            KeyCode::Tab => Key::Tab { backwards: shift },
            KeyCode::PageUp => Key::Page(-1),
            KeyCode::PageDown => Key::Page(1),
            KeyCode::Backspace => Key::Backspace,
            _ if self.is_repeat => return None,
            KeyCode::Enter | KeyCode::KpEnter | KeyCode::Space => Key::Enter,
            KeyCode::Escape => Key::Escape,
            KeyCode::F11 => Key::Fullscreen,
            _ => return None,
        })
    }

    /// With Num Lock off the keypad types nothing, and its keys are what is printed under the digits.
    fn keypad_arrow(self) -> Option<Key> {
        let code = match self.code {
            KeyCode::Kp4 => KeyCode::Left,
            KeyCode::Kp6 => KeyCode::Right,
            KeyCode::Kp8 => KeyCode::Up,
            KeyCode::Kp2 => KeyCode::Down,
            KeyCode::Kp9 => KeyCode::PageUp,
            KeyCode::Kp3 => KeyCode::PageDown,
            _ => return None,
        };
        Stroke { code, ..self }.named()
    }
}
