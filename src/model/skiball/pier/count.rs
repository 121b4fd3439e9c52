//! What a ball on the Pier is paid: its points times its multiplier, built up a term at a time.

use super::{Landing, Prize, Run};
use crate::model::skiball::court::{Court, Goal};
use crate::model::skiball::lane::split;
use crate::model::skiball::{Ball, MAX_MULTIPLIER, Outcome};

/// For one ball. A whole run of such balls still fits a `u32`.
const MOST_POINTS: i32 = 49_999_999;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gain {
    Points(i32),
    /// Added to the multiplier.
    Boost(i32),
    /// Multiplies the multiplier.
    Times(i32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// With its index among the booth's landings.
    Landing(usize),
    Prize(Prize),
    /// On a lane with a multiplier of its own, and on one whose walls pay double.
    Streak,
    Bank,
}

/// One step of the count, and where the count stands after it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Term {
    pub reason: Reason,
    pub gain: Gain,
    pub points: i32,
    pub multiplier: i32,
}

/// What a prize pays for. It pays once for each that it finds.
#[derive(Clone, Copy)]
pub(super) enum Per {
    Ball,
    /// Once, if the ball before was no 30 or better.
    Comeback,
    /// In a target with a value in this range.
    Landing(i32, i32),
    /// Once, if any landing is in such a target.
    Any(i32, i32),
    ExtraLanding,
    /// Once, if any landing is in the prize's own cup.
    OwnCup,
    Rattle,
    Bank,
    SameCup,
    /// Up to this many.
    Streak(u32),
    GoodBall,
    BallShot,
    BallLeft,
    LastBall,
    Booth,
}

/// All that a count looks at.
pub(super) struct Facts<'a> {
    /// As it was before the shot.
    pub run: &'a Run,
    /// The shot's own, of which there is one at least.
    pub landings: &'a [Landing],
    pub streak: u32,
}

impl Term {
    /// A penalty is never multiplied.
    pub fn worth(&self) -> i32 {
        self.points.saturating_mul(self.multiplier).min(MOST_POINTS).max(self.points.min(0))
    }
}

/// Landings come first, then points, boosts and last what multiplies, whichever was won first.
pub(super) fn up(facts: &Facts) -> Vec<Term> {
    let (Facts { run, landings, .. }, ball) = (facts, facts.landings[0].ball);
    let mut gains = Vec::new();
    for (index, landing) in (run.landings().len()..).zip(*landings) {
        let is_lit = landing.ball.target.is_some_and(|target| target.lit);
        let points = landing.value() * if is_lit { 2 } else { 1 };
        gains.push((Reason::Landing(index), Gain::Points(points)));
    }
    // A ball that touches no target earns nothing, whatever the prizes.
    if landings.iter().any(|landing| landing.value() > 0) {
        let lane = run.lanes()[run.booth()];
        if let (true, streak @ 1..) = (lane.multiplies(), facts.streak.min(MAX_MULTIPLIER - 1)) {
            gains.push((Reason::Streak, Gain::Boost(streak as i32)));
        }
        if lane.banks() && ball.bounce.is_some() {
            gains.push((Reason::Bank, Gain::Times(2)));
        }
        for &prize in run.prizes() {
            let Some((gain, per)) = prize.pays() else { continue };
            let count = per.count(prize, facts);
            gains.extend((count > 0).then(|| (Reason::Prize(prize), gain.repeated(count))));
        }
    }
    let gains = &gains;
    let in_order =
        (0..=2).flat_map(|rank| gains.iter().filter(move |(_, gain)| gain.rank() == rank));

    let (mut points, mut multiplier) = (0, 1_i32);
    let term = |&(reason, gain)| {
        match gain {
            Gain::Points(more) => points += more,
            Gain::Boost(more) => multiplier += more,
            Gain::Times(factor) => multiplier = multiplier.saturating_mul(factor),
        }
        Term { reason, gain, points, multiplier }
    };
    in_order.map(term).collect()
}

