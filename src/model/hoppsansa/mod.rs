//! The leapfrog puzzle.
