//! What the framework gets wrong on macOS.

use crate::platform::native::monitor::Monitor;
use crate::platform::{Mouse, Storage};
use macroquad::miniquad::window;
use objc2::MainThreadMarker;
use objc2_app_kit::NSApplication;
use objc2_core_graphics::{
    CGDisplayCopyDisplayMode, CGDisplayMode, CGDisplayPixelsHigh, CGMainDisplayID,
};

/// The main one. Its height and a window's are both in points.
pub fn monitor() -> Option<Monitor> {
    let display = CGMainDisplayID();
    let hertz = CGDisplayMode::refresh_rate(CGDisplayCopyDisplayMode(display).as_deref());
    Some(Monitor { height: CGDisplayPixelsHigh(display) as i32, scale: 1.0, hertz })
}

/// The framework reports moving the window just as it does losing the focus.
pub fn has_kept_focus() -> bool {
    MainThreadMarker::new()
        .is_some_and(|main| NSApplication::sharedApplication(main).keyWindow().is_some())
}

pub struct System {
    is_fullscreen: bool,
}

impl System {
    pub fn attach() -> System {
        /// Cmd-Q exits from inside the framework, and drops nothing. A write holds this lock until it is done.
        extern "C" fn wait_for_the_save() {
            let _ = Storage::default().lock();
        }
        // SAFETY: the function is there for as long as the program is.
        unsafe { libc::atexit(wait_for_the_save) };
        System { is_fullscreen: false }
    }

    /// The framework's own sleep will do.
    pub fn rest(&self) {}

    /// A drag's events carry on outside the window.
    pub fn stray_mouse(&mut self) -> Option<Mouse> {
        None
    }

    pub fn toggle_fullscreen(&mut self) {
        self.is_fullscreen.toggle();
        window::set_fullscreen(self.is_fullscreen);
    }
}
