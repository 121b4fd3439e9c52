//! A file that has yet to be read. The page holds it, and decodes it.

use super::page::{self, Text, answered, receive, receive_text};
use crate::platform::{Content, Fault, File, Form, HEAD, Image, Parcel};

pub struct Source {
    pub name: String,
    /// The page's number for it.
    number: u32,
}

impl Source {
    pub fn of_bytes(name: String, bytes: Vec<u8>) -> Source {
        Source { name, number: page::hold_file(&Text::of_bytes(&bytes)) }
    }

    pub async fn read(self, form: Form) -> File {
        let (kind, longest_side) = match form {
            Form::Text => ("text", 0),
            Form::Bytes => ("bytes", 0),
            Form::Picture { longest_side } => ("picture", longest_side),
        };
        answered(page::read_file(self.number, &Text::of(kind), longest_side, HEAD)).await;
        let unreadable = || Err(Fault::Unreadable("the browser cannot open it".into()));
        File::new(self.name.clone(), receive_content().unwrap_or_else(unreadable))
    }
}

impl Drop for Source {
    fn drop(&mut self) {
        page::release_file(self.number);
    }
}

/// A kind, which for a picture is its width, and then bytes.
pub(super) fn receive_content() -> Option<Result<Content, Fault>> {
    let (kind, bytes) = (receive_text()?, receive()?);
    Some(match (kind.as_str(), kind.parse::<u16>()) {
        (_, Ok(width @ 1..)) => Ok(Content::Picture(Image {
            width,
            height: (bytes.len() / 4 / usize::from(width)) as u16,
            bytes,
        })),
        ("text", _) => Ok(Content::Text(String::from_utf8(bytes).unwrap_or_default())),
        ("bytes", _) => Ok(Content::Bytes(bytes)),
        ("empty", _) => Err(Fault::Empty),
        ("large", _) => Err(Fault::TooLarge),
        ("pixels", _) => Err(Fault::TooManyPixels),
        _ => Err(Fault::of_picture(&bytes)),
    })
}

/// The folder's name, or an empty one, and then each file's name and number.
pub(super) fn receive_parcel() -> Option<Parcel> {
    let folder = Some(receive_text()?).filter(|name| !name.is_empty());
    let source = || Some(Source { name: receive_text()?, number: receive_text()?.parse().ok()? });
    Some(Parcel { folder, sources: std::iter::from_fn(source).collect() })
}

/// The files that were dropped on the page since the last frame.
pub fn dropped() -> Option<Parcel> {
    page::next_drop();
    receive_parcel()
}
