//! Themes, read from real folders.

mod archive;
mod built_in;
mod folder;
mod manifest;
mod pictures;
mod pieces;

use hoppski::platform::{self, Image};
use hoppski::theme::{self, Art, Theme};
use image::{DynamicImage, ImageFormat, Rgb, RgbImage};
use proptest::prelude::*;
use std::fs;
use std::io::Cursor;
use std::path::Path;
use tempfile::TempDir;

const GREEN: [u8; 3] = [0, 200, 0];
const RED: [u8; 3] = [200, 0, 0];

/// Green on the left and red on the right, as the files in `pictures/` are at 32 x 16.
fn flag(width: u32, height: u32) -> DynamicImage {
    let colour = |x, _| Rgb(if x < width.div_ceil(2) { GREEN } else { RED });
    RgbImage::from_fn(width, height, colour).into()
}

fn encoded(picture: DynamicImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn png(width: u32, height: u32) -> Vec<u8> {
    encoded(flag(width, height), ImageFormat::Png)
}

fn read(folder: impl AsRef<Path>) -> Result<Theme, Vec<String>> {
    let mut files = platform::read_folder(folder.as_ref(), theme::wanted).unwrap();
    let name = folder.as_ref().file_name().unwrap().to_string_lossy();
    theme::read_kit(&name, &mut files).map(|kit| Theme::from_kit(kit, ""))
}

/// The green piece as it is decoded, before anything is made of it. The name's ending never tells the kind.
fn green(bytes: &[u8]) -> Result<Image, String> {
    let folder = folder_with(&[("green.png", bytes)]);
    match platform::read_folder(folder.path(), theme::wanted).unwrap().remove(0).content {
        Ok(platform::Content::Picture(picture)) => Ok(picture),
        other => Err(other.err().unwrap().to_string()),
    }
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() }
}

/// A folder with these files, and a sound picture for each piece that they do not name.
fn folder_with(files: &[(&str, &[u8])]) -> TempDir {
    let folder = TempDir::with_prefix("Zoë's thème ").unwrap();
    for piece in ["green", "red"] {
        if !files.iter().any(|(name, _)| name.to_lowercase().starts_with(piece)) {
            fs::write(folder.path().join(format!("{piece}.png")), png(8, 8)).unwrap();
        }
    }
    for (name, bytes) in files {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    folder
}

fn theme_with(files: &[(&str, &[u8])]) -> Result<Theme, Vec<String>> {
    read(folder_with(files))
}

fn faults_with(files: &[(&str, &[u8])]) -> Vec<String> {
    theme_with(files).err().unwrap_or_default()
}

fn size(theme: &Theme, art: Art) -> [i32; 2] {
    theme::size_of(theme.picture(art).unwrap()).to_array()
}

fn pixel(picture: &Image, x: usize, y: usize) -> [u8; 4] {
    picture.bytes.as_chunks().0[y * usize::from(picture.width) + x]
}
