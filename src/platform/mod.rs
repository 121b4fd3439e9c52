//! Storage, audio, pictures, files and the window, for each target. Besides `main.rs`, nothing else is
//! compiled differently for the browser. What both targets need, `native` and `web` export under one name.

cfg_select! {
    target_arch = "wasm32" => {
        mod web;
        pub use web::*;
    }
    _ => {
        mod native;
        pub use native::*;
    }
}

mod files;
pub use files::*;
pub use macroquad::texture::Image;

pub const PROGRESS_FILE: &str = "hoppski-progress.txt";

/// On Linux a missing dialog looks just like one that was cancelled.
pub const NOTHING_CHOSEN: &str = if cfg!(target_os = "linux") {
    "No file was chosen. If no dialog opened, install zenity."
} else {
    "No file was chosen."
};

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
