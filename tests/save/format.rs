use super::*;
use glam::ivec2;
use hoppski::model::hoppsansa::Colour;
use hoppski::model::shade::Distance;
use hoppski::model::skiball::{self, Mode, Pull};
use hoppski::save::{HighScore, Round, Settings, Setup, Solved, Unreadable};
use oorandom::Rand32;

#[test]
fn the_version_1_sample_opens_with_everything_in_it() {
    let save = stored(folder_with(VERSION_1));
    let settings = Settings {
        theme: "/home/zoë/My themes/cats".into(),
        sound: false,
        reduced_motion: Some(true),
        distance: Distance::Chebyshev,
        initials: *b"Z03",
    };
    assert_eq!(save.settings, settings);

    let [row, square] = &save.puzzles[..] else {
        panic!("{:?}", save.puzzles);
    };
    assert_eq!(row.board().to_string(), "GG_RGRR");
    assert_eq!(row.turn(), Some(Colour::Red));
    assert!(row.helped() && row.can_redo());
    assert_eq!(row.shown(), 1);
    assert_eq!(square.board().to_string(), "GGG/RG_/RRR");

    let setups: Vec<_> = save.rounds.iter().map(|round| round.setup).collect();
    let party = Setup {
        mode: Mode::Arcade,
        players: 2,
        seed: Some(7),
    };
    let (classic, lane) = (Setup::solo(Mode::Classic), Setup::solo(Mode::Lane(0)));
    assert_eq!(setups, [classic, party, lane]);
    let game = &save.rounds[0].game;
    assert_eq!(game.balls()[0].landing, ivec2(225, 200));
    assert_eq!((game.score(0), game.shots_left(0)), (40, 7));

    let records = &save.records;
    let best = records.solved(Puzzle::default()).unwrap();
    assert_eq!((best.steps, best.jumps, best.stars), (10, 13, 3));
    let scores = ["Classic", "Arcade", "Moving Day"].map(|lane| records.score(lane));
    assert_eq!(scores, [Some(380), Some(1240), Some(210)]);
    let top = records.top_ten().iter().map(|top| (top.name(), top.score));
    assert!(top.eq([("Z03".into(), 1240), ("AAA".into(), 300)]));
}

#[test]
fn the_sample_is_written_back_as_it_was() {
    let written = Save::parse(VERSION_1).unwrap().to_string();
    assert!(written.lines().eq(VERSION_1.lines()), "{written}");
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
    ] {
        assert_eq!(Ok(stored(folder_with(bytes))), Save::parse(VERSION_1));
    }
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
            Change::Puzzle(game)
        }
        3 => {
            for _ in 0..below(45) {
                let release = ivec2(below(600) as i32 - 100, below(900) as i32);
                round.shoot(
                    Pull::new(below(401) as i32, release),
                    below(u32::MAX as usize) as u32,
                );
            }
            let seed = (below(2) == 0).then_some(seed);
            let setup = Setup {
                mode,
                players,
                seed,
            };
            Change::Round(Round { setup, game: round })
        }
        4 => Change::Solved(Solved {
            puzzle,
            steps: 1 + below(30),
            jumps: below(30),
            stars: 1 + below(3) as u8,
        }),
        5 => score(round.lane().name, below(5000) as u32),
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
            assert_eq!(Save::parse(&save.to_string()).as_ref(), Ok(&save));
        }
    }
}

fn check_set_aside(bytes: &[u8]) {
    let folder = folder_with(bytes);
    let (_, save, news) = open(&folder);
    let text = String::from_utf8_lossy(&bytes[..bytes.len().min(1000)]);
    assert_eq!(save, Save::default(), "{text}");
    assert!(news.unwrap().contains("save-damaged-1.txt"), "{text}");
    assert!(fs::read(folder.path().join("save-damaged-1.txt")).unwrap() == bytes);
    assert_eq!(stored(&folder), Save::default());
}

#[test]
fn a_save_cut_off_anywhere_is_set_aside_intact() {
    for length in 0..VERSION_1.trim_end().len() {
        check_set_aside(&VERSION_1.as_bytes()[..length]);
    }
}

#[test]
fn a_mangled_or_impossible_save_is_set_aside_intact() {
    let eleven_shots = format!("{}shot = 10", "shot = 1 1 600 1\n".repeat(8));
    for (sound, mangled) in [
        ("version = 1", "version = 0"),
        ("version = 1", "version = one"),
        ("version = 1", ""),
        ("sound = off", "sound = loud"),
        ("sound = off", "sound"),
        ("sound = off", "volume = 3"),
        ("initials = Z03", "initials = Zoë"),
        ("[end]", "[cheats]\n[end]"),
        ("[end]", "[end]\n[end]"),
        ("2 4 r", "2 1 r"),
        ("2 4 r", "2 9 r"),
        ("3 5\n", "3 5 u u u\n"),
        ("GGG/G_R/RRR", "GGG/G__/RRR"),
        ("classic GGG/G_R/RRR = 3 5", "hoppsansa GGG_RRR = 2"),
        ("lane = Arcade", "lane = Nowhere"),
        ("lane = Moving Day", "lane = Classic"),
        ("players = 2", "players = 0"),
        ("players = 2", "players = 5"),
        ("seed = 7", "seed = -7"),
        ("seed = 7", "seed = 7\nseed = 8"),
        ("shot = 300", "shot = 401"),
        ("325 600", "2147483647 -2147483648"),
        ("shot = 10", &eleven_shots),
        ("10 13 3", "10 13 4"),
        ("10 13 3", "10 13 0"),
        ("10 13 3", "0 0 3"),
        ("10 13 3", "-1 13 3"),
        ("Classic = 380", "Classic = 4294967295"),
        ("Classic = 380", "Nowhere = 380"),
        ("7 61000", "7 61000 1"),
    ] {
        let text = VERSION_1.replacen(sound, mangled, 1);
        assert_eq!(Save::parse(&text), Err(Unreadable::Damaged), "{mangled}");
        check_set_aside(text.as_bytes());
    }
    check_set_aside(&[0; 4096]);
    check_set_aside(b"\x89PNG\r\n\x1a\n\xff\xfe");
}

#[test]
fn no_changed_byte_causes_a_panic_or_a_save_that_cannot_be_kept() {
    for at in 0..VERSION_1.len() {
        for byte in *b"\0\n 09-=[\"\xff" {
            let mut bytes = VERSION_1.as_bytes().to_vec();
            bytes[at] = byte;
            if let Ok(save) = Save::parse(&String::from_utf8_lossy(&bytes)) {
                assert_eq!(Save::parse(&save.to_string()), Ok(save));
            }
        }
    }
}
