//! The theme in use and those on offer. All finding, reading, adding and removing of them starts here.

use super::errand::{Errands, Outcome, Purpose};
use super::parcel::{self, Arrival};
use super::stash::Stash;
use super::{Art, BUILT_IN, Draft, Edit, Kit, Offers, Theme, Workshop, read_kit, wanted};
use crate::platform::{File, IN_BROWSER, Parcel, Shelf, late_pictures};
use std::collections::VecDeque;
use std::ops::Range;

/// A choice need not wait for a preview, and a run of choices does not fill the memory with photos.
const MOST_READINGS: usize = 2;

pub enum ThemeNews {
    /// The player's choice is now in use, and should be remembered.
    Chosen(String),
    /// Pictures have been put in the draft on the bench.
    Pictures,
    /// A theme has arrived under a name that one of the user's already has.
    Namesake(Box<Kit>),
    Remark(String),
    Warning(String),
    Changed,
}

/// A count of changes, and whether a draft is on show.
#[derive(Clone, Copy, PartialEq)]
pub struct Edition(u32, bool);

#[derive(Default)]
pub struct Library {
    pub workshop: Workshop,
    stash: Stash,
    current: Theme,
    offers: Offers,
    /// Without it there are only the built-in themes.
    shelf: Option<Shelf>,
    errands: Errands,
    /// The theme last asked for, which may be unread or broken.
    asked: String,
    /// The state of its files when it was last read.
    stamp: Option<u64>,
    is_waiting: bool,
    /// Whether the player has been told that it cannot be used.
    is_broken: bool,
    /// Only then is it saved. A theme given by an option is just for this visit.
    is_players_choice: bool,
    news: VecDeque<ThemeNews>,
    revision: u32,
}

impl Library {
    /// Starts in the theme `id` if it is built in, and otherwise waits for its folder.
    pub fn open(id: &str) -> Library {
        Library::on(Shelf::default(), id)
    }

    pub fn on(shelf: Shelf, id: &str) -> Library {
        let is_gone = !BUILT_IN.contains(&id) && shelf.stamp(id).is_none();
        let mut library = Library { shelf: Some(shelf.clone()), ..Library::built_in(id) };
        library.stash.look(&shelf, &library.workshop, &mut library.errands);
        if IN_BROWSER {
            library.is_waiting = id != BUILT_IN[0];
            library.errands.start(Purpose::Fetching, async {
                late_pictures().await;
                Outcome::Fetched
            });
        }
        if is_gone {
            library.choose(BUILT_IN[0]);
            let text = format!(
                "The theme {} is no longer there, so you are back at the pond.",
                Shelf::name_of(id)
            );
            library.news.push_back(ThemeNews::Warning(text));
        }
        library.list();
        library
    }

    /// Touches no files.
    pub fn built_in(id: &str) -> Library {
        let is_built_in = BUILT_IN.contains(&id);
        let current = Theme::built_in(if is_built_in { id } else { BUILT_IN[0] });
        Library { current, asked: id.into(), is_waiting: !is_built_in, ..Library::default() }
    }

    /// The id of the theme that a user means by this name or path.
    pub fn find(name: &str) -> Option<String> {
        let built_in = BUILT_IN.into_iter().find(|id| id.eq_ignore_ascii_case(name));
        built_in.map(String::from).or_else(|| Shelf::default().find(name))
    }

    pub fn current(&self) -> &Theme {
        &self.current
    }

    pub fn offers(&self) -> &Offers {
        &self.offers
    }

    /// Changes whenever the pictures do.
    pub fn edition(&self) -> Edition {
        Edition(self.revision + self.workshop.revision, self.workshop.is_open())
    }

    /// Whether all that may be drawn sits on the pixel grid.
    pub fn is_pixel_art(&self) -> bool {
        self.current.is_pixel_art() && self.offers.is_pixel_art() && !self.workshop.is_open()
    }

    pub fn is_waiting(&self) -> bool {
        self.is_waiting
    }

    pub fn is_busy(&self) -> bool {
        self.errands.needs_frames()
    }

    /// Counted from the last one asked for, so that a broken theme does not block the rest.
    pub fn choose_next(&mut self) {
        let next = self.offers.index_of(&self.asked).map_or(0, |index| index + 1);
        self.choose(&self.offers[next % self.offers.len()].id.clone());
    }

    pub fn choose(&mut self, id: &str) {
        self.ask_for(id, true);
    }

    /// Goes along with another window's choice, unless this one has a theme just for the visit.
    pub fn follow(&mut self, was_saved: &str, saved: &str) {
        if self.asked == was_saved && self.asked != saved {
            self.ask_for(saved, false);
        }
    }

