//! Keeps the stored save up to date, and never destroys one that it cannot read.

use super::{Change, Save, Unreadable};
use crate::platform::Storage;

pub struct Keeper {
    storage: Storage,
    /// What was stored when it was last read or written. Anything else is another window's work.
    seen: Option<String>,
    /// The work of every window.
    merged: Save,
    /// Applied again after each catching up, until a write succeeds.
    unstored: Vec<Change>,
    has_warned: bool,
    /// For the player.
    news: Option<String>,
}

impl Keeper {
    /// Also returns the save, and anything that the player should be told.
    pub fn open(storage: Storage) -> (Keeper, Save, Option<String>) {
        let mut keeper = Keeper {
            storage,
            seen: None,
            merged: Save::default(),

            unstored: Vec::new(),
            has_warned: false,
            news: None,
        };
        // A folder that is read-only cannot be locked, but its save can still be played.
        let lock = keeper.storage.lock();
        let result = keeper.catch_up();
        let news = keeper.news(result.and(lock.map(drop)));
        let save = keeper.merged.clone();
        (keeper, save, news)
    }

    /// Stores the changes, and returns anything that the player should be told. Changes that
    /// cannot be stored now go with the next that can.
    pub fn keep(&mut self, changes: Vec<Change>) -> Option<String> {
        let lock = self
            .storage
            .lock()
            .and_then(|lock| self.catch_up().map(|()| lock));
        for change in changes {
            self.unstored.retain(|older| !change.replaces(older));
            self.unstored.push(change.clone());
            self.merged.apply(change);
        }
        let result = lock.and_then(|_lock| {
            let text = self.merged.to_string();
            self.storage.write(&text)?;
            self.seen = Some(text);
            self.unstored.clear();
            Ok(())
        });
        self.news(result)
    }

    fn catch_up(&mut self) -> Result<(), String> {
        let stored = self.storage.read()?;
        let Some(text) = stored.filter(|text| Some(text) != self.seen.as_ref()) else {
            return Ok(());
        };
        match Save::parse(&text) {
            Ok(save) => {
                (self.merged, self.seen) = (save, Some(text));
                for change in &self.unstored {
                    self.merged.apply(change.clone());
                }
            }
            Err(Unreadable::Newer) => {
                return Err("the save is from a newer Hoppski, and is left as it is".into());
            }
            Err(Unreadable::Damaged) => {
                let name = self.storage.set_aside()?;
                self.news = Some(format!(
                    "The save could not be read. It has been set aside as {name}."
                ));
            }
        }
        Ok(())
    }

    fn news(&mut self, result: Result<(), String>) -> Option<String> {
        let cause = result.err().filter(|_| !self.has_warned);
        self.has_warned |= cause.is_some();
        let warning = cause.map(|cause| format!("Progress is not being kept: {cause}."));
        match (self.news.take(), warning) {
            (Some(news), Some(warning)) => Some(format!("{news}\n{warning}")),
            (news, warning) => news.or(warning),
        }
    }
}
