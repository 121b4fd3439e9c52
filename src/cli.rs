//! Commands and options: one parser for the command line and the page's query.

use crate::model::hoppsansa::{Board, Puzzle};
use crate::model::skiball::{self, MAX_PLAYERS, Mode};
use crate::save::Setup;
use crate::scene::Place;
use crate::text::quoted;
use crate::theme::BUILT_IN;

pub const HELP: &str = "\
Hoppski: a leapfrog puzzle and a slingshot ball game

Usage:
  hoppski                      open the menu
  hoppski hoppsansa            play the leapfrog puzzle
  hoppski skiball              play the ball game
  hoppski text                 play Hoppsansa in the terminal
  hoppski solve                print a shortest win; exit 1 if there is none
  hoppski check-theme FOLDER   report what is wrong with a theme; exit 1 if anything is

Options:
  --theme NAME|FOLDER          pond, squares, fair, handheld, or your own
  --board BOARD                such as GG_RR or GGG/G_R/RRR
  --rules hoppsansa|classic    take turns, or only move forwards
  --lesson on|off              off opens a plain row as its level of the Trail
  --coach on|off               off hides par, hints and \"show me\"
  --mode classic|arcade|pier   the kind of SkiBall; also windy-pier and midnight-pier
  --lane 1..18                 a lane of the SkiBall Tour
  --players 1..4               take turns at SkiBall
  --seed NUMBER                the same winds, lights, booths and prizes for everyone
  --rival CODE                 a friend's Arcade game to beat, from their challenge
  -h, --help
  -V, --version
";

/// In bytes, at the end of a link.
const MOST_PUNCTUATION: usize = 16;
const PUZZLE_KEYS: [&str; 3] = ["board", "rules", "lesson"];
const SKIBALL_KEYS: [&str; 5] = ["mode", "lane", "players", "seed", "rival"];
const OTHER_KEYS: [&str; 3] = ["game", "theme", "coach"];
const SEEDS: &str = "a whole number from 0 to 2^64 - 1";

/// From a name or a path to a theme's id.
pub type FindTheme = fn(&str) -> Option<String>;

#[derive(Clone, Copy)]
enum Game {
    Hoppsansa,
    SkiBall,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Options {
    pub place: Place,
    /// A theme's id.
    pub theme: Option<String>,
    pub coach: bool,
}

impl Default for Options {
    fn default() -> Options {
        Options { place: Place::Menu, theme: None, coach: true }
    }
}

impl Options {
    /// Keeps every option that is right, and names the others. A link that has come through chat or
    /// mail may have the sentence's punctuation stuck to it, and `&amp;` for `&`.
    pub fn from_link(query: &[(String, String)], find_theme: FindTheme) -> (Options, Vec<String>) {
        let (mut options, mut right, mut mistakes) = (Options::default(), Vec::new(), Vec::new());
        let pairs = query
            .iter()
            .map(|(key, typed)| (key.trim_start_matches("amp;").to_ascii_lowercase(), typed));
        // The game decides which of the other options are out of place, and a rival needs the rest.
        let turn = |key: &str| usize::from(key != "game") + usize::from(key == "rival");
        let in_turn =
            (0..=2).flat_map(|now| pairs.clone().filter(move |(key, _)| turn(key) == now));
        for (key, typed) in in_turn {
            let value = without_punctuation(&key, typed, find_theme).into();
            right.push((key, value));
            match Options::parse(&right, find_theme) {
                Ok(parsed) => options = parsed,
                Err(mistake) => mistakes.extend(right.pop().map(|_| mistake)),
            }
        }
        (options, mistakes)
    }

