//! What the window offers beyond drawing and events.

#[cfg(target_os = "linux")]
use super::x11::{self, X11};
use crate::field::Field;
use crate::platform::{Mouse, Risk};
use chrono::Datelike;
use macroquad::miniquad::{conf::Icon, window};

/// The height of the screen in pixels, or `None` when there is no display.
pub fn screen_height() -> Option<i32> {
    #[cfg(target_os = "linux")]
    return x11::screen_height();
    #[cfg(not(target_os = "linux"))]
    Some(i32::MAX)
}

/// Whether a key's code is reported before the character that it types.
pub const CODE_COMES_FIRST: bool = cfg!(not(target_os = "linux"));

#[cfg(target_os = "linux")]
pub use x11::key_that_types;

/// Only X11 needs this: elsewhere a key's code gives its position.
#[cfg(not(target_os = "linux"))]
pub fn key_that_types(_typed: char) -> Option<char> {
    None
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
    /// While fullscreen, the size to go back to.
    windowed_size: Option<(f32, f32)>,
    /// Kept open, because on Linux the copied text lives only as long as it does.
    clipboard: Option<arboard::Clipboard>,
    #[cfg(target_os = "linux")]
    x11: Option<X11>,
}

impl Window {
    /// Call once the window is open.
    pub fn attach() -> Window {
        Window {
            windowed_size: None,
            clipboard: None,
            #[cfg(target_os = "linux")]
            x11: X11::attach(),
        }
    }

    pub fn is_closing(&self) -> bool {
        macroquad::input::is_quit_requested()
    }

    /// Called when the picture on screen is final, to wait for input at no cost.
    pub fn rest(&self) {
        // The GNU allocator would otherwise keep the megabytes that a theme or a solver has freed.
        #[cfg(all(target_os = "linux", target_env = "gnu"))]
        // SAFETY: it touches only memory that is free.
        unsafe {
            libc::malloc_trim(0);
        }
        #[cfg(target_os = "linux")]
        if let Some(x11) = &self.x11 {
            x11.wait_for_event();
            window::schedule_update();
        }
    }

    /// Called in each frame while the button is down: outside the window, it sends no events.
    pub fn stray_mouse(&mut self) -> Option<Mouse> {
        #[cfg(target_os = "linux")]
        if let Some(x11) = &mut self.x11 {
            return x11.mouse();
        }
        // On Windows, and on X11 without GLX, a release outside would be lost. This keeps the
        // pointer inside until the next frame.
        if cfg!(not(target_os = "macos")) {
            window::set_cursor_grab(true);
        }
        None
    }

    pub fn toggle_fullscreen(&mut self) {
        #[cfg(target_os = "linux")]
        if let Some(x11) = &mut self.x11 {
            return x11.toggle_fullscreen();
        }
        let Some((width, height)) = self.windowed_size.take() else {
            self.windowed_size = Some(window::screen_size());
            return window::set_fullscreen(true);
        };
        window::set_fullscreen(false);
        // There the framework brings back the frame, but leaves it as large as the screen.
        if cfg!(windows) {
            window::set_window_size(width as u32, height as u32);
        }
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
