//! To and from PNG.

use super::page::{self, Text, answered, receive};
use crate::platform::Image;
use include_dir::{Dir, include_dir};

/// The front page needs these. The other themes and SkiBall's motifs follow in a file of their own.
static POND: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/themes/pond");

/// By its path in `assets/`. Some are missing until [`late_pictures`] has ended.
pub fn built_in_picture(path: &str) -> Option<Image> {
    if let Some(name) = path.strip_prefix("themes/pond/") {
        return Some(decode_png(POND.get_file(name)?.contents()));
    }
    page::late_picture(&Text::of(path));
    Some(decode_png(&receive()?))
}

pub async fn late_pictures() {
    answered(page::await_late_pictures()).await;
}

/// For the pictures that are built in. The browser's decoders would answer a few frames late.
pub fn decode_png(png: &[u8]) -> Image {
    let decode = || {
        let header = minipng::decode_png_header(png).ok()?;
        let mut bytes = vec![0; header.required_bytes_rgba8bpc()];
        minipng::decode_png(png, &mut bytes).ok()?.convert_to_rgba8bpc().ok()?;
        let (width, height) = (header.width() as u16, header.height() as u16);
        bytes.truncate(4 * usize::from(width) * usize::from(height));
        Some(Image { bytes, width, height })
    };
    decode().expect("a built-in picture decodes")
}

pub async fn encode_png(picture: Image) -> Option<Vec<u8>> {
    answered(page::encode_png(&Text::of_bytes(&picture.bytes), picture.width.into())).await;
    receive()
}
