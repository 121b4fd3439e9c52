//! A court: its targets, its weather and its rules.

use super::target::{TURN, Track};
use super::{BALL_RADIUS, COURT, Pull, SHOTS};
use glam::IVec2;
use oorandom::Rand32;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Court {
    /// In drawing order.
    pub tracks: Vec<Track>,
    /// The time in which all motion repeats, or 0 if nothing moves.
    pub period_ms: u32,
    /// The wind for each ball, over and over.
    pub winds: Vec<IVec2>,
    /// The lit target for each ball, over and over.
    pub lights: Vec<usize>,
    /// Whether the seed picks among the winds and lights.
    pub shuffled: bool,
    /// Whether a streak raises a multiplier.
    pub multiplies: bool,
    /// Whether the side walls return a ball, which then pays double.
    pub banks: bool,
    pub goal: Goal,
}

/// What decides which targets pay. Penalty holes always do.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Goal {
    /// All of them, every time.
    #[default]
    Free,
    /// The first that is not yet hit, until all are.
    InOrder,
    /// Those that are not yet hit, until all are.
    OnceEach,
    /// Those that do not overshoot this total. Making it pays as much again.
    Exactly(i32),
}

impl Court {
    /// Settles every wind and light before the first ball, so no shot can alter them.
    pub fn deal(&mut self, seed: u64) {
        if !self.shuffled {
            return;
        }
        let mut random = Rand32::new(seed);
        let (winds, lights) = (self.winds.clone(), self.lights.clone());
        self.winds.clear();
        self.lights.clear();
        // The first wind in the list opens the game, so that a court can start calm.
        let (mut wind, mut light) = (0, random.rand_u32() as usize);
        for _ in 0..SHOTS {
            self.winds.extend(cycle(&winds, wind));
            self.lights.extend(cycle(&lights, light));
            wind = another(wind, winds.len(), &mut random);
            light = another(light, lights.len(), &mut random);
        }
    }

    pub fn wind(&self, round: usize) -> IVec2 {
        cycle(&self.winds, round).unwrap_or_default()
    }

    pub fn light(&self, round: usize) -> Option<usize> {
        cycle(&self.lights, round)
    }

    /// How far the period has run at a time.
    pub fn angle(&self, time_ms: u32) -> i32 {
        let period = self.period_ms.max(1);
        (time_ms % period * TURN as u32 / period) as i32
    }

    /// Where a ball lands, and where it meets a wall on the way. It bounces at most once.
    pub fn fly(&self, pull: Pull, round: usize) -> (IVec2, Option<IVec2>) {
        let unhindered = pull.landing() + self.wind(round);
        let wall = unhindered.x.clamp(BALL_RADIUS, COURT.x - BALL_RADIUS);
        if !self.banks || wall == unhindered.x {
            return (unhindered, None);
        }
        let flight = unhindered - pull.anchor;
        let (across, beyond) = (flight.x.abs(), (unhindered.x - wall).abs());
        // A sling tied right beside the wall has the ball touching it from the start.
        let before = (across - beyond).max(0);
        let bounce = IVec2::new(wall, pull.anchor.y + flight.y * before / across.max(1));
        let landing = IVec2::new(2 * wall - unhindered.x, unhindered.y);
        (landing, Some(bounce))
    }
}

fn cycle<T: Copy>(list: &[T], index: usize) -> Option<T> {
    list.get(index % list.len().max(1)).copied()
}

/// A random index below `count` that is not `last`, if there is such an index.
fn another(last: usize, count: usize, random: &mut Rand32) -> usize {
    if count < 2 {
        return 0;
    }
    (last % count + random.rand_range(1..count as u32) as usize) % count
}
