//! Leads a line of a rendered text back to the file, and if it can be told the line, that it came from.

use std::collections::BTreeMap;

use endpoints_core::{File, Finding, Position, Related, Report};

use super::trail::{self, Document, Line};
use super::walk::Found;
use crate::input;

/// What findings call a rendered text. Its ending has it read as a file of manifests, and not as a paste.
pub const RENDERED: &str = "<rendered>.yaml";
/// How many lines before one tell it from its like.
const CONTEXT: usize = 4;

pub enum Sources<'a> {
    /// The chart's folder, and its values files with the strongest last.
    Chart(&'a Found, Vec<Found>),
    Overlay(&'a [Found]),
}

pub struct Origins<'a> {
    sources: Sources<'a>,
    /// `Chart.yaml` or the kustomization, for what has no better place.
    anchor: &'a Found,
    rendered: Vec<Document>,
    read: BTreeMap<String, (File, Vec<Document>)>,
}

/// How well a line of a source fits, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// It is the object, or a key above the line, with a trail this long.
    Above(usize),
    /// A patch or a setting has the value.
    Sets,
    /// It is the line or a key above it, and the value is filled in.
    Template(usize),
    /// The value is in its braces or brackets.
    Holds,
    Same,
}

impl<'a> Origins<'a> {
    pub fn new(sources: Sources<'a>, anchor: &'a Found, rendered: &str) -> Self {
        Self { sources, anchor, rendered: trail::documents(rendered), read: BTreeMap::new() }
    }

    pub fn relocate(&mut self, report: &mut Report) {
        report.findings.iter_mut().for_each(|finding| self.relocate_finding(finding));
        for pod in report.services.iter_mut().flat_map(|service| &mut service.pods) {
            self.relocate_line(&mut pod.file, &mut pod.line);
        }
        if let Some(answer) = &mut report.answer {
            answer.finding.iter_mut().for_each(|finding| self.relocate_finding(finding));
            answer.fix.iter_mut().for_each(|fix| fix.edits.clear());
            for place in &mut answer.lines {
                self.relocate_line(&mut place.file, &mut place.line);
                place.end_line = place.line;
            }
        }
    }

    pub fn into_files(self) -> Vec<File> {
        self.read.into_values().map(|(file, _)| file).collect()
    }

    /// The text of a source's line.
    pub fn line(&self, file: &str, number: u32) -> &str {
        self.read.get(file).map_or("", |(file, _)| file.line(number as usize))
    }

    fn relocate_finding(&mut self, finding: &mut Finding) {
        if finding.file != RENDERED {
            return;
        }
        self.relocate_line(&mut finding.file, &mut finding.line);
        finding.related.iter_mut().for_each(|related| self.relocate_line(&mut related.file, &mut related.line));
        let text = self.line(&finding.file, finding.line).to_owned();
        finding.column = (text.len() - text.trim_start_matches(' ').len()) as u32 + 1;
        finding.end = Position { line: finding.line, column: text.encode_utf16().count() as u32 + 1 };
        finding.related.extend(self.value_behind(&text));
        // The edits are for the rendered text.
        if let Some(fix) = &mut finding.fix {
            (fix.file, fix.edits) = (finding.file.clone(), Vec::new());
        }
    }

    pub fn relocate_line(&mut self, file: &mut String, line: &mut u32) {
        if file == RENDERED {
            (*file, *line) = self.find(*line).unwrap_or_else(|| (self.load(self.anchor), 1));
        }
    }

