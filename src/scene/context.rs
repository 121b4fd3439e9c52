//! What every scene is lent: the save, the theme, the stage, and a way to ask for things.

use super::Place;
use super::notice::Notice;
use super::safekeeping::Safekeeping;
use crate::model::hoppsansa::{self, Chapter, Level, Names, Puzzle};
use crate::model::skiball;
use crate::platform::{Folder, IN_BROWSER};
use crate::save::{Change, Round, Save, SavedGame, Setup, Slot};
use crate::sound::Sound;
use crate::theme::{BUILT_IN, Wardrobe};
use crate::ui::{Ambience, Button, Icon};
use glam::IVec2;
use oorandom::Rand32;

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
    SaveToFile(String),
    LoadFromFile,
    ListThemes,
    ReadTheme(String),
    PickTheme,
    KeepTheme,
    RemoveTheme(String),
}

/// What a button can do in any scene.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Common {
    /// To a game as it was left, unless it is finished.
    Go(Place),
    /// To a new game. One that is under way there waits under Continue.
    Start(Slot),
    Invite(Place),
    NextTheme,
    ToggleSound,
    Fullscreen,
}

pub struct Context {
    pub save: Save,
    pub wardrobe: Wardrobe,
    pub trail: Vec<Chapter>,
    pub safekeeping: Safekeeping,
    /// In art pixels.
    pub stage: IVec2,
    pub coach: bool,
    pub prefers_reduced_motion: bool,
    /// Where users put their themes. In the browser they are added from the picker instead.
    pub themes_home: Option<String>,
    pub random: Rand32,
    pub ambience: Ambience,
    /// A theme given by an option is only for this visit.
    keeps_theme: bool,
    pub notice: Notice,
    effects: Vec<Effect>,
    destination: Option<Place>,
}

impl Context {
    pub fn new(save: Save, theme: Option<&str>, seed: u64) -> Context {
        let id = theme.unwrap_or(&save.settings.theme).to_string();
        let mut cx = Context {
            wardrobe: Wardrobe::new(&id),
            save,
            trail: hoppsansa::trail(),
            safekeeping: Safekeeping::default(),
            stage: IVec2::ZERO,
            coach: true,
            prefers_reduced_motion: false,
            random: Rand32::new(seed),
            ambience: Ambience::default(),
            keeps_theme: false,
            notice: Notice::default(),
            themes_home: None,
            effects: Vec::new(),
            destination: None,
        };
        if cx.wardrobe.is_waiting() {
            cx.request(Effect::ReadTheme(id));
        }
        cx
    }

