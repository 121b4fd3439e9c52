//! A save from text. Games are replayed, so nothing impossible can get in. A bad line costs only
//! itself, and in a game what was played after it.

use super::values::{day, initials, name, number, prize, puzzle, sketch, switch, unknown, words};
use super::{
    Draft, Feat, HighScore, Round, RunRecord, Save, SavedGame, Setup, Solved, VERSION, migration,
};
use crate::ini::{self, Entry, Section};
use crate::model::hoppsansa::{self, history};
use crate::model::shade::Distance;
use crate::model::skiball::{self, FOUL_LINE, MAX_PLAYERS, Mode, Pull};
use crate::text::quoted;
use glam::ivec2;
use std::fmt;
use std::ops::RangeInclusive;

/// Far above any real score, and low enough for sums of scores to be safe.
const POINTS: RangeInclusive<u32> = 0..=99_999;
const MOVES: RangeInclusive<usize> = 0..=i32::MAX as usize;
const ROUND_KEYS: [&str; 5] = ["lane", "players", "seed", "challenge", "rival"];
/// How many flaws fit in a message.
const FLAWS_TOLD: usize = 3;

/// All that could be read, and what could not.
#[derive(Debug, Default, PartialEq)]
pub struct Reading {
    pub save: Save,
    pub flaws: Vec<Flaw>,
    /// `None` if the text does not say.
    pub version: Option<u64>,
}

#[derive(Debug, PartialEq)]
pub struct Flaw {
    pub line: usize,
    pub cause: String,
}

/// The save was written by a later release.
#[derive(Debug, PartialEq)]
pub struct Newer;

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Line {}: {}.", self.line, self.cause)
    }
}

impl Reading {
    pub fn of(text: &str) -> Result<Reading, Newer> {
        let (sections, strays) = ini::parse_leniently(text);
        let mut reading = Reading::default();
        for section in &sections {
            reading.read_section(section);
            // A later format may differ in everything after its version.
            if reading.version > Some(VERSION) {
                return Err(Newer);
            }
        }
        for line in strays {
            reading.note(line, "it should be a [heading], or a name = a value".into());
        }
        if !sections.iter().any(|section| section.name.eq_ignore_ascii_case("end")) {
            let cause = "the file stops here, before its [end]";
            reading.note(text.lines().count().max(1), cause.into());
        } else if reading.version.is_none() && reading.flaws.is_empty() {
            reading.note(1, "the version is missing".into());
        }
        reading.flaws.sort_by_key(|flaw| flaw.line);
        reading.save.forget_finished();
        Ok(reading)
    }

    /// The first few flaws, a line each.
    pub fn describe_flaws(&self) -> String {
        let mut lines: Vec<_> = self.flaws.iter().take(FLAWS_TOLD).map(Flaw::to_string).collect();
        if self.flaws.len() > FLAWS_TOLD {
            lines.push(format!("And {} more.", self.flaws.len() - FLAWS_TOLD));
        }
        lines.join("\n")
    }

    fn note(&mut self, line: usize, cause: String) {
        self.flaws.push(Flaw { line, cause });
    }

    fn read_section(&mut self, section: &Section) {
        let read = match section.name.to_ascii_lowercase().as_str() {
            "" => Reading::read_version,
            "settings" => Reading::read_setting,
            "puzzles" => Reading::read_puzzle,
            "skiball" => return self.read_round(section),
            "solved" => Reading::read_solved,
            "best scores" => Reading::read_score,
            "top ten" => Reading::read_high_score,
            "pier" => Reading::read_pier,
            "days" => Reading::read_day,
            "shelf" => Reading::read_shelved,
            "draft" => Reading::read_draft,
            "end" => |_: &mut Reading, _: Entry| Err("nothing belongs after the [end]".into()),
            _ => return self.note(section.line, unknown("heading", section.name)),
        };
        for &entry in &section.entries {
            if let Err(cause) = read(self, entry) {
                self.note(entry.line, cause);
            }
        }
    }

    fn read_version(&mut self, Entry { key, value, .. }: Entry) -> Result<(), String> {
        if !key.eq_ignore_ascii_case("version") {
            return Err(format!("{} belongs under a heading", quoted(key)));
        }
        self.version = self.version.max(Some(number(value, 1..=u64::MAX)?));
        Ok(())
    }

