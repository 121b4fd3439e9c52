use super::*;
use glam::ivec2;
use hoppski::model::skiball::{self, Pull};
use hoppski::save::{Round, Setup};
use std::thread;

fn round(seed: u64, shots: usize) -> Change {
    let mut game = skiball::Game::new(Mode::Classic, seed, 1);
    for _ in 0..shots {
        game.shoot(Pull::new(200, ivec2(200, 567)), 0);
    }
    let setup = Setup::solo(Mode::Classic);
    Change::Play(SavedGame::Round(Round { setup, game }))
}

fn save_of(changes: impl IntoIterator<Item = Change>) -> Save {
    let mut save = Save::default();
    changes.into_iter().for_each(|change| save.apply(change));
    save
}

fn histories(save: &Save) -> Vec<String> {
    save.puzzles().map(history::write).collect()
}

#[track_caller]
fn assert_trouble(news: &[News], cause: &str) {
    let is_it = matches!(news, [News::Trouble(Some(told))] if told.contains(cause));
    assert!(is_it, "{news:?}");
}

#[test]
fn the_first_change_makes_the_folder_and_the_save() {
    let home = TempDir::new().unwrap();
    let folder = home.path().join("données/hoppski");
    assert_eq!(keep(&mut open(&folder), []), []);
    assert!(!folder.exists());
    assert_eq!(keep(&mut open(&folder), [puzzle("2 4")]), []);
    assert_eq!(stored(&folder), save_of([puzzle("2 4")]));
}

#[test]
fn a_newer_save_is_never_touched() {
    for newer in ["version = 9\n{ anything }", "\u{feff}# Hi\r\nversion=10"] {
        let folder = folder_with(newer);
        let mut window = open(&folder);
        assert_eq!(*window.save(), Save::default());
        assert_trouble(&keep(&mut window, [puzzle("2"), Change::ResetProgress]), "newer");
        drop(window);
        assert_eq!(text_in(&folder, "save.txt"), newer);
        assert_eq!(names_in(&folder), ["save.lock", "save.txt"]);
    }
}

#[test]
fn a_newer_save_that_arrives_during_play_is_never_touched() {
    let folder = folder_with(VERSION_1);
    let mut window = open(&folder);
    fs::write(folder.path().join("save.txt"), "version = 9").unwrap();
    assert_trouble(&keep(&mut window, [puzzle("2")]), "newer");
    assert_eq!(text_in(&folder, "save.txt"), "version = 9");
}

#[test]
fn a_save_past_the_size_limit_is_never_touched() {
    let folder = folder_with(format!("{VERSION_1}{}", " ".repeat(32 << 20)));
    assert_trouble(&keep(&mut open(&folder), [puzzle("2")]), "over 32 MB");
    assert!(text_in(&folder, "save.txt").len() > 32 << 20);
}

#[test]
fn damage_during_play_loses_neither_the_game_nor_earlier_damaged_saves() {
    let folder = folder_with("first");
    let mut window = open(&folder);
    keep(&mut window, [puzzle("2")]);
    fs::write(folder.path().join("save.txt"), "second").unwrap();
    assert!(format!("{:?}", keep(&mut window, [round(1, 1)])).contains("-2.txt"));
    assert_eq!(stored(&folder), save_of([puzzle("2"), round(1, 1)]));
    let damaged = ["save-damaged-1.txt", "save-damaged-2.txt"];
    assert_eq!(damaged.map(|name| text_in(&folder, name)), ["first", "second"]);
}

/// Permissions do not stop root, but a folder in a file's place stops everyone.
#[test]
fn every_spell_of_failure_is_told_and_so_is_its_end() {
    let folder = TempDir::new().unwrap();
    let (mut window, lock) = (open(&folder), folder.path().join("save.lock"));
    for points in [50, 60, 70] {
        fs::create_dir(&lock).unwrap();
        assert_trouble(&keep(&mut window, [Change::Score(Mode::Classic, points)]), "");
        assert_eq!(keep(&mut window, [puzzle("2 4")]), []);
        fs::remove_dir(&lock).unwrap();
        assert_eq!(keep(&mut window, []), [News::Trouble(None)]);
        assert_eq!(stored(&folder).records.score(Mode::Classic), Some(points));
        fs::remove_file(&lock).unwrap();
    }
}

#[test]
fn a_failed_write_is_tried_again_on_closing_beside_what_was_stored_meanwhile() {
    for blocked in ["save.lock", "save.txt"] {
        let folder = TempDir::new().unwrap();
        let blocked = folder.path().join(blocked);
        fs::create_dir(&blocked).unwrap();
        let mut window = open(&folder);
        assert_trouble(&keep(&mut window, [puzzle("2"), puzzle("2 4")]), "");
        fs::remove_dir(&blocked).unwrap();
        keep(&mut open(&folder), [Change::Score(Mode::Arcade, 70)]);
        drop(window);
        assert_eq!(stored(&folder), save_of([Change::Score(Mode::Arcade, 70), puzzle("2 4")]));
    }
}

#[test]
fn a_save_in_an_unwritable_folder_can_still_be_played() {
    let folder = folder_with(VERSION_1);
    fs::create_dir(folder.path().join("save.lock")).unwrap();
    assert_eq!(*open(&folder).save(), read(VERSION_1));
}

