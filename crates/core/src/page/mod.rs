//! What the playground's own page and lessons ask of the core. It changes with them, and is no public API.

mod baseline;
mod export;
mod facts;
mod inspect;
mod picture;
mod protocol;
mod redact;
mod watch;
mod workspace;

pub use protocol::*;
pub use workspace::Workspace;

pub use crate::cluster::{Action, Cursor, Event, History};
pub use crate::kubectl::is_same_command;
pub use crate::manifest::ProbeKind;
pub use crate::support::words::printable;
