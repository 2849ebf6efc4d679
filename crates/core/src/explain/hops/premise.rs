//! What an outcome rests on, and the policies that were not read.

use itertools::Itertools;

use super::Explanation;
use crate::api::ip::Family;
use crate::api::other_policy::OtherPolicy;
use crate::endpoints::ServiceState;
use crate::network::policy::Caveat;
use crate::network::{Premise, Trace, outside_ip};
use crate::words::{agree, join, list};

/// `That assumes that …`, or nothing.
pub fn rests_on(trace: &Trace) -> Option<String> {
    let family = trace.dialled.as_deref().map_or(Family::V4, Family::of);
    let sample = || format!("the client's address is {}", outside_ip(family));
    let (mut unread, mut clauses) = (Vec::new(), Vec::new());
    for premise in trace.premises() {
        match premise {
            Premise::Unread(policy) => unread.push(policy),
            Premise::DnsQuery => clauses.push("the DNS query gets through".into()),
            Premise::SourceRanges => clauses.push(sample()),
            Premise::Policy(judgement) => {
                clauses.extend(judgement.sides.iter().filter_map(|side| side.caveat).map(|caveat| match caveat {
                    Caveat::ClientAddress(_) => sample(),
                    Caveat::OwnNode => "the network plugin checks the client's own address".into(),
                }));
            }
        }
    }
    let (names, count) = titles(unread);
    clauses.extend((count > 0).then(|| format!("{names} {} nothing", agree(count, "changes", "change"))));
    (!clauses.is_empty()).then(|| format!("That assumes that {}.", join(clauses.iter().unique(), ", and that ")))
}

fn titles<'a>(policies: impl IntoIterator<Item = &'a OtherPolicy>) -> (String, usize) {
    let titles: Vec<&str> = policies.into_iter().map(|policy| policy.title.as_str()).unique().collect();
    (list(&titles), titles.len())
}

pub fn unread<'a>(policies: impl Iterator<Item = &'a OtherPolicy> + Clone) -> Explanation {
    let (names, count) = titles(policies.clone());
    let text = format!(
        "{names} may allow or block this connection. {} rules are not read here.",
        agree(count, "Its", "Their")
    );
    Explanation { text, spans: policies.filter_map(|policy| policy.span).dedup().collect() }
}

pub fn mesh(state: &ServiceState, policies: &[&OtherPolicy]) -> Explanation {
    let (names, count) = titles(policies.iter().copied());
    let text = format!(
        "{names} may change where requests for Service {} go, if the client is in the mesh. {} rules are \
         not read here.",
        state.name,
        agree(count, "Its", "Their")
    );
    Explanation { text, spans: policies.iter().filter_map(|policy| policy.span).collect() }
}
