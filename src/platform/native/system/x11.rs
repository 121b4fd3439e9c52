//! What the framework gets wrong on X11, put right on its own connection.

use crate::platform::Mouse;
use glam::vec2;
use macroquad::miniquad::window::screen_size;
use std::ffi::CStr;
use std::mem;
use x11_dl::glx::Glx;
use x11_dl::xinput2::{XIAllDevices, XIEventMask, XInput2};
use x11_dl::xlib::{self, Button1Mask, Display, Window, XEvent, Xlib};

/// The rows of a US keyboard, each with the code of its first key.
const KEY_ROWS: [(u8, &str); 4] =
    [(10, "1234567890"), (24, "qwertyuiop"), (38, "asdfghjkl"), (52, "zxcvbnm")];

/// The framework names a key by what it types, so on many layouts it has no name for it.
pub fn key_that_types(typed: char) -> Option<char> {
    let x11 = X11::current()?;
    // SAFETY: the framework has loaded this library already, and that is the function's type.
    let code = unsafe {
        let xkb = libloading::Library::new("libxkbcommon.so.0").ok()?;
        let symbol_of = xkb.get::<extern "C" fn(u32) -> u32>("xkb_utf32_to_keysym").ok()?;
        (x11.xlib.XKeysymToKeycode)(x11.display, symbol_of(typed.into()).into())
    };
    KEY_ROWS.iter().find_map(|(first, keys)| keys.chars().nth(code.checked_sub(*first)?.into()))
}

/// SAFETY of every call below: `display` is the framework's connection, which stays open for
/// as long as frames run, and it is used only from inside a frame, on the framework's thread.
pub struct X11 {
    xlib: Xlib,
    display: *mut Display,
    window: Option<Window>,
}

impl X11 {
    pub fn attach() -> Option<X11> {
        let x11 = X11::current()?;
        x11.ignore_raw_motion();
        // The framework draws one more frame after it is told to close, which must not go to rest.
        macroquad::input::prevent_quit();
        Some(x11)
    }

    fn current() -> Option<X11> {
        let (xlib, glx) = (Xlib::open().ok()?, Glx::open().ok()?);
        // SAFETY: it takes nothing, and returns null when no context is current.
        let display = unsafe { (glx.glXGetCurrentDisplay)() };
        (!display.is_null()).then_some(X11 { xlib, display, window: None })
    }

    /// The framework asks for the whole desktop's, which would end every rest.
    fn ignore_raw_motion(&self) {
        let Ok(xinput) = XInput2::open() else { return };
        let mut nothing = XIEventMask { deviceid: XIAllDevices, mask_len: 1, mask: &mut 0 };
        unsafe { (xinput.XISelectEvents)(self.display, self.root(), &mut nothing, 1) };
    }

    /// Returns when there is an event for the window, and leaves it in the queue. The framework's
    /// own sleep waits for one event more than are queued, so the last input can stay undrawn.
    pub fn wait_for_event(&self) {
        unsafe { (self.xlib.XPeekEvent)(self.display, &mut mem::zeroed()) };
    }

    /// Where the mouse is, unless events are about to tell. The framework lets go of the pointer
    /// in every frame, so a drag's events stop at the window's edge.
    pub fn mouse(&mut self) -> Option<Mouse> {
        let window = self.window()?;
        let (mut root, mut child, mut buttons) = (0, 0, 0);
        let [mut root_x, mut root_y, mut x, mut y] = [0; 4];
        let queued = unsafe {
            (self.xlib.XQueryPointer)(
                self.display,
                window,
                &mut root,
                &mut child,
                &mut root_x,
                &mut root_y,
                &mut x,
                &mut y,
                &mut buttons,
            );
            (self.xlib.XPending)(self.display)
        };
        let (at, size) = (vec2(x as f32, y as f32), screen_size().into());
        (queued == 0).then_some(Mouse {
            at,
            is_held: buttons & Button1Mask != 0,
            is_inside: at.min_element() >= 0.0 && at.cmplt(size).all(),
        })
    }

    /// Asks the window manager, which knows how things stand. The framework hides the window and
    /// shows it again, which loses its size and the release of the key that asked.
    pub fn toggle_fullscreen(&mut self) {
        const TOGGLE: std::ffi::c_long = 2;
        let Some(window) = self.window() else { return };
        let atom = |name: &CStr| unsafe { (self.xlib.XInternAtom)(self.display, name.as_ptr(), 0) };
        let mut data = xlib::ClientMessageData::new();
        data.set_long(0, TOGGLE);
        data.set_long(1, atom(c"_NET_WM_STATE_FULLSCREEN") as _);
        let mut request = XEvent::from(xlib::XClientMessageEvent {
            type_: xlib::ClientMessage,
            serial: 0,
            send_event: 1,
            display: self.display,
            window,
            message_type: atom(c"_NET_WM_STATE"),
            format: 32,
            data,
        });
        let listeners = xlib::SubstructureRedirectMask | xlib::SubstructureNotifyMask;
        unsafe { (self.xlib.XSendEvent)(self.display, self.root(), 0, listeners, &mut request) };
    }

    fn root(&self) -> Window {
        unsafe { (self.xlib.XDefaultRootWindow)(self.display) }
    }

    fn window(&mut self) -> Option<Window> {
        self.window = self.window.or_else(|| self.find_window());
        self.window
    }

    /// The framework keeps its window's id to itself. But the player has just pressed in the
    /// window, so it has the focus, and it is the only one that this connection listens to.
    fn find_window(&self) -> Option<Window> {
        let mut focus = 0;
        unsafe { (self.xlib.XGetInputFocus)(self.display, &mut focus, &mut 0) };
        if focus <= xlib::PointerRoot as Window {
            return None;
        }
        let mut attributes = unsafe { mem::zeroed() };
        unsafe { (self.xlib.XGetWindowAttributes)(self.display, focus, &mut attributes) };
        let events = Some(attributes.your_event_mask).filter(|&events| events != 0)?;
        // The framework passes on the pointer's return, with the button held, as a release.
        unsafe { (self.xlib.XSelectInput)(self.display, focus, events & !xlib::EnterWindowMask) };
        Some(focus)
    }
}
