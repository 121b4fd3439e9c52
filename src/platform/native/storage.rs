//! The save file, in the user's data folder.

use atomic_write_file::AtomicWriteFile;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

const SAVE: &str = "save.txt";
const LARGEST_SAVE: u64 = 32 << 20;
/// More in a row can only be a loop.
const MOST_LINKS: usize = 40;
/// A window that is suspended while it writes must not hang the others.
const LONGEST_WAIT: Duration = Duration::from_secs(3);

/// Errors are in words for the player.
pub struct Storage {
    folder: Option<PathBuf>,
}

impl Default for Storage {
    fn default() -> Storage {
        Storage { folder: super::data_folder() }
    }
}

impl Storage {
    /// For tests, which must leave the real save alone.
    pub fn in_folder(folder: PathBuf) -> Storage {
        Storage { folder: Some(folder) }
    }

    fn path(&self, name: &str) -> Result<PathBuf, String> {
        Ok(self.folder.as_ref().ok_or("there is no home folder")?.join(name))
    }

    /// Keeps other windows from reading or writing until the result is dropped.
    pub fn lock(&self) -> Result<impl Sized + use<>, String> {
        fs::create_dir_all(self.path("")?).map_err(cause)?;
        let lock = File::create(self.path("save.lock")?).map_err(cause)?;
        let start = Instant::now();
        // Any other error is a file system without locks, where saving is still worth doing.
        while let Err(TryLockError::WouldBlock) = lock.try_lock() {
            if start.elapsed() > LONGEST_WAIT {
                return Err("another Hoppski is holding the save".into());
            }
            thread::sleep(Duration::from_millis(1));
        }
        Ok(lock)
    }

    pub fn read(&self) -> Result<Option<String>, String> {
        match read_text(&self.path(SAVE)?) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            result => result.map(Some).map_err(cause),
        }
    }

    /// Call with the lock held.
    pub fn write(&self, text: &str) -> Result<(), String> {
        let path = follow_links(&self.path(SAVE)?);
        remove_unfinished(&path).and_then(|()| write_file(&path, text.as_bytes())).map_err(cause)
    }

    /// Only a browser's tab outlives a reload.
    pub fn unstored(&self) -> Option<[String; 2]> {
        None
    }

    /// Keeps the save as it is under another name, which it returns.
    pub fn copy_aside(&self) -> Result<String, String> {
        let original = fs::read(self.path(SAVE)?).map_err(cause)?;
        let mut number = 0;
        loop {
            number += 1;
            let name = format!("save-damaged-{number}.txt");
            let copy = self.path(&name)?;
            if !copy.exists() {
                fs::copy(self.path(SAVE)?, copy).map_err(cause)?;
                return Ok(name);
            } else if fs::read(copy).is_ok_and(|copy| copy == original) {
                return Ok(name);
            }
        }
    }
}

pub(super) fn read_text(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(LARGEST_SAVE + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > LARGEST_SAVE {
        return Err(io::Error::other("the file is over 32 MB"));
    }
    Ok(super::decode_text(&bytes))
}

/// Replaces the file whole or not at all, and keeps its mode.
pub(super) fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(follow_links(path))?;
    file.write_all(bytes)?;
    file.commit()
}

/// Where a symbolic link leads, even if nothing is there yet. An atomic write would replace the link.
fn follow_links(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    let way = std::iter::successors(Some(path.into()), follow);
    way.take(MOST_LINKS).last().unwrap_or_default()
}

/// A kill in mid-write leaves a file such as `.save.txt.x7Qa0b`.
fn remove_unfinished(save: &Path) -> io::Result<()> {
    let prefix = format!(".{}.", save.file_name().unwrap_or_default().display());
    for entry in fs::read_dir(save.parent().unwrap_or(save))?.flatten() {
        let name = entry.file_name();
        let suffix = name.to_str().and_then(|name| name.strip_prefix(&prefix));
        if suffix.is_some_and(|suffix| suffix.len() == 6) {
            let _ = fs::remove_file(entry.path());
        }
    }
    Ok(())
}

/// The system's words, without its number.
pub(super) fn cause(error: io::Error) -> String {
    let text = error.to_string();
    let words = text.split_once(" (os error");
    words.map_or(text.clone(), |(words, _)| words.to_lowercase())
}
