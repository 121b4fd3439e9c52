//! The only place that knows the target.

#[cfg(not(target_arch = "wasm32"))]
pub mod native;
