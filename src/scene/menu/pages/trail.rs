//! The map of the Trail, one chapter to a leaf.

use super::*;
use crate::model::hoppsansa::{Colour, Level, MAIN_PATH};
use crate::scene::menu::backdrop::Backdrop;
use crate::scene::pictures::{self, Pose, Weather};
use crate::theme::Art;
use crate::ui::Stage;

const LANDMARK: usize = 9;
/// The stop of the main path at which the side path leaves it.
const FORK: usize = 1;
const MARGIN: i32 = 3;
/// Between the map and the bottom of the stage.
const BELOW_MAP: i32 = 58;
/// From the top middle of the stage.
const SIGN: Area = area(-72, MARGIN, 120, 36);
const SIGN_LINES: [i32; 2] = [6, 20];
/// From a stop's feet.
const STOP: Area = area(-16, -27, 32, 38);
const SIGNPOST: Area = area(-11, -23, 22, 18);
const POST: Area = area(-2, -7, 4, 9);
const STARS: IVec2 = ivec2(0, 11);
/// Down from the footer's top.
const FOOTER_LINES: [i32; 2] = [7, 17];

/// The map in a tall or a wide window.
struct Plan {
    top: i32,
    widest: i32,
    footer: IVec2,
    /// A chapter's main path and side path, then its landmark, then its props, in hundredths of the map.
    across: [i32; 14],
    down: [i32; 14],
}

const TALL: Plan = Plan {
    top: 96,
    widest: 260,
    footer: ivec2(194, 44),
    across: [14, 43, 16, 45, 15, 44, 80, 85, 79, 76, 62, 9, 33, 93],
    down: [97, 88, 68, 60, 39, 31, 97, 73, 49, 17, 74, 13, 8, 32],
};
const WIDE: Plan = Plan {
    top: 52,
    widest: 440,
    footer: ivec2(330, 34),
    across: [6, 20, 34, 48, 62, 76, 36, 52, 68, 91, 8, 84, 94, 18],
    down: [44, 38, 34, 38, 34, 40, 92, 94, 92, 46, 92, 96, 88, 98],
};

fn plan(stage: IVec2) -> &'static Plan {
    if Stage::is_wide(stage) { &WIDE } else { &TALL }
}

fn spot(stage: IVec2, index: usize) -> IVec2 {
    let Plan { top, widest, across, down, .. } = *plan(stage);
    let size = ivec2(stage.x.min(widest), stage.y - top - BELOW_MAP);
    ivec2((stage.x - size.x) / 2, top) + size * ivec2(across[index], down[index]) / 100
}

/// Where the player has got to in a chapter.
fn first_unsolved(levels: &[Level], cx: &Context) -> Option<usize> {
    levels.iter().position(|level| !cx.save.records.is_solved(level.puzzle))
}

/// Without the coach, stars would tell how near par a win was.
pub fn progress<'a>(levels: impl Iterator<Item = &'a Level>, cx: &Context) -> String {
    let stars: Vec<_> = levels.map(|level| cx.save.records.stars(level.puzzle)).collect();
    let solved = stars.iter().filter(|&&stars| stars > 0).count();
    if cx.coach {
        records::tally(stars.into_iter())
    } else {
        format!("{solved} of {} solved", stars.len())
    }
}

#[derive(Default)]
pub struct Trail;

impl Page for Trail {
    /// A chapter, and one of its levels.
    type Own = (usize, usize);

    const BACKDROP: Backdrop = Backdrop::Own;

    fn lay_out(&self, turned_to: Option<usize>, cx: &Context) -> Leaf<Self::Own> {
        let unfinished =
            cx.trail.iter().position(|chapter| first_unsolved(chapter.main_path(), cx).is_some());
        let number = turned_to.or(unfinished).unwrap_or(0);
        let (chapter, sign) = (&cx.trail[number], SIGN.moved(cx.stage.x / 2, 0));
        let stop = |(index, level): (usize, &Level)| {
            let label =
                format!("{}, {}. {}", level.name, progress([level].into_iter(), cx), level.idea);
            own(label, (number, index)).look(Look::Bare).at(STOP).moved(spot(cx.stage, index))
        };
        let [title, tally] = SIGN_LINES.map(|y| ivec2(sign.centre().x, sign.y + y));
        let leaf = Leaf {
            panels: vec![sign],
            labels: vec![
                Tone::Title.centred(title, chapter.name),
                Tone::Text.centred(tally, &progress(chapter.levels.iter(), cx)),
            ],
            buttons: chapter.levels.iter().enumerate().map(stop).collect(),
            first_focus: first_unsolved(&chapter.levels, cx).unwrap_or(0),
            number,
            count: cx.trail.len(),
        };
        leaf.with_navigation(Area::at(IVec2::ZERO, cx.stage).inset(MARGIN))
    }

