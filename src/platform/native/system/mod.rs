//! What differs between the three desktops. Each has a `System` with the same methods.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod this;

pub use this::*;

/// Whether a key's code is reported before the character that it types.
pub const CODE_COMES_FIRST: bool = cfg!(not(target_os = "linux"));
/// Whether the program can end with no chance to start another write.
pub const ENDS_ABRUPTLY: bool = cfg!(target_os = "macos");

/// Only X11 needs this: elsewhere a key's code gives its position.
#[cfg(not(target_os = "linux"))]
pub fn key_that_types(_typed: char) -> Option<char> {
    None
}

/// Only macOS reports a loss of the focus that is none.
#[cfg(not(target_os = "macos"))]
pub fn has_kept_focus() -> bool {
    false
}
