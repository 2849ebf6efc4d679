//! Sorts a tree's files into charts, overlays and plain manifests.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use endpoints_core::File;
use endpoints_core::page::{Outline, count, holds_object, list, without_definitions};
use rayon::prelude::*;

use super::Task;
use super::alternatives::{self, Choice};
use super::kustomization::{self, Closure};
use super::settings::Install;
use super::walk::{self, Found};
use crate::input;
use crate::outcome::note;

/// The folders of a chart that are Helm's, or its test tools'.
const CHART_FOLDERS: [&str; 6] = ["templates", "charts", "crds", "ci", "files", "tests"];
/// Tests compare a cluster with parts of objects, and patches are such parts too.
const PARTIAL_WORDS: [&str; 6] = ["test", "e2e", "patch", "assert", "fixture", "expected"];

pub enum Unit {
    Chart(Found, Install),
    /// Its kustomization.
    Overlay(Found, Closure),
    Manifests(Choice),
}

pub struct Tree {
    pub units: Vec<Unit>,
    /// The plain manifests, in order of path.
    pub manifests: Vec<File>,
    /// The folders that were named, without links.
    pub roots: Vec<PathBuf>,
}

impl Tree {
    pub fn read(task: &Task) -> Result<Self, String> {
        let mut files = walk::files(task)?;
        let charts: Vec<Found> =
            files.iter().filter(|it| it.shown.ends_with("Chart.yaml")).map(Found::folder).collect();
        let chart_folders: HashSet<&Path> = charts.iter().map(|chart| chart.real.as_path()).collect();
        files.retain(|file| !is_in_chart(&file.real, &chart_folders));
        let outermost = charts.iter().filter(|chart| !is_in_chart(&chart.real, &chart_folders) && is_installed(chart));
        let mut units: Vec<Unit> = outermost.flat_map(|chart| installs(task, chart)).collect();

        let (kustomizations, mut files): (Vec<Found>, _) =
            files.into_iter().partition(|it| kustomization::is_one(&it.shown));
        let kustomized: HashSet<PathBuf> = kustomizations.iter().map(|file| file.folder().real).collect();
        let (overlays, included) = overlays(kustomizations);
        units.extend(overlays);
        files.retain(|file| !included.contains(&file.real));

        let (manifests, outlines): (Vec<File>, Vec<Outline>) = plain(task, files, &kustomized)?.into_iter().unzip();
        units.extend(alternatives::choose(&manifests, &outlines).into_iter().map(Unit::Manifests));
        let roots = task.paths.iter().filter_map(|path| Path::new(path).canonicalize().ok()).collect();
        Ok(Self { units, manifests, roots })
    }
}

fn is_in_chart(path: &Path, charts: &HashSet<&Path>) -> bool {
    let is_helms = |part: &Path| {
        let name = part.file_name().unwrap_or_default().to_string_lossy();
        CHART_FOLDERS.contains(&&*name) || name == "Chart.yaml" || name.starts_with("values")
    };
    path.ancestors().any(|part| is_helms(part) && part.parent().is_some_and(|folder| charts.contains(folder)))
}

/// A library has no objects of its own, and neither has a bare `Chart.yaml`.
fn is_installed(chart: &Found) -> bool {
    let text = input::load_path(&chart.real.join("Chart.yaml")).map(|file| file.text().to_owned()).unwrap_or_default();
    let about: serde_yaml::Value = serde_yaml::from_str(&text).unwrap_or_default();
    let has_parts = ["templates", "charts", "requirements.yaml"].iter().any(|part| chart.real.join(part).exists());
    about["type"] != "library" && (has_parts || about["dependencies"].is_sequence())
}

fn installs(task: &Task, chart: &Found) -> Vec<Unit> {
    let mut own: Vec<Install> = task.settings.charts.iter().filter(|it| it.path == chart.real).cloned().collect();
    if own.is_empty() {
        own.push(Install::default());
    }
    own.into_iter().map(|install| Unit::Chart(chart.clone(), install)).collect()
}

/// Those that no other includes, and every file that any includes.
fn overlays(kustomizations: Vec<Found>) -> (Vec<Unit>, HashSet<PathBuf>) {
    let all: Vec<(Closure, Found)> = kustomizations.into_par_iter().map(|file| (Closure::of(&file), file)).collect();
    let others = all.iter().flat_map(|(closure, own)| closure.files.iter().filter(|file| file.real != own.real));
    let included: HashSet<PathBuf> = others.map(|file| file.real.clone()).collect();
    let outermost = all.into_iter().filter(|(closure, file)| !closure.is_component && !included.contains(&file.real));
    (outermost.map(|(closure, file)| Unit::Overlay(file, closure)).collect(), included)
}

fn plain(task: &Task, mut files: Vec<Found>, kustomized: &HashSet<PathBuf>) -> Result<Vec<(File, Outline)>, String> {
    files.sort_by(|a, b| a.shown.cmp(&b.shown));
    let read = |found: &Found| {
        let whole = input::load_path(&found.shown)?;
        let file = File::new(whole.name(), without_definitions(whole.text()));
        Ok(holds_object(&file).then(|| (Outline::of(&file), file)))
    };
    let outlined = files.par_iter().map(read).collect::<Result<Vec<_>, String>>()?;
    let (mut manifests, mut parts) = (Vec::new(), Vec::new());
    for (found, (outline, file)) in files.iter().zip(outlined).filter_map(|(found, read)| Some((found, read?))) {
        if outline.is_partial && may_hold_parts(task, found, kustomized) {
            parts.push(found.name());
        } else {
            manifests.push((file, outline));
        }
    }
    if !parts.is_empty() {
        note(&format!(
            "skipped {} with a patch or a test's part of an object: {}",
            count(parts.len(), "file"),
            list(parts)
        ));
    }
    if task.paths.iter().any(|path| path == "-") {
        manifests.extend(input::read(&["-".into()], false)?.into_iter().map(|file| (file, Outline::default())));
    }
    Ok(manifests)
}

fn may_hold_parts(task: &Task, file: &Found, kustomized: &HashSet<PathBuf>) -> bool {
    let below = task.paths.iter().find_map(|path| file.shown.strip_prefix(path).ok()).unwrap_or(&file.shown);
    let name = below.to_string_lossy().to_lowercase();
    let mut words = name.split(|c: char| !c.is_ascii_alphanumeric());
    words.any(|word| PARTIAL_WORDS.iter().any(|start| word.starts_with(start)))
        || file.real.ancestors().any(|folder| kustomized.contains(folder))
}
