//! All that the page asks of the core.

use std::cell::OnceCell;

use itertools::Itertools;

use super::assist::{self, Suggestion};
use super::baseline::{Baseline, Shown};
use super::cursor::offset;
use super::replay::Current;
use super::texts::{Scene, Texts};
use super::watch::Watch;
use super::{Analysis, Job, Query, Reply, View, export, picture, redact, request};
use super::{focus, overview, templates, traffic};
use crate::console::{self, Context};
use crate::diagnose::finding::Finding;
use crate::endpoints::ServiceState;
use crate::explain::{summary, timeline};
use crate::print::listing::Layout;
use crate::source::limits;
use crate::store::Pod;
use crate::words::count;
use crate::workloads::{Cursor, Timeline};

const MOST_FINDINGS: usize = 50;
const MOST_TIMELINE_LINES: usize = 200;

#[derive(Default)]
pub struct Workspace {
    texts: Texts,
    baseline: Baseline,
    watch: Watch,
}

impl Workspace {
    pub fn set_text(&mut self, text: String) {
        self.texts.set(text);
    }

    /// Whether the last edit kept the pods of the text before it.
    pub fn has_reused_pods(&self) -> bool {
        self.texts.has_reused_pods()
    }

    /// What could stand at this place of the text, which counts UTF-16 units.
    pub fn complete(&self, place: usize) -> Vec<Suggestion> {
        let complete =
            |(text, current): (&str, &Current)| assist::complete(&current.analysis, text, offset(text, place));
        self.texts.latest().map(complete).unwrap_or_default()
    }

    /// What the key that ends at this place means.
    pub fn explain(&self, place: usize) -> Option<Suggestion> {
        self.texts.latest().and_then(|(text, _)| assist::explain(text, offset(text, place)))
    }

    pub fn view(&mut self, query: &Query) -> View {
        let Scene { current, state, present, is_stale, followed } = self.texts.scene(query);
        let (analysis, cluster) = (&current.analysis, &current.analysis.services.cluster);
        let diagnosis = analysis.diagnosis();
        let findings = present.findings();
        let is_partial = current.is_broken();
        let skip_reason = |refusal| timeline::skip_reason(refusal, is_partial);
        let moments = current.moments.as_ref().unwrap_or(&cluster.moments);
        let end = query.rewind.unwrap_or(query.history.end());
        let stream = current.stream(&query.history.events, end, traffic::client(query));
        let stream = stream.as_ref();
        // While requests are sent, every second counts.
        let next_request = stream.filter(|stream| stream.is_on && cluster.now < limits::CLOCK_SECONDS);
        let mut view = View {
            is_broken: present.is_broken(),
            is_stale,
            followed: followed.cloned(),
            overview: overview::of(&overview::health(current), query.overview.as_deref()),
            finding_count: findings.len() as u32,
            answer: present.answer().cloned(),
            services: analysis.services.iter().map(ServiceState::id).join("\n"),
            service: state.map(|state| state.id()),
            timeline: latest_lines(moments, state),
            next: cluster.next().or(next_request.map(|_| cluster.now + 1)),
            namespace: query.shell.namespace.as_deref().unwrap_or(home(analysis, query)).into(),
            events: end.events,
            overruled: if present.is_broken() { Vec::new() } else { cluster.overruled(&query.history.events) },
            skipped_events: cluster.skipped_events.len() as u32,
            skip_reasons: cluster.skipped_events.iter().map(skip_reason).unique().collect(),
            watched: self.watch.new_rows(context(analysis, query), query.watch.as_ref()),
            ..View::default()
        };
        let concerns_another = |finding: &Finding| finding.service.is_some() && finding.service_id() != view.service;
        let mut ranked: Vec<&Finding> = findings.iter().collect();
        ranked.sort_by_key(|finding| (finding.severity, concerns_another(finding)));
        view.findings = ranked.into_iter().take(MOST_FINDINGS).cloned().collect();
        if let Some(state) = state {
            view.summary = summary::summary(state, &diagnosis);
            view.traffic = traffic::view(state, stream);
            view.templates = templates::of(&analysis.reading, state);
            let layout = layout(analysis, state, query);
            view.picture = picture::draw(&layout, &diagnosis, &query.pod_search);
            if let Some(asked) = &query.request {
                view.request = Some(request::view(analysis, state, asked, query.round));
            }
            let objects = layout.outline();
            view.table = export::table(&layout, &objects);
            let lines = layout.lines(objects);
            let window = &|total| query.window(total);
            if is_partial {
                // Half-typed text is no step to compare with.
                view.listing = layout.listing(&lines, None, window);
            } else {
                view.listing = layout.listing(&lines, self.baseline.before(&layout, query), window);
                self.baseline.keep(Shown {
                    results: state.results().clone(),
                    tab: query.tab,
                    is_full: query.is_full,
                    lines,
                });
            }
        } else {
            view.summary = summary::deleted(&analysis.reading, cluster).unwrap_or_default();
        }
        view
    }

