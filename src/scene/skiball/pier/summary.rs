//! The end of a run: entering it in the records, and the card that says how far it got.

use crate::area::{Area, area};
use crate::model::skiball::{Game, Mode};
use crate::save::{Change, RunRecord, Setup};
use crate::scene::menu::{Link, pages::pier::PierPage};
use crate::scene::skiball::floorplan::Floorplan;
use crate::scene::skiball::result::CARD;
use crate::scene::skiball::{Action, MIDDLE};
use crate::scene::{Common, Context, Place};
use crate::text::thousands;
use crate::ui::{Button, Canvas, Font, Motif, in_a_row};
use glam::ivec2;

/// Down from the card's top: its four lines of text, and the prizes.
const LINES: [i32; 4] = [8, 43, 57, 104];
const PRIZES: i32 = 86;
const PRIZE_PITCH: i32 = 24;
/// A plank for each booth.
const PLANKS: Area = area(CARD.x + 9, CARD.y + 24, CARD.w - 18, 13);

pub struct Summary {
    record: RunRecord,
    title: String,
    /// Among the best runs, counted from 1.
    place: Option<usize>,
}

impl Summary {
    /// # Panics
    /// If the game is not a finished run.
    pub fn of(game: &Game, is_fresh: bool, cx: &mut Context) -> Summary {
        let (record, run) = RunRecord::of(game).zip(game.run()).expect("the run is finished");
        if is_fresh {
            cx.change(Change::Run(record.clone()));
        }
        let index = cx.save.records.pier.best_runs(record.mode).position(|best| *best == record);
        Summary { place: index.map(|index| index + 1), title: run.verdict(), record }
    }

    pub fn is_triumph(&self) -> bool {
        self.record.is_win()
    }

    fn opens(&self) -> Option<Mode> {
        if self.record.is_win() { self.record.mode.next() } else { None }
    }

    pub fn buttons(&self, floor: Floorplan) -> Vec<Button<Action>> {
        let button = |label, common: Common| Button::new(label, common.into());
        let RunRecord { mode, seed, .. } = self.record;
        let same_run = Setup { seed: Some(seed), ..Setup::solo(mode) };
        let is_daily = same_run.day().is_some();
        let first = match self.opens() {
            Some(next) => button("Next pier", Common::Go(Place::SkiBall(Setup::solo(next)))),
            None => Button::new(if is_daily { "Try again" } else { "New game" }, Action::GiveUp),
        };
        let row = [
            first.lit(!is_daily),
            button("Share", Common::Invite(Place::SkiBall(same_run))).lit(is_daily),
            button("Best runs", Common::Open(Link::to::<PierPage>())),
        ];
        in_a_row(floor.along_bottom(CARD), row)
    }

    pub fn lines(&self) -> [String; 4] {
        let standing = match (self.opens(), self.place) {
            (Some(next), _) => format!("{} is open!", next.lane().name),
            _ if self.record.booths == 0 => "Pass a booth to win a prize.".into(),
            (_, Some(1)) => "Your best run yet!".into(),
            (_, Some(place)) => format!("No. {place} of your best runs"),
            _ => "Every run deals new prizes.".into(),
        };
        let total = format!("{} points in all", thousands(self.record.total));
        [self.title.clone(), total, self.record.reach(), standing]
    }

    pub fn draw(&self, canvas: &mut Canvas, floor: Floorplan) {
        let (palette, prizes) = (canvas.palette, &self.record.prizes);
        let styles = [
            (Font::Large, palette.accent),
            (Font::Large, palette.text),
            (Font::Plain, palette.dim),
            (Font::Bold, palette.accent),
        ];
        canvas.panel(floor.card(CARD));
        for ((line, y), (font, paint)) in self.lines().iter().zip(LINES).zip(styles) {
            canvas.centred(font, ivec2(MIDDLE, CARD.y + y), line, paint);
        }
        let booths = self.record.mode.pier().map_or(0, |pier| pier.goals.len());
        for booth in 0..booths {
            let (plank, mut paints) = (PLANKS.column(booth, booths, 2), [palette.ink, palette.dim]);
            if booth < self.record.booths {
                paints = [palette.accent, palette.ink];
            }
            canvas.plate(plank, paints[0]);
            canvas.in_middle(Font::Bold, plank.centre(), &(booth + 1).to_string(), paints[1]);
        }
        let left = MIDDLE - PRIZE_PITCH * (prizes.len() as i32 - 1) / 2;
        for (slot, prize) in (0..).zip(prizes) {
            canvas
                .motif(Motif::named(prize.id()), ivec2(left + PRIZE_PITCH * slot, CARD.y + PRIZES));
        }
    }
}
