//! What became of one shot.

use super::{BALL_RADIUS, COURT, FLIGHT_MS, FOUL_LINE, GOOD_VALUE, Pull, Target};
use glam::IVec2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// In the target with this index.
    Target(usize),
    /// On the court, but in no target.
    Miss,
    /// On or below the foul line.
    Backwards,
    /// Wholly outside the court.
    OffCourt,
}

impl Outcome {
    pub(super) fn among(self, targets: &[Target]) -> Option<Target> {
        let Outcome::Target(index) = self else { return None };
        Some(targets[index])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ball {
    /// Counted from 0.
    pub player: usize,
    pub pull: Pull,
    /// The time of the release.
    pub time_ms: u32,
    pub wind: IVec2,
    /// Where it met a side wall, on the straight way from the anchor.
    pub bounce: Option<IVec2>,
    /// Where it came down, after wind and wall.
    pub landing: IVec2,
    pub outcome: Outcome,
    /// The target that took it, as it stood at the landing: its value, and if it paid or was lit.
    pub target: Option<Target>,
    /// The index of the target on whose rim it rattled, whether it fell in or out.
    pub rattle: Option<usize>,
    /// The streak multiplier that it was paid with: 1 for a penalty or no points.
    pub multiplier: u32,
    /// The part of `points` that is the prize for making an exact total.
    pub bonus: i32,
    /// The change in the player's score. A penalty takes no more than the player has.
    pub points: i32,
    /// For a ball that went backwards or off the court.
    pub remark: Option<&'static str>,
}

impl Ball {
    pub fn landing_time_ms(&self) -> u32 {
        self.time_ms.saturating_add(FLIGHT_MS)
    }

    /// The value written on its target, or 0.
    pub fn value(&self) -> i32 {
        self.target.map_or(0, |target| target.value)
    }

    /// Whether it keeps a streak going.
    pub fn is_good(&self) -> bool {
        self.target.is_some_and(|target| target.pays && target.value >= GOOD_VALUE)
    }

    /// Where it lies among `targets`. It rides with its own as that moves or changes size.
    pub fn resting_place(&self, targets: &[Target]) -> IVec2 {
        let (Outcome::Target(index), Some(then)) = (self.outcome, self.target) else {
            return self.landing;
        };
        let now = targets[index];
        now.centre + (self.landing - then.centre) * now.radius / then.radius
    }
}

/// What becomes of a ball that lands among `targets`, and the rim that it rattles on.
pub(super) fn judge(landing: IVec2, targets: &[Target]) -> (Outcome, Option<usize>) {
    if landing.y >= FOUL_LINE {
        return (Outcome::Backwards, None);
    }
    let nearest_on_court = landing.clamp(IVec2::ZERO, COURT);
    if landing.distance_squared(nearest_on_court) > BALL_RADIUS.pow(2) {
        return (Outcome::OffCourt, None);
    }
    // From the top down, so that a rim hidden under the ball's own target is never reached.
    let mut rattle = None;
    for (index, target) in targets.iter().enumerate().rev() {
        rattle = rattle.or(target.rattles(landing).then_some(index));
        if target.contains(landing) {
            return (Outcome::Target(index), rattle);
        }
    }
    (Outcome::Miss, rattle)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::skiball::{Game, Mode};

    #[test]
    fn each_classic_rim_belongs_to_its_target_on_every_side() {
        let targets = Game::new(Mode::Classic, 0, 1).targets(0);
        for (index, target) in targets.iter().enumerate() {
            for side in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y] {
                let rim = target.centre + side * target.radius;
                assert_eq!(judge(rim, &targets), (Outcome::Target(index), Some(index)));
                assert_ne!(judge(rim + side, &targets).0, Outcome::Target(index));
            }
        }
    }
}
