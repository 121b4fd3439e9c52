//! Storage, audio, pictures, files and the window, for each target. Besides `main.rs`, nothing else is
//! compiled differently for the browser. What both targets need, `native` and `web` export under one name.

#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(not(target_arch = "wasm32"))]
pub use native::*;

#[cfg(target_arch = "wasm32")]
mod web;
#[cfg(target_arch = "wasm32")]
pub use web::*;

pub use macroquad::texture::Image;

use std::fmt;

pub const LARGEST_FILE: u64 = 32 << 20;
pub const MOST_PIXELS: u64 = 64_000_000;

/// A file to look for in a theme's folder, by its name up to the first dot, in any case.
#[derive(Clone, Copy)]
pub struct Wanted {
    pub stem: &'static str,
    /// What to scale a larger picture down to, or `None` for text.
    pub longest_side: Option<u32>,
}

/// What was found in a theme's folder.
pub struct Folder {
    pub id: String,
    pub name: String,
    /// Just picked or dropped in the browser, and not yet kept.
    pub is_new: bool,
    pub files: Result<Vec<File>, String>,
}

/// Adds and removes themes where no file manager can.
pub struct Picker {
    pub pick: fn(),
    /// Keeps the theme that was just picked.
    pub keep: fn(),
    pub has_failed_to_keep: fn() -> bool,
    pub remove: fn(&str),
}

pub struct File {
    pub name: String,
    pub stem: String,
    pub content: Result<Content, Fault>,
}

pub enum Content {
    Text(String),
    Picture(Image),
}

pub enum Fault {
    Empty,
    TooLarge,
    TooManyPixels,
    Damaged,
    /// In the system's words.
    Unreadable(String),
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Fault::Empty => "the file is empty",
            Fault::TooLarge => "the file is over 32 MB",
            Fault::TooManyPixels => "the picture is over 64 megapixels",
            Fault::Damaged => "damaged, or not a PNG, JPEG, GIF, WebP or BMP picture",
            Fault::Unreadable(cause) => cause,
        })
    }
}

pub const PROGRESS_FILE: &str = "hoppski-progress.txt";

/// What came of asking to save progress to a file, or to load it. Errors are in the system's words.
pub enum Transferred {
    /// Where it is.
    Saved(Result<String, String>),
    Loaded(Result<String, String>),
    /// No file was chosen.
    Nothing,
}

/// Why a browser may erase the save without being asked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Risk {
    AfterAWeek,
    InAFrame,
}

/// What became of a mouse button that was held, where the window's own events do not say.
pub struct Mouse {
    pub at: glam::Vec2,
    pub is_held: bool,
    pub is_inside: bool,
}