    pub fn run(&mut self, query: &Query, job: &Job) -> Reply {
        let Scene { current, state, present, .. } = self.texts.scene(query);
        let (analysis, mut reply) = (&current.analysis, Reply::default());
        let context = context(analysis, query);
        match job {
            Job::Run(line) => reply = with_files(analysis, query, |context| console::start_line(context, line)),
            Job::Resume(paused) => reply = with_files(analysis, query, |context| console::resume(context, paused)),
            Job::Save(editing, text) => reply = reply_of(console::save(context, editing, text)),
            Job::Complete(line) => reply.choices = console::complete(context, line),
            Job::Printout => {
                reply.printout = state.map(|state| layout(analysis, state, query).whole()).unwrap_or_default()
            }
            Job::Export(format, wording) => {
                let layout = state.map(|state| layout(analysis, state, query));
                reply.text = layout.map(|layout| export::document(layout, *format, wording)).unwrap_or_default()
            }
            Job::Redact => reply = redact::redact(&present.analysis.reading, query),
            Job::Reply(link) => reply.text = redact::reply(&present.analysis.reading, query, link.as_deref()),
        }
        reply
    }
}

/// The latest lines, after one that counts the rest.
fn latest_lines(moments: &Timeline, state: Option<&ServiceState>) -> Vec<(Cursor, String)> {
    let skipped = moments.iter().len().saturating_sub(MOST_TIMELINE_LINES);
    let rest = (skipped > 0).then(|| {
        (Cursor::default(), format!("The start. Not listed: {}.", count(skipped + moments.dropped, "earlier line")))
    });
    let latest = moments.iter().skip(skipped).map(|moment| (moment.cursor, timeline::sentence(state, moment)));
    rest.into_iter().chain(latest).collect()
}

/// Runs a line as the page's console does, but to its end.
pub(super) fn run_line(analysis: &Analysis, query: &Query, line: &str) -> Reply {
    with_files(analysis, query, |context| console::run_line(context, line))
}

fn with_files(analysis: &Analysis, query: &Query, run: impl FnOnce(Context) -> console::Effect) -> Reply {
    let wanted_url = OnceCell::new();
    let files = |name: &str, _| {
        if !console::is_url(name) {
            return console::among(&query.files, name);
        }
        let text = console::among(&query.files, name).or_else(|| console::among(&query.urls, name));
        if text.is_none() {
            wanted_url.get_or_init(|| name.to_owned());
        }
        text
    };
    let reply = reply_of(run(Context { files: &files, ..context(analysis, query) }));
    Reply { namespace: home(analysis, query).into(), wanted_url: wanted_url.into_inner(), ..reply }
}

fn reply_of(effect: console::Effect) -> Reply {
    let console::Effect {
        output, events, seconds, shell, watches, clears, editing, paused, request, offer, ran, ..
    } = effect;
    Reply {
        has_failed: output.exit_code != 0,
        printed: output.in_order(),
        text: output.stdout,
        errors: output.stderr,
        events,
        shell,
        seconds,
        watches,
        clears,
        editing,
        paused,
        request,
        offer,
        ran,
        ..Reply::default()
    }
}

/// The console's namespace, but for `set-context`.
fn home<'a>(analysis: &'a Analysis, query: &'a Query) -> &'a str {
    let first = || focus::written_services(analysis).next().map_or("default", |service| &service.meta.namespace);
    query.namespace.as_deref().unwrap_or_else(first)
}

fn context<'a>(analysis: &'a Analysis, query: &'a Query) -> Context<'a> {
    let namespace = query.shell.namespace.as_deref().unwrap_or(home(analysis, query));
    Context { is_live: true, shell: &query.shell, ..analysis.console(namespace) }
}

fn layout<'a>(analysis: &'a Analysis, state: &'a ServiceState, query: &'a Query) -> Layout<'a> {
    let source = &analysis.reading.source;
    let holds_cursor = |pod: &Pod| {
        let is_written = pod.is_own_object() && pod.object.root.span().is_some();
        query.source_line.filter(|_| is_written).is_some_and(|line| {
            let (first, last) = source.lines(pod.object.span);
            (first..=last).contains(&line)
        })
    };
    let pods = &analysis.services.cluster.store.pods;
    let pod = match &query.pod {
        Some(id) => pods.with_id(id),
        None => pods.iter().find(|pod| holds_cursor(pod)),
    };
    Layout {
        source,
        state,
        results: state.results(),
        tab: query.tab,
        is_full: query.is_full,
        open: &query.open,
        pod: pod.map(|pod| pod.key),
        source_line: query.source_line,
    }
}
