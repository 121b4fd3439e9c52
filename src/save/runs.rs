//! The Pier's records: the best runs, and the prizes found.

use crate::model::skiball::pier::Prize;
use crate::model::skiball::{Game, Mode};
use std::cmp::Reverse;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PierRecords {
    /// Best first: the furthest, and of those the highest total.
    pub(super) runs: Vec<RunRecord>,
    /// In the order of [`Prize::all`].
    pub(super) found: Vec<Prize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RunRecord {
    pub mode: Mode,
    /// How many were passed.
    pub booths: usize,
    pub total: u32,
    pub seed: u64,
    pub prizes: Vec<Prize>,
}

impl RunRecord {
    /// If the game is a finished run.
    pub fn of(game: &Game) -> Option<RunRecord> {
        let run = game.run()?;
        game.is_finished().then(|| RunRecord {
            mode: game.mode(),
            booths: run.booths_passed(),
            total: run.total(),
            seed: game.seed(),
            prizes: run.prizes().into(),
        })
    }

    /// How far it got, in words.
    pub fn reach(&self) -> String {
        match self.booths {
            _ if self.is_win() => format!("All {} booths", self.booths),
            passed => format!("Out at booth {}", passed + 1),
        }
    }

    pub fn is_win(&self) -> bool {
        self.mode.pier().is_some_and(|pier| self.booths == pier.goals.len())
    }
}

impl PierRecords {
    /// Runs kept for each pier.
    pub const KEPT: usize = 5;

    pub fn best_runs(&self, mode: Mode) -> impl Iterator<Item = &RunRecord> {
        self.runs.iter().filter(move |run| run.mode == mode)
    }

    pub fn found(&self) -> &[Prize] {
        &self.found
    }

    /// The first pier is, and each other after a win on the one before it.
    pub fn is_open(&self, mode: Mode) -> bool {
        let opens_it = |run: &RunRecord| run.is_win() && run.mode.next() == Some(mode);
        mode == Mode::Pier(0) || self.runs.iter().any(opens_it)
    }

    pub(super) fn enter_run(&mut self, new: RunRecord) {
        if self.runs.contains(&new) {
            return;
        }
        let (mode, rank) = (new.mode, |run: &RunRecord| Reverse((run.booths, run.total)));
        self.runs.insert(self.runs.partition_point(|old| rank(old) <= rank(&new)), new);
        let mut count = 0;
        self.runs.retain(|run| {
            count += usize::from(run.mode == mode);
            run.mode != mode || count <= PierRecords::KEPT
        });
    }

    pub(super) fn enter_prize(&mut self, prize: Prize) {
        if let Err(place) = self.found.binary_search(&prize) {
            self.found.insert(place, prize);
        }
    }
}
