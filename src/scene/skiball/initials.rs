//! Entering initials for the top ten, by key or by arrows, on the result card.

use super::floorplan::Floorplan;
use super::result::{CARD, DETAILS};
use crate::area::{Area, area};
use crate::save::Initials;
use crate::ui::{Button, Canvas, Font, Icon, Key};
use glam::{IVec2, ivec2};

pub const PROMPT: [&str; 2] = ["Enter your initials,", "then press Done."];
const LETTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
const COUNT: usize = size_of::<Initials>();
const PROMPT_AT: IVec2 = ivec2(CARD.x + 9, CARD.y + 119);
/// The first letter and its two arrows. The others are `PITCH` further on.
const LETTER: Area = area(DETAILS - 49, CARD.y + 65, 32, 14);
const UP: Area = area(LETTER.x, LETTER.y - ARROW - 1, LETTER.w, ARROW);
const DOWN: Area = area(LETTER.x, LETTER.bottom(), LETTER.w, ARROW);
/// Tall enough for a thumb on a phone on its side.
const ARROW: i32 = 30;
const PITCH: i32 = 33;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    /// Turns one of the letters forwards or back.
    Turn(usize, i32),
    Done,
}

#[derive(Default)]
pub struct Entering {
    /// The letter that the next key sets. Past the last, the rest of a longer name is ignored.
    cursor: usize,
}

impl Entering {
    /// Says whether the key was for the initials.
    pub fn type_key(&mut self, key: Key, initials: &mut Initials) -> bool {
        match key {
            Key::Char(letter) if self.cursor < COUNT => {
                initials[self.cursor] = letter.to_ascii_uppercase() as u8;
                self.cursor += 1;
            }
            Key::Char(_) => {}
            Key::Backspace => self.cursor = self.cursor.saturating_sub(1),
            _ => return false,
        }
        true
    }

    pub fn turn(&mut self, letter: &mut u8, step: i32) {
        let now = LETTERS.iter().position(|own| own == letter).unwrap_or(0);
        *letter = LETTERS[(now as i32 + step).rem_euclid(LETTERS.len() as i32) as usize];
        self.cursor = COUNT;
    }

    pub fn buttons(&self, floor: Floorplan) -> Vec<Button<super::Action>> {
        let button = |label, action| Button::new(label, super::Action::Initials(action));
        let mut buttons = vec![
            button("Done", Action::Done).lit(true).at(floor.along_bottom(CARD).column(2, 3, 2)),
        ];
        for slot in 0..COUNT {
            let up = button("Next letter", Action::Turn(slot, 1)).icon(Icon::Up).at(UP);
            let down = button("Previous letter", Action::Turn(slot, -1)).icon(Icon::Down).at(DOWN);
            buttons.extend([up, down].map(|arrow| arrow.moved(IVec2::X * PITCH * slot as i32)));
        }
        buttons
    }

    pub fn draw(&self, canvas: &mut Canvas, name: &str) {
        let palette = canvas.palette;
        for (row, line) in (0..).zip(PROMPT) {
            canvas.text(
                Font::Bold,
                PROMPT_AT + IVec2::Y * row * Font::Bold.line_height(),
                line,
                palette.accent,
            );
        }
        for (slot, letter) in name.chars().enumerate() {
            let (place, mut paints) =
                (LETTER.moved(PITCH * slot as i32, 0), [palette.ink, palette.accent]);
            if slot == self.cursor {
                paints.reverse();
            }
            canvas.plate(place, paints[0]);
            canvas.in_middle(Font::Large, place.centre(), &letter.to_string(), paints[1]);
        }
    }
}
