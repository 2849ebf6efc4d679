//! The page's one door to the core. It keeps what the next keystroke can reuse.

use super::{Cursor, History, Job, Query, Reply, Tab, View, WINDOW, facts, picture, redact};
use crate::Version;
use crate::analysis::Analysis;
use crate::cluster::Moment;
use crate::controller::{Results, Scope};
use crate::document::Problem;
use crate::explain::finding::{self, Finding};
use crate::explain::miss::Candidates;
use crate::explain::{remarks, timeline, traffic};
use crate::kubectl::{self, Context};
use crate::listing::Layout;
use crate::manifest::Kind;
use crate::reading::Reading;
use crate::render::{columns, objects, table, yaml};
use crate::source::File;
use crate::support::words::join;
use crate::support::{digest, sort};

const MOST_FINDINGS: usize = 50;

#[derive(Default)]
pub struct Workspace {
    /// Text that has yet to be read.
    text: Option<String>,
    state: Option<State>,
    marks: Marks,
    /// The running watch, and its last rows without their ages.
    watch: Option<(String, Vec<String>)>,
}

struct State {
    analysis: Analysis,
    inputs: (Version, History, Option<Cursor>),
    findings: Vec<Finding>,
    /// All of the history's, when the analysis shows an earlier point.
    moments: Option<Vec<Moment>>,
}

/// The shown Service's last result, and the different one before it.
#[derive(Default)]
struct Marks {
    subject: (String, u32, Version),
    fingerprint: u64,
    latest: Option<Results>,
    before: Option<Results>,
}

impl Workspace {
    pub fn set_text(&mut self, text: String) {
        self.text = Some(text);
    }

    fn refresh(&mut self, query: &Query) -> State {
        let inputs = (query.version, query.history.clone(), query.rewind);
        let mut reading = match self.state.take() {
            Some(state) if self.text.is_none() && state.inputs == inputs => return state,
            Some(state) => state.analysis.reading,
            None => Reading::default(),
        };
        if self.text.is_some() || reading.version != query.version || reading.source.files.is_empty() {
            let text = self.text.take().or_else(|| reading.source.files.first().map(|file| file.text.clone()));
            reading = reading.update(vec![File::new("", text.unwrap_or_default())], query.version);
        }
        let mut analysis = Analysis::at(reading, &query.history.events, query.history.end());
        let moments = query.rewind.map(|_| std::mem::take(&mut analysis.cluster.moments));
        if let Some(cursor) = query.rewind {
            analysis = Analysis::at(analysis.reading, &query.history.events, cursor);
        }
        let findings = finding::collect(&analysis, &Candidates::new(&analysis), false);
        State { analysis, inputs, findings, moments }
    }

    pub fn view(&mut self, query: &Query) -> View {
        let state = self.refresh(query);
        let (analysis, cluster) = (&state.analysis, &state.analysis.cluster);
        let scope = shown(analysis, query);
        let moments = state.moments.as_ref().unwrap_or(&cluster.moments);
        let mut view = View {
            is_broken: analysis.reading.all_problems().any(Problem::is_unreadable),
            finding_count: state.findings.len() as u32,
            services: join(cluster.subjects.iter().map(crate::cluster::Subject::id), "\n"),
            service: scope.map(|scope| scope.subject.id()),
            timeline: moments.iter().map(|moment| (moment.cursor, timeline::sentence(scope, moment))).collect(),
            next: cluster.next,
            skipped_events: cluster.skipped_events as u32,
            watched: self.watched(context(analysis, scope), query),
            facts: if query.wants_facts { facts::of(analysis, &state.findings) } else { Vec::new() },
            ..View::default()
        };
        let mut findings: Vec<&Finding> = state.findings.iter().collect();
        let rank = |finding: &Finding| (finding.severity, finding.service.is_some() && finding.service != view.service);
        sort(&mut findings, |a, b| rank(a).cmp(&rank(b)));
        view.findings = findings.into_iter().take(MOST_FINDINGS).cloned().collect();
        if let Some(scope) = scope {
            self.show(&mut view, analysis, scope, query);
        }
        self.state = Some(state);
        view
    }

