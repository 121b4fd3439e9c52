//! What the player sets out to solve: a board, under one of two sets of rules.

use super::{Board, Colour};
use std::fmt;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub board: Board,
    pub rules: Rules,
}

impl Default for Puzzle {
    /// The original game: three against three, taking turns.
    fn default() -> Self {
        Self { board: Board::row(3, 3), rules: Rules::Hoppsansa }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Rules {
    /// The colours take turns, and move in any direction.
    #[default]
    Hoppsansa,
    /// No turns, but green only moves right or down, and red only left or up.
    Classic,
}

impl Rules {
    pub const ALL: [Self; 2] = [Self::Hoppsansa, Self::Classic];

    pub fn name(self) -> &'static str {
        match self {
            Self::Hoppsansa => "hoppsansa",
            Self::Classic => "classic",
        }
    }

    /// For a player who has not met either name.
    pub fn title(self) -> &'static str {
        match self {
            Self::Hoppsansa => "Take turns",
            Self::Classic => "Forwards only",
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::Hoppsansa => Self::Classic,
            Self::Classic => Self::Hoppsansa,
        }
    }

    /// The colour that must move after `mover` has had its turn, if there are turns.
    pub(super) fn turn_after(self, mover: Option<Colour>) -> Option<Colour> {
        match self {
            Self::Hoppsansa => mover.map(Colour::other),
            Self::Classic => None,
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Rules {
    type Err = UnknownRules;

    fn from_str(text: &str) -> Result<Self, UnknownRules> {
        let is_named = |rules: &Self| text.eq_ignore_ascii_case(rules.name());
        Self::ALL.into_iter().find(is_named).ok_or(UnknownRules)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownRules;
