//! Linux, Windows and macOS.

mod audio;
mod background;
mod monitor;
mod picture;
mod shelf;
mod source;
mod storage;
mod system;
mod task;
mod transfer;
mod window;

pub use audio::Speaker;
pub use picture::{built_in_picture, decode_png, encode_png, late_pictures};
pub use shelf::{Shelf, read_folder};
pub use source::{Source, dropped};
pub use storage::Storage;
pub use system::{CODE_COMES_FIRST, ENDS_ABRUPTLY, has_kept_focus, key_that_types};
pub use task::Task;
pub use transfer::{Transfer, pick_files, save_zip};
pub use window::{Window, icon, window_height};

use std::io::{self, Write};
use std::path::PathBuf;
use unicode_normalization::UnicodeNormalization;

pub const IN_BROWSER: bool = false;

/// `XDG_DATA_HOME` is honoured on Linux.
fn data_folder() -> Option<PathBuf> {
    Some(dirs::data_dir()?.join("hoppski"))
}

/// Reads UTF-8, or UTF-16 that starts with its mark, as Notepad can save it.
fn decode_text(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// A Mac may write a letter and its accent apart, and the font has them only together.
fn composed(text: &str) -> String {
    text.nfc().collect()
}

/// What a user typed or named must neither steer the terminal nor pass for a line of its own.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, "?")
}

/// Says in the terminal what has gone wrong, a line at a time.
pub fn complain(text: &str) {
    for line in text.lines() {
        let _ = writeln!(io::stderr(), "hoppski: {}", printable(line));
    }
}
