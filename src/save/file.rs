//! The stored save, which other windows write too. It is never written over unread.

use super::{Newer, Reading, Save};
use crate::platform::Storage;

/// Errors are in words for the player.
pub struct SaveFile {
    storage: Storage,
    /// What was stored when it was last read or written. Anything else is another window's work.
    text: Option<String>,
    /// What that text holds.
    stored: Save,
    has_flaws: bool,
    /// What the player should be told about them.
    pub remark: Option<String>,
}

impl SaveFile {
    /// Also returns what this tab could not store before it was reloaded.
    pub fn open(storage: Storage) -> (SaveFile, Save) {
        let read = |text: String| Reading::of(&text).unwrap_or_default().save;
        let [stored, unstored] = storage.unstored().unwrap_or_default().map(read);
        let file = SaveFile { storage, text: None, stored, has_flaws: false, remark: None };
        (file, unstored)
    }

    pub fn is_up_to_date(&self, save: &Save) -> bool {
        !self.has_flaws && self.stored == *save
    }

    /// Merges into `save` whatever has been stored since the last look. Says whether anything was.
    pub fn take_up(&mut self, save: &mut Save) -> Result<bool, String> {
        let text = match self.storage.read()? {
            Some(text) if Some(&text) != self.text.as_ref() => text,
            _ => return Ok(false),
        };
        let reading = Reading::of(&text)
            .map_err(|Newer| "the save is from a newer Hoppski, and is left as it is")?;
        self.has_flaws = !reading.flaws.is_empty();
        if !self.has_flaws {
            save.merge(&self.stored, &reading.save);
        } else {
            // What is missing from it was not dropped on purpose.
            save.merge(&Save::default(), &reading.save);
            let flaws = reading.describe_flaws();
            let name = self.storage.copy_aside().map_err(|cause| {
                format!(
                    "the save has a mistake, and no copy of it can be made ({cause}).\n{}",
                    flaws.trim_end_matches('.')
                )
            })?;
            self.remark = Some(format!(
                "Part of the save could not be read.\n{flaws}\nThe rest is kept, and the original is in {name}."
            ));
        }
        (self.stored, self.text) = (reading.save, Some(text));
        Ok(true)
    }

    /// Stores `save`, after merging into it whatever it would otherwise wipe out.
    pub fn store(&mut self, save: &mut Save) -> Result<(), String> {
        let _lock = self.storage.lock()?;
        self.take_up(save)?;
        let text = save.to_string();
        self.storage.write(&text)?;
        (self.stored, self.text, self.has_flaws) = (save.clone(), Some(text), false);
        Ok(())
    }
}
