//! The map of the Trail, one chapter to a leaf.

use super::sheet::{Label, Sheet, Tone};
use super::{Menu, go};
use crate::area::{Area, area};
use crate::model::hoppsansa::{Colour, Level};
use crate::scene::pictures::{self, Pose};
use crate::scene::{Context, Place};
use crate::theme::Art;
use crate::ui::{BUTTON, Button, Canvas, Event, Font, Key, Look, Stage, motion};
use glam::{IVec2, ivec2};

/// A chapter's nine stops, then its landmark, then its props, in hundredths of the map.
const TALL: [(i32, i32); 14] = [
    (17, 92),
    (50, 96),
    (83, 88),
    (80, 64),
    (49, 69),
    (18, 61),
    (16, 35),
    (46, 41),
    (79, 38),
    (52, 16),
    (9, 77),
    (65, 80),
    (88, 20),
    (93, 52),
];
const WIDE: [(i32, i32); 14] = [
    (6, 76),
    (15, 36),
    (25, 80),
    (34, 38),
    (44, 82),
    (53, 36),
    (62, 80),
    (71, 38),
    (80, 80),
    (90, 44),
    (4, 34),
    (34, 94),
    (44, 30),
    (93, 96),
];
const LANDMARK: usize = 9;
const FOOTER: i32 = 42;

/// The ground between the horizon and the footer.
fn map(stage: IVec2) -> Area {
    let (top, width) = if Stage::is_wide(stage) {
        (52, stage.x.min(440))
    } else {
        (96, stage.x.min(260))
    };
    area(
        (stage.x - width) / 2,
        top,
        width,
        stage.y - top - FOOTER - 16,
    )
}

fn spot(stage: IVec2, index: usize) -> IVec2 {
    let spots = if Stage::is_wide(stage) { &WIDE } else { &TALL };
    map(stage).corner() + map(stage).size() * IVec2::from(spots[index]) / 100
}

fn footer(stage: IVec2) -> Area {
    let width = if Stage::is_wide(stage) { 330 } else { 194 };
    let height = if Stage::is_wide(stage) {
        FOOTER - 8
    } else {
        FOOTER + 2
    };
    area((stage.x - width) / 2, stage.y - height - 3, width, height)
}

/// Where the player has got to in a chapter.
fn first_unsolved(levels: &[Level], cx: &Context) -> Option<usize> {
    levels
        .iter()
        .position(|level| cx.save.records.stars(level.puzzle) == 0)
}

impl Menu {
    pub(super) fn lay_out_trail(&mut self, leaf: Option<usize>, cx: &Context) {
        let unfinished = || {
            cx.trail
                .iter()
                .position(|chapter| first_unsolved(&chapter.levels, cx).is_some())
        };
        let leaf = leaf.or_else(unfinished).unwrap_or(0);
        let chapter = &cx.trail[leaf];
        let mut buttons = Vec::new();
        let mut stars = 0;
        for (index, level) in chapter.levels.iter().enumerate() {
            let earned = cx.save.records.stars(level.puzzle);
            let place = Area::around(spot(cx.stage, index) - ivec2(0, 8), ivec2(32, 38));
            let label = format!("{}, {earned} of 3 stars. {}", level.name, level.idea);
            buttons.push(
                Button::new(label, go(Place::Hoppsansa(level.puzzle)))
                    .look(Look::Bare)
                    .at(place),
            );
            stars += earned;
        }

        let header = area(3, 3, cx.stage.x - 6, BUTTON);
        let sign = area(cx.stage.x / 2 - 72, 3, 120, 36);
        let centred = |y, font: Font, tone, text: String| Label {
            at: ivec2(sign.centre().x - font.width(&text) / 2, sign.y + y),
            font,
            tone,
            text,
        };
        let labels = vec![
            centred(6, Font::Large, Tone::Heading, chapter.name.into()),
            centred(
                20,
                Font::Plain,
                Tone::Text,
                format!("{stars} of {} stars", 3 * chapter.levels.len()),
            ),
        ];
        self.sheet = Sheet {
            panels: vec![sign],
            labels,
            leaf,
            leaves: cx.trail.len(),
        };
        self.sheet.add_navigation(header, &mut buttons);
        self.controls
            .set(buttons, first_unsolved(&chapter.levels, cx).unwrap_or(0));
    }