    /// Other keys are passed over, since sites add their own to links.
    pub fn parse(pairs: &[(String, String)], find_theme: FindTheme) -> Result<Options, String> {
        let mut options = Options::default();
        let (mut puzzle, mut setup, mut game) =
            (Puzzle::default(), Setup::solo(Mode::Classic), None);
        for (key, typed) in pairs {
            let value = typed.to_ascii_lowercase();
            let wrong = |expected: &str| format!("{key} must be {expected}, not {}", quoted(typed));
            let number = |most: usize| match value.parse() {
                Ok(number @ 1..) if number <= most => Ok(number),
                _ => Err(wrong(&format!("from 1 to {most}"))),
            };
            let no_theme =
                || format!("there is no theme {}; try {}", quoted(typed), BUILT_IN.join(", "));
            match (key.as_str(), value.as_str()) {
                ("game", "hoppsansa") => game = Some(Game::Hoppsansa),
                ("game", "skiball") => game = Some(Game::SkiBall),
                ("game", _) => return Err(wrong("hoppsansa or skiball")),
                ("theme", "") => return Err(wrong("a name or a folder")),
                ("theme", _) => options.theme = Some(find_theme(typed).ok_or_else(no_theme)?),
                ("coach", "on" | "off") => options.coach = value == "on",
                ("lesson", "on" | "off") => {}
                ("coach" | "lesson", _) => return Err(wrong("on or off")),
                ("board", _) => {
                    puzzle.board = typed.parse().map_err(|why| format!("bad board: {why}"))?
                }
                ("rules", _) => {
                    puzzle.rules = typed.parse().map_err(|_| wrong("hoppsansa or classic"))?
                }
                ("mode", id) => {
                    setup.mode = Mode::with_names()
                        .find(|mode| mode.lane().id == id)
                        .ok_or(wrong("classic, arcade or pier"))?
                }
                ("lane", _) => setup.mode = Mode::Lane(number(skiball::tour().len())? - 1),
                ("players", _) => setup.players = number(MAX_PLAYERS)?,
                ("seed", _) => setup.seed = Some(value.parse().map_err(|_| wrong(SEEDS))?),
                _ => {}
            }
        }
        options.place = match game_asked_for(game, pairs)? {
            None => Place::Menu,
            Some(Game::Hoppsansa) => puzzle_place(puzzle, pairs),
            Some(Game::SkiBall) => Place::SkiBall(with_company(setup, pairs)?),
        };
        Ok(options)
    }

    /// What [`Options::parse`] would make these from, leaving out the defaults.
    pub fn pairs(&self) -> Vec<(&'static str, String)> {
        let mut pairs = Vec::new();
        let mut add = |key, value: &dyn ToString| pairs.push((key, value.to_string()));
        match self.place {
            Place::Hoppsansa(puzzle) if puzzle == Puzzle::default() => add("game", &"hoppsansa"),
            Place::Hoppsansa(puzzle) | Place::Lesson(puzzle) => {
                add("game", &"hoppsansa");
                add("board", &puzzle.board);
                add("rules", &puzzle.rules);
                if puzzle.board.is_plain_row() && self.place != Place::Lesson(puzzle) {
                    add("lesson", &"off");
                }
            }
            Place::SkiBall(Setup { mode, players, seed, rival }) => {
                add("game", &"skiball");
                match mode {
                    Mode::Classic => {}
                    Mode::Lane(index) => add("lane", &(index + 1)),
                    named => add("mode", &named.lane().id),
                }
                if players > 1 {
                    add("players", &players);
                }
                if let Some(seed) = seed {
                    add("seed", &seed);
                    rival.inspect(|rival| add("rival", &rival.code(seed)));
                }
            }
            Place::Menu => {}
        }
        if let Some(theme) = &self.theme {
            add("theme", theme);
        }
        if !self.coach {
            add("coach", &"off");
        }
        pairs
    }
}

/// Whoever spells out a plain row wants the lesson, unless they say otherwise.
fn puzzle_place(puzzle: Puzzle, pairs: &[(String, String)]) -> Place {
    let given = |wanted| pairs.iter().rfind(|(key, _)| key == wanted).map(|(_, value)| value);
    let is_spelled_out = given("board").is_some() || puzzle != Puzzle::default();
    let is_wanted =
        given("lesson").map_or(is_spelled_out, |value| value.eq_ignore_ascii_case("on"));
    if is_wanted && puzzle.board.is_plain_row() {
        Place::Lesson(puzzle)
    } else {
        Place::Hoppsansa(puzzle)
    }
}

/// Who else plays can only be judged once the mode and the seed are known.
fn with_company(mut setup: Setup, pairs: &[(String, String)]) -> Result<Setup, String> {
    if setup.mode.pier().is_some() && setup.players > 1 {
        return Err("the Pier is for one player".into());
    }
    if let Some((_, code)) = pairs.iter().rfind(|(key, _)| key == "rival") {
        let mangled = "the rival's shots are cut short or mangled, so ask for the challenge again";
        setup.rival = Some(setup.rival_from(code).ok_or(mangled)?);
    }
    Ok(setup)
}

/// An option of one game is enough to ask for that game.
fn game_asked_for(named: Option<Game>, pairs: &[(String, String)]) -> Result<Option<Game>, String> {
    let given =
        |keys: &[&str]| pairs.iter().map(|(key, _)| key).find(|key| keys.contains(&key.as_str()));
    if given(&["mode"]).and(given(&["lane"])).is_some() {
        return Err("give mode or lane, not both".into());
    }
    match (named, given(&PUZZLE_KEYS), given(&SKIBALL_KEYS)) {
        (Some(Game::SkiBall), Some(key), _) => Err(format!("{key} is only for Hoppsansa")),
        (Some(Game::Hoppsansa), _, Some(key)) | (_, Some(_), Some(key)) => {
            Err(format!("{key} is only for SkiBall"))
        }
        (_, Some(_), None) => Ok(Some(Game::Hoppsansa)),
        (_, None, Some(_)) => Ok(Some(Game::SkiBall)),
        (_, None, None) => Ok(named),
    }
}

/// A board or a theme's name may end in a mark of its own, which stays.
fn without_punctuation<'a>(key: &str, typed: &'a str, find_theme: FindTheme) -> &'a str {
    let is_whole = |value: &&str| match key {
        "theme" => find_theme(value).is_some(),
        "board" => value.parse::<Board>().is_ok(),
        _ => false,
    };
    let bare = typed.trim_end_matches(|c: char| !c.is_alphanumeric() && c != '_');
    let mut ends = (bare.len()..=typed.len()).rev().take(MOST_PUNCTUATION);
    let whole = ends.find_map(|end| typed.get(..end).filter(is_whole));
    whole.unwrap_or(if bare.is_empty() { typed } else { bare })
}

