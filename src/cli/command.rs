//! The command line.

use super::link::decoded;
use super::{FindTheme, OTHER_KEYS, Options, PUZZLE_KEYS, SKIBALL_KEYS};
use crate::model::hoppsansa::Puzzle;
use crate::text::quoted;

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
  --day 2027-03-01|today       that day's puzzle, or with skiball its Pier
  --board BOARD                such as GG_RR or GGG/G_R/RRR
  --rules hoppsansa|classic    take turns, or only move forwards
  --name NAME                  what the board is called; it goes on your shelf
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
                    let value = value.map_err(|error| error.to_string())?;
                    // A shared command writes a name as a link does, which means nothing to any shell.
                    let value = if key == "name" { decoded(&value) } else { value };
                    pairs.push((key, value));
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
                let Options { place, coach, .. } = only(&["board", "rules", "day", "coach"])?;
                Command::Text { puzzle: place.puzzle(), coach }
            }
            Some("solve") => Command::Solve(only(&["board", "rules", "day"])?.place.puzzle()),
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
