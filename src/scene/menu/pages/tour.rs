//! The lanes of SkiBall's Tour.

use super::*;
use crate::model::skiball::{Mode, tour};
use crate::save::Setup;
use crate::scene::small_court;

const HEIGHT: i32 = 36;
/// From a button's top left corner, and the stars from its top right.
const COURT: IVec2 = ivec2(6, 5);
const NAME: IVec2 = ivec2(41, 7);
const BEST: IVec2 = ivec2(41, 19);
const STARS: IVec2 = ivec2(-24, 22);
/// Court units to a pixel of the picture.
const COURT_SCALE: i32 = 14;

#[derive(Default)]
pub struct Tour;

impl Page for Tour {
    /// A lane's index.
    type Own = usize;

    fn lay_out(&self, turned_to: Option<usize>, cx: &Context) -> Leaf<usize> {
        let mut rows = Rows::new("The Tour");
        for (index, lane) in tour().iter().enumerate() {
            let stars = cx.save.records.lane_stars(Mode::Lane(index));
            let label = format!("{}, {stars} of 3 stars. {}", lane.name, lane.idea);
            rows.picture(HEIGHT, own(label, index).look(Look::Blank), None);
        }
        rows.leaf(turned_to, cx.stage)
    }

    fn perform(&mut self, index: usize, cx: &mut Context) {
        cx.go(Place::SkiBall(Setup::solo(Mode::Lane(index))));
    }

    fn draw_button(&self, canvas: &mut Canvas, index: usize, face: &Face, _: bool, cx: &Context) {
        let (mode, corner, paint) =
            (Mode::Lane(index), face.place.corner(), canvas.palette.button_text);
        let (lane, best) = (mode.lane(), cx.save.records.score(mode));
        small_court::draw(canvas, &lane.opening(), corner + COURT, COURT_SCALE);
        canvas.text(Font::Bold, corner + NAME, &format!("{}. {}", index + 1, lane.name), paint);
        let text = best.map_or("Not played yet".into(), |best| format!("Best: {best}"));
        canvas.text(Font::Plain, corner + BEST, &text, paint);
        if let Some(best) = best {
            canvas.stars(ivec2(face.place.right(), corner.y) + STARS, lane.stars_for(best));
        }
    }
}
