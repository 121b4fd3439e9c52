//! The save file, in the user's data folder.

use crate::platform::LARGEST_FILE;
use atomic_write_file::AtomicWriteFile;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::PathBuf;
use std::thread;
use std::time::{Duration, Instant};

const SAVE: &str = "save.txt";
/// A window that is suspended while it writes must not hang the others.
const LONGEST_WAIT: Duration = Duration::from_secs(3);

/// Errors are in words for the player.
pub struct Storage {
    folder: Option<PathBuf>,
}

impl Default for Storage {
    fn default() -> Storage {
        Storage {
            folder: super::data_folder(),
        }
    }
}

impl Storage {
    /// For tests, which must leave the real save alone.
    pub fn in_folder(folder: PathBuf) -> Storage {
        Storage {
            folder: Some(folder),
        }
    }

    fn path(&self, name: &str) -> Result<PathBuf, String> {
        Ok(self
            .folder
            .as_ref()
            .ok_or("there is no home folder")?
            .join(name))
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

    /// A file past the size limit is cut short, and so counts as damaged.
    pub fn read(&self) -> Result<Option<String>, String> {
        let mut bytes = Vec::new();
        let file = File::open(self.path(SAVE)?);
        match file.and_then(|file| file.take(LARGEST_FILE).read_to_end(&mut bytes)) {
            Ok(_) => Ok(Some(super::decode_text(&bytes))),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(cause(error)),
        }
    }

    /// Call with the lock held.
    pub fn write(&self, text: &str) -> Result<(), String> {
        self.remove_unfinished()?;
        let mut file = AtomicWriteFile::open(self.path(SAVE)?).map_err(cause)?;
        file.write_all(text.as_bytes()).map_err(cause)?;
        file.commit().map_err(cause)
    }

    /// A kill in mid-write leaves a file such as `.save.txt.x7Qa0b`.
    fn remove_unfinished(&self) -> Result<(), String> {
        let prefix = format!(".{SAVE}.");
        for entry in fs::read_dir(self.path("")?).map_err(cause)?.flatten() {
            let name = entry.file_name();
            let suffix = name.to_str().and_then(|name| name.strip_prefix(&prefix));
            if suffix.is_some_and(|suffix| suffix.len() == 6) {
                let _ = fs::remove_file(entry.path());
            }
        }
        Ok(())
    }

    /// Moves the save out of the way, intact, and returns its new name.
    pub fn set_aside(&self) -> Result<String, String> {
        let mut number = 0;
        loop {
            number += 1;
            let name = format!("save-damaged-{number}.txt");
            if !self.path(&name)?.exists() {
                fs::rename(self.path(SAVE)?, self.path(&name)?).map_err(cause)?;
                return Ok(name);
            }
        }
    }
}

/// The system's words, without its number.
pub(super) fn cause(error: io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error")
        .next()
        .unwrap_or(&text)
        .to_lowercase()
}
