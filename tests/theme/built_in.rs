use super::*;
use hoppski::theme::{BUILT_IN, Paint, Palette};
use std::collections::HashSet;
use std::ops::Range;
use std::path::PathBuf;

fn folder_of(id: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/themes").join(id)
}

fn paints(palette: &Palette) -> Vec<Paint> {
    let Palette {
        ink,
        text,
        dim,
        accent,
        button_text,
        green,
        red,
        ripple,
        score,
        line,
        rim,
        targets,
        players,
    } = *palette;
    let single = [ink, text, dim, accent, button_text, green, red, ripple, score, line, rim];
    [&single[..], &targets, &players].concat()
}

#[test]
fn each_has_every_picture_at_template_size_and_at_most_32_colours() {
    for theme in BUILT_IN.map(Theme::built_in) {
        let mut colours: HashSet<_> = paints(&theme.palette).iter().map(|paint| paint.0).collect();
        // The program draws the ball, and these pieces need no marks.
        for art in Art::ALL.into_iter().filter(|art| !matches!(art, Art::Ball | Art::Marks)) {
            assert_eq!(size(&theme, art), art.size().to_array(), "{} {art:?}", theme.id);
            let pixels = theme.picture(art).unwrap().bytes.as_chunks::<4>().0;
            colours.extend(pixels.iter().filter(|pixel| art.fills() || pixel[3] > 0));
        }
        assert!(colours.len() <= 32, "{} has {}", theme.id, colours.len());
        // A colour that the manifest leaves out would be transparent too.
        assert!(colours.iter().all(|colour| colour[3] == 255), "{}", theme.id);
    }
}

#[test]
fn the_browsers_decoder_gives_the_same_pixels() {
    for theme in BUILT_IN.map(Theme::built_in) {
        for art in Art::ALL {
            let Some(native) = theme.picture(art) else {
                continue;
            };
            let png = fs::read(folder_of(&theme.id).join(format!("{}.png", art.stem()))).unwrap();
            let header = minipng::decode_png_header(&png).unwrap();
            let mut bytes = vec![0; header.required_bytes_rgba8bpc()];
            let mut decoded = minipng::decode_png(&png, &mut bytes).unwrap();
            decoded.convert_to_rgba8bpc().unwrap();
            assert!(decoded.pixels() == native.bytes, "{} {art:?}", theme.id);
        }
    }
}

#[test]
fn each_folder_read_as_a_users_theme_is_the_same_theme() {
    for original in BUILT_IN.map(Theme::built_in) {
        let copy = read(folder_of(&original.id)).unwrap();
        assert_eq!((&copy.name, &copy.sides), (&original.name, &original.sides));
        assert_eq!(copy.palette, original.palette);
        assert!(copy.is_pixel_art());
        for art in Art::ALL {
            let [copied, own] =
                [&copy, &original].map(|theme| theme.picture(art).map(|p| &p.bytes));
            assert!(copied == own, "{} {art:?}", original.id);
        }
    }
}

/// As the Web Content Accessibility Guidelines define it.
fn contrast(one: Paint, other: Paint) -> f32 {
    let linear = |level: u8| match f32::from(level) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        level => ((level + 0.055) / 1.055).powf(2.4),
    };
    let [one, other] = [one, other].map(|Paint([red, green, blue, _])| {
        0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05
    });
    one.max(other) / one.min(other)
}

#[test]
fn text_has_a_contrast_of_4_5_on_every_pixel_behind_it() {
    let mut faults = Vec::new();
    for theme in BUILT_IN.map(Theme::built_in) {
        let behind = |art, xs: Range<usize>, ys: Range<usize>| -> Vec<Paint> {
            let picture = theme.picture(art).unwrap();
            ys.flat_map(|y| xs.clone().map(move |x| Paint(pixel(picture, x, y)))).collect()
        };
        let button = |frame: usize| behind(Art::Buttons, 16 * frame + 5..16 * frame + 11, 5..11);
        let p = &theme.palette;
        let on_panel = [&[p.text, p.dim, p.accent, p.green, p.red], &p.players[..]].concat();
        let on_scoreboard = [&[p.score, p.accent], &p.players[..]].concat();
        for (place, texts, grounds) in [
            ("panel", on_panel, behind(Art::Panel, 8..16, 8..16)),
            ("button", vec![p.button_text], [0, 1, 2].map(button).concat()),
            ("disabled button", vec![p.dim], button(3)),
            ("scoreboard", on_scoreboard, behind(Art::Court, 6..194, 5..50)),
            ("target", vec![p.ink], p.targets.to_vec()),
        ] {
            for text in texts {
                let worst =
                    grounds.iter().map(|&ground| contrast(text, ground)).fold(21.0, f32::min);
                if worst < 4.5 {
                    faults.push(format!("{} {place} {text:?}: {worst}", theme.id));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
