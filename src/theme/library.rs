//! The themes on offer and the one in use. All finding, reading, adding and removing of them starts here.

use super::preview::{PREVIEWED, preview_of};
use super::{Art, BUILT_IN, Theme, wanted_files};
use crate::platform::{Folder, Folders, PICKER};

/// More would not fit in one texture.
const MOST_THEMES: usize = 60;

pub struct Offer {
    pub id: String,
    pub name: String,
    /// There once the theme has been read.
    pub preview: Option<Theme>,
}

#[derive(Debug, PartialEq)]
pub enum ThemeNews {
    /// The player's choice is now in use, and should be remembered.
    Chosen(String),
    /// Likewise, and it has just been added.
    Added(String),
    Warning(String),
    Changed,
}

pub struct Library {
    current: Theme,
    offers: Vec<Offer>,
    /// Reads users' themes in the background. Without it there are only the built-in ones.
    folders: Option<Folders>,
    /// The users' themes that were there at the last look.
    listed: Vec<String>,
    /// The theme last asked for, which may be unread or broken.
    asked: String,
    is_waiting: bool,
    /// A theme given by an option is only for this visit.
    is_players_choice: bool,
    news: Option<ThemeNews>,
    revision: u32,
}

impl Library {
    /// Whether themes are added and removed in the game, and not with the file manager.
    pub const HAS_PICKER: bool = PICKER.is_some();

    /// Starts in the theme `id` if it is built in, and otherwise waits for its folder.
    pub fn open(id: &str) -> Library {
        let mut library = Library::built_in(id);
        library.folders = Some(Folders::new(wanted_files()));
        library.look(id);
        library.read_if_waiting();
        library
    }

    /// Touches no files, so that tests can use it.
    pub fn built_in(id: &str) -> Library {
        let is_built_in = BUILT_IN.contains(&id);
        let mut library = Library {
            current: Theme::built_in(if is_built_in { id } else { BUILT_IN[0] }),
            offers: Vec::new(),
            folders: None,
            listed: Vec::new(),
            asked: id.into(),
            is_waiting: !is_built_in,
            is_players_choice: false,
            news: None,
            revision: 0,
        };
        BUILT_IN.into_iter().for_each(|id| _ = library.offer(id));
        library
    }

    /// The id of the theme that a user means by this name or path.
    pub fn find(name: &str) -> Option<String> {
        let built_in = BUILT_IN.into_iter().find(|id| id.eq_ignore_ascii_case(name));
        built_in.map(String::from).or_else(|| Folders::find(name))
    }

    /// Where users put their themes.
    pub fn home() -> Option<String> {
        Folders::home()
    }

    pub fn current(&self) -> &Theme {
        &self.current
    }

    pub fn offers(&self) -> &[Offer] {
        &self.offers
    }

    /// Changes whenever the pictures do.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// Whether the theme and the pieces in every preview sit on the pixel grid.
    pub fn is_pixel_art(&self) -> bool {
        let mut previews = self.offers.iter().filter_map(|offer| offer.preview.as_ref());
        self.current.is_pixel_art()
            && previews.all(|theme| theme.is_on_grid(Art::Green) && theme.is_on_grid(Art::Red))
    }

    pub fn is_waiting(&self) -> bool {
        self.is_waiting
    }

    pub fn is_busy(&self) -> bool {
        self.folders.as_ref().is_some_and(Folders::is_busy)
    }

    /// Counted from the last one asked for, so that a broken theme does not block the rest.
    pub fn choose_next(&mut self) {
        let index = self.offers.iter().position(|offer| offer.id == self.asked);
        let next = index.map_or(0, |index| (index + 1) % self.offers.len());
        self.choose(&self.offers[next].id.clone());
    }

    /// A user's theme is read afresh each time, so that an artist can see a change.
    pub fn choose(&mut self, id: &str) {
        (self.asked, self.is_players_choice) = (id.into(), true);
        self.is_waiting = !BUILT_IN.contains(&id);
        self.read_if_waiting();
        if !self.is_waiting {
            // Freed first, so that two themes are never in memory together.
            self.current = Theme::default();
            self.current = Theme::built_in(id);
            self.revision += 1;
            self.news = Some(ThemeNews::Chosen(id.into()));
        }
    }

