//! What every scene is lent: the save, the themes, the stage, and a way to ask for things.

use super::Place;
use super::menu::{self, Link, OpenPage, Page};
use super::notice::Notice;
use super::safekeeping::Safekeeping;
use crate::model::day::Day;
use crate::model::hoppsansa::{self, Chapter, Level, Names, Puzzle};
use crate::model::shade::Distance;
use crate::save::{Change, Save, SavedGame, Slot};
use crate::sound::Sound;
use crate::theme::{Art, Library, Paint};
use crate::ui::{Ambience, Button, Icon, Sparks};
use glam::IVec2;
use oorandom::Rand32;
use std::collections::VecDeque;

/// Something for the platform to do.
#[derive(Debug, PartialEq)]
pub enum Effect {
    Play(Sound),
    Keep(Change),
    Fullscreen,
    Report(String),
    CopyTable(String),
    /// Copy a link or a command that leads here.
    Invite(Place),
    Paste,
    /// Go where a link or a command leads.
    Follow(String),
    SaveToFile(String),
    LoadFromFile,
    /// Ask for pictures or a theme's zip, or for the one picture that the workshop wants.
    PickFiles(Option<Art>),
    /// Save the theme in use as a zip.
    ExportTheme {
        as_template: bool,
    },
    ShowThemeFolder,
}

/// What a button can do in any scene.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Common {
    Go(Place),
    Start(Slot),
    Open(Link),
    Back,
    Invite(Place),
    Paste,
    NextTheme,
    ToggleSound,
    ToggleDistance,
    Fullscreen,
}

/// Where the app goes once the scene has finished with an event.
pub enum Destination {
    Place(Place),
    Page(Box<dyn OpenPage>),
    Back,
    /// Nowhere, but the screen has changed by itself and must be laid out again.
    Here,
}

pub struct Context {
    pub save: Save,
    pub themes: Library,
    pub trail: Vec<Chapter>,
    pub safekeeping: Safekeeping,
    /// In art pixels.
    pub stage: IVec2,
    pub coach: bool,
    pub today: Day,
    /// Whether a key came more lately than a press.
    pub uses_keys: bool,
    pub prefers_reduced_motion: bool,
    pub can_fill_screen: bool,
    pub random: Rand32,
    pub ambience: Ambience,
    pub notice: Notice,
    pub destination: Option<Destination>,
    /// What has just been typed, on its way to the page that asked for it.
    pub answer: Option<String>,
    effects: VecDeque<Effect>,
}

impl Context {
    pub fn new(save: Save, themes: Library, seed: u64) -> Context {
        Context {
            save,
            themes,
            trail: hoppsansa::trail(),
            safekeeping: Safekeeping::default(),
            stage: IVec2::ZERO,
            coach: true,
            today: Day::default(),
            uses_keys: false,
            prefers_reduced_motion: false,
            can_fill_screen: true,
            random: Rand32::new(seed),
            ambience: Ambience::default(),
            notice: Notice::default(),
            destination: None,
            answer: None,
            effects: VecDeque::new(),
        }
    }

