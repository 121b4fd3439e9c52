//! The themes to choose from. Only those in view are read for their previews.

use super::preview::{built_in_preview, preview_of};
use super::{Art, BUILT_IN, Kit, LONGEST_NAME, Theme};
use crate::platform::Shelf;
use std::ops::{Deref, Range};

pub struct Offer {
    pub id: String,
    pub name: String,
    /// There once the theme has been read, unless it is broken.
    pub preview: Option<Theme>,
    pub is_read: bool,
    /// Whether it is among the user's themes, as opposed to built in or named by its path.
    pub is_shelved: bool,
}

/// The built-in themes come first.
pub struct Offers {
    all: Vec<Offer>,
    in_view: Range<usize>,
}

impl Default for Offers {
    fn default() -> Offers {
        let mut offers = Offers { all: Vec::new(), in_view: 0..0 };
        BUILT_IN.into_iter().for_each(|id| _ = offers.offer(id));
        offers
    }
}

impl Deref for Offers {
    type Target = [Offer];

    fn deref(&self) -> &[Offer] {
        &self.all
    }
}

impl Offers {
    pub fn index_of(&self, id: &str) -> Option<usize> {
        self.all.iter().position(|offer| offer.id == id)
    }

    /// Each after its index.
    pub fn in_view(&self) -> impl Iterator<Item = (usize, &Offer)> {
        self.all.iter().enumerate().filter(|(index, _)| self.in_view.contains(index))
    }

    /// Whether the pieces in view sit on the pixel grid.
    pub(super) fn is_pixel_art(&self) -> bool {
        let mut previews = self.in_view().filter_map(|(_, offer)| offer.preview.as_ref());
        previews.all(|theme| Art::PIECES.into_iter().all(|art| theme.is_on_grid(art)))
    }

    /// Says whether they are others than before.
    pub(super) fn show(&mut self, offers: Range<usize>) -> bool {
        if !self.all[0].is_read {
            self.preview_built_in();
        }
        std::mem::replace(&mut self.in_view, offers.clone()) != offers
    }

    pub(super) fn preview_built_in(&mut self) {
        for offer in self.all.iter_mut().take(BUILT_IN.len()) {
            let preview = built_in_preview(&offer.id);
            (offer.name, offer.preview, offer.is_read) =
                (preview.name.clone(), Some(preview), true);
        }
    }

    /// Takes `ids` as all the user's themes, and says whether that is news.
    pub(super) fn list(&mut self, ids: &[String]) -> bool {
        let shelved = || self.all.iter().filter(|offer| offer.is_shelved);
        let is_same =
            shelved().count() == ids.len() && shelved().all(|offer| ids.contains(&offer.id));
        self.all.retain(|offer| !offer.is_shelved || ids.contains(&offer.id));
        ids.iter().for_each(|id| self.offer(id).is_shelved = true);
        !is_same
    }

    /// `theme` is `None` if it is broken.
    pub(super) fn note(&mut self, id: &str, theme: Option<&Theme>) {
        let offer = self.offer(id);
        (offer.preview, offer.is_read) = (theme.map(preview_of), true);
        if let Some(theme) = theme {
            offer.name = theme.name.clone();
        }
    }

    /// The user's theme that is kept under this name, in any case.
    pub(super) fn kept_as(&self, name: &str) -> Option<&Offer> {
        let is_it = |offer: &&Offer| Shelf::name_of(&offer.id).eq_ignore_ascii_case(name);
        self.all.iter().filter(|offer| offer.is_shelved).find(is_it)
    }

    /// Numbers the kit's name, if one of the user's themes has it.
    pub(super) fn set_apart(&self, kit: &mut Kit) {
        let name: String = kit.file_name().chars().take(LONGEST_NAME - " 999".len()).collect();
        let mut number = 1;
        while self.kept_as(&kit.file_name()).is_some() {
            number += 1;
            kit.manifest.name = Some(format!("{name} {number}"));
        }
    }

    fn offer(&mut self, id: &str) -> &mut Offer {
        match self.index_of(id) {
            Some(index) => &mut self.all[index],
            None => self.all.push_mut(Offer {
                id: id.into(),
                name: Shelf::name_of(id),
                preview: None,
                is_read: false,
                is_shelved: false,
            }),
        }
    }
}
