//! The hops of a request, in words: one file a hop.

mod chain;
pub mod dns;
pub mod ingress;
pub mod listening;
pub mod policy;
pub mod premise;
pub mod proxy;

pub use chain::{Hop, HopVerdict, Place, Trace};

use crate::source::Span;

/// One hop's reason.
#[derive(Default)]
pub struct Explanation {
    /// One to three short sentences. The hop's name is not among them.
    pub text: String,
    /// The lines that decided it, the most telling first.
    pub spans: Vec<Span>,
}
