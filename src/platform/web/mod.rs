//! The browser. The other half of each of these is in `assets/web/`.

mod folders;
mod page;
mod storage;
mod transfer;

pub use folders::{Folders, PICKER, decode_png};
pub use storage::Storage;
pub use transfer::Transfer;

use super::{Mouse, Risk};
use macroquad::miniquad::conf::Icon;
use page::Text;

pub const IN_BROWSER: bool = true;

/// The page reports what a key types, and then its code.
pub const CODE_COMES_FIRST: bool = false;

/// Not needed here: a key's code gives its position.
pub fn key_that_types(_typed: char) -> Option<char> {
    None
}

/// The keys and values of the page's query.
pub fn query() -> Vec<(String, String)> {
    page::query();
    std::iter::from_fn(|| Some((page::receive_text()?, page::receive_text()?))).collect()
}

/// The page has its own icon.
pub fn icon() -> Option<Icon> {
    None
}

pub struct Speaker(u32);

impl Speaker {
    pub fn new(rate: u32) -> Speaker {
        Speaker(rate)
    }

    pub fn wake(&self) {
        page::wake_audio();
    }

    pub fn play(&self, samples: Vec<f32>) {
        // SAFETY: the page copies exactly these samples, before it returns.
        unsafe { page::play(samples.as_ptr(), samples.len(), self.0) };
    }
}

/// There are no threads here, and none is needed: storage answers at once.
pub struct Task<T>(T);

impl<T> Task<T> {
    pub fn start(work: impl FnOnce() -> T) -> Task<T> {
        Task(work())
    }

    pub fn is_done(&self) -> bool {
        true
    }

    pub fn wait(self) -> T {
        self.0
    }
}

pub struct Window;

impl Window {
    pub fn attach() -> Window {
        Window
    }

    /// The page asks for a frame when there is input.
    pub fn rest(&self) {}

    /// The page captures the pointer, so it never strays.
    pub fn stray_mouse(&mut self) -> Option<Mouse> {
        None
    }

    pub fn toggle_fullscreen(&mut self) {
        page::toggle_fullscreen();
    }

    pub fn copy(&mut self, text: &str) -> bool {
        page::copy(&Text::of(text))
    }

    /// What to give a friend so that they get these options: here, a link.
    pub fn invitation(&self, options: &[(&str, String)]) -> String {
        page::address();
        page::receive_text().unwrap_or_default() + &query_of(options)
    }

    /// Keeps the address in step with the screen, so that a reload comes back to it, and the
    /// history `depth` entries deep, so that Back goes back one screen.
    pub fn set_address(&self, options: &[(&str, String)], depth: usize) {
        page::set_address(&Text::of(&query_of(options)), depth);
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

/// There is no terminal. The screen and the live region have said it already.
pub fn complain(_text: &str) {}

/// The game fills the page, whatever its size.
pub fn screen_height() -> Option<i32> {
    None
}

fn query_of(options: &[(&str, String)]) -> String {
    let mut query = String::new();
    for (key, value) in options {
        page::escape(&Text::of(value));
        let (mark, value) =
            (if query.is_empty() { '?' } else { '&' }, page::receive_text().unwrap_or_default());
        query += &format!("{mark}{key}={value}");
    }
    query
}
