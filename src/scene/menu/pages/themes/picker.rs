//! The themes as cards, with what can be done to the one in use always in view below them.

use super::question::Question;
use super::share::Share;
use super::*;
use crate::model::hoppsansa::Colour;
use crate::model::menu::Wall;
use crate::platform::Shelf;
use crate::scene::menu::flow::HEADER;
use crate::scene::menu::rows::COLUMN;
use crate::scene::pictures::{self, Pose};
use crate::sound::Sound;
use crate::theme::{Art, BUILT_IN, Offer};
use crate::ui::{Event, Paging, Stage, in_a_row};
use std::ops::Range;

const CARD_HEIGHT: i32 = 56;
const WIDE: i32 = 364;
/// From a card's top right corner.
const FEET: [IVec2; 2] = [ivec2(-54, 33), ivec2(-22, 33)];

/// What a card's frame and the plate under its name take from its width.
const AROUND_NAME: i32 = 18;
/// From the header's right corner.
const LEAF_NUMBER: IVec2 = ivec2(-2 * ROW - 16, 6);

/// It turns its own leaves, so that it can turn to whichever theme comes into use.
#[derive(Default)]
pub struct Themes {
    /// An offer on the leaf in view.
    seen: usize,
    /// The theme that was in use when it last looked.
    followed: String,
    paging: Paging,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    /// One of those that the library offers.
    Theme(usize),
    Turn(i32),
    Make,
    Add,
    Change,
    Remove,
}

/// How many cards stand across and down.
fn grid(stage: IVec2) -> IVec2 {
    if Stage::is_wide(stage) { ivec2(3, 2) } else { ivec2(1, 5) }
}

fn cards_to_a_leaf(cx: &Context) -> usize {
    grid(cx.stage).element_product() as usize
}

fn leaves(cx: &Context) -> usize {
    cx.themes.offers().len().div_ceil(cards_to_a_leaf(cx))
}

impl Themes {
    fn leaf(&self, cx: &Context) -> usize {
        (self.seen / cards_to_a_leaf(cx)).min(leaves(cx) - 1)
    }

    fn in_view(&self, cx: &Context) -> Range<usize> {
        let first = self.leaf(cx) * cards_to_a_leaf(cx);
        first..cx.themes.offers().len().min(first + cards_to_a_leaf(cx))
    }

    fn turn(&mut self, step: i32, cx: &mut Context) {
        let leaf = (self.leaf(cx) as i32 + step).rem_euclid(leaves(cx) as i32);
        self.seen = leaf as usize * cards_to_a_leaf(cx);
        cx.themes.show(self.in_view(cx));
    }

    fn follow(&mut self, cx: &mut Context) {
        let id = &cx.themes.current().id;
        if *id != self.followed {
            (self.followed, self.seen) = (id.clone(), cx.themes.offers().index_of(id).unwrap_or(0));
        }
        cx.themes.show(self.in_view(cx));
    }
}

impl Page for Themes {
    type Own = Choice;

    fn take_event(
        &mut self,
        event: Event,
        buttons: &mut Buttons<Self>,
        _: &mut Wall,
        cx: &mut Context,
    ) -> bool {
        if event == Event::Refresh {
            self.follow(cx);
        }
        let Some(step) = self.paging.update(event).filter(|_| leaves(cx) > 1) else { return false };
        buttons.update(Event::Cancel);
        // Unlike the arrow buttons, a swipe stops at the ends.
        if (0..leaves(cx) as i32).contains(&(self.leaf(cx) as i32 + step)) {
            self.turn(step, cx);
            cx.play(Sound::Menu);
        }
        true
    }

    fn lay_out(&self, _: Option<usize>, cx: &Context) -> Leaf<Choice> {
        let (grid, offers) = (grid(cx.stage), cx.themes.offers());
        let rows = grid.y.min((offers.len() as i32 + grid.x - 1) / grid.x);
        let (width, tool_rows) = if grid.x > 1 { (WIDE, 1) } else { (COLUMN, 2) };
        let tools_top = HEADER + rows * (CARD_HEIGHT + GAP) + GAP;
        let inner = Area::around(cx.stage / 2, ivec2(width, tools_top + tool_rows * ROW - GAP));

        let mut buttons = Vec::new();
        for (nth, index) in (0..).zip(self.in_view(cx)) {
            let top = inner.y + HEADER + nth / grid.x * (CARD_HEIGHT + GAP);
            let place = area(inner.x, top, width, CARD_HEIGHT).column(
                (nth % grid.x) as usize,
                grid.x as usize,
                GAP,
            );
            let state = if offers[index].id == cx.themes.current().id { ", in use" } else { "" };
            let card = own(format!("{}{state}", offers[index].name), Choice::Theme(index));
            buttons.push(card.look(Look::Bare).at(place));
        }
        buttons.extend(tools(area(inner.x, inner.y + tools_top, width, BUTTON), cx));
        let mut labels = vec![Tone::Title.label(inner.corner() + TITLE, "Themes")];
        if leaves(cx) > 1 {
            let arrows = [
                own("Previous page", Choice::Turn(-1)).icon(Icon::Left),
                own("Next page", Choice::Turn(1)).icon(Icon::Right),
            ];
            buttons.extend(in_a_row(
                area(inner.right() - BUTTON - ROW, inner.y, BUTTON + ROW, BUTTON),
                arrows,
            ));
            let number = format!("{}/{}", self.leaf(cx) + 1, leaves(cx));
            labels.push(Tone::Dim.centred(ivec2(inner.right(), inner.y) + LEAF_NUMBER, &number));
        }
        Leaf { panels: vec![inner.inset(-PADDING)], labels, ..Leaf::new(buttons) }
            .with_navigation(inner)
    }

