//! The browser. The other half of each of these is in `assets/web/`.

mod page;
mod picture;
mod shelf;
mod source;
mod storage;
mod transfer;
mod window;

pub use picture::{built_in_picture, decode_png, encode_png, late_pictures};
pub use shelf::Shelf;
pub use source::{Source, dropped};
pub use storage::Storage;
pub use transfer::{Transfer, pick_files, save_zip};
pub use window::Window;

use macroquad::miniquad::conf::Icon;

pub const IN_BROWSER: bool = true;
/// A write is over at once.
pub const ENDS_ABRUPTLY: bool = false;

/// The page reports what a key types, and then its code.
pub const CODE_COMES_FIRST: bool = false;

/// Not needed here: a key's code gives its position.
pub fn key_that_types(_typed: char) -> Option<char> {
    None
}

/// The page reports only a real loss of the focus.
pub fn has_kept_focus() -> bool {
    false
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

    /// Whether the browser has just been found to hold sound back until it gets one.
    pub fn needs_a_tap(&self) -> bool {
        page::audio_needs_a_tap()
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

/// There is no terminal. The screen and the live region have said it already.
pub fn complain(_text: &str) {}
