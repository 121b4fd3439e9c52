//! The save, in the browser's local storage.

use super::page::{self, Text};

const REFUSED: &str = "this browser's storage is blocked or full";

/// Errors are in words for the player.
#[derive(Default)]
pub struct Storage(());

impl Storage {
    /// Nothing to hold: a tab reads and writes in one go, without yielding.
    pub fn lock(&self) -> Result<impl Sized + use<>, String> {
        Ok(Storage::default())
    }

    pub fn read(&self) -> Result<Option<String>, String> {
        page::read_save();
        Ok(page::receive_text())
    }

    pub fn write(&self, text: &str) -> Result<(), String> {
        page::write_save(&Text::of(text)).ok_or(REFUSED.into())
    }

    /// What was stored, and what this tab failed to write over it before it was reloaded.
    pub fn unstored(&self) -> Option<[String; 2]> {
        page::read_unstored();
        Some([page::receive_text()?, page::receive_text()?])
    }

    /// Keeps the save as it is under another name, which it returns.
    pub fn copy_aside(&self) -> Result<String, String> {
        page::copy_save_aside();
        page::receive_text().ok_or(REFUSED.into())
    }
}
