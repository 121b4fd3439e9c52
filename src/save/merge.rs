//! Joining two saves that have both moved on from a common `base`, so that neither loses anything.

use super::{Records, Save, Settings, Shelf};

impl Save {
    /// Takes in what `theirs` has gained, changed or dropped since `base`.
    pub(super) fn merge(&mut self, base: &Save, theirs: &Save) {
        if self == base {
            return self.clone_from(theirs);
        }
        self.settings.merge(&base.settings, &theirs.settings);
        self.merge_progress(base, theirs);
        self.forget_finished();
    }

    /// A game that was played differently on each side is kept twice.
    pub(super) fn merge_progress(&mut self, base: &Save, theirs: &Save) {
        let mut played_here: Vec<_> = gained(&base.games, &self.games).cloned().collect();
        let mut others = Vec::new();
        for game in undropped(&base.games, &self.games, &theirs.games) {
            if base.games.contains(game) {
                others.push(game.clone());
            } else if played_here.iter().any(|own| own.continues(game)) {
                continue;
            } else if let Some(own) = played_here.iter_mut().find(|own| game.continues(own)) {
                own.clone_from(game);
            } else {
                others.push(game.clone());
            }
        }
        self.games = played_here;
        self.games.append(&mut others);
        self.records = self.records.merged(&base.records, &theirs.records);
        self.shelf.merge(&base.shelf, &theirs.shelf);
    }
}

impl Settings {
    fn merge(&mut self, base: &Settings, theirs: &Settings) {
        follow(&mut self.theme, &base.theme, &theirs.theme);
        follow(&mut self.sound, &base.sound, &theirs.sound);
        follow(&mut self.reduced_motion, &base.reduced_motion, &theirs.reduced_motion);
        follow(&mut self.distance, &base.distance, &theirs.distance);
        follow(&mut self.initials, &base.initials, &theirs.initials);
        self.knows_risk |= theirs.knows_risk;
    }
}

impl Shelf {
    fn merge(&mut self, base: &Shelf, theirs: &Shelf) {
        let own = std::mem::take(&mut self.puzzles);
        for &(puzzle, name) in
            gained(&base.puzzles, &own).chain(undropped(&base.puzzles, &own, &theirs.puzzles))
        {
            self.append(puzzle, name);
        }
        follow(&mut self.draft, &base.draft, &theirs.draft);
    }
}

impl Records {
    fn merged(&self, base: &Records, theirs: &Records) -> Records {
        let mut merged = Records::default();
        for &solved in joined(&base.solved, &self.solved, &theirs.solved) {
            merged.enter_solved(solved);
        }
        for &(mode, score) in joined(&base.scores, &self.scores, &theirs.scores) {
            merged.enter_score(mode, score);
        }
        for &high in joined(&base.top_ten, &self.top_ten, &theirs.top_ten) {
            merged.enter_high_score(high);
        }
        for run in joined(&base.pier.runs, &self.pier.runs, &theirs.pier.runs) {
            merged.pier.enter_run(run.clone());
        }
        for &prize in joined(&base.pier.found, &self.pier.found, &theirs.pier.found) {
            merged.pier.enter_prize(prize);
        }
        for &(day, feat) in joined(&base.days.0, &self.days.0, &theirs.days.0) {
            merged.days.enter(day, feat);
        }
        merged
    }
}

/// Theirs stands, unless this side has changed it too.
fn follow<T: Clone + PartialEq>(own: &mut T, base: &T, theirs: &T) {
    if own == base {
        own.clone_from(theirs);
    }
}

fn gained<'a, T: PartialEq>(base: &[T], own: &'a [T]) -> impl Iterator<Item = &'a T> {
    own.iter().filter(|item| !base.contains(item))
}

/// Their items, but for those that this side has dropped or changed.
fn undropped<'a, T: PartialEq>(
    base: &[T],
    own: &[T],
    theirs: &'a [T],
) -> impl Iterator<Item = &'a T> {
    theirs.iter().filter(|item| own.contains(item) || !base.contains(item))
}

fn joined<'a, T: PartialEq>(
    base: &[T],
    own: &'a [T],
    theirs: &'a [T],
) -> impl Iterator<Item = &'a T> {
    undropped(base, own, theirs).chain(gained(base, own))
}
