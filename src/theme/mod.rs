//! What a theme is: pictures, colours, and names for the two sides.
//!
//! A user's files are read into a [`Kit`], which is what the workshop changes and a zip holds.
//! A [`Theme`] is a kit with its pieces dressed and its gaps filled from a built-in one.

pub mod archive;
mod art;
mod draft;
mod errand;
mod folder;
mod kit;
mod library;
mod manifest;
mod offers;
mod paint;
mod parcel;
mod piece;
mod preview;
mod stash;
mod workshop;

pub use art::{Art, HORIZON, size_of};
pub use draft::{Draft, Edit};
pub use folder::{is_named_as_picture, read_kit, wanted};
pub use kit::Kit;
pub use library::{Edition, Library, ThemeNews};
pub use manifest::{LONGEST_NAME, LONGEST_SIDE_NAME, Manifest};
pub use offers::{Offer, Offers};
pub use paint::{Paint, Palette};
pub use parcel::zip_of;
pub use piece::Shape;
pub use workshop::{Visit, Workshop};

use crate::platform::Image;
use art::Pictures;
use std::rc::Rc;

/// The first is the default.
pub const BUILT_IN: [&str; 4] = ["pond", "squares", "fair", "handheld"];
const SIDES: [&str; 2] = ["Greens", "Reds"];

#[derive(Default)]
pub struct Theme {
    /// A built-in theme's folder name, or where the platform keeps a user's theme.
    pub id: String,
    pub name: String,
    /// What the green and the red pieces are called.
    pub sides: [String; 2],
    /// What each piece has been made into, unless it is shown as its artist drew it.
    pub shapes: [Option<Shape>; 2],
    pub palette: Palette,
    /// What it was made from.
    pub kit: Kit,
    pictures: Pictures,
}

impl Theme {
    /// `id` is one of [`BUILT_IN`].
    pub fn built_in(id: &str) -> Theme {
        Theme::over(Kit::default(), Kit::built_in(id, &Art::ALL), id)
    }

    pub fn from_kit(kit: Kit, id: &str) -> Theme {
        let mut base = Kit::built_in(kit.base(), &Art::ALL);
        // These show the base's own pieces.
        for art in [Art::Green, Art::Red, Art::GreenPoses, Art::RedPoses, Art::SmallSides] {
            base.pictures[art] = None;
        }
        if kit.manifest.base.is_none() && kit.base() != BUILT_IN[0] {
            // A white square would pass for a third kind of piece.
            base.pictures[Art::Gap] = None;
        }
        if kit.pictures[Art::Backdrop]
            .as_ref()
            .is_some_and(|it| size_of(it) != Art::Backdrop.size())
        {
            // Reeds and icebergs belong to their own landscape, not to a photo.
            base.pictures[Art::Foreground] = None;
        }
        let mut theme = Theme::over(base, kit, id);
        theme.dress_pieces();
        theme.mark_sides();
        theme
    }

    fn over(base: Kit, kit: Kit, id: &str) -> Theme {
        let mut theme = Theme { id: id.into(), name: kit.name().into(), ..Theme::default() };
        theme.sides =
            [0, 1].map(|side| kit.manifest.sides[side].as_deref().unwrap_or(SIDES[side]).into());
        base.manifest.paint(&mut theme.palette);
        kit.manifest.paint(&mut theme.palette);
        for art in Art::ALL {
            theme.pictures[art] = kit.pictures[art].clone().or(base.pictures[art].clone());
        }
        Theme { kit, ..theme }
    }

    /// A piece of the documented size is left as it is.
    fn dress_pieces(&mut self) {
        let Palette { green, red, ink, .. } = self.palette;
        for (side, (art, rim)) in Art::PIECES.into_iter().zip([green, red]).enumerate() {
            let Some(picture) = self.picture(art).filter(|_| !self.is_on_grid(art)) else {
                continue;
            };
            let (dressed, shape) = match self.picture(Art::POSES[side]) {
                Some(_) => (piece::undressed(picture), None),
                None => {
                    let (figure, shape) = piece::figure(picture, self.kit.manifest.shapes[side]);
                    (piece::rimmed(&figure, rim, ink), Some(shape))
                }
            };
            (self.pictures[art], self.shapes[side]) = (Some(Rc::new(dressed)), shape);
        }
    }

    /// An artist who has drawn poses or small sides has told the sides apart already.
    fn mark_sides(&mut self) {
        if self.kit.has(Art::SmallSides) || Art::POSES.iter().all(|&art| self.kit.has(art)) {
            return;
        }
        self.pictures[Art::Marks].get_or_insert_with(|| piece::marks(&self.palette).into());
        if let [Some(green), Some(red)] = Art::PIECES.map(|art| self.picture(art))
            && self.shapes != [None; 2]
        {
            let both = piece::miniatures([(green, self.palette.green), (red, self.palette.red)]);
            self.pictures[Art::SmallSides] = Some(both.into());
        }
    }

    /// Every picture and colour spelled out, for an artist to paint over.
    pub fn template(&self) -> Kit {
        let mut kit = Kit { pictures: self.pictures.clone(), ..self.kit.clone() };
        for art in [Art::Green, Art::Red, Art::SmallSides] {
            kit.pictures[art] = self.kit.pictures[art].clone();
        }
        kit.manifest.sides = self.sides.clone().map(Some);
        kit.manifest.colours =
            self.palette.clone().named().map(|(name, paint)| (name, *paint)).into();
        kit.rename(&format!("{} copy", self.name));
        kit
    }

    pub fn picture(&self, art: Art) -> Option<&Image> {
        self.pictures[art].as_deref()
    }

    /// Whether every picture sits on the pixel grid. Photos do not.
    pub fn is_pixel_art(&self) -> bool {
        Art::ALL.into_iter().all(|art| self.is_on_grid(art))
    }

    fn is_on_grid(&self, art: Art) -> bool {
        self.picture(art).is_none_or(|picture| size_of(picture) == art.size())
    }
}
