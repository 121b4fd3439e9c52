//! Downloads and the file picker: for progress, and for themes and their pictures.

use super::page::{self, Text, answered, receive_text};
use super::source::receive_parcel;
use crate::platform::{PROGRESS_FILE, Parcel, Transferred};

#[derive(Default)]
pub struct Transfer {
    has_saved: bool,
}

impl Transfer {
    pub fn save(&mut self, text: String) {
        page::download(&Text::of(PROGRESS_FILE), &Text::of("text/plain"), &Text::of(&text));
        self.has_saved = true;
    }

    pub fn load(&mut self) {
        page::pick_progress();
    }

    pub fn poll(&mut self) -> Option<Transferred> {
        if std::mem::take(&mut self.has_saved) {
            return Some(Transferred::Saved(Ok(place_of(PROGRESS_FILE))));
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

/// A browser's picker has no title.
pub async fn pick_files(_title: &'static str) -> Option<Parcel> {
    answered(page::pick_files()).await;
    receive_parcel()
}

/// Says where it is.
pub async fn save_zip(name: String, zip: Vec<u8>) -> Option<Result<String, String>> {
    page::download(&Text::of(&name), &Text::of("application/zip"), &Text::of_bytes(&zip));
    Some(Ok(place_of(&name)))
}

fn place_of(download: &str) -> String {
    format!("your downloads, as {download}")
}
