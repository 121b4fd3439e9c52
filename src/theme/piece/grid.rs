//! A value for each pixel, and the few things that cutting out does with such grids.

use crate::area::Area;
use crate::platform::Image;
use glam::{IVec2, Vec4};
use std::ops::{Index, IndexMut};

const NEIGHBOURS: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];

pub struct Grid<T> {
    pub size: IVec2,
    cells: Vec<T>,
}

pub type Mask = Grid<bool>;
/// Red, green, blue and opacity, each from 0 to 1.
pub type Colours = Grid<Vec4>;

pub fn whole(size: IVec2) -> Area {
    Area::at(IVec2::ZERO, size)
}

pub fn colour_of([red, green, blue, opacity]: [u8; 4]) -> Vec4 {
    Vec4::new(red.into(), green.into(), blue.into(), opacity.into()) / 255.0
}

pub fn colour_at(picture: &Image, at: IVec2) -> Vec4 {
    colour_of(picture.bytes.as_chunks().0[(at.y * i32::from(picture.width) + at.x) as usize])
}

/// The smallest area around the points that pass the test.
pub fn bounds(within: Area, test: &dyn Fn(IVec2) -> bool) -> Option<Area> {
    let corners = within.points().filter(|&at| test(at)).map(|at| (at, at + 1));
    let (near, far) = corners.reduce(|(near, far), (from, to)| (near.min(from), far.max(to)))?;
    Some(Area::at(near, far - near))
}

impl<T> Index<IVec2> for Grid<T> {
    type Output = T;

    fn index(&self, at: IVec2) -> &T {
        &self.cells[(at.y * self.size.x + at.x) as usize]
    }
}

impl<T> IndexMut<IVec2> for Grid<T> {
    fn index_mut(&mut self, at: IVec2) -> &mut T {
        &mut self.cells[(at.y * self.size.x + at.x) as usize]
    }
}

impl<T: Copy + Default> Grid<T> {
    pub fn new(size: IVec2, value: &dyn Fn(IVec2) -> T) -> Grid<T> {
        Grid { size, cells: whole(size).points().map(value).collect() }
    }

    /// Beyond the edges there is nothing.
    pub fn at(&self, at: IVec2) -> T {
        if whole(self.size).contains(at) { self[at] } else { T::default() }
    }
}

impl Mask {
    /// Spreads from the seeds by the steps that are allowed, nearest first. Returns the points that it has set.
    pub fn flood(
        &mut self,
        mut seeds: Vec<IVec2>,
        step: &mut dyn FnMut(IVec2, IVec2) -> bool,
    ) -> Vec<IVec2> {
        seeds.iter().for_each(|&seed| self[seed] = true);
        let mut next = 0;
        while let Some(&from) = seeds.get(next) {
            for to in NEIGHBOURS.map(|towards| from + towards) {
                if whole(self.size).contains(to) && !self[to] && step(from, to) {
                    self[to] = true;
                    seeds.push(to);
                }
            }
            next += 1;
        }
        seeds
    }

    /// How far each point is from one that is set. Further than `reach` counts as infinite.
    pub fn distances(&self, reach: i32) -> Grid<f32> {
        let mut distances = Grid::new(self.size, &|at| if self[at] { 0.0 } else { f32::INFINITY });
        let is_edge =
            |&at: &IVec2| self[at] && NEIGHBOURS.iter().any(|&towards| !self.at(at + towards));
        for edge in whole(self.size).points().filter(is_edge) {
            let near = Area::at(edge, IVec2::ONE).inset(-reach).points();
            for at in near.filter(|&at| whole(self.size).contains(at)) {
                distances[at] = distances[at].min((at - edge).as_vec2().length());
            }
        }
        distances
    }
}

impl Colours {
    /// Scales the part `from` of a picture so that its longer side is `side`. Each pixel is the
    /// average of those that it covers, weighted by opacity, so pixel art stays sharp as it grows.
    pub fn scaled(from: Area, side: i32, colour: &dyn Fn(IVec2) -> Vec4) -> Colours {
        let size = (from.size() * side / from.size().max_element()).max(IVec2::ONE);
        Grid::new(size, &|at| {
            let [near, far] = [at, at + 1].map(|corner| corner * from.size() / size);
            let covered = Area::at(from.corner() + near, (far - near).max(IVec2::ONE));
            let weighted = covered.points().map(colour).map(|it| it.truncate().extend(1.0) * it.w);
            let sum: Vec4 = weighted.sum();
            (sum.truncate() / sum.w.max(f32::EPSILON))
                .extend(sum.w / (covered.w * covered.h) as f32)
        })
    }

    pub fn to_image(&self) -> Image {
        let levels = self.cells.iter().flat_map(Vec4::to_array);
        let bytes = levels.map(|level| (level * 255.0 + 0.5) as u8).collect();
        Image { bytes, width: self.size.x as u16, height: self.size.y as u16 }
    }
}