    /// Gets the previews of these offers ready.
    pub fn show(&mut self, offers: Range<usize>) {
        self.revision += u32::from(self.offers.show(offers));
    }

    /// Takes up what has been added, changed or removed outside this window. `saved` is the theme
    /// in the settings, to go back to.
    pub fn look(&mut self, saved: &str) {
        self.list();
        let Some(shelf) = &self.shelf else { return };
        self.stash.look(shelf, &self.workshop, &mut self.errands);
        let is_gone = |id: &str| !BUILT_IN.contains(&id) && shelf.stamp(id).is_none();
        if is_gone(&self.current.id) && !self.is_waiting {
            self.choose(if is_gone(saved) { BUILT_IN[0] } else { saved });
        } else if !BUILT_IN.contains(&self.asked.as_str()) {
            self.is_waiting |= shelf.stamp(&self.asked).is_some_and(|now| Some(now) != self.stamp);
        }
    }

    /// Asks for files. `aim` is the picture that the workshop wants, if it wants one.
    pub fn pick(&mut self, aim: Option<Art>) {
        self.errands.pick(aim);
    }

    pub fn take_in(&mut self, dropped: Parcel) {
        let work = async { Outcome::Arrived(parcel::open(dropped, None).await, None) };
        self.errands.start(Purpose::Opening, work);
    }

    /// Puts a new theme on the workshop's bench, or else the one in use.
    pub fn draft(&mut self, is_new: bool) {
        self.workshop.take_up((!is_new).then_some(&self.current));
    }

    /// Saves the draft on the bench, and puts it to use.
    pub fn save_draft(&mut self) {
        if let Some(draft) = self.workshop.take() {
            self.keep(draft.theme.kit.clone(), Some(draft.into()));
        }
    }

    /// Adds a theme and puts it to use. Where its name is taken, it gets a number.
    pub fn add(&mut self, kit: Kit) {
        self.keep(kit, None);
    }

    /// Adds a theme in the place of its namesake.
    pub fn replace(&mut self, kit: Kit) {
        if let Some(id) = self.offers.kept_as(&kit.file_name()).map(|offer| offer.id.clone()) {
            self.remove(&id, BUILT_IN[0]);
        }
        self.add(kit);
    }

    /// Saves the theme in use as a zip.
    pub fn export(&mut self, as_template: bool) {
        let Library { current, errands, .. } = self;
        errands.export(if as_template { current.template() } else { current.kit.clone() });
    }

    /// Opens the folder of the theme in use.
    pub fn show_folder(&self) {
        Shelf::show(&self.current.id);
    }

    /// `saved` is the theme in the settings, to go back to.
    pub fn remove(&mut self, id: &str, saved: &str) {
        if let Some(Err(cause)) = self.shelf.as_ref().map(|shelf| shelf.remove(id)) {
            self.news.push_back(ThemeNews::Warning(format!("It could not be removed: {cause}.")));
        }
        self.workshop.forget(id);
        self.look(saved);
    }

    pub fn poll(&mut self) -> Option<ThemeNews> {
        loop {
            self.read_next();
            if let Some(shelf) = &self.shelf {
                Stash::store(shelf, &mut self.workshop, &mut self.errands);
            }
            match self.errands.poll() {
                Some(outcome) => self.receive(outcome),
                None => return self.news.pop_front(),
            }
        }
    }

    fn ask_for(&mut self, id: &str, is_players_choice: bool) {
        (self.asked, self.is_players_choice, self.is_waiting) =
            (id.into(), is_players_choice, true);
        self.use_if_built_in();
    }

    /// The theme that was asked for, unless its pictures are still on their way.
    fn use_if_built_in(&mut self) {
        let id = self.asked.as_str();
        let is_here = id == BUILT_IN[0] || !self.errands.has(&Purpose::Fetching);
        if self.is_waiting && is_here && BUILT_IN.contains(&id) {
            // Freed first, so that two themes are never in memory together.
            self.current = Theme::default();
            self.current = Theme::built_in(id);
            (self.is_waiting, self.revision) = (false, self.revision + 1);
            self.news.extend(self.is_players_choice.then(|| ThemeNews::Chosen(id.into())));
        }
    }

    fn list(&mut self) {
        if self.offers.list(&self.shelf.as_ref().map_or_default(Shelf::list)) {
            self.revision += 1;
            self.news.push_back(ThemeNews::Changed);
        }
    }

