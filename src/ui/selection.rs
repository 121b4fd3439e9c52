//! Which of a screen's buttons is pointed at, pressed or focused, whatever they do.

use super::button::{Face, Look};
use super::{Canvas, Event, Key, motion};
use crate::area::Area;
use crate::theme::Palette;
use glam::{IVec2, Vec2};

/// Buttons that overlap sideways by this many pixels are in line with each other.
const SLACK: i32 = 4;
/// How much worse it is to be out of line than to be further ahead.
const DETOUR: i32 = 8;

#[derive(Default)]
pub struct Selection {
    pub faces: Vec<Face>,
    hovered: Option<usize>,
    pressed: Option<usize>,
    pub focused: Option<usize>,
    /// Where the first key puts the focus.
    home: usize,
}

impl Selection {
    /// `does_the_same` is given an old button's index and a new one's.
    pub fn set(
        &mut self,
        faces: Vec<Face>,
        home: usize,
        does_the_same: &dyn Fn(usize, usize) -> bool,
    ) {
        let [hovered, pressed, focused] = [self.hovered, self.pressed, self.focused].map(|old| {
            // Two buttons may do the same, so of those the nearest is meant.
            let (old, centre) = (old?, self.faces[old?].place.centre());
            let alike = (0..faces.len()).filter(|&new| does_the_same(old, new));
            alike.min_by_key(|&new| faces[new].place.centre().distance_squared(centre))
        });
        let home = home.min(faces.len().saturating_sub(1));
        let focused = self.focused.and(focused.or(Some(home)));
        *self = Selection { faces, hovered, pressed, focused, home };
    }

    /// A button is chosen when it is released, or on Enter.
    pub fn update(&mut self, event: Event) -> Option<usize> {
        let (count, mut chosen) = (self.faces.len(), None);
        match event {
            Event::Hover(point) | Event::Drag(point) => self.hovered = self.under(point),
            Event::Press(point, _) => {
                self.pressed = self.under(point);
                (self.hovered, self.focused) = (self.pressed, None);
            }
            Event::Release(point) => {
                // A finger that has lifted hovers over nothing.
                self.hovered = None;
                chosen = self.pressed.take().filter(|&pressed| self.under(point) == Some(pressed));
            }
            Event::Cancel | Event::Focus(false) => (self.hovered, self.pressed) = (None, None),
            Event::Key(key @ (Key::Arrow { .. } | Key::Tab { .. } | Key::Enter)) if count > 0 => {
                let focused = match (self.focused, key) {
                    (None, _) => self.home,
                    (Some(from), Key::Arrow { towards, .. }) => self.neighbour(from, towards),
                    (Some(from), Key::Tab { backwards: true }) => (from + count - 1) % count,
                    (Some(from), Key::Tab { .. }) => (from + 1) % count,
                    (Some(from), _) => from,
                };
                (self.hovered, self.focused) = (None, Some(focused));
                chosen = (key == Key::Enter).then_some(focused);
            }
            _ => {}
        }
        let chosen = chosen?;
        (self.faces[chosen].look != Look::Disabled).then_some(chosen)
    }

    pub fn active(&self) -> Option<usize> {
        self.pressed.or(self.focused).or(self.hovered)
    }

    /// For a screen reader.
    pub fn describe_focus(&self) -> Option<String> {
        let Face { about, label, look, price, .. } = &self.faces[self.focused?];
        let state = match price {
            _ if *look == Look::Disabled => ", not available".into(),
            0 => String::new(),
            stars => format!(", costs {stars} of 3 stars"),
        };
        let comma = if about.is_empty() { "" } else { ", " };
        Some(format!("Focus: {about}{comma}{label}{state}").replace('\n', ", "))
    }

    pub fn draw(&self, canvas: &mut Canvas, picture: &dyn Fn(&mut Canvas, usize)) {
        for (index, face) in self.faces.iter().enumerate() {
            let hovered = self.hovered == Some(index);
            face.draw(canvas, hovered, hovered && self.pressed == Some(index));
            picture(canvas, index);
        }
        if let Some(focused) = self.focused {
            let Palette { ink, accent, text, .. } = *canvas.palette;
            for (ring, paint) in (0..).zip([ink, accent, text, ink]) {
                canvas.outline(self.faces[focused].place.inset(1 - ring), paint);
            }
        }
    }

    pub fn under(&self, point: Vec2) -> Option<usize> {
        self.faces.iter().rposition(|face| face.takes_press(motion::pixel(point)))
    }

    /// The nearest button that way, with those straight ahead preferred.
    fn neighbour(&self, from: usize, towards: IVec2) -> usize {
        let here = self.faces[from].place;
        let cost = |there: Area| {
            let offset = there.centre() - here.centre();
            let gap = offset.abs() - (here.size() + there.size()) / 2;
            let (ahead, aside) = (towards.abs(), towards.perp().abs());
            let is_ahead = offset.dot(towards) > 0 && gap.dot(ahead) > -2 * SLACK;
            let off_line = (gap.dot(aside) + SLACK).max(0);
            is_ahead.then(|| (gap.dot(ahead) + DETOUR * off_line, offset.abs().dot(aside)))
        };
        let costs = self
            .faces
            .iter()
            .enumerate()
            .filter_map(|(index, face)| Some((cost(face.place)?, index)));
        costs.min().map_or(from, |(_, index)| index)
    }
}
