//! Plain data that passes between the page and the workspace.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Request, RequestView, Traffic};
use crate::api::NamespacedName;
pub use crate::console::{Edited, Editing, Paused};
use crate::console::{Printed, Shell};
use crate::diagnose::finding::{Finding, Severity};
pub use crate::explain::spot::Tab;
use crate::print::listing::handout::Format;
pub use crate::print::listing::rows::{Change, Lines, Listing, Note, Row};
use crate::source::{Position, Version};
use crate::store::PodId;
use crate::workloads::{Action, Cursor, Event, History, Overruled};

/// How many rows of a listing one view holds.
pub const WINDOW: u32 = 96;
/// How many it holds of a longer listing that has not been scrolled: a screenful, with none to spare.
pub const FIRST_WINDOW: u32 = 44;

/// All that a view depends on, but for the text.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Query {
    pub version: Version,
    pub history: History,
    /// An earlier point of the history to show.
    pub rewind: Option<Cursor>,
    /// `namespace/name`, or a name alone.
    pub service: Option<String>,
    /// An edit may lead to another Service, which the view names as `followed`.
    pub follows_edits: bool,
    /// The filter of the list of Services, while that is open.
    pub overview: Option<String>,
    pub tab: Tab,
    pub is_full: bool,
    /// Opened folds and groups. Naming a group again shows more of it.
    pub open: Vec<String>,
    pub source_line: Option<u32>,
    pub pod: Option<PodId>,
    /// Words that a pod in the picture must have in its name, addresses, node or labels.
    pub pod_search: String,
    /// None until the listing is scrolled.
    pub first_row: Option<u32>,
    /// The request to follow, while that view is open.
    pub request: Option<Request>,
    /// How often it was sent.
    pub round: u32,
    /// Counts fresh starts, across which no change is marked.
    pub start: u32,
    /// A `get -w` that is running.
    pub watch: Option<String>,
    /// The console's, until `set-context` changes it. By default it is that of the first Service in the text.
    pub namespace: Option<String>,
    /// As the last command left it.
    pub shell: Shell,
    /// The name and text of each file that a command may name.
    pub files: Vec<(String, String)>,
    /// Each URL that the reader had fetched, with its text. One that is among `files` is never wanted.
    pub urls: Vec<(String, String)>,
}

impl Query {
    /// The rows to word, of a listing that has `total`.
    pub(super) fn window(&self, total: usize) -> Range<usize> {
        let is_long = total > WINDOW as usize;
        let size = if is_long && self.first_row.is_none() { FIRST_WINDOW } else { WINDOW } as usize;
        let first = (self.first_row.unwrap_or(0) as usize).min(total.saturating_sub(size));
        first..first + size
    }
}

/// Something to do once, on the state that a query describes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    Run(String),
    Complete(String),
    /// With the author's wording of notes, by their numbers.
    Export(Format, Vec<(u32, String)>),
    /// Replies with all of the listing, for paper.
    Printout,
    /// Replies with the text, the events and the request that a link may carry, and with what was left out as
    /// `choices`.
    Redact,
    /// Replies with the answer to that text as Markdown, which ends with this link.
    Reply(Option<String>),
    /// Takes back what `kubectl edit` opened, with the edited text. If it fails, the editor can stay open.
    Save(Editing, String),
    /// Goes on with a line that has paused.
    Resume(Paused),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    pub text: String,
    pub errors: String,
    /// Both, as they came.
    pub printed: Vec<Printed>,
    /// The one that the command began in.
    pub namespace: String,
    pub has_failed: bool,
    pub ran: Vec<super::Ran>,
    pub choices: Vec<String>,
    pub printout: Listing,
    /// What a command adds to the history, for `History::follow`.
    pub events: Vec<Event>,
    pub seconds: u32,
    /// For the next query.
    pub shell: Shell,
    pub watches: bool,
    pub clears: bool,
    /// What `kubectl edit` opened.
    pub editing: Option<Editing>,
    /// The line has not ended, as in a loop.
    pub paused: Option<Paused>,
    /// The first URL that the line named and `Query::urls` lacks. With its text there, the line can be run anew.
    pub wanted_url: Option<String>,
    /// A button to show under the output: its label, and the command that it runs.
    pub offer: Option<(String, String)>,
    /// The last that a client made, whose hops explain the output.
    pub request: Option<Request>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// Part of the text cannot be read, as when it is half typed.
    pub is_broken: bool,
    /// The text is a lesson file, and only the findings are set.
    pub is_lesson: bool,
    /// All but the findings is of the last good text.
    pub is_stale: bool,
    /// The first few, the shown Service's before other Services'.
    pub findings: Vec<Finding>,
    pub finding_count: u32,
    pub answer: Option<crate::answer::Answer>,
    /// Each `namespace/name` a line, which crosses to the page faster than a list.
    pub services: String,
    pub service: Option<NamespacedName>,
    /// The Service that an edit led to, for the next query to ask for.
    pub followed: Option<NamespacedName>,
    pub overview: Overview,
    /// Of the Service, or why the text has one and the cluster none.
    pub summary: String,
    /// Where the next command runs.
    pub namespace: String,
    /// The output of `kubectl get`.
    pub table: String,
    pub listing: Listing,
    pub picture: Picture,
    pub request: Option<RequestView>,
    pub traffic: Option<Traffic>,
    /// The title of each workload behind the Service, and what would roll out from the template that it has now.
    pub templates: Vec<(String, Action)>,
    pub timeline: Vec<(Cursor, String)>,
    /// When something next happens by itself.
    pub next: Option<u32>,
    /// How many events the view has played.
    pub events: u32,
    /// For `History::overrule`.
    pub overruled: Vec<Overruled>,
    pub skipped_events: u32,
    /// Why they were left out, each reason once.
    pub skip_reasons: Vec<String>,
    /// The rows that the watch prints for this view.
    pub watched: String,
}

