//! Saves, through the keeper and real files.

mod format;
mod keeper;
mod kills;

use hoppski::model::hoppsansa::{Game, Puzzle};
use hoppski::platform::Storage;
use hoppski::save::{Change, Keeper, Save};
use std::fs;
use std::path::Path;
use tempfile::TempDir;

/// Every release must open this file as it stands.
const VERSION_1: &str = include_str!("version-1.txt");

fn open(folder: impl AsRef<Path>) -> (Keeper, Save, Option<String>) {
    Keeper::open(Storage::in_folder(folder.as_ref().into()))
}

/// What the next launch finds, which must need no remark.
fn stored(folder: impl AsRef<Path>) -> Save {
    let (_, save, news) = open(folder);
    assert_eq!(news, None);
    save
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
    Game::restore(Puzzle::default(), history).unwrap()
}

fn score(lane: &str, points: u32) -> Change {
    Change::Score(lane.into(), points)
}

/// A game of `moves` moves that goes round and round the original puzzle.
fn long_game(moves: usize) -> Game {
    let (opening, circle) = ([2], [4, 3, 2, 4, 3, 2]);
    let mut game = original("");
    for &square in opening.iter().chain(circle.iter().cycle()).take(moves) {
        game.try_square(square).unwrap();
    }
    game
}
