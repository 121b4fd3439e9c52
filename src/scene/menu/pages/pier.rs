//! The way on to the Pier, its best runs, and the prizes found.

use super::*;
use crate::model::skiball::Mode;
use crate::model::skiball::pier::{Prize, piers};
use crate::save::Setup;
use crate::text::thousands;
use crate::theme::Paint;
use crate::ui::Motif;

const ABOUT: &str = "Reach each booth's score, pick a prize, and walk on. Prizes combine.";
const PRIZES_A_ROW: usize = 7;
/// The shape of a prize that is still to be found.
const UNFOUND: Paint = Paint::BLACK.with_opacity(110);

/// The index of the pier that is chosen.
#[derive(Default)]
pub struct PierPage(usize);

#[derive(Clone, Copy, PartialEq)]
pub enum Pick {
    Pier(usize),
    Prize(Prize),
}

impl Page for PierPage {
    type Own = Pick;

    /// It opens on the pier that was played last, or else the hardest that is open.
    fn on_open(&mut self, cx: &mut Context) {
        let mut open =
            (0..piers().len()).filter(|&it| cx.save.records.pier.is_open(Mode::Pier(it)));
        let last = cx
            .save
            .rounds()
            .find_map(|round| open.clone().find(|&index| round.setup.mode == Mode::Pier(index)));
        self.0 = last.or(open.next_back()).unwrap_or(0);
    }

    fn lay_out(&self, turned_to: Option<usize>, cx: &Context) -> Leaf<Pick> {
        let (mut rows, records) = (Rows::new("The Pier"), &cx.save.records.pier);
        let (mode, setup) = (Mode::Pier(self.0), Setup::solo(Mode::Pier(self.0)));
        let is_begun = cx.save.round(setup).is_some_and(|round| round.game.is_in_progress());
        let play = go(if is_begun { "Carry on" } else { "Play" }, Place::SkiBall(setup));
        let play = play.icon(Icon::Play).lit(true).enabled(records.is_open(mode));
        let help = link::<skiball_help::SkiBallHelp, _>("How to play SkiBall").icon(Icon::Help);
        rows.picture(BUTTON, play, Some(help));
        rows.buttons((0..piers().len()).map(|index| {
            let name = piers()[index].sign.name;
            let short = if index == 0 { name } else { name.trim_suffix(" Pier") };
            own(short, Pick::Pier(index)).lit(index == self.0)
        }));
        match self.0.checked_sub(1).map(|index| piers()[index].sign.name) {
            None => rows.text(Tone::Text, ABOUT),
            Some(_) if records.is_open(mode) => rows.text(Tone::Text, mode.lane().idea),
            Some(before) => rows.text(
                Tone::Text,
                &format!("The gate is shut. It opens once you have beaten {before}."),
            ),
        }
        rows.text(Tone::Heading, "Best runs");
        for run in records.best_runs(mode) {
            rows.cells(Tone::Text, &[run.reach(), thousands(run.total)]);
        }
        if records.best_runs(mode).next().is_none() {
            rows.text(Tone::Dim, "Your five best will stand here.");
        }
        rows.text(Tone::Heading, &found(cx));
        for row in Vec::from_iter(Prize::all()).chunks(PRIZES_A_ROW) {
            let button = |&prize| own(describe(prize, cx), Pick::Prize(prize)).look(Look::Blank);
            rows.buttons(row.iter().map(button));
        }
        rows.leaf(turned_to, cx.stage)
    }

    fn perform(&mut self, pick: Pick, cx: &mut Context) {
        match pick {
            Pick::Pier(index) => self.0 = index,
            Pick::Prize(prize) => cx.notice.tell(describe(prize, cx)),
        }
    }

    fn draw_button(&self, canvas: &mut Canvas, pick: Pick, face: &Face, _: bool, cx: &Context) {
        if let Pick::Prize(prize) = pick {
            let tint = if is_found(prize, cx) { Paint::WHITE } else { UNFOUND };
            canvas.motif_within(
                Motif::named(prize.id()),
                face.place.centre(),
                face.place,
                1.0,
                tint,
            );
        }
    }
}

pub fn found(cx: &Context) -> String {
    format!("Prizes found: {} of {}", cx.save.records.pier.found().len(), Prize::all().count())
}

fn is_found(prize: Prize, cx: &Context) -> bool {
    cx.save.records.pier.found().contains(&prize)
}

fn describe(prize: Prize, cx: &Context) -> String {
    let line =
        if is_found(prize, cx) { prize.line() } else { "pick it on a run to learn its secret." };
    format!("{}: {line}", prize.name())
}
