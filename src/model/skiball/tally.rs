//! One player's tally: what a target is worth to that player, and what a ball changes.

use super::court::{Court, Goal};
use super::{Ball, MAX_MULTIPLIER, Outcome, Target};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Tally {
    pub score: u32,
    pub shots: usize,
    pub streak: u32,
    /// Whether any ball scored less than it could have.
    pub flawed: bool,
    /// One bit for each target hit since the goal was last met.
    hit: u32,
    /// The sum of their values.
    total: i32,
}

/// What a ball is paid.
#[derive(Clone, Copy)]
pub(super) struct Payout {
    pub multiplier: u32,
    pub bonus: i32,
    pub points: i32,
}

impl Tally {
    pub fn multiplier(&self, court: &Court) -> u32 {
        let limit = if court.multiplies { MAX_MULTIPLIER } else { 1 };
        limit.min(1 + self.streak)
    }

    pub fn is_paid_by(&self, court: &Court, index: usize) -> bool {
        let value = court.tracks[index].value;
        match court.goal {
            _ if value < 0 => true,
            Goal::Free => true,
            Goal::InOrder => self.unhit(court).trailing_zeros() as usize == index,
            Goal::OnceEach => self.unhit(court) & 1 << index != 0,
            Goal::Exactly(total) => self.total + value <= total,
        }
    }

    pub fn payout(&self, court: &Court, target: Option<Target>, banked: bool) -> Payout {
        let mut payout = Payout { multiplier: 1, bonus: 0, points: 0 };
        let Some(target) = target.filter(|target| target.pays) else {
            return payout;
        };
        if target.value < 0 {
            payout.points = target.value.max(-(self.score as i32));
            return payout;
        }
        if court.goal == Goal::Exactly(self.total + target.value) {
            payout.bonus = self.total + target.value;
        }
        payout.multiplier = self.multiplier(court);
        let double_if = |earned| if earned { 2 } else { 1 };
        let factor = double_if(target.lit) * double_if(banked) * payout.multiplier as i32;
        payout.points = target.value * factor + payout.bonus;
        payout
    }

    /// Enters a ball that was shot at `targets`.
    pub fn enter(&mut self, court: &Court, targets: &[Target], ball: &Ball) {
        let most = |&target| self.payout(court, Some(target), court.banks).points;
        self.flawed |= targets.iter().any(|target| most(target) > ball.points);
        self.score = self.score.saturating_add_signed(ball.points);
        self.shots += 1;
        self.streak = if ball.is_good() { self.streak + 1 } else { 0 };
        self.strike(court, ball);
    }

    /// Counts the ball's target towards the lane's goal.
    pub fn strike(&mut self, court: &Court, ball: &Ball) {
        if let (Outcome::Target(index), Some(Target { pays: true, value: value @ 1.., .. })) =
            (ball.outcome, ball.target)
        {
            self.hit |= 1 << index;
            self.total += value;
            let goal_is_met = match court.goal {
                Goal::Exactly(total) => self.total == total,
                _ => self.unhit(court) == 0,
            };
            if goal_is_met {
                (self.hit, self.total) = (0, 0);
            }
        }
    }

    /// What the goal asks for next, in at most 13 characters.
    pub fn progress(&self, court: &Court) -> Option<String> {
        let unhit = self.unhit(court);
        let (word, number) = match court.goal {
            Goal::Free => return None,
            Goal::InOrder => ("Next", court.tracks[unhit.trailing_zeros() as usize].value),
            Goal::OnceEach => ("Still open", unhit.count_ones() as i32),
            Goal::Exactly(total) => ("Need", total - self.total),
        };
        Some(format!("{word}: {number}"))
    }

    /// One bit for each target that is still to be hit. Nobody has to hit a penalty hole.
    fn unhit(&self, court: &Court) -> u32 {
        let mut wanted = 0;
        for (index, track) in court.tracks.iter().enumerate() {
            wanted |= u32::from(track.value > 0) << index;
        }
        wanted & !self.hit
    }
}
