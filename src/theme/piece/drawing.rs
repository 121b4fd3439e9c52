//! Cutting a drawing out of its paper, as with scissors: what is inside the lines stays white.

use super::grid::{Colours, Grid, Mask, bounds, colour_at, whole};
use super::over;
use super::paper::{Paper, contrast};
use crate::area::Area;
use crate::platform::Image;
use crate::theme::size_of;
use glam::{IVec2, Vec4};

/// The least contrast that is more than the paper's grain.
const FAINTEST: f32 = 0.13;
/// On bare paper a line must have this share of the boldest contrast, which ruled lines lack.
const SHARE_OF_BOLDEST: f32 = 0.36;
/// A thin line would fade as it shrinks, so it counts this many times over.
const BOLDER: f32 = 2.2;
/// In the scaled drawing's pixels. The scissors do not enter a gap of up to twice this.
const SCISSORS: i32 = 5;
/// How much paper they leave around the lines.
const LEEWAY: f32 = 1.5;

/// The drawing, scaled so that its longer side is `side`. `None` if the paper is blank.
pub fn cut_out(picture: &Image, paper: &Paper, side: i32) -> Option<Colours> {
    let marks = marks_on(picture, paper);
    let subject = subject_among(&marks, paper.patch);
    let is_drawn = |at| marks[at] && subject[at / paper.patch];
    let place = bounds(whole(marks.size), &is_drawn)?;
    let in_white_light = |at| match paper.is_white {
        true => (colour_at(picture, at) / paper.light[at / paper.patch]).min(Vec4::ONE),
        false => colour_at(picture, at),
    };
    let side = side - 2 * LEEWAY as i32;
    let all = Colours::scaled(place, side, &in_white_light);
    let lines = Colours::scaled(place, side, &|at| {
        in_white_light(at).truncate().extend(is_drawn(at).into())
    });
    let inside = inside_of(&lines);
    let margin = LEEWAY as i32;
    Some(Grid::new(lines.size + 2 * margin, &|at| {
        let at = at - margin;
        let line = emboldened(lines.at(at));
        over(line, over(all.at(at), Vec4::ONE)).truncate().extend(inside(at))
    }))
}

/// The less of a pixel a line covers, the darker it is made.
fn emboldened(line: Vec4) -> Vec4 {
    let colour = line.truncate();
    (colour * colour).lerp(colour, line.w).extend((BOLDER * line.w).min(1.0))
}

/// The pixels that are not paper.
fn marks_on(picture: &Image, paper: &Paper) -> Mask {
    let size = size_of(picture);
    let contrast_at = |at| contrast(colour_at(picture, at), paper.light[at / paper.patch]);
    let boldest = middle_of(size).points().map(contrast_at).fold(0.0, f32::max);
    let line = (SHARE_OF_BOLDEST * boldest.min(1.0)).max(FAINTEST);
    Mask::new(size, &|at| {
        contrast_at(at) > if paper.bare[at / paper.patch] { line } else { FAINTEST }
    })
}

fn middle_of(size: IVec2) -> Area {
    Area::at(size * 3 / 10, size - size * 3 / 10 * 2)
}

/// The patches of the largest group of marks, and of those that belong with it. A table at the
/// edge, a speck or a name in a corner does not.
fn subject_among(marks: &Mask, patch: i32) -> Mask {
    let size = (marks.size + patch - 1) / patch;
    let is_marked = Mask::new(size, &|at| {
        let pixels = Area::at(at * patch, IVec2::splat(patch)).points();
        pixels.filter(|&pixel| marks.at(pixel)).count() as i32 > patch / 4
    });
    let (mut seen, mut groups) = (Mask::new(size, &|_| false), Vec::new());
    for at in whole(size).points() {
        if is_marked[at] && !seen[at] {
            let group = seen.flood(vec![at], &mut |_, to| is_marked[to]);
            let is_at_edge = group.iter().any(|&at| !whole(size).inset(1).contains(at));
            if !is_at_edge || group.iter().any(|&at| middle_of(size).contains(at)) {
                groups.push(group);
            }
        }
    }
    let mut subject = Mask::new(size, &|_| false);
    let Some(largest) = groups.iter().max_by_key(|group| group.len()) else { return subject };
    largest.iter().for_each(|&at| subject[at] = true);
    let place = bounds(whole(size), &|at| subject[at]).unwrap_or_default();
    let near = place.inset(-place.size().max_element() / 8);
    for group in &groups {
        if 3 * group.len() > largest.len() || group.iter().any(|&at| near.contains(at)) {
            group.iter().for_each(|&at| subject[at] = true);
        }
    }
    subject
}

/// How far each point is within the outermost lines, from 0 to 1.
fn inside_of(lines: &Colours) -> impl Fn(IVec2) -> f32 {
    let margin = SCISSORS + 2;
    let size = lines.size + 2 * margin;
    let from_lines = Mask::new(size, &|at| lines.at(at - margin).w > 0.0).distances(SCISSORS);
    let mut outside = Mask::new(size, &|_| false);
    outside.flood(vec![IVec2::ZERO], &mut |_, to| from_lines[to] > SCISSORS as f32);
    let from_outside = outside.distances(SCISSORS);
    move |at| (from_outside[at + margin] + LEEWAY - SCISSORS as f32).clamp(0.0, 1.0)
}
