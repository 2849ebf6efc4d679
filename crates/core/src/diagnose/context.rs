//! What a rule reads, and where it writes its findings.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use itertools::Itertools;
use rustc_hash::FxBuildHasher;

use super::Diagnosis;
use super::absence::Absence;
use super::edit::Change;
use super::finding::{Edit, Finding, Fix, Related, Severity};
use super::limits::Omission;
use super::policies::Called;
use super::ports::PortUsers;
use super::remedy;
use super::rules::{RULES, Stage};
use super::silence::drop_silenced;
use crate::api::{Kind, Object, Part, Service};
use crate::endpoints::ServiceState;
use crate::input::Problem;
use crate::network::{Call, calls};
use crate::source::{Source, Span};
use crate::store::{Key, Pod};

impl Diagnosis<'_> {
    /// Errors first, then in the order of the text. Those that a comment silences are left out.
    pub fn findings(&self) -> Vec<Finding> {
        self.findings_ignoring(&[])
    }

    /// The same, without those that have one of these codes.
    pub fn findings_ignoring(&self, codes: &[&str]) -> Vec<Finding> {
        let is_refusal = |finding: &Finding| {
            finding.severity == Severity::Error
                && RULES.iter().any(|rule| rule.code == finding.code && rule.stage == Stage::Admission)
        };
        let mut findings = self.run(&[Stage::Admission, Stage::Cluster]);
        let had_refusal = findings.iter().any(is_refusal);
        findings.retain(|finding| !codes.contains(&finding.code.as_str()));
        drop_silenced(&self.reading.source.files, &mut findings);
        if had_refusal && !findings.iter().any(is_refusal) && !self.are_refusals_silenced.replace(true) {
            return self.findings_ignoring(codes);
        }
        findings
    }

    /// Only the findings whose errors mean that an object was not created.
    pub fn refusals(&self) -> Vec<Finding> {
        self.run(&[Stage::Admission])
    }

    fn run(&self, stages: &[Stage]) -> Vec<Finding> {
        let answers = Answers::default();
        let mut findings = Findings {
            diagnosis: self,
            source: &self.reading.source,
            answers: &answers,
            code: "",
            list: Vec::new(),
            omissions: RefCell::default(),
        };
        for rule in RULES.iter().filter(|rule| stages.contains(&rule.stage)) {
            findings.code = rule.code;
            let before = findings.list.len();
            (rule.check)(&mut findings);
            if let Some(part) = rule.needs {
                findings.list.extract_if(before.., |finding| self.is_blind(finding, part)).for_each(drop);
            }
        }
        let mut list = findings.list;
        list.sort_by(|a, b| (a.severity, &a.file, a.line).cmp(&(b.severity, &b.file, b.line)));
        list
    }

    /// Whether the finding is about a Service that is pasted without the part.
    fn is_blind(&self, finding: &Finding, part: Part) -> bool {
        finding.service_id().and_then(|id| self.services.with_id(&id)).is_some_and(|state| state.any_lacks(part))
    }
}

pub struct Findings<'a> {
    pub diagnosis: &'a Diagnosis<'a>,
    pub source: &'a Source,
    pub(super) answers: &'a Answers<'a>,
    /// Of the rule that is running.
    pub(super) code: &'static str,
    list: Vec<Finding>,
    /// By the name of the check that stopped short.
    pub(super) omissions: RefCell<BTreeMap<&'static str, Omission>>,
}

/// What many rules ask, worked out for the first.
#[derive(Default)]
pub(super) struct Answers<'a> {
    absences: OnceCell<Vec<(&'a ServiceState, Absence<'a>)>>,
    /// For each of the cluster's Services.
    samples: OnceCell<Vec<Vec<&'a Pod>>>,
    calls: OnceCell<Vec<Call<'a>>>,
    port_users: OnceCell<PortUsers<'a>>,
    printed: OnceCell<Printed<'a>>,
    pub called: OnceCell<Vec<Called<'a>>>,
    /// How often a connection has been compared with a policy or a peer.
    pub policy_comparisons: Cell<usize>,
}

/// The objects that were read from printouts, by the document and offset at which each starts.
type Printed<'a> = BTreeMap<(u32, u32), &'a Object>;

/// A Service whose endpoints come from pods.
#[derive(Clone, Copy)]
pub struct Selecting<'a> {
    pub state: &'a ServiceState,
    pub object: &'a Object,
    pub service: &'a Service,
    /// One selected pod for each Pod or workload in the text.
    pub samples: &'a [&'a Pod],
}

/// Where a pod's spec comes from. The pods of one template would all draw the same finding.
#[derive(PartialEq, Eq, Hash)]
enum Template<'a> {
    Owner(&'a str),
    Object(*const Object),
}

fn samples<'a>(state: &'a ServiceState) -> Vec<&'a Pod> {
    let template = |&pod: &&'a Pod| match &pod.object.meta.owner {
        Some(owner) if pod.is_own_object() => Template::Owner(&owner.name),
        _ => Template::Object(Rc::as_ptr(&pod.object)),
    };
    let lasting = state.pods().filter(|pod| !pod.is_finished() && !pod.is_helm_test());
    lasting.unique_by_with_hasher(template, FxBuildHasher).collect()
}

impl<'a> Findings<'a> {
    pub fn problems(&self) -> impl Iterator<Item = &'a Problem> + use<'a> {
        self.diagnosis.reading.all_problems()
    }

    pub fn objects(&self) -> impl Iterator<Item = &'a Object> + use<'a> {
        self.diagnosis.reading.objects().map(Rc::as_ref)
    }

