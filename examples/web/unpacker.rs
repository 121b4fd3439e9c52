//! The site's wasm: the game's own wasm, packed with LZMA, and the code to unpack it. That is a
//! sixth smaller than a host's gzip would make it, and as small on a host that packs nothing.
#![cfg(target_arch = "wasm32")]
// The standard library would be most of it.
#![no_std]

extern crate alloc;

use core::alloc::{GlobalAlloc, Layout};
use core::arch::wasm32::{memory_grow, unreachable};
use lzma_rust2::{LzmaReader, Read};

const PACKED: &[u8] = include_bytes!(env!("HOPPSKI_PACKED"));
/// LZMA's header has it.
const LENGTH: usize = u32::from_le_bytes([PACKED[5], PACKED[6], PACKED[7], PACKED[8]]) as usize;
const PAGE: usize = 1 << 16;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    safe fn deliver(start: *const u8, length: usize);
}

#[unsafe(no_mangle)]
extern "C" fn unpack() {
    let game = alloc::vec![0; LENGTH].leak();
    if LzmaReader::new_mem_limit(PACKED, u32::MAX, None)
        .and_then(|mut it| it.read_exact(game))
        .is_ok()
    {
        deliver(game.as_ptr(), game.len());
    }
}

/// Frees nothing, since the page soon drops all of this memory.
struct FreshPages;

#[global_allocator]
static ALLOCATOR: FreshPages = FreshPages;

// SAFETY: new pages are aligned for anything, and belong to nobody else.
unsafe impl GlobalAlloc for FreshPages {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        memory_grow(0, layout.size().div_ceil(PAGE)).checked_mul(PAGE).unwrap_or(0) as *mut u8
    }

    unsafe fn dealloc(&self, _: *mut u8, _: Layout) {}
}

#[panic_handler]
fn stop(_: &core::panic::PanicInfo) -> ! {
    unreachable()
}
