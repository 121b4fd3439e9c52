//! A file that has yet to be read: on the disk, or out of an archive.

use super::background::off_thread;
use super::picture::decode;
use super::storage::cause;
use crate::platform::{Content, Fault, File, Form, LARGEST_FILE, Parcel};
use std::fs;
use std::path::{Path, PathBuf};

pub struct Source {
    pub name: String,
    place: Place,
}

enum Place {
    Disk(PathBuf),
    Memory(Vec<u8>),
}

impl Source {
    pub fn at(path: PathBuf) -> Source {
        Source { name: name_of(&path), place: Place::Disk(path) }
    }

    pub fn of_bytes(name: String, bytes: Vec<u8>) -> Source {
        Source { name, place: Place::Memory(bytes) }
    }

    pub async fn read(self, form: Form) -> File {
        off_thread(move || self.read_now(form)).await
    }

    pub(super) fn read_now(self, form: Form) -> File {
        let bytes = match self.place {
            Place::Disk(path) => read_bytes(&path),
            Place::Memory(bytes) => Ok(bytes),
        };
        let content = bytes.and_then(|bytes| match form {
            Form::Text => Ok(Content::Text(super::composed(&super::decode_text(&bytes)))),
            _ if bytes.is_empty() => Err(Fault::Empty),
            Form::Bytes => Ok(Content::Bytes(bytes)),
            Form::Picture { longest_side } => decode(&bytes, longest_side).map(Content::Picture),
        });
        File::new(self.name, content)
    }
}

fn read_bytes(path: &Path) -> Result<Vec<u8>, Fault> {
    let unreadable = |error| Fault::Unreadable(cause(error));
    match fs::metadata(path).map_err(unreadable)?.len() {
        0 => Ok(Vec::new()),
        1..=LARGEST_FILE => fs::read(path).map_err(unreadable),
        _ => Err(Fault::TooLarge),
    }
}

pub(super) fn name_of(path: &Path) -> String {
    // `.` and `..` have a name only once they are resolved.
    let resolved = || Some(path.canonicalize().ok()?.file_name()?.to_owned());
    let name = path.file_name().map(Into::into).or_else(resolved);
    let name = name.unwrap_or_else(|| path.into());
    name.to_string_lossy().into()
}

pub(super) fn parcel_of(paths: impl IntoIterator<Item = PathBuf>) -> Option<Parcel> {
    let sources: Vec<_> = paths.into_iter().map(Source::at).collect();
    (!sources.is_empty()).then_some(Parcel { folder: None, sources })
}

/// The files that were dropped on the window in this frame.
pub fn dropped() -> Option<Parcel> {
    parcel_of(macroquad::input::get_dropped_files().into_iter().filter_map(|file| file.path))
}