    pub fn add(&self) {
        PICKER.inspect(|picker| (picker.pick)());
    }

    /// `saved` is the theme in the settings, to go back to.
    pub fn remove(&mut self, id: &str, saved: &str) {
        PICKER.inspect(|picker| (picker.remove)(id));
        self.withdraw(id, saved);
    }

    /// Takes up the themes that have been added or removed outside this window.
    pub fn look(&mut self, saved: &str) {
        let mut ids = self.folders.as_ref().map(Folders::list).unwrap_or_default();
        ids.truncate(MOST_THEMES);
        if ids != self.listed {
            self.news.get_or_insert(ThemeNews::Changed);
            let listed = std::mem::take(&mut self.listed);
            listed
                .iter()
                .filter(|id| !ids.contains(id))
                .for_each(|gone| self.withdraw(gone, saved));
            ids.iter().for_each(|id| _ = self.offer(id));
            self.listed = ids;
        }
    }

    pub fn read_previews(&mut self) {
        for offer in &mut self.offers {
            if offer.preview.is_none() && BUILT_IN.contains(&offer.id.as_str()) {
                let theme = Theme::built_in_with(&offer.id, &PREVIEWED);
                (offer.preview, offer.name) = (Some(preview_of(&theme)), theme.name);
                self.revision += 1;
            }
        }
        if let Some(folders) = &mut self.folders {
            self.listed.iter().for_each(|id| folders.read(id));
        }
    }

    pub fn poll(&mut self) -> Option<ThemeNews> {
        if PICKER.is_some_and(|picker| (picker.has_failed_to_keep)()) {
            let text =
                "This browser's storage is blocked or full, so the theme is only for this visit.";
            return Some(ThemeNews::Warning(text.into()));
        }
        self.news.take().or_else(|| {
            let folder = self.folders.as_mut()?.poll()?;
            Some(self.receive(folder))
        })
    }

    /// Takes in a folder that has been read.
    pub fn receive(&mut self, folder: Folder) -> ThemeNews {
        let (id, name, is_new) = (folder.id.clone(), folder.name.clone(), folder.is_new);
        let theme = Theme::from_folder(folder);
        if theme.is_ok() || !is_new {
            let offer = self.offer(&id);
            offer.preview = theme.as_ref().ok().map(preview_of);
            offer.name = theme.as_ref().map_or(&name, |theme| &theme.name).clone();
            self.revision += 1;
        }
        if !(is_new || (self.is_waiting && id == self.asked)) {
            return ThemeNews::Changed;
        }
        self.is_waiting = false;
        match theme {
            Ok(theme) => (self.current, self.asked) = (theme, id.clone()),
            Err(faults) => {
                return ThemeNews::Warning(format!(
                    "The theme {name} cannot be used.\n{}",
                    faults.join("\n")
                ));
            }
        }
        match PICKER {
            Some(picker) if is_new => {
                (picker.keep)();
                ThemeNews::Added(id)
            }
            _ if self.is_players_choice => ThemeNews::Chosen(id),
            _ => ThemeNews::Changed,
        }
    }

    fn read_if_waiting(&mut self) {
        if let (Some(folders), true) = (&mut self.folders, self.is_waiting) {
            folders.read(&self.asked);
        }
    }

    fn offer(&mut self, id: &str) -> &mut Offer {
        match self.offers.iter().position(|offer| offer.id == id) {
            Some(index) => &mut self.offers[index],
            None => {
                self.offers.push_mut(Offer { id: id.into(), name: "...".into(), preview: None })
            }
        }
    }

    fn withdraw(&mut self, id: &str, saved: &str) {
        if self.current.id == id {
            self.choose(if saved == id { BUILT_IN[0] } else { saved });
        }
        self.offers.retain(|offer| offer.id != id);
        self.revision += 1;
    }
}
