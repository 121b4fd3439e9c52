//! A save as text. Games are stored as their start and their moves, and read by replaying them,
//! so nothing impossible can get in.

use super::{HighScore, Initials, Round, Save, Setup, Solved};
use crate::ini::{self, Entry, Section};
use crate::model::hoppsansa::{self, Puzzle};
use crate::model::shade::Distance;
use crate::model::skiball::{self, Mode, Pull};
use glam::ivec2;
use std::fmt::{self, Display};

const VERSION: u64 = 1;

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
            "version = {VERSION}\n\n[settings]\ntheme = {}\nsound = {}\nreduced-motion = {}\ndistance = {}\ninitials = {}\n",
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
        let first_line = text.trim_start().lines().next().unwrap_or_default();
        let head = ini::parse(first_line).unwrap_or_default();
        match head
            .first()
            .and_then(|head| head.get("version")?.parse().ok())
        {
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
            save.rounds.push(read_round(section)?);
            continue;
        }
        for &entry in &section.entries {
            read_entry(&mut save, section.name, entry)?;
        }
    }
    Some(save)
}

fn read_entry(save: &mut Save, section: &str, Entry { key, value, .. }: Entry) -> Option<()> {
    let (settings, records) = (&mut save.settings, &mut save.records);
    match (section, key) {
        ("settings", "theme") => settings.theme = value.into(),
        ("settings", "sound") => settings.sound = switch(value)?,
        ("settings", "reduced-motion") if value == "system" => settings.reduced_motion = None,
        ("settings", "reduced-motion") => settings.reduced_motion = Some(switch(value)?),
        ("settings", "distance") => {
            let both = [Distance::Euclidean, Distance::Chebyshev];
            settings.distance = both.into_iter().find(|distance| distance.name() == value)?;
        }
        ("settings", "initials") => settings.initials = initials(value)?,
        ("puzzles", _) => save
            .puzzles
            .push(hoppsansa::Game::restore(puzzle(key)?, value)?),
        ("solved", _) => {
            let [steps, jumps, stars] = numbers(value)?;
            let is_possible =
                (1..=3).contains(&stars) && steps.min(jumps) >= 0 && steps.max(jumps) > 0;
            records.enter_solved(Solved {
                puzzle: puzzle(key).filter(|_| is_possible)?,
                steps: steps as usize,
                jumps: jumps as usize,
                stars: stars as u8,
            });
        }
        ("best scores", _) => records.enter_score(key.into(), value.parse().ok()?),
        ("top ten", _) => {
            let mut words = value.split_ascii_whitespace();
            records.enter_high_score(HighScore {
                initials: initials(key)?,
                score: words.next()?.parse().ok()?,
                seed: words.next()?.parse().ok()?,
                time_ms: words.next()?.parse().ok()?,
            });
        }
        _ => return None,
    }
    Some(())
}

fn read_round(section: &Section) -> Option<Round> {
    let mode = match section.get("lane")? {
        "Classic" => Mode::Classic,
        "Arcade" => Mode::Arcade,
        name => Mode::Lane(skiball::tour().iter().position(|lane| lane.name == name)?),
    };
    let (players, seed) = (
        section.get("players")?.parse().ok()?,
        section.get("seed")?.parse().ok()?,
    );
    let mut shots = Vec::new();
    for entry in &section.entries {
        match entry.key {
            "lane" | "players" | "seed" | "challenge" => {}
            "shot" => {
                let [anchor, x, y, time_ms] = numbers(entry.value)?;
                let (anchor, release) = (ivec2(anchor, skiball::FOUL_LINE), ivec2(x, y));
                shots.push((Pull { anchor, release }, time_ms.try_into().ok()?));
            }
            _ => return None,
        }
    }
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

fn numbers<const COUNT: usize>(text: &str) -> Option<[i32; COUNT]> {
    let mut words = text.split_ascii_whitespace();
    let mut numbers = [0; COUNT];
    for number in &mut numbers {
        *number = words.next()?.parse().ok()?;
    }
    words.next().is_none().then_some(numbers)
}
