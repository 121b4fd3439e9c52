//! Counting a ball up a term at a time, so that the player sees why it pays what it does.

use crate::area::{Area, area};
use crate::model::skiball::pier::{self, Gain, Prize, Reason, Run, Term};
use crate::model::skiball::{Ball, Game, Target};
use crate::scene::Context;
use crate::scene::skiball::balls::{DIAMETER, draw_ball, held_paint};
use crate::scene::skiball::fanfare::Fanfare;
use crate::scene::skiball::to_art;
use crate::sound::Sound;
use crate::text::thousands;
use crate::ui::{Canvas, Font, motion};
use glam::{IVec2, ivec2};

/// In seconds: the longest that one term takes, and all of them, and the pause on the total.
const TERM: f32 = 0.38;
const ALL_TERMS: f32 = 2.2;
const HOLD: f32 = 0.7;
const GOAL_CONFETTI: usize = 20;
const HOP_HEIGHT: f32 = 14.0;
/// Its full size. With fewer lines it is shorter.
const PAPER: Area = area(36, 253, 128, 65);
const MOST_LINES: usize = 5;
const LINE: i32 = 9;
const PADDING: i32 = 4;

#[derive(Default)]
pub struct Receipt {
    terms: Vec<Term>,
    /// Seconds since the ball first came down.
    age: f32,
    /// How many terms have been shown, and one more once the total has.
    told: usize,
    is_counting: bool,
}

impl Receipt {
    pub fn of(run: &Run) -> Receipt {
        // However often a ball lands on nothing, once is enough to show.
        let is_blank = run.terms().iter().all(|term| term.gain == Gain::Points(0));
        let terms =
            run.terms().iter().copied().take(if is_blank { 1 } else { usize::MAX }).collect();
        Receipt { terms, is_counting: true, ..Receipt::default() }
    }

    pub fn is_counting(&self) -> bool {
        self.is_counting
    }

    /// What the ball is worth so far, until its total is shown.
    pub fn subtotal(&self) -> Option<i32> {
        self.term().map(Term::worth)
    }

    /// The prize whose turn it is.
    pub fn prize(&self, run: &Run) -> Option<Prize> {
        cause(self.term()?, run)
    }

    /// `game` includes the ball.
    pub fn advance(&mut self, seconds: f32, game: &Game, fanfare: &mut Fanfare, cx: &mut Context) {
        let (Some(run), true) = (game.run(), self.is_counting) else { return };
        self.age += seconds;
        while self.told <= self.terms.len() && self.age >= self.pace() * self.told as f32 {
            let streak = self.told as u8;
            match self.terms.get(self.told) {
                Some(&Term {
                    reason: Reason::Landing(index), gain: Gain::Points(points), ..
                }) => {
                    let ball = Ball { points, bounce: None, ..run.landings()[index].ball };
                    fanfare.strike(&ball, streak, game, cx);
                }
                Some(_) => cx.play(Sound::Target { value: 50, streak }),
                None => announce(game, run, fanfare, cx),
            }
            self.told += 1;
        }
        self.is_counting = self.age < self.pace() * self.terms.len() as f32 + HOLD;
    }

    pub fn skip(&mut self, game: &Game, fanfare: &mut Fanfare) {
        if std::mem::take(&mut self.is_counting) {
            self.told = self.terms.len() + 1;
            fanfare.count_to(game.score(0));
        }
    }

    /// The balls on the court, without those that are yet to land or are hopping.
    pub fn lying(&self, run: &Run) -> Vec<Ball> {
        let (landings, hopping) = (run.landings(), self.next_landing());
        let mut indices = pier::lying(&landings[..hopping.map_or(landings.len(), |it| it + 1)]);
        indices.retain(|&index| Some(index) != hopping);
        indices.into_iter().map(|index| landings[index].ball).collect()
    }

    /// A ball on its way from one landing to the next.
    pub fn draw_hop(&self, canvas: &mut Canvas, run: &Run, targets: &[Target]) {
        let Some(landing) = self.next_landing().map(|index| run.landings()[index]) else { return };
        let Some((_, source)) = landing.cause else { return };
        let [from, to] = [run.landings()[source], landing].map(|it| it.ball.resting_place(targets));
        let progress = motion::phase(self.age / self.pace());
        let height = IVec2::Y * (HOP_HEIGHT * motion::arc(progress)) as i32;
        let at = to_art(motion::between(from, to, progress)) - height;
        draw_ball(canvas, at, DIAMETER + 2, held_paint(landing.ball.pull), canvas.palette.rim);
    }