    fn read_setting(&mut self, Entry { key, value, .. }: Entry) -> Result<(), String> {
        let settings = &mut self.save.settings;
        let is = |word: &str| value.eq_ignore_ascii_case(word);
        match key.to_ascii_lowercase().as_str() {
            "theme" if value.is_empty() => return Err("the theme has no name".into()),
            "theme" => settings.theme = value.into(),
            "sound" => settings.sound = switch(value)?,
            "reduced-motion" if is("system") => settings.reduced_motion = None,
            "reduced-motion" => settings.reduced_motion = Some(switch(value)?),
            "distance" => {
                let both = [Distance::Euclidean, Distance::Chebyshev];
                let named = both.into_iter().find(|distance| is(distance.name()));
                settings.distance = named.ok_or_else(|| unknown("distance", value))?;
            }
            "initials" => settings.initials = initials(value)?,
            "knows-risk" => settings.knows_risk = switch(value)?,
            _ => return Err(unknown("setting", key)),
        }
        Ok(())
    }

    fn read_puzzle(&mut self, Entry { key, value, .. }: Entry) -> Result<(), String> {
        let (date, key) = match key.split_once(' ') {
            Some((date, rest)) if date.contains('-') => (Some(day(date)?), rest.trim()),
            _ => (None, key),
        };
        let mut game = hoppsansa::Game::new(puzzle(key)?);
        let result = history::replay(&mut game, &value.to_ascii_lowercase()).map_err(|word| {
            let played = game.moves().len();
            format!("{} cannot be played after move {played}", quoted(word))
        });
        self.save.games.push(match date {
            Some(day) => SavedGame::Daily(day, game),
            None => SavedGame::Puzzle(game),
        });
        result
    }

    fn read_round(&mut self, section: &Section) {
        let mut round = match self.start_round(section) {
            Ok(round) => round,
            Err(flaw) => return self.flaws.push(flaw),
        };
        let (mut keys, mut is_broken) = (Vec::from(ROUND_KEYS), false);
        for entry in &section.entries {
            let is_key = |key: &&str| entry.key.eq_ignore_ascii_case(key);
            if let Some(index) = keys.iter().position(is_key) {
                keys.remove(index);
            } else if !is_key(&"shot") && !is_key(&"prize") {
                self.note(entry.line, format!("{} is one too many here", quoted(entry.key)));
            } else if !is_broken && let Err(cause) = replay(&mut round.game, entry) {
                self.note(entry.line, cause);
                is_broken = true;
            }
        }
        self.save.games.push(SavedGame::Round(round));
    }

    fn start_round(&mut self, section: &Section) -> Result<Round, Flaw> {
        let mode = field(section, "lane", |text| self.mode(text))?;
        let most = mode.pier().map_or(MAX_PLAYERS, |_| 1);
        let players = field(section, "players", |text| number(text, 1..=most))?;
        let seed = field(section, "seed", |text| number(text, 0..=u64::MAX))?;
        let game = skiball::Game::new(mode, seed, players);
        let seed = field(section, "challenge", switch)?.then_some(seed);
        let mut setup = Setup { mode, players, seed, rival: None };
        if let Some(entry) = section.get("rival") {
            setup.rival = setup.rival_from(entry.value);
            if setup.rival.is_none() {
                self.note(entry.line, "the rival's shots are mangled".into());
            }
        }
        Ok(Round { setup, game })
    }

    fn read_solved(&mut self, Entry { key, value, .. }: Entry) -> Result<(), String> {
        let [steps, jumps, stars] = words(value)?;
        let solved = Solved {
            puzzle: puzzle(key)?,
            steps: number(steps, MOVES)?,
            jumps: number(jumps, MOVES)?,
            stars: number(stars, 1..=3)?,
        };
        if solved.moves() == 0 {
            return Err("a win takes a move at least".into());
        }
        self.save.records.enter_solved(solved);
        Ok(())
    }

    fn read_score(&mut self, Entry { key, value, .. }: Entry) -> Result<(), String> {
        let (mode, score) = (self.mode(key)?, number(value, POINTS)?);
        self.save.records.enter_score(mode, score);
        Ok(())
    }

