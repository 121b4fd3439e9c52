//! The folder where users' themes are kept, and the draft beside it. No file of a saved theme is ever
//! deleted or written over, only moved aside.

use super::background::off_thread;
use super::picture::png_of;
use super::source::{Source, name_of};
use super::storage::cause;
use crate::platform::{Content, File, Revision, Wanted, is_hidden, stem_of};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{fs, io};
use tempfile::TempDir;

const THEMES: &str = "themes";
/// These are beside the themes folder.
const REMOVED: &str = "removed themes";
const DRAFT: &str = "unfinished theme";
/// Inside a theme's folder.
const EARLIER: &str = "earlier";

/// A theme's id is its folder's full path.
#[derive(Clone)]
pub struct Shelf {
    home: PathBuf,
}

impl Default for Shelf {
    fn default() -> Shelf {
        // With no home folder, themes last as long as they can.
        Shelf::in_folder(
            &super::data_folder().unwrap_or_else(|| std::env::temp_dir().join("hoppski")),
        )
    }
}

impl Shelf {
    /// What becomes of a theme that is removed.
    pub const FATE: &str = "will move to \"removed themes\", beside your themes folder.";

    pub fn in_folder(data: &Path) -> Shelf {
        Shelf { home: data.join(THEMES) }
    }

    /// The id of a folder given by its path, or by its name in the themes folder.
    pub fn find(&self, name: &str) -> Option<String> {
        let places = [name.into(), self.home.join(name)];
        let path = places.into_iter().find(|path| path.is_dir())?;
        // Without a final slash, so that it is the id that `list` gives.
        let path: PathBuf = std::path::absolute(path).ok()?.components().collect();
        Some(path.to_string_lossy().into())
    }

    pub fn name_of(id: &str) -> String {
        super::composed(&name_of(Path::new(id)))
    }

    /// `name` is fit to be a folder's.
    pub fn id_for(&self, name: &str) -> String {
        self.home.join(name).to_string_lossy().into()
    }

    pub fn draft_id(&self) -> String {
        self.home.with_file_name(DRAFT).to_string_lossy().into()
    }

    pub fn list(&self) -> Vec<String> {
        (sorted_entries(&self.home).unwrap_or_default().iter())
            .filter(|path| path.is_dir() && !is_hidden(&name_of(path)))
            .map(|path| path.to_string_lossy().into())
            .collect()
    }

    /// Changes when any of the theme's files does, and is `None` when the theme is gone.
    pub fn stamp(&self, id: &str) -> Option<u64> {
        let mut hasher = DefaultHasher::new();
        for path in sorted_entries(Path::new(id)).unwrap_or_default() {
            let state = path.metadata().ok().map(|file| (file.len(), file.modified().ok()));
            (path, state).hash(&mut hasher);
        }
        Path::new(id).is_dir().then(|| hasher.finish())
    }

    pub async fn read(self, id: String, wanted: Wanted) -> Result<Vec<File>, String> {
        off_thread(move || read_folder(Path::new(&id), wanted)).await
    }

    pub async fn keep(self, id: String, revision: Revision) -> Result<(), String> {
        let written = off_thread(move || write_folder(Path::new(&id), &revision)).await;
        written.map_err(|error| format!("The theme could not be saved: {}.", cause(error)))
    }

    /// In the place of the last one.
    pub async fn keep_draft(self, files: Vec<File>) {
        let _ = off_thread(move || replace_folder(Path::new(&self.draft_id()), &files)).await;
    }

    pub fn remove(&self, id: &str) -> Result<(), String> {
        move_aside(Path::new(id), &self.home.with_file_name(REMOVED)).map_err(cause)
    }

    /// Opens the theme's folder in the file manager, if there is one.
    pub fn show(id: &str) {
        let _ = open::that_detached(id);
    }
}

fn sorted_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

pub fn read_folder(folder: &Path, wanted: Wanted) -> Result<Vec<File>, String> {
    let paths = sorted_entries(folder);
    let paths = paths.map_err(|error| format!("{}: {}", folder.display(), cause(error)))?;
    let read = |source: Source| match wanted(&stem_of(&source.name)) {
        Some(form) => source.read_now(form),
        None => File::new(source.name, Ok(Content::Unread)),
    };
    Ok(paths.into_iter().filter(|path| !path.is_dir()).map(Source::at).map(read).collect())
}

/// All is first written to a hidden folder, so that a full disk spoils nothing and another window
/// never sees half of a new theme.
fn write_hidden(home: &Path, files: &[File]) -> io::Result<TempDir> {
    fs::create_dir_all(home)?;
    let unfinished = tempfile::Builder::new().prefix(".unfinished").tempdir_in(home)?;
    for File { name, content, .. } in files {
        let path = unfinished.path().join(name);
        match content {
            Ok(Content::Text(text)) => fs::write(path, text)?,
            Ok(Content::Picture(picture)) => fs::write(path, png_of(picture))?,
            _ => {}
        }
    }
    Ok(unfinished)
}

/// With no files, no folder is left.
fn replace_folder(folder: &Path, files: &[File]) -> io::Result<()> {
    let unfinished = write_hidden(folder.parent().unwrap_or(folder), files)?;
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    if files.is_empty() { Ok(()) } else { fs::rename(unfinished.path(), folder) }
}

fn write_folder(folder: &Path, revision: &Revision) -> io::Result<()> {
    let home = if revision.is_new { folder.parent().unwrap_or(folder) } else { folder };
    let unfinished = write_hidden(home, &revision.fresh)?;
    if revision.is_new {
        return fs::rename(unfinished.path(), folder);
    }
    let displaced = revision.outdated.iter().chain(&revision.fresh);
    for path in displaced.map(|file| folder.join(&file.name)).filter(|path| path.is_file()) {
        move_aside(&path, &folder.join(EARLIER))?;
    }
    let place =
        |File { name, .. }: &File| fs::rename(unfinished.path().join(name), folder.join(name));
    revision.fresh.iter().try_for_each(place)
}

/// Where the name is taken, a number goes before it.
fn move_aside(path: &Path, into: &Path) -> io::Result<()> {
    fs::create_dir_all(into)?;
    let name = name_of(path);
    let (mut aside, mut number) = (into.join(&name), 1);
    while aside.symlink_metadata().is_ok() {
        number += 1;
        aside = into.join(format!("{number} {name}"));
    }
    fs::rename(path, aside)
}
