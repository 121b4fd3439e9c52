//! What the page offers beyond drawing and events.

use super::page::{self, Text};
use crate::area::Area;
use crate::field::Field;
use crate::platform::{Mouse, Risk};

#[link(wasm_import_module = "hoppski")]
unsafe extern "C" {
    safe fn today() -> u32;
    safe fn show_field(
        label: &Text,
        text: &Text,
        longest: usize,
        x: i32,
        y: i32,
        width: i32,
        height: i32,
    );
    safe fn hide_field();
    safe fn read_field();
}

pub struct Window;

impl Window {
    pub fn attach() -> Window {
        Window
    }

    /// The page asks for a frame when there is input.
    pub fn rest(&self) {}

    /// The browser paces the frames.
    pub fn keep_pace(&mut self) {}

    /// The page captures the pointer, so it never strays.
    pub fn stray_mouse(&mut self) -> Option<Mouse> {
        None
    }

    /// Not on an iPhone, nor where an embedding page forbids it.
    pub fn can_fill_screen(&self) -> bool {
        page::can_fill_screen()
    }

    pub fn toggle_fullscreen(&mut self) {
        page::toggle_fullscreen();
    }

    pub fn copy(&mut self, text: &str) -> bool {
        page::copy(&Text::of(text))
    }

    /// Without its query.
    pub fn address(&self) -> Option<String> {
        page::address();
        page::receive_text()
    }

    /// Keeps the address in step with the screen, so that a reload comes back to it, and the
    /// history `depth` entries deep, so that Back goes back one screen.
    pub fn set_address(&self, query: &str, depth: usize) {
        page::set_address(&Text::of(query), depth);
    }

    /// Lays a text box over this place in the window: only that brings up a phone's keyboard.
    pub fn set_field(&self, field: Option<&Field>) {
        match field {
            Some(&Field { label, ref text, longest, place: Area { x, y, w, h } }) => {
                show_field(&Text::of(label), &Text::of(text), longest, x, y, w, h)
            }
            None => hide_field(),
        }
    }

    /// All that is in the box, if the player has changed it.
    pub fn typed(&self) -> Option<String> {
        read_field();
        page::receive_text()
    }

    /// The box takes what is pasted.
    pub fn paste(&mut self) -> String {
        String::new()
    }

    /// The player's own date, as a number such as 20270301.
    pub fn today() -> u32 {
        today()
    }

    pub fn storage_risk(&self) -> Option<Risk> {
        let risk = if page::is_in_frame() { Risk::InAFrame } else { Risk::AfterAWeek };
        page::erases_storage().then_some(risk)
    }

    /// Asks the browser not to erase the save when it is short of room.
    pub fn protect_storage(&self) {
        page::protect_storage();
    }

    pub fn is_closing(&self) -> bool {
        false
    }

    pub fn announce(&self, status: &str) {
        page::announce(&Text::of(status));
    }

    pub fn prefers_reduced_motion(&self) -> bool {
        page::prefers_reduced_motion()
    }
}
