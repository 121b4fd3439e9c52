//! A user's files, as both targets hand them over.

use super::{Image, Source};
use std::fmt;

pub const LARGEST_FILE: u64 = 64 << 20;
pub const MOST_PIXELS: u64 = 128_000_000;
/// Enough of a file's start to tell its format.
pub(super) const HEAD: usize = 1024;

/// What to read a file as.
#[derive(Clone, Copy)]
pub enum Form {
    Text,
    Bytes,
    /// A larger one is scaled down.
    Picture {
        longest_side: u32,
    },
}

/// From a file's stem to how it is read, if it is read at all.
pub type Wanted = fn(&str) -> Option<Form>;

/// Files that were picked or dropped together, not yet read.
pub struct Parcel {
    /// The name of the folder that they came in.
    pub folder: Option<String>,
    pub sources: Vec<Source>,
}

pub struct File {
    pub name: String,
    pub stem: String,
    pub content: Result<Content, Fault>,
}

impl File {
    pub fn new(name: String, content: Result<Content, Fault>) -> File {
        File { stem: stem_of(&name), name, content }
    }
}

/// A name up to its first dot, in lower case.
pub fn stem_of(name: &str) -> String {
    name.split('.').next().unwrap_or_default().trim().to_ascii_lowercase()
}

/// Unpacking an archive from a Mac leaves `__MACOSX`.
pub fn is_hidden(name: &str) -> bool {
    name.starts_with('.') || name == "__MACOSX"
}

pub enum Content {
    Text(String),
    Bytes(Vec<u8>),
    Picture(Image),
    Unread,
}

/// What to write to a theme's folder.
pub struct Revision {
    /// Whether the folder is still to be made.
    pub is_new: bool,
    /// The files that are no longer part of the theme.
    pub outdated: Vec<File>,
    pub fresh: Vec<File>,
}

pub enum Fault {
    Empty,
    TooLarge,
    TooManyPixels,
    Damaged,
    /// A sound picture, in the format with this name.
    Foreign(&'static str),
    /// In the system's words.
    Unreadable(String),
}

impl Fault {
    /// Why a file that starts with these bytes could not be decoded.
    pub(super) fn of_picture(head: &[u8]) -> Fault {
        let head = &head[..head.len().min(HEAD)];
        let mentions = |word: &[u8; 4]| head.windows(4).any(|part| part == word);
        Fault::Foreign(match head {
            [_, _, _, _, b'f', b't', b'y', b'p', ..] if mentions(b"avif") => "AVIF",
            [_, _, _, _, b'f', b't', b'y', b'p', b'h', b'e', ..]
            | [_, _, _, _, b'f', b't', b'y', b'p', b'm', b'i', b'f', ..] => "HEIC",
            [b'I', b'I', b'*', 0, ..] | [b'M', b'M', 0, b'*', ..] => "TIFF",
            _ if mentions(b"<svg") => "SVG",
            _ => return Fault::Damaged,
        })
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Fault::Empty => "the file is empty",
            Fault::TooLarge => "the file is over 64 MB",
            Fault::TooManyPixels => "the picture is over 128 megapixels",
            Fault::Damaged => "damaged, or not a PNG, JPEG, GIF, WebP or BMP picture",
            Fault::Foreign(format) => {
                return write!(f, "{format} pictures cannot be read; save it as PNG or JPEG");
            }
            Fault::Unreadable(cause) => cause,
        })
    }
}
