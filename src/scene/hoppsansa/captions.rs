//! What the scene says: the counts, whose turn it is, and the model's message.

use crate::model::hoppsansa::{Colour, Game, Message, Names, Puzzle, Rules, Solver};
use crate::scene::Context;

#[derive(Default)]
pub struct Captions {
    pub title: &'static str,
    pub counts: String,
    pub steps_and_jumps: String,
    pub headline: String,
    pub turn: Option<Colour>,
    /// Whether play can go on to a win.
    pub is_open: bool,
    /// 0 for none to show.
    pub stars: u8,
    /// The model's message, or before there is one, what the puzzle is about.
    pub remark: String,
    pub is_bad: bool,
    /// Bad news that the remark has not already given.
    pub warning: Option<String>,
    pub footnote: &'static str,
}

impl Captions {
    pub fn new(game: &Game, message: Option<Message>, solver: &Solver, cx: &Context) -> Captions {
        let warning = solver.warning(game).filter(|&warning| Some(warning) != message);
        let (stars, par) = if cx.coach { (solver.stars(game), solver.par()) } else { (0, None) };
        let par = par.map(|par| format!("  Par: {par}")).unwrap_or_default();
        Captions {
            title: cx.title(game.puzzle()).unwrap_or("Free play"),
            counts: format!("Moves: {}{par}", game.moves().len()),
            steps_and_jumps: format!("Steps: {}  Jumps: {}", game.steps(), game.jumps()),
            headline: match game.ending() {
                Some(Message::Won(_)) if game.shown() > 0 => "Done, with help.".into(),
                Some(Message::Won(0)) => "Nothing to do!".into(),
                Some(Message::Won(_)) => "Solved!".into(),
                Some(_) => "Stuck!".into(),
                None if warning.is_some() && game.turn().is_none() => "No way through".into(),
                None => Message::Turn(game.turn()).text(cx.names()),
            },
            turn: game.ending().map_or(game.turn(), |_| None),
            is_open: !game.is_won() && solver.warning(game).is_none(),
            stars,
            remark: remark(game, message, cx),
            is_bad: matches!(message, Some(Message::Refused(_) | Message::DeadEnd(_))),
            warning: warning.map(|warning| warning.text(cx.names())),
            footnote: match stars {
                _ if game.shown() > 0 => "For stars, rewind and play it yourself.",
                _ if !game.is_won() => rule(game),
                1 | 2 => "For three stars, make par with no help.",
                3 => "Par, with no help. That is perfect.",
                _ => "",
            },
        }
    }

    /// For a screen reader.
    pub fn lines(&self, game: &Game) -> Vec<String> {
        let mut lines = vec![game.board().to_string(), self.headline.clone(), self.remark.clone()];
        lines.extend(self.warning.clone());
        lines.push(self.counts.clone());
        if game.moves().is_empty() {
            lines.push(format!("Goal: {}. {}", game.board().goal(), rule(game)));
        }
        lines
    }
}

fn remark(game: &Game, message: Option<Message>, cx: &Context) -> String {
    let (puzzle, Names { green, red }) = (game.puzzle(), cx.names());
    match (message, cx.levels().find(|level| level.puzzle == puzzle)) {
        (Some(Message::Won(moves)), _) if game.shown() > 0 => {
            format!("{moves} moves, and not all of them yours.")
        }
        (Some(message), _) => message.text(cx.names()),
        (None, Some(level)) if puzzle != Puzzle::default() => level.idea.into(),
        (None, _) => format!("Make the {green} and the {red} change places."),
    }
}

fn rule(game: &Game) -> &'static str {
    match game.puzzle().rules {
        Rules::Hoppsansa => "Colours take turns. Backwards is allowed.",
        Rules::Classic => "No turns here, and no going backwards.",
    }
}
