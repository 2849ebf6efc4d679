//! Lesson files, for the playground's page, its `endpoints` program and its JavaScript API. `docs/lessons.md`
//! describes the formats, which are kept stable; this crate's Rust interface is not.
//!
//! `file` is what an author writes, `read` parses it, and `check` plays it in a `rehearsal`, where a `goal` is judged.
//! `protocol` is what the page asks, and `tutor` and `draft` answer.
#![doc(hidden)]

mod check;
mod draft;
mod fault;
mod file;
mod goal;
mod markdown;
pub mod markup;
pub mod protocol;
mod puzzle;
mod read;
mod rehearsal;
mod sift;
pub mod tutor;

pub use check::{Checked, Setting, check};
pub use draft::draft;
pub use fault::Fault;
pub use puzzle::puzzle;
pub use read::is_lesson;
