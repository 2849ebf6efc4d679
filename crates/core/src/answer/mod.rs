//! From a question to its one answer.
//!
//! The method is an expert's. Take a request that failed, and ask each of its hops whether it would give the error that
//! was seen. The first that is sure to is the answer, and else the first that is likely to. If none is, ask for the
//! output of one command, which shows what the first unknown hop needs.

mod aim;
mod case;
mod facts;
mod hops;
mod made;
mod question;
mod report;
mod verdict;

use itertools::Itertools;

pub use made::add_made_objects;
pub use report::{Answer, AnswerKind};

use crate::diagnose::finding::Finding;
use crate::endpoints::Services;
use crate::explain::hops::Place;
use crate::input::Reading;
use crate::input::transcript::{Attempt, Ending, Shell, Tool};
use crate::source::Span;
use case::Case;
use facts::Facts;
use verdict::{Conclusion, Verdict};

/// How many different failed requests are followed, the latest first. A log may hold thousands.
const MOST_REQUESTS: usize = 20;
/// More than this no longer reads as one answer.
const LONGEST_MESSAGE: usize = 400;

/// `None` where nothing was asked and nothing is wrong. `findings` are in their order, errors first.
pub fn answer(reading: &Reading, services: &Services, findings: &[Finding]) -> Option<Answer> {
    let facts = Facts {
        source: &reading.source,
        transcript: &reading.transcript,
        services,
        findings,
        kind_config: reading.kind_config(),
    };
    let (requests, left_out) = failed_requests(reading);
    let unasked =
        Attempt { ending: Some(Ending::Failed), ..Attempt::new(Tool::Http, Shell::default(), None, Span::NOWHERE) };
    let answers = requests.iter().map(|attempt| follow(facts, attempt));
    // A request with an address tells more than a remark that something fails.
    let mut answer = match answers.min_by_key(|answer| answer.kind) {
        Some(answer) => answer,
        None if reading.transcript.is_present => Some(follow(facts, &unasked))
            .filter(|answer| answer.kind <= AnswerKind::Likely)
            .or_else(|| worst_finding(facts))?,
        None => worst_finding(facts)?,
    };
    if answer.kind == AnswerKind::CannotTell
        && let Some(fault) = side_fault(facts, &answer)
    {
        answer = Answer {
            question: answer.question,
            question_line: answer.question_line,
            ruled_out: answer.ruled_out,
            kind: AnswerKind::Likely,
            ..fault
        };
    }
    answer.reading = reading.transcript.is_present.then(|| question::reading(reading, left_out));
    Some(answer)
}

/// The requests that an answer may rest on: the latest that worked, and the failed ones that are followed.
pub fn followed_requests(reading: &Reading) -> Vec<&Attempt> {
    let answered =
        reading.transcript.attempts.iter().filter(|attempt| {
            !attempt.has_failed() && (attempt.address.is_some() || attempt.tool == Tool::PortForward)
        });
    let mut requests = failed_requests(reading).0;
    requests.extend(answered.rev().take(MOST_REQUESTS));
    requests
}

/// Those to follow, and how many more there are.
fn failed_requests(reading: &Reading) -> (Vec<&Attempt>, usize) {
    let failed = reading.transcript.attempts.iter().rev().filter(|attempt| attempt.has_failed());
    let mut requests: Vec<&Attempt> =
        failed.unique_by(|attempt| (attempt.tool, &attempt.shell, &attempt.address, attempt.ending)).collect();
    // A request with an error tells more than one without, or than a remark that something fails.
    let detail = |attempt: &Attempt| match attempt.ending {
        _ if attempt.tool == Tool::Ping => 1,

        None | Some(Ending::Failed) => usize::from(attempt.address.is_some()),
        Some(_) => 2,
    };
    let most = requests.iter().map(|attempt| detail(attempt)).max().unwrap_or(0);
    requests.retain(|attempt| detail(attempt) == most || detail(attempt) > 0 && attempt.ending.is_some());
    // A title often tells the error that a command below it shows.
    let shown: Vec<_> = requests.iter().filter(|it| it.address.is_some()).map(|it| it.ending).unique().collect();
    requests.retain(|attempt| attempt.address.is_some() || !shown.contains(&attempt.ending));
    let left_out = requests.len().saturating_sub(MOST_REQUESTS);
    requests.truncate(MOST_REQUESTS);
    requests.reverse();
    requests.sort_by_key(|attempt| (attempt.address.is_none(), std::cmp::Reverse(detail(attempt))));
    (requests, left_out)
}