impl View {
    /// Of a text that is a lesson file, with the line and message of each of its faults.
    pub fn of_lesson(text: &str, faults: impl IntoIterator<Item = (usize, String)>) -> Self {
        let finding = |(number, message): (usize, String)| {
            let whole = text.lines().nth(number.saturating_sub(1)).unwrap_or_default();
            let column = |before: &str| before.encode_utf16().count() as u32 + 1;
            let (line, indent) = (number as u32, whole.len() - whole.trim_start().len());
            Finding {
                code: "lesson".into(),
                severity: Severity::Error,
                message,
                file: String::new(),
                line,
                column: column(&whole[..indent]),
                end: Position { line, column: column(whole) },
                related: Vec::new(),
                fix: None,
                service: None,
                command: None,
            }
        };
        let findings: Vec<Finding> = faults.into_iter().map(finding).collect();
        Self { is_lesson: true, finding_count: findings.len() as u32, findings, ..Self::default() }
    }
}

/// All the Services at a glance.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Overview {
    pub total: u32,
    /// Those with an error or a warning.
    pub broken: u32,
    pub has_one_namespace: bool,
    /// How many pass the filter, if the query has one, and the first of them.
    pub found: Option<u32>,
    pub entries: Vec<ServiceEntry>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ServiceEntry {
    pub id: NamespacedName,
    pub ready: u32,
    pub listed: u32,
    pub worst: Option<(Severity, String)>,
}

/// The Service, and every pod by its verdict.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Picture {
    /// Its address, selector and ports, a line each.
    pub service: Vec<String>,
    pub sources: Vec<Lines>,
    pub groups: Vec<StandingGroup>,
    /// The text leaves out what decides the endpoints.
    pub is_unknown: bool,
    /// Scaling, rolling out and adding pods.
    pub controls: Vec<Control>,
    /// Of the selected pod: its labels against the selector, then its probes.
    pub details: Vec<Control>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Standing {
    Ready,
    NotReady,
    Terminating,
    /// Selected but not listed, or listed where no port leads.
    Unlisted,
    NearMiss,
    Unrelated,
}

/// The pods or addresses of one standing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StandingGroup {
    pub standing: Standing,
    pub total: u32,
    /// How many of them the search finds.
    pub found: u32,
    /// How many of those are in each `Member::place`.
    pub places: Vec<(String, u32)>,
    pub members: Vec<Member>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Member {
    /// None for an address without a pod.
    pub pod: Option<PodId>,
    pub name: String,
    pub ip: String,
    pub is_assumed: bool,
    /// Its node or revision, when that matters. Members of one place stand together.
    pub place: String,
    pub reason: String,
    /// Such as `2 of 3 failures`.
    pub probing: String,
    pub restarts: u32,
    pub is_lit: bool,
    /// The deciding line first.
    pub sources: Vec<Lines>,
}

/// A fact, and what the reader can do about it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Control {
    pub name: String,
    pub text: String,
    /// Whether the fact is in the pod's favour, where that applies.
    pub holds: Option<bool>,
    /// The value of the label `name`, which the reader may change.
    pub label: Option<String>,
    pub offers: Vec<(String, Action)>,
    /// Of a workload that can be scaled. At zero, the offer to scale down only keeps its place.
    pub replicas: Option<u32>,
    /// Offers that are wanted less often.
    pub rollouts: Vec<(String, Action)>,
}
