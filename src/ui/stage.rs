//! The grid of art pixels, and how it fills a window of any size.

use crate::area::Area;
use glam::{IVec2, Vec2, ivec2};

const TALL: IVec2 = ivec2(200, 400);
const WIDE: IVec2 = ivec2(384, 200);
/// SkiBall's court without its scoreboard and the lane's foot, and a cabinet's width to each side.
const FLANKED: IVec2 = ivec2(604, 286);
/// Only an absurdly thin window needs more, and gets bars instead.
const LARGEST: IVec2 = IVec2::splat(2048);

/// What a scene needs to have in view.
#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    TallOrFlanked,
    TallOrWide,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stage {
    /// In art pixels. Even, so that what is centred on the stage is centred in the window.
    pub size: IVec2,
    /// Window pixels to an art pixel.
    pub scale: f32,
    /// The stage's corner in the window.
    pub corner: Vec2,
}

impl Stage {
    pub fn fit(window: Vec2, shape: Shape) -> Stage {
        let window = window.max(Vec2::ONE);
        let scale_for = |needed: IVec2| (window / needed.as_vec2()).min_element();
        let scale = match shape {
            Shape::TallOrFlanked => scale_for(TALL).max(scale_for(FLANKED)),
            Shape::TallOrWide => scale_for(TALL).max(scale_for(WIDE)),
        };
        // The small margin keeps rounding error from adding a row.
        let size = (2 * (window / scale / 2.0 - 0.01).ceil().as_ivec2()).min(LARGEST);
        Stage { size, scale, corner: (window - size.as_vec2() * scale) / 2.0 }
    }

    /// From window pixels to art pixels.
    pub fn locate(&self, point: Vec2) -> Vec2 {
        let far = 4.0 * LARGEST.as_vec2();
        ((point - self.corner) / self.scale).clamp(-far, far)
    }

    /// From art pixels to window pixels.
    pub fn in_window(&self, place: Area) -> Area {
        let [corner, size] = [place.corner(), place.size()].map(|it| it.as_vec2() * self.scale);
        Area::at((self.corner + corner).as_ivec2(), size.as_ivec2())
    }

    /// How much larger a stage of this size is than its layouts need.
    pub fn spare(size: IVec2) -> IVec2 {
        size - if Stage::is_wide(size) { WIDE } else { TALL }
    }

    /// Whether a stage of this size takes the side-by-side layouts.
    pub fn is_wide(size: IVec2) -> bool {
        size.x >= WIDE.x && size.y < TALL.y
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::vec2;
    use proptest::prelude::*;

    #[test]
    fn common_windows_get_the_expected_stage() {
        for (window, shape, size) in [
            ((400.0, 800.0), Shape::TallOrFlanked, (200, 400)),
            ((360.0, 640.0), Shape::TallOrWide, (226, 400)),
            ((844.0, 390.0), Shape::TallOrWide, (434, 200)),
            ((1920.0, 1080.0), Shape::TallOrWide, (384, 216)),
            ((1920.0, 1080.0), Shape::TallOrFlanked, (604, 340)),
            ((844.0, 390.0), Shape::TallOrFlanked, (620, 286)),
        ] {
            assert_eq!(Stage::fit(window.into(), shape).size, size.into());
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn the_stage_holds_a_layout_and_is_centred(width in 0..5000, height in 0..5000) {
            let window = vec2(width as f32, height as f32);
            let stage = Stage::fit(window, Shape::TallOrWide);
            let needed = if Stage::is_wide(stage.size) { WIDE } else { TALL };
            prop_assert!(stage.size.cmpge(needed).all());
            let middle = stage.locate(window.max(Vec2::ONE) / 2.0);
            prop_assert!(middle.abs_diff_eq(stage.size.as_vec2() / 2.0, 0.5));
        }
    }
}
