//! What the window offers beyond drawing and events.

#[cfg(target_os = "linux")]
use super::x11::{self, X11};
use crate::platform::Mouse;
use macroquad::miniquad::{conf::Icon, window};

/// The height of the screen in pixels, or `None` when there is no display.
pub fn screen_height() -> Option<i32> {
    #[cfg(target_os = "linux")]
    return x11::screen_height();
    #[cfg(not(target_os = "linux"))]
    Some(i32::MAX)
}

pub fn icon() -> Option<Icon> {
    fn scaled<const BYTES: usize>(pixels: &[u8], side: usize) -> [u8; BYTES] {
        std::array::from_fn(|byte| {
            let (x, y) = (byte / 4 % side * 32 / side, byte / 4 / side * 32 / side);
            pixels[4 * (32 * y + x) + byte % 4]
        })
    }
    let pixels = super::decode_png(include_bytes!("../../../assets/icon.png")).bytes;
    Some(Icon {
        small: scaled(&pixels, 16),
        medium: scaled(&pixels, 32),
        big: scaled(&pixels, 64),
    })
}

pub struct Window {
    fullscreen: bool,
    /// Kept open, because on Linux the copied text lives only as long as it does.
    clipboard: Option<arboard::Clipboard>,
    #[cfg(target_os = "linux")]
    x11: Option<X11>,
}

impl Window {
    /// Call once the window is open.
    pub fn attach() -> Window {
        Window {
            fullscreen: false,
            clipboard: None,
            #[cfg(target_os = "linux")]
            x11: X11::attach(),
        }
    }

    /// Called when the picture on screen is final, to wait for input at no cost.
    pub fn rest(&self) {
        #[cfg(target_os = "linux")]
        if let Some(x11) = &self.x11 {
            x11.wait_for_event();
            window::schedule_update();
        }
    }

    /// The mouse, when it is outside the window and so sends no events.
    pub fn stray_mouse(&mut self) -> Option<Mouse> {
        #[cfg(target_os = "linux")]
        return self.x11.as_mut()?.mouse();
        #[cfg(not(target_os = "linux"))]
        None
    }

    pub fn toggle_fullscreen(&mut self) {
        self.fullscreen = !self.fullscreen;
        window::set_fullscreen(self.fullscreen);
    }

    pub fn copy(&mut self, text: &str) -> bool {
        if self.clipboard.is_none() {
            self.clipboard = arboard::Clipboard::new().ok();
        }
        let clipboard = self.clipboard.as_mut();
        clipboard.is_some_and(|clipboard| clipboard.set_text(text).is_ok())
    }

    /// What to give a friend so that they get these options: here, a command.
    pub fn invitation(&self, options: &[(&str, String)]) -> String {
        let words = options.iter().map(|(key, value)| match *key {
            "game" => format!(" {value}"),
            _ => format!(" --{key} {value}"),
        });
        format!("hoppski{}", words.collect::<String>())
    }

    /// Only the browser has an address bar, a live region and a setting for motion.
    pub fn set_address(&self, _options: &[(&str, String)]) {}
    pub fn announce(&self, _status: &str) {}
    pub fn prefers_reduced_motion(&self) -> bool {
        false
    }

    /// Something that goes wrong is also said in the terminal.
    pub fn report(&self, text: &str) {
        use std::io::Write;
        let _ = writeln!(std::io::stderr(), "hoppski: {}", super::printable(text));
    }
}
