//! The front page: the marquee, a card for each game, and the way to everything else.

use super::*;
use crate::model::hoppsansa::{Colour, Puzzle};
use crate::model::skiball::Mode;
use crate::save::Setup;
use crate::scene::pictures::{self, Pose, SHADOW};
use crate::theme::{Art, Paint};
use crate::ui::{Stage, in_a_row, motion};

const WIDTH: i32 = Art::Card.size().x;
/// In a tall window: down to the logo, and from there to each card, and to the last two rows.
const TALL_LOGO: i32 = 16;
const TALL_CARDS: [i32; 2] = [72, 190];
const TALL_ROWS: [i32; 2] = [316, 340];
/// In a wide one: the margin, down from the logo to the cards, and the most between them and the middle.
const MARGIN: i32 = 3;
const WIDE_CARDS: i32 = 60;
const MOST_APART: i32 = 10;
/// The line that the bulbs stand on, within the logo.
const MARQUEE: Area = area(6, 2, 168, 48);
const BULB_SPACING: usize = 12;
/// Within Hoppsansa's card.
const HORIZON: i32 = 34;
const PADS: IVec2 = ivec2(WIDTH / 2, 56);
const PAD_SPACING: i32 = 30;
const LEAP_HEIGHT: f32 = 24.0;
/// A name plate: its place from a picture's bottom left, its size without the name, and where the name is.
const PLATE: Area = area(2, -18, 11, 16);
const PLATE_NAME: IVec2 = ivec2(5, 3);

/// What a card does, and where it says so: from its bottom right, and then from that tag's corner.
const ORIGINAL: &str = "Play the original";
const PLAY: Area = area(-96, -18, 94, 16);
const PLAY_ICON: IVec2 = ivec2(2, 2);
const PLAY_WORDS: IVec2 = ivec2(14, 4);

pub struct Home;

fn logo(stage: IVec2) -> Area {
    let spare = Stage::spare(stage).y;
    let y = if Stage::is_wide(stage) { MARGIN + spare / 3 } else { TALL_LOGO + spare / 2 };
    Area::at(ivec2((stage.x - WIDTH) / 2, y), Art::Logo.size())
}

/// The two cards, and the two rows of buttons that belong to neither.
fn places(stage: IVec2) -> ([Area; 2], [Area; 2]) {
    let (logo, spare) = (logo(stage), Stage::spare(stage).y);
    let card = |x, y| Area::at(logo.corner() + ivec2(x, y), Art::Card.size());
    if !Stage::is_wide(stage) {
        let row = |y| area(logo.x, logo.y + y, WIDTH, BUTTON);
        return (TALL_CARDS.map(|y| card(0, y)), TALL_ROWS.map(row));
    }
    let apart = WIDTH / 2 + ((stage.x - 2 * WIDTH) / 6).min(MOST_APART);
    let cards = [-apart, apart].map(|x| card(x, WIDE_CARDS + spare / 4));
    let bottom = stage.y - BUTTON - MARGIN - spare / 4;
    (cards, cards.map(|card| area(card.x, bottom, WIDTH, BUTTON)))
}

impl Page for Home {
    /// Where a card leads.
    type Own = Place;

    fn lay_out(&self, _: Option<usize>, cx: &Context) -> Leaf<Place> {
        let ([puzzle, ball], [first, second]) = places(cx.stage);
        let below = |card: Area| area(card.x, card.bottom() + 2, card.w, BUTTON);
        let card = |name, place| own(format!("{name}\n{ORIGINAL}"), place).look(Look::Bare);
        let mut buttons = vec![
            card("Hoppsansa", Place::Hoppsansa(Puzzle::default())).at(puzzle),
            card("SkiBall", Place::SkiBall(Setup::solo(Mode::Classic))).at(ball),
            link::<more::MorePuzzles, _>("More puzzles").icon(Icon::Flag).at(below(puzzle)),
            link::<more::MoreSkiBall, _>("More SkiBall").icon(Icon::Cup).at(below(ball)),
        ];

        let is_waiting = !cx.save.records.days.is_done(cx.today);
        let today = link::<today::Today, _>("Today").icon(Icon::Star).lit(is_waiting);
        let has_games = cx.save.in_progress().next().is_some();
        let games =
            link::<unfinished::Unfinished, _>("Continue").icon(Icon::Play).enabled(has_games);
        buttons.extend(in_a_row(first, [today, games]));
        let themes = link::<themes::Themes, _>("Themes").icon(Icon::Theme);
        let settings = link::<settings::SettingsPage, _>("Settings").icon(Icon::Gear);
        buttons.extend(in_a_row(Area { w: WIDTH - BUTTON - 2, ..second }, [themes, settings]));
        buttons.push(cx.button(Common::ToggleSound).at(Area {
            x: second.right() - BUTTON,
            w: BUTTON,
            ..second
        }));
        Leaf::new(buttons)
    }

