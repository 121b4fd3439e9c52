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
    /// The new theme as it is stored, until it is taken up.
    recalled: Kit,
    /// Whether the new theme has changed since it was stored.
    pub(super) is_unstored: bool,
    guests: Rc<()>,
    /// Changes whenever the pictures do.
    pub(super) revision: u32,
}

impl Workshop {
    /// Puts the draft of this theme on the bench, or with `None` that of a new one.
    pub(super) fn take_up(&mut self, origin: Option<&Theme>) {
        self.drafts.retain(|draft| draft.is_changed() || draft.origin.is_none());
        let id = origin.map(|theme| &theme.id);
        let waiting = self.drafts.iter().position(|draft| draft.origin.as_ref() == id);
        let draft = match (waiting, origin) {
            (Some(index), _) => self.drafts.remove(index),
            (None, Some(theme)) => Draft::new(id.cloned(), theme.kit.clone()),
            (None, None) => Draft::new(None, std::mem::take(&mut self.recalled)),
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
        let draft = self.drafts.iter().find(|draft| draft.origin.is_none());
        Some(draft.map_or(&self.recalled, |draft| &draft.theme.kit)).filter(|kit| !kit.is_blank())
    }

    /// Takes the new theme as it is stored. Where this window has it too, that can be undone.
    pub(super) fn recall(&mut self, kit: Kit) {
        match self.drafts.iter_mut().find(|draft| draft.origin.is_none()) {
            Some(draft) => {
                draft.step_to(kit);
                self.revision += 1;
            }
            None => self.recalled = kit,
        }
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
