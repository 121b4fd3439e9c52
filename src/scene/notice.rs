//! A message over the top of whichever scene is on stage.

use crate::area::{Area, area};
use crate::ui::{Canvas, Event, Font, motion};
use glam::{IVec2, ivec2};

const WIDTH: i32 = 192;
const MOST_LINES: usize = 14;

pub struct Notice {
    pub text: String,
    pub is_warning: bool,
    pub age: f32,
}

impl Notice {
    /// Whether the event is a press on the notice itself.
    pub fn is_pressed(&self, event: Event, stage: IVec2) -> bool {
        matches!(event, Event::Press(point) if self.place(stage).contains(motion::pixel(point)))
    }

    /// The player has moved on. A warning outlasts quick play, so that it is seen.
    pub fn is_outdated(&self, event: Event) -> bool {
        let is_new_input = matches!(event, Event::Press(_) | Event::Key(_));
        is_new_input && (!self.is_warning || self.age > 2.3)
    }

    fn lines(&self) -> Vec<&str> {
        let mut lines = Font::Plain.wrap(&self.text, WIDTH - 18);
        lines.truncate(MOST_LINES);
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