    /// On the wide map the path zigzags, and Left and Right follow it. Says whether they did.
    pub(super) fn walk_trail(&mut self, event: Event, cx: &Context) -> bool {
        let Event::Key(Key::Arrow { towards, .. }) = event else {
            return false;
        };
        let levels = &cx.trail[self.sheet.leaf].levels;
        let stops: Vec<_> = levels
            .iter()
            .map(|level| go(Place::Hoppsansa(level.puzzle)))
            .collect();
        let here = stops
            .iter()
            .position(|stop| Some(stop) == self.controls.focused());
        let next = here.and_then(|here| stops.get(here.checked_add_signed(towards.x as isize)?));
        let follows = towards.x != 0 && Stage::is_wide(cx.stage) && next.is_some();
        if follows {
            self.controls.focus(next);
        }
        follows
    }

    pub(super) fn draw_trail(&self, canvas: &mut Canvas, cx: &Context) {
        let (palette, chapter, stage) = (canvas.palette, self.sheet.leaf, cx.stage);
        let levels = &cx.trail[chapter].levels;
        // The chapters travel from green's homeland to red's.
        let pan = (400 - stage.x).max(0) * (3 - 2 * chapter as i32) / 6;
        pictures::landscape(
            canvas,
            stage,
            ivec2(stage.x / 2 + pan, map(stage).y - 4),
            stage.y,
        );
        for index in 0..LANDMARK {
            let (from, to) = (spot(stage, index), spot(stage, index + 1));
            let is_walked = levels
                .get(index)
                .is_some_and(|level| cx.save.records.stars(level.puzzle) > 0);
            canvas.line(from, to, 4, 7, palette.ink);
            canvas.line(
                from,
                to,
                2,
                7,
                if is_walked {
                    palette.accent
                } else {
                    palette.text
                },
            );
        }
        for index in LANDMARK..TALL.len() {
            let sprite = match index {
                LANDMARK => Art::Landmarks.frame(chapter as i32),
                _ => Art::Props.frame((2 * chapter + index % 2) as i32),
            };
            let size = sprite.art.frame_size();
            canvas.sprite(
                sprite,
                spot(stage, index) - ivec2(size.x / 2, size.y * 4 / 5),
            );
        }

        let here = first_unsolved(levels, cx);
        let pointed = levels
            .iter()
            .position(|level| self.controls.active() == Some(&go(Place::Hoppsansa(level.puzzle))));
        for (index, level) in levels.iter().enumerate() {
            let (feet, number) = (
                spot(stage, index),
                (chapter * levels.len() + index + 1).to_string(),
            );
            let stars = cx.save.records.stars(level.puzzle);
            pictures::pad(canvas, None, feet);
            if here == Some(index) {
                let bob = i32::from(motion::wave(cx.beats() * 3.0) > 0.4);
                pictures::piece(
                    canvas,
                    Colour::Green,
                    Pose::Rest,
                    feet - ivec2(0, bob),
                    false,
                );
            } else {
                draw_signpost(canvas, feet, &number, stars > 0 || pointed == Some(index));
            }
            if stars > 0 {
                canvas.stars(feet + ivec2(0, 11), stars);
            }
        }

        let index = pointed.or(here).unwrap_or(levels.len() - 1);
        let (level, footer) = (&levels[index], footer(stage));
        let name = format!("{}. {}", chapter * levels.len() + index + 1, level.name);
        canvas.panel(footer);
        canvas.centred(
            Font::Bold,
            ivec2(stage.x / 2, footer.y + 7),
            &name,
            palette.accent,
        );
        for (row, line) in (0..).zip(Font::Plain.wrap_evenly(level.idea, footer.w - 14)) {
            canvas.centred(
                Font::Plain,
                ivec2(stage.x / 2, footer.y + 17 + 11 * row),
                line,
                palette.text,
            );
        }
    }
}

fn draw_signpost(canvas: &mut Canvas, foot: IVec2, number: &str, is_lit: bool) {
    let (palette, board) = (
        canvas.palette,
        Area::around(foot - ivec2(0, 14), ivec2(22, 18)),
    );
    let paint = if is_lit { palette.accent } else { palette.text };
    canvas.plate(area(foot.x - 2, board.bottom() - 2, 4, 9), palette.ink);
    canvas.fill(area(foot.x - 1, board.bottom(), 2, 6), paint.shade(60));
    canvas.plate(board, palette.ink);
    canvas.plate(board.inset(1), paint.shade(70));
    canvas.plate(
        Area {
            h: board.h - 4,
            ..board.inset(1)
        },
        paint,
    );
    canvas.centred(Font::Large, ivec2(foot.x, board.y + 3), number, palette.ink);
}
