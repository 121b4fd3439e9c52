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
  --coach on|off               off hides par, hints and \"show me\"
  --mode classic|arcade        the kind of SkiBall
  --lane 1..18                 a lane of the SkiBall Tour
  --players 1..4               take turns at SkiBall
  --seed NUMBER                the same winds and lights for everyone
  -h, --help
  -V, --version
";

/// In bytes, at the end of a link.
const MOST_PUNCTUATION: usize = 16;
const PUZZLE_KEYS: [&str; 2] = ["board", "rules"];
const SKIBALL_KEYS: [&str; 4] = ["mode", "lane", "players", "seed"];
const OTHER_KEYS: [&str; 3] = ["game", "theme", "coach"];

#[derive(Clone, Debug, PartialEq)]
pub struct Options {
    pub place: Place,
    /// As typed: a built-in theme's name, or a user's theme.
    pub theme: Option<String>,
    pub coach: bool,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            place: Place::Menu,
            theme: None,
            coach: true,
        }
    }
}

impl Options {
    /// Keeps every option that is right, and names the others. A link that has come through chat or
    /// mail may have the sentence's punctuation stuck to it, and `&amp;` for `&`.
    pub fn from_link(
        query: &[(String, String)],
        is_theme: impl Fn(&str) -> bool,
    ) -> (Options, Vec<String>) {
        let (mut options, mut right, mut mistakes) = (Options::default(), Vec::new(), Vec::new());
        let mut query = query.to_vec();
        // The game decides which of the other options are out of place.
        query.sort_by_key(|(key, _)| key != "game");
        for (key, typed) in query {
            let key = key.trim_start_matches("amp;").to_ascii_lowercase();
            let is_whole = |value: &&str| match key.as_str() {
                "theme" => is_theme(value),
                "board" => value.parse::<Board>().is_ok(),
                _ => false,
            };
            let bare = typed.trim_end_matches(|c: char| !c.is_alphanumeric() && c != '_');
            let mut ends = (bare.len()..=typed.len()).rev().take(MOST_PUNCTUATION);
            let whole = ends.find_map(|end| typed.get(..end).filter(is_whole));
            let value = whole.unwrap_or(if bare.is_empty() { &typed } else { bare });
            right.push((key, value.into()));
            match Options::parse(&right) {
                Ok(parsed) => options = parsed,
                Err(mistake) => mistakes.extend(right.pop().map(|_| mistake)),
            }
        }
        (options, mistakes)
    }

    /// Other keys are passed over, since sites add their own to links.
    pub fn parse(pairs: &[(String, String)]) -> Result<Options, String> {
        let mut options = Options::default();
        let (mut puzzle, mut setup) = (Puzzle::default(), Setup::solo(Mode::Classic));
        let mut game = None;
        for (key, typed) in pairs {
            let value = typed.to_ascii_lowercase();
            let wrong = |expected: &str| format!("{key} must be {expected}, not {}", quoted(typed));
            let number = |most: usize| {
                let number = value
                    .parse()
                    .ok()
                    .filter(|number| (1..=most).contains(number));
                number.ok_or_else(|| wrong(&format!("from 1 to {most}")))
            };
            match (key.as_str(), value.as_str()) {
                ("game", "hoppsansa" | "skiball") => game = Some(value == "skiball"),
                ("game", _) => return Err(wrong("hoppsansa or skiball")),
                ("theme", name) if BUILT_IN.contains(&name) => options.theme = Some(value),
                ("theme", "") => return Err(wrong("a name or a folder")),
                ("theme", _) => options.theme = Some(typed.clone()),
                ("coach", "on" | "off") => options.coach = value == "on",
                ("coach", _) => return Err(wrong("on or off")),
                ("board", _) => {
                    puzzle.board = typed.parse().map_err(|why| format!("bad board: {why}"))?
                }
                ("rules", _) => {
                    puzzle.rules = typed.parse().map_err(|_| wrong("hoppsansa or classic"))?
                }
                ("mode", "classic") => setup.mode = Mode::Classic,
                ("mode", "arcade") => setup.mode = Mode::Arcade,
                ("mode", _) => return Err(wrong("classic or arcade")),
                ("lane", _) => setup.mode = Mode::Lane(number(skiball::tour().len())? - 1),
                ("players", _) => setup.players = number(MAX_PLAYERS)?,
                ("seed", _) => {
                    setup.seed = Some(
                        value
                            .parse()
                            .map_err(|_| wrong("a whole number from 0 to 2^64 - 1"))?,
                    )
                }
                _ => {}
            }
        }
        let given = |keys: &[&str]| {
            pairs
                .iter()
                .map(|(key, _)| key)
                .find(|key| keys.contains(&key.as_str()))
        };
        if given(&["mode"]).and(given(&["lane"])).is_some() {
            return Err("give mode or lane, not both".into());
        }
        // An option of one game is enough to ask for that game.
        options.place = match (game, given(&PUZZLE_KEYS), given(&SKIBALL_KEYS)) {
            (None, None, None) => Place::Menu,
            (Some(true), Some(key), _) => return Err(format!("{key} is only for Hoppsansa")),
            (Some(false), _, Some(key)) | (_, Some(_), Some(key)) => {
                return Err(format!("{key} is only for SkiBall"));
            }
            (Some(true), ..) | (_, _, Some(_)) => Place::SkiBall(setup),
            _ => Place::Hoppsansa(puzzle),
        };
        Ok(options)
    }

