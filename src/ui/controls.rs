//! The buttons on a screen, worked by pointer or by keyboard.

use super::button::{Button, Face, Look};
use super::{Canvas, Event, Key, motion};
use crate::area::Area;
use crate::theme::Palette;
use glam::{IVec2, Vec2};

/// Buttons that overlap sideways by this many pixels are in line with each other.
const SLACK: i32 = 4;
/// How much worse it is to be out of line than to be further ahead.
const DETOUR: i32 = 8;

pub struct Controls<Action> {
    actions: Vec<Action>,
    faces: Vec<Face>,
    hovered: Option<usize>,
    pressed: Option<usize>,
    focused: Option<usize>,
    /// Where the first key puts the focus.
    home: usize,
}

impl<Action> Default for Controls<Action> {
    fn default() -> Self {
        let (actions, faces) = (Vec::new(), Vec::new());
        Controls { actions, faces, hovered: None, pressed: None, focused: None, home: 0 }
    }
}

impl<Action: Copy + PartialEq> Controls<Action> {
    /// Replaces the buttons. The focus stays with its action, or else goes to `home`.
    pub fn set(&mut self, buttons: Vec<Button<Action>>, home: usize) {
        let [hovered, pressed, focused] = [self.hovered, self.pressed, self.focused].map(|old| {
            // Two buttons may do the same, so of those the nearest is meant.
            let (action, centre) = (self.actions[old?], self.faces[old?].place.centre());
            let alike = (0..buttons.len()).filter(|&index| buttons[index].action == action);
            alike.min_by_key(|&index| buttons[index].face.place.centre().distance_squared(centre))
        });
        self.home = home.min(buttons.len().saturating_sub(1));
        (self.hovered, self.pressed) = (hovered, pressed);
        self.focused = self.focused.and(focused.or(Some(self.home)));
        (self.actions, self.faces) =
            buttons.into_iter().map(|button| (button.action, button.face)).unzip();
    }

    /// A button acts when it is released, or on Enter.
    pub fn update(&mut self, event: Event) -> Option<Action> {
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
        (self.faces[chosen].look != Look::Disabled).then_some(self.actions[chosen])
    }

    pub fn faces(&self) -> &[Face] {
        &self.faces
    }

    pub fn is_over(&self, point: Vec2) -> bool {
        self.under(point).is_some()
    }

    pub fn focused(&self) -> Option<&Action> {
        self.actions.get(self.focused?)
    }

    /// Under the pointer or the focus.
    pub fn active(&self) -> Option<&Action> {
        self.actions.get(self.pressed.or(self.focused).or(self.hovered)?)
    }

    pub fn focus(&mut self, action: Option<&Action>) {
        self.focused = self.actions.iter().position(|own| Some(own) == action);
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

    pub fn draw(&self, canvas: &mut Canvas) {
        self.draw_with(canvas, |_, _, _| {});
    }

    /// `picture` draws on each button, under the focus.
    pub fn draw_with(&self, canvas: &mut Canvas, picture: impl Fn(&mut Canvas, &Action, &Face)) {
        for (index, (action, face)) in self.actions.iter().zip(&self.faces).enumerate() {
            let hovered = self.hovered == Some(index);
            face.draw(canvas, hovered, hovered && self.pressed == Some(index));
            picture(canvas, action, face);
        }
        if let Some(focused) = self.focused {
            let Palette { ink, accent, text, .. } = *canvas.palette;
            for (ring, paint) in (0..).zip([ink, accent, text, ink]) {
                canvas.outline(self.faces[focused].place.inset(1 - ring), paint);
            }
        }
    }

    fn under(&self, point: Vec2) -> Option<usize> {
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
