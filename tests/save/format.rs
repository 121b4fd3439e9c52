use super::*;
use glam::ivec2;
use hoppski::model::hoppsansa::Colour;
use hoppski::model::shade::Distance;
use hoppski::model::skiball::{self, Pull};
use hoppski::save::{HighScore, Round, Settings, Setup, Solved};
use oorandom::Rand32;
use std::assert_matches;

#[test]
fn the_version_1_sample_opens_with_everything_in_it() {
    let save = stored(folder_with(VERSION_1));
    let settings = Settings {
        theme: "/home/zoë/My themes/cats".into(),
        sound: false,
        reduced_motion: Some(true),
        distance: Distance::Chebyshev,
        initials: *b"Z03",
        knows_risk: false,
    };
    assert_eq!(save.settings, settings);

    let [row, square] = save.puzzles().collect::<Vec<_>>()[..] else {
        panic!("{:?}", save.games);
    };
    assert_eq!(row.board().to_string(), "GG_RGRR");
    assert_eq!(row.turn(), Some(Colour::Red));
    assert!(row.helped() && row.can_redo());
    assert_eq!(row.shown(), 1);
    assert_eq!(square.board().to_string(), "GGG/RG_/RRR");

    let setups: Vec<_> = save.rounds().map(|round| round.setup).collect();
    let party = Setup { mode: Mode::Arcade, players: 2, seed: Some(7), rival: None };
    let (classic, lane) = (Setup::solo(Mode::Classic), Setup::solo(Mode::Lane(0)));
    assert_eq!(setups, [classic, party, lane]);
    let game = &save.round(classic).unwrap().game;
    assert_eq!(game.balls()[0].landing, ivec2(225, 200));
    assert_eq!((game.score(0), game.shots_left(0)), (40, 7));

    let records = &save.records;
    let best = records.solved(Puzzle::default()).unwrap();
    assert_eq!((best.steps, best.jumps, best.stars), (10, 13, 3));
    let scores = [Mode::Classic, Mode::Arcade, Mode::Lane(0)].map(|lane| records.score(lane));
    assert_eq!(scores, [Some(380), Some(1240), Some(210)]);
    let top = records.top_ten().iter().map(|top| (top.name(), top.score));
    assert!(top.eq([("Z03".into(), 1240), ("AAA".into(), 300)]));
}

#[test]
fn every_sample_is_written_in_the_latest_format() {
    let written = read(VERSION_3).to_string();
    assert!(written.lines().eq(VERSION_3.lines()), "{written}");
    // Each sample is the one before with more in it.
    for earlier in [VERSION_1, VERSION_2] {
        let (written, mut lines) = (read(earlier).to_string(), VERSION_3.lines());
        let mut kept = written.lines().filter(|line| !line.ends_with("My puzzle\""));
        assert!(kept.all(|line| lines.any(|own| own == line)), "{written}");
    }
}

#[test]
fn days_and_the_shelf_are_joined_by_loading_and_a_reset_spares_the_shelf() {
    let mut save = read(
        "version = 3\n[days]\n2026-12-29 = pier 1 90\n2026-12-31 = puzzle 19 1\n2027-03-01 = puzzle 9 3\n\
[shelf]\nclassic GOT_ROR = Mine\n[end]",
    );
    save.apply(Change::Load(read(VERSION_3)));
    let written = save.to_string();
    for line in
        ["2026-12-31 = puzzle 15 3", "2027-03-01 = puzzle 9 3", "\"Mine\"", "GG/_R/RR", "Half done"]
    {
        assert!(written.contains(line), "{line} is not in {written}");
    }
    assert_eq!(save.records.days.streak("2027-01-01".parse().unwrap()), 3);
    save.apply(Change::ResetProgress);
    assert!(save.records.is_empty() && save.shelf.puzzles.len() == 2);
}

