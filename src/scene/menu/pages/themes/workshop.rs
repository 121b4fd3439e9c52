//! The workshop: a draft's pieces at play in its scenery, and the bench where it is changed.

use super::bench::{Choice, SHORE, is_in_use, places};
use super::naming::Naming;
use super::*;
use crate::model::menu::Wall;
use crate::scene::menu::backdrop::Backdrop;
use crate::scene::pictures;
use crate::theme::{
    Art, BUILT_IN, Draft, Edit, LONGEST_NAME, LONGEST_SIDE_NAME, Shape, Theme, Visit,
};
use crate::ui::{Event, Key};

struct WorkshopPage {
    _visit: Visit,
    /// What is being typed on the page above: a side's name, or else the theme's.
    naming: Option<usize>,
    /// The button that was last pressed, which the advice explains.
    last: Option<Choice>,
}

/// Shows the draft that is on the bench.
pub fn open(cx: &mut Context) {
    cx.themes.show(0..BUILT_IN.len());
    cx.open(WorkshopPage { _visit: cx.themes.workshop.visit(), naming: None, last: None });
}

impl WorkshopPage {
    fn advice(&self, draft: &Draft) -> &'static str {
        match (Art::PIECES.map(|art| draft.theme.kit.has(art)), self.last) {
            ([false, false], _) => "Add two drawings or photos.",
            ([true, false] | [false, true], _) => "Now add a picture for the other side.",
            (_, Some(Choice::Turn(_) | Choice::Swap)) => "They look best facing each other.",
            (_, Some(Choice::Shape(side))) => match draft.theme.shapes[side] {
                Some(Shape::Whole) => "The paper is kept.",
                Some(Shape::Round) => "A round token suits a photo.",
                _ => "Plain paper is cut away.",
            },
            _ => "Press anything to change it.",
        }
    }
}

impl Page for WorkshopPage {
    type Own = Choice;

    const BACKDROP: Backdrop = Backdrop::Own;

    fn lay_out(&self, _: Option<usize>, cx: &Context) -> Leaf<Choice> {
        let (header, bench, _) = places(cx.stage);
        let Some(draft) = cx.themes.workshop.draft() else {
            return Leaf::new(Vec::new()).with_navigation(header);
        };
        let buttons = bench::buttons(draft, cx);
        let labels = vec![
            Tone::Title.label(header.corner() + TITLE, "Workshop"),
            Tone::Text.centred(ivec2(header.centre().x, header.y + ROW + GAP), self.advice(draft)),
        ];
        let panels = vec![header.inset(-PADDING), bench.inset(-PADDING)];
        Leaf { panels, labels, ..Leaf::new(buttons) }.with_navigation(header)
    }

    fn perform(&mut self, choice: Choice, cx: &mut Context) {
        let Some(Draft { theme, .. }) = cx.themes.workshop.draft() else { return };
        self.last = Some(choice);
        let edit = match choice {
            Choice::Swap => Edit::Swap,
            Choice::Clear => Edit::Clear,
            Choice::Turn(side) => Edit::Turn(side),
            Choice::Shape(side) => {
                Edit::Shape(side, theme.shapes[side].map_or(Shape::CutOut, Shape::next))
            }
            Choice::Scenery(index) => Edit::Scenery(BUILT_IN[index]),
            Choice::Picture(side) => return cx.request(Effect::PickFiles(Some(Art::PIECES[side]))),
            Choice::OwnScenery => return cx.request(Effect::PickFiles(Some(Art::Backdrop))),
            Choice::Undo => return cx.themes.workshop.undo(),
            Choice::NameSide(side) => {
                self.naming = Some(side);
                return cx.open(Naming::new(
                    "Name the side",
                    &theme.sides[side],
                    LONGEST_SIDE_NAME,
                ));
            }
            Choice::Name => {
                self.naming = None;
                return cx.open(Naming::new("Name the theme", &theme.name, LONGEST_NAME));
            }
            Choice::Save => {
                cx.themes.save_draft();
                return cx.go_back();
            }
        };
        cx.themes.workshop.edit(edit);
    }

    fn take_event(
        &mut self,
        event: Event,
        _: &mut Buttons<Self>,
        _: &mut Wall,
        cx: &mut Context,
    ) -> bool {
        let is_undo = matches!(event, Event::Key(Key::Undo | Key::Char('u')));
        if is_undo {
            cx.themes.workshop.undo();
        }
        is_undo
    }

    fn take_text(&mut self, name: String, cx: &mut Context) {
        let edit = match self.naming {
            Some(side) => Edit::NameSide(side, name),
            None => Edit::Name(name),
        };
        if !cx.themes.workshop.edit(edit) {
            cx.warn("A theme cannot keep that name. Try it with fewer signs.".into());
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: usize, _: &Buttons<Self>, cx: &Context) {
        let (_, _, pads) = places(cx.stage);
        canvas.with_draft(|canvas| {
            pictures::landscape(canvas, cx.stage, pads - IVec2::Y * SHORE, cx.stage.y + SHORE / 2);
            hopping::draw(canvas, pads, cx.beats());
        });
    }

    fn draw_button(
        &self,
        canvas: &mut Canvas,
        choice: Choice,
        face: &Face,
        is_active: bool,
        cx: &Context,
    ) {
        let Some(Draft { theme, .. }) = cx.themes.workshop.draft() else { return };
        match choice {
            Choice::Picture(side) => tiles::draw_portrait(canvas, side, face.place, is_active),
            Choice::Scenery(_) | Choice::OwnScenery => {
                let offer = if let Choice::Scenery(offer) = choice { Some(offer) } else { None };
                tiles::draw_scenery(canvas, offer, face.place, is_in_use(choice, theme), is_active);
            }
            _ => {}
        }
    }

    fn describe(&self, cx: &Context) -> Option<String> {
        let draft = cx.themes.workshop.draft()?;
        let Theme { name, sides: [green, red], .. } = &draft.theme;
        Some(format!("Workshop. {name}: {green} against {red}.\n{}", self.advice(draft)))
    }
}
