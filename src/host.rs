//! Carries out the app's effects on the platform, and brings back what comes of them.

use crate::app::App;
use crate::cli::Options;
use crate::platform::{Folders, Speaker, Storage, Transfer, Window};
use crate::save::Autosave;
use crate::scene::{Context, Effect, Place};
use crate::sound;
use crate::theme;
use crate::ui::Event;
use glam::Vec2;

pub struct Host {
    pub window: Window,
    speaker: Speaker,
    folders: Folders,
    /// The users' themes that were there at the last look.
    themes: Vec<String>,
    autosave: Autosave,
    transfer: Transfer,
    has_protected_storage: bool,
    /// What the address bar and the live region say.
    address: Option<(Options, usize)>,
    status: String,
}

impl Host {
    /// `options` names a user's theme by its id.
    pub fn start(options: Options, mistakes: &[String], seed: u64, size: Vec2) -> (Host, App) {
        let autosave = Autosave::open(Storage::default());
        let (window, folders) = (Window::attach(), Folders::new(theme::wanted_files()));

        let mut cx = Context::new(autosave.save().clone(), options.theme.as_deref(), seed);
        cx.coach = options.coach;
        cx.prefers_reduced_motion = window.prefers_reduced_motion();
        cx.themes_home = Folders::home();
        cx.safekeeping.risk = window.storage_risk();
        for mistake in mistakes {
            cx.warn(format!("This link has a mistake: {mistake}."));
        }
        let mut app = App::new(cx, options.place, size);
        let mut host = Host {
            window,
            speaker: Speaker::new(sound::RATE),
            folders,
            themes: Vec::new(),
            autosave,
            transfer: Transfer::default(),
            has_protected_storage: false,
            address: None,
            status: String::new(),
        };
        host.list_themes(&mut app);
        (host, app)
    }

    /// Whether an answer is on its way that nothing else will wake the loop for.
    pub fn is_busy(&self) -> bool {
        self.folders.is_busy() || self.autosave.is_busy() || self.transfer.is_busy()
    }

    /// Takes up what other windows have stored.
    pub fn catch_up(&mut self, app: &mut App) {
        self.autosave.look();
        self.serve(app);
        self.list_themes(app);
    }

    fn list_themes(&mut self, app: &mut App) {
        let themes = self.folders.list();
        if themes != self.themes {
            for gone in self.themes.iter().filter(|id| !themes.contains(id)) {
                app.cx.withdraw_theme(gone);
            }
            app.cx.offer_themes(&themes);
            self.themes = themes;
            app.update(Event::Refresh);
        }
    }

    /// A sound may follow, and a screen reader must get an answer even if it is the same again.
    pub fn notice_input(&mut self, app: &App) {
        self.status.clear();
        self.autosave.try_again();
        if app.cx.save.settings.sound {
            self.speaker.wake();
        }
    }

    pub fn serve(&mut self, app: &mut App) {
        while let Some(folder) = self.folders.poll() {
            app.cx.receive_theme(folder);
            app.update(Event::Refresh);
        }
        if self.folders.has_failed_to_keep() {
            app.cx.warn(
                "This browser's storage is blocked or full, so the theme is only for this visit."
                    .into(),
            );
        }
        if let Some(transferred) = self.transfer.poll() {
            app.receive(transferred);
        }
        loop {
            if let Some(effect) = app.cx.take_effect() {
                self.perform(effect, app);
            } else if let Some(news) = self.autosave.poll() {
                app.hear(news);
            } else {
                break;
            }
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
            Effect::Fullscreen => self.window.toggle_fullscreen(),
            Effect::Report(text) => self.window.report(&text),
            Effect::CopyTable(text) => app.cx.notice.tell(match self.window.copy(&text) {
                true => "Copied. Paste it into a spreadsheet.".into(),
                false => "The table could not be copied.".into(),
            }),
            Effect::Invite(place) => {
                let coach = app.cx.coach || !matches!(place, Place::Hoppsansa(_));
                let text = self.window.invitation(
                    &Options {
                        place,
                        theme: None,
                        coach,
                    }
                    .pairs(),
                );
                let copied = if self.window.copy(&text) {
                    "Copied"
                } else {
                    "Pass this on"
                };
                app.cx.notice.tell(format!("{copied}:\n{text}"));
            }
            Effect::ListThemes => {
                self.list_themes(app);
                self.themes.iter().for_each(|id| self.folders.read(id));
            }
            Effect::ReadTheme(id) => self.folders.read(&id),
            Effect::PickTheme => self.folders.pick(),
            Effect::KeepTheme => self.folders.keep(),
            Effect::RemoveTheme(id) => self.folders.remove(&id),
        }
    }

    pub fn publish(&mut self, app: &App) {
        let status = app.status();
        if status != self.status {
            self.window.announce(&status);
            self.status = status;
        }
        if app.cx.wardrobe.is_waiting() {
            return;
        }
        // A theme from a link stays in the address until the player chooses another.
        let theme = &app.cx.wardrobe.current().id;
        let linked = *theme != app.cx.save.settings.theme;
        let address = Options {
            place: app.place(),
            theme: linked.then(|| theme.trim_start_matches('/').into()),
            coach: app.cx.coach,
        };
        let depth = app.depth();
        if self.address.as_ref() != Some(&(address.clone(), depth)) {
            self.window.set_address(&address.pairs(), depth);
            self.address = Some((address, depth));
        }
    }
}