#[test]
fn a_bad_day_or_name_costs_only_itself() {
    for (good, bad, cause) in [
        ("2026-12-30", "2026-12-32", "no day"),
        ("pier 8 54250", "pier 9 54250", "not from 0 to 8"),
        ("Wwwww", "Wwwwww", "1 to 24 letters"),
        ("GG./.TO", "GG./.TQ", "unknown letter"),
    ] {
        let Reading { save, flaws, .. } = Reading::of(&VERSION_3.replace(good, bad)).unwrap();
        assert_matches!(&flaws[..], [flaw] if flaw.cause.contains(cause));
        assert!(
            save.shelf.puzzles.len() == 2
                && save.records.days.is_done("2026-12-31".parse().unwrap())
        );
    }
}

/// The browser's tests open the same file, and must find the same total.
#[test]
fn a_whole_run_is_stored_as_its_seed_shots_and_prizes() {
    let save = read(include_str!("pier-run.txt"));
    let run = save.rounds().next().unwrap().game.run().unwrap();
    assert_eq!((run.is_won(), run.total()), (true, 304_170));
}

#[test]
fn a_bad_line_in_a_run_costs_only_what_was_played_after_it() {
    for (good, bad, cause) in [
        ("prize = crown", "prize = rocket", "not on offer"),
        ("prize = crown", "prize = yacht", "no prize \"yacht\""),
        ("found = splitter", "found = yacht splitter", "no prize \"yacht\""),
        ("rival = ZOE", "rival = ZED", "mangled"),
        ("windy-pier = 0", "windy-pier = 9", "not from 0 to 8"),
    ] {
        let Reading { save, flaws, .. } = Reading::of(&VERSION_2.replace(good, bad)).unwrap();
        assert_matches!(&flaws[..], [flaw] if flaw.cause.contains(cause));
        assert_eq!((save.rounds().count(), save.records.pier.found().len()), (5, 2));
        assert!(save.round(Setup::solo(Mode::Pier(0))).unwrap().deeds().len() >= 6);
    }
}

#[test]
fn loading_a_file_joins_runs_and_prizes_and_a_reset_forgets_them() {
    let behind = VERSION_2.replace("prize = crown\nshot = 200 200 580 0\n", "");
    let runs: String = (1..9).map(|booths| format!("pier = {booths} 900 1\n")).collect();
    let mut save = read(&behind.replace("found = splitter bell", &(runs + "found = teddy")));
    save.apply(Change::Load(read(VERSION_2)));
    let records = &save.records.pier;
    let best = records.best_runs(Mode::Pier(0)).map(|run| (run.booths, run.total));
    assert!(best.eq([(8, 54250), (8, 900), (7, 900), (6, 900), (5, 900)]));
    assert_eq!(records.found().len(), 3);
    let runs: Vec<_> = save.rounds().filter_map(|round| round.game.run()).collect();
    assert_matches!(runs[..], [run] if run.booth() == 1, "the run that has got further");
    save.apply(Change::ResetProgress);
    assert!(!save.has_progress() && !save.records.pier.is_open(Mode::Pier(1)));
}

#[test]
fn every_lane_of_version_1_is_found_by_the_name_that_it_had() {
    const NAMES: &str = "Moving Day,Night Lights,Sea Breeze,Pendulum,Clear the Table,Treasure Island,\
        Bank Holiday,Thin Ice,Up the Ladder,Heartbeat,Exact Change,Windmill,Hot Streak,Shell Game,\
        Duck Shoot,Gale Warning,Orrery,Last Orders";
    for (index, name) in NAMES.split(',').enumerate() {
        let save = read(&format!("version = 1\n[best scores]\n{name} = 70\n[end]"));
        assert_eq!(save.records.score(Mode::Lane(index)), Some(70), "{name}");
    }
}

#[test]
fn a_save_that_has_been_through_an_editor_reads_the_same() {
    let utf_16 = format!("\u{feff}{VERSION_1}");
    for bytes in [
        utf_16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n")).into_bytes(),
        format!("# Mine\n\n{VERSION_1}\n\n").into_bytes(),
        VERSION_1.replace('\n', " \n\t").into_bytes(),
        VERSION_1.replace('"', "").into_bytes(),
        VERSION_1.replace("sound = off", "Sound = Off").replace("= on", "= yes").into_bytes(),
    ] {
        assert_eq!(stored(folder_with(bytes)), read(VERSION_1));
    }
    let shouted = VERSION_2.to_uppercase();
    let shouted = shouted.replace("/HOME/ZOË/MY THEMES/CATS", "/home/zoë/My themes/cats");
    assert_eq!(stored(folder_with(shouted)), read(VERSION_2));
}

