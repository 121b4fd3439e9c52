//! Making, sharing and keeping themes, through the app and in a real folder.

mod making;
#[expect(dead_code, reason = "the other half is for the games")]
#[path = "../app/player.rs"]
mod player;
mod sharing;
mod shelf;

use hoppski::platform::{Parcel, Shelf, Source};
use hoppski::save::Save;
use hoppski::theme::{Art, Library, Theme};
use hoppski::ui::{Event, Key};
use image::{ImageFormat, Rgb, RgbImage};
use player::{Player, WINDOWS};
use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::{fs, thread, time::Duration};
use tempfile::TempDir;

const BLUE: [u8; 3] = [0, 0, 255];
const YELLOW: [u8; 3] = [255, 255, 0];
const BLACK: [u8; 3] = [0; 3];

/// Of this colour on the left, and black on the right.
fn png(colour: [u8; 3]) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    let picture = RgbImage::from_fn(60, 60, |x, _| Rgb(if x < 30 { colour } else { BLACK }));
    picture.write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

/// The colour of the left half of each piece.
fn colours(theme: &Theme) -> [[u8; 3]; 2] {
    Art::PIECES
        .map(|art| theme.picture(art).unwrap().get_pixel(30, 52).into())
        .map(|[r, g, b, _]: [u8; 4]| [r, g, b])
}

fn names_in(folder: &Path) -> Vec<String> {
    let names = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let mut names: Vec<_> = names.collect();
    names.sort();
    names
}

/// A data folder.
struct Home(TempDir);

impl Home {
    fn new() -> Home {
        Home(TempDir::new().unwrap())
    }

    fn theme(&self, name: &str) -> PathBuf {
        self.0.path().join("themes").join(name)
    }

    /// As an artist would make it.
    fn with_theme(self, name: &str) -> Home {
        fs::create_dir_all(self.theme(name)).unwrap();
        fs::write(self.theme(name).join("Green.jpg"), png(BLUE)).unwrap();
        fs::write(self.theme(name).join("red.png"), png(YELLOW)).unwrap();
        self
    }

    fn launch(&self, save: Save, query: &str) -> Player {
        let library = Library::on(Shelf::in_folder(self.0.path()), &save.settings.theme);
        let mut player = Player::with(Save::default(), query);
        (player.app.cx.save, player.app.cx.themes) = (save, library);
        player.waits_for_files();
        player
    }

    fn at_the_themes(&self) -> Player {
        let mut player = self.launch(Save::default(), "");
        player.taps("Themes").waits_for_files();
        player
    }
}

impl Player {
    fn waits_for_files(&mut self) -> &mut Self {
        while self.send(Event::Tick(0.0)).app.cx.themes.is_busy() {
            thread::sleep(Duration::from_millis(1));
        }
        self
    }

    fn drops(&mut self, files: &[(&str, Vec<u8>)]) -> &mut Self {
        let sources =
            files.iter().map(|(name, bytes)| Source::of_bytes(name.to_string(), bytes.clone()));
        self.app.cx.themes.take_in(Parcel { folder: None, sources: sources.collect() });
        self.waits_for_files()
    }

    fn drops_two_pictures(&mut self) -> &mut Self {
        self.drops(&[("cat.png", png(BLUE)), ("dog.png", png(YELLOW))])
    }

    /// Past any notice, which would take the tap.
    fn chooses(&mut self, label: &str) -> &mut Self {
        self.app.cx.notice = Default::default();
        self.taps(label).waits_for_files()
    }

    fn names(&mut self, button: &str, name: &str) -> &mut Self {
        self.chooses(button).app.type_in(name);
        self.key(Key::Enter)
    }

    fn comes_back_to_the_window(&mut self) -> &mut Self {
        let cx = &mut self.app.cx;
        cx.themes.look(&cx.save.settings.theme);
        self.waits_for_files()
    }

    fn theme(&self) -> &Theme {
        self.app.cx.themes.current()
    }

    fn draft(&self) -> &Theme {
        &self.app.cx.themes.workshop.draft().unwrap().theme
    }
}
