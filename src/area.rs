//! A rectangle of whole pixels.

use glam::{IVec2, ivec2};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

pub const fn area(x: i32, y: i32, w: i32, h: i32) -> Area {
    Area { x, y, w, h }
}

impl Area {
    pub const fn at(corner: IVec2, size: IVec2) -> Area {
        area(corner.x, corner.y, size.x, size.y)
    }

    pub fn around(centre: IVec2, size: IVec2) -> Area {
        Area::at(centre - size / 2, size)
    }

    pub const fn corner(self) -> IVec2 {
        ivec2(self.x, self.y)
    }

    pub const fn size(self) -> IVec2 {
        ivec2(self.w, self.h)
    }

    pub const fn centre(self) -> IVec2 {
        ivec2(self.x + self.w / 2, self.y + self.h / 2)
    }

    pub const fn right(self) -> i32 {
        self.x + self.w
    }

    pub const fn bottom(self) -> i32 {
        self.y + self.h
    }

    pub fn contains(self, point: IVec2) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    /// In reading order.
    pub fn points(self) -> impl Iterator<Item = IVec2> {
        (0..self.w * self.h).map(move |n| self.corner() + ivec2(n % self.w, n / self.w))
    }

    /// Smaller by `margin` on every side, or larger if it is negative.
    pub const fn inset(self, margin: i32) -> Area {
        area(self.x + margin, self.y + margin, self.w - 2 * margin, self.h - 2 * margin)
    }

    pub const fn moved(self, x: i32, y: i32) -> Area {
        area(self.x + x, self.y + y, self.w, self.h)
    }

    /// One of `count` columns that share the width, `gap` apart.
    pub const fn column(self, index: usize, count: usize, gap: i32) -> Area {
        let left = (self.w + gap) * index as i32 / count as i32;
        let right = (self.w + gap) * (index as i32 + 1) / count as i32;
        area(self.x + left, self.y, right - left - gap, self.h)
    }
}
