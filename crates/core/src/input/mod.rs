//! From what people paste to documents that a YAML parser can read.

mod block;
mod chatter;
mod command;
mod comments;
mod damage;
mod document;
mod elision;
mod enclosure;
mod extent;
mod fragment;
pub mod glued;
mod homes;
mod json;
mod lines;
mod list;
mod merge;
mod offspring;
mod outline;
mod passage;
mod piece;
mod port_names;
mod printout;
mod reading;
mod recognise;
pub mod reindent;
mod rewrite;
mod role;
mod rows;
mod shell;
mod split;
mod survey;
mod tidy;
pub mod transcript;

pub use block::{Block, BlockKind};
pub use command::Command;
pub use comments::{IgnoreComment, ignore_comments};
pub use damage::marks::remark_start;
pub use damage::masks::is_masked;
pub use document::Problem;
pub use offspring::makers;
pub use outline::{Outline, without_definitions};
pub use piece::{Piece, Setting};
pub use reading::Reading;
pub use rows::is_wrapped_header;
pub use split::{Split, split};
pub use survey::holds_object;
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
    ShiftedLine,
    EscapedDash,
    Bold,
    Remark,
    Masked,
    LostIndentation,
    CutOff,
    KeyCase,
    /// What Kubernetes would reject, in an object that the paste shows to exist.
    Confirmed,
}

impl Clutter {
    /// Whether it shows that the text is from a terminal or a post.
    pub fn is_of_transcript(self) -> bool {
        matches!(self, Self::Fence | Self::Prompt | Self::Prose)
    }
}