    fn perform(&mut self, place: Place, cx: &mut Context) {
        cx.go(place);
    }

    fn draw(&self, canvas: &mut Canvas, _: usize, _: &Buttons<Self>, cx: &Context) {
        draw_marquee(canvas, logo(cx.stage), (cx.beats() * 12.0) as usize);
        let (cards @ [puzzle, ball], _) = places(cx.stage);
        for card in cards {
            canvas.plate(card.moved(2, 3), Paint::BLACK.with_opacity(SHADOW));
        }
        canvas.landscape(puzzle.inset(1), ivec2(puzzle.centre().x, puzzle.y + HORIZON));
        draw_leapfrog(canvas, puzzle.corner() + PADS, cx.beats());
        canvas.sprite(Art::Card.frame(0), ball.corner());
    }

    fn draw_button(
        &self,
        canvas: &mut Canvas,
        _: Place,
        face: &Face,
        is_active: bool,
        _: &Context,
    ) {
        draw_frame(canvas, face.place, face.label.lines().next().unwrap_or_default(), is_active);
        let (palette, tag) = (canvas.palette, PLAY.moved(face.place.right(), face.place.bottom()));
        canvas.plate(tag, palette.ink);
        canvas.icon(Icon::Play, tag.corner() + PLAY_ICON, palette.accent);
        canvas.text(
            Font::Plain,
            tag.corner() + PLAY_WORDS,
            ORIGINAL,
            if is_active { palette.accent } else { palette.text },
        );
    }

    fn covers(&self, point: IVec2, cx: &Context) -> bool {
        logo(cx.stage).contains(point)
    }

    fn describe(&self, _: &Context) -> Option<String> {
        Some("Hoppski menu: Hoppsansa or SkiBall. Arrows move, Enter chooses.".into())
    }
}

fn draw_marquee(canvas: &mut Canvas, logo: Area, step: usize) {
    canvas.sprite(Art::Logo.frame(0), logo.corner());
    let (mut at, mut count) = (logo.corner() + MARQUEE.corner(), 0);
    for towards in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y] {
        for _ in (0..towards.abs().dot(MARQUEE.size())).step_by(BULB_SPACING) {
            // Each bulb is dark for one step in four, which is well under three flashes a second.
            canvas.sprite(Art::Bulbs.frame((count != step % 4).into()), at);
            at += towards * BULB_SPACING as i32;
            count = (count + 1) % 4;
        }
    }
}

/// Five pads, with a green piece for ever leaping a red one and back.
fn draw_leapfrog(canvas: &mut Canvas, middle: IVec2, beats: f32) {
    let feet = |square: i32| middle + IVec2::X * PAD_SPACING * (square - 2);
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
    let (from, to) = if is_returning { (3, 1) } else { (1, 3) };
    let pose = match moment {
        ..0.3 => Pose::Leap,
        ..0.36 => Pose::Land,
        ..0.93 => Pose::Rest,
        _ => Pose::Crouch,
    };
    let height = IVec2::Y * (LEAP_HEIGHT * motion::arc(progress)) as i32;
    let at = motion::between(feet(from), feet(to), progress) - height;
    pictures::piece(canvas, Colour::Green, pose, at, is_returning != (pose == Pose::Crouch));
}

/// The border of a picture that can be pressed, and its name.
pub fn draw_frame(canvas: &mut Canvas, place: Area, name: &str, is_active: bool) {
    let palette = canvas.palette;
    let paint = if is_active { palette.accent } else { palette.text };
    for (inset, paint) in (0..).zip([palette.ink, paint, palette.ink]) {
        canvas.outline(place.inset(inset), paint);
    }
    let mut plate = PLATE.moved(place.x, place.bottom());
    plate.w += Font::Large.width(name);
    canvas.plate(plate, palette.ink);
    canvas.text(Font::Large, plate.corner() + PLATE_NAME, name, paint);
}
