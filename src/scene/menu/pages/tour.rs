//! The Tour: a walk along the seafront, with a stall for each lane.

use super::*;
use crate::model::hoppsansa::Colour;
use crate::model::skiball::{Mode, tour};
use crate::save::Setup;
use crate::scene::menu::backdrop::Backdrop;
use crate::scene::pictures::{self, Pose, SHADOW};
use crate::scene::venue::Venue;
use crate::ui::{Motif, Stage};
use std::ops::Range;

/// A leaf to each.
const STRETCHES: [&str; 2] = ["West Parade", "East Parade"];
const MARGIN: i32 = 3;
/// From the top middle of the stage.
const SIGN: Area = area(-72, MARGIN, 120, 34);
const SIGN_LINES: [i32; 2] = [6, 19];
/// Of the way down to the railing.
const HORIZON_PERCENT: i32 = 64;
/// Each with its way across the stage in hundredths, and down from the horizon in pixels.
const SIGHTS: [(&str, i32, i32); 6] = [
    ("cloud", 12, -20),
    ("gull", 34, -18),
    ("gull", 64, -12),
    ("lighthouse", 88, -10),
    ("boat", 22, 2),
    ("boat", 60, 10),
];
const RAILING_WIDTH: usize = 32;
/// From a stall's counter.
const STALL: Area = area(-24, -34, 48, 54);
const EMBLEM: IVec2 = ivec2(0, -8);
const STARS: IVec2 = ivec2(0, 14);
const STALL_SHADOW: Area = area(-19, 18, 45, 5);
const FOOTPATH: IVec2 = ivec2(0, 25);
const WALKER: IVec2 = ivec2(-21, 28);
const FOOTER_LINES: [i32; 2] = [6, 17];

/// The promenade in a tall or a wide window.
struct Promenade {
    railing: i32,
    stalls_a_row: usize,
    widest_pitch: IVec2,
    footer: IVec2,
}

const TALL: Promenade = Promenade {
    railing: 104,
    stalls_a_row: 3,
    widest_pitch: ivec2(72, 90),
    footer: ivec2(194, 44),
};
const WIDE: Promenade =
    Promenade { railing: 52, stalls_a_row: 5, widest_pitch: ivec2(76, 64), footer: ivec2(330, 32) };

fn promenade(stage: IVec2) -> &'static Promenade {
    if Stage::is_wide(stage) { &WIDE } else { &TALL }
}

fn lanes(stretch: usize) -> Range<usize> {
    let count = tour().len().div_ceil(STRETCHES.len());
    stretch * count..tour().len().min((stretch + 1) * count)
}

/// Where the stretch's stall of this number stands. The walk turns back at the end of each row.
fn counter(stall: usize, stage: IVec2) -> IVec2 {
    let Promenade { railing, stalls_a_row, widest_pitch, footer } = *promenade(stage);
    let grid = ivec2(stalls_a_row as i32, lanes(0).len().div_ceil(stalls_a_row) as i32);
    let top = railing - if Stage::is_wide(stage) { 14 } else { 0 };
    let room = area(0, top, stage.x, stage.y - top - footer.y - 2 * MARGIN);
    let pitch = (room.size() / grid).min(widest_pitch);
    let (row, along) = ((stall / stalls_a_row) as i32, (stall % stalls_a_row) as i32);
    let column = if row % 2 == 0 { along } else { grid.x - 1 - along };
    room.centre() + pitch * (2 * ivec2(column, row) + 1 - grid) / 2 + IVec2::Y * 4
}

fn stars(index: usize, cx: &Context) -> u8 {
    cx.save.records.lane_stars(Mode::Lane(index))
}

/// Where the player has got to.
fn first_unstarred(stretch: usize, cx: &Context) -> Option<usize> {
    lanes(stretch).find(|&index| stars(index, cx) == 0)
}

#[derive(Default)]
pub struct Tour;

impl Page for Tour {
    /// A lane's index.
    type Own = usize;

    const BACKDROP: Backdrop = Backdrop::Own;

