//! Checks one unit as a cluster of its own.

use std::collections::HashSet;
use std::path::Path;

use endpoints_core::page::{drop_silenced, without_definitions};
use endpoints_core::{Analysis, File, Finding, Report};

use super::alternatives::Choice;
use super::kustomization::Closure;
use super::origin::{Origins, RENDERED, Sources};
use super::settings::Install;
use super::units::{Tree, Unit};
use super::walk::Found;
use super::{Checked, Gap, Summary, Task, UnitKind, render};
use crate::input;

pub fn check(task: &Task, tree: &Tree, unit: &Unit) -> Checked {
    let mut checked = match unit {
        Unit::Chart(folder, install) => chart(task, folder, install),
        Unit::Overlay(file, closure) => overlay(task, tree, file, closure),
        Unit::Manifests(choice) => manifests(task, tree, choice),
    };
    let places = checked.report.findings.iter().flat_map(|it| it.related.iter().map(|own| &own.file).chain([&it.file]));
    let quoted: HashSet<&str> = places.map(String::as_str).collect();
    checked.files.retain(|file| quoted.contains(file.name()));
    checked
}

fn checked(kind: UnitKind, path: String, report: Report, files: Vec<File>, not_checked: Option<Gap>) -> Checked {
    let units = vec![Summary { kind, path, services: report.services.len(), not_checked, files: 0 }];
    Checked { report, files, units }
}

fn chart(task: &Task, folder: &Found, install: &Install) -> Checked {
    let anchor = folder.join("Chart.yaml").unwrap_or_else(|| folder.clone());
    let given: Vec<Found> = install.values.iter().map(|path| Found::near(path)).collect();
    let path = [folder.name()].into_iter().chain(given.iter().map(Found::name)).collect::<Vec<_>>().join(" with ");
    let sources = Sources::Chart(folder, folder.join("values.yaml").into_iter().chain(given).collect());
    match render::chart(&folder.real, install, task.version) {
        Ok(text) => rendered(task, UnitKind::Chart, path, Origins::new(sources, &anchor, &text), &text),
        Err(reason) => unbuilt(task, UnitKind::Chart, path, &anchor, reason, Vec::new()),
    }
}

fn overlay(task: &Task, tree: &Tree, file: &Found, closure: &Closure) -> Checked {
    let folder = file.folder();
    if let Some(reason) = &closure.obstacle {
        return unbuilt(task, UnitKind::Overlay, folder.name(), file, reason.clone(), Vec::new());
    }
    let is_confined = closure.files.iter().all(|own| tree.roots.iter().any(|root| own.real.starts_with(root)));
    match render::overlay(&folder.real, is_confined) {
        Ok(text) => {
            let origins = Origins::new(Sources::Overlay(&closure.files), file, &text);
            rendered(task, UnitKind::Overlay, folder.name(), origins, &text)
        }
        Err(reason) => {
            let parts = closure.files.iter().filter(|own| input::has_manifest_extension(&own.real));
            let parts = parts.filter_map(|own| input::load_path(&own.shown).ok()).collect();
            unbuilt(task, UnitKind::Overlay, folder.name(), file, reason, parts)
        }
    }
}

/// A part that is not YAML is a fault, whatever else a build would have done to it.
fn unbuilt(task: &Task, kind: UnitKind, path: String, anchor: &Found, reason: String, parts: Vec<File>) -> Checked {
    let parts: Vec<File> = parts.into_iter().filter(endpoints_core::page::holds_object).collect();
    let mut report = Analysis::new(parts.clone(), task.version).report_ignoring(None, None, task.ignored);
    report.findings.retain(|finding| matches!(finding.code.as_str(), "syntax" | "tabs"));
    (report.answer, report.services) = (None, Vec::new());
    checked(kind, path, report, parts, Some(Gap { reason, file: anchor.name(), line: 1, partly: false }))
}

fn rendered(task: &Task, kind: UnitKind, path: String, mut origins: Origins, text: &str) -> Checked {
    let is_unfilled = |finding: &Finding, line: &str| {
        let (mut file, mut number) = (finding.file.clone(), finding.line);
        origins.relocate_line(&mut file, &mut number);
        has_placeholder(finding, line) || is_empty_value(line) && origins.line(&file, number).contains("{{")
    };
    let (mut report, mut gap) = analyse(task, vec![File::new(RENDERED, without_definitions(text))], is_unfilled);
    report.findings.retain(|finding| !finding.is_about_reading());
    origins.relocate(&mut report);
    gap.iter_mut().for_each(|gap| origins.relocate_line(&mut gap.file, &mut gap.line));
    // kustomize drops comments, so those that silence a finding are looked for in the sources.
    let files = origins.into_files();
    drop_silenced(&files, &mut report.findings);
    checked(kind, path, report, files, gap)
}

