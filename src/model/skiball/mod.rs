//! The slingshot ball game.
