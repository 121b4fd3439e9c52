//! The Trail: named puzzles in chapters, and the stars that they award.

use super::Puzzle;
use crate::ini::{self, Entry};

const LEVELS: &str = include_str!("../../../assets/levels/trail.txt");
/// How many of a chapter's levels lead through it. The rest are its side path.
pub const MAIN_PATH: usize = 6;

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

/// What a first win can finish.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Milestone {
    /// Of one chapter.
    MainPath,
    /// With its side path.
    Chapter,
    /// The main path of every chapter.
    End,
    Everything,
}

impl Chapter {
    pub fn main_path(&self) -> &[Level] {
        &self.levels[..MAIN_PATH]
    }

    pub fn has(&self, puzzle: Puzzle) -> bool {
        self.levels.iter().any(|level| level.puzzle == puzzle)
    }
}

/// The chapters in order. A test proves that none of the built-in text is skipped.
pub fn trail() -> Vec<Chapter> {
    let sections = ini::parse(LEVELS).unwrap_or_default().into_iter().skip(1);
    sections
        .map(|section| Chapter {
            name: section.name,
            levels: section.entries.iter().filter_map(level).collect(),
        })
        .collect()
}

/// The side paths come only when the whole main path is done.
pub fn first_unsolved(trail: &[Chapter], is_solved: impl Fn(Puzzle) -> bool) -> Option<&Level> {
    let every_level = trail.iter().flat_map(|chapter| &chapter.levels);
    trail
        .iter()
        .flat_map(Chapter::main_path)
        .chain(every_level)
        .find(|level| !is_solved(level.puzzle))
}

/// The greatest thing that solving `puzzle` would finish.
pub fn milestone(
    trail: &[Chapter],
    puzzle: Puzzle,
    is_solved: impl Fn(Puzzle) -> bool,
) -> Option<Milestone> {
    let chapter = trail.iter().find(|chapter| chapter.has(puzzle))?;
    let is_last_of = |levels: &mut dyn Iterator<Item = &Level>| {
        levels.map(|level| level.puzzle).filter(|&own| !is_solved(own)).eq([puzzle])
    };
    let reached = [
        (Milestone::Everything, is_last_of(&mut trail.iter().flat_map(|chapter| &chapter.levels))),
        (Milestone::End, is_last_of(&mut trail.iter().flat_map(Chapter::main_path))),
        (Milestone::MainPath, is_last_of(&mut chapter.main_path().iter())),
        (Milestone::Chapter, is_last_of(&mut chapter.levels.iter())),
    ];
    reached.into_iter().find_map(|(milestone, is_reached)| is_reached.then_some(milestone))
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
