//! The grey wall behind the menu, and stamping on it.

use super::sheet::{Label, Sheet, Tone};
use super::{Action, Menu, Page};
use crate::area::{Area, area};
use crate::model::shade::grey;
use crate::scene::Context;
use crate::sound::Sound;
use crate::theme::Paint;
use crate::ui::{BUTTON, Button, Canvas, Event, Font, Icon, Key, motion};
use glam::{IVec2, ivec2};

const TILE: i32 = 20;
const STAMP: IVec2 = IVec2::splat(12);
const KEY_STEP: i32 = 8;
/// The wall lies in shadow, at this much of its brightness, except on its own page.
const SHADOW: u16 = 62;

impl Menu {
    /// Says whether the event was for the wall.
    pub(super) fn stamp(&mut self, event: Event, cx: &mut Context) -> bool {
        let has_cursor = self.page() == Some(Page::Wall) && self.controls.focused().is_none();
        // A key may have left the menu while the last press was still down.
        self.stamping.take_if(|_| matches!(event, Event::Press(..)));
        let at = match event {
            Event::Press(point, _)
                if !self.controls.is_over(point) && self.is_bare(motion::pixel(point), cx) =>
            {
                motion::pixel(point)
            }
            Event::Drag(point) if self.stamping.is_some() => motion::pixel(point),
            Event::Release(_) | Event::Cancel => return self.stamping.take().is_some(),
            Event::Key(Key::Enter) if has_cursor => self.cursor,
            // Going up off the top of the wall reaches the buttons.
            Event::Key(Key::Arrow { towards, fine })
                if has_cursor && self.cursor.y + towards.y >= 0 =>
            {
                let step = towards * if fine { 1 } else { KEY_STEP };
                self.cursor = (self.cursor + step).clamp(IVec2::ZERO, cx.stage - 1);
                return true;
            }
            Event::Key(Key::Arrow {
                towards: IVec2::Y, ..
            }) if self.page() == Some(Page::Wall) => {
                self.controls.focus(None);
                return true;
            }
            _ => return false,
        };
        if !matches!(event, Event::Key(_)) {
            self.stamping = Some(at);
        }
        if !matches!(event, Event::Drag(_)) {
            cx.play(Sound::Menu);
        }
        self.wall.stamp(at, cx.stage, cx.save.settings.distance);
        true
    }

    fn is_bare(&self, point: IVec2, cx: &Context) -> bool {
        match self.page() {
            None => !super::home::logo(cx.stage).contains(point),
            Some(Page::Trail) => false,
            Some(_) => !self.sheet.panels.iter().any(|panel| panel.contains(point)),
        }
    }

    pub(super) fn lay_out_wall(&mut self, cx: &Context) {
        let tip = area(cx.stage.x / 2 - 97, cx.stage.y - 38, 194, 35);
        let lines = (0..).zip([
            "Press or drag to stamp. The further",
            "from the top left, the lighter the grey.",
        ]);
        let label = |(row, text): (i32, &str)| Label {
            at: ivec2(
                tip.centre().x - Font::Plain.width(text) / 2,
                tip.y + 8 + 11 * row,
            ),
            font: Font::Plain,
            tone: Tone::Text,
            text: text.into(),
        };
        self.sheet = Sheet {
            panels: vec![tip],
            labels: lines.map(label).collect(),
            ..Sheet::default()
        };
        self.cursor = self.cursor.min(cx.stage - 1);
        let row = area(cx.stage.x / 2 - 97, 3, 194, BUTTON);
        let mut buttons = vec![
            distance_button(cx).at(area(row.x + 26, row.y, 100, row.h)),
            Button::new("Wipe", Action::Wipe)
                .icon(Icon::Restart)
                .at(area(row.x + 130, row.y, 64, row.h)),
        ];
        self.sheet.add_navigation(row, &mut buttons);
        self.controls.set(buttons, 0);
    }

    pub(super) fn describe_wall(&self, cx: &Context) -> String {
        let distance = cx.save.settings.distance;
        let level = grey(self.cursor, cx.stage, distance);
        format!(
            "The wall, {} distance. Arrows move, Enter stamps grey {level}.",
            distance.name()
        )
    }

    pub(super) fn draw_wall(&self, canvas: &mut Canvas, cx: &Context) {
        let is_lit = self.page() == Some(Page::Wall);
        let whole = Area::at(IVec2::ZERO, cx.stage);
        let (columns, rows) = (
            (0..whole.w).step_by(TILE as usize),
            (0..whole.h).step_by(TILE as usize),
        );
        for y in rows.clone() {
            for x in columns.clone() {
                let tile = area(x, y, TILE, TILE);
                let paint = Paint::grey(grey(tile.centre(), cx.stage, cx.save.settings.distance));
                canvas.fill(tile, if is_lit { paint } else { paint.shade(SHADOW) });
            }
        }
        // Each tile's lit edge and the grout beside it, as lines right across the wall.
        for (offset, paint) in [
            (0, Paint::WHITE.with_opacity(22)),
            (TILE - 1, Paint::BLACK.with_opacity(90)),
        ] {
            for x in columns.clone() {
                canvas.fill(area(x + offset, 0, 1, whole.h), paint);
            }
            for y in rows.clone() {
                canvas.fill(area(0, y + offset, whole.w, 1), paint);
            }
        }
        for stamp in self.wall.stamps() {
            let place = Area::around(stamp.centre, STAMP);
            canvas.fill(place, Paint::against_grey(stamp.grey));
            canvas.fill(place.inset(1), Paint::grey(stamp.grey));
        }
        if is_lit && self.controls.focused().is_none() {
            let place = Area::around(self.cursor, STAMP + ivec2(4, 4));
            canvas.outline(place, canvas.palette.accent);
            canvas.outline(place.inset(-1), canvas.palette.ink);
        }
    }
}

pub fn distance_button(cx: &Context) -> Button<Action> {
    Button::new(cx.save.settings.distance.name(), Action::ToggleDistance)
}
