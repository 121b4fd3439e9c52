//! The drafts. Leaving the workshop loses none: each waits until it is saved or the game is closed.

use super::{Draft, Edit, Theme};
use std::rc::Rc;

/// Held by the workshop's page for as long as it is open.
pub struct Visit {
    _guest: Rc<()>,
}

#[derive(Default)]
pub struct Workshop {
    /// The last is on the bench.
    drafts: Vec<Draft>,
    guests: Rc<()>,
    /// Changes whenever the pictures do.
    pub(super) revision: u32,
}

impl Workshop {
    /// Puts the draft of this theme on the bench, or with `None` that of a new one.
    pub(super) fn take_up(&mut self, origin: Option<&Theme>) {
        self.drafts.retain(Draft::is_changed);
        let id = origin.map(|theme| &theme.id);
        let waiting = self.drafts.iter().position(|draft| draft.origin.as_ref() == id);
        let draft = waiting.map_or_else(|| Draft::new(origin), |index| self.drafts.remove(index));
        self.drafts.push(draft);
        self.revision += 1;
    }

    pub fn visit(&self) -> Visit {
        Visit { _guest: self.guests.clone() }
    }

    pub fn is_open(&self) -> bool {
        Rc::strong_count(&self.guests) > 1
    }

    /// The one on the bench.
    pub fn draft(&self) -> Option<&Draft> {
        self.drafts.last()
    }

    /// Whether a new theme has been begun and not saved.
    pub fn has_unfinished(&self) -> bool {
        self.drafts.iter().any(|draft| draft.origin.is_none() && draft.is_changed())
    }

    /// Says whether it was accepted.
    pub fn edit(&mut self, edit: Edit) -> bool {
        self.revision += 1;
        self.drafts.last_mut().is_some_and(|draft| draft.edit(edit))
    }

    pub fn undo(&mut self) {
        self.revision += 1;
        self.drafts.last_mut().into_iter().for_each(Draft::undo);
    }

    /// Takes the draft off the bench, to be saved.
    pub(super) fn take(&mut self) -> Option<Draft> {
        self.revision += 1;
        self.drafts.pop()
    }

    /// For a theme that has been removed.
    pub(super) fn forget(&mut self, id: &str) {
        self.drafts.retain(|draft| draft.origin.as_deref() != Some(id));
    }

    /// For a draft that could not be saved.
    pub(super) fn put_back(&mut self, draft: Draft) {
        self.drafts.insert(0, draft);
    }
}
