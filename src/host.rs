//! Carries out the app's effects on the platform, and brings back what comes of them.

use crate::app::App;
use crate::cli::{self, Options};
use crate::field::Field;
use crate::platform::{self, IN_BROWSER, Shelf, Speaker, Storage, Transfer, Window};
use crate::save::Autosave;
use crate::scene::{Context, Effect, Place, boast, safekeeping};
use crate::sound;
use crate::theme::Library;
use crate::ui::{Event, Key};
use glam::Vec2;

/// In bytes. A longer link would only cover the game.
const LONGEST_SHOWN: usize = 100;

pub struct Host {
    pub window: Window,
    speaker: Speaker,
    autosave: Autosave,
    transfer: Transfer,
    has_protected_storage: bool,
    /// What the address bar, the live region and the text box say.
    address: Option<(Options, usize)>,
    status: String,
    field: Option<Field>,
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
        cx.today = cli::today();
        cx.prefers_reduced_motion = host.window.prefers_reduced_motion();
        cx.can_fill_screen = host.window.can_fill_screen();
        cx.safekeeping.risk = host.window.storage_risk();
        mention(mistakes, &mut cx);
        (host, App::new(cx, options.place, size))
    }

    /// Whether an answer is on its way that nothing else will wake the loop for.
    pub fn is_busy(&self) -> bool {
        self.autosave.is_busy() || self.transfer.is_busy()
    }

    /// Takes up what other windows have stored, and the turn of the day.
    pub fn catch_up(&mut self, app: &mut App) {
        app.set_today(cli::today());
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
        }
    }

    pub fn serve(&mut self, app: &mut App) {
        if let Some(parcel) = platform::dropped() {
            app.cx.themes.take_in(parcel);
            app.update(Event::Refresh);
        }
        if self.speaker.needs_a_tap() {
            app.cx.notice.tell("Tap here to hear the sound.".into());
            app.update(Event::Refresh);
        }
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
        match effect {
            Effect::Play(sound) => self.speaker.play(sound.render(app.cx.random.rand_u32())),
            Effect::Keep(change) => self.autosave.keep(change),
            Effect::SaveToFile(text) => self.transfer.save(text),
            Effect::LoadFromFile => self.transfer.load(),
            Effect::PickFiles(aim) => app.cx.themes.pick(aim),
            Effect::ExportTheme { as_template } => app.cx.themes.export(as_template),
            Effect::ShowThemeFolder => app.cx.themes.show_folder(),
            Effect::Fullscreen => self.window.toggle_fullscreen(),
            Effect::Paste if app.field().is_some() => app.type_in(&self.window.paste()),
            Effect::Paste => follow(&self.window.paste(), app),
            Effect::Follow(text) => follow(&text, app),
            Effect::Report(text) => platform::complain(&text),
            Effect::CopyTable(text) => app.cx.notice.tell(match self.window.copy(&text) {
                true => "Copied. Paste it into a spreadsheet.".into(),
                false => "The table could not be copied.".into(),
            }),
            Effect::Invite(place) => self.invite(place, &mut app.cx),
        }
    }

    fn invite(&mut self, place: Place, cx: &mut Context) {
        let (theme, coach) = (None, cx.coach || matches!(place, Place::SkiBall(_)));
        let link = Options { place, theme, coach }.invitation(self.window.address().as_deref());
        let results = place.day().and_then(|day| boast::about(day, cx));
        let is_copied = self.window.copy(&(results.clone().unwrap_or_default() + &link));
        cx.notice.tell(match (is_copied, results) {
            (true, Some(_)) => "Your result is copied. Paste it into a chat.".into(),
            (true, None) if link.len() > LONGEST_SHOWN => "Copied. Send it to a friend.".into(),
            (true, None) => format!("Copied:\n{link}"),
            (false, _) => format!("Pass this on:\n{link}"),
        });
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

        if self.field != app.field() {
            self.field = app.field();
            self.window.set_field(self.field.as_ref());
        }
        // A theme from a link stays in the address until the player chooses another.
        let theme = &app.cx.themes.current().id;
        let options = Options {
            place: app.place(),
            theme: (*theme != app.cx.save.settings.theme).then(|| Shelf::name_of(theme)),
            coach: app.cx.coach,
        };
        let address = (options, app.depth());
        if self.address.as_ref() != Some(&address) && !app.cx.themes.is_waiting() {
            self.window.set_address(&address.0.query(), address.1);
            self.address = Some(address);
        }
    }
}

fn follow(pasted: &str, app: &mut App) {
    let (options, mistakes) = Options::from_pasted(pasted, Library::find);
    if options.place != Place::Menu {
        app.visit(options.place);
    } else if mistakes.is_empty() {
        app.cx.warn(
            "That is no Hoppski link or code. Copy the one that your friend sent, and paste again."
                .into(),
        );
    }
    mention(&mistakes, &mut app.cx);
}

fn mention(mistakes: &[String], cx: &mut Context) {
    for mistake in mistakes {
        cx.warn(format!("This link has a mistake: {mistake}."));
    }
}
