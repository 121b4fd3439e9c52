//! Prizes, and the text that describes them. `docs/reference/prizes.md` has the format.

use super::count::{Gain, Per};
use super::flight::Knack;
use crate::ini::{self, Entry};
use crate::model::skiball::court::{Court, Goal};
use crate::model::skiball::lane::{split, track};
use crate::model::skiball::target::Track;
use crate::model::skiball::{GOOD_VALUE, Lane};
use std::sync::LazyLock;

/// For a cup that moves, on a lane where nothing else does.
const PERIOD_MS: u32 = 6000;

static TICKETS: LazyLock<Vec<Ticket>> = LazyLock::new(|| {
    let text = include_str!("../../../../assets/levels/prizes.txt");
    parse(text).unwrap_or_else(|line| panic!("line {line} of prizes.txt is not understood"))
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Prize(usize);

/// What a prize changes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Ball,
    Court,
    Scoring,
}

/// All that the file says of a prize.
#[derive(Default)]
struct Ticket {
    id: &'static str,
    name: &'static str,
    line: &'static str,
    /// For a booth whose own idea it makes untrue.
    sign: &'static str,
    knack: Option<Knack>,
    fitting: Option<Fitting>,
    cup: Option<Track>,
    pays: Option<(Gain, Per)>,
    spare_balls: usize,
}

/// A change to every court.
#[derive(Clone, Copy)]
enum Fitting {
    Calm,
    Cushions,
    Lantern,
    /// Cups gain this much radius.
    Wider(i32),
    /// Penalty holes become cups of this value.
    Corks(i32),
}

impl Prize {
    pub fn all() -> impl Iterator<Item = Prize> {
        (0..TICKETS.len()).map(Prize)
    }

    pub fn of_id(id: &str) -> Option<Prize> {
        Prize::all().find(|prize| prize.id().eq_ignore_ascii_case(id))
    }

    /// Saves and pictures know the prize by it, so it never changes.
    pub fn id(self) -> &'static str {
        self.ticket().id
    }

    pub fn name(self) -> &'static str {
        self.ticket().name
    }

    /// What it does, in one line.
    pub fn line(self) -> &'static str {
        self.ticket().line
    }

    pub fn kind(self) -> Kind {
        match self.ticket() {
            Ticket { knack: Some(_), .. } | Ticket { spare_balls: 1.., .. } => Kind::Ball,
            Ticket { fitting: Some(_), .. } | Ticket { cup: Some(_), .. } => Kind::Court,
            _ => Kind::Scoring,
        }
    }

    /// Whether it can seldom or never pay on a lane that has been fitted out.
    pub fn is_idle_on(self, lane: &Lane) -> bool {
        self.pays().is_some_and(|(_, per)| !per.suits(&lane.court))
    }

    /// Whether the lane shuts its cup once that is hit, as it does its own.
    pub fn shuts_on(self, lane: &Lane) -> bool {
        self.adds_a_cup() && lane.court.goal == Goal::OnceEach
    }

    /// What to say instead of the lane's idea, if this prize makes that untrue.
    pub(super) fn overrules(self, lane: &Lane) -> Option<&'static str> {
        let court = &lane.court;
        let overrules = match self.ticket().fitting {
            Some(Fitting::Calm) => lane.is_windy(),
            Some(Fitting::Lantern) => !court.lights.is_empty(),
            Some(Fitting::Corks(_)) => court.tracks.iter().any(|hole| hole.value < 0),
            _ => self.shuts_on(lane),
        };
        overrules.then_some(self.ticket().sign)
    }

    pub(super) fn knack(self) -> Option<Knack> {
        self.ticket().knack
    }

    pub(super) fn pays(self) -> Option<(Gain, Per)> {
        self.ticket().pays
    }

    pub(super) fn spare_balls(self) -> usize {
        self.ticket().spare_balls
    }

    pub(super) fn adds_a_cup(self) -> bool {
        self.ticket().cup.is_some()
    }

    fn ticket(self) -> &'static Ticket {
        &TICKETS[self.0]
    }
}

/// Cups go on first, and the rest in the file's order, so the order of winning makes no difference.
pub(super) fn refit(court: &mut Court, prizes: &[Prize]) {
    for cup in prizes.iter().filter_map(|prize| prize.ticket().cup.clone()) {
        if court.period_ms == 0 && cup.path.swing.x != 0 {
            court.period_ms = PERIOD_MS;
        }
        court.tracks.push(cup);
    }
    let owned = Prize::all().filter(|prize| prizes.contains(prize));
    for fitting in owned.filter_map(|prize| prize.ticket().fitting) {
        let tracks = court.tracks.iter_mut();
        match fitting {
            Fitting::Calm => court.winds.clear(),
            Fitting::Cushions => court.banks = true,
            Fitting::Wider(by) => {
                tracks.filter(|cup| cup.value >= GOOD_VALUE).for_each(|cup| cup.radius += by)
            }
            Fitting::Corks(value) => {
                tracks.filter(|hole| hole.value < 0).for_each(|hole| hole.value = value)
            }
            Fitting::Lantern => {
                let best = tracks.enumerate().max_by_key(|(_, cup)| (cup.value, cup.radius));
                court.lights = best.map(|(index, _)| index).into_iter().collect();
            }
        }
    }
}

/// The tickets, or the number of the first line that is not understood.
fn parse(text: &'static str) -> Result<Vec<Ticket>, usize> {
    let mut tickets = Vec::new();
    for section in &ini::parse(text)?[1..] {
        let ticket = tickets.push_mut(Ticket { id: section.name, ..Ticket::default() });
        for &entry in &section.entries {
            ticket.read(entry).ok_or(entry.line)?;
        }
    }
    Ok(tickets)
}

impl Ticket {
    fn read(&mut self, Entry { key, value, .. }: Entry<'static>) -> Option<()> {
        match key {
            "name" => self.name = value,
            "line" => self.line = value,
            "sign" => self.sign = value,
            "cup" => self.cup = Some(track(value, None)?),
            "pays" => {
                let (gain, per) = value.split_once(',')?;
                self.pays = Some((Gain::read(gain)?, Per::read(per)?));
            }
            _ => {
                let (word, numbers) = split(value)?;
                match (key, word, numbers.as_slice()) {
                    ("ball", "splits", &[apart]) => self.knack = Some(Knack::Splits(apart)),
                    ("ball", "mirrors", []) => self.knack = Some(Knack::Mirrors),
                    ("ball", "bounces", &[on]) => self.knack = Some(Knack::Bounces(on)),
                    ("ball", "knocks", &[reach]) => self.knack = Some(Knack::Knocks(reach)),
                    ("ball", "spare", &[count @ 1..=4]) => self.spare_balls = count as usize,
                    ("court", "calm", []) => self.fitting = Some(Fitting::Calm),
                    ("court", "cushions", []) => self.fitting = Some(Fitting::Cushions),
                    ("court", "lantern", []) => self.fitting = Some(Fitting::Lantern),
                    ("court", "wider", &[by]) => self.fitting = Some(Fitting::Wider(by)),
                    ("court", "corks", &[value]) => self.fitting = Some(Fitting::Corks(value)),
                    _ => return None,
                }
            }
        }
        Some(())
    }
}
