//! The Pier: a run of booths, each with a score to reach, and a prize to choose after each.
//!
//! A booth is an ordinary [`Game`](super::Game) on a lane that the prizes have refitted. The run
//! decides what its balls do after they land, and what they are paid.

mod count;
mod flight;
mod offer;
mod plan;
mod prize;

pub use count::{Gain, Reason, Term};
pub use flight::{Landing, lying};
pub use offer::OFFERED;
pub use plan::{Pier, piers};
pub use prize::{Kind, Prize};

use super::{Ball, Lane, Pull, Target};
use crate::text::thousands;
use count::Facts;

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

    /// The score that adds a prize to the offer. The last booth has no offer.
    pub fn bonus(&self) -> Option<u32> {
        self.pier.bonuses.get(self.booth()).copied()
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

    /// The prizes to choose from, if a choice is due.
    pub fn offer(&self) -> Option<Vec<Prize>> {
        let has_bonus = self.booth.score >= self.bonus()?;
        let is_due = self.booths_passed() > self.booth();
        is_due.then(|| offer::deal(self.seed, &self.prizes, has_bonus))
    }

    /// Which booth this is, in words.
    pub fn heading(&self) -> String {
        let name = self.lanes[self.booth()].name;
        format!("Booth {}/{}: {name}", self.booth() + 1, self.lanes.len())
    }

    /// What a booth is about, which a prize may have changed.
    pub fn idea(&self, booth: usize) -> &'static str {
        let lane = self.lanes[booth];
        self.prizes.iter().find_map(|prize| prize.overrules(lane)).unwrap_or(lane.idea)
    }

    /// The scoreboard's second label, for a score at this booth.
    pub fn score_label(&self, score: u32) -> String {
        let (name, mark) = match self.bonus() {
            Some(bonus) if score >= self.goal() => ("Bonus at", bonus),
            _ => ("Goal:", self.goal()),
        };
        format!("Score: {}  {name} {}", thousands(score), thousands(mark))
    }

    /// The scoreboard's first label before any ball, once the player knows how to shoot.
    pub fn challenge(&self) -> Option<String> {
        let reward = if self.bonus().is_some() { "win a prize" } else { "beat the pier" };
        (self.booth() > 0).then(|| format!("Reach {} to {reward}!", thousands(self.goal())))
    }

    /// What is left to play for, once a score has reached the goal.
    pub fn stakes(&self, score: u32) -> Option<String> {
        (score >= self.goal()).then(|| match self.bonus() {
            Some(bonus) if score >= bonus => "Bonus! A fourth prize to choose from.".into(),
            Some(bonus) => {
                format!("Goal! Now reach {} for a fourth prize to choose from.", thousands(bonus))
            }
            None => "Goal! How high can you take the total?".into(),
        })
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

    /// A booth's lane, with its weather dealt and the things of the prizes so far on it.
    pub fn fitted_lane(&self, booth: usize) -> Lane {
        let mut lane = Lane { stars: None, ..self.lanes[booth].clone() };
        let court = &mut lane.court;
        if court.winds.is_empty() {
            court.winds.clone_from(&self.pier.sign.court.winds);
        }
        court.shuffled = true;
        court.deal(self.seed.wrapping_add(booth as u64));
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
