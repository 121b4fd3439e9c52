//! The buttons on a screen, worked by pointer or by keyboard.

use super::button::{Button, Face, Look};
use super::{Canvas, Event, Key, motion};
use crate::area::Area;
use glam::{IVec2, Vec2};

/// Buttons that overlap sideways by this many pixels are in line with each other.
const SLACK: i32 = 4;
/// How much worse it is to be out of line than to be further ahead.
const DETOUR: i32 = 8;

pub struct Controls<Action> {
    actions: Vec<Action>,
    faces: Faces,
}

/// The part that does not depend on what the buttons do.
#[derive(Default)]
struct Faces {
    all: Vec<Face>,
    hovered: Option<usize>,
    pressed: Option<usize>,
    focused: Option<usize>,
    /// Where the first key puts the focus.
    home: usize,
}

impl<Action> Default for Controls<Action> {
    fn default() -> Self {
        Controls {
            actions: Vec::new(),
            faces: Faces::default(),
        }
    }
}

impl<Action: Clone + PartialEq> Controls<Action> {
    /// Replaces the buttons. The focus stays with its action, or else goes to `home`.
    pub fn set(&mut self, buttons: Vec<Button<Action>>, home: usize) {
        let find = |old: Option<usize>| {
            // Two buttons may do the same, so of those the nearest is meant.
            let (action, centre) = (&self.actions[old?], self.faces.all[old?].place.centre());
            let alike = (0..buttons.len()).filter(|&index| buttons[index].action == *action);
            alike.min_by_key(|&index| buttons[index].face.place.centre().distance_squared(centre))
        };
        let Faces {
            hovered,
            pressed,
            focused,
            ..
        } = self.faces;
        let [hovered, pressed, found] = [hovered, pressed, focused].map(find);
        let faces = &mut self.faces;
        faces.home = home.min(buttons.len().saturating_sub(1));
        (faces.hovered, faces.pressed) = (hovered, pressed);
        faces.focused = focused.map(|_| found.unwrap_or(faces.home));
        self.actions.clear();
        faces.all.clear();
        for button in buttons {
            self.actions.push(button.action);
            faces.all.push(button.face);
        }
    }

    /// A button acts when it is released, or on Enter.
    pub fn update(&mut self, event: Event) -> Option<Action> {
        let index = self.faces.update(event)?;
        (self.faces.all[index].look != Look::Disabled).then(|| self.actions[index].clone())
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Action, &Face)> {
        self.actions.iter().zip(&self.faces.all)
    }

    pub fn faces(&self) -> &[Face] {
        &self.faces.all
    }

    pub fn is_over(&self, point: Vec2) -> bool {
        self.faces.under(point).is_some()
    }

    pub fn focused(&self) -> Option<&Action> {
        self.actions.get(self.faces.focused?)
    }

    /// Under the pointer or the focus.
    pub fn active(&self) -> Option<&Action> {
        let faces = &self.faces;
        self.actions
            .get(faces.pressed.or(faces.focused).or(faces.hovered)?)
    }

    pub fn focus(&mut self, action: Option<&Action>) {
        self.faces.focused = self.actions.iter().position(|own| Some(own) == action);
    }

    /// For a screen reader.
    pub fn describe_focus(&self) -> Option<String> {
        let face = &self.faces.all[self.faces.focused?];
        let state = match face.look {
            Look::Disabled => ", not available",
            _ => "",
        };
        let comma = if face.about.is_empty() { "" } else { ", " };
        Some(format!("Focus: {}{comma}{}{state}", face.about, face.label))
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.faces.draw(canvas);
    }
}

impl Faces {
    fn under(&self, point: Vec2) -> Option<usize> {
        let pixel = motion::pixel(point);
        self.all.iter().rposition(|face| face.takes_press(pixel))
    }

    fn update(&mut self, event: Event) -> Option<usize> {
        let count = self.all.len();
        match event {
            Event::Hover(point) | Event::Drag(point) => self.hovered = self.under(point),
            Event::Press(point, _) => {
                self.pressed = self.under(point);
                (self.hovered, self.focused) = (self.pressed, None);
            }
            Event::Release(point) => {
                // A finger that has lifted hovers over nothing.
                self.hovered = None;
                return self
                    .pressed
                    .take()
                    .filter(|&pressed| self.under(point) == Some(pressed));
            }
            Event::Cancel | Event::Focus(false) => (self.hovered, self.pressed) = (None, None),
            Event::Key(key @ (Key::Arrow { .. } | Key::Tab { .. } | Key::Enter)) if count > 0 => {
                self.hovered = None;
                self.focused = Some(match (self.focused, key) {
                    (None, _) => self.home,
                    (Some(from), Key::Arrow { towards, .. }) => self.neighbour(from, towards),
                    (Some(from), Key::Tab { backwards: true }) => (from + count - 1) % count,
                    (Some(from), Key::Tab { .. }) => (from + 1) % count,
                    (Some(from), _) => from,
                });
                return self.focused.filter(|_| key == Key::Enter);
            }
            _ => {}
        }
        None
    }

    /// The nearest button that way, with those straight ahead preferred.
    fn neighbour(&self, from: usize, towards: IVec2) -> usize {
        let here = self.all[from].place;
        let cost = |there: Area| {
            let offset = there.centre() - here.centre();
            let gap = offset.abs() - (here.size() + there.size()) / 2;
            let (ahead, aside) = (towards.abs(), towards.perp().abs());
            let is_ahead = offset.dot(towards) > 0 && gap.dot(ahead) > -2 * SLACK;
            let off_line = (gap.dot(aside) + SLACK).max(0);
            is_ahead.then(|| (gap.dot(ahead) + DETOUR * off_line, offset.abs().dot(aside)))
        };
        let costs = self
            .all
            .iter()
            .enumerate()
            .filter_map(|(index, face)| Some((cost(face.place)?, index)));
        costs.min().map_or(from, |(_, index)| index)
    }

    fn draw(&self, canvas: &mut Canvas) {
        for (index, face) in self.all.iter().enumerate() {
            let hovered = self.hovered == Some(index);
            face.draw(canvas, hovered, hovered && self.pressed == Some(index));
        }
        if let Some(focused) = self.focused {
            let (place, palette) = (self.all[focused].place, canvas.palette);
            for (margin, paint) in [
                (0, palette.ink),
                (-1, palette.accent),
                (-2, palette.text),
                (-3, palette.ink),
            ] {
                canvas.outline(place.inset(margin + 1), paint);
            }
        }
    }
}
