//! The few plain events that scenes understand.

use glam::{IVec2, Vec2};

/// Everything that reaches a scene, time included.
///
/// Only one pointer is ever down: after a `Press` come its own `Drag`s, then a `Release` or a `Cancel`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Hover(Vec2),
    Press(Vec2, Pointer),
    Drag(Vec2),
    Release(Vec2),
    Cancel,
    /// The wheel has rolled forwards (1) or back (-1).
    Wheel(i32),
    Key(Key),
    Focus(bool),
    /// The scene has come on stage, or the stage, the theme or the save has changed.
    Refresh,
    /// Seconds since the last tick.
    Tick(f32),
}

impl Event {
    pub fn map_point(self, map: impl Fn(Vec2) -> Vec2) -> Event {
        match self {
            Event::Hover(point) => Event::Hover(map(point)),
            Event::Press(point, pointer) => Event::Press(map(point), pointer),
            Event::Drag(point) => Event::Drag(map(point)),
            Event::Release(point) => Event::Release(map(point)),
            other => other,
        }
    }

    /// Whether the player has done something, as opposed to time passing or a pointer moving.
    pub fn is_deliberate(self) -> bool {
        matches!(self, Event::Press(..) | Event::Release(_) | Event::Key(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointer {
    Mouse,
    Finger(u64),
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
    /// Page Down (1) or Page Up (-1).
    Page(i32),
    /// Enter or the space bar.
    Enter,
    Escape,
    Backspace,
    Fullscreen,
    /// A chord such as Ctrl+Z, or the letter for it held down.
    Undo,
    Redo,
    /// A digit, or a letter in lower case.
    Char(char),
    /// What a key types, while there is a field to type in. It comes instead of `Char`.
    Text(char),
    /// Empties that field.
    Clear,
    Paste,
}
