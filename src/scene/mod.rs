//! The three scenes. Each wraps its model, and has an `update` that needs no window and a `draw`
//! that changes nothing.

mod context;
mod hoppsansa;
mod menu;
mod notice;
mod pictures;
mod skiball;

pub use context::{Common, Context, Effect};
pub use hoppsansa::Hoppsansa;
pub use menu::{Menu, Page};
pub use skiball::SkiBall;

use crate::model::hoppsansa::Puzzle;
use crate::save::Setup;

/// Somewhere that the player can go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    /// As it was left.
    Menu,
    /// A page of the menu. One that is opened from a game leads back to the game.
    Page(Page),
    Hoppsansa(Puzzle),
    SkiBall(Setup),
}

impl Place {
    /// The puzzle here, or else the original one.
    pub fn puzzle(self) -> Puzzle {
        match self {
            Place::Hoppsansa(puzzle) => puzzle,
            _ => Puzzle::default(),
        }
    }
}
