//! The Pier: a run of booths, each with a score to reach, and a prize to choose after each.
//!
//! A booth is an ordinary [`Game`](super::Game) on a lane that the prizes have refitted. The run
//! decides what its balls do after they land, and what they are paid.

mod count;
mod flight;
mod plan;
mod prize;

pub use count::{Gain, Reason, Term};
pub use flight::{Landing, lying};
pub use plan::{Pier, piers};
pub use prize::Prize;

use super::{Ball, Lane, Pull, Target};
use crate::text::thousands;
use count::Facts;
use oorandom::Rand32;

/// Prizes to choose from after a booth.
pub const OFFERED: usize = 3;

/// One thing that the player did. A run replays from its seed and these.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    Shot(Pull, u32),
    Took(Prize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pier: &'static Pier,
    seed: u64,
    lanes: Vec<&'static Lane>,
    /// One for each booth that has been left behind.
    prizes: Vec<Prize>,
    deeds: Vec<Deed>,
    total: u32,
    good_balls: usize,
    booth: Booth,
}

/// What has happened at the booth in hand.
#[derive(Clone, Debug, Default, PartialEq)]
struct Booth {
    score: u32,
    shots: usize,
    last: Option<Ball>,
    landings: Vec<Landing>,
    terms: Vec<Term>,
}

/// All that comes of one shot.
pub(super) struct Throw {
    pub landings: Vec<Landing>,
    terms: Vec<Term>,
    pub points: i32,
}

impl Run {
    pub(super) fn start(pier: &'static Pier, seed: u64) -> Run {
        Run {
            pier,
            seed,
            lanes: plan::deal(seed),
            prizes: Vec::new(),
            deeds: Vec::new(),
            total: 0,
            good_balls: 0,
            booth: Booth::default(),
        }
    }

    pub fn pier(&self) -> &'static Pier {
        self.pier
    }

    /// The booth in hand, counted from 0.
    pub fn booth(&self) -> usize {
        self.prizes.len()
    }

    /// Each booth's lane, as it is before any prize.
    pub fn lanes(&self) -> &[&'static Lane] {
        &self.lanes
    }

    pub fn goal(&self) -> u32 {
        self.pier.goals[self.booth()]
    }

    pub fn prizes(&self) -> &[Prize] {
        &self.prizes
    }

    pub fn deeds(&self) -> &[Deed] {
        &self.deeds
    }

    /// The scores of all booths so far.
    pub fn total(&self) -> u32 {
        self.total
    }

    /// Every landing at this booth, in order.
    pub fn landings(&self) -> &[Landing] {
        &self.booth.landings
    }

    /// How the last ball's points came about, step by step.
    pub fn terms(&self) -> &[Term] {
        &self.booth.terms
    }

    pub fn balls_a_booth(&self) -> usize {
        self.pier.balls + self.prizes.iter().map(|prize| prize.spare_balls()).sum::<usize>()
    }

    pub fn booths_passed(&self) -> usize {
        let is_played_out = self.booth.shots == self.balls_a_booth();
        self.booth() + usize::from(is_played_out && self.booth.score >= self.goal())
    }

    pub fn is_won(&self) -> bool {
        self.booths_passed() == self.lanes.len()
    }

    /// The prizes to choose from, if a choice is due. None is offered that the player has.
    pub fn offer(&self) -> Option<[Prize; OFFERED]> {
        if self.booths_passed() == self.booth() || self.is_won() {
            return None;
        }
        let mut random = Rand32::new_inc(self.seed, self.booths_passed() as u64);
        let mut left: Vec<_> = Prize::all().filter(|prize| !self.prizes.contains(prize)).collect();
        Some([(); OFFERED].map(|()| left.remove(random.rand_range(0..left.len() as u32) as usize)))
    }

    /// Which booth this is, in words.
    pub fn heading(&self) -> String {
        let name = self.lanes[self.booth()].name;
        format!("Booth {}/{}: {name}", self.booth() + 1, self.lanes.len())
    }

    /// The scoreboard's second label, for a score at this booth.
    pub fn score_label(&self, score: u32) -> String {
        format!("Score: {}  Goal: {}", thousands(score), thousands(self.goal()))
    }

    /// The headline for a finished run.
    pub fn verdict(&self) -> String {
        match self.goal().saturating_sub(self.booth.score) {
            0 => "You beat the pier!".into(),
            short => format!("{} short!", thousands(short)),
        }
    }

    /// The run at the next booth, if this prize is on offer.
    pub(super) fn with(&self, prize: Prize) -> Option<Run> {
        let mut next = self.offer()?.contains(&prize).then(|| self.clone())?;
        next.prizes.push(prize);
        next.deeds.push(Deed::Took(prize));
        next.booth = Booth::default();
        Some(next)
    }

    /// The booth's lane, with its weather dealt and the prizes' things on it.
    pub(super) fn fitted_lane(&self) -> Lane {
        let mut lane = Lane { stars: None, ..self.lanes[self.booth()].clone() };
        let court = &mut lane.court;
        if court.winds.is_empty() {
            court.winds.clone_from(&self.pier.sign.court.winds);
        }
        court.shuffled = true;
        court.deal(self.seed.wrapping_add(self.booth() as u64));
        prize::refit(court, &self.prizes);
        lane
    }

    /// The prize that put the target with this index on the court, if one did.
    pub fn owner_of(&self, target: usize) -> Option<Prize> {
        let added = target.checked_sub(self.lanes[self.booth()].court.tracks.len())?;
        self.prizes.iter().copied().filter(|prize| prize.adds_a_cup()).nth(added)
    }

    /// What comes of a ball that has come down among `targets`, after a `streak` of good ones.
    pub(super) fn throw(&self, ball: Ball, targets: &[Target], streak: u32) -> Throw {
        let landings = flight::follow(ball, targets, &self.booth.landings, &self.prizes);
        let terms = count::up(&Facts { run: self, landings: &landings, streak });
        let points = terms.last().map_or(0, Term::worth).max(-(self.booth.score as i32));
        Throw { landings, terms, points }
    }

    pub(super) fn enter(&mut self, ball: Ball, mut throw: Throw) {
        let booth = &mut self.booth;
        self.deeds.push(Deed::Shot(ball.pull, ball.time_ms));
        self.good_balls += usize::from(ball.is_good());
        self.total = self.total.saturating_add_signed(ball.points);
        booth.score = booth.score.saturating_add_signed(ball.points);
        booth.shots += 1;
        booth.last = Some(ball);
        booth.landings.append(&mut throw.landings);
        booth.terms = throw.terms;
    }
}
