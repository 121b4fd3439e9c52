//! Alone in its file, since it counts every allocation that the process makes.

use hoppski::model::hoppsansa::{Puzzle, Rules, Solver};
use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

static NOW: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

struct Counting;

// SAFETY: the system's allocator does the work.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        PEAK.fetch_max(NOW.fetch_add(layout.size(), Relaxed) + layout.size(), Relaxed);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        NOW.fetch_sub(layout.size(), Relaxed);
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn the_largest_boards_are_solved_in_under_8_megabytes() {
    for board in [
        "GGGGGGGG_RRRRRRRR",
        "GGG../GGG../GG_RR/..RRR/..RRR",
        "GGGG./GGGG_/RRRR./RRRR.",
        "GGGG/GT_R/RHRR",
    ] {
        for rules in Rules::ALL {
            Solver::new(Puzzle { board: board.parse().unwrap(), rules });
            assert!(
                (1_000_000..8_000_000).contains(&PEAK.load(Relaxed)),
                "{board} {rules}: {PEAK:?}"
            );
        }
    }
}
