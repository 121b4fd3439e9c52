//! The games in a save.

use crate::model::day::Day;
use crate::model::hoppsansa::{self, Daily, Puzzle, history};
use crate::model::skiball::{self, Mode, Rival, pier::Deed};
use oorandom::Rand32;

/// A kind of SkiBall game. Each has a game in progress of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setup {
    pub mode: Mode,
    pub players: usize,
    /// Fixed by a challenge. Otherwise each game draws its own.
    pub seed: Option<u64>,
    /// Whoever sent the challenge, and how they played that seed.
    pub rival: Option<Rival>,
}

impl Setup {
    pub const fn solo(mode: Mode) -> Setup {
        Setup { mode, players: 1, seed: None, rival: None }
    }

    /// A day's Pier is the first pier, with the date as its seed.
    pub fn of_day(day: Day) -> Setup {
        Setup { seed: Some(day.number()), ..Setup::solo(Mode::Pier(0)) }
    }

    pub fn day(self) -> Option<Day> {
        Day::numbered(self.seed?).filter(|&day| self == Setup::of_day(day))
    }

    /// The rival in a code, if it is whole and was made for this game.
    pub fn rival_from(self, code: &str) -> Option<Rival> {
        let rival = Rival::from_code(code, self.seed?)?;
        Rival::can_play(self.mode, self.players).then_some(rival)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub setup: Setup,
    pub game: skiball::Game,
}

impl Round {
    pub fn new(setup: Setup, random: &mut Rand32) -> Round {
        // Short enough to read out to a friend.
        let seed = setup.seed.unwrap_or_else(|| random.rand_range(0..1_000_000).into());
        let game = skiball::Game::new(setup.mode, seed, setup.players);
        Round { setup, game }
    }

    /// All that the player has done, in order.
    pub fn deeds(&self) -> Vec<Deed> {
        match self.game.run() {
            Some(run) => run.deeds().into(),
            None => self.game.balls().iter().map(|it| Deed::Shot(it.pull, it.time_ms)).collect(),
        }
    }
}

/// What a game is looked up by. Where several share a slot, the one played last is opened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    Puzzle(Puzzle),
    Daily(Daily),
    Round(Setup),
}

#[derive(Clone, Debug, PartialEq)]
pub enum SavedGame {
    Puzzle(hoppsansa::Game),
    Daily(Day, hoppsansa::Game),
    Round(Round),
}

impl SavedGame {
    pub fn new(slot: Slot, random: &mut Rand32) -> SavedGame {
        match slot {
            Slot::Puzzle(puzzle) | Slot::Daily(Daily { puzzle, .. }) => {
                SavedGame::of_puzzle(slot, hoppsansa::Game::new(puzzle))
            }
            Slot::Round(setup) => SavedGame::Round(Round::new(setup, random)),
        }
    }

    pub fn of_puzzle(slot: Slot, game: hoppsansa::Game) -> SavedGame {
        match slot {
            Slot::Daily(daily) => SavedGame::Daily(daily.day, game),
            _ => SavedGame::Puzzle(game),
        }
    }

    pub fn puzzle(&self) -> Option<&hoppsansa::Game> {
        match self {
            SavedGame::Puzzle(game) | SavedGame::Daily(_, game) => Some(game),
            SavedGame::Round(_) => None,
        }
    }

    /// The next game, if this one is finished. A puzzle restarts, which can be undone.
    pub fn after_the_end(&self, random: &mut Rand32) -> Option<SavedGame> {
        match self {
            SavedGame::Puzzle(game) | SavedGame::Daily(_, game) => {
                let mut game = game.is_won().then(|| game.clone())?;
                game.restart().then_some(SavedGame::of_puzzle(self.slot(), game))
            }
            SavedGame::Round(round) => {
                round.game.is_finished().then(|| SavedGame::new(self.slot(), random))
            }
        }
    }

    pub fn slot(&self) -> Slot {
        match self {
            SavedGame::Puzzle(game) => Slot::Puzzle(game.puzzle()),
            SavedGame::Daily(day, game) => Slot::Daily(Daily { day: *day, puzzle: game.puzzle() }),
            SavedGame::Round(round) => Slot::Round(round.setup),
        }
    }

    pub fn is_in_progress(&self) -> bool {
        match self {
            SavedGame::Puzzle(game) | SavedGame::Daily(_, game) => game.is_in_progress(),
            SavedGame::Round(round) => round.game.is_in_progress(),
        }
    }

    /// Whether this holds all that was played in `earlier`, which then need not be kept.
    pub(super) fn continues(&self, earlier: &SavedGame) -> bool {
        match (self, earlier) {
            (SavedGame::Round(round), SavedGame::Round(earlier)) => {
                (round.setup, round.game.seed()) == (earlier.setup, earlier.game.seed())
                    && round.deeds().starts_with(&earlier.deeds())
            }
            _ => {
                self.slot() == earlier.slot()
                    && self
                        .puzzle()
                        .zip(earlier.puzzle())
                        .is_some_and(|(game, earlier)| history::continues(game, earlier))
            }
        }
    }
}
