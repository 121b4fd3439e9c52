//! Decoding a picture of any common kind, upright and no larger than is needed, and encoding one.

use super::background::off_thread;
use crate::platform::{Fault, Image, MOST_PIXELS};
use image::ExtendedColorType::Rgba8;
use image::codecs::png::{CompressionType, FilterType::Adaptive, PngEncoder};
use image::imageops::FilterType;
use image::metadata::Orientation;
use image::{
    DynamicImage, ImageDecoder, ImageEncoder, ImageError, ImageFormat, ImageReader, RgbaImage,
};
use include_dir::{Dir, include_dir};
use std::io::Cursor;

static THEMES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/themes");

/// By its path in `assets/`: a theme's picture, or `motifs.png`.
pub fn built_in_picture(path: &str) -> Option<Image> {
    Some(decode_png(match path.strip_prefix("themes/") {
        Some(path) => THEMES.get_file(path)?.contents(),
        None => include_bytes!("../../../assets/motifs.png"),
    }))
}

/// Only the browser has to wait for some.
pub async fn late_pictures() {}

/// For the pictures that are built in.
pub fn decode_png(bytes: &[u8]) -> Image {
    decode(bytes, u32::MAX).ok().expect("a built-in picture decodes")
}

pub async fn encode_png(picture: Image) -> Option<Vec<u8>> {
    Some(off_thread(move || png_of(&picture)).await)
}

pub(super) fn png_of(Image { bytes, width, height }: &Image) -> Vec<u8> {
    let mut png = Vec::new();
    let encoder = PngEncoder::new_with_quality(&mut png, CompressionType::Default, Adaptive);
    let written = encoder.write_image(bytes, (*width).into(), (*height).into(), Rgba8);
    written.expect("a picture has pixels, and memory takes them");
    png
}

pub(super) fn decode(bytes: &[u8], longest_side: u32) -> Result<Image, Fault> {
    let fault = |error| match error {
        ImageError::Limits(_) => Fault::TooManyPixels,
        _ => Fault::of_picture(bytes),
    };
    let format = image::guess_format(bytes).map_err(fault)?;
    let reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut decoder = reader.into_decoder().map_err(fault)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_PIXELS {
        return Err(Fault::TooManyPixels);
    } else if width.min(height) == 0 || (format == ImageFormat::Jpeg && is_cut_off(bytes)) {
        return Err(Fault::Damaged);
    }
    // Broken EXIF data is no reason to refuse a sound picture.
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut picture = DynamicImage::from_decoder(decoder).map_err(fault)?;
    if width.max(height) > longest_side {
        picture = shrink(picture, longest_side).into();
    }
    picture.apply_orientation(orientation);
    Ok(Image {
        width: picture.width() as u16,
        height: picture.height() as u16,
        bytes: picture.into_rgba8().into_raw(),
    })
}

/// The decoder would fill the missing part of a JPEG with grey, and say nothing.
fn is_cut_off(jpeg: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    const END: [u8; 2] = [0xff, 0xd9];
    // The segments before the scan are stepped over, since a thumbnail in one has its own end.
    let mut rest = &jpeg[2..];
    while let [0xff, marker, high, low, ..] = *rest
        && marker != START_OF_SCAN
        && marker != 0xff
    {
        let length = usize::from(u16::from_be_bytes([high, low]));
        rest = rest.get(2 + length..).unwrap_or_default();
    }
    !rest.windows(2).any(|pair| pair == END)
}

fn shrink(mut picture: DynamicImage, side: u32) -> RgbaImage {
    // Weighted by opacity, or the colour hidden in transparent pixels would tint every edge.
    if picture.has_alpha() {
        let mut pixels = picture.into_rgba8();
        scale_colours(&mut pixels, |level, opacity| level * opacity / 255);
        picture = pixels.into();
    }
    // The quick method is rough near the final size, and the smooth one slow far from it.
    if picture.width().max(picture.height()) > 3 * side {
        picture = picture.thumbnail(2 * side, 2 * side);
    }
    let mut pixels = picture.resize(side, side, FilterType::Triangle).into_rgba8();
    scale_colours(&mut pixels, |level, opacity| level * 255 / opacity.max(1));
    pixels
}

fn scale_colours(pixels: &mut RgbaImage, scale: impl Fn(u32, u32) -> u32) {
    for [colour @ .., opacity] in pixels.as_chunks_mut::<4>().0 {
        if *opacity < 255 {
            *colour = colour.map(|level| scale(level.into(), (*opacity).into()).min(255) as u8);
        }
    }
}
