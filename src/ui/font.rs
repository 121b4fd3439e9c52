//! Bitmap fonts, measured without a window. `build.rs` makes their tables.

use crate::platform::Image;
use glam::{IVec2, ivec2};
use std::borrow::Cow;

pub(super) const GLYPH_HEIGHT: i32 = 16;
const BASELINE: i32 = 12;
const SHEET: IVec2 = ivec2(1024, 10 * GLYPH_HEIGHT);

struct Typeface {
    /// For each letter of the `ALPHABETS`, and 0 for one that it lacks.
    widths: &'static [u8],
    /// Every glyph's columns in turn, the top pixel in the lowest bit.
    columns: &'static [u16],
}

include!(concat!(env!("OUT_DIR"), "/faces.rs"));

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Font {
    Plain,
    Bold,
    Large,
    /// Digits and signs only.
    Tiny,
}

impl Font {
    /// The height of a capital. Text is placed by the top of its capitals.
    pub const fn height(self) -> i32 {
        match self {
            Font::Plain | Font::Bold => 8,
            Font::Large => 10,
            Font::Tiny => 5,
        }
    }

    pub const fn line_height(self) -> i32 {
        self.height() + 3
    }

    pub(super) const fn rise(self) -> i32 {
        BASELINE - self.height()
    }

    /// A character's index among the corners of [`sheet`], and its width. One that the font
    /// lacks is a question mark.
    pub(super) fn glyph(self, character: char) -> (usize, i32) {
        let widths = FACES[self as usize].widths;
        let index = self.index(character).unwrap_or('?' as usize - ' ' as usize);
        (self as usize * widths.len() + index, widths[index].into())
    }

    fn index(self, character: char) -> Option<usize> {
        // Phones and word processors put in these for what was typed.
        let character = match character {
            '‘' | '’' | 'ʼ' => '\'',
            '“' | '”' | '„' => '"',
            '–' | '—' => '-',
            '\u{a0}' => ' ',
            other => other,
        };
        let mut first = 0;
        for alphabet in ALPHABETS {
            let [start, end] = [alphabet.start(), alphabet.end()].map(|&it| it as usize);
            if alphabet.contains(&character) {
                let index = first + character as usize - start;
                return (FACES[self as usize].widths[index] > 0).then_some(index);
            }
            first += end + 1 - start;
        }
        None
    }

    /// Whether no letter of it would be drawn as a question mark.
    pub fn can_show(text: &str) -> bool {
        text.chars().all(|letter| Font::Plain.index(letter).is_some())
    }

    pub fn width(self, text: &str) -> i32 {
        let advances: i32 = text.chars().map(|c| self.glyph(c).1 + 1).sum();
        (advances - 1).max(0)
    }

    /// This font, unless the text would then be wider than `room`.
    pub fn or_smaller(self, smaller: Font, text: &str, room: i32) -> Font {
        if self.width(text) <= room { self } else { smaller }
    }

    /// Breaks at new lines and spaces, and inside a word that is wider than a line.
    pub fn wrap(self, text: &str, width: i32) -> Vec<&str> {
        let mut lines = Vec::new();
        let mut rest = text;
        while !rest.is_empty() {
            let (line, after) = rest.split_at(self.line_end(rest, width));
            lines.push(line);
            rest = after.trim_prefix([' ', '\n']);
        }
        lines
    }

    /// Like [`Font::wrap`], with the lines as even as they can be, which suits centred text.
    pub fn wrap_evenly(self, text: &str, width: i32) -> Vec<&str> {
        let lines = self.wrap(text, width);
        if lines.len() != 2 {
            return lines;
        }
        let mut narrower = (self.width(text) / 2..width).step_by(8);
        let even = |width| Some(self.wrap(text, width)).filter(|lines| lines.len() == 2);
        narrower.find_map(even).unwrap_or(lines)
    }

    /// Ends in dots if all of it does not fit.
    pub fn shorten(self, text: &str, width: i32) -> Cow<'_, str> {
        if self.width(text) <= width {
            return text.into();
        }
        let mut short = text.to_string();
        while self.width(&short) > width - self.width(" ...") && short.pop().is_some() {}
        (short + "...").into()
    }

    fn line_end(self, text: &str, width: i32) -> usize {
        let (mut used, mut last_space) = (-1, None);
        for (at, character) in text.char_indices() {
            match character {
                '\n' => return at,
                ' ' => last_space = Some(at),
                _ => {}
            }
            used += self.glyph(character).1 + 1;
            if used > width && at > 0 {
                return last_space.unwrap_or(at);
            }
        }
        text.len()
    }
}

/// Every glyph in white, to be tinted, and where each one starts.
pub(super) fn sheet() -> (Image, Vec<IVec2>) {
    let mut bytes = vec![0; 4 * (SHEET.x * SHEET.y) as usize];
    let (mut corners, mut pen) = (Vec::new(), IVec2::ZERO);
    for face in &FACES {
        let mut columns = face.columns.iter();
        for &width in face.widths {
            if pen.x + i32::from(width) > SHEET.x {
                pen = ivec2(0, pen.y + GLYPH_HEIGHT);
            }
            corners.push(pen);
            for column in columns.by_ref().take(width.into()) {
                for y in (0..GLYPH_HEIGHT).filter(|y| column >> y & 1 == 1) {
                    bytes[4 * ((pen.y + y) * SHEET.x + pen.x) as usize..][..4].fill(255);
                }
                pen.x += 1;
            }
        }
    }
    let (width, height) = (SHEET.x as u16, SHEET.y as u16);
    (Image { bytes, width, height }, corners)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn latin_and_cyrillic_letters_have_glyphs_of_their_own() {
        for font in [Font::Plain, Font::Bold, Font::Large] {
            for letter in ('!'..='~')
                .chain('À'..='ž')
                .chain('А'..='я')
                .chain("ȘțЁёЇїЄҐ’".chars())
                .filter(|&c| c != '?')
            {
                assert_ne!(font.glyph(letter), font.glyph('?'), "{font:?} {letter}");
            }
            assert_eq!(font.glyph('蛙'), font.glyph('?'));
            assert_eq!(font.glyph('\u{1b}'), font.glyph('?'));
        }
        assert!(Font::can_show("Żółwie i Лягушки") && !Font::can_show("蛙"));
    }

    #[test]
    fn wrapped_lines_fit_and_lose_nothing() {
        let text = "Press and drag\nbelow theveryverylongunbrokenline to play!";
        for width in 12..200 {
            let lines = Font::Bold.wrap(text, width);
            assert!(lines.iter().all(|line| Font::Bold.width(line) <= width));
            assert_eq!(lines.concat().replace(' ', ""), text.replace([' ', '\n'], ""));
            assert!(Font::Bold.width(&Font::Bold.shorten(text, width)) <= width);
        }
    }
}
