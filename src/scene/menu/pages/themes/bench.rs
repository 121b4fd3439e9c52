//! Where the workshop's panels and buttons are.

use super::*;
use crate::scene::menu::rows::COLUMN;
use crate::theme::{Art, BUILT_IN, Draft, Shape, Theme};
use crate::ui::{Stage, in_a_row};

const SIDES: [&str; 2] = ["Green", "Red"];
const PORTRAIT: i32 = 62;
const SCENERY: i32 = 28;
const SAVE: i32 = 58;
const UNDO: i32 = 40;
const HEADER: IVec2 = ivec2(COLUMN, BUTTON + 13);
const BENCH: IVec2 = ivec2(COLUMN, PORTRAIT + SCENERY + 3 * ROW + 3 * GAP);
/// Between the panels and the stage's edge.
const MARGIN: i32 = PADDING + 2;
/// From the pads, in the middle of the free part of the stage, up to the horizon.
pub const SHORE: i32 = 44;

/// A side is 0 for green and 1 for red.
#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Picture(usize),
    Swap,
    NameSide(usize),
    Turn(usize),
    Shape(usize),
    /// One of the built-in themes.
    Scenery(usize),
    OwnScenery,
    Name,
    Clear,
    Undo,
    Save,
}

/// The insides of the two panels, and where the middle pad is.
pub fn places(stage: IVec2) -> (Area, Area, IVec2) {
    let middle = stage / 2;
    if Stage::is_wide(stage) {
        let bench = Area::at(ivec2(stage.x - MARGIN - COLUMN, middle.y - BENCH.y / 2), BENCH);
        let across = (bench.x - PADDING) / 2;
        let width = COLUMN.min(2 * (across - MARGIN));
        let header = Area::at(ivec2(across - width / 2, bench.y), HEADER.with_x(width));
        return (header, bench, ivec2(across, middle.y + SHORE));
    }
    let header = Area::at(ivec2(middle.x - COLUMN / 2, MARGIN), HEADER);
    let bench = Area::at(ivec2(header.x, stage.y - MARGIN - BENCH.y), BENCH);
    (header, bench, ivec2(middle.x, (header.bottom() + bench.y + SHORE) / 2))
}

pub fn buttons(draft: &Draft, cx: &Context) -> Vec<Button<Action<Choice>>> {
    let ((header, bench, _), theme) = (places(cx.stage), &draft.theme);
    let last = area(bench.x, bench.bottom() - BUTTON, bench.w, BUTTON);
    let undo = area(header.right() - UNDO, header.y, UNDO, BUTTON);
    let swap = Area::around(ivec2(bench.centre().x, bench.y + PORTRAIT / 2), IVec2::splat(BUTTON));
    let mut buttons = [0, 1].map(|side| side_buttons(theme, side, bench)).concat();
    buttons.push(own("Swap the sides", Choice::Swap).icon(Icon::Swap).at(swap));
    buttons.extend(scenery_buttons(
        theme,
        area(last.x, last.y - 2 * GAP - SCENERY + 1, last.w, SCENERY),
        cx,
    ));
    buttons.extend([
        name_button(&theme.name, Choice::Name, Area { w: last.w - SAVE - GAP, ..last }),
        own("Save", Choice::Save).lit(true).enabled(draft.missing().is_none()).at(Area {
            x: last.right() - SAVE,
            w: SAVE,
            ..last
        }),
        own("Undo", Choice::Undo).enabled(draft.is_changed()).at(undo),
    ]);
    if draft.origin.is_none() {
        let clear = own("Clear", Choice::Clear).look(Look::Danger).enabled(!theme.kit.is_blank());
        buttons.push(clear.at(undo.moved(-UNDO - GAP, 0)));
    }
    buttons
}

fn side_buttons(theme: &Theme, side: usize, bench: Area) -> Vec<Button<Action<Choice>>> {
    let (column, has_picture) = (bench.column(side, 2, GAP), theme.kit.has(Art::PIECES[side]));
    // The swap button stands between the portraits.
    let portrait = Area { h: PORTRAIT, ..bench }.column(side, 2, BUTTON + 2 * GAP);
    let name = area(column.x, portrait.bottom() + GAP, column.w, BUTTON);
    let shape = match theme.shapes[side] {
        Some(Shape::Whole) => "Whole",
        Some(Shape::Round) => "Round",
        None if has_picture => "As drawn",
        _ => "Cut out",
    };
    let picture = if has_picture { "Replace the picture" } else { "Add a picture" };
    let mut buttons = vec![
        own(picture, Choice::Picture(side)).look(Look::Bare).at(portrait),
        name_button(&theme.sides[side], Choice::NameSide(side), name),
        own("Turn round", Choice::Turn(side))
            .icon(Icon::Mirror)
            .enabled(has_picture)
            .at(Area { w: BUTTON, ..name.moved(0, ROW) }),
        own(shape, Choice::Shape(side))
            .enabled(theme.shapes[side].is_some())
            .at(Area { w: name.w - ROW, ..name.moved(ROW, ROW) }),
    ];
    buttons.iter_mut().for_each(|button| button.face.about = SIDES[side].into());
    buttons
}

fn name_button(name: &str, choice: Choice, place: Area) -> Button<Action<Choice>> {
    own(name, choice).icon(Icon::Pencil).at(place)
}

pub fn is_in_use(scenery: Choice, theme: &Theme) -> bool {
    match scenery {
        Choice::Scenery(index) => {
            !theme.kit.has(Art::Backdrop) && theme.kit.base() == BUILT_IN[index]
        }
        _ => theme.kit.has(Art::Backdrop),
    }
}

fn scenery_buttons(theme: &Theme, band: Area, cx: &Context) -> Vec<Button<Action<Choice>>> {
    let offers = cx.themes.offers().iter().take(BUILT_IN.len()).enumerate();
    let built_in = offers.map(|(index, offer)| (offer.name.as_str(), Choice::Scenery(index)));
    let tile = |(name, choice)| {
        let state = if is_in_use(choice, theme) { ", in use" } else { "" };
        own(format!("{name} scenery{state}"), choice).look(Look::Bare)
    };
    in_a_row(band, built_in.chain([("My own", Choice::OwnScenery)]).map(tile))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn side_by_side_the_panels_touch_neither_each_other_nor_the_edge() {
        for width in 384..500 {
            let (header, bench, _) = places(ivec2(width, 216));
            let [header, bench] = [header, bench].map(|inside| inside.inset(-PADDING));
            assert!(0 < header.x && header.right() < bench.x && bench.right() < width, "{width}");
        }
    }
}
