//! A save as text. Games are stored as their start and their moves, and read by replaying them,
//! so nothing impossible can get in.

use super::{HighScore, Initials, MOST_GAMES, Round, Save, Setup, Solved};
use crate::ini::{self, Entry, Section};
use crate::model::hoppsansa::{self, Puzzle};
use crate::model::shade::Distance;
use crate::model::skiball::{self, Mode, Pull};
use glam::ivec2;
use std::fmt::{self, Display};

const VERSION: u64 = 1;
/// Far above any real score, and low enough for sums of scores to be safe.
const MOST_POINTS: u32 = 99_999;
const HEADINGS: [&str; 5] = ["settings", "puzzles", "solved", "best scores", "top ten"];

#[derive(Debug, PartialEq)]
pub enum Unreadable {
    Damaged,
    /// Written by a later release.
    Newer,
}

impl Display for Save {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (settings, records) = (&self.settings, &self.records);
        let switch = |on| if on { "on" } else { "off" };
        write!(
            f,
            "version = {VERSION}\n\n[settings]\ntheme = \"{}\"\nsound = {}\nreduced-motion = {}\ndistance = {}\ninitials = {}\n",
            settings.theme.replace(['\n', '\r'], "?"),
            switch(settings.sound),
            settings.reduced_motion.map_or("system", switch),
            settings.distance.name(),
            str::from_utf8(&settings.initials).unwrap_or_default(),
        )?;
        f.write_str("\n[puzzles]\n")?;
        for game in &self.puzzles {
            let Puzzle { rules, board } = game.puzzle();
            writeln!(f, "{rules} {board} = {}", game.history())?;
        }
        for Round { setup, game } in &self.rounds {
            let (lane, seed, challenge) =
                (game.lane().name, game.seed(), switch(setup.seed.is_some()));
            write!(
                f,
                "\n[skiball]\nlane = {lane}\nplayers = {}\nseed = {seed}\nchallenge = {challenge}\n",
                setup.players
            )?;
            for ball in game.balls() {
                let Pull { anchor, release } = ball.pull;
                writeln!(
                    f,
                    "shot = {} {} {} {}",
                    anchor.x, release.x, release.y, ball.time_ms
                )?;
            }
        }
        f.write_str("\n[solved]\n")?;
        for Solved {
            puzzle,
            steps,
            jumps,
            stars,
        } in &records.solved
        {
            writeln!(
                f,
                "{} {} = {steps} {jumps} {stars}",
                puzzle.rules, puzzle.board
            )?;
        }
        f.write_str("\n[best scores]\n")?;
        for (lane, score) in &records.scores {
            writeln!(f, "{lane} = {score}")?;
        }
        f.write_str("\n[top ten]\n")?;
        for high in &records.top_ten {
            writeln!(
                f,
                "{} = {} {} {}",
                high.name(),
                high.score,
                high.seed,
                high.time_ms
            )?;
        }
        f.write_str("\n[end]\n")
    }
}

impl Save {
    pub fn parse(text: &str) -> Result<Save, Unreadable> {
        // The first line alone decides, since a later format may differ in all the rest.
        let first_line = ini::lines(text).next();
        let head = first_line.and_then(|(_, line)| ini::parse(line).ok());
        match head.and_then(|head| head[0].get("version")?.parse().ok()) {
            Some(VERSION) => read_save(text).ok_or(Unreadable::Damaged),
            Some(0) | None => Err(Unreadable::Damaged),
            Some(_) => Err(Unreadable::Newer),
        }
    }
}

fn read_save(text: &str) -> Option<Save> {
    let sections = ini::parse(text).ok()?;
    // A save that was cut off lacks its last heading.
    let [head, body @ .., end] = sections.as_slice() else {
        return None;
    };
    (head.entries.len() == 1 && end.name == "end" && end.entries.is_empty()).then_some(())?;
    let mut save = Save::default();
    for section in body {
        if section.name == "skiball" {
            let round = read_round(section)?;
            (save.round(round.setup).is_none() && save.rounds.len() < MOST_GAMES).then_some(())?;
            save.rounds.push(round);
            continue;
        }
        HEADINGS.contains(&section.name).then_some(())?;
        for &entry in &section.entries {
            read_entry(&mut save, section.name, entry)?;
        }
    }
    Some(save)
}

