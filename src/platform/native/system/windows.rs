//! What the framework gets wrong on Windows.

use crate::platform::Mouse;
use crate::platform::native::monitor::Monitor;
use macroquad::miniquad::window;
use std::ptr::{null, null_mut};
use windows_sys::Win32::Foundation::{HWND, RECT};
use windows_sys::Win32::Graphics::{Gdi::*, OpenGL::wglGetCurrentDC};
use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};
use windows_sys::Win32::UI::WindowsAndMessaging::*;
use windows_sys::Win32::UI::{HiDpi::GetDpiForSystem, Shell::DragAcceptFiles};

/// The primary one, where a window opens, with the highest rate of any.
pub fn monitor() -> Option<Monitor> {
    // SAFETY: these take no pointers.
    unsafe {
        // Or the answers would be scaled. The framework says the same, but later.
        SetProcessDPIAware();
        Some(Monitor {
            height: GetSystemMetrics(SM_CYSCREEN),
            scale: GetDpiForSystem() as f32 / USER_DEFAULT_SCREEN_DPI as f32,
            hertz: (0..).map_while(rate_of_display).max().unwrap_or(0).into(),
        })
    }
}

/// `None` past the last display, and 0 for one that is not in use.
fn rate_of_display(number: u32) -> Option<u32> {
    let mut display =
        DISPLAY_DEVICEW { cb: size_of::<DISPLAY_DEVICEW>() as u32, ..Default::default() };
    let mut mode = DEVMODEW { dmSize: size_of::<DEVMODEW>() as u16, ..Default::default() };
    // SAFETY: each structure says how large it is.
    unsafe {
        (EnumDisplayDevicesW(null(), number, &mut display, 0) != 0).then(|| {
            EnumDisplaySettingsW(display.DeviceName.as_ptr(), ENUM_CURRENT_SETTINGS, &mut mode);
            mode.dmDisplayFrequency
        })
    }
}

/// SAFETY of every call below: `window` is the framework's, which stays open for as long as frames
/// run, and it is used only on the framework's thread. Pointers are to locals of the right type.
pub struct System {
    window: HWND,
    /// While fullscreen, what to go back to.
    windowed: Option<(i32, WINDOWPLACEMENT)>,
}

impl System {
    pub fn attach() -> System {
        let system = System { window: unsafe { WindowFromDC(wglGetCurrentDC()) }, windowed: None };
        // An input method would take the letter keys, and the font has none of its characters.
        window::set_ime_enabled(false);
        unsafe {
            // The framework panics at a dropped folder, and tells nobody of a dropped file.
            DragAcceptFiles(system.window, 0);
            // A console that no shell shares was opened by a double click, only for this program.
            if GetConsoleProcessList(&mut 0, 1) == 1 {
                FreeConsole();
            }
        }
        system.centre();
        system
    }

    /// Any message is worth a frame. The framework would sleep through a return to the window.
    pub fn rest(&self) {
        unsafe {
            MsgWaitForMultipleObjectsEx(0, null(), u32::MAX, QS_ALLINPUT, MWMO_INPUTAVAILABLE)
        };
        window::schedule_update();
    }

    /// A release outside would be lost, so this keeps the pointer inside until the next frame.
    pub fn stray_mouse(&mut self) -> Option<Mouse> {
        window::set_cursor_grab(true);
        None
    }

    /// On the monitor that the window is on. The framework always takes the primary one.
    pub fn toggle_fullscreen(&mut self) {
        if let Some((style, placement)) = self.windowed.take() {
            unsafe { SetWindowLongW(self.window, GWL_STYLE, style) };
            self.place(placement.rcNormalPosition);
            unsafe { SetWindowPlacement(self.window, &placement) };
            return;
        }
        let length = size_of::<WINDOWPLACEMENT>() as u32;
        let mut placement = WINDOWPLACEMENT { length, ..Default::default() };
        unsafe {
            GetWindowPlacement(self.window, &mut placement);
            let style = GetWindowLongW(self.window, GWL_STYLE);
            SetWindowLongW(self.window, GWL_STYLE, style & !WS_OVERLAPPEDWINDOW as i32);
            self.windowed = Some((style, placement));
        }
        self.place(self.own_monitor().rcMonitor);
    }

    /// Windows puts each new window lower than the last, where a tall one ends under the task bar.
    fn centre(&self) {
        let (room, mut frame) = (self.own_monitor().rcWork, RECT::default());
        unsafe { GetWindowRect(self.window, &mut frame) };
        let width = frame.right - frame.left;
        let height = (frame.bottom - frame.top).min(room.bottom - room.top);
        let (left, top) =
            ((room.left + room.right - width) / 2, (room.top + room.bottom - height) / 2);
        self.place(RECT { left, top, right: left + width, bottom: top + height });
    }

    fn own_monitor(&self) -> MONITORINFO {
        let mut info =
            MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
        unsafe {
            GetMonitorInfoW(MonitorFromWindow(self.window, MONITOR_DEFAULTTONEAREST), &mut info)
        };
        info
    }

    fn place(&self, RECT { left, top, right, bottom }: RECT) {
        let (width, height, flags) = (right - left, bottom - top, SWP_NOZORDER | SWP_FRAMECHANGED);
        unsafe { SetWindowPos(self.window, null_mut(), left, top, width, height, flags) };
    }
}
