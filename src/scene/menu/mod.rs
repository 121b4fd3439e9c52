//! The menu scene: the grey wall, and a stack of pages in front of it.

mod backdrop;
mod flow;
mod leaf;
mod page;
pub mod pages;
mod rows;

pub use page::{Link, OpenPage, Page, open};

use super::{Common, Context, Place};
use crate::area::Area;
use crate::field::Field;
use crate::model::menu::Wall;
use crate::ui::{Canvas, Event, Face, Key};
use backdrop::{Backdrop, Stamping};
use pages::home::Home;

pub struct Menu {
    wall: Wall,
    stamping: Stamping,
    /// The last is in view, and the first is the front page. One that was opened from a game leads back to it.
    pages: Vec<(Box<dyn OpenPage>, Option<Place>)>,
}

impl Menu {
    pub fn new(cx: &mut Context) -> Menu {
        Menu {
            wall: Wall::default(),
            stamping: Stamping::default(),
            pages: vec![(open(Home, cx), None)],
        }
    }

    pub fn push(&mut self, page: Box<dyn OpenPage>, returns_to: Option<Place>) {
        self.pages.push((page, returns_to));
    }

    /// Closes the page in view, and says where that leads.
    pub fn pop(&mut self) -> Place {
        let closed = self.pages.split_off(self.top().max(1)).pop();
        closed.and_then(|(_, game)| game).unwrap_or(Place::Menu)
    }

    /// The game that the player has only stepped out of.
    pub fn returns_to(&self) -> Option<Place> {
        self.pages.iter().find_map(|(_, game)| *game)
    }

    /// How many times Esc goes back before the front page is in view.
    pub fn depth(&self) -> usize {
        self.top() + usize::from(self.returns_to().is_some())
    }

    /// Where the page's Back button is.
    pub fn way_back(&self) -> Option<Area> {
        self.buttons().iter().find(|face| face.label == leaf::BACK).map(|face| face.place)
    }

    pub fn buttons(&self) -> &[Face] {
        self.page().buttons()
    }

    pub fn field(&self, cx: &Context) -> Option<Field> {
        self.page().field(cx)
    }

    pub fn status(&self, cx: &Context) -> Vec<String> {
        self.page().status(cx)
    }

    pub fn update(&mut self, event: Event, cx: &mut Context) {
        let top = self.top();
        let page = &mut self.pages[top].0;
        if self.stamping.update(event, page.as_ref(), &mut self.wall, cx) {
            return;
        }
        match event {
            Event::Key(Key::Backspace) if page.field(cx).is_some() => {}
            Event::Key(Key::Escape | Key::Backspace) if top > 0 => cx.perform(Common::Back),
            Event::Key(Key::Char('d')) => cx.perform(Common::ToggleDistance),
            Event::Key(Key::Char('w')) => backdrop::wipe(&mut self.wall, cx),
            _ => {}
        }
        page.update(event, &mut self.wall, cx);
    }

    pub fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        match self.page().backdrop() {
            Backdrop::Own => {}
            backdrop => backdrop::draw(canvas, &self.wall, backdrop == Backdrop::LitWall, cx),
        }
        self.page().draw(canvas, cx);
    }

    fn top(&self) -> usize {
        self.pages.len() - 1
    }

    fn page(&self) -> &dyn OpenPage {
        self.pages[self.top()].0.as_ref()
    }
}