fn read_entry(save: &mut Save, section: &str, Entry { key, value, .. }: Entry) -> Option<()> {
    let (settings, records) = (&mut save.settings, &mut save.records);
    match (section, key) {
        ("settings", "theme") if !value.is_empty() => settings.theme = value.into(),
        ("settings", "sound") => settings.sound = switch(value)?,
        ("settings", "reduced-motion") if value == "system" => settings.reduced_motion = None,
        ("settings", "reduced-motion") => settings.reduced_motion = Some(switch(value)?),
        ("settings", "distance") => {
            let both = [Distance::Euclidean, Distance::Chebyshev];
            settings.distance = both.into_iter().find(|distance| distance.name() == value)?;
        }
        ("settings", "initials") => settings.initials = initials(value)?,
        ("puzzles", _) => {
            let game = hoppsansa::Game::restore(puzzle(key)?, value)?;
            let is_new = save.puzzle(game.puzzle()).is_none();
            (is_new && save.puzzles.len() < MOST_GAMES).then_some(())?;
            save.puzzles.push(game);
        }
        ("solved", _) => {
            let [steps, jumps, stars] = words(value)?.map(|word| word.parse::<i32>().ok());
            let (steps, jumps, stars) = (steps?, jumps?, stars?);
            let is_possible =
                (1..=3).contains(&stars) && steps.min(jumps) >= 0 && steps.max(jumps) > 0;
            records.enter_solved(Solved {
                puzzle: puzzle(key).filter(|_| is_possible)?,
                steps: steps as usize,
                jumps: jumps as usize,
                stars: stars as u8,
            });
        }
        ("best scores", _) => {
            Mode::of_lane(key)?;
            records.enter_score(key.into(), points(value)?);
        }
        ("top ten", _) => {
            let [score, seed, time_ms] = words(value)?;
            records.enter_high_score(HighScore {
                initials: initials(key)?,
                score: points(score)?,
                seed: seed.parse().ok()?,
                time_ms: time_ms.parse().ok()?,
            });
        }
        _ => return None,
    }
    Some(())
}

fn read_round(section: &Section) -> Option<Round> {
    let mode = Mode::of_lane(section.get("lane")?)?;
    let (players, seed) = (
        section.get("players")?.parse().ok()?,
        section.get("seed")?.parse().ok()?,
    );
    let mut shots = Vec::new();
    for entry in &section.entries {
        match entry.key {
            "lane" | "players" | "seed" | "challenge" => {}
            "shot" => {
                let [anchor, x, y, time_ms] = words(entry.value)?;
                let anchor = ivec2(anchor.parse().ok()?, skiball::FOUL_LINE);
                let release = ivec2(x.parse().ok()?, y.parse().ok()?);
                shots.push((Pull { anchor, release }, time_ms.parse().ok()?));
            }
            _ => return None,
        }
    }
    // Each of the four other keys comes once.
    (section.entries.len() == shots.len() + 4).then_some(())?;
    let game = skiball::Game::replay(mode, seed, players, &shots)?;
    let seed = switch(section.get("challenge")?)?.then_some(seed);
    Some(Round {
        setup: Setup {
            mode,
            players,
            seed,
        },
        game,
    })
}

fn points(text: &str) -> Option<u32> {
    text.parse().ok().filter(|&points| points <= MOST_POINTS)
}

fn switch(text: &str) -> Option<bool> {
    matches!(text, "on" | "off").then_some(text == "on")
}

fn puzzle(text: &str) -> Option<Puzzle> {
    let (rules, board) = text.split_once(' ')?;
    Some(Puzzle {
        rules: rules.parse().ok()?,
        board: board.trim().parse().ok()?,
    })
}

fn initials(text: &str) -> Option<Initials> {
    let initials = Initials::try_from(text.as_bytes()).ok()?;
    let is_allowed = |letter: &u8| letter.is_ascii_uppercase() || letter.is_ascii_digit();
    initials.iter().all(is_allowed).then_some(initials)
}

fn words<const COUNT: usize>(text: &str) -> Option<[&str; COUNT]> {
    let mut rest = text.split_ascii_whitespace();
    let mut words = [""; COUNT];
    for word in &mut words {
        *word = rest.next()?;
    }
    rest.next().is_none().then_some(words)
}
