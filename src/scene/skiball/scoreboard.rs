//! The three labels, and in a party everyone's score.

use super::floorplan::Floorplan;
use super::playback::Playback;
use super::{MIDDLE, UNITS, player_paint};
use crate::area::{Area, area};
use crate::model::skiball::pier::Run;
use crate::model::skiball::{Ball, Game, Outcome};
use crate::theme::{Paint, Palette};
use crate::ui::{Canvas, Font};
use glam::ivec2;

pub const SCREEN: Area = area(4, 3, 192, 49);
const TEXT: Area = SCREEN.inset(3);
/// The tops of the first label's lines, when it has one and when it has two, and of the other labels.
const ONE_LINE: [i32; 1] = [10];
const TWO_LINES: [i32; 2] = [4, 16];
const SCORE: i32 = 29;
const GAUGE: Area = area(SCREEN.x, SCORE - 2, SCREEN.w, 13);
const SHOTS_LEFT: i32 = 41;
const PARTY_SCORES: [i32; 2] = [30, 41];

pub fn draw(canvas: &mut Canvas, playback: &Playback, floor: Floorplan) {
    let (palette, game) = (canvas.palette, playback.shown());
    let [mut first, mut score, mut shots_left] = game.labels();
    if !game.is_party() {
        score = game.score_label(playback.fanfare.score());
    }
    // The labels keep the ending to themselves until it has been counted.
    if let Some(points) = playback.receipt.subtotal() {
        first = Game::last_ball_label(points);
        shots_left = format!("Shots left: {}", game.shots_left(0));
    }
    canvas.origin = floor.scoreboard;
    if floor.is_beside {
        canvas.plate(SCREEN.inset(-1), palette.ink);
    }
    game.run().inspect(|run| draw_gauge(canvas, playback.fanfare.score(), run));
    let [first_paint, score_paint] = paints(game, palette);
    // A ball that overshoots lies on the scoreboard, and must not hide what it says.
    let overshoots = |ball: &Ball| {
        ball.outcome == Outcome::Miss && ball.landing.y < UNITS * SCREEN.inset(-4).bottom()
    };
    let write =
        if game.balls().iter().any(overshoots) { Canvas::outlined } else { Canvas::centred };

    let font = if Font::Large.wrap(&first, TEXT.w).len() <= 2 { Font::Large } else { Font::Bold };
    let lines = font.wrap_evenly(&first, TEXT.w);
    let tops: &[i32] = if lines.len() == 1 { &ONE_LINE } else { &TWO_LINES };
    for (line, &y) in lines.into_iter().zip(tops) {
        write(canvas, font, ivec2(MIDDLE, y), line, first_paint);
    }
    let font = Font::Large.or_smaller(Font::Bold, &score, TEXT.w);
    write(canvas, font, ivec2(MIDDLE, SCORE), &score, score_paint);
    write(canvas, Font::Large, ivec2(MIDDLE, SHOTS_LEFT), &shots_left, palette.score);
    if game.is_party() {
        draw_party(canvas, game);
    }
}

/// A bar behind the score fills from the left up to the goal, and then once more up to the bonus.
fn draw_gauge(canvas: &mut Canvas, score: u32, run: &Run) {
    let (palette, goal) = (canvas.palette, run.goal());
    let (filled, whole, paint) = match run.bonus() {
        _ if score < goal => (score, goal, palette.score),
        Some(bonus) if score < bonus => (score - goal, bonus - goal, palette.green),
        _ => (1, 1, palette.accent),
    };
    let w = (filled * GAUGE.w as u32 / whole) as i32;
    canvas.fill(GAUGE, paint.with_opacity(25));
    canvas.fill(Area { w, ..GAUGE }, paint.with_opacity(60));
}

/// In a party the first label is the last player's, and the score the next player's.
fn paints(game: &Game, palette: &Palette) -> [Paint; 2] {
    let next = player_paint(game, palette);
    let last = next.and(game.balls().last()).map(|ball| palette.players[ball.player]);
    [
        last.unwrap_or(palette.score),
        if game.is_over() { palette.accent } else { next.unwrap_or(palette.accent) },
    ]
}

fn draw_party(canvas: &mut Canvas, game: &Game) {
    for player in 0..game.players() {
        let text = format!("P{}: {}", player + 1, game.score(player));
        let x = [TEXT.x, TEXT.right() - Font::Plain.width(&text)][player % 2];
        let at = ivec2(x, PARTY_SCORES[player / 2]);
        canvas.text(Font::Plain, at, &text, canvas.palette.players[player]);
    }
}
