//! Themes, read from real folders.

mod built_in;
mod folder;
mod manifest;
mod pictures;

use hoppski::platform::{self, Folder, Image};
use hoppski::theme::{self, Art, Theme};
use image::{DynamicImage, ImageFormat, Rgb, RgbImage};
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

fn read(folder: impl AsRef<Path>) -> Folder {
    platform::read_folder(folder.as_ref(), &theme::wanted_files())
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
    Theme::from_folder(read(folder_with(files)))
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
