//! A day's puzzle and Pier, and the calendar that chooses the day.

mod calendar;

use super::*;
use crate::model::day::Day;
use crate::model::hoppsansa::{Daily, WEEK};
use crate::model::skiball::pier::piers;
use crate::save::{Feat, Setup};
use crate::scene::pictures;
use crate::text::thousands;
use crate::ui::{Event, Motif};

#[derive(Default)]
pub struct Today {
    /// `None` follows the clock.
    chosen: Option<Day>,
    /// A day in the month that is in view, where that is not the chosen day's.
    month: Option<Day>,
    /// The chosen day's, made once.
    daily: Option<Daily>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Puzzle,
    Pier,
    Day(Day),
    Month(i32),
}

impl Today {
    fn day(&self, cx: &Context) -> Day {
        self.chosen.unwrap_or(cx.today)
    }

    fn month(&self, cx: &Context) -> Day {
        self.month.unwrap_or(self.day(cx))
    }

    fn make_puzzle(&mut self, cx: &Context) {
        let day = self.day(cx);
        self.daily = self.daily.filter(|daily| daily.day == day).or_else(|| Some(Daily::of(day)));
    }
}

impl Page for Today {
    type Own = Choice;

    fn take_event(
        &mut self,
        event: Event,
        _: &mut Buttons<Self>,
        _: &mut Wall,
        cx: &mut Context,
    ) -> bool {
        // Midnight comes as a refresh.
        if event == Event::Refresh {
            self.make_puzzle(cx);
        }
        false
    }

    fn lay_out(&self, turned_to: Option<usize>, cx: &Context) -> Leaf<Choice> {
        let (Some(daily), days) = (self.daily, &cx.save.records.days) else {
            return Leaf::new(Vec::new());
        };
        let day = daily.day;
        let mut rows = Rows::new(if day == cx.today { "Today" } else { "Another day" });
        rows.text(Tone::Heading, &day.name());
        rows.picture(TILE, puzzle_tile(daily, cx), None);
        rows.picture(TILE, pier_tile(day, cx), None);
        let played = if days.puzzle(day).is_some() {
            Place::Daily(daily)
        } else {
            Place::SkiBall(Setup::of_day(day))
        };
        let share = Button::new("Share my result", Common::Invite(played).into());
        rows.buttons([share.icon(Icon::Share).enabled(days.is_done(day))]);
        rows.text(
            Tone::Text,
            &match days.streak(cx.today) {
                0 => "Finish either to start a streak.".into(),
                1 if days.is_done(cx.today) => "Day 1 of a streak. See you tomorrow!".into(),
                streak if days.is_done(cx.today) => format!("{streak} days in a row!"),
                streak => format!("Play today to make it {} days in a row.", streak + 1),
            },
        );
        calendar::lay_out(&mut rows, self.month(cx), cx);
        rows.leaf(turned_to, cx.stage)
    }

    fn perform(&mut self, choice: Choice, cx: &mut Context) {
        match choice {
            Choice::Puzzle => self.daily.into_iter().for_each(|daily| cx.go(Place::Daily(daily))),
            Choice::Pier => cx.go(Place::SkiBall(Setup::of_day(self.day(cx)))),
            Choice::Month(step) => self.month = self.month(cx).months_on(step).or(self.month),
            Choice::Day(day) if !calendar::has_come(day, cx) => {
                cx.notice.tell("That day has not come yet.".into())
            }
            Choice::Day(day) => {
                (self.chosen, self.month) = ((day != cx.today).then_some(day), None);
                self.make_puzzle(cx);
            }
        }
    }

    fn draw_button(
        &self,
        canvas: &mut Canvas,
        choice: Choice,
        face: &Face,
        is_active: bool,
        cx: &Context,
    ) {
        let (well, Some(daily)) = (face.well(), self.daily) else { return };
        if let Some(game) = [Choice::Puzzle, Choice::Pier].iter().position(|&own| own == choice) {
            calendar::draw_mark(canvas, game, ivec2(face.place.right(), face.place.y) + MARK);
        }
        match choice {
            Choice::Puzzle => {
                pictures::small_board(canvas, daily.puzzle.board, well.inset(1), false);
                if let (Some(Feat::Puzzle { stars, .. }), true) =
                    (cx.save.records.days.puzzle(daily.day), cx.coach)
                {
                    canvas.stars(ivec2(face.place.right(), face.place.bottom()) + STARS, stars);
                }
            }
            Choice::Pier => canvas.motif(Motif::named("teddy"), well.centre()),
            Choice::Day(day) => {
                calendar::draw_day(canvas, day, face.place, is_active || day == daily.day, cx)
            }
            Choice::Month(_) => {}
        }
    }
}

/// From the top right corner of a tile: the key to the calendar's marks.
const MARK: IVec2 = ivec2(-9, 9);
/// From the bottom right corner of a tile.
const STARS: IVec2 = ivec2(-24, -12);

fn puzzle_tile(daily: Daily, cx: &Context) -> Button<Action<Choice>> {
    let begun = cx.game_at(Place::Daily(daily)).filter(|game| game.is_in_progress());
    let state = match (cx.save.records.days.puzzle(daily.day), begun) {
        (Some(Feat::Puzzle { moves, .. }), _) => format!("Won in {moves}"),
        (_, Some(game)) => format!("Carry on at move {}", game.moves().len() + 1),
        _ => "Not won yet".into(),
    };
    let grade = WEEK[daily.day.weekday()].name;
    tile(&["The puzzle", grade, &state], Choice::Puzzle)
}

fn pier_tile(day: Day, cx: &Context) -> Button<Action<Choice>> {
    let begun = cx.save.round(Setup::of_day(day)).filter(|round| round.game.is_in_progress());
    let state = match (cx.save.records.days.pier(day), begun.and_then(|round| round.game.run())) {
        (Some(Feat::Pier { booths, total }), _) => {
            format!("{booths} of {} booths, {}", piers()[0].goals.len(), thousands(total))
        }
        (_, Some(run)) => format!("Carry on at booth {}", run.booths_passed() + 1),
        _ => "Not played yet".into(),
    };
    tile(&["The Pier", "The same for everyone", &state], Choice::Pier)
}
