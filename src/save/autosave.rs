//! Stores each change in the background, and brings back what other windows have stored.

use super::file::SaveFile;
use super::{Change, Save};
use crate::platform::{ENDS_ABRUPTLY, Storage, Task};
use std::collections::VecDeque;

#[derive(Debug, PartialEq)]
pub enum News {
    /// The save, with another window's work in it.
    Merged(Box<Save>),
    /// What was wrong with the stored save, which has been put right.
    Mended(String),
    /// Why progress is not being kept, or `None` now that it is again.
    Trouble(Option<String>),
}

/// The outcome of a write, which has had the file to itself.
struct Written {
    file: SaveFile,
    sent: Save,
    merged: Save,
    result: Result<(), String>,
}

pub struct Autosave {
    save: Save,
    /// Away while a write is under way.
    file: Option<SaveFile>,
    write: Option<Task<Written>>,
    /// After a failure it waits for the player's next move, rather than trying for ever.
    is_due: bool,
    has_merged: bool,
    trouble: Option<String>,
    news: VecDeque<News>,
}

impl Autosave {
    pub fn open(storage: Storage) -> Autosave {
        let (file, save) = SaveFile::open(storage);
        let mut autosave = Autosave {
            save,
            file: Some(file),
            write: None,
            is_due: true,
            has_merged: false,
            trouble: None,
            news: VecDeque::new(),
        };
        autosave.look();
        autosave.has_merged = false;
        autosave
    }

    pub fn save(&self) -> &Save {
        &self.save
    }

    pub fn keep(&mut self, change: Change) {
        self.save.apply(change);
        self.is_due = true;
    }

    pub fn try_again(&mut self) {
        self.is_due |= self.trouble.is_some();
    }

    /// Looks for other windows' work, unless a write is doing so just now.
    pub fn look(&mut self) {
        let Some(file) = &mut self.file else { return };
        let result = file.take_up(&mut self.save);
        self.is_due |= file.remark.is_some();
        self.news.extend(file.remark.take().map(News::Mended));
        match result {
            Ok(is_new) => self.has_merged |= is_new,
            Err(cause) => self.set_trouble(Some(cause)),
        }
    }

    /// Starts or finishes a write. Hand over every change first, or `Merged` would lack it.
    pub fn poll(&mut self) -> Option<News> {
        if ENDS_ABRUPTLY && self.is_due {
            // A change that waited its turn could be left behind.
            self.finish_write();
        }
        self.start_write();
        if self.write.as_ref().is_some_and(Task::is_done) {
            self.finish_write();
        }
        if std::mem::take(&mut self.has_merged) {
            return Some(News::Merged(self.save.clone().into()));
        }
        self.news.pop_front()
    }

    /// A write cannot wake the window, so the window must not sleep before it is done.
    pub fn is_busy(&self) -> bool {
        self.is_due || self.write.is_some()
    }

    /// Waits until all is stored that can be.
    pub fn flush(&mut self) {
        self.finish_write();
        self.try_again();
        self.start_write();
        self.finish_write();
    }

    fn start_write(&mut self) {
        if !self.is_due {
            return;
        }
        let Some(mut file) = self.file.take() else {
            return;
        };
        self.is_due = false;
        if self.trouble.is_none() && file.is_up_to_date(&self.save) {
            return self.file = Some(file);
        }
        let sent = self.save.clone();
        self.write = Some(Task::start(move || {
            let mut merged = sent.clone();
            let result = file.store(&mut merged);
            Written { file, sent, merged, result }
        }));
    }

    fn finish_write(&mut self) {
        let Some(mut written) = self.write.take().map(Task::wait) else {
            return;
        };
        if written.merged != written.sent {
            self.save.merge(&written.sent, &written.merged);
            self.has_merged = true;
        }
        self.news.extend(written.file.remark.take().map(News::Mended));
        self.file = Some(written.file);
        self.set_trouble(written.result.err());
    }

    fn set_trouble(&mut self, trouble: Option<String>) {
        // One fault can have two wordings, in reading and in writing.
        if trouble.is_some() != self.trouble.is_some() {
            self.news.push_back(News::Trouble(trouble.clone()));
        }
        self.trouble = trouble;
    }
}

/// Closing the window finishes the last write, and gives one that failed another chance.
impl Drop for Autosave {
    fn drop(&mut self) {
        self.flush();
    }
}
