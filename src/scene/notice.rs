//! A message over the top of whichever scene is on stage.

use crate::area::{Area, area};
use crate::ui::{Ambience, Canvas, Event, Font, motion};
use glam::{IVec2, ivec2};

const WIDTH: i32 = 192;
const MOST_LINES: usize = 14;
/// In seconds. A warning outlasts quick play, but not the picture's rest, when it stops ageing.
const WARNING_STAYS: f32 = Ambience::AWAKE - 0.1;
/// Warnings this close together are shown together.
const TOGETHER: f32 = 0.5;

#[derive(Default)]
pub struct Notice {
    text: Option<String>,
    is_warning: bool,
    age: f32,
}

impl Notice {
    pub fn text(&self) -> Option<&str> {
        self.text.as_deref()
    }

    pub fn tell(&mut self, text: String) {
        *self = Notice {
            text: Some(text),
            ..Notice::default()
        };
    }

    pub(super) fn warn(&mut self, text: String) {
        let is_unseen = self.is_warning && self.age < TOGETHER;
        match self.text.take().filter(|last| is_unseen && *last != text) {
            Some(last) => self.tell(format!("{last}\n{text}")),
            None => self.tell(text),
        }
        self.is_warning = true;
    }

    /// Goes away when it is pressed or the player moves on. Says whether that used up the event.
    pub fn update(&mut self, event: Event, stage: IVec2) -> bool {
        match event {
            Event::Tick(seconds) => self.age += seconds,
            Event::Press(point)
                if self.text.is_some() && self.place(stage).contains(motion::pixel(point)) =>
            {
                self.text = None;
                return true;
            }
            Event::Press(_) | Event::Key(_) if !self.is_warning || self.age > WARNING_STAYS => {
                self.text = None
            }
            _ => {}
        }
        false
    }

    fn lines(&self) -> Vec<&str> {
        let mut lines = Font::Plain.wrap(self.text().unwrap_or_default(), WIDTH - 18);
        if lines.len() > MOST_LINES {
            lines.truncate(MOST_LINES - 1);
            lines.push("...and there is more after these.");
        }
        lines
    }

    fn place(&self, stage: IVec2) -> Area {
        area(
            (stage.x - WIDTH) / 2,
            28,
            WIDTH,
            14 + self.lines().len() as i32 * Font::Plain.line_height(),
        )
    }

    pub fn draw(&self, canvas: &mut Canvas, stage: IVec2) {
        if self.text.is_none() {
            return;
        }
        let (place, palette) = (self.place(stage), canvas.palette);
        canvas.origin = IVec2::ZERO;
        canvas.plate(place.inset(-2), palette.ink);
        canvas.plate(
            place.inset(-1),
            if self.is_warning {
                palette.red
            } else {
                palette.accent
            },
        );
        canvas.panel(place);
        for (row, line) in (0..).zip(self.lines()) {
            let at = ivec2(
                place.centre().x,
                place.y + 8 + row * Font::Plain.line_height(),
            );
            canvas.centred(Font::Plain, at, line, palette.text);
        }
    }
}
