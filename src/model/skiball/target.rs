//! Targets, and how they move.

use glam::IVec2;

/// A ball this near a rim, inside or outside, rattles on it.
const RATTLE: i32 = 4;
/// Angles are in these parts of a full turn.
pub(super) const TURN: i32 = 1440;

/// A target as it stands at one moment.
///
/// Targets are listed in drawing order. Where they overlap, the last one is on top and takes the
/// ball, whatever its value and whether or not it pays. A target keeps its index all game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub centre: IVec2,
    pub radius: i32,
    /// 10, 20, 30, 50 or 100, or negative for a penalty hole.
    pub value: i32,
    /// False while the lane's goal has shut it. It then takes a ball for no points.
    pub pays: bool,
    /// A lit target pays double.
    pub lit: bool,
}

impl Target {
    /// The edge counts as inside.
    pub fn contains(&self, point: IVec2) -> bool {
        self.centre.distance_squared(point) <= self.radius.pow(2)
    }

    pub(super) fn rattles(&self, point: IVec2) -> bool {
        let rim = (self.radius - RATTLE).pow(2)..=(self.radius + RATTLE).pow(2);
        rim.contains(&self.centre.distance_squared(point))
    }
}

/// A target as a lane describes it: all its places and sizes through a game.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Track {
    pub value: i32,
    pub radius: i32,
    /// Radius lost with each ball.
    pub shrink: i32,
    /// How far the radius swells and sinks in a period.
    pub pulse: i32,
    pub path: Path,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Path {
    /// The resting centre for each ball, over and over. Never empty.
    pub stops: Vec<IVec2>,
    /// How far it goes to and fro.
    pub swing: IVec2,
    /// The radius of the circle that it goes round, clockwise from the top.
    pub orbit: i32,
    /// Its head start in the period, as an angle.
    pub phase: i32,
}

impl Track {
    /// The centre and radius for a round, when the period has run as far as `angle`.
    pub fn circle(&self, round: usize, angle: i32) -> (IVec2, i32) {
        let path = &self.path;
        let angle = angle + path.phase;
        let x = sine(path.swing.x + path.orbit, angle);
        let y = sine(path.swing.y, angle) - sine(path.orbit, angle + TURN / 4);
        let centre = path.stops[round % path.stops.len()] + IVec2::new(x, y);
        let radius = self.radius - self.shrink * round as i32 + sine(self.pulse, angle);
        (centre, radius)
    }
}

/// `amplitude` times the sine, by Bhaskara's formula, which needs only whole numbers.
fn sine(amplitude: i32, angle: i32) -> i32 {
    const HALF: i32 = TURN / 2;
    let within_half = angle.rem_euclid(HALF);
    let arch = within_half * (HALF - within_half);
    let height = amplitude * 16 * arch / (5 * HALF * HALF - 4 * arch);
    let first_half = angle.rem_euclid(TURN) < HALF;
    if first_half { height } else { -height }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sine_is_close_to_the_real_one_across_the_whole_court() {
        for angle in -TURN..2 * TURN {
            let real = 200.0 * (f64::from(angle) / f64::from(TURN) * std::f64::consts::TAU).sin();
            assert!((f64::from(sine(200, angle)) - real).abs() < 1.4, "{angle}");
        }
        assert_eq!(sine(200, TURN / 4), 200);
    }
}
