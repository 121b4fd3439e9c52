//! Over the court during an offer: the next booth and the prizes held, which are half of the choice.

use super::shelf::Shelf;
use crate::area::{Area, area};
use crate::model::skiball::Target;
use crate::model::skiball::pier::{OFFERED, Run};
use crate::scene::skiball::{Action, MIDDLE};
use crate::scene::small_court;
use crate::text::thousands;
use crate::ui::{Button, Canvas, Font};
use glam::{IVec2, ivec2};

const PANEL: Area = area(1, 54, 198, 165);
const HEADING: IVec2 = ivec2(MIDDLE, PANEL.y + 8);
const MAP: IVec2 = ivec2(PANEL.x + 9, PANEL.y + 22);
/// Court units to a pixel of the map.
const MAP_SCALE: i32 = 4;
/// To the right of the map: the goal, and under it the idea.
const DETAILS: Area = area(MAP.x + 105, MAP.y + 1, 78, 0);
const IDEA: IVec2 = ivec2(DETAILS.centre().x, DETAILS.y + 14);
const SHELF: Shelf = Shelf { top: PANEL.y + 108, slot: ivec2(31, 30) };
const PROMPT: IVec2 = ivec2(MIDDLE, PANEL.bottom() - 20);

/// The next booth, its goal, its idea, and what to do now.
pub fn lines(run: &Run, booth: usize, choices: usize) -> [String; 4] {
    let prompt = if choices > OFFERED { "Bonus! Pick a prize." } else { "Pick a prize." };
    [
        format!("Next: {}", run.lanes()[booth].name),
        format!("Goal: {}", thousands(run.pier().goals[booth])),
        run.idea(booth).into(),
        prompt.into(),
    ]
}

pub fn buttons(run: &Run) -> Vec<Button<Action>> {
    SHELF.buttons(run.prizes(), &run.fitted_lane(run.booths_passed()))
}

/// The map is the court as it would be in `imagined`, which may have taken a prize already.
pub fn draw(canvas: &mut Canvas, run: &Run, imagined: &Run, choices: usize) {
    let (palette, booth) = (canvas.palette, run.booths_passed());
    let (lane, [heading, goal, idea, prompt]) =
        (imagined.fitted_lane(booth), lines(imagined, booth, choices));
    canvas.panel(PANEL);
    canvas.centred(Font::Bold, HEADING, &heading, palette.accent);
    draw_map(canvas, &lane.opening());
    canvas.centred(Font::Bold, ivec2(IDEA.x, DETAILS.y), &goal, palette.accent);
    canvas.paragraph(Font::Plain, IDEA, &Font::Plain.wrap(&idea, DETAILS.w), palette.text);
    SHELF.draw(canvas, run.prizes(), &lane, None);
    if run.prizes().is_empty() {
        let middle = ivec2(MIDDLE, SHELF.top + SHELF.slot.y / 2);
        canvas.in_middle(Font::Plain, middle, "A prize is yours for the whole run.", palette.dim);
    }
    canvas.centred(Font::Large, PROMPT, &prompt, palette.accent);
}

/// With the value of each target whose middle shows.
fn draw_map(canvas: &mut Canvas, targets: &[Target]) {
    small_court::draw(canvas, targets, MAP, MAP_SCALE);
    for (index, target) in targets.iter().enumerate() {
        if !targets[index + 1..].iter().any(|above| above.contains(target.centre)) {
            let at = MAP + small_court::locate(target.centre, MAP_SCALE);
            let (palette, value) = (canvas.palette, target.value.to_string());
            let paint = if target.value < 0 { palette.text } else { palette.ink };
            // The smallest cups are narrower than their values.
            let digits = Area::around(at, ivec2(Font::Tiny.width(&value), Font::Tiny.height()));
            canvas.plate(digits.inset(-1), palette.target(target.value));
            canvas.in_middle(Font::Tiny, at, &value, paint);
        }
    }
}