    /// The theme that was asked for comes before any preview.
    fn read_next(&mut self) {
        let (Some(shelf), readings) = (&self.shelf, self.errands.readings()) else { return };
        let id = match self.offers.in_view().find(|(_, offer)| !offer.is_read) {
            _ if self.errands.has(&Purpose::Fetching) => return,
            _ if self.is_waiting && readings < MOST_READINGS => self.asked.clone(),
            Some((_, unread)) if readings == 0 => unread.id.clone(),
            _ => return,
        };
        let purpose = Purpose::Reading(id.clone());
        if !self.errands.has(&purpose) {
            if id == self.asked {
                self.stamp = shelf.stamp(&id);
            }
            let files = shelf.clone().read(id.clone(), wanted);
            self.errands.start(purpose, async { Outcome::Read(id, files.await) });
        }
    }

    fn keep(&mut self, mut kit: Kit, draft: Option<Box<Draft>>) {
        self.list();
        let Some(shelf) = self.shelf.clone() else { return };
        let origin = draft.as_ref().and_then(|draft| Some((draft.origin.clone()?, draft.first())));
        let origin = origin.filter(|(id, _)| shelf.stamp(id).is_some());
        if origin.is_none() {
            self.offers.set_apart(&mut kit);
        }
        let revision = kit.revision(origin.as_ref().map(|(_, earlier)| *earlier));
        let id = origin.map_or_else(|| shelf.id_for(&kit.file_name()), |(id, _)| id);
        self.errands.start(Purpose::Keeping, async move {
            let kept = shelf.keep(id.clone(), revision).await;
            Outcome::Kept(id, kept.map(|()| format!("{} is saved, and in use.", kit.name())), draft)
        });
    }

    fn receive(&mut self, outcome: Outcome) {
        let said = |words: Result<_, _>| words.map_or_else(ThemeNews::Warning, ThemeNews::Remark);
        let news = match outcome {
            Outcome::Read(id, files) => self.receive_folder(id, files),
            Outcome::Arrived(arrival, aim) => self.receive_arrival(arrival, aim),
            Outcome::Kept(id, words, draft) => {
                self.list();
                self.workshop.is_unstored |=
                    words.is_ok() && draft.as_ref().is_some_and(|draft| draft.origin.is_none());
                // A browser that cannot store a theme still holds it for the visit.
                if words.is_ok() || IN_BROWSER {
                    self.choose(&id);
                } else if let Some(draft) = draft {
                    self.workshop.put_back(*draft);
                }
                said(words)
            }
            Outcome::Said(words) => said(words),
            Outcome::Recalled(kit) => {
                self.workshop.recall(*kit);
                ThemeNews::Changed
            }
            Outcome::Stashed(stamp) => return self.stash.stamp = stamp,
            Outcome::Fetched => {
                if self.offers[0].is_read {
                    self.offers.preview_built_in();
                }
                self.use_if_built_in();
                self.revision += 1;
                ThemeNews::Changed
            }
            Outcome::Nothing => return,
        };
        self.news.push_back(news);
    }

    fn receive_folder(&mut self, id: String, files: Result<Vec<File>, String>) -> ThemeNews {
        let name = Shelf::name_of(&id);
        let kit =
            files.map_err(|cause| vec![cause]).and_then(|mut files| read_kit(&name, &mut files));
        let theme = kit.map(|kit| Theme::from_kit(kit, &id));
        // It may have been removed meanwhile.
        if theme.is_ok() || self.offers.index_of(&id).is_some() {
            self.offers.note(&id, theme.as_ref().ok());
        }
        self.revision += 1;
        if !(self.is_waiting && id == self.asked) {
            return ThemeNews::Changed;
        }
        self.is_waiting = false;
        if std::mem::replace(&mut self.is_broken, theme.is_err()) && theme.is_ok() {
            self.news.push_back(ThemeNews::Remark(format!("{name} is in use.")));
        }
        match theme {
            Ok(theme) => self.current = theme,
            Err(faults) => return ThemeNews::Warning(parcel::refusal(&name, &faults)),
        }
        if self.is_players_choice { ThemeNews::Chosen(id) } else { ThemeNews::Changed }
    }

    fn receive_arrival(&mut self, arrival: Arrival, aim: Option<Art>) -> ThemeNews {
        match arrival {
            Arrival::Refusal(text) => ThemeNews::Warning(text),
            Arrival::Theme(kit) if self.offers.kept_as(&kit.file_name()).is_some() => {
                ThemeNews::Namesake(kit)
            }
            Arrival::Theme(kit) => {
                self.add(*kit);
                ThemeNews::Changed
            }
            Arrival::Pictures(pictures, remarks) => {
                if !self.workshop.is_open() {
                    self.draft(true);
                }
                self.workshop.edit(Edit::Pictures { pictures, aim });
                self.news.extend(remarks.into_iter().map(ThemeNews::Warning));
                ThemeNews::Pictures
            }
        }
    }
}
