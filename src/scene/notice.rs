//! A message over the top of whichever scene is on stage.

use super::Common;
use crate::area::{Area, area};
use crate::ui::{Ambience, BUTTON, Button, Canvas, Event, Face, Font, Look, motion};
use glam::{IVec2, ivec2};

const WIDTH: i32 = 192;
const TOP: i32 = 28;
const BORDER: i32 = 2;
const PADDING: i32 = 7;
const LINE: i32 = Font::Plain.line_height();
const MOST_LINES: usize = 12;
/// In seconds. A warning outlasts quick play, but not the picture's rest, when it stops ageing.
const WARNING_STAYS: f32 = Ambience::AWAKE - 0.1;
/// Warnings this close together are shown together.
const TOGETHER: f32 = 0.5;

/// What a notice must fit in with.
#[derive(Clone, Copy)]
pub struct Surroundings {
    pub stage: IVec2,
    /// A page's Back button, which it stands below rather than cover.
    pub way_back: Option<Area>,
}

#[derive(Default)]
pub struct Notice {
    text: Option<String>,
    /// A button under the text, and where it leads.
    offer: Option<(&'static str, Common)>,
    is_warning: bool,
    age: f32,
}

impl Notice {
    pub fn text(&self) -> Option<&str> {
        self.text.as_deref()
    }

    pub fn tell(&mut self, text: String) {
        *self = Notice { text: Some(text), ..Notice::default() };
    }

    pub(super) fn warn(&mut self, text: String) {
        let is_unseen = self.is_warning && self.age < TOGETHER;
        match &mut self.text {
            Some(last) if is_unseen && last.contains(&text) => {}
            Some(last) if is_unseen => *last += &format!("\n{text}"),
            _ => self.tell(text),
        }
        self.is_warning = true;
    }

    pub fn offer(&mut self, label: &'static str, action: Common) {
        self.offer = Some((label, action));
    }

    /// Goes away when it is pressed or the player moves on. A press on it is used up, and
    /// returns where it leads, if anywhere.
    pub fn update(&mut self, event: Event, around: Surroundings) -> Option<Option<Common>> {
        match event {
            Event::Tick(seconds) => self.age += seconds,
            Event::Press(point, _) if self.face(around)?.takes_press(motion::pixel(point)) => {
                let offer = self.button(around);
                *self = Notice::default();
                let pressed = offer.filter(|offer| offer.face.takes_press(motion::pixel(point)));
                return Some(pressed.map(|offer| offer.action));
            }
            Event::Press(..) | Event::Key(_) if !self.is_warning || self.age > WARNING_STAYS => {
                *self = Notice::default();
            }
            _ => {}
        }
        None
    }

    /// The whole notice, as something to press.
    pub fn face(&self, around: Surroundings) -> Option<Face> {
        let button = Button::new(self.text()?, ()).look(Look::Bare);
        Some(button.at(self.place(around)).face)
    }

    pub fn button(&self, around: Surroundings) -> Option<Button<Common>> {
        let (label, action) = self.offer?;
        let inner = self.place(around).inset(PADDING);
        let band = area(inner.x, inner.bottom() - BUTTON, inner.w, BUTTON);
        Some(Button::new(label, action).at(band))
    }

    fn lines(&self) -> Vec<&str> {
        let mut lines =
            Font::Plain.wrap(self.text().unwrap_or_default(), WIDTH - 2 * (PADDING + 2));
        if lines.len() > MOST_LINES {
            lines.truncate(MOST_LINES - 1);
            lines.push("...and there is more after these.");
        }
        lines
    }

    fn place(&self, Surroundings { stage, way_back }: Surroundings) -> Area {
        let offer = self.offer.map_or(0, |_| BUTTON + 2);
        let height = 2 * PADDING + self.lines().len() as i32 * LINE + offer;
        let covered = way_back.filter(|back| back.y < TOP + height + BORDER);
        let top =
            covered.map_or(TOP, |back| (back.bottom() + 2 * BORDER).min(stage.y - height - BORDER));
        area((stage.x - WIDTH) / 2, top.max(TOP), WIDTH, height)
    }

    pub fn draw(&self, canvas: &mut Canvas, around: Surroundings) {
        if self.text.is_none() {
            return;
        }
        let (place, palette) = (self.place(around), canvas.palette);
        let border = if self.is_warning { palette.red } else { palette.accent };
        canvas.origin = IVec2::ZERO;
        canvas.plate(place.inset(-BORDER), palette.ink);
        canvas.plate(place.inset(-1), border);
        canvas.panel(place);
        let top = ivec2(place.centre().x, place.y + PADDING + 1);
        canvas.paragraph(Font::Plain, top, &self.lines(), palette.text);
        if let Some(offer) = self.button(around) {
            offer.face.draw(canvas, false, false);
        }
    }
}
