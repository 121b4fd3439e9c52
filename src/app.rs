//! Which scene is on stage, and switching. Every input and all time come in through `update`,
//! and all that is wanted of the platform goes out as an `Effect`, so a test can play it all.

use crate::scene::{Common, Context, Hoppsansa, Menu, Place, SkiBall};
use crate::ui::{Canvas, Event, Face, Key, Shape, Stage};
use glam::Vec2;

/// A longer gap between frames counts as this, so that a hidden tab misses nothing.
const LONGEST_TICK: f32 = 0.1;

/// A game is built from the save when it comes on stage, so the save is its only lasting home.
enum Scene {
    Menu,
    Hoppsansa(Box<Hoppsansa>),
    SkiBall(Box<SkiBall>),
}

pub struct App {
    pub cx: Context,
    menu: Menu,
    scene: Scene,
    window: Vec2,
}

impl App {
    pub fn new(cx: Context, place: Place, window: Vec2) -> App {
        let mut app = App {
            cx,
            menu: Menu::default(),
            scene: Scene::Menu,
            window,
        };
        app.enter(place);
        app
    }

    pub fn place(&self) -> Place {
        match &self.scene {
            Scene::Menu => self.menu.returns_to().unwrap_or(Place::Menu),
            Scene::Hoppsansa(scene) => Place::Hoppsansa(scene.game().puzzle()),
            Scene::SkiBall(scene) => Place::SkiBall(scene.round().setup),
        }
    }

    pub fn stage(&self) -> Stage {
        match self.scene {
            Scene::SkiBall(_) => Stage::fit(self.window, Shape::Tall),
            _ => Stage::fit(self.window, Shape::TallOrWide),
        }
    }

    pub fn resize(&mut self, window: Vec2) {
        if window != self.window {
            self.window = window;
            // The court has moved under the pointer, so a pull would end somewhere unmeant.
            self.update(Event::Cancel);
            self.update(Event::Refresh);
        }
    }

    /// Pointers are in window pixels here, and in art pixels from here on.
    pub fn update(&mut self, event: Event) {
        let stage = self.stage();
        self.cx.stage = stage.size;
        let mut event = event.map_point(|point| stage.locate(point));
        if let Event::Tick(seconds) = &mut event {
            *seconds = seconds.clamp(0.0, LONGEST_TICK);
            self.cx.ambience.advance(*seconds);
        } else {
            self.cx.ambience.wake();
        }
        if self.cx.notice.update(event, stage.size) {
            return;
        }
        if let Some(common) = self.shortcut(event) {
            self.cx.perform(common);
            event = Event::Refresh;
        }
        match &mut self.scene {
            Scene::Menu => self.menu.update(event, &mut self.cx),
            Scene::Hoppsansa(scene) => scene.update(event, &mut self.cx),
            Scene::SkiBall(scene) => scene.update(event, &mut self.cx),
        }
        if let Some(place) = self.cx.take_destination() {
            self.enter(place);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        match &self.scene {
            Scene::Menu => self.menu.draw(canvas, &self.cx),
            Scene::Hoppsansa(scene) => scene.draw(canvas, &self.cx),
            Scene::SkiBall(scene) => scene.draw(canvas, &self.cx),
        }
        self.cx.notice.draw(canvas, self.cx.stage);
    }

    /// What the screen says, for a screen reader.
    pub fn status(&self) -> String {
        let mut lines = match &self.scene {
            Scene::Menu => self.menu.status(&self.cx),
            Scene::Hoppsansa(scene) => scene.status(&self.cx),
            Scene::SkiBall(scene) => scene.status(),
        };
        lines.extend(self.cx.notice.text().map(String::from));
        lines.join("\n")
    }

    /// What can be pressed, for tests to find their way by.
    pub fn buttons(&self) -> &[Face] {
        match &self.scene {
            Scene::Menu => self.menu.buttons(),
            Scene::Hoppsansa(scene) => scene.buttons(),
            Scene::SkiBall(scene) => scene.buttons(),
        }
    }

    /// Whether the picture may change without any input.
    pub fn is_awake(&self) -> bool {
        !self.cx.ambience.is_resting()
            || match &self.scene {
                Scene::Menu => false,
                Scene::Hoppsansa(scene) => scene.is_moving(),
                Scene::SkiBall(scene) => scene.is_moving(),
            }
    }

    fn shortcut(&self, event: Event) -> Option<Common> {
        let is_typing = matches!(&self.scene, Scene::SkiBall(scene) if scene.is_typing());
        match event {
            Event::Key(Key::Fullscreen) => Some(Common::Fullscreen),
            Event::Key(Key::Char('f')) if !is_typing => Some(Common::Fullscreen),
            Event::Key(Key::Char('t')) if !is_typing => Some(Common::NextTheme),
            Event::Key(Key::Char('m')) if !is_typing => Some(Common::ToggleSound),
            _ => None,
        }
    }

    fn enter(&mut self, place: Place) {
        if let Place::Page(page) = place {
            let from = self.place();
            self.menu.open(
                page,
                Some(from).filter(|_| !matches!(self.scene, Scene::Menu)),
            );
        }
        self.scene = match place {
            Place::Menu | Place::Page(_) => Scene::Menu,
            Place::Hoppsansa(puzzle) => {
                Scene::Hoppsansa(Box::new(Hoppsansa::open(puzzle, &self.cx)))
            }
            Place::SkiBall(setup) => Scene::SkiBall(Box::new(SkiBall::open(setup, &mut self.cx))),
        };
        self.update(Event::Refresh);
    }
}
