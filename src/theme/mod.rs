//! What a theme is: pictures, colours, and names for the two sides.

mod art;
mod folder;
mod library;
mod manifest;
mod paint;
mod preview;

pub use art::{Art, HORIZON, size_of};
pub use folder::wanted_files;
pub use library::{Library, Offer, ThemeNews};
pub use paint::{Paint, Palette};

use crate::platform::{self, Image};
use include_dir::{Dir, include_dir};
use manifest::Manifest;

/// The first is the default.
pub const BUILT_IN: [&str; 4] = ["pond", "squares", "fair", "handheld"];

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/themes");

#[derive(Default)]
pub struct Theme {
    /// A built-in theme's folder name, or where the platform keeps a user's theme.
    pub id: String,
    pub name: String,
    /// What the green and the red pieces are called.
    pub sides: [String; 2],
    pub palette: Palette,
    pictures: [Option<Image>; Art::ALL.len()],
}

impl Theme {
    /// `id` is one of [`BUILT_IN`].
    pub fn built_in(id: &str) -> Theme {
        Theme::built_in_with(id, &Art::ALL)
    }

    fn built_in_with(id: &str, pictures: &[Art]) -> Theme {
        let file = |stem: &str, extension: &str| FILES.get_file(format!("{id}/{stem}.{extension}"));
        let mut theme = Theme { id: id.into(), ..Theme::default() };
        let text = file("theme", "txt").and_then(|file| file.contents_utf8());
        let manifest = text.and_then(|text| Manifest::parse(text).ok());
        manifest.expect("a built-in theme has a sound manifest").apply_to(&mut theme);
        for &art in pictures {
            let png = file(art.stem(), "png");
            theme.pictures[art as usize] = png.map(|png| platform::decode_png(png.contents()));
        }
        theme
    }

    pub fn picture(&self, art: Art) -> Option<&Image> {
        self.pictures[art as usize].as_ref()
    }

    /// Whether every picture sits on the pixel grid. Photos do not.
    pub fn is_pixel_art(&self) -> bool {
        Art::ALL.into_iter().all(|art| self.is_on_grid(art))
    }

    fn is_on_grid(&self, art: Art) -> bool {
        self.picture(art).is_none_or(|picture| size_of(picture) == art.size())
    }
}
