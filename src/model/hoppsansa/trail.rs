//! The Trail: named puzzles in chapters, and the stars that they award.

use super::Puzzle;
use crate::ini::{self, Entry};

const LEVELS: &str = include_str!("../../../assets/levels/trail.txt");

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chapter {
    pub name: &'static str,
    pub levels: Vec<Level>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    pub name: &'static str,
    /// One line on what is new here.
    pub idea: &'static str,
    /// Identifies the level in saves, so that levels can be renamed and reordered.
    pub puzzle: Puzzle,
}

/// The chapters, easiest first. A test proves that none of the built-in text is skipped.
pub fn trail() -> Vec<Chapter> {
    let mut chapters = Vec::new();
    for section in ini::parse(LEVELS).unwrap_or_default().iter().skip(1) {
        chapters.push(Chapter {
            name: section.name,
            levels: section.entries.iter().filter_map(level).collect(),
        });
    }
    chapters
}

/// Reads `name = rules board idea`.
fn level(entry: &Entry<'static>) -> Option<Level> {
    let (rules, rest) = entry.value.split_once(' ')?;
    let (board, idea) = rest.trim_ascii_start().split_once(' ')?;
    Some(Level {
        name: entry.key,
        idea: idea.trim_ascii_start(),
        puzzle: Puzzle { board: board.parse().ok()?, rules: rules.parse().ok()? },
    })
}

/// The most moves that earn two stars: a quarter over par, and room for one detour at least.
fn near_par(par: usize) -> usize {
    par + (par / 4).max(2)
}

/// One star for a win, two for one near par, three for one at par without help.
pub fn stars(moves: usize, par: usize, helped: bool) -> u8 {
    if moves <= par && !helped {
        3
    } else if moves <= near_par(par) {
        2
    } else {
        1
    }
}