#[derive(Debug, PartialEq)]
pub enum Command {
    Play(Options),
    Text { puzzle: Puzzle, coach: bool },
    Solve(Puzzle),
    CheckTheme(std::path::PathBuf),
    Help,
    Version,
}

impl Command {
    /// `arguments` leaves out the program's own name.
    pub fn parse(
        arguments: impl IntoIterator<Item = std::ffi::OsString>,
        find_theme: FindTheme,
    ) -> Result<Command, String> {
        use lexopt::{Arg, ValueExt};
        let is_option = |key: &str| {
            key != "game" && [&PUZZLE_KEYS[..], &SKIBALL_KEYS, &OTHER_KEYS].concat().contains(&key)
        };
        let mut parser = lexopt::Parser::from_args(arguments);
        let (mut words, mut pairs) = (Vec::new(), Vec::new());
        while let Some(argument) = parser.next().map_err(|error| error.to_string())? {
            match argument {
                Arg::Short('h') | Arg::Long("help") => return Ok(Command::Help),
                Arg::Short('V') | Arg::Long("version") => return Ok(Command::Version),
                Arg::Long(key) if is_option(key) => {
                    let key = key.to_string();
                    let value = parser.value().and_then(ValueExt::string);
                    pairs.push((key, value.map_err(|error| error.to_string())?));
                }
                Arg::Value(word) => words.push(word),
                other => return Err(other.unexpected().to_string()),
            }
        }
        let mut words = words.into_iter();
        let name = words.next().map(|word| word.to_string_lossy().to_ascii_lowercase());
        let command = Command::named(name.as_deref(), pairs, &mut words, find_theme)?;
        match words.next() {
            Some(extra) => Err(format!("unexpected argument {}", quoted(&extra.to_string_lossy()))),
            None => Ok(command),
        }
    }

    fn named(
        name: Option<&str>,
        mut pairs: Vec<(String, String)>,
        words: &mut dyn Iterator<Item = std::ffi::OsString>,
        find_theme: FindTheme,
    ) -> Result<Command, String> {
        let only = |allowed: &[&str]| match pairs
            .iter()
            .find(|(key, _)| !allowed.contains(&key.as_str()))
        {
            Some((key, _)) => Err(format!("{} does not take --{key}", name.unwrap_or_default())),
            None => Options::parse(&pairs, find_theme),
        };
        Ok(match name {
            None => Command::Play(Options::parse(&pairs, find_theme)?),
            Some(game @ ("hoppsansa" | "skiball")) => {
                pairs.push(("game".into(), game.into()));
                Command::Play(Options::parse(&pairs, find_theme)?)
            }
            Some("text") => {
                let Options { place, coach, .. } = only(&["board", "rules", "coach"])?;
                Command::Text { puzzle: place.puzzle(), coach }
            }
            Some("solve") => Command::Solve(only(&["board", "rules"])?.place.puzzle()),
            Some("check-theme") => {
                only(&[])?;
                let folder = words.next().filter(|word| !word.is_empty());
                Command::CheckTheme(folder.ok_or("check-theme needs a folder")?.into())
            }
            Some("help") => Command::Help,
            Some(other) => return Err(format!("unknown command {}", quoted(other))),
        })
    }
}