    /// Whether the cluster has an object of these kinds.
    pub fn has_any(&self, kinds: &[Kind]) -> bool {
        self.diagnosis.cluster.store.has_any(kinds)
    }

    pub fn states(&self) -> impl Iterator<Item = &'a ServiceState> + use<'a> {
        self.diagnosis.services.iter()
    }

    pub fn selecting(&self) -> impl Iterator<Item = Selecting<'a>> + use<'a> {
        let samples = self.answers.samples.get_or_init(|| self.states().map(samples).collect());
        self.states().zip(samples).filter_map(|(state, samples)| {
            let (object, service) = state.selecting()?;
            Some(Selecting { state, object, service, samples })
        })
    }

    pub fn calls(&self) -> &'a [Call<'a>] {
        let is_lasting = |call: &Call| !call.pod.is_helm_test();
        self.answers.calls.get_or_init(|| calls(self.diagnosis.services).into_iter().filter(is_lasting).collect())
    }

    /// One call for each place in the text, though several pods may read the ConfigMap that has it.
    pub fn distinct_calls(&self) -> impl Iterator<Item = &'a Call<'a>> + use<'a> {
        self.calls().iter().unique_by(|Call { pod, mention, service }| {
            let is_own = service.is_some_and(|state| state.decision(pod.key).is_some());
            (mention.value.value.as_ptr(), mention.host, mention.port, is_own)
        })
    }

    pub fn port_users(&self) -> &'a PortUsers<'a> {
        self.answers.port_users.get_or_init(|| PortUsers::of(self.selecting()))
    }

    /// Each Service that selects no pod, and why.
    pub fn absences(&self) -> &'a [(&'a ServiceState, Absence<'a>)] {
        let with_absence = |state| Some((state, self.diagnosis.absence(state)?));
        self.answers.absences.get_or_init(|| self.states().filter_map(with_absence).collect())
    }

    pub fn add(&mut self, severity: Severity, span: Span, message: String) -> Draft<'_> {
        let (file, start, end) = self.source.positions(span);
        // What a command made has no place in the text.
        let is_placeless = span == Span::NOWHERE && self.diagnosis.cluster.applied > 0;
        self.list.push(Finding {
            code: self.code.into(),
            severity,
            // A title is written "pod web" inside a sentence.
            message: message.strip_prefix("pod ").map(|rest| format!("Pod {rest}")).unwrap_or(message),
            file: file.into(),
            line: if is_placeless { 0 } else { start.line },
            column: start.column,
            end,
            related: Vec::new(),
            fix: None,
            service: None,
            command: None,
        });
        let last = self.list.len() - 1;
        let printed = self.answers.printed.get_or_init(|| {
            let printed = self.objects().filter(|object| object.evidence.is_printout());
            printed.map(|object| ((object.span.document, object.span.start), object)).collect()
        });
        Draft { source: self.source, printed, finding: &mut self.list[last] }
    }

    /// A finding about one Service, at `span` or else at its name.
    pub fn about(
        &mut self,
        state: &ServiceState,
        severity: Severity,
        span: Option<Span>,
        message: String,
    ) -> Draft<'_> {
        let span = span.or(state.object().map(Object::name_span)).unwrap_or(Span::NOWHERE);
        let commands = state.object().and_then(|object| state.cluster.commands_on(&Key::of(object)));
        let draft = self.add(severity, span, message);
        if let Some(commands) = commands.filter(|_| draft.finding.line == 0) {
            draft.finding.message += &format!(" It comes from {commands}.");
        }
        draft.finding.service = Some(state.id().into());
        draft
    }
}

/// A finding that has been made, and can still gain related lines and a fix.
pub struct Draft<'a> {
    source: &'a Source,
    printed: &'a Printed<'a>,
    finding: &'a mut Finding,
}

impl Draft<'_> {
    pub fn related(self, span: Option<Span>, message: &str) -> Self {
        if let Some(span) = span.filter(|&span| span != Span::NOWHERE) {
            let (file, start, _) = self.source.positions(span);
            self.finding.related.push(Related::new(file, start.line, message));
        }
        self
    }

    pub fn command(self, command: String) -> Self {
        self.finding.command = Some(command);
        self
    }

    /// Offers the changes, if they could be worked out and no fix is offered yet.
    pub fn fix(self, title: &str, changes: Option<Vec<Change>>) -> Self {
        let mut changes = changes.unwrap_or_default();
        if changes.is_empty() || self.finding.fix.is_some() || self.finding.command.is_some() {
            return self;
        }
        // Editing a printout would change nothing on the cluster.
        let Span { document, start, .. } = changes[0].0;
        if let Some((_, object)) = self.printed.range((document, 0)..=(document, start)).next_back() {
            self.finding.message += &format!(" To fix it: {title}.");
            return self.command(remedy::mending(object, &changes));
        }
        changes.sort_by_key(|(span, _)| {
            let (_, range) = self.source.locate(*span);
            (range.start, range.end)
        });
        let (file, ..) = self.source.positions(changes[0].0);
        let edit = |(span, text): Change| {
            let (_, start, end) = self.source.positions(span);
            Edit { start, end, text }
        };
        let edits = changes.into_iter().map(edit).collect();
        self.finding.fix = Some(Fix { title: title.into(), file: file.into(), edits });
        self
    }

    /// The same for a fix whose title is known only once its changes are.
    pub fn offer(self, fix: Option<(String, Vec<Change>)>) -> Self {
        match fix {
            Some((title, changes)) => self.fix(&title, Some(changes)),
            None => self,
        }
    }
}
