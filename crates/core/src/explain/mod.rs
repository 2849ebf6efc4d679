//! Puts the controllers' decisions into words: verdicts, notes, help and the timeline. It decides nothing itself.

pub mod fields;
pub mod glossary;
pub mod help;
pub mod hops;
pub mod notes;
pub mod remarks;
pub mod report;
pub mod sources;
pub mod spot;
pub mod summary;
pub mod timeline;
pub mod topics;
pub mod verdict;
