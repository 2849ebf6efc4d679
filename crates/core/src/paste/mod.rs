//! From what people paste to documents that a YAML parser can read.

pub mod diagnose;
mod json;
mod lines;
mod list;
pub mod reindent;
mod split;
mod tidy;

pub use split::{Piece, Split, split};
pub use tidy::tidy;

/// Something around or inside the manifests that was set aside or mended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Clutter {
    Fence,
    Prompt,
    Heredoc,
    NamespaceFlag,
    QuoteMarks,
    Prose,
    IndentedSeparator,
    MissingSeparator,
    Ellipsis,
    NoBreakSpace,
    TypographicQuotes,
    BareList,
}
