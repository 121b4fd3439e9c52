//! The map of the Trail, one chapter to a leaf.

use super::*;
use crate::model::hoppsansa::{Colour, Level};
use crate::model::menu::Wall;
use crate::scene::menu::backdrop::Backdrop;
use crate::scene::pictures::{self, Pose};
use crate::theme::Art;
use crate::ui::{Key, Stage};

const LANDMARK: usize = 9;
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
    /// A chapter's nine stops, then its landmark, then its props, in hundredths of the map.
    across: [i32; 14],
    down: [i32; 14],
}

const TALL: Plan = Plan {
    top: 96,
    widest: 260,
    footer: ivec2(194, 44),
    across: [17, 50, 83, 80, 49, 18, 16, 46, 79, 52, 9, 65, 88, 93],
    down: [92, 96, 88, 64, 69, 61, 35, 41, 38, 16, 77, 80, 20, 52],
};
const WIDE: Plan = Plan {
    top: 52,
    widest: 440,
    footer: ivec2(330, 34),
    across: [6, 15, 25, 34, 44, 53, 62, 71, 80, 90, 4, 34, 44, 93],
    down: [76, 36, 80, 38, 82, 36, 80, 38, 80, 44, 34, 94, 30, 96],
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
    levels.iter().position(|level| cx.save.records.stars(level.puzzle) == 0)
}

pub fn progress<'a>(levels: impl Iterator<Item = &'a Level>, cx: &Context) -> String {
    records::tally(levels.map(|level| cx.save.records.stars(level.puzzle)))
}

#[derive(Default)]
pub struct Trail;

impl Page for Trail {
    /// A chapter, and one of its levels.
    type Own = (usize, usize);

    const BACKDROP: Backdrop = Backdrop::Own;

    fn lay_out(&self, turned_to: Option<usize>, cx: &Context) -> Leaf<Self::Own> {
        let unfinished =
            cx.trail.iter().position(|chapter| first_unsolved(&chapter.levels, cx).is_some());
        let number = turned_to.or(unfinished).unwrap_or(0);
        let (chapter, sign) = (&cx.trail[number], SIGN.moved(cx.stage.x / 2, 0));
        let stars = |level: &Level| cx.save.records.stars(level.puzzle);
        let stop = |(index, level): (usize, &Level)| {
            let label = format!("{}, {} of 3 stars. {}", level.name, stars(level), level.idea);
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

    /// On the wide map the path zigzags, and Left and Right follow it.
    fn take_key(
        &mut self,
        key: Key,
        buttons: &mut Buttons<Self>,
        _: &mut Wall,
        cx: &mut Context,
    ) -> bool {
        let (Key::Arrow { towards, .. }, Some(&Action::Own((chapter, level)))) =
            (key, buttons.focused())
        else {
            return false;
        };
        let next = level.wrapping_add_signed(towards.x as isize);
        let follows =
            Stage::is_wide(cx.stage) && next != level && next < cx.trail[chapter].levels.len();
        if follows {
            buttons.focus(Some(&Action::Own((chapter, next))));
        }
        follows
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
            if stars > 0 {
                canvas.stars(feet + STARS, stars);
            }
        }
        let index = pointed.or(here).unwrap_or(levels.len() - 1);
        draw_footer(canvas, number(index), &levels[index], cx.stage);
    }
}

fn draw_map(canvas: &mut Canvas, chapter: usize, cx: &Context) {
    let (palette, stage) = (canvas.palette, cx.stage);
    // The chapters travel from green's homeland to red's.
    let pan = (Art::Backdrop.size().x - stage.x).max(0) * (3 - 2 * chapter as i32) / 6;
    pictures::landscape(canvas, stage, ivec2(stage.x / 2 + pan, plan(stage).top - 4), stage.y);
    for (index, level) in cx.trail[chapter].levels.iter().enumerate() {
        let (from, to) = (spot(stage, index), spot(stage, index + 1));
        let is_walked = cx.save.records.stars(level.puzzle) > 0;
        canvas.line(from, to, 4, 7, palette.ink);
        canvas.line(from, to, 2, 7, if is_walked { palette.accent } else { palette.text });
    }
    for index in LANDMARK..TALL.across.len() {
        let sprite = match index {
            LANDMARK => Art::Landmarks.frame(chapter as i32),
            _ => Art::Props.frame((2 * chapter + index % 2) as i32),
        };
        let size = sprite.art.frame_size();
        canvas.sprite(sprite, spot(stage, index) - ivec2(size.x / 2, size.y * 4 / 5));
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

fn draw_footer(canvas: &mut Canvas, number: usize, level: &Level, stage: IVec2) {
    let (palette, size) = (canvas.palette, plan(stage).footer);
    let footer = Area::at(ivec2((stage.x - size.x) / 2, stage.y - size.y - MARGIN), size);
    let [name, idea] = FOOTER_LINES.map(|y| ivec2(stage.x / 2, footer.y + y));
    canvas.panel(footer);
    canvas.centred(Font::Bold, name, &format!("{number}. {}", level.name), palette.accent);
    canvas.paragraph(
        Font::Plain,
        idea,
        &Font::Plain.wrap_evenly(level.idea, footer.inset(7).w),
        palette.text,
    );
}
