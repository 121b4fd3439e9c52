//! One thing in a frame.

use crate::area::Area;
use crate::theme::Paint;
use glam::{Vec2, Vec4, Vec4Swizzles, vec4};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Figure {
    /// Each of its texels covers this many screen pixels.
    Picture(f32),
    /// Pixel for pixel.
    Block,
    Letter,
    Disc,
    Ring,
}

/// A rectangle of the atlas, tinted, and where it goes. Both are left, top, right and bottom.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quad {
    pub figure: Figure,
    pub from: Vec4,
    pub to: Vec4,
    pub paint: Paint,
}

impl Quad {
    pub fn size(&self) -> Vec2 {
        self.to.zw() - self.to.xy()
    }

    pub fn place(&self) -> Area {
        Area::at(self.to.xy().as_ivec2(), self.size().as_ivec2())
    }
}

pub fn edges(place: Area) -> Vec4 {
    vec4(place.x as f32, place.y as f32, place.right() as f32, place.bottom() as f32)
}
