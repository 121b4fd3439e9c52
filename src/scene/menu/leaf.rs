//! As much of a page as is in view at once, laid out.

use super::page::Action;
use crate::area::{Area, area};
use crate::scene::Common;
use crate::ui::{BUTTON, Button, Canvas, Font, Icon};
use glam::IVec2;

pub const BACK: &str = "Back";

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Title,
    Heading,
    Text,
    Dim,
}

pub struct Label {
    pub at: IVec2,
    pub tone: Tone,
    pub text: String,
}

impl Tone {
    pub fn font(self) -> Font {
        match self {
            Tone::Title => Font::Large,
            Tone::Heading => Font::Bold,
            Tone::Text | Tone::Dim => Font::Plain,
        }
    }

    pub fn label(self, at: IVec2, text: &str) -> Label {
        let text = text.into();
        Label { at, tone: self, text }
    }

    pub fn centred(self, at: IVec2, text: &str) -> Label {
        self.label(at - IVec2::X * (self.font().width(text) / 2), text)
    }
}

pub struct Leaf<Own> {
    pub panels: Vec<Area>,
    pub labels: Vec<Label>,
    pub buttons: Vec<Button<Action<Own>>>,
    /// The button that the first key goes to.
    pub first_focus: usize,
    /// Which of the page's leaves it is, from 0, and how many there are.
    pub number: usize,
    pub count: usize,
}

impl<Own> Leaf<Own> {
    pub fn new(buttons: Vec<Button<Action<Own>>>) -> Self {
        Leaf {
            panels: Vec::new(),
            labels: Vec::new(),
            buttons,
            first_focus: 0,
            number: 0,
            count: 1,
        }
    }

    /// Adds Back at the top left of `header`, and where there are several leaves, arrows at its right.
    pub fn with_navigation(mut self, header: Area) -> Self {
        let mut add = |label, action, icon, x| {
            let place = area(x, header.y, BUTTON, BUTTON);
            self.buttons.push(Button::new(label, action).icon(icon).at(place));
        };
        add(BACK, Common::Back.into(), Icon::Undo, header.x);
        if self.count > 1 {
            let last = header.right() - BUTTON;
            add("Previous page", Action::Turn(-1), Icon::Left, last - BUTTON - 2);
            add("Next page", Action::Turn(1), Icon::Right, last);
        }
        self
    }

    /// For a screen reader.
    pub fn lines(&self) -> Vec<String> {
        self.labels.iter().map(|label| label.text.clone()).collect()
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for &panel in &self.panels {
            canvas.panel(panel);
        }
        for Label { at, tone, text } in &self.labels {
            let paint = match tone {
                Tone::Title | Tone::Heading => canvas.palette.accent,
                Tone::Text => canvas.palette.text,
                Tone::Dim => canvas.palette.dim,
            };
            canvas.text(tone.font(), *at, text, paint);
        }
    }
}