fn random_change(save: &Save, random: &mut Rand32) -> Change {
    let mut below = |limit: usize| random.rand_range(0..limit as u32) as usize;
    let boards = ["GGG_RRR", "G_R", ".G./G_R/.R."];
    let puzzle = Puzzle {
        board: boards[below(3)].parse().unwrap(),
        rules: ["hoppsansa", "classic"][below(2)].parse().unwrap(),
    };
    let lanes = (0..skiball::tour().len()).map(Mode::Lane);
    let modes: Vec<_> = lanes.chain([Mode::Classic, Mode::Arcade]).collect();
    let (mode, players, seed) = (modes[below(modes.len())], 1 + below(4), below(3) as u64);
    let mut round = skiball::Game::new(mode, seed, players);
    match below(8) {
        0..3 => {
            let mut game = save.puzzle(puzzle).cloned().unwrap_or(Game::new(puzzle));
            for _ in 0..below(20) {
                match below(12) {
                    0 => _ = game.restart(),
                    1 | 2 => _ = game.undo(),
                    3 => _ = game.redo(),
                    4 => game.mark_helped(),
                    5 => _ = game.show_square(below(7)),
                    _ => _ = game.try_square(below(7)),
                }
            }
            [Change::Play, Change::Open][below(2)](SavedGame::Puzzle(game))
        }
        3 => {
            for _ in 0..below(45) {
                let release = ivec2(below(600) as i32 - 100, below(900) as i32);
                round.shoot(Pull::new(below(401) as i32, release), below(u32::MAX as usize) as u32);
            }
            let seed = (below(2) == 0).then_some(seed);
            let setup = Setup { mode, players, seed, rival: None };
            [Change::Play, Change::Open][below(2)](SavedGame::Round(Round { setup, game: round }))
        }
        4 => Change::Solved(Solved {
            puzzle,
            steps: 1 + below(30),
            jumps: below(30),
            stars: 1 + below(3) as u8,
        }),
        5 => Change::Score(mode, below(5000) as u32),
        6 => Change::HighScore(HighScore {
            score: below(5000) as u32,
            initials: *b"A1Z",
            seed,
            time_ms: below(u32::MAX as usize) as u32,
        }),
        _ => Change::Theme([" a ", "/x = [y] # z", "\"q\"", "C:\\é"][below(4)].into()),
    }
}

#[test]
fn whatever_is_played_reads_back_the_same() {
    let mut random = Rand32::new(4);
    for _ in 0..20 {
        let mut save = Save::default();
        for _ in 0..40 {
            save.apply(random_change(&save, &mut random));
            assert_eq!(read(&save.to_string()), save);
        }
    }
}

#[test]
fn two_windows_that_play_at_random_end_with_one_save_and_every_best() {
    let mut random = Rand32::new(5);
    for _ in 0..10 {
        let (folder, mut bests) = (TempDir::new().unwrap(), Save::default());
        let mut windows = [open(&folder), open(&folder)];
        for _ in 0..60 {
            let window = &mut windows[random.rand_range(0..2) as usize];
            let change = random_change(window.save(), &mut random);
            bests.apply(change.clone());
            window.keep(change);
            if random.rand_range(0..3) == 0 {
                window.flush();
            }
        }
        windows.iter_mut().for_each(Autosave::flush);
        windows.iter_mut().for_each(Autosave::look);
        let save = stored(&folder);
        assert!(windows.iter().all(|window| *window.save() == save));
        for mode in (0..18).map(Mode::Lane) {
            assert_eq!(save.records.score(mode), bests.records.score(mode));
        }
    }
}

/// The original is kept beside the mended save, which is returned with what the player is told.
fn mend(bytes: &[u8]) -> (Save, String) {
    let folder = folder_with(bytes);
    let [News::Mended(remark)] = &keep(&mut open(&folder), [])[..] else {
        panic!("nothing was said about {}", String::from_utf8_lossy(bytes));
    };
    assert!(remark.contains("save-damaged-1.txt"), "{remark}");
    assert!(fs::read(folder.path().join("save-damaged-1.txt")).unwrap() == bytes);
    (stored(&folder), remark.clone())
}