    fn show(&mut self, view: &mut View, analysis: &Analysis, scope: Scope, query: &Query) {
        let (results, candidates, marks) = (scope.results(), Candidates::new(analysis), &mut self.marks);
        let (subject, fingerprint) = ((scope.subject.id(), query.start, query.version), fingerprint(&results));
        // Half-typed text is no step to compare with.
        if !view.is_broken {
            if marks.subject != subject {
                *marks = Marks { subject, ..Marks::default() };
            } else if marks.fingerprint != fingerprint {
                marks.before = marks.latest.take();
            }
        }
        let layout = Layout {
            before: marks.before.as_ref().filter(|_| !view.is_broken),
            ..layout(analysis, scope, &results, query)
        };
        view.summary = remarks::summary(analysis, scope, &candidates);
        view.listing = layout.listing(query.first_row as usize..query.first_row as usize + WINDOW as usize, true);
        view.table = rows(scope, &results, query.tab);
        view.picture = picture::draw(&layout, &candidates);
        if query.round > 0 {
            view.routes = traffic::send(scope, &results, query.round);
        }
        if !view.is_broken {
            (marks.fingerprint, marks.latest) = (fingerprint, Some(results));
        }
    }

    /// The rows of a running `get -w` that are new since the last view.
    fn watched(&mut self, context: Context, query: &Query) -> String {
        let earlier = self.watch.take().filter(|(command, _)| Some(command) == query.watch.as_ref());
        let Some(command) = &query.watch else { return String::new() };
        let output = kubectl::run_line(context, command).output.stdout;
        let is_age = |word: &&str| {
            word.starts_with(|c: char| c.is_ascii_digit())
                && word.ends_with(['s', 'm', 'h', 'd', 'y'])
                && word.len() < 8
        };
        let essence = |row: &str| join(row.split(' ').filter(|word| !word.is_empty() && !is_age(word)), " ");
        self.watch = Some((command.clone(), output.lines().map(essence).collect()));
        let Some((_, earlier)) = earlier else { return String::new() };
        join(output.lines().filter(|row| !earlier.contains(&essence(row))).map(|row| format!("{row}\n")), "")
    }

    pub fn run(&mut self, query: &Query, job: &Job) -> Reply {
        let state = self.refresh(query);
        let (analysis, mut reply) = (&state.analysis, Reply::default());
        let scope = shown(analysis, query);
        match job {
            Job::Run(line) => {
                let kubectl::Effect { output, actions, seconds, watches } =
                    kubectl::run_line(context(analysis, scope), line);
                reply = Reply {
                    has_failed: output.exit_code != 0,
                    text: output.stdout,
                    errors: output.stderr,
                    actions,
                    seconds,
                    watches,
                    ..reply
                };
            }
            Job::Complete(line) => reply.choices = kubectl::complete(context(analysis, scope), line),
            Job::Export(format) => {
                reply.text = scope.map(|scope| export(analysis, scope, query, *format)).unwrap_or_default()
            }
            Job::Redact => (reply.text, reply.choices) = redact::redact(&analysis.reading),
        }
        self.state = Some(state);
        reply
    }
}

/// The Service that was asked for, or else the first in the text.
fn shown<'a>(analysis: &'a Analysis, query: &Query) -> Option<Scope<'a>> {
    let wanted = query.service.as_ref().and_then(|id| match id.split_once('/') {
        Some((namespace, name)) => analysis.scope(namespace, name),
        None => analysis.scopes().find(|scope| scope.subject.name == id),
    });
    let mut services = analysis
        .reading
        .objects()
        .filter(|object| object.kind == Kind::Service && object.meta.name.as_str() != "kubernetes");
    wanted
        .or_else(|| services.find_map(|own| analysis.scope(&own.meta.namespace, &own.meta.name)))
        .or_else(|| analysis.scopes().next())
}