    /// What [`Options::parse`] would make these from, leaving out the defaults.
    pub fn pairs(&self) -> Vec<(&'static str, String)> {
        let mut pairs = Vec::new();
        let mut add = |key, value: &dyn ToString| pairs.push((key, value.to_string()));
        match self.place {
            Place::Hoppsansa(puzzle) => {
                add("game", &"hoppsansa");
                if puzzle != Puzzle::default() {
                    add("board", &puzzle.board);
                    add("rules", &puzzle.rules);
                }
            }
            Place::SkiBall(Setup {
                mode,
                players,
                seed,
            }) => {
                add("game", &"skiball");
                match mode {
                    Mode::Classic => {}
                    Mode::Arcade => add("mode", &"arcade"),
                    Mode::Lane(index) => add("lane", &(index + 1)),
                }
                if players > 1 {
                    add("players", &players);
                }
                if let Some(seed) = seed {
                    add("seed", &seed);
                }
            }
            Place::Menu | Place::Page(_) => {}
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
    ) -> Result<Command, String> {
        use lexopt::{Arg, ValueExt};
        let is_option = |key: &str| {
            key != "game"
                && [&PUZZLE_KEYS[..], &SKIBALL_KEYS, &OTHER_KEYS]
                    .concat()
                    .contains(&key)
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
        let name = words
            .next()
            .map(|word| word.to_string_lossy().to_ascii_lowercase());
        let command = Command::named(name.as_deref(), pairs, &mut words)?;
        match words.next() {
            Some(extra) => Err(format!(
                "unexpected argument {}",
                quoted(&extra.to_string_lossy())
            )),
            None => Ok(command),
        }
    }

    fn named(
        name: Option<&str>,
        mut pairs: Vec<(String, String)>,
        words: &mut dyn Iterator<Item = std::ffi::OsString>,
    ) -> Result<Command, String> {
        let only = |allowed: &[&str]| match pairs
            .iter()
            .find(|(key, _)| !allowed.contains(&key.as_str()))
        {
            Some((key, _)) => Err(format!(
                "{} does not take --{key}",
                name.unwrap_or_default()
            )),
            None => Options::parse(&pairs),
        };
        Ok(match name {
            None => Command::Play(Options::parse(&pairs)?),
            Some(game @ ("hoppsansa" | "skiball")) => {
                pairs.push(("game".into(), game.into()));
                Command::Play(Options::parse(&pairs)?)
            }
            Some("text") => {
                let Options { place, coach, .. } = only(&["board", "rules", "coach"])?;
                Command::Text {
                    puzzle: place.puzzle(),
                    coach,
                }
            }
            Some("solve") => Command::Solve(only(&PUZZLE_KEYS)?.place.puzzle()),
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
