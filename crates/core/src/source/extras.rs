//! Lets the page load a lean engine first. What few visitors need is an extra: the console and its events, printouts,
//! requests, policies, routes, and comments that silence findings.

use std::cell::Cell;

thread_local! {
    static WAS_MISSED: Cell<bool> = const { Cell::new(false) };
}

/// Guards the way into an extra. With the `lean` feature it is false, so that the linker drops what lies behind it.
#[inline(always)]
pub fn has_extras() -> bool {
    if cfg!(feature = "lean") {
        WAS_MISSED.set(true);
    }
    !cfg!(feature = "lean")
}

/// Whether a lean build has met a guard. Its answers are then worthless, and the whole engine must be asked.
pub fn needs_extras() -> bool {
    WAS_MISSED.get()
}
