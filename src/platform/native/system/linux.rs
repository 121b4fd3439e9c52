//! Linux. `x11.rs` needs the framework's connection, which only GLX gives away; under EGL the
//! framework's own ways have to do.

#[path = "x11.rs"]
mod x11;

pub use x11::key_that_types;

use crate::platform::Mouse;
use crate::platform::native::monitor::Monitor;
use macroquad::miniquad::window;
use std::{ffi::CStr, ptr};
use x11::X11;
use x11_dl::xlib::{Display, Window, Xlib};
use x11_dl::xrandr::Xrandr;

const USUAL_DPI: f32 = 96.0;

pub struct System {
    x11: Option<X11>,
    is_fullscreen: bool,
}

impl System {
    pub fn attach() -> System {
        System { x11: X11::attach(), is_fullscreen: false }
    }

    pub fn rest(&self) {
        // The GNU allocator would otherwise keep the megabytes that a theme or a solver has freed.
        #[cfg(target_env = "gnu")]
        // SAFETY: it touches only memory that is free.
        unsafe {
            libc::malloc_trim(0);
        }
        if let Some(x11) = &self.x11 {
            x11.wait_for_event();
            window::schedule_update();
        }
    }

    pub fn stray_mouse(&mut self) -> Option<Mouse> {
        if self.x11.is_none() {
            window::set_cursor_grab(true);
        }
        self.x11.as_mut()?.mouse()
    }

    pub fn toggle_fullscreen(&mut self) {
        self.is_fullscreen.toggle();
        match &mut self.x11 {
            Some(x11) => x11.toggle_fullscreen(),
            None => window::set_fullscreen(self.is_fullscreen),
        }
    }
}

/// `None` when there is no display.
pub fn monitor() -> Option<Monitor> {
    let xlib = Xlib::open().ok()?;
    // SAFETY: the connection, and the setting that it owns, are used only until it is closed.
    unsafe {
        (xlib.XInitThreads)();
        let display = ptr::NonNull::new((xlib.XOpenDisplay)(ptr::null()))?.as_ptr();
        let dpi = (xlib.XGetDefault)(display, c"Xft".as_ptr(), c"dpi".as_ptr());
        let dpi =
            dpi.as_ref().and_then(|dpi| CStr::from_ptr(dpi).to_str().ok()?.trim().parse().ok());
        // It must stay loaded until the connection has closed.
        let xrandr = Xrandr::open();
        let monitor = Monitor {
            height: (xlib.XDisplayHeight)(display, (xlib.XDefaultScreen)(display)),
            scale: dpi.map_or(1.0, |dpi: f32| (dpi / USUAL_DPI).max(1.0)),
            hertz: xrandr.as_ref().map_or(0.0, |xrandr| {
                highest_rate(xrandr, display, (xlib.XDefaultRootWindow)(display))
            }),
        };
        (xlib.XCloseDisplay)(display);
        Some(monitor)
    }
}

/// Of all the monitors in use, since the window may be moved to any.
unsafe fn highest_rate(xrandr: &Xrandr, display: *mut Display, root: Window) -> f64 {
    // SAFETY: the lists have the lengths that come with them, and are read before they are freed.
    unsafe {
        let all = (xrandr.XRRGetScreenResourcesCurrent)(display, root);
        let Some(screen) = all.as_ref() else { return 0.0 };
        let mut highest = 0.0_f64;
        for index in 0..screen.ncrtc as usize {
            let output = (xrandr.XRRGetCrtcInfo)(display, all, *screen.crtcs.add(index));
            let modes = (0..screen.nmode as usize).map(|index| &*screen.modes.add(index));
            for mode in modes.filter(|mode| output.as_ref().is_some_and(|it| it.mode == mode.id)) {
                highest = highest
                    .max(mode.dotClock as f64 / f64::from((mode.hTotal * mode.vTotal).max(1)));
            }
            (xrandr.XRRFreeCrtcInfo)(output);
        }
        (xrandr.XRRFreeScreenResources)(all);
        highest
    }
}
