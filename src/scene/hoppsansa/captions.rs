//! What the scene says: the counts, whose turn it is, and the model's message.

use super::{Hoppsansa, lesson};
use crate::model::hoppsansa::{Colour, Game, Message, Names, Piece, Puzzle, Rules};
use crate::scene::{Context, Place};

#[derive(Default)]
pub struct Captions {
    pub title: String,
    pub counts: String,
    /// Only for the keyboard and the classroom.
    pub steps_and_jumps: String,
    pub headline: String,
    pub turn: Option<Colour>,
    /// Whether the headline says whose turn it is.
    pub is_open: bool,
    /// 0 for none to show.
    pub stars: u8,
    /// The model's message, or before there is one, what the puzzle is about.
    pub remark: String,
    pub is_bad: bool,
    pub footnote: String,
}

impl Captions {
    pub fn new(scene: &Hoppsansa, cx: &Context) -> Captions {
        let (game, message, solver) = (&scene.game, scene.message, &scene.coach.solver);
        let stars = if cx.coach { solver.stars(game) } else { 0 };
        // In a lesson, par is the answer.
        let tells_par = cx.coach && (!scene.is_lesson() || game.is_won());
        let par = if let (Some(par), true) = (solver.par(), tells_par) {
            format!("  Par: {par}")
        } else {
            String::new()
        };
        let headline = match game.ending().or(message) {
            Some(Message::Won(_)) if game.shown() > 0 => Some("Done, with help."),
            Some(Message::Won(0)) => Some("Nothing to do!"),
            Some(Message::Won(_)) => Some("Solved!"),
            Some(Message::DeadEnd(_)) => Some("Stuck!"),
            Some(Message::Lost) => Some("No way through"),
            _ => None,
        };
        let footnote = match stars {
            _ if cx.coach && solver.par().is_none() => Message::Unwinnable.text(cx.names()),
            _ if game.shown() > 0 => "For stars, rewind and play it yourself.".into(),
            _ if !game.is_won() => rule(game).into(),
            1 | 2 => "For three stars, make par with no help.".into(),
            3 => "Par, with no help. That is perfect.".into(),
            _ => String::new(),
        };
        let steps_and_jumps = format!("Steps: {}  Jumps: {}", game.steps(), game.jumps());
        Captions {
            title: title(scene.place, cx),
            counts: format!("Moves: {}{par}", game.moves().len()),
            steps_and_jumps: if scene.shows_numbers(cx) { steps_and_jumps } else { String::new() },
            headline: headline.map_or(Message::Turn(game.turn()).text(cx.names()), String::from),
            turn: headline.map_or(game.turn(), |_| None),
            is_open: headline.is_none(),
            stars,
            remark: remark(scene, cx),
            is_bad: matches!(
                message,
                Some(Message::Refused(_) | Message::DeadEnd(_) | Message::Lost)
            ),
            footnote: scene
                .is_lesson()
                .then(|| lesson::about_guess(game))
                .flatten()
                .unwrap_or(footnote),
        }
    }

    /// For a screen reader.
    pub fn lines(&self, game: &Game) -> Vec<String> {
        let mut lines = vec![game.board().to_string()];
        lines.extend(
            [&self.headline, &self.remark, &self.footnote, &self.counts].map(String::clone),
        );
        if game.moves().is_empty() {
            lines.push(self.title.clone());
            lines.push(format!("Goal: {}", game.board().goal()));
        }
        lines
    }
}

fn title(place: Place, cx: &Context) -> String {
    match place {
        Place::Lesson(Puzzle { rules: Rules::Hoppsansa, .. }) => "Taking turns".into(),
        Place::Lesson(_) => "Classic rules".into(),
        Place::Named(_, name) => name.to_string(),
        Place::Daily(daily) => daily.day.short_name(),
        _ => cx.title(place.puzzle()).unwrap_or("Free play").into(),
    }
}

fn remark(scene @ Hoppsansa { game, message, .. }: &Hoppsansa, cx: &Context) -> String {
    let (puzzle, Names { green, red }) = (game.puzzle(), cx.names());
    match (message, cx.levels().find(|level| level.puzzle == puzzle)) {
        (Some(Message::Won(moves)), _) if game.shown() > 0 => {
            format!("{moves} moves, and not all of them yours.")
        }
        (Some(message), _) => message.text(cx.names()),
        // The guess has the rule's usual place.
        (None, _) if scene.is_lesson() => format!("Change places! {}", rule(game)),
        (None, Some(level)) if scene.chapter.is_some() && puzzle != Puzzle::default() => {
            level.idea.into()
        }
        // Off the Trail, nothing has taught these.
        (None, _) if puzzle.board.has(Piece::Heron) => {
            "Change places! Nobody can jump the heron, and it must end at home.".into()
        }
        (None, _) if puzzle.board.has(Piece::Turtle) => {
            "Change places! A turtle goes any way, and must end at home.".into()
        }
        (None, _) if let Some((feature, _)) = puzzle.board.terrain.features().last() => {
            Message::About(feature).text(cx.names())
        }
        (None, _) => format!("Make the {green} and the {red} change places."),
    }
}

fn rule(game: &Game) -> &'static str {
    match game.puzzle().rules {
        Rules::Hoppsansa => "Colours take turns. Backwards is allowed.",
        Rules::Classic => "No turns here, and no going backwards.",
    }
}
