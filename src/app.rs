//! Which scene is on stage, and switching. Every input and all time come in through `update`,
//! and all that is wanted of the platform goes out as an `Effect`, so a test can play it all.

use crate::field::Field;
use crate::model::day::Day;
use crate::save::{Save, SavedGame};
use crate::scene::menu::pages::themes;
use crate::scene::{
    Common, Context, Destination, Hoppsansa, Menu, Place, SkiBall, Surroundings, safekeeping,
};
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
    /// Set whenever `status`, `place` or `depth` may have changed.
    pub has_news: bool,
    menu: Menu,
    scene: Scene,
    window: Vec2,
    double_tap: DoubleTap,
}

impl App {
    pub fn new(mut cx: Context, place: Place, window: Vec2) -> App {
        cx.receive(place);
        let mut app = App {
            menu: Menu::new(&mut cx),
            cx,
            has_news: true,
            scene: Scene::Menu,
            window,
            double_tap: DoubleTap::default(),
        };
        app.enter(place);
        app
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
            self.cx.uses_keys = match event {
                Event::Key(_) => true,
                Event::Press(..) => false,
                _ => self.cx.uses_keys,
            };
            self.has_news |= !matches!(event, Event::Hover(_));
        }
        if !self.intercepts(event) {
            match &mut self.scene {
                Scene::Menu => self.menu.update(event, &mut self.cx),
                Scene::Hoppsansa(scene) => scene.update(event, &mut self.cx),
                Scene::SkiBall(scene) => scene.update(event, &mut self.cx),
            }
        }
        themes::hear(&mut self.cx);
        safekeeping::mention_risk(!matches!(self.scene, Scene::Menu), &mut self.cx);
        if let Some(destination) = self.cx.destination.take() {
            self.go(destination);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        match &self.scene {
            Scene::Menu => self.menu.draw(canvas, &self.cx),
            Scene::Hoppsansa(scene) => scene.draw(canvas, &self.cx),
            Scene::SkiBall(scene) => scene.draw(canvas, &self.cx),
        }
        self.cx.notice.draw(canvas, self.around_notice());
    }

    pub fn resize(&mut self, window: Vec2) {
        if window != self.window {
            self.window = window;
            // The court has moved under the pointer, so a pull would end somewhere unmeant.
            self.update(Event::Cancel);
            self.update(Event::Refresh);
        }
    }

    /// Lets something outside the scenes change the save, and then shows the game on stage as the
    /// save has it. A result that was only tidied away stays up.
    pub fn follow(&mut self, change: impl FnOnce(&mut Context)) {
        let before = self.cx.save.clone();
        change(&mut self.cx);
        let (place, now) = (self.place(), &self.cx.save);
        let [was, is] = [&before, now].map(|save: &Save| save.game(place.slot()?));
        let is_reset = !before.records.is_empty() && now.records.is_empty();
        let is_stale = was != is && (is.is_some() || was.is_some_and(SavedGame::is_in_progress));
        match self.scene {
            Scene::Hoppsansa(_) | Scene::SkiBall(_) if is_stale || is_reset => self.enter(place),
            _ => self.update(Event::Refresh),
        }
    }

    pub fn place(&self) -> Place {
        match &self.scene {
            Scene::Menu => self.menu.returns_to().unwrap_or(Place::Menu),
            Scene::Hoppsansa(scene) => scene.place,
            Scene::SkiBall(scene) => Place::SkiBall(scene.setup()),
        }
    }

    /// How many times Esc goes back before the front page is in view.
    pub fn depth(&self) -> usize {
        let is_asking = self.skiball().is_some_and(SkiBall::is_asking);
        self.menu.depth() + usize::from(!matches!(self.scene, Scene::Menu)) + usize::from(is_asking)
    }

    pub fn stage(&self) -> Stage {
        Stage::fit(self.window, self.skiball().map_or(Shape::TallOrWide, |_| Shape::TallOrFlanked))
    }

    /// What the screen says, for a screen reader.
    pub fn status(&self) -> String {
        let mut lines = match &self.scene {
            Scene::Menu => self.menu.status(&self.cx),
            Scene::Hoppsansa(scene) => scene.status(),
            Scene::SkiBall(scene) => scene.status(),
        };
        lines.extend(self.cx.notice.text().map(String::from));
        lines.join("\n")
    }

