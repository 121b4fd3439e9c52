//! How to play SkiBall.

use super::*;
use crate::model::skiball::POWER;
use crate::ui::motion;

const SLING: &str = "Press below the line, pull back and let go. Where you let go decides where the ball \
    lands, and its centre decides the score.";
const PICTURE: &str = "A picture: each step below the line sends the ball three steps past it.";
const PIER: &str = "Reach each booth's score with the balls that it gives you, and pick a prize. Reach its bonus \
    too, for a fourth to choose from. Tap a prize to be reminded what it does.";
const PICTURE_HEIGHT: i32 = 112;
/// Down from the picture's top.
const LINE: i32 = 74;
/// Where each sling is tied, across the picture, and how far it is pulled.
const PULLS: [(i32, IVec2); 3] = [(22, ivec2(0, 8)), (60, ivec2(0, 20)), (110, ivec2(-14, 16))];
const ARCADE: &str = "Each 30 or better raises the multiplier. The lit target pays double. The wind carries the \
    ball as far as it carries the leaves.";
const KEYS: &str = "Enter picks up the ball. Arrows aim, finely with Shift, and Enter shoots. Esc puts the ball \
    back. Up reaches the buttons. N is a new game.";

#[derive(Default)]
pub struct SkiBallHelp;

impl Page for SkiBallHelp {
    type Own = ();

    fn lay_out(&self, turned_to: Option<usize>, cx: &Context) -> Leaf<()> {
        let mut rows = Rows::new("SkiBall");
        rows.picture(PICTURE_HEIGHT, own(PICTURE, ()).look(Look::Bare), None);
        rows.text(Tone::Text, SLING);
        rows.text(Tone::Text, "The faint mark is your last pull.");
        rows.text(Tone::Heading, "Arcade");
        rows.text(Tone::Text, ARCADE);
        rows.text(Tone::Heading, "The Pier");
        rows.text(Tone::Text, PIER);
        rows.text(Tone::Heading, "Keys");
        rows.text(Tone::Text, KEYS);
        rows.text(Tone::Dim, COMMON_KEYS);
        rows.leaf(turned_to, cx.stage)
    }

    /// Three shots, each with a mark at every length of its pull.
    fn draw_button(&self, canvas: &mut Canvas, (): (), face: &Face, _: bool, cx: &Context) {
        let (palette, place) = (canvas.palette, face.place);
        let dot = |canvas: &mut Canvas, at, side, paint| {
            canvas.disc(Area::around(at, IVec2::splat(side)), paint)
        };
        let progress = motion::ease_out(motion::phase(cx.beats() + 0.6) / 0.5);
        canvas.plate(place, palette.ink);
        canvas.fill(area(place.x, place.y + LINE - 1, place.w, 2), palette.red);
        for (x, pull) in PULLS {
            let anchor = place.corner() + ivec2(x, LINE);
            let (release, landing) = (anchor + pull, anchor + pull - POWER * pull);
            canvas.line(anchor, release, 2, 1, palette.accent);
            canvas.line(anchor, landing, 1, 3, palette.dim);
            (0..POWER).for_each(|step| dot(canvas, anchor - step * pull, 4, palette.accent));
            canvas.ring(Area::around(landing, IVec2::splat(14)), palette.text);
            dot(canvas, motion::between(release, landing, progress), 8, palette.red);
            canvas.hand(release + IVec2::NEG_Y * 2, true);
        }
    }
}
