//! A goal on what becomes of a request.

use endpoints_core::page::{count, one_line};
use endpoints_core::{Analysis, HopVerdict, Outcome, Request, Trace};
use serde::{Deserialize, Serialize};

use super::bounds::Bounds;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a request, such as `{to: \"web:80\"}`")]
pub struct RequestGoal {
    to: String,
    from: Option<String>,
    node: Option<String>,
    namespace: Option<String>,
    protocol: Option<String>,
    /// By default it arrives.
    outcome: Option<Ending>,
    backends: Option<Bounds>,
    #[serde(rename = "keepsClientIP")]
    keeps_client_ip: Option<bool>,
    otherwise: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Ending {
    Arrives,
    Fails,
    Refused,
    Dropped,
    Unresolved,
}

impl Ending {
    /// What the text cannot tell is none of them.
    fn is_that_of(self, trace: &Trace) -> bool {
        let is_partial = trace.hops.iter().any(|hop| hop.verdict == HopVerdict::Partial);
        // A goal must choose, as the console does.
        match trace.presumed.unwrap_or(trace.outcome) {
            Outcome::Forwarded | Outcome::Direct if trace.likely_refused == trace.backends => {
                matches!(self, Self::Fails | Self::Refused)
            }
            Outcome::Forwarded | Outcome::Direct => {
                self == Self::Arrives && !is_partial && trace.likely_refused.is_empty()
            }
            Outcome::Refused => matches!(self, Self::Fails | Self::Refused),
            Outcome::Dropped => matches!(self, Self::Fails | Self::Dropped),
            Outcome::Unknown if trace.is_vacant => matches!(self, Self::Fails | Self::Dropped),
            Outcome::Unresolved => matches!(self, Self::Fails | Self::Unresolved),
            _ => false,
        }
    }

    fn words(self) -> &'static str {
        match self {
            Self::Arrives => "arrive",
            Self::Fails => "fail",
            Self::Refused => "be refused",
            Self::Dropped => "time out",
            Self::Unresolved => "find no address",
        }
    }
}

impl RequestGoal {
    pub fn flaw(&self) -> Option<&'static str> {
        if !self.to.contains(':') {
            return Some("`to` needs a port, as in `web:80`, or must be a URL");
        }
        self.backends?.flaw()
    }

    pub fn unmet(&self, analysis: &Analysis, namespace: &str) -> Option<String> {
        let mut request = Request::to(&self.to);
        (request.from, request.node, request.protocol) = (self.from.clone(), self.node.clone(), self.protocol.clone());
        request.namespace = Some(self.namespace.as_deref().unwrap_or(namespace).into());
        let trace = match analysis.trace(&request) {
            Ok(trace) => trace,
            Err(error) => return Some(format!("The request to `{}` cannot be made: {}.", self.to, one_line(&error))),
        };
        let subject = format!("From {}, a request to `{}`", trace.client, self.to);
        let ending = self.outcome.unwrap_or(Ending::Arrives);
        let reason = if !ending.is_that_of(&trace) {
            format!("{subject} should {}. {}", ending.words(), trace.summary)
        } else if self.keeps_client_ip.is_some_and(|wanted| wanted != trace.keeps_client_ip) {
            let verb = if trace.keeps_client_ip { "keeps" } else { "loses" };
            format!("{subject} {verb} the client's address on its way.")
        } else {
            let reached = trace.backends.len();
            let wanted = self.backends.filter(|bounds| !bounds.holds(reached as u32))?;
            format!("{subject} can reach {}. The step asks for {wanted}.", count(reached, "endpoint"))
        };
        Some(self.otherwise.clone().unwrap_or(reason))
    }
}
