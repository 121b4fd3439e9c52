//! The buttons on a screen, worked by pointer or by keyboard.

use super::button::{Button, Face};
use super::selection::Selection;
use super::{Canvas, Event};
use glam::Vec2;

pub struct Controls<Action> {
    /// In the order of the selection's faces.
    actions: Vec<Action>,
    selection: Selection,
}

impl<Action> Default for Controls<Action> {
    fn default() -> Self {
        Controls { actions: Vec::new(), selection: Selection::default() }
    }
}

impl<Action: Copy + PartialEq> Controls<Action> {
    /// Replaces the buttons. The focus stays with its action, or else goes to `home`.
    pub fn set(&mut self, buttons: Vec<Button<Action>>, home: usize) {
        let (actions, faces): (Vec<_>, _) =
            buttons.into_iter().map(|button| (button.action, button.face)).unzip();
        self.selection.set(faces, home, &|old, new| self.actions[old] == actions[new]);
        self.actions = actions;
    }

    pub fn update(&mut self, event: Event) -> Option<Action> {
        Some(self.actions[self.selection.update(event)?])
    }

    pub fn faces(&self) -> &[Face] {
        &self.selection.faces
    }

    pub fn is_over(&self, point: Vec2) -> bool {
        self.selection.under(point).is_some()
    }

    pub fn focused(&self) -> Option<&Action> {
        self.actions.get(self.selection.focused?)
    }

    /// Under the pointer or the focus.
    pub fn active(&self) -> Option<&Action> {
        self.actions.get(self.selection.active()?)
    }

    pub fn focus(&mut self, action: Option<&Action>) {
        self.selection.focused = self.actions.iter().position(|own| Some(own) == action);
    }

    /// For a screen reader.
    pub fn describe_focus(&self) -> Option<String> {
        self.selection.describe_focus()
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.draw_with(canvas, |_, _, _| {});
    }

    /// `picture` draws on each button, under the focus.
    pub fn draw_with(&self, canvas: &mut Canvas, picture: impl Fn(&mut Canvas, &Action, &Face)) {
        self.selection.draw(canvas, &|canvas, index| {
            picture(canvas, &self.actions[index], &self.faces()[index])
        });
    }
}
