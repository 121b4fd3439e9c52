//! What the framework gets wrong on X11, put right on its own connection.

use crate::platform::Mouse;
use glam::vec2;
use std::ffi::CStr;
use std::sync::OnceLock;
use std::{mem, ptr, slice};
use x11_dl::glx::Glx;
use x11_dl::xinput2::{XIAllDevices, XIEventMask, XInput2};
use x11_dl::xlib::{self, Button1Mask, Display, Window, XEvent, Xlib, xEvent};

/// The rows of a US keyboard, each with the code of its first key.
const KEY_ROWS: [(u8, &str); 4] = [
    (10, "1234567890"),
    (24, "qwertyuiop"),
    (38, "asdfghjkl"),
    (52, "zxcvbnm"),
];

type Decoder = unsafe extern "C" fn(*mut Display, *mut XEvent, *mut xEvent) -> i32;
/// Xlib's own decoder of the event that the pointer has entered a window.
static DECODE_ENTRY: OnceLock<Decoder> = OnceLock::new();

pub fn screen_height() -> Option<i32> {
    let xlib = Xlib::open().ok()?;
    // SAFETY: the connection is used only between opening and closing it.
    unsafe {
        (xlib.XInitThreads)();
        let display = ptr::NonNull::new((xlib.XOpenDisplay)(ptr::null()))?.as_ptr();
        let height = (xlib.XDisplayHeight)(display, (xlib.XDefaultScreen)(display));
        (xlib.XCloseDisplay)(display);
        Some(height)
    }
}

/// The framework names a key by what it types, so on many layouts it has no name for it.
pub fn key_that_types(typed: char) -> Option<char> {
    let x11 = X11::current()?;
    // SAFETY: the framework has loaded this library already, and that is the function's type.
    let code = unsafe {
        let xkb = libloading::Library::new("libxkbcommon.so.0").ok()?;
        let symbol_of = xkb
            .get::<extern "C" fn(u32) -> u32>("xkb_utf32_to_keysym")
            .ok()?;
        (x11.xlib.XKeysymToKeycode)(x11.display, symbol_of(typed.into()).into())
    };
    KEY_ROWS
        .iter()
        .find_map(|(first, keys)| keys.chars().nth(code.checked_sub(*first)?.into()))
}

/// SAFETY of every call below: `display` is the framework's connection, which stays open for
/// as long as frames run, and it is used only from inside a frame, on the framework's thread.
pub struct X11 {
    xlib: Xlib,
    display: *mut Display,
    drawable: Window,
    window: Option<Window>,
}

impl X11 {
    pub fn attach() -> Option<X11> {
        let x11 = X11::current()?;
        x11.ignore_raw_motion();
        x11.ignore_held_entries();
        Some(x11)
    }

    fn current() -> Option<X11> {
        let (xlib, glx) = (Xlib::open().ok()?, Glx::open().ok()?);
        // SAFETY: both take nothing, and return null when no context is current.
        let (display, drawable) =
            unsafe { ((glx.glXGetCurrentDisplay)(), (glx.glXGetCurrentDrawable)()) };
        (!display.is_null()).then_some(X11 {
            xlib,
            display,
            drawable,
            window: None,
        })
    }

    /// The framework asks for the whole desktop's, which would end every rest.
    fn ignore_raw_motion(&self) {
        let Ok(xinput) = XInput2::open() else { return };
        let mut nothing = XIEventMask {
            deviceid: XIAllDevices,
            mask_len: 1,
            mask: &mut 0,
        };
        unsafe { (xinput.XISelectEvents)(self.display, self.root(), &mut nothing, 1) };
    }

    /// The framework passes on an entry with the button held as a release. A window manager that
    /// looks at clicks first causes one before each press, too like a real release to tell apart.
    fn ignore_held_entries(&self) {
        DECODE_ENTRY.get_or_init(|| unsafe {
            (self.xlib.XESetWireToEvent)(self.display, xlib::EnterNotify, Some(decode_free_entry))
                .expect("Xlib decodes every core event")
        });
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
        let (at, held) = (vec2(x as f32, y as f32), buttons & Button1Mask != 0);
        (queued == 0).then_some(Mouse { at, held })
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

    /// The framework keeps its window's id to itself, but made it just before the drawable's.
    fn find_window(&self) -> Option<Window> {
        let mut level = vec![self.root()];
        // A window that closes during the search is an X error, which by default ends the program.
        let handler = unsafe { (self.xlib.XSetErrorHandler)(Some(ignore_error)) };
        let is_ours = |window: &&Window| self.drawable.wrapping_sub(**window) < 64;
        while !level.is_empty() && !level.iter().any(|window| is_ours(&window)) {
            level = level
                .iter()
                .flat_map(|&parent| self.children(parent))
                .collect();
        }
        unsafe { (self.xlib.XSetErrorHandler)(handler) };
        level.iter().find(is_ours).copied()
    }

    fn children(&self, window: Window) -> Vec<Window> {
        let (mut root, mut parent, mut list, mut count) = (0, 0, ptr::null_mut(), 0);
        unsafe {
            (self.xlib.XQueryTree)(
                self.display,
                window,
                &mut root,
                &mut parent,
                &mut list,
                &mut count,
            );
            if list.is_null() {
                return Vec::new();
            }
            let children = slice::from_raw_parts(list, count as usize).to_vec();
            (self.xlib.XFree)(list.cast());
            children
        }
    }
}

/// Xlib drops an event whose decoder returns 0.
unsafe extern "C" fn decode_free_entry(
    display: *mut Display,
    event: *mut XEvent,
    wire: *mut xEvent,
) -> i32 {
    // SAFETY: the arguments are Xlib's, and its decoder fills in a crossing event.
    let is_kept = DECODE_ENTRY.get().is_some_and(|decode| unsafe {
        decode(display, event, wire) != 0 && (*event).crossing.state & Button1Mask == 0
    });
    is_kept.into()
}

extern "C" fn ignore_error(_: *mut Display, _: *mut xlib::XErrorEvent) -> i32 {
    0
}
