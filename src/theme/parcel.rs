//! Making sense of the files that a user brings, and packing a theme for a friend.

use super::folder::{is_named_as_picture, picture_for};
use super::kit::MANIFEST;
use super::{Art, Kit, archive, read_kit, wanted};
use crate::platform::{self, Content, File, Form, Image, Parcel, Source, is_hidden, stem_of};

const NOTHING: &str = "There is no picture in that. Choose pictures, or a theme's zip.";

pub enum Arrival {
    Theme(Box<Kit>),
    /// For the workshop, with a line about each file that was left out.
    Pictures(Vec<Image>, Vec<String>),
    /// In words for the player.
    Refusal(String),
}

/// `aim` is the picture that was asked for, if one was.
pub async fn open(mut parcel: Parcel, aim: Option<Art>) -> Arrival {
    if let [only] = &parcel.sources[..]
        && only.name.to_ascii_lowercase().ends_with(".zip")
    {
        match unzip(parcel.sources.remove(0).read(Form::Bytes).await) {
            Ok(unpacked) => parcel = unpacked,
            Err(fault) => return Arrival::Refusal(fault),
        }
    }
    parcel.sources.retain(|source| !is_hidden(&source.name));
    match is_whole_theme(&parcel) {
        true => read_theme(parcel).await,
        false => read_pictures(parcel.sources, aim.unwrap_or(Art::Green)).await,
    }
}

fn unzip(File { name, content, .. }: File) -> Result<Parcel, String> {
    let members = match content {
        Ok(Content::Bytes(bytes)) => archive::unpack(&bytes).map_err(String::from),
        other => Err(other.err().map_or_default(|fault| fault.to_string())),
    };
    let members = members.map_err(|cause| format!("{name}: {cause}"))?.into_iter();
    Ok(Parcel {
        folder: name.rsplit_once('.').map(|(name, _)| name.into()),
        sources: members.map(|(name, bytes)| Source::of_bytes(name, bytes)).collect(),
    })
}

/// Two loose pictures are never one, whatever they are called: the workshop settles which is which.
fn is_whole_theme(Parcel { folder, sources }: &Parcel) -> bool {
    let stems: Vec<_> = sources.iter().map(|source| stem_of(&source.name)).collect();
    let has = |stem: &str| stems.iter().any(|own| own == stem);
    let parts = stems.iter().filter(|stem| wanted(stem).is_some()).count();
    let has_pieces = Art::PIECES.iter().all(|art| has(art.stem()));
    (has_pieces && parts > Art::PIECES.len()) || (folder.is_some() && (has_pieces || has(MANIFEST)))
}

async fn read_theme(Parcel { folder, sources }: Parcel) -> Arrival {
    let mut files = Vec::new();
    for source in sources {
        if let Some(form) = wanted(&stem_of(&source.name)) {
            files.push(source.read(form).await);
        }
    }
    let name = folder.unwrap_or_default();
    match read_kit(&name, &mut files) {
        Ok(kit) => Arrival::Theme(kit.into()),
        Err(faults) => Arrival::Refusal(refusal(&name, &faults)),
    }
}

pub fn refusal(name: &str, faults: &[String]) -> String {
    let space = if name.is_empty() { "" } else { " " };
    format!("The theme{space}{name} cannot be used.\n{}", faults.join("\n"))
}

async fn read_pictures(mut sources: Vec<Source>, art: Art) -> Arrival {
    // A lone file is tried whatever it is called, since the content decides its kind.
    if sources.iter().any(|source| is_named_as_picture(&source.name)) {
        sources.retain(|source| is_named_as_picture(&source.name));
    }
    let room = if art == Art::Backdrop { 1 } else { Art::PIECES.len() };
    let (mut pictures, mut remarks) = (Vec::new(), Vec::new());
    let surplus = sources.split_off(room.min(sources.len()));
    for source in sources {
        let file = source.read(Form::Picture { longest_side: art.longest_side() }).await;
        match picture_for(art, file) {
            Ok(picture) => pictures.push(picture),
            Err(fault) => remarks.push(fault),
        }
    }
    if let Some(first) = surplus.first() {
        let others = if surplus.len() > 1 { " and the rest" } else { "" };
        remarks
            .push(format!("That was more than was needed, so {}{others} stayed out.", first.name));
    }
    match (pictures.is_empty(), remarks.is_empty()) {
        (true, true) => Arrival::Refusal(NOTHING.into()),
        (true, false) => Arrival::Refusal(remarks.join("\n")),
        (false, _) => Arrival::Pictures(pictures, remarks),
    }
}

/// The pictures are encoded afresh, so a photo's place and date do not travel with it.
pub async fn zip_of(kit: &Kit) -> Option<Vec<u8>> {
    let mut members = Vec::new();
    for File { name, content, .. } in kit.revision(None).fresh {
        match content {
            Ok(Content::Picture(picture)) => {
                members.push((name, platform::encode_png(picture).await?))
            }
            Ok(Content::Text(text)) => members.push((name, text.into_bytes())),
            _ => {}
        }
    }
    archive::pack(&members)
}
