//! The sling, from press to release.

use super::{COURT, FOUL_LINE, POWER};
use glam::IVec2;

/// Pointers are followed this far: beyond any screen, yet a squared distance still fits an `i32`.
const REACH: IVec2 = IVec2::splat(8000);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pull {
    /// Where the sling is tied to the foul line.
    pub anchor: IVec2,
    /// Where the ball is held, and in the end let go.
    pub release: IVec2,
}

impl Pull {
    /// A press starts a pull if it is below the foul line, and not beside the court.
    pub fn start(press: IVec2) -> Option<Self> {
        let on_lane = press.y > FOUL_LINE && (0..=COURT.x).contains(&press.x);
        on_lane.then(|| Self::new(press.x, press))
    }

    /// The nearest pull that a player can make.
    pub fn new(anchor_x: i32, release: IVec2) -> Self {
        Self {
            anchor: IVec2::new(anchor_x.clamp(0, COURT.x), FOUL_LINE),
            release: release.clamp(-REACH, REACH),
        }
    }

    pub fn drag(&mut self, pointer: IVec2) {
        *self = Self::new(self.anchor.x, pointer);
    }

    /// The red of the held ball: none at the foul line, full at the bottom of the court.
    pub fn red(self) -> u8 {
        let depth = self.release.y.clamp(FOUL_LINE, COURT.y) - FOUL_LINE;
        (255 * depth / (COURT.y - FOUL_LINE)) as u8
    }

    /// Where the ball lands without wind or walls.
    pub fn landing(self) -> IVec2 {
        let Self { anchor, release } = self.nearest_possible();
        release - POWER * (release - anchor)
    }

    pub(super) fn nearest_possible(self) -> Self {
        Self::new(self.anchor.x, self.release)
    }
}