    fn lay_out(&self, turned_to: Option<usize>, cx: &Context) -> Leaf<usize> {
        let unfinished = (0..STRETCHES.len()).find(|&it| first_unstarred(it, cx).is_some());
        let (number, sign) = (turned_to.or(unfinished).unwrap_or(0), SIGN.moved(cx.stage.x / 2, 0));
        let stall = |(stall, index): (usize, usize)| {
            let lane = &tour()[index];
            let label = format!("{}, {} of 3 stars. {}", lane.name, stars(index, cx), lane.idea);
            own(label, index).look(Look::Bare).at(STALL).moved(counter(stall, cx.stage))
        };
        let [title, tally] = SIGN_LINES.map(|y| ivec2(sign.centre().x, sign.y + y));
        let earned = records::tally(lanes(number).map(|index| stars(index, cx)));
        let leaf = Leaf {
            panels: vec![sign],
            labels: vec![
                Tone::Title.centred(title, STRETCHES[number]),
                Tone::Text.centred(tally, &earned),
            ],
            first_focus: first_unstarred(number, cx).map_or(0, |index| index - lanes(number).start),
            number,
            count: STRETCHES.len(),
            ..Leaf::new(lanes(number).enumerate().map(stall).collect())
        };
        leaf.with_navigation(Area::at(IVec2::ZERO, cx.stage).inset(MARGIN))
    }

    fn perform(&mut self, index: usize, cx: &mut Context) {
        cx.go(Place::SkiBall(Setup::solo(Mode::Lane(index))));
    }

    fn draw(&self, canvas: &mut Canvas, stretch: usize, buttons: &Buttons<Self>, cx: &Context) {
        let (palette, here) = (canvas.palette, first_unstarred(stretch, cx));
        let pointed =
            if let Some(&Action::Own(index)) = buttons.active() { Some(index) } else { None };
        draw_seafront(canvas, stretch, cx.stage);
        for (stall, index) in lanes(stretch).skip(1).enumerate() {
            let [from, to] = [stall, stall + 1].map(|stall| counter(stall, cx.stage) + FOOTPATH);
            canvas.line(from, to, 4, 7, palette.ink);
            canvas.line(
                from,
                to,
                2,
                7,
                if stars(index - 1, cx) > 0 { palette.accent } else { palette.text },
            );
        }
        for (stall, index) in lanes(stretch).enumerate() {
            let at = counter(stall, cx.stage);
            let lift = IVec2::Y * 2 * i32::from(pointed == Some(index));
            canvas.plate(STALL_SHADOW.moved(at.x, at.y), palette.ink.with_opacity(SHADOW));
            canvas.motif(Motif::named("stall"), at);
            Venue::of(&tour()[index])
                .emblem
                .inspect(|&emblem| canvas.motif(emblem, at + EMBLEM - lift));
            canvas.stars(at + STARS, stars(index, cx));
        }
        if let Some(index) = here {
            let feet = counter(index - lanes(stretch).start, cx.stage) + WALKER;
            pictures::piece(
                canvas,
                Colour::Green,
                Pose::Rest,
                feet - IVec2::Y * pictures::bob(cx.beats()),
                false,
            );
        }
        draw_footer(canvas, pointed.or(here).unwrap_or(lanes(stretch).end - 1), cx);
    }
}

fn draw_seafront(canvas: &mut Canvas, stretch: usize, stage: IVec2) {
    let railing = promenade(stage).railing;
    let horizon = railing * HORIZON_PERCENT / 100;
    canvas.fill(area(0, 0, stage.x, horizon), canvas.palette.target(10));
    canvas.tile(Motif::named("sea"), area(0, horizon, stage.x, railing - horizon));
    for (name, across, down) in SIGHTS {
        // The second stretch looks back along the first.
        let across = if stretch == 0 { across } else { 100 - across };
        canvas.motif(Motif::named(name), ivec2(stage.x * across / 100, horizon + down));
    }
    canvas.tile(Motif::named("boards"), area(0, railing, stage.x, stage.y - railing));
    for x in (0..stage.x + RAILING_WIDTH as i32).step_by(RAILING_WIDTH) {
        canvas.motif(Motif::named("railing"), ivec2(x, railing));
    }
}

fn draw_footer(canvas: &mut Canvas, index: usize, cx: &Context) {
    let (palette, lane, size) = (canvas.palette, &tour()[index], promenade(cx.stage).footer);
    let footer = Area::at(ivec2((cx.stage.x - size.x) / 2, cx.stage.y - size.y - MARGIN), size);
    let [name, idea] = FOOTER_LINES.map(|y| ivec2(cx.stage.x / 2, footer.y + y));
    let best = cx.save.records.score(Mode::Lane(index)).map(|best| format!(", best {best}"));
    let title = format!("{}. {}{}", index + 1, lane.name, best.unwrap_or_default());
    canvas.panel(footer);
    canvas.centred(Font::Bold, name, &title, palette.accent);
    canvas.paragraph(
        Font::Plain,
        idea,
        &Font::Plain.wrap_evenly(lane.idea, size.x - 14),
        palette.text,
    );
}
