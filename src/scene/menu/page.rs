//! What a page must say for itself, and what is done alike for all of them.

use super::backdrop::{self, Backdrop};
use super::leaf::Leaf;
use crate::field::Field;
use crate::model::menu::Wall;
use crate::scene::{Common, Context};
use crate::sound::Sound;
use crate::ui::{Canvas, Controls, Event, Face, Paging, motion};
use glam::{IVec2, Vec2};
use std::any::TypeId;

#[derive(Clone, Copy, PartialEq)]
pub enum Action<Own> {
    Common(Common),
    /// To the next or the previous leaf.
    Turn(i32),
    Wipe,
    Own(Own),
}

impl<Own> From<Common> for Action<Own> {
    fn from(common: Common) -> Self {
        Action::Common(common)
    }
}

pub type Buttons<P> = Controls<Action<<P as Page>::Own>>;

/// Most pages need only `lay_out`.
pub trait Page: Sized + 'static {
    /// What its buttons can do besides the common things: `()` for nothing.
    type Own: Copy + PartialEq;

    const BACKDROP: Backdrop = Backdrop::ShadedWall;

    /// `turned_to` is `None` until the player has turned a leaf.
    fn lay_out(&self, turned_to: Option<usize>, cx: &Context) -> Leaf<Self::Own>;

    fn on_open(&mut self, _: &mut Context) {}

    fn perform(&mut self, _: Self::Own, _: &mut Context) {}

    /// Comes before the buttons. Says whether it used the event.
    fn take_event(
        &mut self,
        _: Event,
        _: &mut Buttons<Self>,
        _: &mut Wall,
        _: &mut Context,
    ) -> bool {
        false
    }

    /// Takes what was typed on the [`Naming`](super::pages::naming::Naming) page that it opened.
    fn take_text(&mut self, _: String, _: &mut Context) {}

    fn field(&self, _: &Context) -> Option<Field> {
        None
    }

    /// Draws what lies behind the panels and buttons of a leaf.
    fn draw(&self, _: &mut Canvas, _leaf: usize, _: &Buttons<Self>, _: &Context) {}

    /// Draws on its panels.
    fn draw_over(&self, _: &mut Canvas, _: &Context) {}

    /// Draws the picture on one of its own buttons.
    fn draw_button(&self, _: &mut Canvas, _: Self::Own, _: &Face, _is_active: bool, _: &Context) {}

    /// Whether what it draws hides the wall there.
    fn covers(&self, _: IVec2, _: &Context) -> bool {
        false
    }

    /// For a screen reader, where the labels would not say it.
    fn describe(&self, _: &Context) -> Option<String> {
        None
    }
}

/// The way to a page, for a button to hold.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    id: TypeId,
    pub open: fn(&mut Context) -> Box<dyn OpenPage>,
}

impl Link {
    pub fn to<P: Page + Default>() -> Link {
        Link { id: TypeId::of::<P>(), open: |cx| open(P::default(), cx) }
    }
}

impl PartialEq for Link {
    fn eq(&self, other: &Link) -> bool {
        self.id == other.id
    }
}

/// A page of any type with its buttons, as the menu's stack holds it.
pub trait OpenPage {
    fn update(&mut self, event: Event, wall: &mut Wall, cx: &mut Context);
    fn draw(&self, canvas: &mut Canvas, cx: &Context);
    fn status(&self, cx: &Context) -> Vec<String>;
    fn buttons(&self) -> &[Face];
    fn field(&self, cx: &Context) -> Option<Field>;
    fn backdrop(&self) -> Backdrop;
    fn shows_wall_at(&self, point: Vec2, cx: &Context) -> bool;
}

struct Open<P: Page> {
    page: P,
    turned_to: Option<usize>,
    leaf: Leaf<P::Own>,
    buttons: Buttons<P>,
    paging: Paging,
}

pub fn open<P: Page>(mut page: P, cx: &mut Context) -> Box<dyn OpenPage> {
    page.on_open(cx);
    Box::new(Open {
        page,
        turned_to: None,
        leaf: Leaf::new(Vec::new()),
        buttons: Controls::default(),
        paging: Paging::default(),
    })
}

impl<P: Page> Open<P> {
    fn action_for(&mut self, event: Event) -> Option<Action<P::Own>> {
        match self.paging.update(event) {
            Some(step) if self.leaf.count > 1 => {
                self.buttons.update(Event::Cancel);
                // Unlike the arrow buttons, these stop at the ends.
                let next = self.leaf.number.checked_add_signed(step as isize)?;
                (next < self.leaf.count).then_some(Action::Turn(step))
            }
            _ => self.buttons.update(event),
        }
    }

    fn perform(&mut self, action: Action<P::Own>, wall: &mut Wall, cx: &mut Context) {
        match action {
            Action::Common(common) => return cx.perform(common),
            Action::Wipe => return backdrop::wipe(wall, cx),
            Action::Own(own) => self.page.perform(own, cx),
            Action::Turn(step) => {
                let next = (self.leaf.number as i32 + step).rem_euclid(self.leaf.count as i32);
                self.turned_to = Some(next as usize);
            }
        }
        cx.play(Sound::Menu);
    }
}

impl<P: Page> OpenPage for Open<P> {
    fn update(&mut self, event: Event, wall: &mut Wall, cx: &mut Context) {
        if let Some(text) = cx.answer.take_if(|_| event == Event::Refresh) {
            self.page.take_text(text, cx);
        }
        if !self.page.take_event(event, &mut self.buttons, wall, cx) {
            match (self.action_for(event), event) {
                (Some(action), _) => self.perform(action, wall, cx),
                (None, Event::Tick(_) | Event::Hover(_) | Event::Drag(_)) => return,
                (None, _) => {}
            }
        }
        self.leaf = self.page.lay_out(self.turned_to, cx);
        self.buttons.set(std::mem::take(&mut self.leaf.buttons), self.leaf.first_focus);
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        self.page.draw(canvas, self.leaf.number, &self.buttons, cx);
        self.leaf.draw(canvas);
        self.page.draw_over(canvas, cx);
        self.buttons.draw_with(canvas, |canvas, action, face| {
            if let Action::Own(own) = *action {
                self.page.draw_button(canvas, own, face, self.buttons.active() == Some(action), cx);
            }
        });
    }

    fn status(&self, cx: &Context) -> Vec<String> {
        let mut lines = self.page.describe(cx).map_or_else(|| self.leaf.lines(), |line| vec![line]);
        lines.extend(self.buttons.describe_focus());
        lines
    }

    fn buttons(&self) -> &[Face] {
        self.buttons.faces()
    }

    fn field(&self, cx: &Context) -> Option<Field> {
        self.page.field(cx)
    }

    fn backdrop(&self) -> Backdrop {
        P::BACKDROP
    }

    fn shows_wall_at(&self, point: Vec2, cx: &Context) -> bool {
        let pixel = motion::pixel(point);
        let is_on_panel = self.leaf.panels.iter().any(|panel| panel.contains(pixel));
        P::BACKDROP != Backdrop::Own
            && !(is_on_panel || self.buttons.is_over(point) || self.page.covers(pixel, cx))
    }
}
