//! Saving progress as a download, and loading it from a file.

use super::page::{self, Text, receive_text};
use crate::platform::{PROGRESS_FILE, Transferred};

#[derive(Default)]
pub struct Transfer {
    has_saved: bool,
}

impl Transfer {
    pub fn save(&mut self, text: String) {
        page::download(&Text::of(PROGRESS_FILE), &Text::of(&text));
        self.has_saved = true;
    }

    pub fn load(&mut self) {
        page::pick_progress();
    }

    pub fn poll(&mut self) -> Option<Transferred> {
        if std::mem::take(&mut self.has_saved) {
            let place = format!("your downloads, as {PROGRESS_FILE}");
            return Some(Transferred::Saved(Ok(place)));
        }
        let is_text = page::next_progress();
        let text = receive_text()?;
        Some(Transferred::Loaded(if is_text { Ok(text) } else { Err(text) }))
    }

    /// The page asks for a frame when a file has been read.
    pub fn is_busy(&self) -> bool {
        false
    }
}
