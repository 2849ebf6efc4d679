//! Puts the controllers' decisions into words: verdicts, findings, notes and help. It decides nothing itself.

pub mod absence;
mod edit;
pub mod finding;
pub mod help;
pub mod miss;
pub mod notes;
pub mod remarks;
pub mod report;
mod rules;
pub mod timeline;
pub mod traffic;
pub mod verdict;
