//! Finding and reading users' theme folders.

use super::picture::decode;
use super::storage::cause;
use crate::platform::{Content, Fault, File, Folder, Image, LARGEST_FILE, Wanted};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::{fs, thread};

/// Reads folders in the background. A theme's id is its folder's full path.
pub struct Folders {
    requests: Sender<String>,
    read: Receiver<Folder>,
    pending: usize,
}

impl Folders {
    pub fn new(wanted: Vec<Wanted>) -> Folders {
        let (requests, inbox) = channel::<String>();
        let (outbox, read) = channel();
        thread::spawn(move || {
            let mut folders = inbox.iter().map(|id| read_folder(Path::new(&id), &wanted));
            folders.try_for_each(|folder| outbox.send(folder)).is_ok()
        });
        Folders { requests, read, pending: 0 }
    }

    /// Where users put their themes, for the picker to say.
    pub fn home() -> Option<String> {
        Some(themes_folder()?.to_string_lossy().into())
    }

    /// The id of a folder given by its path, or by its name in the themes folder.
    pub fn find(name: &str) -> Option<String> {
        let places = [Some(PathBuf::from(name)), themes_folder().map(|home| home.join(name))];
        let path = places.into_iter().flatten().find(|path| path.is_dir())?;
        // Without a final slash, so that it is the id that `list` gives.
        let path: PathBuf = std::path::absolute(path).ok()?.components().collect();
        Some(path.to_string_lossy().into())
    }

    pub fn list(&self) -> Vec<String> {
        let paths = themes_folder().and_then(|home| sorted_entries(&home).ok());
        (paths.unwrap_or_default().iter())
            .filter(|path| path.is_dir() && !is_hidden(&name_of(path)))
            .map(|path| path.to_string_lossy().into())
            .collect()
    }

    pub fn read(&mut self, id: &str) {
        self.pending += usize::from(self.requests.send(id.into()).is_ok());
    }

    pub fn poll(&mut self) -> Option<Folder> {
        let folder = self.read.try_recv().ok()?;
        self.pending -= 1;
        Some(folder)
    }

    /// The thread cannot wake the window, so the window must not sleep before it is done.
    pub fn is_busy(&self) -> bool {
        self.pending > 0
    }
}

fn themes_folder() -> Option<PathBuf> {
    Some(super::data_folder()?.join("themes"))
}

/// Unpacking an archive from a Mac leaves `__MACOSX`.
fn is_hidden(name: &str) -> bool {
    name.starts_with('.') || name == "__MACOSX"
}

fn name_of(path: &Path) -> String {
    // `.` and `..` have a name only once they are resolved.
    let resolved = || Some(path.canonicalize().ok()?.file_name()?.to_owned());
    let name = path.file_name().map(Into::into).or_else(resolved);
    let name = name.unwrap_or_else(|| path.into());
    name.to_string_lossy().into()
}

fn sorted_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

pub fn read_folder(folder: &Path, wanted: &[Wanted]) -> Folder {
    let read = |path: &PathBuf| {
        let name = name_of(path);
        let stem = name.split('.').next()?.trim().to_ascii_lowercase();
        let wanted = wanted.iter().find(|wanted| wanted.stem == stem && !path.is_dir())?;
        let content = read_file(path, wanted.longest_side);
        Some(File { name, stem, content })
    };
    Folder {
        id: folder.to_string_lossy().into(),
        name: name_of(folder),
        is_new: false,
        files: match sorted_entries(folder) {
            Ok(paths) => Ok(paths.iter().filter_map(read).collect()),
            Err(error) => Err(format!("{}: {}", folder.display(), cause(error))),
        },
    }
}

fn read_file(path: &Path, longest_side: Option<u32>) -> Result<Content, Fault> {
    let unreadable = |error| Fault::Unreadable(cause(error));
    let bytes = match fs::metadata(path).map_err(unreadable)?.len() {
        0 => Vec::new(),
        1..=LARGEST_FILE => fs::read(path).map_err(unreadable)?,
        _ => return Err(Fault::TooLarge),
    };
    match longest_side {
        None => Ok(Content::Text(super::decode_text(&bytes))),
        Some(_) if bytes.is_empty() => Err(Fault::Empty),
        Some(side) => decode(&bytes, side).map(Content::Picture),
    }
}

/// For the pictures that are built in.
pub fn decode_png(bytes: &[u8]) -> Image {
    decode(bytes, u32::MAX).ok().expect("a built-in picture decodes")
}