    fn perform(&mut self, choice: Choice, cx: &mut Context) {
        let (id, name) = (cx.themes.current().id.clone(), &cx.themes.current().name);
        match choice {
            Choice::Theme(index) => {
                if let Some(id) = cx.themes.offers().get(index).map(|offer| offer.id.clone()) {
                    cx.themes.choose(&id);
                }
            }
            Choice::Turn(step) => self.turn(step, cx),
            Choice::Make | Choice::Change => {
                cx.themes.draft(choice == Choice::Make);
                workshop::open(cx);
            }
            Choice::Add => cx.request(Effect::PickFiles(None)),
            Choice::Remove => cx.open(Question {
                title: "Remove it?",
                text: format!("{name} {}", Shelf::FATE),
                answers: ["Keep it", "Remove"],
                destroy: Box::new(move |cx| cx.themes.remove(&id, &cx.save.settings.theme)),
            }),
        }
    }

    fn draw_button(
        &self,
        canvas: &mut Canvas,
        choice: Choice,
        face: &Face,
        is_active: bool,
        cx: &Context,
    ) {
        if let Choice::Theme(index) = choice
            && let Some(offer) = cx.themes.offers().get(index)
        {
            canvas.with_preview(index, |canvas| draw_preview(canvas, offer, face.place));
            let is_current = offer.id == cx.themes.current().id;
            let name = Font::Large.shorten(&offer.name, face.place.w - AROUND_NAME);
            home::draw_frame(canvas, face.place, &name, is_current || is_active);
            if is_current {
                tiles::draw_star(canvas, face.place.inset(3).corner());
            }
        }
    }
}

/// In a narrow band, those for the theme in use come above those for a new one.
fn tools(band: Area, cx: &Context) -> Vec<Button<Action<Choice>>> {
    let (offers, id) = (cx.themes.offers(), &cx.themes.current().id);
    let is_shelved = offers.index_of(id).is_some_and(|index| offers[index].is_shelved);
    let for_this = [
        own("Change", Choice::Change).icon(Icon::Pencil).enabled(!BUILT_IN.contains(&id.as_str())),
        link::<Share, _>("Share").icon(Icon::Share),
        own("Remove", Choice::Remove).icon(Icon::Cross).enabled(is_shelved),
    ];
    let make =
        if cx.themes.workshop.unfinished().is_some() { "Finish mine" } else { "Make my own" };
    let for_another = [
        own(make, Choice::Make).icon(Icon::Theme).lit(true),
        own("Add a file", Choice::Add).icon(Icon::Plus),
    ];
    let [first, second] = match band.w > COLUMN {
        true => [0, 1].map(|half| band.column(half, 2, WIDE - 2 * COLUMN)),
        false => [band, band.moved(0, ROW)],
    };
    [in_a_row(first, for_this), in_a_row(second, for_another)].concat()
}

fn draw_preview(canvas: &mut Canvas, offer: &Offer, place: Area) {
    canvas.plate(place, canvas.palette.ink);
    if offer.preview.is_none() {
        let state = if offer.is_read { "Needs mending" } else { "..." };
        canvas.in_middle(
            Font::Plain,
            place.centre() - IVec2::Y * PADDING,
            state,
            canvas.palette.dim,
        );
    }
    canvas.sprite_in(Art::Backdrop.frame(0), place.inset(1));
    for (offset, colour) in FEET.into_iter().zip(Colour::BOTH) {
        let feet = ivec2(place.right(), place.y) + offset;
        pictures::pad(canvas, Some(colour), feet);
        pictures::piece(canvas, colour, Pose::Rest, feet, false);
    }
}