    fn read_high_score(&mut self, Entry { key, value, .. }: Entry) -> Result<(), String> {
        let [score, seed, time_ms] = words(value)?;
        self.save.records.enter_high_score(HighScore {
            initials: initials(key)?,
            score: number(score, POINTS)?,
            seed: number(seed, 0..=u64::MAX)?,
            time_ms: number(time_ms, 0..=u32::MAX)?,
        });
        Ok(())
    }

    fn read_pier(&mut self, Entry { key, value, .. }: Entry) -> Result<(), String> {
        let words: Vec<_> = value.split_ascii_whitespace().collect();
        let prizes = |ids: &[&str]| ids.iter().map(|id| prize(id)).collect::<Result<Vec<_>, _>>();
        if key.eq_ignore_ascii_case("found") {
            let known = words.iter().filter_map(|id| prize(id).ok());
            known.for_each(|prize| self.save.records.pier.enter_prize(prize));
            return prizes(&words).map(drop);
        }
        let mode = self.mode(key)?;
        let most = mode.pier().ok_or_else(|| unknown("pier", key))?.goals.len();
        let [booths, total, seed, ids @ ..] = &words[..] else {
            return Err("it needs 3 numbers".into());
        };
        if ids.len() >= most {
            return Err("it has too many prizes".into());
        }
        self.save.records.pier.enter_run(RunRecord {
            mode,
            booths: number(booths, 0..=most)?,
            total: number(total, 0..=u32::MAX)?,
            seed: number(seed, 0..=u64::MAX)?,
            prizes: prizes(ids)?,
        });
        Ok(())
    }

    fn read_day(&mut self, Entry { key, value, .. }: Entry) -> Result<(), String> {
        let [game, first, second] = words(value).map_err(|_| "it needs a game and 2 numbers")?;
        let booths = 0..=skiball::pier::piers()[0].goals.len();
        let feat = match game.to_ascii_lowercase().as_str() {
            "puzzle" => {
                Feat::Puzzle { moves: number(first, MOVES)?, stars: number(second, 1..=3)? }
            }
            "pier" => {
                Feat::Pier { booths: number(first, booths)?, total: number(second, 0..=u32::MAX)? }
            }
            _ => return Err(unknown("game", game)),
        };
        self.save.records.days.enter(day(key)?, feat);
        Ok(())
    }

    fn read_shelved(&mut self, Entry { key, value, .. }: Entry) -> Result<(), String> {
        // A bad name does not cost the puzzle.
        self.save.shelf.append(puzzle(key)?, name(value).unwrap_or_default());
        name(value).map(drop)
    }

    fn read_draft(&mut self, Entry { key, value, .. }: Entry) -> Result<(), String> {
        self.save.shelf.draft =
            Draft { sketch: sketch(key)?, name: name(value).unwrap_or_default() };
        name(value).map(drop)
    }

    fn mode(&self, written: &str) -> Result<Mode, String> {
        let id = migration::lane_id(self.version.unwrap_or(1), written);
        Mode::of_id(&id.to_ascii_lowercase()).ok_or_else(|| unknown("lane", written))
    }
}

fn field<T>(
    section: &Section,
    key: &str,
    read: impl Fn(&str) -> Result<T, String>,
) -> Result<T, Flaw> {
    let (line, value) = match section.get(key) {
        Some(entry) => (entry.line, read(entry.value)),
        None => (section.line, Err(format!("this game has no \"{key}\""))),
    };
    value.map_err(|cause| Flaw { line, cause })
}

/// A shot, or the choice of a prize.
fn replay(game: &mut skiball::Game, entry: &Entry) -> Result<(), String> {
    if entry.key.eq_ignore_ascii_case("prize") {
        *game = game.with(prize(entry.value)?).ok_or("this prize is not on offer here")?;
        return Ok(());
    }
    let [anchor, x, y, time_ms] = words(entry.value)?;
    let [anchor, x, y] = [anchor, x, y].map(|word| number(word, i32::MIN..=i32::MAX));
    let pull = Pull { anchor: ivec2(anchor?, FOUL_LINE), release: ivec2(x?, y?) };
    let time_ms = number(time_ms, 0..=u32::MAX)?;
    match game.preview(pull, time_ms) {
        None => return Err("the game is over before this shot".into()),
        Some(ball) if ball.pull != pull => return Err("this shot is out of reach".into()),
        Some(_) => game.shoot(pull, time_ms),
    };
    Ok(())
}
