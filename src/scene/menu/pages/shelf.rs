//! The puzzles that the player has made or been sent, and what can be done with one.

use super::maker::Maker;
use super::naming::Naming;
use super::question::Question;
use super::*;
use crate::field::Field;
use crate::model::hoppsansa::Puzzle;
use crate::model::name::Name;
use crate::platform::IN_BROWSER;
use crate::save::Change;
use crate::scene::{Effect, pictures};
use crate::ui::Event;

#[derive(Default)]
pub struct ShelfPage;

/// With an index into the shelf.
#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Play(usize),
    More(usize),
    Paste,
}

impl Page for ShelfPage {
    type Own = Choice;

    fn lay_out(&self, turned_to: Option<usize>, cx: &Context) -> Leaf<Choice> {
        let mut rows = Rows::new("My shelf");
        rows.buttons([
            link::<Maker, _>("Make one").icon(Icon::Plus),
            own("Paste a link", Choice::Paste).icon(Icon::Copy),
        ]);
        for (index, &(puzzle, name)) in cx.save.shelf.puzzles.iter().enumerate() {
            let more = own(format!("More about {name}"), Choice::More(index)).icon(Icon::List);
            rows.picture(TILE, puzzle_tile(puzzle, name, Choice::Play(index), cx), Some(more));
        }
        rows.text(Tone::Dim, "The puzzles that you keep stand here, with those that friends send.");
        rows.leaf(turned_to, cx.stage)
    }

    fn perform(&mut self, choice: Choice, cx: &mut Context) {
        match choice {
            // A page may not read the clipboard, but it can be pasted into.
            Choice::Paste if IN_BROWSER => {
                cx.open(Naming::new("Paste it here", "", Field::LONGEST))
            }
            Choice::Paste => cx.request(Effect::Paste),
            Choice::Play(index) | Choice::More(index) => {
                match (cx.save.shelf.puzzles.get(index), choice) {
                    (Some(&(puzzle, name)), Choice::Play(_)) => cx.go(Place::Named(puzzle, name)),
                    (Some(&(puzzle, _)), _) => cx.open(Kept(puzzle)),
                    (None, _) => {}
                }
            }
        }
    }

    fn take_text(&mut self, text: String, cx: &mut Context) {
        cx.request(Effect::Follow(text));
    }

    fn draw_button(&self, canvas: &mut Canvas, choice: Choice, face: &Face, _: bool, cx: &Context) {
        if let Choice::Play(index) = choice
            && let Some((puzzle, _)) = cx.save.shelf.puzzles.get(index)
        {
            pictures::small_board(canvas, puzzle.board, face.well().inset(1), false);
        }
    }
}

fn puzzle_tile<Own>(puzzle: Puzzle, name: Name, action: Own, cx: &Context) -> Button<Action<Own>> {
    let best = cx.save.records.solved(puzzle).map(|best| format!("Won in {}", best.moves()));
    tile(
        &[&name.to_string(), puzzle.rules.title(), best.as_deref().unwrap_or("Not won yet")],
        action,
    )
}

/// One puzzle of the shelf.
struct Kept(Puzzle);

#[derive(Clone, Copy, PartialEq)]
enum Deed {
    Play,
    Rename,
    Remake,
    Remove,
}

impl Page for Kept {
    type Own = Deed;

    fn take_event(
        &mut self,
        event: Event,
        _: &mut Buttons<Self>,
        _: &mut Wall,
        cx: &mut Context,
    ) -> bool {
        if event == Event::Refresh && cx.save.shelf.name(self.0).is_none() {
            cx.go_back();
        }
        false
    }

    fn lay_out(&self, turned_to: Option<usize>, cx: &Context) -> Leaf<Deed> {
        let (mut rows, name) = (Rows::new("On my shelf"), self.name(cx));
        rows.picture(TILE, puzzle_tile(self.0, name, Deed::Play, cx), None);
        rows.buttons([
            cx.button(Common::Invite(Place::Named(self.0, name))).lit(true),
            own("Rename", Deed::Rename),
        ]);
        rows.buttons([
            own("Change it", Deed::Remake),
            own("Remove", Deed::Remove).look(Look::Danger),
        ]);
        rows.leaf(turned_to, cx.stage)
    }

    fn perform(&mut self, deed: Deed, cx: &mut Context) {
        let (puzzle, name) = (self.0, self.name(cx));
        match deed {
            Deed::Play => cx.go(Place::Named(puzzle, name)),
            Deed::Rename => cx.open(Naming::of_puzzle(name)),
            Deed::Remake => cx.open(Maker::of(Place::Named(puzzle, name))),
            Deed::Remove => cx.open(Question {
                title: "Remove it?",
                text: format!("{name} will be gone from your shelf. Links to it will still work."),
                answers: ["Keep it", "Remove"],
                destroy: Box::new(move |cx| cx.change(Change::Unshelve(puzzle))),
            }),
        }
    }

    fn take_text(&mut self, text: String, cx: &mut Context) {
        Name::new(&text).into_iter().for_each(|name| cx.change(Change::Shelve(self.0, name)));
    }

    fn draw_button(&self, canvas: &mut Canvas, deed: Deed, face: &Face, _: bool, _: &Context) {
        if deed == Deed::Play {
            pictures::small_board(canvas, self.0.board, face.well().inset(1), false);
        }
    }
}

impl Kept {
    fn name(&self, cx: &Context) -> Name {
        cx.save.shelf.name(self.0).unwrap_or_default()
    }
}