    pub fn names(&self) -> Names<'_> {
        let [green, red] = &self.wardrobe.current().sides;
        Names { green, red }
    }

    pub fn reduced_motion(&self) -> bool {
        self.save
            .settings
            .reduced_motion
            .unwrap_or(self.prefers_reduced_motion)
    }

    /// The clock for motion that is only decoration. With reduced motion it stands still.
    pub fn beats(&self) -> f32 {
        if self.reduced_motion() {
            0.0
        } else {
            self.ambience.beats()
        }
    }

    /// Every level of the Trail, in order.
    pub fn levels(&self) -> impl Iterator<Item = &Level> {
        self.trail.iter().flat_map(|chapter| &chapter.levels)
    }

    /// What a puzzle is called, if it has a name.
    pub fn title(&self, puzzle: Puzzle) -> Option<&'static str> {
        let level = || Some(self.levels().find(|level| level.puzzle == puzzle)?.name);
        (puzzle == Puzzle::default())
            .then_some("Hoppsansa")
            .or_else(level)
    }

    pub fn request(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn take_effect(&mut self) -> Option<Effect> {
        (!self.effects.is_empty()).then(|| self.effects.remove(0))
    }

    pub fn take_destination(&mut self) -> Option<Place> {
        self.destination.take()
    }

    pub fn play(&mut self, sound: Sound) {
        if self.save.settings.sound {
            self.request(Effect::Play(sound));
        }
    }

    pub fn change(&mut self, change: Change) {
        self.save.apply(change.clone());
        self.request(Effect::Keep(change));
    }

    pub fn perform(&mut self, common: Common) {
        match common {
            Common::Go(place) => {
                self.clear_finished(place);
                self.return_to(place);
            }
            Common::Start(slot) => {
                let game = match slot {
                    Slot::Puzzle(puzzle) => SavedGame::Puzzle(hoppsansa::Game::new(puzzle)),
                    Slot::Round(setup) => SavedGame::Round(self.new_round(setup)),
                };
                self.change(Change::Open(game));
                self.return_to(slot.into());
            }
            Common::Invite(place) => self.request(Effect::Invite(place)),
            Common::NextTheme => self.choose_theme(self.wardrobe.next_id()),
            Common::ToggleSound => self.change(Change::Sound(!self.save.settings.sound)),
            Common::Fullscreen => self.request(Effect::Fullscreen),
        }
        self.play(Sound::Menu);
    }

    /// Shows a place just as it stands.
    pub fn return_to(&mut self, place: Place) {
        self.destination = Some(place);
    }

    /// Whoever chooses a game wants to play, not to see how the last one ended.
    fn clear_finished(&mut self, place: Place) {
        let next = match place.slot().and_then(|slot| self.save.game(slot)) {
            Some(SavedGame::Puzzle(game)) if game.is_won() => {
                let mut game = game.clone();
                game.restart();
                SavedGame::Puzzle(game)
            }
            Some(SavedGame::Round(Round { setup, game })) if game.is_over() => {
                SavedGame::Round(self.new_round(*setup))
            }
            _ => return,
        };
        self.change(Change::Play(next));
    }

    pub fn new_round(&mut self, setup: Setup) -> Round {
        // Short enough to read out to a friend.
        let seed = setup
            .seed
            .unwrap_or_else(|| self.random.rand_range(0..1_000_000).into());
        let game = skiball::Game::new(setup.mode, seed, setup.players);
        Round { setup, game }
    }

    /// A button for one of the common actions, in a scene whose own actions include them.
    pub fn button<Action: From<Common>>(&self, common: Common) -> Button<Action> {
        let (label, icon) = match common {
            Common::Go(Place::Menu) => ("Menu", Icon::Home),
            Common::Go(_) => ("How to play", Icon::Help),
            Common::Start(_) => ("Play", Icon::Play),
            Common::Invite(_) if IN_BROWSER => ("Copy link", Icon::Copy),
            Common::Invite(_) => ("Copy command", Icon::Copy),
            Common::NextTheme => ("Next theme", Icon::Theme),
            Common::ToggleSound if self.save.settings.sound => ("Sound is on", Icon::SoundOn),
            Common::ToggleSound => ("Sound is off", Icon::SoundOff),
            Common::Fullscreen => ("Fullscreen", Icon::Fullscreen),
        };
        Button::new(label, common.into()).icon(icon)
    }

    pub fn offer_themes(&mut self, ids: &[String]) {
        for id in ids {
            self.wardrobe.offer(id);
        }
    }

    /// Removed here or in another window.
    pub fn withdraw_theme(&mut self, id: &str) {
        if self.wardrobe.current().id == id {
            let chosen = &self.save.settings.theme;
            self.choose_theme(if chosen == id { BUILT_IN[0] } else { chosen }.into());
        }
        self.wardrobe.withdraw(id);
    }

    /// A user's theme is read afresh each time, so that an artist can see a change.
    pub fn choose_theme(&mut self, id: String) {
        self.wardrobe.choose(&id);
        self.keeps_theme = true;
        match BUILT_IN.contains(&id.as_str()) {
            true => self.change(Change::Theme(id)),
            false => self.request(Effect::ReadTheme(id)),
        }
    }

    pub fn receive_theme(&mut self, folder: Folder) {
        let (id, name, is_new) = (folder.id.clone(), folder.name.clone(), folder.is_new);
        match self.wardrobe.receive(folder) {
            None => {}
            Some(Err(faults)) => self.warn(format!(
                "The theme {name} cannot be used.\n{}",
                faults.join("\n")
            )),
            Some(Ok(())) if is_new => {
                self.notice = Notice::default();
                self.request(Effect::KeepTheme);
                self.change(Change::Theme(id));
            }
            Some(Ok(())) if self.keeps_theme => self.change(Change::Theme(id)),
            Some(Ok(())) => {}
        }
    }

    pub fn warn(&mut self, text: String) {
        self.request(Effect::Report(text.clone()));
        self.notice.warn(text);
        self.ambience.wake();
    }
}