    fn perform(&mut self, (chapter, level): Self::Own, cx: &mut Context) {
        cx.go(Place::Hoppsansa(cx.trail[chapter].levels[level].puzzle));
    }

    fn draw(&self, canvas: &mut Canvas, chapter: usize, buttons: &Buttons<Self>, cx: &Context) {
        let levels = &cx.trail[chapter].levels;
        let number = |index| chapter * levels.len() + index + 1;
        let pointed = match buttons.active() {
            Some(&Action::Own((_, level))) => Some(level),
            _ => None,
        };
        draw_map(canvas, chapter, cx);
        let here = first_unsolved(levels, cx);
        for (index, level) in levels.iter().enumerate() {
            let (feet, stars) = (spot(cx.stage, index), cx.save.records.stars(level.puzzle));
            pictures::pad(canvas, None, feet);
            if here == Some(index) {
                let bob = IVec2::Y * pictures::bob(cx.beats());
                pictures::piece(canvas, Colour::Green, Pose::Rest, feet - bob, false);
            } else {
                draw_signpost(canvas, feet, number(index), stars > 0 || pointed == Some(index));
            }
            if stars > 0 && cx.coach {
                canvas.stars(feet + STARS, stars);
            }
        }
        let index = pointed.or(here).unwrap_or(levels.len() - 1);
        let aside = if index < MAIN_PATH { "" } else { " (side path)" };
        let name = format!("{}. {}{aside}", number(index), levels[index].name);
        draw_footer(canvas, &name, levels[index].idea, cx.stage);
    }
}

fn draw_map(canvas: &mut Canvas, chapter: usize, cx: &Context) {
    let (palette, stage) = (canvas.palette, cx.stage);
    let last = cx.trail.len() as i32 - 1;
    // The chapters travel from green's homeland to red's.
    let pan = (Art::Backdrop.size().x - stage.x).max(0) * (last - 2 * chapter as i32) / (2 * last);
    pictures::landscape(canvas, stage, ivec2(stage.x / 2 + pan, plan(stage).top - 4), stage.y);
    Weather::of_chapter(chapter).draw(canvas, stage, cx.beats());
    for to in 1..=LANDMARK {
        let (from, is_aside) = match to {
            MAIN_PATH => (FORK, true),
            LANDMARK => (MAIN_PATH - 1, false),
            _ => (to - 1, to > MAIN_PATH),
        };
        let is_walked = cx.save.records.is_solved(cx.trail[chapter].levels[from].puzzle);
        let (width, spacing) = if is_aside { (1, 7) } else { (2, 4) };
        let [from, to] = [from, to].map(|index| spot(stage, index));
        canvas.line(from, to, width + 2, spacing, palette.ink);
        canvas.line(
            from,
            to,
            width,
            spacing,
            if is_walked { palette.accent } else { palette.text },
        );
    }
    pictures::landmark(canvas, chapter, spot(stage, LANDMARK));
    for index in LANDMARK + 1..TALL.across.len() {
        let prop = Art::Props.frame((chapter / 2 * 2 + index % 2) as i32);
        pictures::on_ground(canvas, prop, spot(stage, index));
    }
}

fn draw_signpost(canvas: &mut Canvas, foot: IVec2, number: usize, is_lit: bool) {
    let (palette, [board, post]) =
        (canvas.palette, [SIGNPOST, POST].map(|part| part.moved(foot.x, foot.y)));
    let paint = if is_lit { palette.accent } else { palette.text };
    canvas.plate(post, palette.ink);
    canvas.fill(area(post.x + 1, board.bottom(), 2, post.h - 3), paint.shade(60));
    canvas.plate(board, palette.ink);
    canvas.plate(board.inset(1), paint.shade(70));
    canvas.plate(Area { h: board.h - 4, ..board.inset(1) }, paint);
    canvas.centred(Font::Large, ivec2(foot.x, board.y + 3), &number.to_string(), palette.ink);
}

fn draw_footer(canvas: &mut Canvas, name: &str, idea: &str, stage: IVec2) {
    let (palette, size) = (canvas.palette, plan(stage).footer);
    let footer = Area::at(ivec2((stage.x - size.x) / 2, stage.y - size.y - MARGIN), size);
    let [first, second] = FOOTER_LINES.map(|y| ivec2(stage.x / 2, footer.y + y));
    canvas.panel(footer);
    canvas.centred(Font::Bold, first, name, palette.accent);
    canvas.paragraph(
        Font::Plain,
        second,
        &Font::Plain.wrap_evenly(idea, footer.inset(7).w),
        palette.text,
    );
}
