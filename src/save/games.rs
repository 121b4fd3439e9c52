//! The games in a save.

use crate::model::hoppsansa::{self, Puzzle};
use crate::model::skiball::{self, Mode};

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

/// What a game is looked up by. Where several share a slot, the one played last is opened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    Puzzle(Puzzle),
    Round(Setup),
}

#[derive(Clone, Debug, PartialEq)]
pub enum SavedGame {
    Puzzle(hoppsansa::Game),
    Round(Round),
}

impl SavedGame {
    pub fn slot(&self) -> Slot {
        match self {
            SavedGame::Puzzle(game) => Slot::Puzzle(game.puzzle()),
            SavedGame::Round(round) => Slot::Round(round.setup),
        }
    }

    pub fn is_in_progress(&self) -> bool {
        match self {
            SavedGame::Puzzle(game) => game.is_in_progress(),
            SavedGame::Round(round) => round.game.is_in_progress(),
        }
    }

    /// Whether this holds all that was played in `earlier`, which then need not be kept.
    pub(super) fn continues(&self, earlier: &SavedGame) -> bool {
        match (self, earlier) {
            (SavedGame::Puzzle(game), SavedGame::Puzzle(earlier)) => game.continues(earlier),
            (SavedGame::Round(Round { setup, game }), SavedGame::Round(earlier)) => {
                (*setup, game.seed()) == (earlier.setup, earlier.game.seed())
                    && game.balls().starts_with(earlier.game.balls())
            }
            _ => false,
        }
    }
}
