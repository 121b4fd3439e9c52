//! Making a kit from the files of a user's folder.

use super::kit::MANIFEST;
use super::{Art, Kit, Manifest, size_of};
use crate::platform::{Content, Fault, File, Form, Image};

const PICTURE_ENDINGS: [&str; 7] = [".png", ".jpg", ".jpeg", ".jfif", ".gif", ".webp", ".bmp"];
/// Meant as pictures, so the user is told that they cannot be read.
const FOREIGN_ENDINGS: [&str; 6] = [".heic", ".heif", ".avif", ".tif", ".tiff", ".svg"];

/// How the platform should read the file with this stem, if at all.
pub fn wanted(stem: &str) -> Option<Form> {
    let art = Art::ALL.into_iter().find(|art| art.stem() == stem);
    let picture = art.map(|art| Form::Picture { longest_side: art.longest_side() });
    picture.or((stem == MANIFEST).then_some(Form::Text))
}

pub fn is_named_as_picture(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    PICTURE_ENDINGS.iter().chain(&FOREIGN_ENDINGS).any(|ending| name.ends_with(ending))
}

/// The kit, or a line for each file that is wrong. What it does not use stays in `files`.
pub fn read_kit(folder_name: &str, files: &mut Vec<File>) -> Result<Kit, Vec<String>> {
    read_requiring(&Art::PIECES, folder_name, files)
}

/// A draft may still lack its pieces and its name. One that cannot be read is blank.
pub(super) fn read_draft(mut files: Vec<File>) -> Kit {
    read_requiring(&[], "", &mut files).unwrap_or_default()
}

fn read_requiring(
    required: &[Art],
    folder_name: &str,
    files: &mut Vec<File>,
) -> Result<Kit, Vec<String>> {
    let (mut kit, mut faults) = (Kit::default(), Vec::new());
    faults.extend(read_manifest(files, &mut kit).err());
    for art in Art::ALL {
        faults.extend(read_picture(files, art, required.contains(&art), &mut kit).err());
    }
    if kit.manifest.name.is_none() {
        kit.rename(folder_name);
    }
    if faults.is_empty() { Ok(kit) } else { Err(faults) }
}

/// How surely a file is the one that was meant, surest first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Claim {
    /// `green.png`
    Exact,
    /// `green.png.png`, `green.final.png`
    UsualEnding,
    /// `green`, `green.heic`
    Likely,
    /// `green.aseprite`, `green.png.bak`
    Stray,
}

fn claim(file: &File, endings: &[&str]) -> Claim {
    let name = file.name.to_ascii_lowercase();
    let dots = name.bytes().filter(|&byte| byte == b'.').count();
    let has_one_of = |endings: &[&str]| endings.iter().any(|ending| name.ends_with(ending));
    match dots {
        1 if has_one_of(endings) => Claim::Exact,
        _ if has_one_of(endings) => Claim::UsualEnding,
        _ if file.stem != MANIFEST && has_one_of(&FOREIGN_ENDINGS) => Claim::Likely,
        0 => Claim::Likely,
        _ => Claim::Stray,
    }
}

/// The one file with this stem. A stray counts only where there would otherwise be no piece.
fn take(files: &mut Vec<File>, stem: &str, endings: &[&str]) -> Result<Option<File>, String> {
    let is_piece = stem == Art::Green.stem() || stem == Art::Red.stem();
    for wanted in [Claim::Exact, Claim::UsualEnding, Claim::Likely, Claim::Stray] {
        let mut found = (0..files.len())
            .filter(|&index| files[index].stem == stem && claim(&files[index], endings) == wanted);
        match (found.next(), found.next()) {
            (Some(one), Some(other)) if wanted < Claim::Likely => {
                let (one, other) = (&files[one].name, &files[other].name);
                return Err(format!("{one} and {other}: keep only one of them"));
            }
            (Some(index), _) if wanted < Claim::Stray || is_piece => {
                return Ok(Some(files.remove(index)));
            }
            _ => {}
        }
    }
    Ok(None)
}

fn read_manifest(files: &mut Vec<File>, kit: &mut Kit) -> Result<(), String> {
    let Some(File { name, content, .. }) = take(files, MANIFEST, &[".txt"])? else {
        return Ok(());
    };
    if let Content::Text(text) = content.map_err(|fault| format!("{name}: {fault}"))? {
        kit.manifest = Manifest::parse(&text).map_err(|cause| format!("{name}: {cause}"))?;
        kit.sources.push((MANIFEST, name));
    }
    Ok(())
}

fn read_picture(
    files: &mut Vec<File>,
    art: Art,
    is_required: bool,
    kit: &mut Kit,
) -> Result<(), String> {
    let stem = art.stem();
    match take(files, stem, &PICTURE_ENDINGS)? {
        Some(file) => {
            kit.sources.push((stem, file.name.clone()));
            kit.pictures[art] = Some(picture_for(art, file)?.into());
            Ok(())
        }
        None if is_required => Err(format!("{stem}: missing; add a picture such as {stem}.png")),
        None => Ok(()),
    }
}

/// The file's picture, or its name and why it will not do.
pub(super) fn picture_for(art: Art, File { name, content, .. }: File) -> Result<Image, String> {
    let cause = match content {
        Ok(Content::Picture(picture)) => match misfit(art, &picture) {
            Some(cause) => cause,
            None => return Ok(picture),
        },
        other => other.err().unwrap_or(Fault::Damaged).to_string(),
    };
    Err(format!("{name}: {cause}"))
}

/// Single pictures may have any shape, but frames can only be cut from the shape that is expected.
fn misfit(art: Art, picture: &Image) -> Option<String> {
    let (size, template) = (size_of(picture), art.size());
    let [w, h] = template.to_array();
    let same_shape = (size.x * h - size.y * w).abs() <= w && size.x >= art.frames();
    let is_invisible = || picture.bytes.chunks(4).all(|pixel| pixel[3] == 0);
    match art {
        Art::Green | Art::Red if is_invisible() => Some("the picture is wholly transparent".into()),
        Art::Panel | Art::Buttons | Art::Foreground if size != template => {
            Some(format!("must be {w} x {h} pixels"))
        }
        _ if art.frames() > 1 && !same_shape => Some(format!(
            "must be {} frames side by side, shaped like {w} x {h} pixels",
            art.frames()
        )),
        _ => None,
    }
}
