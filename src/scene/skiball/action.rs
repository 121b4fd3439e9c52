//! What the scene's buttons do.

use super::initials;
use crate::model::skiball::pier::Prize;
use crate::scene::Common;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Common(Common),
    /// Asks first, if that would end a game in progress.
    NewGame,
    GiveUp,
    KeepPlaying,
    Initials(initials::Action),
    Take(Prize),
    /// A prize that is held, with any warning about it.
    Explain(Prize, Option<&'static str>),
}

impl From<Common> for Action {
    fn from(common: Common) -> Action {
        Action::Common(common)
    }
}
