//! Keeps the stored save up to date, and never destroys one that it cannot read.

use super::{Change, Save, Unreadable, is_in_progress};
use crate::platform::Storage;

pub struct Keeper {
    storage: Storage,
    /// What was stored when it was last read or written. Anything else is another window's work.
    seen: Option<String>,
    /// The work of every window.
    merged: Save,
    /// The save as this window knows it.
    own: Save,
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
            own: Save::default(),
            unstored: Vec::new(),
            has_warned: false,
            news: None,
        };
        // A folder that is read-only cannot be locked, but its save can still be played.
        let lock = keeper.storage.lock();
        let result = keeper.catch_up();
        let news = keeper.news(result.and(lock.map(drop)));
        keeper.own = keeper.merged.clone();
        let save = keeper.own.clone();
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
            let kept = self.resumed(&change).unwrap_or_else(|| change.clone());
            self.own.apply(change);
            self.unstored.retain(|older| !kept.replaces(older));
            self.unstored.push(kept.clone());
            self.merged.apply(kept);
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

    /// The stored game in progress, if the change merely opens this window's older copy of it.
    /// Only playing may replace what another window has played.
    fn resumed(&self, change: &Change) -> Option<Change> {
        match change {
            Change::Puzzle(game) => {
                let is_unplayed = match self.own.puzzle(game.puzzle()) {
                    Some(known) => known == game,
                    None => !game.can_undo() && !game.can_redo(),
                };
                let stored = self.merged.puzzle(game.puzzle())?;
                (is_unplayed && is_in_progress(stored)).then(|| Change::Puzzle(stored.clone()))
            }
            Change::Round(round) => {
                let shots = round.game.balls().len();
                let is_unplayed = match self.own.round(round.setup) {
                    Some(known) if known.is_in_progress() || shots > 0 => {
                        known.game.seed() == round.game.seed() && known.game.balls().len() == shots
                    }
                    _ => shots == 0,
                };
                let stored = self.merged.round(round.setup)?;
                (is_unplayed && stored.is_in_progress()).then(|| Change::Round(stored.clone()))
            }
            _ => None,
        }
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
