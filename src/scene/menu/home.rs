//! The front page: the marquee, a card for each game, and the way to everything else.

use super::{Action, Menu, Page, go, show};
use crate::area::{Area, area};
use crate::model::hoppsansa::{Colour, Puzzle};
use crate::model::skiball::Mode;
use crate::save::Setup;
use crate::scene::pictures::{self, Pose, SHADOW};
use crate::scene::{Common, Context, Place};
use crate::theme::{Art, Paint};
use crate::ui::{BUTTON, Button, Canvas, Font, Icon, Look, Stage, in_a_row, motion};
use glam::{IVec2, ivec2};

const WIDTH: i32 = Art::Card.size().x;
/// The line that the bulbs stand on, within the logo.
const MARQUEE: Area = area(8, 4, 168, 48);
const BULB_SPACING: usize = 12;

pub fn logo(stage: IVec2) -> Area {
    let y = if Stage::is_wide(stage) {
        (stage.y - 200) / 3 + 3
    } else {
        (stage.y - 400) / 2 + 16
    };
    Area::at(ivec2((stage.x - WIDTH) / 2, y), Art::Logo.size())
}

fn cards(stage: IVec2) -> [Area; 2] {
    let logo = logo(stage);
    let card = |x, y| Area::at(logo.corner() + ivec2(x, y), Art::Card.size());
    match Stage::is_wide(stage) {
        true => {
            let (apart, y) = (
                ((stage.x - 2 * WIDTH) / 6).min(10),
                60 + (stage.y - 200) / 4,
            );
            [card(-WIDTH / 2 - apart, y), card(WIDTH / 2 + apart, y)]
        }
        false => [card(0, 72), card(0, 190)],
    }
}

pub fn buttons(cx: &Context) -> Vec<Button<Action>> {
    let [puzzle_card, ball_card] = cards(cx.stage);
    let page = |label, page| Button::new(label, show(page));
    let mut buttons = vec![
        Button::new("Hoppsansa", go(Place::Hoppsansa(Puzzle::default())))
            .look(Look::Bare)
            .at(puzzle_card),
        Button::new("SkiBall", go(Place::SkiBall(Setup::solo(Mode::Classic))))
            .look(Look::Bare)
            .at(ball_card),
    ];
    // Each row shares its band, but for a small square button at the end.
    let mut add = |band: Area, row: Vec<Button<Action>>, last: Button<Action>| {
        buttons.extend(in_a_row(
            Area {
                w: band.w - BUTTON - 2,
                ..band
            },
            row,
        ));
        buttons.push(last.at(area(band.right() - BUTTON, band.y, BUTTON, BUTTON)));
    };
    let below = |card: Area, gap| area(card.x, card.bottom() + gap, WIDTH, BUTTON);
    let help = |label, help| page(label, help).icon(Icon::Help);
    let puzzles = vec![
        page("The Trail", Page::Trail).icon(Icon::Flag),
        page("Free play", Page::FreePlay).icon(Icon::Play),
    ];
    add(
        below(puzzle_card, 2),
        puzzles,
        help("How to play Hoppsansa", Page::HoppsansaHelp),
    );
    let arcade = Button::new("Arcade", go(Place::SkiBall(Setup::solo(Mode::Arcade))));
    add(
        below(ball_card, 2),
        vec![arcade, page("Tour", Page::Tour), page("Party", Page::Party)],
        help("How to play SkiBall", Page::SkiBallHelp),
    );

    let (first, second) = match Stage::is_wide(cx.stage) {
        true => [puzzle_card, ball_card]
            .map(|card| Area {
                y: cx.stage.y - BUTTON - 3 - (cx.stage.y - 200) / 4,
                ..below(card, 0)
            })
            .into(),
        false => (below(ball_card, 46), below(ball_card, 70)),
    };
    let has_games = cx.save.in_progress().next().is_some();
    let games = vec![
        page("Continue", Page::Continue)
            .icon(Icon::Play)
            .enabled(has_games),
        page("Records", Page::Records).icon(Icon::Cup),
    ];
    add(first, games, cx.button(Common::ToggleSound));
    let looks = vec![
        page("Themes", Page::Themes).icon(Icon::Theme),
        page("The wall", Page::Wall),
    ];
    add(
        second,
        looks,
        page("Settings", Page::Settings).icon(Icon::Gear),
    );
    buttons
}

