//! Choosing a theme, and in the browser adding and removing one.

use super::question::Question;
use super::*;
use crate::model::hoppsansa::Colour;
use crate::save::Change;
use crate::scene::pictures::{self, Pose};
use crate::theme::{Art, BUILT_IN, Library, ThemeNews};

const HEIGHT: i32 = 56;
/// From a preview's top right corner.
const FEET: [IVec2; 2] = [ivec2(-54, 42), ivec2(-24, 42)];
const BADGE: Area = area(2, 2, 16, 16);
const NAME_WIDTH: i32 = 90;
/// About three lines.
const PATH_WIDTH: i32 = 500;

#[derive(Default)]
pub struct Themes;

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    /// One of those that the library offers.
    Theme(usize),
    Add,
    Remove,
}

impl Page for Themes {
    type Own = Choice;

    fn on_open(&mut self, cx: &mut Context) {
        cx.themes.read_previews();
    }

    fn lay_out(&self, turned_to: Option<usize>, cx: &Context) -> Leaf<Choice> {
        let (mut rows, current) = (Rows::new("Themes"), cx.themes.current().id.as_str());
        for (index, offer) in cx.themes.offers().iter().enumerate() {
            let state = if offer.id == current { ", in use" } else { "" };
            let button = own(format!("{}{state}", offer.name), Choice::Theme(index));
            rows.picture(HEIGHT, button.look(Look::Bare), None);
        }
        if Library::HAS_PICKER {
            let remove = own("Remove", Choice::Remove)
                .icon(Icon::Minus)
                .enabled(!BUILT_IN.contains(&current));
            rows.buttons([own("Add mine", Choice::Add).icon(Icon::Plus), remove]);
            rows.text(Tone::Dim, "Choose any two pictures, or drop them or a theme's folder here.");
        } else if let Some(home) = Library::home() {
            let how = "For a theme of your own, put two pictures named green and red in a new folder inside";
            rows.text(Tone::Dim, &format!("{how} {}", Font::Plain.shorten(&home, PATH_WIDTH)));
        }
        rows.leaf(turned_to, cx.stage)
    }

    fn perform(&mut self, choice: Choice, cx: &mut Context) {
        let (id, name) = (cx.themes.current().id.clone(), &cx.themes.current().name);
        match choice {
            Choice::Theme(index) => cx.themes.choose(&cx.themes.offers()[index].id.clone()),
            Choice::Add => cx.themes.add(),
            Choice::Remove => cx.open(Question {
                title: "Remove it?",
                text: format!("{name} will be gone from this browser. To get it back, you will need its pictures."),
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
        let Choice::Theme(index) = choice else { return };
        let (offer, place, palette) = (&cx.themes.offers()[index], face.place, canvas.palette);
        canvas.plate(place, palette.ink);
        canvas.use_preview(Some(index));
        canvas.sprite_in(Art::Backdrop.frame(0), place.inset(1));
        for (offset, colour) in FEET.into_iter().zip(Colour::BOTH) {
            let feet = ivec2(place.right(), place.y) + offset;
            pictures::pad(canvas, Some(colour), feet);
            pictures::piece(canvas, colour, Pose::Rest, feet, false);
        }
        canvas.use_preview(None);
        let (is_current, badge) =
            (offer.id == cx.themes.current().id, BADGE.moved(place.x, place.y));
        home::draw_frame(
            canvas,
            place,
            &Font::Large.shorten(&offer.name, NAME_WIDTH),
            is_current || is_active,
        );
        if is_current {
            canvas.plate(badge, palette.ink);
            canvas.icon(Icon::Star, badge.inset(2).corner(), palette.accent);
        }
    }
}

/// Acts on what the library has finished reading, whichever scene is on stage.
pub fn hear(cx: &mut Context) {
    while let Some(news) = cx.themes.poll() {
        match news {
            ThemeNews::Chosen(id) => cx.change(Change::Theme(id)),
            ThemeNews::Added(id) => {
                cx.notice = Default::default();
                cx.change(Change::Theme(id));
            }
            ThemeNews::Warning(text) => cx.warn(text),
            ThemeNews::Changed => {}
        }
        cx.refresh();
    }
}
