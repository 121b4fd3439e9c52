//! Saves, through real files.

mod autosave;
mod format;
mod kills;

use hoppski::model::hoppsansa::{Game, Puzzle, history};
use hoppski::model::skiball::Mode;
use hoppski::platform::Storage;
use hoppski::save::{Autosave, Change, News, Reading, Save, SavedGame};
use std::fs;
use std::path::Path;
use tempfile::TempDir;

/// Every release must open these files as they stand.
const VERSION_1: &str = include_str!("version-1.txt");
const VERSION_3: &str = include_str!("version-3.txt");
const VERSION_2: &str = include_str!("version-2.txt");

fn open(folder: impl AsRef<Path>) -> Autosave {
    Autosave::open(Storage::in_folder(folder.as_ref().into()))
}

/// Stores the changes, and returns what the player would be told.
fn keep(window: &mut Autosave, changes: impl IntoIterator<Item = Change>) -> Vec<News> {
    changes.into_iter().for_each(|change| window.keep(change));
    window.flush();
    let news = std::iter::from_fn(|| window.poll());
    news.filter(|news| !matches!(news, News::Merged(_))).collect()
}

/// What the next launch finds, which must need no remark.
fn stored(folder: impl AsRef<Path>) -> Save {
    let mut window = open(folder);
    assert_eq!(keep(&mut window, []), []);
    window.save().clone()
}

#[track_caller]
fn read(text: &str) -> Save {
    let reading = Reading::of(text).unwrap();
    assert_eq!(reading.flaws, []);
    reading.save
}

fn text_in(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

fn folder_with(save: impl AsRef<[u8]>) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("save.txt"), save).unwrap();
    folder
}

fn names_in(folder: &TempDir) -> Vec<String> {
    let name = |entry: fs::DirEntry| entry.file_name().into_string().unwrap();
    let mut names: Vec<_> = fs::read_dir(folder).unwrap().flatten().map(name).collect();
    names.sort();
    names
}

/// The original puzzle after `history`.
fn original(history: &str) -> Game {
    let mut game = Game::new(Puzzle::default());
    history::replay(&mut game, history).unwrap();
    game
}

fn puzzle(history: &str) -> Change {
    Change::Play(SavedGame::Puzzle(original(history)))
}

/// A game of `moves` moves that goes round and round the original puzzle.
fn long_game(moves: usize) -> SavedGame {
    let (opening, circle) = ([2], [4, 3, 2, 4, 3, 2]);
    let mut game = original("");
    for &square in opening.iter().chain(circle.iter().cycle()).take(moves) {
        game.try_square(square).unwrap();
    }
    SavedGame::Puzzle(game)
}