fn manifests(task: &Task, tree: &Tree, Choice { own, borrowed }: &Choice) -> Checked {
    let files: Vec<File> = own.iter().chain(borrowed).map(|&file| tree.manifests[file].clone()).collect();
    let (mut report, gap) = analyse(task, files.clone(), has_placeholder);
    let lent: HashSet<&str> = borrowed.iter().map(|&file| tree.manifests[file].name()).collect();
    let is_own = |file: &String| !lent.contains(file.as_str());
    report.findings.retain(|finding| is_own(&finding.file) || finding.related.iter().any(|it| is_own(&it.file)));
    let paths = own.iter().map(|&file| Path::new(tree.manifests[file].name()));
    let path = paths.reduce(|common, path| common.ancestors().find(|own| path.starts_with(own)).unwrap_or(common));
    let path = path.filter(|path| !path.as_os_str().is_empty()).map_or(".".into(), |path| path.display().to_string());
    let mut checked = checked(UnitKind::Manifests, path, report, files, gap.filter(|gap| is_own(&gap.file)));
    checked.units[0].files = own.len();
    checked
}

/// An object that is refused only for a value that is filled in later is left out, and makes a gap.
fn analyse(
    task: &Task,
    files: Vec<File>,
    mut is_unfilled: impl FnMut(&Finding, &str) -> bool,
) -> (Report, Option<Gap>) {
    let mut analysis = Analysis::new(files.into_iter().chain(task.question.cloned()).collect(), task.version);
    let (addresses, mut unfilled): (Vec<_>, _) =
        analysis.refusals().into_iter().partition(Finding::rests_on_assumed_range);
    let by_name = crate::excerpt::by_name(analysis.files());
    unfilled.retain(|it| by_name.get(it.file.as_str()).is_some_and(|own| is_unfilled(it, own.line(it.line as usize))));
    if !unfilled.is_empty() || !addresses.is_empty() {
        let files = analysis.files().iter().map(|file| without(&with_free_addresses(file, &addresses), &unfilled));
        analysis = Analysis::new(files.collect(), task.version);
    }
    let reason = match unfilled.len() {
        1 => "A value is not filled in, so its object is left out.".into(),
        count => format!("This and {} more values are not filled in, so their objects are left out.", count.max(1) - 1),
    };
    let gap = unfilled.first().map(|first| Gap { reason, file: first.file.clone(), line: first.line, partly: true });
    (analysis.report_ignoring(task.namespace, task.service, task.ignored), gap)
}

/// As Flux, `envsubst`, Jinja and a README's "put yours here" write them.
fn has_placeholder(finding: &Finding, line: &str) -> bool {
    let code = line.split(" #").next().unwrap_or(line);
    let has_variable =
        code.split('$').skip(1).any(|rest| rest.starts_with(|c: char| c.is_ascii_uppercase() || "{(".contains(c)));
    let has_brackets = code.split_once('<').is_some_and(|(_, rest)| rest.contains('>'));
    finding.code == "template" || has_variable || has_brackets || code.contains("{{")
}

fn is_empty_value(line: &str) -> bool {
    line.split_once(':').is_some_and(|(_, value)| value.trim_matches([' ', '"', '\'', ':', '/']).is_empty())
}

/// A repository's cluster may have any range for its Services, so an address outside ours is left to be allocated.
fn with_free_addresses(file: &File, findings: &[Finding]) -> File {
    let is_hit = |number| findings.iter().any(|it| it.line == number && it.file == file.name());
    let kept = |(line, number): (&str, u32)| match line.trim_start().starts_with(['c', '-']) && is_hit(number) {
        true => "\n".to_owned(),
        false => line.to_owned(),
    };
    File::new(file.name(), file.text().split_inclusive('\n').zip(1..).map(kept).collect::<String>())
}

/// The file with empty lines for each document that has one of these findings.
fn without(file: &File, findings: &[Finding]) -> File {
    let lines: Vec<u32> = findings.iter().filter(|it| it.file == file.name()).map(|it| it.line).collect();
    let mut start = 1;
    let kept = |document: &str| {
        let breaks = document.matches('\n').count() as u32;
        let is_hit = lines.iter().any(|line| (start..=start + breaks).contains(line));
        start += breaks + 1;
        if is_hit { "\n".repeat(breaks as usize) } else { document.to_owned() }
    };
    File::new(file.name(), file.text().split("\n---").map(kept).collect::<Vec<_>>().join("\n---"))
}