    pub fn buttons(&self) -> &[Face] {
        match &self.scene {
            Scene::Menu => self.menu.buttons(),
            Scene::Hoppsansa(scene) => scene.buttons(),
            Scene::SkiBall(scene) => scene.buttons(),
        }
    }

    pub fn around_notice(&self) -> Surroundings {
        let is_in_menu = matches!(self.scene, Scene::Menu);
        Surroundings { stage: self.cx.stage, way_back: self.menu.way_back().filter(|_| is_in_menu) }
    }

    /// Goes where a friend's link leads.
    pub fn visit(&mut self, place: Place) {
        self.cx.receive(place);
        self.cx.go(place);
        self.update(Event::Refresh);
    }

    pub fn set_today(&mut self, today: Day) {
        if std::mem::replace(&mut self.cx.today, today) != today {
            self.update(Event::Refresh);
        }
    }

    /// Its place is in window pixels.
    pub fn field(&self) -> Option<Field> {
        self.menu
            .field(&self.cx)
            .map(|field| Field { place: self.stage().in_window(field.place), ..field })
    }

    /// Types it all into the field, as one line.
    pub fn type_in(&mut self, text: &str) {
        for letter in text.chars().take(Field::LONGEST) {
            self.update(Event::Key(Key::Text(if letter.is_control() { ' ' } else { letter })));
        }
    }

    /// Whether the picture may change without any input.
    pub fn is_awake(&self) -> bool {
        let is_moving = match &self.scene {
            Scene::Menu => false,
            Scene::Hoppsansa(scene) => scene.is_moving(),
            Scene::SkiBall(scene) => scene.is_moving(),
        };
        is_moving || !self.cx.ambience.is_resting() || self.cx.themes.is_busy()
    }

    /// Whether the pointer that is down must not be disturbed by another.
    pub fn is_pulling(&self) -> bool {
        self.skiball().is_some_and(SkiBall::is_pulling)
    }

    fn skiball(&self) -> Option<&SkiBall> {
        match &self.scene {
            Scene::SkiBall(scene) => Some(scene),
            _ => None,
        }
    }

    /// Whether the event is a slip, a press on a notice, or a key that means the same everywhere.
    fn intercepts(&mut self, event: Event) -> bool {
        let sight = matches!(event, Event::Press(..)).then(|| self.sight());
        if self.double_tap.ignores(event, sight) {
            return true;
        }
        let around = self.around_notice();
        let common = match (self.cx.notice.update(event, around), event) {
            (Some(offer), _) => offer,
            (_, Event::Key(Key::Fullscreen)) => Some(Common::Fullscreen),
            (_, Event::Key(Key::Paste)) => Some(Common::Paste),
            _ if self.skiball().is_some_and(SkiBall::is_typing) => return false,
            (_, Event::Key(Key::Char('f'))) => Some(Common::Fullscreen),
            (_, Event::Key(Key::Char('t'))) => Some(Common::NextTheme),
            (_, Event::Key(Key::Char('m'))) => Some(Common::ToggleSound),
            _ => return false,
        };
        if let Some(common) = common {
            self.cx.perform(common);
            self.cx.refresh();
        }
        true
    }

    fn sight(&self) -> Sight {
        let notice = self.cx.notice.face(self.around_notice());
        Sight {
            depth: self.depth() + usize::from(self.skiball().is_some_and(SkiBall::is_paused)),
            buttons: self.buttons().iter().cloned().chain(notice).collect(),
        }
    }

    fn go(&mut self, destination: Destination) {
        let game = (!matches!(self.scene, Scene::Menu)).then(|| self.place());
        let place = match destination {
            Destination::Here => return self.update(Event::Refresh),
            Destination::Place(place) => place,
            Destination::Back if game.is_none() => self.menu.pop(),
            Destination::Back => {
                safekeeping::remind_on_leaving(&mut self.cx);
                Place::Menu
            }
            Destination::Page(page) => {
                self.menu.push(page, game);
                Place::Menu
            }
        };
        self.enter(place);
    }

    fn enter(&mut self, place: Place) {
        self.scene = match place {
            Place::Menu => Scene::Menu,
            Place::SkiBall(setup) => Scene::SkiBall(Box::new(SkiBall::open(setup, &mut self.cx))),
            _ => Scene::Hoppsansa(Box::new(Hoppsansa::open(place, &self.cx))),
        };
        self.update(Event::Refresh);
    }
}
