//! What the console remembers. A draft keeps it, and a link never does.

use std::collections::VecDeque;
use std::rc::Rc;

use endpoints_core::Request;
use endpoints_core::page::{Paused, Printed, Query, Reply, Shell};
use serde::{Deserialize, Serialize};

/// How much of one command's output a draft keeps. The browser's storage is small.
const MOST_SAVED_BYTES: usize = 16_000;

#[derive(Clone, Default)]
pub struct Console {
    pub output: Vec<Rc<Entry>>,
    /// For the arrow keys. They outlast `clear`.
    pub recalled: Vec<String>,
    /// Those that were sent and not yet answered. Each runs on what the one before it left.
    pub waiting: VecDeque<String>,
    /// How many were answered.
    pub answered: u32,
    pub running: Option<Running>,
    /// Counts the changes of `running`, so that a late round is known for one.
    pub rounds: u32,
    /// The reply to the first command that waits, held back while the reader decides about its `wanted_url`.
    pub held: Option<Rc<Reply>>,
    /// The sites that the reader has let the page fetch from. No draft keeps them.
    pub allowed_sites: Vec<String>,
}

/// A line that has not ended. Other commands can run beside it, as in a second terminal.
#[derive(Clone)]
pub struct Running {
    pub entry: Entry,
    pub rest: Paused,
    /// The simulated seconds that its last round took.
    pub seconds: u32,
}

/// The scheme, host and port of a URL.
pub fn site(url: &str) -> &str {
    let start = url.find("://").map_or(0, |at| at + 3);
    url[start..].find(['/', '?', '#']).map_or(url, |end| &url[..start + end])
}

/// A command, and what it printed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Entry {
    /// With the sign of the prompt that it was typed at.
    pub command: String,
    pub printed: Vec<Printed>,
    pub has_failed: bool,
    pub request: Option<Request>,
    /// A button's label, and the command that it runs.
    pub offer: Option<(String, String)>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Saved {
    output: Vec<Entry>,
    recalled: Vec<String>,
    pub namespace: Option<String>,
    pub shell: Shell,
}

impl Entry {
    /// With only the last lines of its output.
    pub fn tail(&self, mut lines: usize) -> Self {
        let mut printed = Vec::new();
        for Printed { text, is_error } in self.printed.iter().rev() {
            let start = text.len() - text.split_inclusive('\n').rev().take(lines).map(str::len).sum::<usize>();
            lines -= text[start..].lines().count();
            printed.extend((start < text.len()).then(|| Printed { text: text[start..].into(), is_error: *is_error }));
        }
        printed.reverse();
        Self { printed, ..self.clone() }
    }

    /// With at most this much of its output.
    pub fn cut_to(&self, mut room: usize) -> Self {
        let mut printed = Vec::new();
        for Printed { text, is_error } in &self.printed {
            printed.push(Printed { text: text[..text.floor_char_boundary(room)].into(), is_error: *is_error });
            let Some(left) = room.checked_sub(text.len()) else {
                let text = "\n… The rest is not shown. Ask for one object, or use Download.\n".into();
                printed.push(Printed { text, is_error: true });
                break;
            };
            room = left;
        }
        let (command, request, offer) = (self.command.clone(), self.request.clone(), self.offer.clone());
        Self { command, printed, has_failed: self.has_failed, request, offer }
    }
}

impl Console {
    /// Nothing until it has been used.
    pub fn saved(&self, query: &Query) -> Option<Saved> {
        (!self.recalled.is_empty() || !self.output.is_empty()).then(|| Saved {
            output: self.output.iter().map(|entry| entry.cut_to(MOST_SAVED_BYTES)).collect(),
            recalled: self.recalled.clone(),
            namespace: query.namespace.clone(),
            shell: query.shell.clone(),
        })
    }
}

impl From<Saved> for Console {
    fn from(Saved { output, recalled, .. }: Saved) -> Self {
        Self { output: output.into_iter().map(Rc::new).collect(), recalled, ..Self::default() }
    }
}

/// The namespace and `$`, or the pod's name and `#`.
pub fn sign(shell: &Shell, namespace: &str) -> String {
    match &shell.pod {
        Some(pod) => format!("{} #", pod.name),
        None => format!("{} $", shell.namespace.as_deref().unwrap_or(namespace)),
    }
}
