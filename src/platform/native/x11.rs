//! Two things that the framework gets wrong on X11, put right on its own connection.
//!
//! Its sleep waits for one event more than are queued, so the last input can stay undrawn.
//! And it lets go of the pointer every frame, so a drag stops at the window's edge.

use crate::platform::Mouse;
use glam::vec2;
use macroquad::miniquad::window;
use std::{mem, ptr, slice};
use x11_dl::glx::Glx;
use x11_dl::xlib::{Button1Mask, Display, GenericEvent, Window, XEvent, Xlib};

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

    /// Returns when there is an event for the window, and leaves it in the queue.
    pub fn wait_for_event(&self) {
        unsafe {
            let mut event: XEvent = mem::zeroed();
            loop {
                (self.xlib.XPeekEvent)(self.display, &mut event);
                if event.get_type() != GenericEvent {
                    return;
                }
                // Raw motion comes from the whole desktop, and the game has no use for it.
                (self.xlib.XNextEvent)(self.display, &mut event);
            }
        }
    }

    /// Where the mouse is, unless events have told that or are about to.
    pub fn mouse(&mut self) -> Option<Mouse> {
        if self.window.is_none() {
            self.window = self.find_window();
        }
        let (mut root, mut child, mut buttons) = (0, 0, 0);
        let [mut root_x, mut root_y, mut x, mut y] = [0; 4];
        let queued = unsafe {
            (self.xlib.XQueryPointer)(
                self.display,
                self.window?,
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
        let outside = at.min_element() < 0.0 || at.cmpge(window::screen_size().into()).any();
        (if held { outside } else { queued == 0 }).then_some(Mouse { at, held })
    }

    /// The framework keeps its window's id to itself, but made it just before the drawable's.
    fn find_window(&self) -> Option<Window> {
        let mut level = vec![unsafe { (self.xlib.XDefaultRootWindow)(self.display) }];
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

extern "C" fn ignore_error(_: *mut Display, _: *mut x11_dl::xlib::XErrorEvent) -> i32 {
    0
}
