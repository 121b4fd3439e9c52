//! The menu's wall, and the squares stamped on it.

use super::shade::{Distance, grey};
use glam::IVec2;

/// Past this many the oldest stamp goes, which keeps the menu quick to draw.
const MOST_STAMPS: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stamp {
    pub centre: IVec2,
    pub grey: u8,
}

#[derive(Debug, Default)]
pub struct Wall {
    stamps: Vec<Stamp>,
}

impl Wall {
    pub fn stamp(&mut self, centre: IVec2, far_corner: IVec2, distance: Distance) {
        let grey = grey(centre, far_corner, distance);
        self.stamps.retain(|stamp| stamp.centre != centre);
        if self.stamps.len() == MOST_STAMPS {
            self.stamps.remove(0);
        }
        self.stamps.push(Stamp { centre, grey });
    }

    pub fn wipe(&mut self) {
        self.stamps.clear();
    }

    /// Oldest first.
    pub fn stamps(&self) -> &[Stamp] {
        &self.stamps
    }
}
