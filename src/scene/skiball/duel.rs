//! The rival in a challenge: their ball beside each of the player's, and how the two stand.

use super::balls::{DIAMETER, draw_airborne, draw_ball};
use super::playback::Playback;
use super::{CABINET, to_art};
use crate::area::Area;
use crate::model::skiball::{Ball, Game, Outcome};
use crate::save::Round;
use crate::ui::{Canvas, Font};
use glam::{IVec2, ivec2};
use std::cmp::Ordering;

/// The tag hangs under the ball, since the player's own points float above theirs.
const TAG_BELOW: i32 = 13;
const TAG_HEIGHT: i32 = 12;
/// The tag stays among the targets, wherever the ball went.
const HIGHEST_TAG: i32 = 62;
const LOWEST_TAG: i32 = 210;

pub struct Duel {
    name: String,
    /// Played to its end.
    game: Game,
}

impl Duel {
    pub fn of(Round { setup, game }: &Round) -> Option<Duel> {
        let rival = setup.rival?;
        Some(Duel { name: rival.name(), game: rival.game(setup.mode, game.seed()) })
    }

    /// The score to beat, and how it is going.
    pub fn lines(&self, own: &Game) -> [String; 2] {
        let (name, count) = (&self.name, own.balls().len());
        let theirs: i32 = self.landed(own).iter().map(|ball| ball.points).sum();
        let standing = match count {
            0 => format!("{name}'s ball flies beside yours."),
            _ => format!("After ball {count}: you {}, {name} {theirs}", own.score(0)),
        };
        [format!("Beat {name}'s {}", self.game.score(0)), standing]
    }

    pub fn is_won_by(&self, own: &Game) -> bool {
        own.score(0) > self.game.score(0)
    }

    /// Who won, and what the rival scored.
    pub fn verdict(&self, own: &Game) -> (String, String) {
        let (name, score) = (&self.name, self.game.score(0));
        let headline = match own.score(0).cmp(&score) {
            Ordering::Greater => format!("You beat {name}!"),
            Ordering::Equal => format!("A tie with {name}!"),
            Ordering::Less => format!("{name} wins!"),
        };
        (headline, format!("{name} scored {score}"))
    }

    /// As many of the rival's balls as the player has shot.
    pub fn landed(&self, own: &Game) -> &[Ball] {
        &self.game.balls()[..own.balls().len()]
    }

    pub fn draw_landed(&self, canvas: &mut Canvas, playback: &Playback) {
        let landed = self.landed(playback.shown());
        for ball in landed.iter().filter(|ball| ball.outcome != Outcome::OffCourt) {
            draw_rival_ball(canvas, to_art(ball.landing));
        }
    }

    /// The ball that flies with each of the player's, and what the last one scored.
    pub fn draw_flying(&self, canvas: &mut Canvas, playback: &Playback, own: &Game) {
        let (palette, landed) = (canvas.palette, playback.shown().balls().len());
        for (ball, theirs) in playback.flying(own).iter().zip(&self.game.balls()[landed..]) {
            draw_airborne(canvas, theirs, playback.progress(ball), palette.rim);
        }
        let Some(ball) = self.game.balls()[..landed].last() else { return };
        let (text, at) = (format!("{} {:+}", self.name, ball.points), to_art(ball.landing));
        let half = Font::Plain.width(&text) / 2 + 3;
        let at = ivec2(
            at.x.clamp(half, CABINET.x - half),
            (at.y + TAG_BELOW).clamp(HIGHEST_TAG, LOWEST_TAG),
        );
        let tag = Area::around(at, ivec2(2 * half, TAG_HEIGHT));
        if playback.fanfare.is_moving() {
            canvas.plate(tag.inset(-1), palette.ink);
            canvas.plate(tag, palette.players[1]);
            canvas.in_middle(Font::Plain, at, &text, palette.ink);
        }
    }
}

/// Pale, and ringed in the second player's colour, so that it is never taken for the player's.
pub fn draw_rival_ball(canvas: &mut Canvas, centre: IVec2) {
    let palette = canvas.palette;
    draw_ball(canvas, centre, DIAMETER, palette.rim, palette.ink);
    canvas.ring(Area::around(centre, IVec2::splat(DIAMETER - 2)), palette.players[1]);
}
