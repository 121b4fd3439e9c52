//! A save as text. A game is stored as its start and its moves.

use super::{
    Days, Draft, Feat, PierRecords, Records, Round, Save, SavedGame, Settings, Shelf, VERSION,
};
use crate::model::hoppsansa::{Puzzle, history};
use crate::model::skiball::Pull;
use crate::model::skiball::pier::{Deed, Prize};
use std::fmt::{self, Display, Formatter};

impl Display for Save {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        writeln!(f, "version = {VERSION}")?;
        write_settings(f, &self.settings)?;
        let mut is_among_puzzles = false;
        for game in &self.games {
            match game {
                SavedGame::Round(round) => write_round(f, round)?,
                SavedGame::Puzzle(puzzle) | SavedGame::Daily(_, puzzle) => {
                    f.write_str(if is_among_puzzles { "" } else { "\n[puzzles]\n" })?;
                    if let SavedGame::Daily(day, _) = game {
                        write!(f, "{day} ")?;
                    }
                    let Puzzle { rules, board } = puzzle.puzzle();
                    writeln!(f, "{rules} {board} = {}", history::write(puzzle))?;
                }
            }
            is_among_puzzles = game.puzzle().is_some();
        }
        write_records(f, &self.records)?;
        if self.records.pier != PierRecords::default() {
            write_pier(f, &self.records.pier)?;
        }
        write_days(f, &self.records.days)?;
        write_shelf(f, &self.shelf)?;
        writeln!(f, "\n[end]")
    }
}

fn switch(on: bool) -> &'static str {
    if on { "on" } else { "off" }
}

fn write_settings(f: &mut Formatter, settings: &Settings) -> fmt::Result {
    let motion = settings.reduced_motion.map_or("system", switch);
    let initials = String::from_utf8_lossy(&settings.initials);
    writeln!(f, "\n[settings]")?;
    writeln!(f, "theme = \"{}\"", settings.theme.replace(['\n', '\r'], "?"))?;
    writeln!(f, "sound = {}", switch(settings.sound))?;
    writeln!(f, "reduced-motion = {motion}")?;
    writeln!(f, "distance = {}", settings.distance.name())?;
    writeln!(f, "initials = {initials}")?;
    writeln!(f, "knows-risk = {}", switch(settings.knows_risk))
}

fn write_round(f: &mut Formatter, round: &Round) -> fmt::Result {
    let Round { setup, game } = round;
    writeln!(f, "\n[skiball]\nlane = {}", setup.mode.lane().id)?;
    writeln!(f, "players = {}\nseed = {}", setup.players, game.seed())?;
    writeln!(f, "challenge = {}", switch(setup.seed.is_some()))?;
    if let Some(rival) = setup.rival {
        writeln!(f, "rival = {}", rival.code(game.seed()))?;
    }
    for deed in round.deeds() {
        match deed {
            Deed::Shot(Pull { anchor, release }, time) => {
                writeln!(f, "shot = {} {} {} {time}", anchor.x, release.x, release.y)?
            }
            Deed::Took(prize) => writeln!(f, "prize = {}", prize.id())?,
        }
    }
    Ok(())
}

fn write_records(f: &mut Formatter, records: &Records) -> fmt::Result {
    writeln!(f, "\n[solved]")?;
    for best in &records.solved {
        let (Puzzle { rules, board }, stars) = (best.puzzle, best.stars);
        writeln!(f, "{rules} {board} = {} {} {stars}", best.steps, best.jumps)?;
    }
    writeln!(f, "\n[best scores]")?;
    for (mode, score) in &records.scores {
        writeln!(f, "{} = {score}", mode.lane().id)?;
    }
    writeln!(f, "\n[top ten]")?;
    for high in &records.top_ten {
        let (name, time) = (high.name(), high.time_ms);
        writeln!(f, "{name} = {} {} {time}", high.score, high.seed)?;
    }
    Ok(())
}

fn write_pier(f: &mut Formatter, records: &PierRecords) -> fmt::Result {
    let ids = |prizes: &[Prize]| prizes.iter().flat_map(|it| [" ", it.id()]).collect::<String>();
    writeln!(f, "\n[pier]\nfound ={}", ids(&records.found))?;
    for run in &records.runs {
        let (pier, prizes) = (run.mode.lane().id, ids(&run.prizes));
        writeln!(f, "{pier} = {} {} {}{prizes}", run.booths, run.total, run.seed)?;
    }
    Ok(())
}

fn write_days(f: &mut Formatter, days: &Days) -> fmt::Result {
    writeln!(f, "\n[days]")?;
    days.0.iter().try_for_each(|(day, feat)| match feat {
        Feat::Puzzle { moves, stars } => writeln!(f, "{day} = puzzle {moves} {stars}"),
        Feat::Pier { booths, total } => writeln!(f, "{day} = pier {booths} {total}"),
    })
}

fn write_shelf(f: &mut Formatter, shelf: &Shelf) -> fmt::Result {
    writeln!(f, "\n[shelf]")?;
    for (Puzzle { rules, board }, name) in &shelf.puzzles {
        writeln!(f, "{rules} {board} = \"{name}\"")?;
    }
    let Draft { sketch, name } = &shelf.draft;
    writeln!(f, "\n[draft]\n{} {sketch} = \"{name}\"", sketch.rules)
}
