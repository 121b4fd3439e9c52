//! Finding the plain paper around a drawing, and how the light falls on it.

use super::grid::{Colours, Grid, Mask, colour_at};
use crate::area::Area;
use crate::platform::Image;
use crate::theme::size_of;
use glam::{IVec2, Vec3, Vec4, ivec2};

/// The picture is judged in square patches, this many along its longer side.
const PATCHES: i32 = 80;
/// How far in from the edge paper is looked for, in percent. Further out there may be a table.
const RINGS: [i32; 4] = [1, 9, 17, 25];
/// Paper covers this share of a ring. Around a photo's subject there is seldom so much that is plain.
const MOST_OF_A_RING: f32 = 0.75;
/// How much light may differ from one patch to the next, and how much its tint may differ anywhere.
const GRADUAL: f32 = 0.06;
const SAME_TINT: f32 = 0.13;
/// Even in a dim and yellow light, white paper has this much of each colour and is no more tinted than this.
const DIMMEST_WHITE: f32 = 0.3;
const WARMEST_WHITE: f32 = 0.4;

pub struct Paper {
    /// The side of a patch, in pixels.
    pub patch: i32,
    /// The patches that are bare, or have only thin lines on them.
    pub bare: Mask,
    /// The paper's colour in each patch, also where it is drawn over.
    pub light: Colours,
    pub is_white: bool,
}

impl Paper {
    /// With `must`, the best guess is taken however poor it is.
    pub fn find(picture: &Image, must: bool) -> Option<Paper> {
        let size = size_of(picture);
        let patch = (size.max_element() / PATCHES).max(1);
        let mut light = Grid::new((size + patch - 1) / patch, &|at| {
            ground_of(picture, Area::at(at * patch, (size - at * patch).min(IVec2::splat(patch))))
        });
        let found = RINGS.map(|percent| widest_on_ring(&light, percent));
        let is_plain = |found: &&(IVec2, f32)| found.1 >= MOST_OF_A_RING;
        let white = found.iter().filter(is_plain).find(|(seed, _)| is_white(light[*seed]));
        let &(seed, _) = white.or(found.first().filter(|outermost| must || is_plain(outermost)))?;
        let (bare, patches) = plain_around(&light, seed);
        Mask::new(light.size, &|_| false).flood(patches, &mut |from, to| {
            light[to] = light[from];
            true
        });
        Some(Paper { patch, bare, is_white: is_white(light[seed]), light })
    }
}

/// The average of the lighter pixels, which thin lines do not change.
fn ground_of(picture: &Image, patch: Area) -> Vec4 {
    let average_above = |least: f32| {
        let colours = patch.points().map(|at| colour_at(picture, at).truncate());
        let lighter = colours.filter(|colour| colour.element_sum() >= least);
        let sum: Vec4 = lighter.map(|colour| colour.extend(1.0)).sum();
        sum / sum.w
    };
    // Rounding must not lift the average above every pixel of an even patch.
    average_above(0.999 * average_above(0.0).truncate().element_sum())
}

/// A patch of the plain region that covers most of a ring, and the share that it covers.
fn widest_on_ring(light: &Colours, percent: i32) -> (IVec2, f32) {
    let margin = light.size * percent / 100;
    let frame = Area::at(margin, light.size - 2 * margin);
    let ring: Vec<_> = frame.points().filter(|&at| !frame.inset(1).contains(at)).collect();
    let mut widest = (margin, 0.0);
    for corner in [ivec2(0, 0), ivec2(1, 0), ivec2(0, 1), ivec2(1, 1)] {
        let seed = margin + corner * (frame.size() - 1);
        let (plain, _) = plain_around(light, seed);
        let share = ring.iter().filter(|&&at| plain[at]).count() as f32 / ring.len() as f32;
        if share > widest.1 {
            widest = (seed, share);
        }
    }
    widest
}

/// As far as the colour changes only as light and shadow would change it.
fn plain_around(light: &Colours, seed: IVec2) -> (Mask, Vec<IVec2>) {
    let (mut plain, own_tint) = (Mask::new(light.size, &|_| false), tint(light[seed]));
    let patches = plain.flood(vec![seed], &mut |from, to| {
        contrast(light[to], light[from]) < GRADUAL
            && tint(light[to]).abs_diff_eq(own_tint, SAME_TINT)
    });
    (plain, patches)
}

fn tint(colour: Vec4) -> Vec3 {
    colour.truncate() / brightness(colour)
}

/// Never so low that the noise in a dark colour would count for much.
fn brightness(colour: Vec4) -> f32 {
    colour.truncate().max_element().max(DIMMEST_WHITE)
}

fn is_white(colour: Vec4) -> bool {
    colour.min_element() > DIMMEST_WHITE && tint(colour).min_element() > 1.0 - WARMEST_WHITE
}

/// How much a colour stands out from the ground: 1 for black on white.
pub fn contrast(colour: Vec4, ground: Vec4) -> f32 {
    (colour - ground).truncate().abs().max_element() / brightness(ground)
}