impl Menu {
    pub(super) fn draw_home(&self, canvas: &mut Canvas, cx: &Context) {
        draw_marquee(canvas, logo(cx.stage), (cx.beats() * 12.0) as usize);
        let [puzzle_card, ball_card] = cards(cx.stage);
        for card in [puzzle_card, ball_card] {
            canvas.plate(card.moved(2, 3), Paint::BLACK.with_opacity(SHADOW));
        }
        canvas.landscape(
            puzzle_card.inset(1),
            ivec2(puzzle_card.centre().x, puzzle_card.y + 34),
        );
        draw_leapfrog(
            canvas,
            ivec2(puzzle_card.centre().x, puzzle_card.y + 56),
            cx.beats(),
        );
        canvas.sprite(Art::Card.frame(0), ball_card.corner());
        for (action, face) in self.controls.iter().take(2) {
            draw_frame(
                canvas,
                face.place,
                &face.label,
                self.controls.active() == Some(action),
            );
        }
    }
}

fn draw_marquee(canvas: &mut Canvas, logo: Area, step: usize) {
    canvas.sprite(Art::Logo.frame(0), logo.corner());
    let sides = [
        (IVec2::X, MARQUEE.w),
        (IVec2::Y, MARQUEE.h),
        (IVec2::NEG_X, MARQUEE.w),
        (IVec2::NEG_Y, MARQUEE.h),
    ];
    let (mut at, mut count) = (logo.corner() + MARQUEE.corner() - 2, 0);
    for (towards, length) in sides {
        for _ in (0..length).step_by(BULB_SPACING) {
            // Each bulb is dark for one step in four, which is well under three flashes a second.
            canvas.sprite(Art::Bulbs.frame((count != step % 4).into()), at);
            at += towards * BULB_SPACING as i32;
            count = (count + 1) % 4;
        }
    }
}

/// Five pads, with a green piece for ever leaping a red one and back.
fn draw_leapfrog(canvas: &mut Canvas, middle: IVec2, beats: f32) {
    let feet = |square: i32| middle + ivec2(30 * (square - 2), 0);
    let (green, red) = (Some(Colour::Green), Some(Colour::Red));
    for (square, home) in (0..).zip([green, green, None, red, red]) {
        pictures::pad(canvas, home, feet(square));
    }
    for (square, colour) in [(0, Colour::Green), (2, Colour::Red), (4, Colour::Red)] {
        pictures::piece(canvas, colour, Pose::Rest, feet(square), false);
    }
    // On the beat it is in mid-air, which is where the picture rests.
    let leaps = beats + 0.15;
    let (moment, is_returning) = (motion::phase(leaps), leaps as i32 % 2 == 1);
    let progress = (moment / 0.3).min(1.0);
    let (from, to) = if is_returning {
        (feet(3), feet(1))
    } else {
        (feet(1), feet(3))
    };
    let pose = match moment {
        ..0.3 => Pose::Leap,
        ..0.36 => Pose::Land,
        ..0.93 => Pose::Rest,
        _ => Pose::Crouch,
    };
    let at = motion::between(from, to, progress) - ivec2(0, (24.0 * motion::arc(progress)) as i32);
    pictures::piece(
        canvas,
        Colour::Green,
        pose,
        at,
        is_returning != (pose == Pose::Crouch),
    );
}

/// The border of a picture that can be pressed, and its name.
pub fn draw_frame(canvas: &mut Canvas, place: Area, name: &str, is_active: bool) {
    let palette = canvas.palette;
    canvas.outline(place, palette.ink);
    canvas.outline(
        place.inset(1),
        if is_active {
            palette.accent
        } else {
            palette.text
        },
    );
    canvas.outline(place.inset(2), palette.ink);
    let name = Font::Large.shorten(name, place.w - 20);
    let plate = area(
        place.x + 2,
        place.bottom() - 18,
        Font::Large.width(&name) + 11,
        16,
    );
    canvas.plate(plate, palette.ink);
    canvas.text(
        Font::Large,
        plate.corner() + ivec2(5, 3),
        &name,
        if is_active {
            palette.accent
        } else {
            palette.text
        },
    );
}
