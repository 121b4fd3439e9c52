//! What is made of a picture that is not a piece of the documented size.

use super::*;
use glam::{Vec2, vec2};
use hoppski::theme::Shape;
use image::{Rgba, RgbaImage};
use oorandom::Rand32;

const PENCIL: [f32; 3] = [0.35; 3];
const BARE: [f32; 3] = [1.0; 3];

/// A sheet in a warm light that fades towards one corner, with grain. `drawn` gives its colours in white light.
fn photographed(drawn: impl Fn(Vec2) -> [f32; 3]) -> Vec<u8> {
    let mut random = Rand32::new(1);
    let photo = RgbImage::from_fn(640, 480, |x, y| {
        let at = vec2(x as f32, y as f32);
        let light = 235.0 - 0.1 * at.element_sum() + 6.0 * random.rand_float();
        let [red, green, blue] = drawn(at).map(|level| level * light);
        Rgb([red, 0.95 * green, 0.85 * blue].map(|level| level as u8))
    });
    encoded(photo.into(), ImageFormat::Jpeg)
}

/// An outline twice as tall as it is wide, which does not quite close.
fn is_on_oval(at: Vec2) -> bool {
    let reach = ((at - vec2(300.0, 230.0)) * vec2(2.0, 1.0)).length();
    (reach - 130.0).abs() < 2.5 && !(at.x > 300.0 && (at.y - 230.0).abs() < 5.0)
}

fn dressed(picture: &[u8], manifest: &str) -> (Image, Option<Shape>) {
    let theme = theme_with(&[("green.png", picture), ("theme.txt", manifest.as_bytes())]).unwrap();
    (theme.picture(Art::Green).unwrap().clone(), theme.shapes[0])
}

fn middle(piece: &Image) -> [u8; 4] {
    pixel(piece, usize::from(piece.width) / 2, usize::from(piece.height) / 2)
}

#[test]
fn a_drawing_is_cut_out_of_unevenly_lit_paper_and_is_white_inside() {
    type Sheet = fn(Vec2) -> [f32; 3];
    let sheets: [(&str, Sheet); 4] = [
        ("bare", |_| BARE),
        ("ruled", |at| if at.y % 31.0 < 1.0 { [0.82, 0.88, 0.95] } else { BARE }),
        ("on a table", |at| {
            if (at - vec2(320.0, 240.0)).abs().cmpgt(vec2(275.0, 215.0)).any() {
                [0.5, 0.3, 0.15]
            } else {
                BARE
            }
        }),
        ("signed", |at| if at.distance(vec2(560.0, 420.0)) < 6.0 { PENCIL } else { BARE }),
    ];
    for (kind, sheet) in sheets {
        let (piece, shape) =
            dressed(&photographed(|at| if is_on_oval(at) { PENCIL } else { sheet(at) }), "");
        assert_eq!(shape, Some(Shape::CutOut), "{kind}");
        assert!((54..62).contains(&piece.width) && piece.height > 100, "{kind}: {piece:?}");
        assert!(middle(&piece).iter().all(|&level| level > 235), "{kind}: {:?}", middle(&piece));
        assert_eq!(pixel(&piece, 4, 4)[3], 0, "{kind}");
    }
}

#[test]
fn the_paper_can_be_kept() {
    let drawing = photographed(|at| if is_on_oval(at) { PENCIL } else { BARE });
    let (piece, shape) = dressed(&drawing, "green-shape = whole");
    assert_eq!((piece.width, piece.height, shape), (104, 82, Some(Shape::Whole)));
}

#[test]
fn transparent_margins_are_trimmed() {
    let is_drawn = |x, y| (400..460).contains(&x) && (100..130).contains(&y);
    let sprite =
        RgbaImage::from_fn(600, 600, |x, y| Rgba([0, 0, 255, 255 * u8::from(is_drawn(x, y))]));
    let (piece, _) = dressed(&encoded(sprite.into(), ImageFormat::Png), "");
    assert_eq!((piece.width, piece.height, middle(&piece)), (104, 60, [0, 0, 255, 255]));
}

#[test]
fn a_photo_or_a_blank_sheet_becomes_a_round_token() {
    let meadow = photographed(|at| if at.y < 200.0 { [0.5, 0.7, 1.0] } else { [0.2, 0.6, 0.1] });
    for picture in [meadow, photographed(|_| BARE)] {
        let (piece, shape) = dressed(&picture, "");
        assert_eq!((piece.width, piece.height, shape), (104, 104, Some(Shape::Round)));
        assert_eq!([pixel(&piece, 10, 10)[3], middle(&piece)[3]], [0, 255]);
    }
}

#[test]
fn one_picture_on_both_sides_gets_two_colours_and_marks_of_two_shapes() {
    let theme = theme_with(&[]).unwrap();
    let rims = Art::PIECES.map(|art| pixel(theme.picture(art).unwrap(), 52, 5));
    assert_eq!(rims, [theme.palette.green.0, theme.palette.red.0]);
    let marks = theme.picture(Art::Marks).unwrap();
    assert_eq!([1, 10].map(|x| pixel(marks, x, 1)[3]), [255, 0]);
}

#[test]
fn a_picture_of_the_documented_size_is_not_touched() {
    let (piece, shape) = dressed(&png(32, 32), "green-shape = round");
    assert!(piece.bytes == flag(32, 32).to_rgba8().into_raw() && shape.is_none());
}

#[test]
fn a_larger_piece_with_poses_is_left_to_match_them() {
    let theme =
        theme_with(&[("green.png", &png(64, 64)), ("green-poses.png", &png(384, 64))]).unwrap();
    assert!(theme.picture(Art::Green).unwrap().bytes == flag(64, 64).to_rgba8().into_raw());
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_picture_in_any_shape_makes_a_visible_piece_of_full_size(
        [width, height] in prop::array::uniform2(prop_oneof![1..5u32, 33..200u32]),
        inks in prop::array::uniform2((any::<[u8; 3]>(), prop_oneof![3 => Just(255), 1 => 1..255u8])),
        (every, thick) in (1..90u32, 0..40u32),
        shape in "(green-shape = (cut-out|whole|round))?",
    ) {
        let picture = RgbaImage::from_fn(width, height, |x, y| {
            let ([red, green, blue], opacity) = inks[usize::from(x % every < thick && y % every < thick)];
            Rgba([red, green, blue, opacity])
        });
        let (piece, _) = dressed(&encoded(picture.into(), ImageFormat::Png), &shape);
        prop_assert_eq!(piece.width.max(piece.height), 104);
        prop_assert!(piece.bytes.chunks(4).any(|pixel| pixel[3] == 255));
    }
}
