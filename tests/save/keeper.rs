use super::*;
use glam::ivec2;
use hoppski::model::skiball::{self, Mode, Pull};
use hoppski::platform::Worker;
use hoppski::save::{Round, Setup};
use std::thread;

const NOT_KEPT: &str = "Progress is not being kept";

fn puzzle(history: &str) -> Change {
    Change::Puzzle(original(history))
}

fn round(seed: u64, shots: usize) -> Change {
    let shots = vec![(Pull::new(200, ivec2(200, 567)), 0); shots];
    Change::Round(Round {
        setup: Setup::solo(Mode::Classic),
        game: skiball::Game::replay(Mode::Classic, seed, 1, &shots).unwrap(),
    })
}

fn save_of(changes: impl IntoIterator<Item = Change>) -> Save {
    let mut save = Save::default();
    changes.into_iter().for_each(|change| save.apply(change));
    save
}

#[test]
fn the_first_change_makes_the_folder_and_the_save() {
    let home = TempDir::new().unwrap();
    let folder = home.path().join("données/hoppski");
    assert_eq!(open(&folder).0.keep(vec![puzzle("2 4")]), None);
    assert_eq!(stored(&folder), save_of([puzzle("2 4")]));
}

#[test]
fn a_newer_save_is_never_touched() {
    for newer in ["version = 2\n{ anything }", "\u{feff}# Hi\r\nversion=10"] {
        let folder = folder_with(newer);
        let (mut keeper, save, news) = open(&folder);
        assert_eq!(save, Save::default());
        assert!(news.unwrap().contains("newer"));
        assert_eq!(keeper.keep(vec![Change::ResetProgress]), None);
        assert_eq!(
            fs::read_to_string(folder.path().join("save.txt")).unwrap(),
            newer
        );
        assert_eq!(names_in(&folder), ["save.lock", "save.txt"]);
    }
}

#[test]
fn a_newer_save_that_arrives_during_play_is_never_touched() {
    let folder = folder_with(VERSION_1);
    let (mut keeper, path) = (open(&folder).0, folder.path().join("save.txt"));
    fs::write(&path, "version = 2").unwrap();
    assert!(keeper.keep(vec![puzzle("2")]).unwrap().contains("newer"));
    assert_eq!(fs::read_to_string(path).unwrap(), "version = 2");
}

#[test]
fn damage_during_play_loses_neither_the_game_nor_earlier_damaged_saves() {
    let folder = folder_with("first");
    let mut keeper = open(&folder).0;
    keeper.keep(vec![puzzle("2")]);
    fs::write(folder.path().join("save.txt"), "second").unwrap();
    assert!(keeper.keep(vec![round(1, 1)]).unwrap().contains("-2.txt"));
    assert_eq!(stored(&folder), save_of([puzzle("2"), round(1, 1)]));
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    let damaged = ["save-damaged-1.txt", "save-damaged-2.txt"].map(read);
    assert_eq!(damaged, ["first", "second"]);
}

/// Permissions do not stop root, but a folder in a file's place stops everyone.
#[test]
fn unwritable_storage_warns_once_and_catches_up_when_it_can() {
    for blocked in ["save.lock", "save.txt"] {
        let folder = TempDir::new().unwrap();
        let blocked = folder.path().join(blocked);
        fs::create_dir(&blocked).unwrap();
        let (mut keeper, _, news) = open(&folder);
        assert!(news.unwrap().starts_with(NOT_KEPT));
        assert_eq!(keeper.keep(vec![score("Classic", 50), puzzle("2")]), None);
        assert_eq!(keeper.keep(vec![puzzle("2 4")]), None);

        fs::remove_dir(&blocked).unwrap();
        open(&folder).0.keep(vec![score("Arcade", 70)]);
        keeper.keep(vec![Change::Sound(false)]);
        let scores = [score("Arcade", 70), score("Classic", 50)];
        let rest = [puzzle("2 4"), Change::Sound(false)];
        assert_eq!(stored(&folder), save_of(scores.into_iter().chain(rest)));
    }
}

#[test]
fn a_save_in_an_unwritable_folder_can_still_be_played() {
    let folder = folder_with(VERSION_1);
    fs::create_dir(folder.path().join("save.lock")).unwrap();
    let (_, save, news) = open(&folder);
    assert_eq!(Ok(save), Save::parse(VERSION_1));
    assert!(news.unwrap().starts_with(NOT_KEPT));
}

#[test]
fn a_suspended_window_does_not_hang_the_next() {
    let folder = folder_with(VERSION_1);
    let _lock = Storage::in_folder(folder.path().into()).lock().unwrap();
    let (_, save, news) = open(&folder);
    assert_eq!(Ok(save), Save::parse(VERSION_1));
    assert!(news.unwrap().contains("another Hoppski"));
}

#[test]
fn windows_that_write_at_once_keep_all_their_records_and_games() {
    let (folder, tour) = (TempDir::new().unwrap(), skiball::tour());
    thread::scope(|scope| {
        for (lanes, game) in tour
            .chunks(tour.len().div_ceil(2))
            .zip([puzzle("2"), round(1, 2)])
        {
            let mut keeper = open(&folder).0;
            scope.spawn(move || {
                keeper.keep(vec![game]);
                for lane in lanes {
                    assert_eq!(keeper.keep(vec![score(lane.name, 10)]), None);
                }
            });
        }
    });
    let save = stored(&folder);
    assert!(
        tour.iter()
            .all(|lane| save.records.score(lane.name) == Some(10))
    );
    assert_eq!((save.puzzles.len(), save.rounds.len()), (1, 1));
}

#[test]
fn where_two_windows_play_one_game_the_last_to_move_wins() {
    for (first, second) in [
        (puzzle("2 4"), puzzle("2 r")),
        (puzzle("2 4"), puzzle("4")),
        (round(1, 3), round(2, 1)),
    ] {
        let folder = TempDir::new().unwrap();
        let mut keepers = [open(&folder).0, open(&folder).0];
        keepers[0].keep(vec![first]);
        keepers[1].keep(vec![second.clone()]);
        assert_eq!(stored(&folder), save_of([second]));
    }
}

#[test]
fn closing_the_window_stores_the_last_move_of_a_long_game() {
    let (folder, game) = (TempDir::new().unwrap(), long_game(10_000));
    let mut keeper = open(&folder).0;
    let mut worker = Worker::new(move |changes| keeper.keep(changes));
    worker.send(puzzle("2"));
    worker.send(Change::Puzzle(game.clone()));
    drop(worker);
    assert!(stored(&folder).puzzles == [game]);
}
