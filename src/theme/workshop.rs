//! The drafts. Leaving the workshop loses none, and a new theme's also outlasts the game.

use super::{Draft, Edit, Kit, Theme};
use std::rc::Rc;

/// Held by the workshop's page for as long as it is open.
pub struct Visit {
    _guest: Rc<()>,
}

#[derive(Default)]
pub struct Workshop {
    /// The last is on the bench.
    drafts: Vec<Draft>,
    /// The new theme that was unfinished when the game was last closed, until it is taken up.
    pub(super) left_over: Option<Kit>,
    /// Whether the new theme has changed since it was stored.
    pub(super) is_unstored: bool,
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
        let draft = match (waiting, self.left_over.take_if(|_| origin.is_none())) {
            (Some(index), _) => self.drafts.remove(index),
            (None, Some(kit)) => Draft::resumed(kit),
            (None, None) => Draft::new(origin),
        };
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

    /// A new theme that has been begun and not saved.
    pub fn unfinished(&self) -> Option<&Kit> {
        let draft = self.drafts.iter().find(|draft| draft.origin.is_none() && draft.is_changed());
        draft.map(|draft| &draft.theme.kit).or(self.left_over.as_ref())
    }

    /// Says whether it was accepted.
    pub fn edit(&mut self, edit: Edit) -> bool {
        self.work_on().is_some_and(|draft| draft.edit(edit))
    }

    pub fn undo(&mut self) {
        self.work_on().into_iter().for_each(Draft::undo);
    }

    fn work_on(&mut self) -> Option<&mut Draft> {
        let draft = self.drafts.last_mut()?;
        self.revision += 1;
        self.is_unstored |= draft.origin.is_none();
        Some(draft)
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
