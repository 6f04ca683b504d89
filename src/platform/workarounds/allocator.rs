//! Making the GNU C library give large blocks back to the system.
//!
//! Once it has freed a large block, it keeps all later ones up to that size, in a heap for each
//! thread. The game would hold on to the most that a search or a resize ever needed.
//! The price is fresh pages for each search, so `solve` on the command line goes without.

#![expect(unsafe_code, reason = "the standard library cannot tune its allocator")]

/// Any smaller, and the layers that a card is drawn in would each cost a call to the system.
const LARGE_BLOCK: i32 = 512 * 1024;

pub(in crate::platform) fn return_large_blocks() {
    // SAFETY: these take no pointers, and any limit is sound.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, LARGE_BLOCK);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 2 * LARGE_BLOCK);
    }
}
