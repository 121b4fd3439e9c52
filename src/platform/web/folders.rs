//! Users' themes, which the page decodes and keeps.

use super::page::{self, Text, receive, receive_text};
use crate::platform::{
    Content, Fault, File, Folder, Image, LARGEST_FILE, MOST_PIXELS, Picker, Wanted,
};

pub const PICKER: Option<Picker> = Some(Picker {
    pick: || page::pick_theme(),
    keep: || page::keep_theme(),
    has_failed_to_keep: || page::theme_was_lost(),
    remove: |id| page::remove_theme(&Text::of(id)),
});

/// A theme's id is its name after a `/`, which keeps it apart from the built-in ones.
pub struct Folders;

impl Folders {
    pub fn new(wanted: Vec<Wanted>) -> Folders {
        page::limit_files(LARGEST_FILE as u32, MOST_PIXELS as u32);
        for file in wanted {
            page::want_file(&Text::of(file.stem), file.longest_side.unwrap_or(0));
        }
        Folders
    }

    /// Themes are added with the picker, not by putting them somewhere.
    pub fn home() -> Option<String> {
        None
    }

    pub fn find(name: &str) -> Option<String> {
        Folders.list().into_iter().find(|id| id.strip_prefix('/') == Some(name))
    }

    pub fn list(&self) -> Vec<String> {
        page::list_themes();
        std::iter::from_fn(receive_text).collect()
    }

    pub fn read(&mut self, id: &str) {
        page::read_theme(&Text::of(id));
    }

    pub fn poll(&mut self) -> Option<Folder> {
        let is_new = page::next_theme();
        let id = receive_text()?;
        Some(Folder {
            name: id.trim_start_matches('/').into(),
            id,
            is_new,
            files: Ok(std::iter::from_fn(receive_file).collect()),
        })
    }

    /// The page asks for a frame when a theme is ready.
    pub fn is_busy(&self) -> bool {
        false
    }
}

/// Each file is its name, its stem, its kind (for a picture, the width) and its bytes.
fn receive_file() -> Option<File> {
    let (name, stem, kind, bytes) = (receive_text()?, receive_text()?, receive_text()?, receive()?);
    let content = match (kind.as_str(), kind.parse::<u16>()) {
        (_, Ok(width @ 1..)) => Ok(Content::Picture(Image {
            width,
            height: (bytes.len() / 4 / usize::from(width)) as u16,
            bytes,
        })),
        ("text", _) => Ok(Content::Text(String::from_utf8(bytes).unwrap_or_default())),
        ("empty", _) => Err(Fault::Empty),
        ("large", _) => Err(Fault::TooLarge),
        ("pixels", _) => Err(Fault::TooManyPixels),
        _ => Err(Fault::Damaged),
    };
    Some(File { name, stem, content })
}

/// For the pictures that are built in. The browser's decoders would answer a few frames late.
pub fn decode_png(png: &[u8]) -> Image {
    let decode = || {
        let header = minipng::decode_png_header(png).ok()?;
        let mut bytes = vec![0; header.required_bytes_rgba8bpc()];
        minipng::decode_png(png, &mut bytes).ok()?.convert_to_rgba8bpc().ok()?;
        let (width, height) = (header.width() as u16, header.height() as u16);
        bytes.truncate(4 * usize::from(width) * usize::from(height));
        Some(Image { bytes, width, height })
    };
    decode().expect("a built-in picture decodes")
}
