//! `why -R`: a tree is checked as what it deploys. Each chart, each overlay and the plain manifests are a cluster.
//!
//! `walk` lists the files and `units` sorts them. `render` has the real tools build charts and overlays, `cluster`
//! checks each result, `origin` leads its findings back to their sources, and `merge` makes one report.

mod alternatives;
mod cluster;
mod kustomization;
mod merge;
mod origin;
mod progress;
mod render;
pub mod settings;
mod trail;
mod units;
mod walk;

use endpoints_core::{File, Report, Version};
use rayon::prelude::*;
use serde::Serialize;

use settings::Settings;

pub struct Task<'a> {
    pub paths: &'a [String],
    pub excluded: &'a [String],
    pub settings: &'a Settings,
    pub version: Version,
    pub namespace: Option<&'a str>,
    pub service: Option<&'a str>,
    pub ignored: &'a [&'a str],
    pub question: Option<&'a File>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum UnitKind {
    Chart,
    Overlay,
    Manifests,
}

/// What became of one unit. As JSON, this is an item of `units`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    pub kind: UnitKind,
    pub path: String,
    /// How many of the report's Services are its own. They stand in the order of the units.
    pub services: usize,
    /// Why all or a part of it was not checked.
    pub not_checked: Option<Gap>,
    /// Of plain manifests.
    #[serde(skip)]
    pub files: usize,
}

#[derive(Serialize)]
pub struct Gap {
    pub reason: String,
    pub file: String,
    pub line: u32,
    /// The rest of the unit was checked.
    pub partly: bool,
}

pub struct Checked {
    pub report: Report,
    /// Those that the findings quote.
    pub files: Vec<File>,
    pub units: Vec<Summary>,
}

impl Summary {
    pub fn title(&self) -> String {
        match self.kind {
            UnitKind::Chart => format!("chart {}", self.path),
            UnitKind::Overlay => format!("overlay {}", self.path),
            UnitKind::Manifests if self.path == "." => "the plain manifests".into(),
            UnitKind::Manifests => format!("the manifests in {}", self.path),
        }
    }
}

pub fn check(task: &Task) -> Result<Checked, String> {
    let tree = units::Tree::read(task)?;
    let progress = progress::start(tree.units.len());
    let check_unit = |unit| {
        let checked = cluster::check(task, &tree, unit);
        progress.inc(1);
        checked
    };
    let all: Vec<Checked> = tree.units.par_iter().map(check_unit).collect();
    progress.finish_and_clear();
    merge::merge(all).ok_or_else(|| format!("there is no Kubernetes object in {}", task.paths.join(", ")))
}
