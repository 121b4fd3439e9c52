//! What is kept between visits. `docs/saves.md` gives the format.

mod format;
mod keeper;
mod records;

pub use format::Unreadable;
pub use keeper::Keeper;
pub use records::{HighScore, Records, Solved};

use crate::model::hoppsansa::{self, Puzzle};
use crate::model::shade::Distance;
use crate::model::skiball::{self, Mode};
use crate::theme::BUILT_IN;

/// Of each kind. Past this, the game that was left longest ago goes.
const MOST_GAMES: usize = 200;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Save {
    pub settings: Settings,
    /// The game last played, then every other that is in progress, newest first.
    pub puzzles: Vec<hoppsansa::Game>,
    /// Likewise.
    pub rounds: Vec<Round>,
    pub records: Records,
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
        }
    }
}

/// A kind of SkiBall game. Each has a game in progress of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setup {
    pub mode: Mode,
    pub players: usize,
    /// Fixed by a challenge. Otherwise each game draws its own.
    pub seed: Option<u64>,
}

impl Setup {
    pub const fn solo(mode: Mode) -> Setup {
        Setup {
            mode,
            players: 1,
            seed: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub setup: Setup,
    pub game: skiball::Game,
}

impl Round {
    pub fn is_in_progress(&self) -> bool {
        !self.game.balls().is_empty() && !self.game.is_over()
    }
}

pub fn is_in_progress(game: &hoppsansa::Game) -> bool {
    (game.can_undo() || game.can_redo()) && !game.is_won()
}

/// The only way that a save changes. A change is applied to this window's copy and then to the
/// stored one, so it never wipes out what another window has stored meanwhile.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Theme(String),
    Sound(bool),
    ReducedMotion(bool),
    Distance(Distance),
    Puzzle(hoppsansa::Game),
    Round(Round),
    Solved(Solved),
    /// A finished SkiBall game: the lane's name and the score.
    Score(String, u32),
    HighScore(HighScore),
    ResetProgress,
}

impl Change {
    /// Whether both hold the same game, so that the older need not be remembered.
    fn replaces(&self, older: &Change) -> bool {
        match (self, older) {
            (Change::Puzzle(new), Change::Puzzle(old)) => new.puzzle() == old.puzzle(),
            (Change::Round(new), Change::Round(old)) => new.setup == old.setup,
            _ => false,
        }
    }
}

impl Save {
    pub fn puzzle(&self, puzzle: Puzzle) -> Option<&hoppsansa::Game> {
        self.puzzles.iter().find(|game| game.puzzle() == puzzle)
    }

    pub fn round(&self, setup: Setup) -> Option<&Round> {
        self.rounds.iter().find(|round| round.setup == setup)
    }

    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Theme(id) => self.settings.theme = id,
            Change::Sound(on) => self.settings.sound = on,
            Change::ReducedMotion(on) => self.settings.reduced_motion = Some(on),
            Change::Distance(distance) => self.settings.distance = distance,
            Change::Puzzle(game) => {
                self.puzzles
                    .retain(|old| old.puzzle() != game.puzzle() && is_in_progress(old));
                self.puzzles.insert(0, game);
                self.puzzles.truncate(MOST_GAMES);
            }
            Change::Round(round) => {
                self.rounds
                    .retain(|old| old.setup != round.setup && old.is_in_progress());
                self.rounds.insert(0, round);
                self.rounds.truncate(MOST_GAMES);
            }
            Change::Solved(solved) => self.records.enter_solved(solved),
            Change::Score(lane, score) => self.records.enter_score(lane, score),
            Change::HighScore(high) => {
                self.settings.initials = high.initials;
                self.records.enter_high_score(high);
            }
            Change::ResetProgress => {
                (self.puzzles, self.rounds, self.records) = Default::default();
                self.settings.initials = Settings::default().initials;
            }
        }
    }
}
