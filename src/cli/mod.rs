//! Commands and options: one parser for the command line and the page's query.

mod command;
mod link;

pub use command::{Command, HELP};

use crate::model::day::{Day, YEARS};
use crate::model::hoppsansa::{Daily, Puzzle};
use crate::model::name::Name;
use crate::model::skiball::{self, MAX_PLAYERS, Mode};
use crate::platform::Window;
use crate::save::Setup;
use crate::scene::Place;
use crate::text::quoted;
use crate::theme::BUILT_IN;

const PUZZLE_KEYS: [&str; 4] = ["board", "rules", "lesson", "name"];
const SKIBALL_KEYS: [&str; 5] = ["mode", "lane", "players", "seed", "rival"];
const OTHER_KEYS: [&str; 4] = ["game", "theme", "coach", "day"];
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
        options.place = place(game_asked_for(game, pairs)?, puzzle, setup, pairs)?;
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
            Place::Named(puzzle, name) => {
                // Not last, where it could not be told from a sentence's full stop.
                add("name", &name);
                add("board", &puzzle.board);
                add("rules", &puzzle.rules);
            }
            Place::Daily(daily) => add("day", &daily.day),
            Place::SkiBall(setup) if let Some(day) = setup.day() => {
                add("game", &"skiball");
                add("day", &day);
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

/// By the player's own calendar.
pub fn today() -> Day {
    Day::numbered(Window::today().into()).unwrap_or_default()
}

/// The last value for a key.
fn given<'a>(wanted: &str, pairs: &'a [(String, String)]) -> Option<&'a str> {
    pairs.iter().rfind(|(key, _)| key == wanted).map(|(_, value)| value.as_str())
}

fn place(
    game: Option<Game>,
    puzzle: Puzzle,
    setup: Setup,
    pairs: &[(String, String)],
) -> Result<Place, String> {
    Ok(match (game, day_asked_for(setup, pairs)?) {
        (Some(Game::SkiBall), Some(day)) => Place::SkiBall(Setup::of_day(day)),
        (_, Some(day)) => Place::Daily(Daily::of(day)),
        (Some(Game::SkiBall), None) => Place::SkiBall(with_company(setup, pairs)?),
        (Some(Game::Hoppsansa), None) => puzzle_place(puzzle, pairs)?,
        (None, None) => Place::Menu,
    })
}

/// A day has its own puzzle and its own Pier, so nothing else may choose them.
fn day_asked_for(setup: Setup, pairs: &[(String, String)]) -> Result<Option<Day>, String> {
    let Some(typed) = given("day", pairs) else { return Ok(None) };
    let mut keys =
        PUZZLE_KEYS.into_iter().chain(SKIBALL_KEYS).filter(|key| given(key, pairs).is_some());
    if let Some(key) = keys.find(|&key| key != "mode" || setup.mode != Mode::Pier(0)) {
        return Err(format!("give day or {key}, not both"));
    }
    let day = if typed.eq_ignore_ascii_case("today") { Ok(today()) } else { typed.parse() };
    let years = format!("from {} to {}", YEARS.start(), YEARS.end());
    day.map(Some).map_err(|_| {
        format!("day must be today or a date such as 2027-03-01, {years}, not {}", quoted(typed))
    })
}

/// Whoever spells out a plain row, and gives it no name, wants the lesson unless they say otherwise.
fn puzzle_place(puzzle: Puzzle, pairs: &[(String, String)]) -> Result<Place, String> {
    let is_spelled_out = given("board", pairs).is_some() || puzzle != Puzzle::default();
    let is_lesson =
        given("lesson", pairs).map_or(is_spelled_out, |value| value.eq_ignore_ascii_case("on"));
    Ok(match given("name", pairs).map(Name::new) {
        Some(_) if given("board", pairs).is_none() => return Err("a name needs a board".into()),
        Some(None) => return Err(format!("name must be 1 to {} letters", Name::LONGEST)),
        Some(Some(name)) => Place::Named(puzzle, name),
        None if is_lesson && puzzle.board.is_plain_row() => Place::Lesson(puzzle),
        None => Place::Hoppsansa(puzzle),
    })
}

/// Who else plays can only be judged once the mode and the seed are known.
fn with_company(mut setup: Setup, pairs: &[(String, String)]) -> Result<Setup, String> {
    if setup.mode.pier().is_some() && setup.players > 1 {
        return Err("the Pier is for one player".into());
    }
    if let Some(code) = given("rival", pairs) {
        let mangled = "the rival's shots are cut short or mangled, so ask for the challenge again";
        setup.rival = Some(setup.rival_from(code).ok_or(mangled)?);
    }
    Ok(setup)
}

/// An option of one game is enough to ask for that game.
fn game_asked_for(named: Option<Game>, pairs: &[(String, String)]) -> Result<Option<Game>, String> {
    let any_of =
        |keys: &[&'static str]| keys.iter().copied().find(|key| given(key, pairs).is_some());
    if given("mode", pairs).and(given("lane", pairs)).is_some() {
        return Err("give mode or lane, not both".into());
    }
    match (named, any_of(&PUZZLE_KEYS), any_of(&SKIBALL_KEYS)) {
        (Some(Game::SkiBall), Some(key), _) => Err(format!("{key} is only for Hoppsansa")),
        (Some(Game::Hoppsansa), _, Some(key)) | (_, Some(_), Some(key)) => {
            Err(format!("{key} is only for SkiBall"))
        }
        (_, Some(_), None) => Ok(Some(Game::Hoppsansa)),
        (_, None, Some(_)) => Ok(Some(Game::SkiBall)),
        (_, None, None) => Ok(named),
    }
}
