//! What the person did and saw, besides the objects: requests and their ends, commands, printed state, surroundings.
//!
//! This only reads. Nothing in a paste is ever run or dialled.

mod address;
mod attempt;
mod ending;
mod kubectl;
mod printed;
mod prompt;
mod reader;
mod surroundings;

pub use address::Address;
pub use attempt::{Attempt, Tool};
pub use ending::Ending;
pub use kubectl::Change;
pub use printed::{Bind, ForeignRoute, Listing, Resolver, Scope, Sockets, Warning};
pub use prompt::{Caller, Shell};
pub use reader::read;
pub use surroundings::{Platform, Surroundings};

use crate::api::Kind;
use crate::source::Span;

/// Each list is in the order of the text.
#[derive(Default)]
pub struct Transcript {
    /// The text is more than manifests.
    pub is_present: bool,
    pub attempts: Vec<Attempt>,
    pub changes: Vec<Change>,
    /// The words of every call of kubectl, so that none is asked for again.
    pub calls: Vec<Vec<String>>,
    /// A file was applied with `-n`, so its objects may not be in `default`.
    pub applies_to_namespace: bool,
    pub listings: Vec<Listing>,
    pub warnings: Vec<Warning>,
    pub sockets: Vec<Sockets>,
    pub binds: Vec<Bind>,
    /// A line that shows or tells of an external IP that is pending, whether or not it was read as a table.
    pub pending: Option<Span>,
    pub resolvers: Vec<Resolver>,
    pub foreign_routes: Vec<ForeignRoute>,
    /// The names in `kubectl get ingressclass`, if its output is shown.
    pub ingress_classes: Option<(Vec<String>, Span)>,
    pub surroundings: Surroundings,
}

impl Transcript {
    /// The last listing that shows every object of a kind in a namespace, or in whichever one is current.
    pub fn listing(&self, kind: Kind, namespace: Option<&str>) -> Option<&Listing> {
        let covers = |listing: &&Listing| match (&listing.scope, namespace) {
            (Scope::All, _) | (Scope::Current, None | Some("default")) => true,
            (Scope::Namespace(listed), Some(namespace)) => listed == namespace,
            _ => false,
        };
        self.listings.iter().filter(|listing| listing.kinds.contains(&kind)).rfind(covers)
    }
}

/// The lines that tell what was tried and what was seen, to stand after some manifests.
pub fn question_text(tried: &str, saw: &str, from: Option<Caller>) -> String {
    let (tried, saw) = (tried.trim(), saw.trim());
    let prompt = from.map_or("$ ", Caller::prompt);
    let command = match prompt::split(tried) {
        Some(("", command)) => format!("{prompt}{command}\n"),
        None if !tried.contains(' ') && Address::parse(tried).is_some() => format!("{prompt}curl {tried}\n"),
        _ if tried.is_empty() => format!("{prompt}curl\n"),
        Some(_) => format!("{tried}\n"),
        None => format!("{prompt}{tried}\n"),
    };
    // What a program prints after a request is its answer, unless the person says that it failed.
    let is_understood =
        saw.to_lowercase().lines().any(|line| Ending::printed_in(line).or(Ending::told_in(line)).is_some());
    let lead = if is_understood { "" } else { "It did not work. " };
    format!("{command}{}\n", format!("{lead}{saw}").trim_end())
}