fn follow(facts: Facts, attempt: &Attempt) -> Answer {
    let case = Case::new(facts, attempt);
    let (mut conclusions, mut ruled_out, mut unknown) = (Vec::new(), Vec::new(), Vec::new());
    for hop in hops::HOPS {
        match hop(&case) {
            Verdict::Explains(conclusion) => conclusions.push(*conclusion),
            Verdict::RuledOut(why) => ruled_out.push(why),
            Verdict::Unknown(lack, command) => unknown.push((lack, command)),
            Verdict::Silent => {}
        }
    }
    // A test that cannot work explains itself, whatever else is wrong.
    let rank = |conclusion: &Conclusion| (conclusion.kind != AnswerKind::NoFault, conclusion.kind);
    let mut conclusions = conclusions.into_iter().sorted_by_key(rank);
    let mut conclusion = conclusions.next().unwrap_or_else(|| cannot_tell(&case, unknown));
    // Whoever mends the first would meet the second at once.
    if let Some(second) =
        conclusions.find(|other| other.kind == AnswerKind::Cause && other.finding != conclusion.finding)
        && conclusion.message.len() + second.message.len() <= LONGEST_MESSAGE
    {
        conclusion.message += &format!(" There is a second fault. {}", second.message);
    }

    if conclusion.wants_output && conclusion.next.as_ref().is_some_and(|next| case.has_run(next)) {
        conclusion = conclusion.then(None);
    }
    let is_asked = attempt.span != Span::NOWHERE;
    Answer {
        question: is_asked.then(|| question::sentence(attempt)),
        question_line: is_asked.then(|| Place::of(facts.source, attempt.span)),
        ruled_out,
        service: case.state.map(|state| state.id().into()),
        ..reported(facts, conclusion)
    }
}

fn cannot_tell(case: &Case, unknown: Vec<(String, String)>) -> Conclusion {
    match unknown.into_iter().find(|(_, command)| !case.has_run(command)) {
        Some((lack, command)) => Conclusion::new(AnswerKind::CannotTell, lack)
            .remedy("Run this, and add its output to the text.")
            .ask(command),
        None => Conclusion::new(
            AnswerKind::CannotTell,
            "Nothing in the text explains it, and the objects that are shown look right.",
        )
        .remedy("Read the logs of the program, and of the Ingress controller or the network plugin."),
    }
}

fn worst_finding(facts: Facts) -> Option<Answer> {
    let finding = facts.faults().next()?;
    let conclusion = Conclusion::of_finding(facts.is_certain(finding), finding);
    Some(Answer { service: finding.service.clone(), ..reported(facts, conclusion) })
}

/// A fault that no hop ties to the request. In a paste of a few Services it is still more likely than not to be meant.
fn side_fault(facts: Facts, answer: &Answer) -> Option<Answer> {
    const FEW: usize = 3;
    let is_small = facts.services.iter().filter(|state| !aim::is_plumbing(state)).count() <= FEW;
    let fault =
        worst_finding(facts).filter(|fault| is_small && fault.service.is_some() && answer.ruled_out.len() < FEW)?;
    fault.finding.as_ref().is_some_and(|finding| finding.code != "endpoints-differ").then_some(fault)
}

fn reported(facts: Facts, conclusion: Conclusion) -> Answer {
    let Conclusion { kind, message, spans, remedy, next, wants_output, finding } = conclusion;
    let of_finding = finding.iter().filter(|finding| finding.line > 0).flat_map(|finding| {
        let related = finding.related.iter().map(|related| Place::line(&related.file, related.line));
        [Place::line(&finding.file, finding.line)].into_iter().chain(related)
    });
    let own = spans.into_iter().filter(|&span| span != Span::NOWHERE).map(|span| Place::of(facts.source, span));
    Answer {
        kind,
        message,
        lines: of_finding.chain(own).unique_by(|place| (place.file.clone(), place.line)).collect(),
        remedy,
        next,
        wants_output,
        question: None,
        question_line: None,
        ruled_out: Vec::new(),
        fix: finding.as_ref().and_then(|finding| finding.fix.clone()),
        finding,
        service: None,
        reading: None,
    }
}
