//! Carries out the app's effects on the platform, and brings back what comes of them.

use crate::app::App;
use crate::cli::Options;
use crate::platform::{Folders, Speaker, Storage, Window, Worker};
use crate::save::{Change, Keeper};
use crate::scene::{Context, Effect, Place};
use crate::sound;
use crate::theme;
use crate::ui::Event;
use glam::Vec2;

pub struct Host {
    pub window: Window,
    speaker: Speaker,
    folders: Folders,
    keeper: Worker<Change, Option<String>>,
    /// What the address bar and the live region say.
    address: Options,
    status: String,
}

impl Host {
    /// `options` names a user's theme by its id. A mistake in them is shown on the menu.
    pub fn start(options: Result<Options, String>, seed: u64, size: Vec2) -> (Host, App) {
        let (mut keeper, save, news) = Keeper::open(Storage::default());
        let (window, folders) = (Window::attach(), Folders::new(theme::wanted_files()));
        let mistake = options
            .as_ref()
            .err()
            .map(|mistake| format!("This link has a mistake: {mistake}."));
        let options = options.unwrap_or_default();

        let mut cx = Context::new(save, options.theme.as_deref(), seed);
        cx.coach = options.coach;
        cx.prefers_reduced_motion = window.prefers_reduced_motion();
        cx.themes_home = Folders::home();
        cx.offer_themes(&folders.list());
        for text in news.into_iter().chain(mistake) {
            cx.warn(text);
        }
        let app = App::new(cx, options.place, size);
        let host = Host {
            window,
            speaker: Speaker::new(sound::RATE),
            folders,
            keeper: Worker::new(move |changes| keeper.keep(changes)),
            address: options,
            status: String::new(),
        };
        (host, app)
    }

    /// Whether an answer is on its way that nothing else will wake the loop for.
    pub fn is_busy(&self) -> bool {
        self.folders.is_busy() || self.keeper.is_busy()
    }

    /// A sound may follow, and a screen reader must get an answer even if it is the same again.
    pub fn notice_input(&mut self, app: &App) {
        self.status.clear();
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
        while let Some(effect) = app.cx.take_effect() {
            self.perform(effect, app);
        }
        while let Some(news) = self.keeper.poll() {
            news.into_iter().for_each(|text| app.cx.warn(text));
        }
        self.publish(app);
    }

    fn perform(&mut self, effect: Effect, app: &mut App) {
        match effect {
            Effect::Play(sound) => self.speaker.play(sound.render(app.cx.random.rand_u32())),
            Effect::Keep(change) => self.keeper.send(change),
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
                let ids = self.folders.list();
                app.cx.offer_themes(&ids);
                ids.iter().for_each(|id| self.folders.read(id));
                app.update(Event::Refresh);
            }
            Effect::ReadTheme(id) => self.folders.read(&id),
            Effect::PickTheme => self.folders.pick(),
            Effect::KeepTheme => self.folders.keep(),
            Effect::RemoveTheme(id) => self.folders.remove(&id),
        }
    }

    fn publish(&mut self, app: &App) {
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
        if address != self.address {
            self.window.set_address(&address.pairs());
            self.address = address;
        }
    }
}
