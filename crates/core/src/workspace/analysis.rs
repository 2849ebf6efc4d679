//! The result of reading some files: the cluster, and what can be asked of it.

use crate::console::{self, Context, Files, Output};
use crate::diagnose::{Diagnosis, NearMissIndex};
use crate::endpoints::Services;
use crate::input::Reading;
use crate::source::File;
use crate::source::Version;
use crate::workloads::{Cluster, Cursor, Event};

/// What Kubernetes would make of some manifests. Building one never fails: what is wrong becomes a finding.
pub struct Analysis {
    pub(crate) reading: Reading,
    pub(crate) services: Services,
    near_misses: NearMissIndex,
}

/// Plays a script on a copy of the cluster, and gives its transcript as `stdout`. `files` reads those that it names.
pub fn run_script(analysis: &Analysis, script: &str, namespace: &str, files: Files) -> Output {
    console::run_script(Context { is_live: true, files, ..analysis.console(namespace) }, script)
}

impl Analysis {
    pub fn new(files: Vec<File>, version: Version) -> Self {
        let reading = Reading::default().update(files, version);
        Self::of(Cluster::new(&reading), reading)
    }

    /// The cluster after `events`, up to `end`.
    pub(crate) fn at(reading: Reading, events: &[Event], end: Cursor) -> Self {
        let mut cluster = Cluster::new(&reading);
        cluster.replay(events, end);
        Self::of(cluster, reading)
    }

    pub(super) fn of(cluster: Cluster, reading: Reading) -> Self {
        Self { reading, services: Services::new(cluster), near_misses: NearMissIndex::default() }
    }

    pub(crate) fn diagnosis(&self) -> Diagnosis<'_> {
        Diagnosis::new(&self.reading, &self.services, &self.near_misses)
    }

    pub fn files(&self) -> &[File] {
        &self.reading.source.files
    }

    /// Runs `get` or `describe`, given as the words after `kubectl`. `namespace` applies unless they name one.
    pub fn kubectl(&self, words: &[String], namespace: &str) -> Output {
        console::run(self.console(namespace), words).output
    }

    /// The same for a command as it is typed in a shell.
    pub fn kubectl_line(&self, line: &str, namespace: &str) -> Output {
        console::run_line(self.console(namespace), line).output
    }

    pub(crate) fn console<'a>(&'a self, namespace: &'a str) -> Context<'a> {
        Context::new(&self.services, namespace)
    }
}
