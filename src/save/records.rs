//! The player's bests. Entering a result never makes a record worse.

use super::{Days, Feat, Initials, PierRecords, RunRecord, Setup};
use crate::model::hoppsansa::{self, Puzzle, Solver};
use crate::model::skiball::{self, Mode};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Records {
    pub(super) solved: Vec<Solved>,
    pub(super) scores: Vec<(Mode, u32)>,
    /// Best first. Of equal scores the older stays ahead.
    pub(super) top_ten: Vec<HighScore>,
    pub pier: PierRecords,
    pub days: Days,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Solved {
    pub puzzle: Puzzle,
    pub steps: usize,
    pub jumps: usize,
    pub stars: u8,
}

impl Solved {
    /// If the game has earned any stars.
    pub fn of(game: &hoppsansa::Game, solver: &Solver) -> Option<Solved> {
        Some(Solved {
            stars: Some(solver.stars(game)).filter(|&stars| stars > 0)?,
            puzzle: game.puzzle(),
            steps: game.steps(),
            jumps: game.jumps(),
        })
    }

    pub fn moves(&self) -> usize {
        self.steps + self.jumps
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HighScore {
    pub score: u32,
    pub initials: Initials,
    pub seed: u64,
    /// When the last ball was shot, which tells apart two games with one seed.
    pub time_ms: u32,
}

impl HighScore {
    /// If the game is one for the top ten.
    pub fn of(game: &skiball::Game, initials: Initials) -> Option<HighScore> {
        Some(HighScore {
            score: game.top_ten_score()?,
            initials,
            seed: game.seed(),
            time_ms: game.balls().last()?.time_ms,
        })
    }

    pub fn is_same_game(&self, other: &HighScore) -> bool {
        (self.score, self.seed, self.time_ms) == (other.score, other.seed, other.time_ms)
    }

    pub fn name(&self) -> String {
        self.initials.into_iter().map(char::from).collect()
    }
}

impl Records {
    pub const TOP: usize = 10;

    pub fn is_empty(&self) -> bool {
        *self == Records::default()
    }

    pub fn solved(&self, puzzle: Puzzle) -> Option<&Solved> {
        self.solved.iter().find(|solved| solved.puzzle == puzzle)
    }

    pub fn is_solved(&self, puzzle: Puzzle) -> bool {
        self.solved(puzzle).is_some()
    }

    pub fn stars(&self, puzzle: Puzzle) -> u8 {
        self.solved(puzzle).map_or(0, |solved| solved.stars)
    }

    pub fn has_solved_any(&self) -> bool {
        !self.solved.is_empty() || self.days.has_any_puzzle()
    }

    pub fn score(&self, mode: Mode) -> Option<u32> {
        let best = self.scores.iter().find(|(own, _)| *own == mode);
        best.map(|(_, score)| *score)
    }

    pub fn lane_stars(&self, mode: Mode) -> u8 {
        mode.lane().stars_for(self.score(mode).unwrap_or(0))
    }

    pub fn has_scored_any(&self) -> bool {
        !self.scores.is_empty() || !self.pier.runs.is_empty()
    }

    pub fn top_ten(&self) -> &[HighScore] {
        &self.top_ten
    }

    pub(super) fn enter_solved(&mut self, new: Solved) {
        match self.solved.iter_mut().find(|old| old.puzzle == new.puzzle) {
            None => self.solved.push(new),
            Some(old) => {
                let shorter = if new.moves() < old.moves() { new } else { *old };
                *old = Solved { stars: old.stars.max(new.stars), ..shorter };
            }
        }
    }

    pub(super) fn enter_score(&mut self, mode: Mode, score: u32) {
        match self.scores.iter_mut().find(|(own, _)| *own == mode) {
            None => self.scores.push((mode, score)),
            Some((_, best)) => *best = score.max(*best),
        }
    }

    pub(super) fn enter_run(&mut self, run: RunRecord) {
        if let Some(day) = (Setup { seed: Some(run.seed), ..Setup::solo(run.mode) }).day() {
            self.days.enter(day, Feat::Pier { booths: run.booths, total: run.total });
        }
        self.pier.enter_run(run);
    }

    /// Entering a game again changes its initials.
    pub(super) fn enter_high_score(&mut self, new: HighScore) {
        match self.top_ten.iter_mut().find(|old| old.is_same_game(&new)) {
            Some(old) => *old = new,
            None => {
                let place = self.top_ten.partition_point(|old| old.score >= new.score);
                self.top_ten.insert(place, new);
                self.top_ten.truncate(Records::TOP);
            }
        }
    }
}
