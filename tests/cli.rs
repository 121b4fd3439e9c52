//! The command line and the page's query, and the real program without a display.

use hoppski::cli::{self, Options};
use hoppski::model::hoppsansa::Puzzle;
use hoppski::model::skiball::{self, Mode};
use hoppski::save::Setup;
use hoppski::scene::Place;
use std::assert_matches;
use std::ffi::OsString;
use std::fs;
use std::io::{self, Seek, Write};
use std::process::{Command, Output};
use tempfile::TempDir;

const POND: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/themes/pond");

/// The program, with no display, and `home` as its working folder and its data folder.
fn hoppski(home: &TempDir, line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hoppski"));
    command.args(words(line)).current_dir(home);
    command.env("HOME", home.path()).env("XDG_DATA_HOME", home.path());
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

fn words(line: &str) -> impl Iterator<Item = OsString> {
    line.split_terminator(' ').map(OsString::from)
}

/// The exit code, the output and the complaints.
fn outcome(command: &mut Command) -> (i32, String, String) {
    let Output { status, stdout, stderr } = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (status.code().unwrap(), text(stdout), text(stderr))
}

fn run(line: &str) -> (i32, String, String) {
    outcome(&mut hoppski(&TempDir::new().unwrap(), line))
}

fn find_theme(name: &str) -> Option<String> {
    hoppski::theme::Library::find(name).or((name == "Pets (old)").then(|| name.into()))
}

fn query(text: &str) -> Result<Options, String> {
    let pairs = text.split('&').filter_map(|pair| pair.split_once('='));
    let pairs: Vec<_> = pairs.map(|(key, value)| (key.into(), value.into())).collect();
    Options::parse(&pairs, find_theme)
}

#[test]
fn a_command_and_its_link_mean_the_same() {
    let puzzle = |board: &str, rules: &str| {
        let (board, rules) = (board.parse().unwrap(), rules.parse().unwrap());
        Puzzle { board, rules }
    };
    let skiball = |mode, players, seed| Place::SkiBall(Setup { mode, players, seed, rival: None });
    for (line, link, place) in [
        ("", "utm_source=x", Place::Menu),
        ("hoppsansa", "game=hoppsansa", Place::Hoppsansa(Puzzle::default())),
        ("SkiBall", "game=SkiBall", skiball(Mode::Classic, 1, None)),
        ("--theme Squares", "theme=squares", Place::Menu),
        ("--coach off", "coach=off", Place::Menu),
        ("--board gg_r", "board=GG R", Place::Lesson(puzzle("GG_R", "hoppsansa"))),
        (
            "--board G_R --lesson off",
            "board=G_R&lesson=OFF",
            Place::Hoppsansa(puzzle("G_R", "hoppsansa")),
        ),
        ("--board GGG_RRR", "lesson=on", Place::Lesson(Puzzle::default())),
        (
            "hoppsansa --rules=Classic --board G_/GR",
            "game=hoppsansa&board=G_/GR&rules=classic",
            Place::Hoppsansa(puzzle("G_/GR", "classic")),
        ),
        (
            "--mode arcade --seed 0 skiball",
            "game=skiball&mode=arcade&seed=0",
            skiball(Mode::Arcade, 1, Some(0)),
        ),
        ("--lane 1 --players 4", "lane=1&players=4", skiball(Mode::Lane(0), 4, None)),
    ] {
        let options = query(link).unwrap();
        assert_eq!(options.place, place, "{link}");
        let pairs = options.pairs().into_iter();
        let shared: String = pairs.map(|(key, value)| format!("&{key}={value}")).collect();
        assert_eq!(query(&shared).as_ref(), Ok(&options));
        assert_eq!(cli::Command::parse(words(line), find_theme), Ok(cli::Command::Play(options)));
    }
}

fn link(text: &str) -> (Options, Vec<String>) {
    let pairs = text.split('&').filter_map(|pair| pair.split_once('='));
    let pairs: Vec<_> = pairs.map(|(key, value)| (key.into(), value.into())).collect();
    Options::from_link(&pairs, find_theme)
}

#[test]
fn a_link_opens_with_a_sentence_stuck_to_it() {
    for clean in [
        "game=hoppsansa",
        "board=GRRR_",
        "board=.G./G_R/.R.",
        "seed=7",
        "lane=3",
        "theme=fair",
        "theme=Pets (old)",
        "board=G_R&rules=classic&coach=off",
    ] {
        for end in ["", ".", ",", ").", "!?", "...", "…", "”", ">", "\"", ";", "*", ". ", "。"]
        {
            let sent = format!("{clean}{end}").replace('&', "&amp;");
            assert_eq!(link(&sent), (query(clean).unwrap(), Vec::new()), "{sent}");
        }
    }
}

#[test]
fn a_wrong_option_in_a_link_is_named_and_the_right_ones_stay() {
    for (wrong, right, cause) in [
        ("rules=clasic&coach=off", "coach=off", "\"clasic\""),
        ("board=GG_RR&rules=clasic&Coach=OFF", "board=GG_RR&coach=off", "\"clasic\""),
        ("mode=arcade&seed=x&players=2", "mode=arcade&players=2", "seed must"),
        ("board=G_R&game=skiball", "game=skiball", "only for Hoppsansa"),
    ] {
        let (options, mistakes) = link(wrong);
        assert_eq!(Ok(options), query(right));
        assert_matches!(&mistakes[..], [one] if one.contains(cause));
    }
}

#[test]
fn answers_go_to_standard_output() {
    let lanes = format!("--lane 1..{}", skiball::tour().len());
    for (line, code, answer) in [
        ("solve", 0, "23 moves\n2 "),
        ("solve --rules classic", 0, "15 moves\n"),
        ("solve --board gg_rrr", 0, "16 moves\n"),
        ("solve --board GRG_RGR --rules classic", 1, "no solution\n"),
        ("text", 0, "GGG RRR   Choose 0-6: \n"),
        ("text --board G_R --rules classic", 0, "G R   Choose 0-2: \n"),
        ("--version", 0, env!("CARGO_PKG_VERSION")),
        ("--help", 0, &lanes),
        ("solve -h", 0, "Usage:"),
        ("check-theme .", 1, "green: missing; add a picture such as green.png\nred: missing"),
        ("check-theme no/where", 1, "no/where: "),
    ] {
        let (exit, out, complaints) = run(line);
        assert_eq!((exit, complaints.as_str()), (code, ""), "{line}");
        assert!(out.contains(answer), "{line}: {out}");
    }
}

#[test]
fn a_mistake_exits_2_and_is_named_in_one_harmless_line() {
    for (line, cause) in [
        ("chess", "unknown command \"chess\""),
        ("--colour", "'--colour'"),
        ("-x", "'-x'"),
        ("solve now", "unexpected argument \"now\""),
        ("--board", "missing argument for option '--board'"),
        ("solve --board G__R", "2 gaps"),
        ("solve --board GG_", "no red"),
        ("text --board GZ_R", "unknown letter 'Z'"),
        ("--board GGGGGGGGG_RRRRRRRR", "18 squares"),
        ("--rules chess", "hoppsansa or classic, not \"chess\""),
        ("--mode easy", "classic, arcade or pier, not \"easy\""),
        ("--seed -1", "a whole number from 0"),
        ("--seed 18446744073709551616", "to 2^64 - 1"),
        ("--lane 0", "from 1 to"),
        ("--players 5", "from 1 to 4"),
        ("--coach maybe", "on or off"),
        ("--lane 2 --mode arcade", "not both"),
        ("skiball --board G_R", "board is only for Hoppsansa"),
        ("hoppsansa --seed 1", "seed is only for SkiBall"),
        ("solve --theme pond", "solve does not take --theme"),
        ("--theme sea", "no theme \"sea\"; try pond"),
        ("--theme=", "a name or a folder"),
        ("check-theme", "needs a folder"),
        ("\x1b[2J\nfake", "\"?[2j?fake\""),
        ("--\x1b]0;x\x07\u{9b}", "--?]0;x??"),
        ("--theme \r\x08", "\"??\""),
    ] {
        let (code, out, complaint) = run(line);
        assert_eq!((code, out.as_str()), (2, ""), "{line}");
        assert!(complaint.contains(cause), "{line}: {complaint}");
        assert!(!complaint.trim_end().contains(char::is_control), "{line}");
    }
}

#[test]
fn a_closed_pipe_changes_no_exit_code() {
    for (line, code) in [
        ("--help", 0),
        ("text", 0),
        ("solve", 0),
        ("solve --board GRG_RGR --rules classic", 1),
        ("check-theme .", 1),
        ("chess", 2),
    ] {
        let (home, (_, pipe)) = (TempDir::new().unwrap(), io::pipe().unwrap());
        let mut command = hoppski(&home, line);
        command.stdout(pipe.try_clone().unwrap()).stderr(pipe);
        assert_eq!(outcome(&mut command).0, code, "{line}");
    }
}

#[test]
fn what_solve_prints_wins_the_text_game() {
    let solution = run("solve").1.lines().nth(1).unwrap().replace(' ', "\r\n");
    let (home, mut typing) = (TempDir::new().unwrap(), tempfile::tempfile().unwrap());
    typing.write_all(solution.as_bytes()).unwrap();
    typing.rewind().unwrap();
    let (code, out, _) = outcome(hoppski(&home, "text").stdin(typing));
    assert!(code == 0 && out.contains("RRR GGG"), "{out}");
}

#[test]
fn a_good_theme_passes_and_cannot_steer_the_terminal() {
    let home = TempDir::new().unwrap();
    for name in ["green.png", "red.png"] {
        fs::copy(format!("{POND}/{name}"), home.path().join(name)).unwrap();
    }
    fs::write(home.path().join("theme.txt"), "name = \x1b[2J\ngreen = Cats").unwrap();
    let verdict = "?[2J is a good theme: Cats against Reds.\n";
    assert_eq!(outcome(&mut hoppski(&home, "check-theme .")), (0, verdict.into(), "".into()));
}

/// Elsewhere there is always a display, and the data folder cannot be moved.
#[cfg(target_os = "linux")]
mod linux {
    use super::*;
    use std::os::unix::{ffi::OsStringExt, fs::symlink};

    #[test]
    fn without_a_display_hoppsansa_is_played_in_the_terminal() {
        for (line, code, prompt) in [
            ("", 0, "GGG RRR   Choose 0-6: \n"),
            ("hoppsansa --board G_R", 0, "G R   Choose 0-2: \n"),
            ("skiball", 1, ""),
        ] {
            let (exit, out, complaint) = run(line);
            assert_eq!((exit, out.as_str()), (code, prompt));
            assert!(complaint.contains("display") && complaint.lines().count() == 1);
        }
    }

    #[test]
    fn a_theme_in_the_data_folder_is_known_by_its_name() {
        let home = TempDir::new().unwrap();
        let themes = home.path().join("hoppski/themes");
        fs::create_dir_all(&themes).unwrap();
        symlink(POND, themes.join("Zoë")).unwrap();
        for line in ["check-theme Zoë", "--theme Zoë"] {
            assert_eq!(outcome(&mut hoppski(&home, line)).0, 0, "{line}");
        }
    }

    #[test]
    fn bytes_that_are_not_text_are_a_mistake_like_any_other() {
        for line in ["", "--board", "--theme"] {
            let (home, bytes) = (TempDir::new().unwrap(), OsString::from_vec(vec![0xff]));
            assert_eq!(outcome(hoppski(&home, line).arg(bytes)).0, 2, "{line}");
        }
    }
}

#[test]
fn check_theme_names_the_files_that_it_passes_over_and_the_letters_that_it_lacks() {
    let home = TempDir::new().unwrap();
    let strays =
        "background.jpg cat.png green.aseprite green.old.png green_poses.png theme.rtf ._red.png";
    for name in ["green.png", "red.png"].into_iter().chain(strays.split(' ')) {
        fs::copy(format!("{POND}/green.png"), home.path().join(name)).unwrap();
    }
    fs::write(
        home.path().join("theme.txt"),
        "name = 蛙\ngreen = Z\u{307}o\u{301}łwie\nred = Кошки",
    )
    .unwrap();
    let verdict = "蛙 is a good theme: Żółwie against Кошки.
蛙: the game lacks some of these letters, and shows them as ?
background.jpg: not used; did you mean backdrop.jpg?
cat.png: not used; a picture needs a name such as green, red or backdrop
green.old.png: not used; another file is the green picture
green_poses.png: not used; did you mean green-poses.png?
theme.rtf: not used; names and colours go in theme.txt, as plain text
";
    assert_eq!(outcome(&mut hoppski(&home, "check-theme .")), (0, verdict.into(), "".into()));
}
