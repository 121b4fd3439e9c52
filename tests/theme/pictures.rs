use super::*;
use ImageFormat::{Bmp, Gif, Jpeg, Png, WebP};

use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, Rgba, RgbaImage};

const DAMAGED: &str = "damaged, or not a PNG, JPEG, GIF, WebP or BMP picture";

fn is_near(pixel: [u8; 4], colour: [u8; 3]) -> bool {
    (0..3).all(|channel| pixel[channel].abs_diff(colour[channel]) < 12)
}

fn every_kind() -> Vec<(String, Vec<u8>)> {
    let made =
        [Png, Jpeg, Gif, WebP, Bmp].map(|kind| (format!("{kind:?}"), encoded(flag(32, 16), kind)));
    let deep = ("16-bit".into(), encoded(flag(32, 16).to_rgba16().into(), Png));
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/theme/pictures");
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let kept = paths.map(|path| (path.display().to_string(), fs::read(path).unwrap()));
    kept.chain(made).chain([deep]).collect()
}

#[test]
fn every_kind_of_picture_is_read() {
    for (kind, bytes) in every_kind() {
        let picture = green(&bytes).expect(&kind);
        assert_eq!((picture.width, picture.height), (32, 16), "{kind}");
        assert!(is_near(pixel(&picture, 3, 8), GREEN), "{kind}");
        assert!(is_near(pixel(&picture, 28, 8), RED), "{kind}");
    }
}

#[test]
fn grey_pictures_are_read() {
    let grey = DynamicImage::from(RgbImage::from_pixel(4, 4, Rgb([90; 3])));
    for (picture, kind) in [
        (grey.to_luma8().into(), Png),
        (grey.to_luma16().into(), Png),
        (grey.to_luma_alpha8().into(), Png),
        (grey.to_luma8().into(), Jpeg),
    ] {
        assert_eq!(pixel(&green(&encoded(picture, kind)).unwrap(), 1, 1), [90, 90, 90, 255]);
    }
}

#[test]
fn a_picture_cut_off_anywhere_is_refused_unless_all_its_pixels_are_there() {
    for (kind, bytes) in every_kind() {
        let whole = green(&bytes).unwrap().bytes;
        for length in (1..bytes.len()).step_by(1 + bytes.len() / 100) {
            match green(&bytes[..length]) {
                Ok(cut) => assert!(cut.bytes == whole, "{kind} at {length}"),
                Err(fault) => assert_eq!(fault, DAMAGED, "{kind}"),
            }
        }
    }
}

/// Like a camera's, the EXIF data ends with a thumbnail's end marker.
fn photo(width: u32, height: u32, orientation: u8) -> Vec<u8> {
    let mut exif = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0".to_vec();
    exif.extend([orientation, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xd9]);
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new(&mut bytes);
    encoder.set_exif_metadata(exif).unwrap();
    flag(width, height).write_with_encoder(encoder).unwrap();
    bytes
}

#[test]
fn a_photo_stands_as_its_exif_says() {
    let (wide, tall) = ((400, 300), (300, 400));
    for (orientation, size, top_left) in [
        (1, wide, GREEN),
        (2, wide, RED),
        (3, wide, RED),
        (4, wide, GREEN),
        (5, tall, GREEN),
        (6, tall, GREEN),
        (7, tall, RED),
        (8, tall, RED),
        (99, wide, GREEN),
    ] {
        let picture = green(&photo(400, 300, orientation)).unwrap();
        assert_eq!((picture.width, picture.height), size, "{orientation}");
        assert!(is_near(pixel(&picture, 5, 5), top_left), "{orientation}");
    }
}

#[test]
fn a_phone_photo_may_have_a_film_after_it_but_may_not_be_cut_off() {
    let photo = photo(4000, 3000, 6);
    let picture = green(&[&photo[..], b"\0\0\0\x18ftypmp42"].concat()).unwrap();
    assert_eq!((picture.width, picture.height), (480, 640));
    assert_eq!(green(&photo[..photo.len() / 2]).unwrap_err(), DAMAGED);
}

#[test]
fn small_pixel_art_is_left_exactly_as_it_is() {
    for side in [1, 16, 32, 128] {
        let picture = green(&png(side, side)).unwrap();
        assert_eq!(picture.bytes, flag(side, side).to_rgba8().into_raw());
    }
}

#[test]
fn fine_detail_is_scaled_down_smoothly() {
    for side in [1000, 1500, 2560] {
        let checks = RgbImage::from_fn(side, side, |x, y| Rgb([255 * ((x + y) % 2) as u8; 3]));
        let picture = green(&encoded(checks.into(), Png)).unwrap();
        let mut pixels = picture.bytes.as_chunks().0.iter();
        assert!(pixels.all(|&pixel| is_near(pixel, [128; 3])), "{side}");
    }
}

#[test]
fn a_cut_out_gets_no_dark_fringe() {
    let cut_out = RgbaImage::from_fn(1000, 1000, |x, y| Rgba([if x > y { 255 } else { 0 }; 4]));
    let picture = green(&encoded(cut_out.into(), Png)).unwrap();
    let mut visible = picture.bytes.as_chunks().0.iter().filter(|pixel| pixel[3] > 0);
    assert!(visible.all(|&pixel| is_near(pixel, [255; 3])));
}

#[test]
fn any_proportions_are_kept() {
    for (width, height, kept) in [
        (1, 1, (1, 1)),
        (2, 3, (2, 3)),
        (1500, 500, (640, 213)),
        (70_000, 1, (640, 1)),
        (1, 70_000, (1, 640)),
    ] {
        let picture = green(&png(width, height)).unwrap();
        assert_eq!((picture.width, picture.height), kept);
    }
}

/// The pixels are missing, so decoding would call these files damaged.
#[test]
fn too_many_pixels_are_refused_before_decoding() {
    let bmp = |side: u16| {
        let mut bytes = encoded(flag(1, 1), Bmp);
        bytes[18..20].copy_from_slice(&side.to_le_bytes());
        bytes[22..24].copy_from_slice(&side.to_le_bytes());
        bytes
    };
    let mut gif = encoded(flag(1, 1), Gif);
    gif[6..10].fill(0xff);
    let mut jpeg = encoded(flag(1, 1), Jpeg);
    let frame = jpeg.windows(2).position(|pair| pair == [0xff, 0xc0]).unwrap();
    jpeg[frame + 5..frame + 9].fill(0xf0);
    let png = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\x01\x86\xa0\0\x01\x86\xa0\x08\x06\0\0\0\xa8\x52\x0b\xc8\0\0\0\0IDAT";
    for bytes in [bmp(11_314), gif, jpeg, png.to_vec()] {
        assert_eq!(green(&bytes).unwrap_err(), "the picture is over 128 megapixels");
    }
    assert_eq!(green(&bmp(11_313)).unwrap_err(), DAMAGED);
}

#[test]
fn a_file_may_have_64_megabytes_and_no_more() {
    let too_large = vec!["green.png: the file is over 64 MB".to_string()];
    for (length, faults) in [(64 << 20, None), ((64 << 20) + 1, Some(too_large))] {
        let folder = folder_with(&[]);
        let file = fs::File::options().write(true).open(folder.path().join("green.png"));
        file.unwrap().set_len(length).unwrap();
        assert_eq!(read(&folder).err(), faults);
    }
}