    fn find(&mut self, number: u32) -> Option<(String, u32)> {
        let place = self.rendered.partition_point(|document| *document.range().end() < number);
        let candidates = match &self.sources {
            Sources::Overlay(files) => files.to_vec(),
            // Helm writes the chart's name in place of its folder.
            Sources::Chart(folder, _) => {
                vec![folder.join(self.rendered.get(place)?.source.as_ref()?.split_once('/')?.1)?]
            }
        };
        let names: Vec<String> = candidates.iter().map(|file| self.load(file)).collect();
        let object = self.rendered.get(place)?;
        let wanted = &object.lines[..=object.lines.partition_point(|line| line.number < number)];
        let is_chart = matches!(self.sources, Sources::Chart(..));
        let documents = names.iter().flat_map(|name| self.read[name].1.iter().map(move |document| (name, document)));
        let fits = documents.flat_map(|(name, document)| {
            let kinship = kinship(document, object, is_chart);
            (0..document.lines.len()).filter_map(move |at| {
                let fit = fit(&document.lines[at], wanted.last()?, kinship?)?;
                let rank = (fit, kinship, shared_context(&document.lines[..at], &wanted[..wanted.len() - 1]));
                Some((std::cmp::Reverse(rank), name, document.lines[at].number))
            })
        });
        let best = fits.min_by_key(|(rank, ..)| *rank).map(|(_, name, number)| (name.clone(), number));
        best.or_else(|| Some((names.first().filter(|_| is_chart)?.clone(), 1)))
    }

    /// The line of the values that a template's line prints.
    fn value_behind(&mut self, template: &str) -> Option<Related> {
        let Sources::Chart(_, files) = &self.sources else { return None };
        let path =
            template.split_once(".Values.")?.1.split(|c: char| !c.is_alphanumeric() && !"._".contains(c)).next()?;
        let trail = format!("{path}.").replace('.', "\n");
        files.clone().iter().rev().find_map(|file| {
            let name = self.load(file);
            let line = self.read[&name].1.first()?.lines.iter().find(|line| line.trail == trail)?;
            Some(Related::new(&name, line.number, "the value"))
        })
    }

    fn load(&mut self, found: &Found) -> String {
        self.read.entry(found.name()).or_insert_with(|| {
            let file = input::load_path(&found.shown).unwrap_or_else(|_| File::new(found.name(), ""));
            let documents = trail::documents(file.text());
            (file, documents)
        });
        found.name()
    }
}

/// `None` if the source is about another object, and 0 if it is about no one object, as a kustomization is. An
/// overlay may add to both ends of a name, so the longest part of it is the nearest.
fn kinship(source: &Document, object: &Document, is_chart: bool) -> Option<usize> {
    match source.kind() {
        kind if is_chart => kind.is_none_or(|kind| Some(kind) == object.kind() || kind.contains("{{")).then_some(1),
        None | Some("Kustomization" | "Component") => Some(0),
        kind if kind != object.kind() => None,
        _ => {
            source.name().filter(|name| object.name().is_some_and(|own| own.contains(name))).map(|name| name.len() + 1)
        }
    }
}

fn fit(line: &Line, wanted: &Line, kinship: usize) -> Option<Fit> {
    let is_edge = |c: char| " ,{}[]=\"'".contains(c);
    let has_value = !wanted.value.is_empty()
        && (line.value == wanted.value || line.value.split(is_edge).any(|word| word == wanted.value));
    if kinship == 0 {
        let key = wanted.trail.lines().last().unwrap_or_default();
        let names_key = line.value.contains(key) || [key, "value"].contains(&line.trail.lines().last()?);
        return (has_value && names_key).then_some(Fit::Sets);
    }
    Some(match wanted.trail.strip_prefix(&line.trail)? {
        "" if line.value == wanted.value => Fit::Same,
        _ if line.value.contains("{{") => Fit::Template(line.trail.len()),
        _ if has_value => Fit::Holds,
        _ => Fit::Above(line.trail.len()),
    })
}

fn shared_context(source: &[Line], rendered: &[Line]) -> usize {
    let is_shared = |line: &&Line| {
        rendered.iter().rev().take(CONTEXT).any(|own| own.trail == line.trail && own.value == line.value)
    };
    source.iter().rev().take(CONTEXT).filter(is_shared).count()
}
