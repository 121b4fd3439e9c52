//! Which scene is on stage, and switching. Every input and all time come in through `update`,
//! and all that is wanted of the platform goes out as an `Effect`, so a test can play it all.

use crate::platform::Transferred;
use crate::save::{News, Save, SavedGame};
use crate::scene::{Common, Context, Hoppsansa, Menu, Place, SkiBall, safekeeping};
use crate::ui::{Canvas, DoubleTap, Event, Face, Key, Shape, Sight, Stage};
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
    double_tap: DoubleTap,
}

impl App {
    pub fn new(cx: Context, place: Place, window: Vec2) -> App {
        let mut app = App {
            cx,
            menu: Menu::default(),
            scene: Scene::Menu,
            window,
            double_tap: DoubleTap::default(),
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

    /// How many times Esc goes back before the front page is in view.
    pub fn depth(&self) -> usize {
        self.menu.depth()
            + match &self.scene {
                Scene::Menu => 0,
                Scene::Hoppsansa(_) => 1,
                Scene::SkiBall(scene) => 1 + usize::from(scene.is_asking()),
            }
    }

    /// Whether the pointer that is down must not be disturbed by another.
    pub fn is_pulling(&self) -> bool {
        matches!(&self.scene, Scene::SkiBall(scene) if scene.is_pulling())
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
        let mut double_tap = std::mem::take(&mut self.double_tap);
        let is_slip = double_tap.ignores(event, || self.sight());
        self.double_tap = double_tap;
        if is_slip {
            return;
        }
        if let Some(offer) = self.cx.notice.update(event, stage.size) {
            return offer.into_iter().for_each(|place| self.enter(place));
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
        safekeeping::mention_risk(!matches!(self.scene, Scene::Menu), &mut self.cx);
    }

    pub fn hear(&mut self, news: News) {
        match news {
            News::Merged(save) => {
                let before = std::mem::replace(&mut self.cx.save, save);
                return self.follow_save(&before);
            }
            News::Mended(remark) => self.cx.warn(remark),
            News::Trouble(trouble) => safekeeping::set_trouble(trouble, &mut self.cx),
        }
        self.update(Event::Refresh);
    }

    pub fn receive(&mut self, transferred: Transferred) {
        let before = self.cx.save.clone();
        safekeeping::receive(transferred, &mut self.cx);
        self.follow_save(&before);
    }

    /// Shows the game on stage as the save now has it. A result that was only tidied away stays up.
    fn follow_save(&mut self, before: &Save) {
        let (place, now) = (self.place(), &self.cx.save);
        let [was, is] = [before, now].map(|save| save.game(place.slot()?));
        let is_reset = !before.records.is_empty() && now.records.is_empty();
        let is_stale = was != is && (is.is_some() || was.is_some_and(SavedGame::is_in_progress));
        match self.scene {
            Scene::Hoppsansa(_) | Scene::SkiBall(_) if is_stale || is_reset => self.enter(place),
            _ => self.update(Event::Refresh),
        }
    }

    fn sight(&self) -> Sight {
        let is_paused = matches!(&self.scene, Scene::SkiBall(scene) if scene.is_paused());
        let notice = self.cx.notice.face(self.cx.stage);
        Sight {
            depth: self.depth() + usize::from(is_paused),
            buttons: self.buttons().iter().cloned().chain(notice).collect(),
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
        // A player who leaves a game trusts that it has been kept.
        if place == Place::Menu
            && self.cx.safekeeping.trouble.is_some()
            && self.cx.save.has_progress()
        {
            safekeeping::remind(&mut self.cx);
        }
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