#[test]
fn a_save_cut_off_anywhere_keeps_what_came_before() {
    let settings_end = VERSION_1.find("\n[puzzles]").unwrap();
    let games_end = VERSION_1.find("\n[solved]").unwrap();
    for length in 0..VERSION_1.trim_end().len() {
        let (save, whole) = (mend(&VERSION_1.as_bytes()[..length]).0, read(VERSION_1));
        assert!(length < settings_end || save.settings == whole.settings);
        assert!(length < games_end || save.games == whole.games);
    }
}

#[test]
fn a_bad_line_is_named_with_its_cause_and_costs_only_itself() {
    let eleven_shots = format!("{}shot = 10", "shot = 1 1 600 1\n".repeat(8));
    let whole = read(VERSION_1).to_string();
    // The last figure is how many lines of the save are changed or lost.
    for (sound, mangled, told, lines) in [
        ("version = 1", "version = one", "Line 1: \"one\" is not a number", 0),
        ("version = 1", "", "Line 1: the version is missing", 0),
        ("sound = off", "sound = loud", "Line 5: \"loud\" should be on or off", 1),
        ("sound = off", "sound", "Line 5: it should be a [heading]", 1),
        ("sound = off", "volume = 3", "Line 5: there is no setting \"volume\"", 1),
        ("initials = Z03", "initials = Zoë", "Line 8: \"Zoë\" is not three", 1),
        ("[end]", "[cheats]\n[end]", "Line 50: there is no heading \"cheats\"", 0),
        ("[solved]", "[solved", "Line 37: it should be a [heading]", 0),
        ("s 2 3 u", "s 2 9 u", "Line 11: \"9\" cannot be played after move 2", 1),
        ("GGG/G_R/RRR", "GGG/G__/RRR", "Line 12: the board has 2 gaps", 1),
        ("lane = Arcade", "lane = Nowhere", "Line 24: there is no lane \"Nowhere\"", 5),
        ("players = 2", "players = 5", "Line 25: 5 is not from 1 to 4", 5),
        ("seed = 7\n", "", "Line 23: this game has no \"seed\"", 5),
        ("seed = 7", "seed = 7\nseed = 8", "Line 27: \"seed\" is one too many", 0),
        ("shot = 10 ", "shot = 401 ", "Line 21: this shot is out of reach", 1),
        ("-40 420", "2147483647 -2147483648", "Line 21: this shot is out of reach", 1),
        ("shot = 10", &eleven_shots, "Line 29: the game is over", 1),
        ("10 13 3", "10 13 4", "Line 38: 4 is not from 1 to 3", 1),
        ("10 13 3", "0 0 3", "Line 38: a win takes a move", 1),
        ("Classic = 380", "Classic = 100000", "Line 42: 100000 is not from 0 to 99999", 1),
        ("7 61000", "7 61000 1", "Line 47: it needs 3 numbers", 1),
    ] {
        let (save, remark) = mend(VERSION_1.replacen(sound, mangled, 1).as_bytes());
        assert!(remark.contains(told), "{remark}");
        let kept = save.to_string();
        let lost = whole.lines().filter(|line| !kept.lines().any(|own| own == *line));
        assert_eq!(lost.count(), lines, "{mangled}:\n{kept}");
    }
    assert_eq!(mend(&[0; 4096]).0, Save::default());
    assert_eq!(mend(b"\x89PNG\r\n\x1a\n\xff\xfe").0, Save::default());
}

#[test]
fn no_changed_byte_causes_a_panic_or_a_save_that_cannot_be_kept() {
    for at in 0..VERSION_1.len() {
        for byte in *b"\0\n 09-=[\"\xff" {
            let mut bytes = VERSION_1.as_bytes().to_vec();
            bytes[at] = byte;
            if let Ok(Reading { save, .. }) = Reading::of(&String::from_utf8_lossy(&bytes)) {
                assert_eq!(read(&save.to_string()), save);
            }
        }
    }
}
