//! What is a theme's own: its `theme.txt` and its pictures, as their maker left them.

use super::art::Pictures;
use super::{Art, BUILT_IN, LONGEST_NAME, Manifest};
use crate::platform::{self, Content, File, Revision};
use std::rc::Rc;

pub(super) const MANIFEST: &str = "theme";
const NAMELESS: &str = "My theme";
/// The plainest built-in theme, which suits whatever an artist puts in front of it.
const PLAIN: &str = "squares";
/// Some system or other forbids these in a file's name.
const FORBIDDEN: &str = r#"/\:*?"<>|"#;

/// In the order of [`BUILT_IN`].
const MANIFESTS: [&str; BUILT_IN.len()] = [
    include_str!("../../assets/themes/pond/theme.txt"),
    include_str!("../../assets/themes/squares/theme.txt"),
    include_str!("../../assets/themes/fair/theme.txt"),
    include_str!("../../assets/themes/handheld/theme.txt"),
];

#[derive(Clone, Default)]
pub struct Kit {
    pub manifest: Manifest,
    pub(super) pictures: Pictures,
    /// The stem and the name of each file that it was read from.
    pub(super) sources: Vec<(&'static str, String)>,
}

impl Kit {
    /// `id` is one of [`BUILT_IN`].
    pub(super) fn built_in(id: &str, pictures: &[Art]) -> Kit {
        let text = BUILT_IN.iter().position(|own| *own == id).map(|index| MANIFESTS[index]);
        let manifest = text.and_then(|text| Manifest::parse(text).ok());
        let manifest = manifest.expect("a built-in theme has a sound manifest");
        let mut kit = Kit { manifest, ..Kit::default() };
        for &art in pictures {
            let picture = platform::built_in_picture(&format!("themes/{id}/{}.png", art.stem()));
            kit.pictures[art] = picture.map(Rc::new);
        }
        kit
    }

    pub fn has(&self, art: Art) -> bool {
        self.pictures[art].is_some()
    }

    pub fn is_blank(&self) -> bool {
        self.manifest == Manifest::default() && !Art::ALL.into_iter().any(|art| self.has(art))
    }

    /// The built-in theme that supplies whatever this one leaves out.
    pub fn base(&self) -> &'static str {
        let is_piece = |art| Art::PIECES.contains(&art) || Art::POSES.contains(&art);
        let is_only_pieces = self.manifest.colours.is_empty()
            && Art::ALL.into_iter().all(|art| is_piece(art) || !self.has(art));
        self.manifest.base.unwrap_or(if is_only_pieces { BUILT_IN[0] } else { PLAIN })
    }

    pub fn name(&self) -> &str {
        self.manifest.name.as_deref().unwrap_or(NAMELESS)
    }

    /// Takes as much of the name as `theme.txt` can hold.
    pub(super) fn rename(&mut self, name: &str) {
        let name = name.chars().filter(|letter| !letter.is_control()).take(LONGEST_NAME);
        let named = Manifest { name: Some(name.collect()), ..self.manifest.clone() };
        if named.can_be_written() {
            self.manifest = named;
        }
    }

    /// The name, made fit for a folder or a zip: it can lead nowhere else, and is not hidden.
    pub fn file_name(&self) -> String {
        let name = self.name().replace(|c: char| c.is_control() || FORBIDDEN.contains(c), " ");
        let name = name.trim_matches([' ', '.', '_']);
        if name.is_empty() { NAMELESS } else { name }.into()
    }

    /// What to write where `earlier` is kept, or with `None` to a new folder. Only the game's own
    /// names for the files are ever written.
    pub(super) fn revision(&self, earlier: Option<&Kit>) -> Revision {
        let (mut changed, mut fresh) = (Vec::new(), Vec::new());
        if earlier.is_none_or(|earlier| earlier.manifest != self.manifest) {
            changed.push(MANIFEST);
            let text = Content::Text(self.manifest.to_string());
            fresh.push(File::new(format!("{MANIFEST}.txt"), Ok(text)));
        }
        for art in Art::ALL {
            let address = |kit: &Kit| kit.pictures[art].as_ref().map(Rc::as_ptr);
            if earlier.and_then(address) != address(self) {
                changed.push(art.stem());
                let picture = self.pictures[art].as_deref().cloned().map(Content::Picture);
                fresh.extend(picture.map(|it| File::new(format!("{}.png", art.stem()), Ok(it))));
            }
        }
        let sources = earlier.into_iter().flat_map(|earlier| &earlier.sources);
        let outdated = sources.filter(|(stem, _)| changed.contains(stem)).map(|(stem, name)| {
            File { name: name.clone(), stem: stem.to_string(), content: Ok(Content::Unread) }
        });
        Revision { is_new: earlier.is_none(), outdated: outdated.collect(), fresh }
    }
}
