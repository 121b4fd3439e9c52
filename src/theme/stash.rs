//! Keeps a new theme's draft on the shelf, where it outlasts the game and other windows find it.

use super::errand::{Errands, Outcome, Purpose};
use super::folder::read_draft;
use super::{Workshop, wanted};
use crate::platform::Shelf;

#[derive(Default)]
pub struct Stash {
    /// The draft's, when this window last read or wrote it.
    pub stamp: Option<u64>,
}

impl Stash {
    /// Reads the draft if it has changed outside this window, and not also in it.
    pub fn look(&mut self, shelf: &Shelf, workshop: &Workshop, errands: &mut Errands) {
        let id = shelf.draft_id();
        let stamp = shelf.stamp(&id);
        if stamp != self.stamp && !workshop.is_unstored && !errands.has(&Purpose::Keeping) {
            self.stamp = stamp;
            let files = shelf.clone().read(id, wanted);
            errands.start(Purpose::Opening, async {
                Outcome::Recalled(read_draft(files.await.unwrap_or_default()).into())
            });
        }
    }

    /// One write at a time, so that the last one stands. A failure is not mentioned: the draft is
    /// still on the bench, and saving it will name the cause.
    pub fn store(shelf: &Shelf, workshop: &mut Workshop, errands: &mut Errands) {
        if !errands.has(&Purpose::Keeping) && std::mem::take(&mut workshop.is_unstored) {
            let (shelf, kit) = (shelf.clone(), workshop.unfinished());
            let files = kit.map_or_default(|kit| kit.revision(None).fresh);
            errands.start(Purpose::Keeping, async move {
                shelf.clone().keep_draft(files).await;
                Outcome::Stashed(shelf.stamp(&shelf.draft_id()))
            });
        }
    }
}
