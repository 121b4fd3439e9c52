//! Which buttons the scene has just now, and where.

use super::coach::Help;
use super::{Action, Hoppsansa, lesson};
use crate::area::{Area, area};
use crate::model::hoppsansa::{Game, first_unsolved};
use crate::save::Setup;
use crate::scene::{Common, Context, Place};
use crate::ui::{BUTTON, Button, Icon, Look};

const ROOM_FOR_ICONS: i32 = 188;
const GAP: i32 = 2;

/// The squares come first, so that a square's number is its index.
pub fn all(scene: &Hoppsansa, cx: &Context) -> Vec<Button<Action>> {
    let Hoppsansa { game, layout, .. } = scene;
    let mut buttons = squares(scene, cx);
    let takes_guess = scene.is_lesson() && lesson::takes_guess(game);
    let upper = if takes_guess { lesson::guess_buttons(game) } else { history(game) };
    buttons.extend(in_row(upper, layout.controls, layout.controls.y));
    buttons.extend(in_row(
        what_next(scene, cx),
        layout.controls,
        layout.controls.bottom() - BUTTON,
    ));

    if scene.is_lesson() {
        buttons.extend(lesson::size_buttons(game.puzzle(), layout, cx));
    }
    let left = vec![
        cx.button(Common::Back),
        Button::new("Moves", Action::ListMoves).icon(Icon::List),
        cx.button(Common::Invite(scene.place)),
    ];
    let help = Button::new("How to play", Action::HowToPlay).icon(Icon::Help);
    let right = vec![help, cx.button(Common::NextTheme), cx.button(Common::ToggleSound)];
    let (header, pitch) = (layout.header, BUTTON + GAP);
    for (x, group) in [(header.x, left), (header.right() + GAP - pitch * right.len() as i32, right)]
    {
        let place = |index: i32| area(x + index * pitch, header.y, BUTTON, BUTTON);
        buttons.extend((0..).zip(group).map(|(index, button)| button.at(place(index))));
    }
    buttons
}

fn squares(Hoppsansa { game, layout, .. }: &Hoppsansa, cx: &Context) -> Vec<Button<Action>> {
    let square = |square| {
        let piece =
            game.board().piece(square).map_or("the gap", |piece| cx.names().of_piece(piece));
        let can_move = game.check(square).map_or("", |_| ", can move");
        let button =
            Button::new(format!("square {square}, {piece}{can_move}"), Action::Square(square));
        button.look(Look::KeysOnly).at(layout.grid.cell(game.board(), square))
    };
    (0..game.board().squares()).map(square).collect()
}

fn history(game: &Game) -> Vec<Button<Action>> {
    vec![
        Button::new("Undo", Action::Undo).icon(Icon::Undo).enabled(game.can_undo()),
        Button::new("Redo", Action::Redo).icon(Icon::Redo).enabled(game.can_redo()),
        Button::new("Restart", Action::Restart).icon(Icon::Restart).enabled(game.can_restart()),
    ]
}

/// The last button takes what is left, which suits its longer label.
fn in_row(mut row: Vec<Button<Action>>, controls: Area, y: i32) -> Vec<Button<Action>> {
    let (pitch, last) =
        (controls.w * if row.len() > 2 { 32 } else { 44 } / 100, row.len() as i32 - 1);
    for (index, Button { face, .. }) in (0..).zip(&mut row) {
        let width = if index == last { controls.w - index * pitch } else { pitch - GAP };
        face.place = area(controls.x + index * pitch, y, width, BUTTON);
        if controls.w < ROOM_FOR_ICONS {
            face.icon = None;
        }
    }
    row
}

/// The coach's buttons, or where to go after a win.
fn what_next(scene: &Hoppsansa, cx: &Context) -> Vec<Button<Action>> {
    let Hoppsansa { game, coach, .. } = scene;
    let ask = |label, icon, help: Help| {
        Button::new(label, Action::Ask(help)).icon(icon).price(help.price(game))
    };
    let (rewind, step) =
        (ask("Rewind", Icon::Undo, Help::Rewind), ask("Step", Icon::Right, Help::Step));
    let (hint, show_me) =
        (ask("Hint", Icon::Hint, Help::Hint), ask("Show me", Icon::Play, Help::ShowMe));
    match (game.is_won(), game.shown() > 0) {
        _ if coach.is_showing() => vec![ask("Stop", Icon::Stop, Help::ShowMe).lit(true)],
        (true, true) if scene.is_lesson() => vec![rewind, lesson::next_size(game.puzzle())],
        (true, true) => vec![rewind.lit(true)],
        (true, false) if scene.is_lesson() => vec![
            Button::new("Table", Action::Table).icon(Icon::Cup),
            lesson::next_size(game.puzzle()),
        ],
        (true, false) => onwards(scene, cx),
        _ if !cx.coach => Vec::new(),
        _ if coach.solver.par().is_none() => {
            vec![Button::new("Mend it in the maker", Action::Remake)]
        }
        _ if coach.offers_way_back(game, scene.message) => {
            vec![ask("Go back", Icon::Undo, Help::GoBack).lit(true)]
        }
        // What was pressed last stays under the finger.
        (false, true) if scene.is_lesson() => {
            vec![rewind, ask("Play", Icon::Play, Help::ShowMe), step]
        }
        (false, true) => vec![rewind, step, show_me],
        (false, false) => vec![hint, if scene.is_lesson() { step } else { show_me }],
    }
}

fn onwards(scene: &Hoppsansa, cx: &Context) -> Vec<Button<Action>> {
    let go = |label, place| Button::new(label, Common::Go(place).into()).icon(Icon::Flag);
    let (share, menu) = (
        cx.button(Common::Invite(scene.place)),
        Button::new("Menu", Common::Back.into()).icon(Icon::Home),
    );
    let next = first_unsolved(&cx.trail, |puzzle| cx.save.records.is_solved(puzzle));
    match (scene.place.day(), scene.chapter.and(next)) {
        (Some(day), _) if cx.save.records.days.pier(day).is_none() => {
            vec![share, go("Now the Pier", Place::SkiBall(Setup::of_day(day))).lit(true)]
        }
        (Some(_), _) => vec![menu, share.lit(true)],
        (None, Some(next)) => vec![go("Next puzzle", Place::Hoppsansa(next.puzzle)).lit(true)],
        (None, None) => vec![share, menu.lit(true)],
    }
}
