//! Making a theme from the files of a user's folder.

use super::{Art, Manifest, Theme, size_of};
use crate::platform::{Content, File, Folder, Image, Wanted};

const MANIFEST: &str = "theme";
const PICTURE_ENDINGS: [&str; 7] = [".png", ".jpg", ".jpeg", ".jfif", ".gif", ".webp", ".bmp"];
/// Meant as pictures, so the user is told that they cannot be read.
const FOREIGN_ENDINGS: [&str; 5] = [".heic", ".avif", ".tif", ".tiff", ".svg"];
/// The plainest built-in theme suits most pictures.
const DEFAULT_BASE: &str = "squares";

/// The files that the platform should read, and how.
pub fn wanted_files() -> Vec<Wanted> {
    let picture = |art: Art| Wanted { stem: art.stem(), longest_side: Some(art.longest_side()) };
    let mut wanted: Vec<Wanted> = Art::ALL.into_iter().map(picture).collect();
    wanted.push(Wanted { stem: MANIFEST, longest_side: None });
    wanted
}

impl Theme {
    /// The theme, or a line for each file that is wrong.
    pub fn from_folder(folder: Folder) -> Result<Theme, Vec<String>> {
        let mut files = folder.files.map_err(|cause| vec![cause])?;
        let mut faults = Vec::new();
        let text = take(&mut files, MANIFEST, &[".txt"]);
        let manifest = read_manifest(&text).unwrap_or_else(|fault| {
            faults.push(fault);
            Manifest::default()
        });
        let mut theme = Theme::built_in(manifest.base.unwrap_or(DEFAULT_BASE));
        // These show the base's own pieces.
        for art in [Art::GreenPoses, Art::RedPoses, Art::SmallSides] {
            theme.pictures[art as usize] = None;
        }
        if manifest.base.is_none() {
            // A white square would pass for a third kind of piece.
            theme.pictures[Art::Gap as usize] = None;
        }
        theme.id = folder.id;
        theme.name = folder.name;
        theme.sides = ["Greens".into(), "Reds".into()];
        manifest.apply_to(&mut theme);
        for art in Art::ALL {
            match read_picture(&mut files, art) {
                Ok(Some(picture)) => theme.pictures[art as usize] = Some(picture),
                Ok(None) => {}
                Err(fault) => faults.push(fault),
            }
        }
        if faults.is_empty() { Ok(theme) } else { Err(faults) }
    }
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

fn read_manifest(file: &Result<Option<File>, String>) -> Result<Manifest<'_>, String> {
    let Some(file) = file.as_ref().map_err(String::clone)? else {
        return Ok(Manifest::default());
    };
    match &file.content {
        Ok(Content::Text(text)) => Manifest::parse(text),
        Ok(Content::Picture(_)) => Ok(Manifest::default()),
        Err(fault) => Err(fault.to_string()),
    }
    .map_err(|cause| format!("{}: {cause}", file.name))
}

fn read_picture(files: &mut Vec<File>, art: Art) -> Result<Option<Image>, String> {
    let stem = art.stem();
    let Some(File { name, content, .. }) = take(files, stem, &PICTURE_ENDINGS)? else {
        return match art {
            Art::Green | Art::Red => {
                Err(format!("{stem}: missing; add a picture such as {stem}.png"))
            }
            _ => Ok(None),
        };
    };
    match content.map_err(|fault| format!("{name}: {fault}"))? {
        Content::Picture(picture) => match misfit(art, &picture) {
            Some(cause) => Err(format!("{name}: {cause}")),
            None => Ok(Some(picture)),
        },
        Content::Text(_) => Ok(None),
    }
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
