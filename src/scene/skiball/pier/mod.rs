//! What the Pier adds to the scene.

pub mod offer;
pub mod receipt;
pub mod shelf;
pub mod summary;
