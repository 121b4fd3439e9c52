//! How to play the puzzle in hand, or from the menu, the original.

use super::*;
use crate::model::hoppsansa::{Feature, Message, Names, Piece, Puzzle, Rules};

const TURNS: &str = "The colours take turns, and either may start. Going backwards is allowed, and you may need it.";
const TURTLE: &str = "The turtle is on neither side and goes any way. It must end where it began.";
const HERON: &str = "The heron is on neither side, goes any way, and must end where it began. It is too tall to jump.";
const USES_A_TURN: &str = "Once a colour has moved, moving it uses up a turn.";
const STARS: &str = "One for a win, two near par, and three at par with no help.";
const KEYS: &str =
    "Type a square's number, or use the arrows and Enter.\nU undo, Y redo, R restart, L list";

#[derive(Default)]
pub struct HoppsansaHelp(pub Puzzle);

impl Page for HoppsansaHelp {
    type Own = ();

    fn lay_out(&self, turned_to: Option<usize>, cx: &Context) -> Leaf<()> {
        let (mut rows, Names { green, red }) = (Rows::new("Hoppsansa"), cx.names());
        let goal = format!(
            "Make the {green} and the {red} change places. Press a piece to move it into the gap: \
             a step if the gap is next to it, or a jump over one piece. The little picture on a pad shows who belongs there."
        );
        rows.text(Tone::Text, &goal);
        self.own_rules(cx).iter().for_each(|rule| rows.text(Tone::Text, rule));
        if cx.coach {
            rows.text(Tone::Heading, "Stars");
            rows.text(Tone::Text, STARS);
        }
        rows.text(Tone::Heading, "Keys");
        rows.text(Tone::Text, KEYS);
        if cx.coach {
            rows.text(Tone::Text, "H hint, S show me, N one step of it, B go back");
        }
        rows.text(Tone::Dim, COMMON_KEYS);
        rows.leaf(turned_to, cx.stage)
    }
}

impl HoppsansaHelp {
    fn own_rules(&self, cx: &Context) -> Vec<String> {
        let (Puzzle { board, rules }, names @ Names { green, red }) = (self.0, cx.names());
        let mut own = vec![match rules {
            Rules::Hoppsansa => TURNS.into(),
            Rules::Classic => format!(
                "There are no turns, and no going backwards: {green} only go right or down, and {red} left or up."
            ),
        }];
        let turn = if rules == Rules::Hoppsansa { USES_A_TURN } else { "" };
        for (piece, rule) in [(Piece::Turtle, TURTLE), (Piece::Heron, HERON)] {
            own.extend(board.has(piece).then(|| format!("{rule} {turn}")));
        }
        for feature in [Feature::Rock, Feature::Whirlpool] {
            let is_there = board.terrain.features().any(|(own, _)| own == feature);
            own.extend(is_there.then(|| Message::About(feature).text(names)));
        }
        own
    }
}
