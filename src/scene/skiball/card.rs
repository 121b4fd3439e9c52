//! The card that comes up when the last ball has landed.

use super::Action;
use super::fanfare::Fanfare;
use super::floorplan::Floorplan;
use super::pier::{offer, summary::Summary};
use super::playback::Playback;
use super::result::ResultCard;
use crate::model::skiball::Game;
use crate::save::Round;
use crate::scene::Context;
use crate::sound::Sound;
use crate::ui::{Button, Canvas};

pub enum Card {
    Result(ResultCard),
    /// Between two booths of the Pier, and at the end of a run.
    Offer,
    Summary(Summary),
}

impl Card {
    /// If the game is over. One that `is_fresh` has only just ended, and is entered in the records.
    pub fn of(round: &Round, is_fresh: bool, cx: &mut Context) -> Option<Card> {
        let game = &round.game;
        game.is_over().then(|| match game.run() {
            Some(_) if game.is_finished() => Card::Summary(Summary::of(game, is_fresh, cx)),
            Some(_) => Card::Offer,
            None if is_fresh => Card::Result(ResultCard::record(round, cx)),
            None => Card::Result(ResultCard::reopen(round, cx)),
        })
    }

    /// The result, while its initials are being entered.
    pub fn typing(&mut self) -> Option<&mut ResultCard> {
        match self {
            Card::Result(result) if result.is_typing() => Some(result),
            _ => None,
        }
    }

    pub fn is_typing(&self) -> bool {
        matches!(self, Card::Result(result) if result.is_typing())
    }

    pub fn celebrate(&self, fanfare: &mut Fanfare, cx: &mut Context) {
        match self {
            Card::Result(result) => fanfare.finish(result.is_triumph, cx),
            Card::Summary(summary) => fanfare.finish(summary.is_triumph(), cx),
            Card::Offer => cx.play(Sound::Win),
        }
    }

    /// With the index of the one that the first key goes to.
    pub fn buttons(&self, round: &Round, floor: Floorplan) -> (Vec<Button<Action>>, usize) {
        match self {
            Card::Result(result) => result.buttons(round, floor),
            Card::Offer => (offer::buttons(&round.game, floor), 0),
            Card::Summary(summary) => (summary.buttons(floor), 0),
        }
    }

    /// The card in words.
    pub fn lines(&self, game: &Game) -> Vec<String> {
        match self {
            Card::Result(result) => result.lines(game),
            Card::Offer => offer::lines(game),
            Card::Summary(summary) => summary.lines().into(),
        }
    }

    /// `active` is the action of the button under the pointer or the focus.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        playback: &Playback,
        active: Option<&Action>,
        floor: Floorplan,
    ) {
        match self {
            Card::Result(result) => result.draw(canvas, playback, floor),
            Card::Offer => offer::draw(canvas, playback.shown(), active, floor),
            Card::Summary(summary) => summary.draw(canvas, floor),
        }
    }
}
