//! The desktop.

pub mod audio;