    pub fn names(&self) -> Names<'_> {
        let [green, red] = &self.themes.current().sides;
        Names { green, red }
    }

    pub fn reduced_motion(&self) -> bool {
        let chosen = self.save.settings.reduced_motion;
        chosen.unwrap_or(self.prefers_reduced_motion)
    }

    /// The clock for motion that is only decoration. With reduced motion it stands still.
    pub fn beats(&self) -> f32 {
        if self.reduced_motion() { 0.0 } else { self.ambience.beats() }
    }

    /// Every level of the Trail, in order.
    pub fn levels(&self) -> impl Iterator<Item = &Level> {
        self.trail.iter().flat_map(|chapter| &chapter.levels)
    }

    /// What a puzzle is called, if it has a name.
    pub fn title(&self, puzzle: Puzzle) -> Option<&'static str> {
        Some(self.levels().find(|level| level.puzzle == puzzle)?.name)
    }

    pub fn game_at(&self, place: Place) -> Option<&hoppsansa::Game> {
        self.save.game(place.slot()?)?.puzzle()
    }

    /// Where a saved game is played. The Trail's name for a puzzle comes before the shelf's.
    pub fn place_of(&self, slot: Slot) -> Place {
        match slot {
            Slot::Puzzle(puzzle) if self.title(puzzle).is_none() => {
                self.save.shelf.name(puzzle).map_or(slot.into(), |name| Place::Named(puzzle, name))
            }
            _ => slot.into(),
        }
    }

    /// Keeps a puzzle that has come from a friend, unless it is the one that the maker holds.
    pub fn receive(&mut self, place: Place) {
        if let Place::Named(puzzle, name) = place
            && self.save.shelf.name(puzzle).is_none()
            && self.save.shelf.draft.sketch.puzzle() != Ok(puzzle)
        {
            self.change(Change::Shelve(puzzle, name));
        }
    }

    pub fn request(&mut self, effect: Effect) {
        self.effects.push_back(effect);
    }

    pub fn take_effect(&mut self) -> Option<Effect> {
        self.effects.pop_front()
    }

    pub fn play(&mut self, sound: Sound) {
        if self.save.settings.sound {
            self.request(Effect::Play(sound));
        }
    }

    /// With reduced motion there are no sparks.
    pub fn burst(
        &mut self,
        sparks: &mut Sparks,
        at: IVec2,
        count: usize,
        speed: f32,
        paints: &[Paint],
    ) {
        if !self.reduced_motion() {
            sparks.burst(at, count, speed, paints, &mut self.random);
        }
    }

    pub fn change(&mut self, change: Change) {
        self.save.apply(change.clone());
        self.request(Effect::Keep(change));
    }

    pub fn warn(&mut self, text: String) {
        self.request(Effect::Report(text.clone()));
        self.notice.warn(text);
        self.ambience.wake();
    }

    /// To a game as it was left. But whoever chooses a finished one wants to play, not to see how it ended.
    pub fn go(&mut self, place: Place) {
        let saved = place.slot().and_then(|slot| self.save.game(slot));
        if let Some(next) = saved.and_then(|game| game.after_the_end(&mut self.random)) {
            self.change(Change::Play(next));
        }
        self.destination = Some(Destination::Place(place));
    }

    /// To a new game. One that is under way there waits under Continue.
    pub fn start(&mut self, slot: Slot) {
        let game = SavedGame::new(slot, &mut self.random);
        self.resume(game);
    }

    pub fn resume(&mut self, game: SavedGame) {
        self.destination = Some(Destination::Place(self.place_of(game.slot())));
        self.change(Change::Open(game));
    }

    pub fn open(&mut self, page: impl Page) {
        self.destination = Some(Destination::Page(menu::open(page, self)));
    }

    pub fn go_back(&mut self) {
        self.destination = Some(Destination::Back);
    }

    pub fn refresh(&mut self) {
        self.destination.get_or_insert(Destination::Here);
    }

    pub fn perform(&mut self, common: Common) {
        self.lead(common);
        self.play(Sound::Menu);
    }

    /// Without a sound, for a page that makes its own.
    pub fn lead(&mut self, common: Common) {
        let settings = &self.save.settings;
        match common {
            Common::Go(place) => self.go(place),
            Common::Start(slot) => self.start(slot),
            Common::Open(link) => self.destination = Some(Destination::Page((link.open)(self))),
            Common::Back => self.go_back(),
            Common::Invite(place) => self.request(Effect::Invite(place)),
            Common::Paste => self.request(Effect::Paste),
            Common::NextTheme => self.themes.choose_next(),
            Common::ToggleSound => self.change(Change::Sound(!settings.sound)),
            Common::ToggleDistance => self.change(Change::Distance(settings.distance.other())),
            Common::Fullscreen => self.request(Effect::Fullscreen),
        }
    }

    /// A button for one of the common actions, in a scene whose own actions include them.
    pub fn button<Action: From<Common>>(&self, common: Common) -> Button<Action> {
        let settings = &self.save.settings;
        let (label, icon) = match common {
            Common::Go(_) | Common::Start(_) => ("Play", Icon::Play),
            Common::Back => ("Menu", Icon::Home),
            Common::Open(_) => ("How to play", Icon::Help),
            Common::Invite(_) => ("Share", Icon::Share),
            Common::Paste => ("Paste", Icon::Copy),
            Common::NextTheme => ("Next theme", Icon::Theme),
            Common::ToggleSound if settings.sound => ("Sound is on", Icon::SoundOn),
            Common::ToggleSound => ("Sound is off", Icon::SoundOff),
            Common::ToggleDistance => {
                let label = if settings.distance == Distance::Euclidean {
                    "In circles"
                } else {
                    "In squares"
                };
                return Button::new(label, common.into());
            }
            Common::Fullscreen => ("Fullscreen", Icon::Fullscreen),
        };
        Button::new(label, common.into()).icon(icon)
    }
}
