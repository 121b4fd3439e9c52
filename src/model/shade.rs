//! The grey of a point: black at the origin, white at the far corner.

use glam::IVec2;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Distance {
    #[default]
    Euclidean,
    Chebyshev,
}

impl Distance {
    pub fn other(self) -> Distance {
        match self {
            Distance::Euclidean => Distance::Chebyshev,
            Distance::Chebyshev => Distance::Euclidean,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Distance::Euclidean => "Euclidean",
            Distance::Chebyshev => "Chebyshev",
        }
    }

    fn squared(self, point: IVec2) -> u64 {
        let [x, y] = [point.x, point.y].map(|side| u64::from(side.unsigned_abs()).pow(2));
        match self {
            Distance::Euclidean => x + y,
            Distance::Chebyshev => x.max(y),
        }
    }
}

/// Whole numbers throughout, because floats can fall just short of a level and truncate wrongly.
pub fn grey(point: IVec2, far_corner: IVec2, distance: Distance) -> u8 {
    let far = distance.squared(far_corner).max(1);
    let near = distance.squared(point).min(far);
    (near.saturating_mul(255 * 255) / far).isqrt() as u8
}

#[cfg(test)]
mod tests {
    use super::{Distance::*, *};
    use glam::ivec2;

    #[test]
    fn grey_is_truncated_and_held_to_its_range() {
        let far = ivec2(400, 800);
        for (x, y, euclidean, chebyshev) in [
            (0, 0, 0, 0),
            (200, 400, 127, 127),
            (80, 160, 51, 51),
            (400, 0, 114, 127),
            (0, 800, 228, 255),
            (399, 799, 254, 254),
            (400, 800, 255, 255),
            (-200, -400, 127, 127),
            (5000, 5000, 255, 255),
            (i32::MIN, i32::MIN, 255, 255),
        ] {
            assert_eq!(grey(ivec2(x, y), far, Euclidean), euclidean, "{x},{y}");
            assert_eq!(grey(ivec2(x, y), far, Chebyshev), chebyshev, "{x},{y}");
        }
        assert_eq!(grey(IVec2::ZERO, IVec2::ZERO, Euclidean), 0);
    }
}