#[test]
fn a_suspended_window_does_not_hang_the_next() {
    let folder = folder_with(VERSION_1);
    let lock = Storage::in_folder(folder.path().into()).lock().unwrap();
    let mut window = open(&folder);
    assert_eq!(*window.save(), read(VERSION_1));
    assert_trouble(&keep(&mut window, [puzzle("2")]), "another Hoppski");
    drop(lock);
}

#[cfg(unix)]
#[test]
fn a_save_that_is_a_link_is_written_through_and_keeps_its_mode() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    for original in [Some(VERSION_1), Some("mangled"), None] {
        let (folder, cloud) = (TempDir::new().unwrap(), TempDir::new().unwrap());
        let (link, real) = (folder.path().join("save.txt"), cloud.path().join("mine.txt"));
        symlink("hop", &link).unwrap();
        symlink(&real, folder.path().join("hop")).unwrap();
        if let Some(text) = original {
            fs::write(&real, text).unwrap();
            fs::set_permissions(&real, PermissionsExt::from_mode(0o600)).unwrap();
        }
        keep(&mut open(&folder), [puzzle("4 2")]);
        assert!(link.is_symlink());
        assert!(text_in(&cloud, "mine.txt").contains("GGG_RRR = 4 2\n"));
        let mode = real.metadata().unwrap().permissions().mode() & 0o777;
        assert!(mode == 0o600 || (original.is_none() && mode & 0o111 == 0), "{mode:o}");
    }
}

#[test]
fn windows_that_write_at_once_keep_all_their_records_and_games() {
    let folder = TempDir::new().unwrap();
    let lanes: Vec<_> = (0..skiball::tour().len()).map(Mode::Lane).collect();
    thread::scope(|scope| {
        for (lanes, game) in lanes.chunks(9).zip([puzzle("2"), round(1, 2)]) {
            let mut window = open(&folder);
            scope.spawn(move || {
                window.keep(game);
                for &lane in lanes {
                    window.keep(Change::Score(lane, 10));
                    while window.poll().is_some() {}
                }
            });
        }
    });
    let save = stored(&folder);
    assert!(lanes.iter().all(|&lane| save.records.score(lane) == Some(10)));
    assert_eq!((save.puzzles().count(), save.rounds().count()), (1, 1));
}

#[test]
fn where_two_windows_move_in_one_game_at_once_no_move_is_lost() {
    for (first, second, kept) in [
        ("2 4", "2 r", &["2 r", "2 4"][..]),
        ("2 4", "4", &["4", "2 4"]),
        ("2 4 3", "2", &["2 4 3"]),
        ("2", "2 4 3", &["2 4 3"]),
    ] {
        let folder = TempDir::new().unwrap();
        let mut windows = [open(&folder), open(&folder)];
        keep(&mut windows[0], [puzzle(first)]);
        keep(&mut windows[1], [puzzle(second)]);
        assert_eq!(histories(&stored(&folder)), kept);
    }
    let folder = TempDir::new().unwrap();
    let mut windows = [open(&folder), open(&folder)];
    keep(&mut windows[0], [round(1, 3)]);
    keep(&mut windows[1], [round(2, 1)]);
    let save = stored(&folder);
    assert!(save.rounds().map(|round| round.game.balls().len()).eq([1, 3]));
}

#[test]
fn a_window_that_has_not_seen_a_reset_does_not_bring_back_what_it_erased() {
    let folder = folder_with(VERSION_1);
    let mut windows = [open(&folder), open(&folder)];
    keep(&mut windows[0], [Change::ResetProgress]);
    keep(&mut windows[1], [Change::Sound(true)]);
    let save = stored(&folder);
    assert!(!save.has_progress() && save.settings.sound);
}

#[test]
fn loading_adds_all_that_is_new_and_loading_again_adds_nothing() {
    let mut save = save_of([puzzle("4 2"), Change::Score(Mode::Classic, 400)]);
    save.apply(Change::Load(read(VERSION_1)));
    assert_eq!(histories(&save), ["4 2", "2 4 r h 4 s 2 3 u", "3 5"]);
    assert_eq!(
        [Mode::Classic, Mode::Arcade].map(|mode| save.records.score(mode)),
        [Some(400), Some(1240)]
    );
    assert_eq!((save.rounds().count(), save.records.top_ten().len()), (3, 2));
    assert_eq!(save.settings, Save::default().settings);
    let once = save.clone();
    save.apply(Change::Load(read(VERSION_1)));
    assert_eq!(save, once);
}

#[test]
fn a_thousand_games_in_progress_are_all_kept() {
    let folder = TempDir::new().unwrap();
    let challenges = (0..1000).map(|seed| {
        let Change::Play(SavedGame::Round(mut round)) = round(seed, 1) else { unreachable!() };
        round.setup.seed = Some(seed);
        Change::Play(SavedGame::Round(round))
    });
    keep(&mut open(&folder), challenges);
    assert_eq!(stored(&folder).in_progress().count(), 1000);
}

#[test]
fn closing_the_window_stores_the_last_move_of_a_long_game() {
    let (folder, game) = (TempDir::new().unwrap(), long_game(10_000));
    let mut window = open(&folder);
    window.keep(puzzle("2"));
    window.poll();
    window.keep(Change::Play(game.clone()));
    drop(window);
    assert!(stored(&folder).games == [game]);
}
