//! The ways to play, and the lane that each is played on.

use super::lane::{self, Lane};
use super::pier::{Pier, piers};
use std::sync::LazyLock;

static COURTS: LazyLock<Vec<Lane>> =
    LazyLock::new(|| lane::built_in(include_str!("../../../assets/levels/courts.txt")));
static TOUR: LazyLock<Vec<Lane>> =
    LazyLock::new(|| lane::built_in(include_str!("../../../assets/levels/tour.txt")));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Classic,
    Arcade,
    /// An index into [`tour`].
    Lane(usize),
    /// An index into [`piers`].
    Pier(usize),
}

pub fn tour() -> &'static [Lane] {
    &TOUR
}

impl Mode {
    /// Those of ten balls outside the Tour, which a party can play.
    pub const NAMED: [Mode; 2] = [Mode::Classic, Mode::Arcade];

    /// Those that `--mode` knows, by their lanes' ids.
    pub fn with_names() -> impl Iterator<Item = Mode> {
        Mode::NAMED.into_iter().chain((0..piers().len()).map(Mode::Pier))
    }

    /// Every game of ten balls on one lane.
    pub fn all() -> impl Iterator<Item = Mode> {
        Mode::NAMED.into_iter().chain((0..TOUR.len()).map(Mode::Lane))
    }

    pub fn of_id(id: &str) -> Option<Mode> {
        Mode::all().chain(Mode::with_names()).find(|mode| mode.lane().id == id)
    }

    /// # Panics
    /// If there is no such lane.
    pub fn lane(self) -> &'static Lane {
        let id = match self {
            Mode::Classic => "classic",
            Mode::Arcade => "arcade",
            Mode::Lane(index) => return &TOUR[index],
            Mode::Pier(index) => return piers()[index].sign,
        };
        let lane = COURTS.iter().find(|lane| lane.id == id);
        lane.expect("courts.txt has the lane")
    }

    pub fn pier(self) -> Option<&'static Pier> {
        let Mode::Pier(index) = self else { return None };
        Some(&piers()[index])
    }

    /// The Tour's next lane, or the next harder pier.
    pub fn next(self) -> Option<Mode> {
        match self {
            Mode::Lane(index) if index + 1 < TOUR.len() => Some(Mode::Lane(index + 1)),
            Mode::Pier(index) if index + 1 < piers().len() => Some(Mode::Pier(index + 1)),
            _ => None,
        }
    }
}
