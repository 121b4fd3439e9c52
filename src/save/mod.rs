//! What is kept between visits. `docs/reference/save-format.md` gives the format.

mod autosave;
mod days;
mod file;
mod games;
mod merge;
mod migration;
mod read;
mod records;
mod runs;
mod shelf;
mod values;
mod write;

pub use autosave::{Autosave, News};
pub use days::{Days, Feat};
pub use games::{Round, SavedGame, Setup, Slot};
pub use read::{Flaw, Newer, Reading};
pub use records::{HighScore, Records, Solved};
pub use runs::{PierRecords, RunRecord};
pub use shelf::{Draft, Shelf};

use crate::model::day::Day;
use crate::model::hoppsansa::{self, Puzzle};
use crate::model::name::Name;
use crate::model::shade::Distance;
use crate::model::skiball::{Mode, pier::Prize};
use crate::theme::BUILT_IN;
use std::mem::discriminant;

/// Raised with every change to the format. `migration.rs` reads the earlier ones.
const VERSION: u64 = 3;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Save {
    pub settings: Settings,
    /// Last played first: every game in progress, and the latest of each kind however it stands.
    pub games: Vec<SavedGame>,
    pub records: Records,
    pub shelf: Shelf,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub theme: String,
    pub sound: bool,
    /// `None` follows the system.
    pub reduced_motion: Option<bool>,
    pub distance: Distance,
    /// The last ones entered, to offer again.
    pub initials: Initials,
    /// The player has been told that this browser may erase the save.
    pub knows_risk: bool,
}

/// Capitals and digits.
pub type Initials = [u8; 3];

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            theme: BUILT_IN[0].into(),
            sound: true,
            reduced_motion: None,
            distance: Distance::default(),
            initials: *b"AAA",
            knows_risk: false,
        }
    }
}

/// The only way that a player changes the save.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Theme(String),
    Sound(bool),
    ReducedMotion(bool),
    Distance(Distance),
    KnowsRisk,
    /// The game that its slot opens now stands like this.
    Play(SavedGame),
    /// Makes this the game that its slot opens, and keeps the others.
    Open(SavedGame),
    Dismiss(SavedGame),
    Solved(Solved),
    /// A finished SkiBall game.
    Score(Mode, u32),
    HighScore(HighScore),
    /// A finished run along the Pier.
    Run(RunRecord),
    Found(Prize),
    /// A win on a day's puzzle. A day's Pier comes in as a `Run`.
    Day(Day, Feat),
    Shelve(Puzzle, Name),
    Unshelve(Puzzle),
    Draft(Draft),
    /// Adds the games, records and puzzles from another device.
    Load(Save),
    ResetProgress,
}

impl Save {
    pub fn game(&self, slot: Slot) -> Option<&SavedGame> {
        self.games.iter().find(|game| game.slot() == slot)
    }

    pub fn puzzle(&self, puzzle: Puzzle) -> Option<&hoppsansa::Game> {
        self.game(Slot::Puzzle(puzzle))?.puzzle()
    }

    pub fn round(&self, setup: Setup) -> Option<&Round> {
        self.rounds().find(|round| round.setup == setup)
    }

    pub fn puzzles(&self) -> impl Iterator<Item = &hoppsansa::Game> {
        self.games.iter().filter_map(SavedGame::puzzle)
    }

    pub fn rounds(&self) -> impl Iterator<Item = &Round> {
        self.games.iter().filter_map(|game| match game {
            SavedGame::Round(round) => Some(round),
            _ => None,
        })
    }

    pub fn in_progress(&self) -> impl Iterator<Item = &SavedGame> {
        self.games.iter().filter(|game| game.is_in_progress())
    }

    /// Whether the player has ever moved a piece.
    pub fn has_moved(&self) -> bool {
        self.records.has_solved_any() || self.puzzles().any(hoppsansa::Game::is_in_progress)
    }

    /// Whether the player has ever shot a ball.
    pub fn has_shot(&self) -> bool {
        self.records.has_scored_any() || self.rounds().any(|round| !round.deeds().is_empty())
    }

    /// Whether there is anything to lose.
    pub fn has_progress(&self) -> bool {
        !self.records.is_empty()
            || !self.shelf.puzzles.is_empty()
            || self.in_progress().next().is_some()
    }

    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Theme(id) => self.settings.theme = id,
            Change::Sound(on) => self.settings.sound = on,
            Change::ReducedMotion(on) => self.settings.reduced_motion = Some(on),
            Change::Distance(distance) => self.settings.distance = distance,
            Change::KnowsRisk => self.settings.knows_risk = true,
            Change::Play(game) => {
                self.remove_first(|old| old.slot() == game.slot());
                self.games.insert(0, game);
            }
            Change::Open(game) => {
                self.remove_first(|old| *old == game);
                self.games.insert(0, game);
            }
            Change::Dismiss(game) => self.remove_first(|old| *old == game),
            Change::Solved(solved) => self.records.enter_solved(solved),
            Change::Score(mode, score) => self.records.enter_score(mode, score),
            Change::HighScore(high) => {
                self.settings.initials = high.initials;
                self.records.enter_high_score(high);
            }
            Change::Run(run) => self.records.enter_run(run),
            Change::Day(day, feat) => self.records.days.enter(day, feat),
            Change::Shelve(puzzle, name) => self.shelf.put(puzzle, name),
            Change::Unshelve(puzzle) => self.shelf.take(puzzle),
            Change::Draft(Draft { sketch, name }) => {
                self.shelf.draft = Draft { sketch: sketch.centred(), name }
            }
            Change::Found(prize) => self.records.pier.enter_prize(prize),
            Change::Load(other) => self.merge_progress(&Save::default(), &other),
            Change::ResetProgress => {
                (self.games, self.records) = Default::default();
                self.settings.initials = Settings::default().initials;
            }
        }
        self.forget_finished();
    }

    fn remove_first(&mut self, is_it: impl Fn(&SavedGame) -> bool) {
        if let Some(index) = self.games.iter().position(is_it) {
            self.games.remove(index);
        }
    }

    /// Their results are in the records. The latest of each kind stays, to be there after a reload.
    fn forget_finished(&mut self) {
        let mut kinds = Vec::new();
        self.games.retain(|game| {
            let is_latest = !kinds.contains(&discriminant(game));
            kinds.extend(is_latest.then(|| discriminant(game)));
            is_latest || game.is_in_progress()
        });
    }
}
