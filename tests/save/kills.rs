use super::*;
use std::env;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

const TEST: &str = "kills::two_hundred_kills_each_leave_a_save_that_opens";
/// Set for the copies of this test that do the writing.
const FOLDER: &str = "HOPPSKI_TEST_WRITES_TO";
const WRITING: &str = "writing";

/// Bounded, so that a writer outlives a failed test only briefly.
fn write_until_killed(folder: &Path) {
    let mut window = open(folder);
    let best = window.save().records.score(Mode::Arcade).unwrap();
    for more in 1..400 {
        keep(&mut window, [Change::Score(Mode::Arcade, best + more)]);
        if more == 1 {
            eprintln!("{WRITING}");
        }
    }
}

#[test]
fn two_hundred_kills_each_leave_a_save_that_opens() {
    if let Some(folder) = env::var_os(FOLDER) {
        return write_until_killed(folder.as_ref());
    }
    let (folder, game) = (folder_with(VERSION_1), long_game(1000));
    keep(&mut open(&folder), [Change::Play(game.clone())]);
    let mut random = oorandom::Rand32::new(200);
    let mut best = 0;
    for _ in 0..200 {
        let mut writer = Command::new(env::current_exe().unwrap())
            .args(["--exact", TEST, "--nocapture"])
            .env(FOLDER, folder.path())
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(writer.stderr.take().unwrap()).lines();
        assert_eq!(lines.next().unwrap().unwrap(), WRITING);
        thread::sleep(Duration::from_micros(random.rand_range(0..5000).into()));
        writer.kill().unwrap();
        writer.wait().unwrap();

        let save = stored(&folder);
        assert!(save.games[0] == game);
        let now = save.records.score(Mode::Arcade).unwrap();
        assert!(now > best, "a finished write was lost");
        best = now;
        assert!(names_in(&folder).len() <= 3, "{:?}", names_in(&folder));
    }
    keep(&mut open(&folder), [Change::Sound(true)]);
    assert_eq!(names_in(&folder), ["save.lock", "save.txt"]);
}
