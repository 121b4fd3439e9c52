//! Someone at the keyboard and the pointer of an app that has no window.

use glam::{IVec2, Vec2, vec2};
use hoppski::app::App;
use hoppski::cli::Options;
use hoppski::save::{Reading, Save};
use hoppski::scene::{Context, Effect};
use hoppski::sound::Sound;
use hoppski::theme::{Edition, Library};
use hoppski::ui::{Atlas, Canvas, Event, Face, Figure, Key, Pointer, Quad};

pub const WINDOWS: [Vec2; 5] = [
    vec2(400.0, 800.0),
    vec2(360.0, 640.0),
    vec2(844.0, 390.0),
    vec2(1920.0, 1080.0),
    vec2(1171.0, 2533.0),
];
pub const SHORTEST_WIN: &str = "24354213245645310213243";

pub struct Player {
    pub app: App,
    atlas: Option<(Edition, Atlas)>,
}

impl Player {
    pub fn at(query: &str) -> Player {
        Player::with(Save::default(), query)
    }

    pub fn with(save: Save, query: &str) -> Player {
        let pairs = query.split('&').filter_map(|pair| pair.split_once('='));
        let pairs: Vec<_> = pairs.map(|(key, value)| (key.into(), value.into())).collect();
        let options = Options::parse(&pairs, Library::find).unwrap();
        let themes = Library::built_in(options.theme.as_ref().unwrap_or(&save.settings.theme));
        let mut cx = Context::new(save, themes, 1);
        cx.coach = options.coach;
        Player { app: App::new(cx, options.place, WINDOWS[0]), atlas: None }
    }

    pub fn reads_clock(&mut self, day: &str) -> &mut Self {
        self.app.set_today(day.parse().unwrap());
        self
    }

    /// The next visit, from the save as text.
    pub fn comes_back_to(&self, query: &str) -> Player {
        Player::with(Reading::of(&self.app.cx.save.to_string()).unwrap().save, query)
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        self.app.update(event);
        self
    }

    pub fn key(&mut self, key: Key) -> &mut Self {
        self.send(Event::Key(key))
    }

    pub fn arrow(&mut self, towards: IVec2, times: i32, fine: bool) -> &mut Self {
        (0..times).fold(self, |player, _| player.key(Key::Arrow { towards, fine }))
    }

    pub fn types(&mut self, text: &str) -> &mut Self {
        text.chars().fold(self, |player, letter| player.key(Key::Char(letter)))
    }

    pub fn waits(&mut self, seconds: f32) -> &mut Self {
        (0..(seconds * 60.0) as u32).fold(self, |player, _| player.send(Event::Tick(1.0 / 60.0)))
    }

    /// From art pixels to window pixels.
    pub fn in_window(&self, point: Vec2) -> Vec2 {
        let stage = self.app.stage();
        stage.corner + point * stage.scale
    }

    pub fn taps_at(&mut self, point: IVec2) -> &mut Self {
        let point = self.in_window(point.as_vec2() + 0.5);
        self.send(Event::Press(point, Pointer::Mouse)).send(Event::Release(point))
    }

    pub fn button(&self, label: &str) -> Option<&Face> {
        self.app.buttons().iter().find(|face| face.label.replace('\n', ", ").starts_with(label))
    }

    /// After a look at the screen, so that it is no second half of a double tap.
    #[track_caller]
    pub fn taps(&mut self, label: &str) -> &mut Self {
        self.waits(0.55).taps_now(label)
    }

    #[track_caller]
    pub fn taps_now(&mut self, label: &str) -> &mut Self {
        let button = self
            .button(label)
            .unwrap_or_else(|| panic!("no button {label:?} in\n{}", self.app.status()));
        self.taps_at(button.place.centre())
    }

    /// From court units to window pixels.
    pub fn on_court(&self, (x, y): (i32, i32)) -> Vec2 {
        let stage = self.app.stage().size.as_vec2();
        let mut corner = (stage - vec2(200.0, 400.0)) / 2.0;
        if stage.y < 400.0 {
            // The scoreboard stands beside the court, and its place at the top is cropped.
            corner.y = (stage.y - 400.0).max(-50.0);
        }
        self.in_window(corner + vec2(x as f32, y as f32) / 2.0)
    }

    pub fn holds(&mut self, press: (i32, i32), drag: (i32, i32)) -> &mut Self {
        let (press, drag) = (self.on_court(press), self.on_court(drag));
        self.send(Event::Press(press, Pointer::Mouse)).send(Event::Drag(drag))
    }

    pub fn shoots(&mut self, press: (i32, i32), release: (i32, i32)) -> &mut Self {
        let at = self.on_court(release);
        self.holds(press, release).send(Event::Release(at))
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        let status = self.app.status();
        assert!(status.contains(text), "{text:?} is not in\n{status}");
        self
    }

    #[track_caller]
    pub fn does_not_see(&mut self, text: &str) -> &mut Self {
        let status = self.app.status();
        assert!(!status.contains(text), "{text:?} is in\n{status}");
        self
    }

    pub fn effects(&mut self) -> Vec<Effect> {
        std::iter::from_fn(|| self.app.cx.take_effect()).collect()
    }

    pub fn hears(&mut self) -> Vec<Sound> {
        let sound = |effect| {
            if let Effect::Play(sound) = effect { Some(sound) } else { None }
        };
        self.effects().into_iter().filter_map(sound).collect()
    }

    /// The frame, from the back to the front.
    pub fn picture(&mut self) -> Vec<Quad> {
        let library = &self.app.cx.themes;
        self.atlas.take_if(|(edition, _)| *edition != library.edition());
        let (_, atlas) = self.atlas.get_or_insert_with(|| (library.edition(), Atlas::of(library)));
        let mut quads = Vec::new();
        self.app.draw(&mut Canvas::new(atlas, &library.current().palette, 1, &mut quads));
        quads
    }

    /// The paints of the discs of this diameter that are centred on an art pixel's corner.
    pub fn discs_at(&mut self, centre: Vec2, diameter: f32) -> Vec<[u8; 4]> {
        let is_there = |quad: &Quad| {
            (quad.figure, quad.size().x, quad.place().centre())
                == (Figure::Disc, diameter, centre.as_ivec2())
        };
        self.picture().into_iter().filter(is_there).map(|quad| quad.paint.0).collect()
    }
}
