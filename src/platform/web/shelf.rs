//! Users' themes, which the page keeps already decoded.

use super::page::{self, Text, answered, receive_text};
use super::source::receive_content;
use crate::platform::{Content, File, LARGEST_FILE, MOST_PIXELS, Revision, Wanted};

/// Kept among the themes, under an id that none of them can have.
const DRAFT: &str = "draft";

/// A theme's id is its name after a `/`, which keeps it apart from the built-in ones.
#[derive(Clone)]
pub struct Shelf(());

impl Default for Shelf {
    fn default() -> Shelf {
        page::limit_files(LARGEST_FILE as u32, MOST_PIXELS as u32);
        Shelf(())
    }
}

impl Shelf {
    /// What becomes of a theme that is removed.
    pub const FATE: &str =
        "will be gone from this browser. To get it back, you will need its zip or its pictures.";

    pub fn find(&self, name: &str) -> Option<String> {
        Some(self.id_for(name)).filter(|id| self.stamp(id).is_some())
    }

    pub fn name_of(id: &str) -> String {
        id.trim_prefix('/').into()
    }

    pub fn id_for(&self, name: &str) -> String {
        format!("/{name}")
    }

    pub fn draft_id(&self) -> String {
        DRAFT.into()
    }

    pub fn list(&self) -> Vec<String> {
        page::list_themes();
        std::iter::from_fn(receive_text).filter(|id| id != DRAFT).collect()
    }

    /// Changes when the theme does, and is `None` when it is gone.
    pub fn stamp(&self, id: &str) -> Option<u64> {
        page::stamp_theme(&Text::of(id)).try_into().ok()
    }

    /// Only files that were wanted have been kept.
    pub async fn read(self, id: String, _: Wanted) -> Result<Vec<File>, String> {
        answered(page::read_theme(&Text::of(&id))).await;
        let file = || {
            Some(File { name: receive_text()?, stem: receive_text()?, content: receive_content()? })
        };
        Ok(std::iter::from_fn(file).collect())
    }

    pub async fn keep(self, id: String, revision: Revision) -> Result<(), String> {
        revision.outdated.iter().chain(&revision.fresh).for_each(hand_over);
        answered(page::keep_theme(&Text::of(&id), revision.is_new)).await;
        let lost =
            "This browser's storage is blocked or full, so the theme is only for this visit.";
        receive_text().map(drop).ok_or(lost.into())
    }

    /// In the place of the last one.
    pub async fn keep_draft(self, files: Vec<File>) {
        files.iter().for_each(hand_over);
        answered(page::replace_theme(&Text::of(DRAFT))).await;
    }

    pub fn remove(&self, id: &str) -> Result<(), String> {
        page::remove_theme(&Text::of(id));
        Ok(())
    }

    /// There is no file manager to ask.
    pub fn show(_id: &str) {}
}

/// For the next theme to be stored.
fn hand_over(File { name, stem, content }: &File) {
    let (kind, bytes) = match content {
        Ok(Content::Picture(picture)) => (picture.width.to_string(), &picture.bytes[..]),
        Ok(Content::Text(text)) => ("text".into(), text.as_bytes()),
        _ => ("gone".into(), &[][..]),
    };
    let [name, stem, kind] = [name, stem, &kind].map(|text| Text::of(text));
    page::revise_file(&name, &stem, &kind, &Text::of_bytes(bytes));
}
