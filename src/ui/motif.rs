//! SkiBall's pictures. They are drawn once, in ramps of colour that each theme then fills with its own.

use crate::area::{Area, area};
use crate::ini;
use crate::platform::{Image, built_in_picture};
use crate::theme::{Paint, Palette};
use glam::{IVec2, ivec2};
use std::sync::LazyLock;

static INDEX: LazyLock<Vec<(&str, Motif)>> = LazyLock::new(|| {
    let sections = ini::parse(include_str!("../../assets/motifs.txt")).unwrap_or_default();
    let entries = sections.iter().flat_map(|section| &section.entries);
    entries.filter_map(|entry| Some((entry.key, Motif::read(entry.value)?))).collect()
});

/// One picture in `assets/motifs.png`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Motif {
    pub(super) source: Area,
    /// The point in it that it is placed by.
    pub(super) pivot: IVec2,
}

impl Motif {
    /// # Panics
    /// If `assets/motifs.txt` has no such name.
    pub fn named(name: &str) -> Motif {
        let found = INDEX.binary_search_by_key(&name, |(name, _)| name);
        INDEX[found.unwrap_or_else(|_| panic!("there is no motif {name}"))].1
    }

    fn read(text: &str) -> Option<Motif> {
        let numbers: Vec<i32> = text.split(' ').map_while(|word| word.parse().ok()).collect();
        let [x, y, w, h, across, down] = numbers.try_into().ok()?;
        Some(Motif { source: area(x, y, w, h), pivot: ivec2(across, down) })
    }
}

/// Ink, and then five shades each of white, yellow, red, green, blue, wood, steel, pink and sand.
fn ramps(palette: &Palette) -> Vec<Paint> {
    let Palette { ink, text, dim, accent, green, red, line, rim, .. } = *palette;
    let mix = |from: Paint, to: Paint, percent: u16| {
        let channel = |at: usize| {
            (u16::from(from.0[at]) * (100 - percent) + u16::from(to.0[at]) * percent) / 100
        };
        Paint([0, 1, 2, 3].map(|at| channel(at) as u8))
    };
    let (water, warm) = (palette.targets[0], mix(line, ink, 45));
    // Each colour has a shadow of its own, so that the hue shifts as it darkens.
    let colours = [
        (mix(text, rim, 50), mix(dim, ink, 55)),
        (accent, warm),
        (mix(red, line, 60), mix(warm, ink, 60)),
        (mix(green, ink, 12), mix(water, ink, 88)),
        (mix(water, ink, 12), mix(water, ink, 88)),
        (mix(mix(accent, line, 35), ink, 22), mix(warm, ink, 65)),
        (mix(dim, ink, 15), ink),
        (mix(red, rim, 35), warm),
        (mix(accent, text, 55), mix(warm, dim, 20)),
    ];
    let shades = colours.into_iter().flat_map(|(colour, shadow)| {
        let [dark, darker, darkest] = [30, 56, 80].map(|percent| mix(colour, shadow, percent));
        [mix(colour, rim, 50), colour, dark, darker, darkest]
    });
    std::iter::once(ink).chain(shades).collect()
}

/// The sheet in a theme's colours. Its first pixels are the key: one for each of the [`ramps`].
pub(super) fn sheet(palette: &Palette) -> Option<Image> {
    let (paints, mut image) = (ramps(palette), built_in_picture("motifs.png")?);
    let key = image.bytes.as_chunks::<4>().0[..paints.len()].to_vec();
    // Most pixels are like the one before, which saves looking them up.
    let mut last = 0;
    for pixel in image.bytes.as_chunks_mut::<4>().0.iter_mut().filter(|pixel| pixel[3] > 0) {
        if key[last] != *pixel {
            last = key.iter().position(|colour| colour == pixel).unwrap_or(0);
        }
        *pixel = paints[last].0;
    }
    Some(image)
}