impl Gain {
    pub(super) fn read(text: &str) -> Option<Gain> {
        let (word, numbers) = split(text)?;
        match (word, numbers.as_slice()) {
            ("points", &[points]) => Some(Gain::Points(points)),
            ("boost", &[boost]) => Some(Gain::Boost(boost)),
            ("times", &[factor]) => Some(Gain::Times(factor)),
            _ => None,
        }
    }

    fn repeated(self, count: usize) -> Gain {
        match self {
            Gain::Points(points) => Gain::Points(points * count as i32),
            Gain::Boost(boost) => Gain::Boost(boost * count as i32),
            Gain::Times(factor) => Gain::Times(factor.saturating_pow(count as u32)),
        }
    }

    fn rank(self) -> u8 {
        match self {
            Gain::Points(_) => 0,
            Gain::Boost(_) => 1,
            Gain::Times(_) => 2,
        }
    }
}

impl Per {
    pub(super) fn read(text: &str) -> Option<Per> {
        let (word, numbers) = split(text)?;
        Some(match (word, numbers.as_slice()) {
            ("ball", []) => Per::Ball,
            ("landing", &[least, most]) => Per::Landing(least, most),
            ("any", &[least, most]) => Per::Any(least, most),
            ("extra-landing", []) => Per::ExtraLanding,
            ("own-cup", []) => Per::OwnCup,
            ("comeback", []) => Per::Comeback,
            ("rattle", []) => Per::Rattle,
            ("same-cup", []) => Per::SameCup,
            ("bank", []) => Per::Bank,
            ("streak", &[most @ 1..=i32::MAX]) => Per::Streak(most as u32),
            ("good-ball", []) => Per::GoodBall,
            ("ball-shot", []) => Per::BallShot,
            ("ball-left", []) => Per::BallLeft,
            ("last-ball", []) => Per::LastBall,
            ("booth", []) => Per::Booth,
            _ => return None,
        })
    }

    /// Whether a court gives it a fair chance of being paid.
    pub(super) fn suits(self, court: &Court) -> bool {
        match self {
            Per::Landing(least, most) | Per::Any(least, most) => {
                court.tracks.iter().any(|cup| (least..=most).contains(&cup.value))
            }
            Per::SameCup => court.goal != Goal::OnceEach,
            _ => true,
        }
    }

    fn count(self, prize: Prize, &Facts { run, landings, streak }: &Facts) -> usize {
        let (ball, left) = (landings[0].ball, run.balls_a_booth() - run.booth.shots - 1);
        let within =
            |least, most| landings.iter().filter(|it| (least..=most).contains(&it.value())).count();
        let is_own = |landing: &Landing| match landing.ball.outcome {
            Outcome::Target(index) => landing.value() > 0 && run.owner_of(index) == Some(prize),
            _ => false,
        };
        let is_same = |last: Ball| last.outcome == ball.outcome && ball.target.is_some();
        match self {
            Per::Ball => 1,
            Per::Landing(least, most) => within(least, most),
            Per::Any(least, most) => within(least, most).min(1),
            Per::ExtraLanding => landings[1..].iter().filter(|it| it.value() > 0).count(),
            Per::OwnCup => landings.iter().any(is_own).into(),
            Per::Rattle => landings.iter().any(|it| it.ball.rattle.is_some()).into(),
            Per::SameCup => run.booth.last.is_some_and(is_same).into(),
            Per::Comeback => run.booth.last.is_some_and(|last| !last.is_good()).into(),
            Per::Bank => ball.bounce.is_some().into(),
            Per::Streak(most) => streak.min(most) as usize,
            Per::GoodBall => run.good_balls,
            Per::BallShot => run.booth.shots,
            Per::BallLeft => left,
            Per::LastBall => (left == 0).into(),
            Per::Booth => run.booth(),
        }
    }
}