fn context<'a>(analysis: &'a Analysis, scope: Option<Scope<'a>>) -> Context<'a> {
    Context { analysis, namespace: scope.map_or("default", |scope| &scope.subject.namespace), is_live: true }
}

fn layout<'a>(analysis: &'a Analysis, scope: Scope<'a>, results: &'a Results, query: &'a Query) -> Layout<'a> {
    let source = &analysis.reading.source;
    let holds_cursor = |pod: &crate::cluster::Pod| {
        let is_written = pod.is_own_object() && pod.born.is_none();
        query.source_line.filter(|_| is_written).is_some_and(|line| {
            let (first, last) = source.lines(pod.object.span);
            (first..=last).contains(&line)
        })
    };
    let pods = &analysis.cluster.pods;
    let pod = query
        .pod
        .as_ref()
        .map_or_else(|| pods.iter().position(holds_cursor), |id| pods.iter().position(|pod| pod.id == id));
    Layout {
        analysis,
        scope,
        results,
        before: None,
        tab: query.tab,
        is_full: query.is_full,
        open: &query.open,
        pod,
        source_line: query.source_line,
    }
}

fn export(analysis: &Analysis, scope: Scope, query: &Query, format: crate::Format) -> String {
    let results = scope.results();
    let layout = Layout { pod: None, source_line: None, ..layout(analysis, scope, &results, query) };
    match (format, query.tab, &results.derived) {
        (crate::Format::Text, Tab::Endpoints, Some(derived)) => {
            yaml::to_string(&objects::endpoints(scope.cluster, &derived.endpoints))
        }
        (crate::Format::Text, ..) => {
            let slices = results.slices.iter().map(|slice| objects::slice(scope.cluster, slice));
            yaml::to_string(&objects::list(scope.cluster, slices.collect()))
        }
        _ => layout.handout(format),
    }
}

/// The table that `kubectl get` prints for the tab's objects, to its first few rows.
fn rows(scope: Scope, results: &Results, tab: Tab) -> String {
    let cluster = scope.cluster;
    let (kind, objects): (_, Vec<_>) = match tab {
        Tab::Endpoints => {
            (Kind::Endpoints, results.derived.iter().map(|own| objects::endpoints(cluster, &own.endpoints)).collect())
        }
        Tab::Slices => {
            (Kind::EndpointSlice, results.slices.iter().take(4).map(|own| objects::slice(cluster, own)).collect())
        }
    };
    let rows = objects
        .iter()
        .map(|own| format!("{}\t{}\n", own.at("metadata.name").str(), table::cells(kind, own, false, cluster.clock())));
    let more = results
        .slices
        .len()
        .checked_sub(5)
        .filter(|_| tab == Tab::Slices)
        .map(|more| format!("… and {} more", more + 1));
    match join(rows, "") {
        rows if rows.is_empty() => rows,
        rows => {
            columns::align(&format!("NAME\t{}\n{rows}{}", table::headings(kind, false), more.unwrap_or_default()), 3, 6)
        }
    }
}

fn fingerprint(results: &Results) -> u64 {
    let mut sum = 0;
    let mut add = |parts: &[&str], number: i64| sum = crate::support::mix(sum ^ digest(parts) ^ number as u64);
    let mut address = |own: &crate::manifest::Address, state: i64| {
        let [hostname, node] = [&own.hostname, &own.node].map(|text| text.as_ref().map_or("", |text| text));
        add(&[&own.ip, own.title(), hostname, node], state);
    };
    results.subsets().iter().flat_map(|subset| subset.all()).for_each(|(own, is_ready)| address(own, is_ready.into()));
    for own in results.endpoints() {
        let flags =
            [own.is_ready(), own.is_terminating(), own.serving.is_some_and(|own| *own), own.zone_hints.is_empty()];
        address(&own.address, flags.into_iter().fold(1, |bits, flag| bits << 1 | i64::from(flag)));
    }
    let ports =
        results.subsets().iter().flat_map(|own| &own.ports).chain(results.slices.iter().flat_map(|own| &own.ports));
    ports.for_each(|port| add(&[port.name(), &port.protocol], port.number()));
    sum
}
