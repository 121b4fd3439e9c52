//! What the Pier adds to the scene.

pub mod booth;
pub mod finale;
pub mod offer;
mod preview;
pub mod receipt;
mod shelf;
pub mod slip;
pub mod summary;

pub use shelf::explain;