    /// A plain ball needs no explaining.
    pub fn draw(&self, canvas: &mut Canvas, run: &Run) {
        let (palette, told) = (canvas.palette, &self.terms[..self.told.min(self.terms.len())]);
        let (Some(last), 2..) = (told.last(), self.terms.len()) else { return };
        let lines = itemise(told, run);
        let lines = &lines[lines.len().saturating_sub(MOST_LINES)..];
        let paper = Area { h: PAPER.h - LINE * (MOST_LINES - lines.len()) as i32, ..PAPER };
        let inside = paper.inset(PADDING);
        canvas.plate(paper, palette.ink);
        canvas.outline(paper.inset(1), palette.dim.shade(60));
        for (row, (name, gain)) in (0..).zip(lines) {
            let (amount, paint) = match *gain {
                Gain::Points(points) => (format!("{points:+}"), palette.text),
                Gain::Boost(boost) => (format!("+{boost} mult"), palette.green),
                Gain::Times(factor) => (format!("×{factor}"), palette.red),
            };
            let y = inside.y + LINE * row;
            canvas.text(Font::Plain, ivec2(inside.x, y), name, paint);
            canvas.text(
                Font::Bold,
                ivec2(inside.right() - Font::Bold.width(&amount), y),
                &amount,
                paint,
            );
        }
        let sum = sum(last);
        let font = Font::Large.or_smaller(Font::Plain, &sum, inside.w);
        let at = ivec2(inside.centre().x, inside.bottom() - Font::Large.height());
        canvas.centred(font, at, &sum, palette.accent);
    }

    /// The last ball's count in words.
    pub fn describe(run: &Run) -> Option<String> {
        let [_, .., last] = run.terms() else { return None };
        let names: Vec<_> = itemise(run.terms(), run).into_iter().map(|(name, _)| name).collect();
        Some(format!("{}: {}", names.join(", "), sum(last)))
    }

    fn pace(&self) -> f32 {
        if self.terms.len() == 1 { 0.0 } else { TERM.min(ALL_TERMS / self.terms.len() as f32) }
    }

    fn term(&self) -> Option<&Term> {
        self.terms.get(self.told.checked_sub(1)?)
    }

    fn next_landing(&self) -> Option<usize> {
        let Reason::Landing(index) = self.terms.get(self.told)?.reason else { return None };
        Some(index)
    }
}

/// The score takes the ball, and there is confetti if that brings it to the goal or the bonus.
fn announce(game: &Game, run: &Run, fanfare: &mut Fanfare, cx: &mut Context) {
    let (score, points) = (game.score(0), game.balls().last().map_or(0, |ball| ball.points));
    fanfare.count_to(score);
    let is_reached = |mark| score >= mark && score.saturating_add_signed(-points) < mark;
    if is_reached(run.goal()) || run.bonus().is_some_and(is_reached) {
        fanfare.fire_cannons(GOAL_CONFETTI, cx);
        cx.play(Sound::Hint);
    }
}

fn cause(term: &Term, run: &Run) -> Option<Prize> {
    match term.reason {
        Reason::Prize(prize) => Some(prize),
        Reason::Landing(index) => run.landings()[index].cause.map(|(prize, _)| prize),
        Reason::Streak | Reason::Bank => None,
    }
}

/// A line for each term, but the landings that one prize brought about share theirs.
fn itemise(terms: &[Term], run: &Run) -> Vec<(&'static str, Gain)> {
    let mut lines = Vec::new();
    for term in terms {
        let name = cause(term, run).map(Prize::name).unwrap_or(match term.reason {
            Reason::Streak => "Streak",
            Reason::Bank => "Off the wall",
            _ => "Your ball",
        });
        match (lines.last_mut(), term.gain) {
            (Some((last, Gain::Points(sum))), Gain::Points(more)) if *last == name => *sum += more,
            _ => lines.push((name, term.gain)),
        }
    }
    lines
}

fn sum(term: &Term) -> String {
    match (term.points, term.multiplier) {
        (1.., 2..) => {
            format!("{} × {} = {}", term.points, term.multiplier, thousands(term.worth() as u32))
        }
        _ => format!("{} points", term.worth()),
    }
}
