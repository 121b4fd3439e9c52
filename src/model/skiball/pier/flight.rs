//! Where a prize ball goes after it has first come down.

use super::Prize;
use crate::model::skiball::ball::judge;
use crate::model::skiball::{Ball, COURT, GOOD_VALUE, Outcome, Target};
use glam::{IVec2, ivec2};

/// Distances are in court units.
#[derive(Clone, Copy)]
pub(super) enum Knack {
    /// A piece lands this far to each side.
    Splits(i32),
    /// A twin lands as far from the other wall.
    Mirrors,
    /// This much further up the court, or back down it.
    Bounces(i32),
    /// Balls that lie this near, and in no cup, are knocked into the nearest.
    Knocks(i32),
}

/// One touch of the court. Each is paid for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Landing {
    pub ball: Ball,
    /// The prize that brought it about, and the index among the booth's landings of the one that it came from.
    pub cause: Option<(Prize, usize)>,
    /// Whether the ball left that place, rather than making another.
    has_moved: bool,
}

impl Landing {
    /// What its target pays, before any prize.
    pub fn value(&self) -> i32 {
        self.ball.target.filter(|target| target.pays).map_or(0, |target| target.value)
    }

    fn is_on_court(&self) -> bool {
        matches!(self.ball.outcome, Outcome::Target(_) | Outcome::Miss)
    }
}

/// The indices of the landings where a ball still lies.
pub fn lying(landings: &[Landing]) -> Vec<usize> {
    let mut stays = vec![true; landings.len()];
    for (_, source) in landings.iter().filter(|it| it.has_moved).filter_map(|it| it.cause) {
        stays[source] = false;
    }
    (0..landings.len()).filter(|&index| stays[index]).collect()
}

/// The landings of one shot. Each knack works on all that the ones before it have made, in the
/// order of the prizes' file.
pub(super) fn follow(
    ball: Ball,
    targets: &[Target],
    earlier: &[Landing],
    prizes: &[Prize],
) -> Vec<Landing> {
    let first = Landing { ball, cause: None, has_moved: false };
    if prizes.iter().all(|prize| prize.knack().is_none()) {
        return vec![first];
    }
    let mut all = [earlier, &[first]].concat();
    for prize in Prize::all().filter(|prize| prizes.contains(prize)) {
        let Some(knack) = prize.knack() else { continue };
        let mut on_court = lying(&all);
        on_court.retain(|&index| all[index].is_on_court());
        for source in on_court {
            let at = all[source].ball.resting_place(targets);
            let spots = match knack {
                Knack::Knocks(reach) => {
                    let is_near = at.distance_squared(ball.landing) <= reach.pow(2);
                    let is_loose = all[source].ball.value() < GOOD_VALUE && source != earlier.len();
                    if !(is_near && is_loose) {
                        continue;
                    }
                    Vec::from_iter(nearest_cup(at, targets))
                }
                _ if source < earlier.len() => continue,
                Knack::Splits(apart) => vec![at - IVec2::X * apart, at + IVec2::X * apart],
                Knack::Mirrors => vec![ivec2(COURT.x - at.x, at.y)],
                Knack::Bounces(on) => vec![at - IVec2::Y * on],
            };
            let has_moved = matches!(knack, Knack::Bounces(_) | Knack::Knocks(_));
            for spot in spots {
                let ball = landed_at(spot, ball, targets);
                all.push(Landing { ball, cause: Some((prize, source)), has_moved });
            }
        }
    }
    all.split_off(earlier.len())
}

fn landed_at(landing: IVec2, ball: Ball, targets: &[Target]) -> Ball {
    let (outcome, rattle) = judge(landing, targets);
    Ball { landing, outcome, rattle, target: outcome.among(targets), ..ball }
}

/// A spot halfway into the nearest cup that pays and is not covered there.
fn nearest_cup(from: IVec2, targets: &[Target]) -> Option<IVec2> {
    let spots = targets.iter().filter(|cup| cup.pays && cup.value >= GOOD_VALUE).map(|cup| {
        let distance = cup.centre.distance_squared(from).isqrt().max(1);
        cup.centre + (from - cup.centre) * (cup.radius / 2) / distance
    });
    let is_open = |&spot: &IVec2| {
        judge(spot, targets).0.among(targets).is_some_and(|cup| cup.pays && cup.value >= GOOD_VALUE)
    };
    spots.filter(is_open).min_by_key(|spot| spot.distance_squared(from))
}
