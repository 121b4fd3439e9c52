//! What the window offers beyond drawing and events.

use super::monitor::Pace;
use super::system::{System, monitor};
use crate::field::Field;
use crate::platform::{Mouse, Risk};
use chrono::Datelike;
use macroquad::miniquad::conf::Icon;
use std::time::Instant;

/// `None` when there is no display.
pub fn window_height() -> Option<i32> {
    Some(monitor()?.window_height())
}

pub fn icon() -> Option<Icon> {
    fn scaled<const BYTES: usize>(pixels: &[u8], side: usize) -> [u8; BYTES] {
        std::array::from_fn(|byte| {
            let (x, y) = (byte / 4 % side * 32 / side, byte / 4 / side * 32 / side);
            pixels[4 * (32 * y + x) + byte % 4]
        })
    }
    let pixels = super::decode_png(include_bytes!("../../../assets/icon.png")).bytes;
    Some(Icon { small: scaled(&pixels, 16), medium: scaled(&pixels, 32), big: scaled(&pixels, 64) })
}

pub struct Window {
    system: System,
    pace: Pace,
    /// Kept open, because on Linux the copied text lives only as long as it does.
    clipboard: Option<arboard::Clipboard>,
}

impl Window {
    /// Call once the window is open.
    pub fn attach() -> Window {
        Window { system: System::attach(), pace: Pace::of(monitor()), clipboard: None }
    }

    pub fn is_closing(&self) -> bool {
        macroquad::input::is_quit_requested()
    }

    /// Called when the picture on screen is final, to wait for input at no cost.
    pub fn rest(&self) {
        self.system.rest();
    }

    /// Holds back a frame that would come sooner than the screen can show it.
    pub fn keep_pace(&mut self) {
        std::thread::sleep(self.pace.delay(Instant::now()));
    }

    /// Called in each frame while the button is down: outside the window, it sends no events.
    pub fn stray_mouse(&mut self) -> Option<Mouse> {
        self.system.stray_mouse()
    }

    pub fn can_fill_screen(&self) -> bool {
        true
    }

    pub fn toggle_fullscreen(&mut self) {
        self.system.toggle_fullscreen();
    }

    pub fn copy(&mut self, text: &str) -> bool {
        self.clipboard().is_some_and(|clipboard| clipboard.set_text(text).is_ok())
    }

    /// Empty if the clipboard holds no text.
    pub fn paste(&mut self) -> String {
        self.clipboard().and_then(|clipboard| clipboard.get_text().ok()).unwrap_or_default()
    }

    fn clipboard(&mut self) -> Option<&mut arboard::Clipboard> {
        if self.clipboard.is_none() {
            self.clipboard = arboard::Clipboard::new().ok();
        }
        self.clipboard.as_mut()
    }

    /// The player's own date, as a number such as 20270301.
    pub fn today() -> u32 {
        let now = chrono::Local::now();
        10_000 * now.year_ce().1 + 100 * now.month() + now.day()
    }

    /// Only the browser has an address bar, a live region, a text box, storage that it may erase, and a
    /// setting for motion.
    pub fn address(&self) -> Option<String> {
        None
    }

    pub fn set_address(&self, _query: &str, _depth: usize) {}
    pub fn set_field(&self, _field: Option<&Field>) {}

    pub fn typed(&self) -> Option<String> {
        None
    }

    pub fn protect_storage(&self) {}
    pub fn storage_risk(&self) -> Option<Risk> {
        None
    }
    pub fn announce(&self, _status: &str) {}
    pub fn prefers_reduced_motion(&self) -> bool {
        false
    }
}
