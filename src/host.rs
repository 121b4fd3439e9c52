//! Carries out the app's effects on the platform, and brings back what comes of them.

use crate::app::App;
use crate::area::Area;
use crate::cli::Options;
use crate::platform::{self, IN_BROWSER, Speaker, Storage, Transfer, Window};
use crate::save::Autosave;
use crate::scene::menu::Field;
use crate::scene::{Context, Effect, Place, safekeeping};
use crate::sound;
use crate::theme::Library;
use crate::ui::{Event, Key};
use glam::{IVec2, Vec2};

pub struct Host {
    pub window: Window,
    speaker: Speaker,
    autosave: Autosave,
    transfer: Transfer,
    has_protected_storage: bool,
    /// What the address bar and the live region say.
    address: Option<(Options, usize)>,
    status: String,
    /// What the page's own text box stands in for, and where it is in the window.
    field: Option<(Field, Area)>,
}

impl Host {
    pub fn start(options: Options, mistakes: &[String], seed: u64, size: Vec2) -> (Host, App) {
        let host = Host {
            window: Window::attach(),
            speaker: Speaker::new(sound::RATE),
            autosave: Autosave::open(Storage::default()),
            transfer: Transfer::default(),
            has_protected_storage: false,
            address: None,
            status: String::new(),
            field: None,
        };
        let save = host.autosave.save().clone();
        let themes = Library::open(options.theme.as_ref().unwrap_or(&save.settings.theme));
        let mut cx = Context::new(save, themes, seed);
        cx.coach = options.coach;
        cx.prefers_reduced_motion = host.window.prefers_reduced_motion();
        cx.safekeeping.risk = host.window.storage_risk();
        for mistake in mistakes {
            cx.warn(format!("This link has a mistake: {mistake}."));
        }
        (host, App::new(cx, options.place, size))
    }

    /// Whether an answer is on its way that nothing else will wake the loop for.
    pub fn is_busy(&self) -> bool {
        self.autosave.is_busy() || self.transfer.is_busy()
    }

    /// Takes up what other windows have stored.
    pub fn catch_up(&mut self, app: &mut App) {
        self.autosave.look();
        self.serve(app);
        app.cx.themes.look(&app.cx.save.settings.theme);
    }

    /// A sound may follow, and a screen reader must get an answer even if it is the same again.
    pub fn notice_input(&mut self, app: &App) {
        self.status.clear();
        self.autosave.try_again();
        if app.cx.save.settings.sound {
            self.speaker.wake();
        }
    }

    pub fn take_typing(&mut self, app: &mut App) {
        if let Some(text) = self.window.typed() {
            app.update(Event::Key(Key::Clear));
            app.type_in(&text);
            // The game may have cut it short, which the box must be told.
            if let Some((field, _)) = &mut self.field {
                field.text = text;
            }
        }
    }

    pub fn serve(&mut self, app: &mut App) {
        if let Some(transferred) = self.transfer.poll() {
            app.follow(|cx| safekeeping::receive(transferred, cx));
        }

        loop {
            while let Some(effect) = app.cx.take_effect() {
                self.perform(effect, app);
            }
            let Some(news) = self.autosave.poll() else {
                break;
            };
            app.follow(|cx| safekeeping::hear(news, cx));
        }
        // Some browsers ask the player, so it waits until there is a record to keep.
        if !self.has_protected_storage && !app.cx.save.records.is_empty() {
            self.has_protected_storage = true;
            self.window.protect_storage();
        }
    }

    fn perform(&mut self, effect: Effect, app: &mut App) {
        let cx = &mut app.cx;
        match effect {
            Effect::Play(sound) => self.speaker.play(sound.render(cx.random.rand_u32())),
            Effect::Keep(change) => self.autosave.keep(change),
            Effect::SaveToFile(text) => self.transfer.save(text),
            Effect::LoadFromFile => self.transfer.load(),
            Effect::Fullscreen => self.window.toggle_fullscreen(),
            Effect::Paste => app.type_in(&self.window.paste()),
            Effect::Report(text) => platform::complain(&text),
            Effect::CopyTable(text) => cx.notice.tell(match self.window.copy(&text) {
                true => "Copied. Paste it into a spreadsheet.".into(),
                false => "The table could not be copied.".into(),
            }),
            Effect::Invite(place) => {
                let (theme, coach) = (None, cx.coach || matches!(place, Place::SkiBall(_)));
                let text = self.window.invitation(&Options { place, theme, coach }.pairs());
                let copied = if self.window.copy(&text) { "Copied" } else { "Pass this on" };
                cx.notice.tell(format!("{copied}:\n{text}"));
            }
        }
    }

    fn publish_field(&mut self, app: &App) {
        let field = app.field().map(|field| {
            let stage = app.stage();
            let scaled = |point: IVec2| point.as_vec2() * stage.scale;
            let [corner, size] =
                [stage.corner + scaled(field.place.corner()), scaled(field.place.size())];
            let place = Area::at(corner.as_ivec2(), size.as_ivec2());
            (field, place)
        });
        if field != self.field {
            self.window
                .set_field(field.as_ref().map(|(it, place)| (it.label, it.text.as_str(), *place)));
            self.field = field;
        }
    }

    /// Keeps the page's live region and address in step with the screen.
    pub fn publish(&mut self, app: &mut App) {
        if !(IN_BROWSER && std::mem::take(&mut app.has_news)) {
            return;
        }
        let status = app.status();
        if status != self.status {
            self.window.announce(&status);
            self.status = status;
        }

        self.publish_field(app);
        // A theme from a link stays in the address until the player chooses another.
        let theme = &app.cx.themes.current().id;
        let options = Options {
            place: app.place(),
            theme: (*theme != app.cx.save.settings.theme)
                .then(|| theme.trim_start_matches('/').into()),
            coach: app.cx.coach,
        };
        let address = (options, app.depth());
        if self.address.as_ref() != Some(&address) && !app.cx.themes.is_waiting() {
            self.window.set_address(&address.0.pairs(), address.1);
            self.address = Some(address);
        }
    }
}
