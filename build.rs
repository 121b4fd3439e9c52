//! Turns the bitmap fonts into plain tables, so that no font decoder is shipped.

use embedded_graphics_core::{pixelcolor::BinaryColor, prelude::*};
use std::{env, fs, ops::RangeInclusive, path::Path};
use u8g2_fonts::types::{FontColor, VerticalPosition};
use u8g2_fonts::{FontRenderer, fonts};

const BASELINE: i32 = 12;

/// Latin with its European accents, Romanian's four, and Cyrillic with Ukrainian's two.
const ALPHABETS: [RangeInclusive<char>; 4] = [' '..='ſ', 'Ș'..='ț', 'Ѐ'..='џ', 'Ґ'..='ґ'];

/// One character as columns of 16 pixels, the top pixel in the lowest bit.
struct Glyph([u16; 32]);

impl OriginDimensions for Glyph {
    fn size(&self) -> Size {
        Size::new(32, 16)
    }
}

impl DrawTarget for Glyph {
    type Color = BinaryColor;
    type Error = !;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), !>
    where
        I: IntoIterator<Item = Pixel<BinaryColor>>,
    {
        for Pixel(at, _) in pixels {
            if self.bounding_box().contains(at) {
                self.0[at.x as usize] |= 1 << at.y;
            }
        }
        Ok(())
    }
}

/// Only the inked columns are kept: one even gap between letters reads better than the fonts' own.
fn inked_columns(font: &FontRenderer, character: char) -> Vec<u16> {
    let mut glyph = Glyph([0; 32]);
    let ink = FontColor::Transparent(BinaryColor::On);
    let origin = Point::new(4, BASELINE);
    // A character that the font lacks stays blank, and is drawn as a question mark.
    let _ = font.render(character, origin, VerticalPosition::Baseline, ink, &mut glyph);
    let first = glyph.0.iter().position(|&column| column != 0);
    let last = glyph.0.iter().rposition(|&column| column != 0);
    match (first, last) {
        (Some(first), Some(last)) => glyph.0[first..=last].to_vec(),
        _ if character == ' ' => vec![0; 2],
        _ => Vec::new(),
    }
}

/// Each letter comes from the first of the fonts that has it.
fn table(fonts: &[FontRenderer]) -> String {
    let glyph =
        |letter| fonts.iter().map(|font| inked_columns(font, letter)).find(|it| !it.is_empty());
    let glyphs: Vec<_> =
        ALPHABETS.into_iter().flatten().map(|it| glyph(it).unwrap_or_default()).collect();
    let widths: Vec<_> = glyphs.iter().map(Vec::len).collect();
    let columns = glyphs.concat();
    format!("Typeface {{ widths: &{widths:?}, columns: &{columns:?} }}")
}

fn main() {
    let cyrillic = FontRenderer::new::<fonts::u8g2_font_6x12_t_cyrillic>;
    let bold_cyrillic = FontRenderer::new::<fonts::u8g2_font_6x13B_t_cyrillic>;
    let bold = FontRenderer::new::<fonts::u8g2_font_helvB08_te>;
    let faces = [
        table(&[FontRenderer::new::<fonts::u8g2_font_helvR08_te>(), cyrillic()]),
        table(&[bold(), bold_cyrillic(), cyrillic()]),
        table(&[
            FontRenderer::new::<fonts::u8g2_font_Born2bSportyV2_te>(),
            bold(),
            bold_cyrillic(),
            cyrillic(),
        ]),
        table(&[FontRenderer::new::<fonts::u8g2_font_micro_tn>()]),
    ];
    let code = format!(
        "const ALPHABETS: &[std::ops::RangeInclusive<char>] = &{ALPHABETS:?};\n\
         static FACES: [Typeface; 4] = [{}];",
        faces.join(",")
    );
    let out = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&out).join("faces.rs"), code).expect("OUT_DIR is writable");
    // The themes are embedded by folder, so a new file in one must cause a rebuild too.
    println!("cargo::rerun-if-changed=assets/themes");
}
