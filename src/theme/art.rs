//! The pictures that a theme is made of.

use crate::platform::Image;
use glam::{IVec2, ivec2};
use std::ops::{Index, IndexMut};
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Art {
    Backdrop,
    Scenery,
    Court,
    Card,
    Foreground,
    Logo,
    Landmarks,
    Turtle,
    Heron,
    Rock,
    Green,
    Red,
    GreenPoses,
    RedPoses,
    Gap,
    Props,
    Panel,
    Whirlpool,
    Pads,
    Buttons,
    SmallSides,
    SmallElements,
    Marks,
    Ball,
    Bulbs,
}

/// Two such pictures fit side by side in a texture of the size that every device allows.
const LONGEST_SIDE: i32 = 1022;
/// A drawing may be only a small part of its photo.
const LONGEST_PIECE: u32 = 640;
/// Where the backdrop's sky meets its ground.
pub const HORIZON: i32 = 120;

impl Art {
    pub const PIECES: [Art; 2] = [Art::Green, Art::Red];
    pub const POSES: [Art; 2] = [Art::GreenPoses, Art::RedPoses];

    /// Tallest first, so that they pack well into rows.
    pub const ALL: [Art; 25] = {
        use Art::*;
        [
            Backdrop,
            Scenery,
            Court,
            Card,
            Foreground,
            Logo,
            Landmarks,
            Turtle,
            Heron,
            Rock,
            Green,
            Red,
            GreenPoses,
            RedPoses,
            Gap,
            Props,
            Panel,
            Whirlpool,
            Pads,
            Buttons,
            SmallSides,
            SmallElements,
            Marks,
            Ball,
            Bulbs,
        ]
    };

    /// The file's name up to the dot, the width and height of a frame, and the number of frames.
    const fn template(self) -> (&'static str, i32, i32, i32) {
        match self {
            Art::Backdrop => ("backdrop", 400, 400, 1),
            Art::Scenery => ("scenery", 512, 400, 1),
            Art::Court => ("court", 200, 400, 1),
            Art::Card => ("card", 184, 80, 1),
            Art::Foreground => ("foreground", 400, 64, 1),
            Art::Logo => ("logo", 184, 56, 1),
            Art::Landmarks => ("landmarks", 64, 56, 4),
            // Not plain `turtle` or `rock`, which a user may well have lying in a theme's folder.
            Art::Turtle => ("turtle-poses", 32, 40, 7),
            Art::Heron => ("heron-poses", 32, 40, 7),
            Art::Rock => ("rock-frames", 32, 32, 2),
            Art::Green => ("green", 32, 32, 1),
            Art::Red => ("red", 32, 32, 1),
            Art::GreenPoses => ("green-poses", 32, 32, 6),
            Art::RedPoses => ("red-poses", 32, 32, 6),
            Art::Gap => ("gap", 32, 32, 1),
            Art::Props => ("props", 24, 24, 8),
            Art::Panel => ("panel", 24, 24, 1),
            Art::Whirlpool => ("whirlpool-frames", 32, 20, 4),
            Art::Pads => ("pads", 32, 16, 3),
            Art::Buttons => ("buttons", 16, 16, 4),
            Art::SmallSides => ("small-sides", 9, 9, 2),
            Art::SmallElements => ("small-elements", 9, 9, 4),
            Art::Marks => ("side-marks", 9, 9, 2),
            Art::Ball => ("ball", 8, 8, 1),
            Art::Bulbs => ("bulbs", 5, 5, 2),
        }
    }

    pub const fn stem(self) -> &'static str {
        self.template().0
    }

    pub const fn frame_size(self) -> IVec2 {
        let (_, w, h, _) = self.template();
        ivec2(w, h)
    }

    pub const fn frames(self) -> i32 {
        self.template().3
    }

    /// The size at which the picture is drawn pixel for pixel.
    pub const fn size(self) -> IVec2 {
        let (_, w, h, frames) = self.template();
        ivec2(w * frames, h)
    }

    /// Whether a picture of another size is cropped to fill its place, rather than fitted inside it.
    pub const fn fills(self) -> bool {
        matches!(self, Art::Backdrop | Art::Scenery | Art::Court | Art::Card)
    }

    /// Larger pictures are scaled down to this, which is enough for a large screen.
    pub fn longest_side(self) -> u32 {
        match self {
            Art::Green | Art::Red => LONGEST_PIECE,
            _ => (4 * self.size().max_element()).min(LONGEST_SIDE) as u32,
        }
    }
}

/// A place for each of [`Art::ALL`].
#[derive(Clone, Default)]
pub struct Pictures([Option<Rc<Image>>; Art::ALL.len()]);

impl Index<Art> for Pictures {
    type Output = Option<Rc<Image>>;

    fn index(&self, art: Art) -> &Self::Output {
        &self.0[art as usize]
    }
}

impl IndexMut<Art> for Pictures {
    fn index_mut(&mut self, art: Art) -> &mut Self::Output {
        &mut self.0[art as usize]
    }
}

pub fn size_of(picture: &Image) -> IVec2 {
    ivec2(picture.width.into(), picture.height.into())
}
