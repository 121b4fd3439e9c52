//! The ways to play, and the lane that each is played on.

use super::lane::{self, Lane};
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
}

pub fn tour() -> &'static [Lane] {
    &TOUR
}

impl Mode {
    /// Those outside the Tour, which `--mode` knows by their lanes' ids.
    pub const NAMED: [Mode; 2] = [Mode::Classic, Mode::Arcade];

    pub fn all() -> impl Iterator<Item = Mode> {
        Mode::NAMED.into_iter().chain((0..TOUR.len()).map(Mode::Lane))
    }

    pub fn of_id(id: &str) -> Option<Mode> {
        Mode::all().find(|mode| mode.lane().id == id)
    }

    /// # Panics
    /// If there is no such lane.
    pub fn lane(self) -> &'static Lane {
        let id = match self {
            Mode::Classic => "classic",
            Mode::Arcade => "arcade",
            Mode::Lane(index) => return &TOUR[index],
        };
        let lane = COURTS.iter().find(|lane| lane.id == id);
        lane.expect("courts.txt has the lane")
    }

    /// The Tour's next lane.
    pub fn next(self) -> Option<Mode> {
        let Mode::Lane(index) = self else { return None };
        (index + 1 < TOUR.len()).then_some(Mode::Lane(index + 1))
    }
}
