//! The result of reading some files: the cluster, and what can be asked of it.

use std::rc::Rc;

use crate::console::{self, Context, Files, Output};
use crate::diagnose::{Diagnosis, NearMissIndex};
use crate::endpoints::Services;
use crate::input::Reading;
use crate::source::File;
use crate::source::Version;
use crate::workloads::{Cluster, Cursor, Event};

/// What Kubernetes would make of some manifests. Building one never fails: what is wrong becomes a finding.
pub struct Analysis {
    pub(crate) reading: Rc<Reading>,
    pub(crate) services: Services,
    near_misses: NearMissIndex,
    pub(super) has_reused_pods: bool,
}

/// What an analysis leaves to that of the next edit.
pub(crate) struct Former {
    cluster: Cluster,
    near_misses: NearMissIndex,
}

/// Plays a script on a copy of the cluster, and gives its transcript as `stdout`. `files` reads those that it names.
pub fn run_script(analysis: &Analysis, script: &str, namespace: &str, files: Files) -> Output {
    console::run_script(Context { is_live: true, files, ..analysis.console(namespace) }, script)
}

/// The files with the objects that their commands made. What is the same as in `former` is not read again.
pub(super) fn read(former: Reading, files: Vec<File>, version: Version) -> Reading {
    let mut reading = former.update(files, version);
    crate::answer::add_made_objects(&mut reading);
    reading
}

impl Analysis {
    pub fn new(files: Vec<File>, version: Version) -> Self {
        let reading = read(Reading::default(), files, version);
        Self::of(Cluster::new(&reading), reading.into())
    }

    /// The cluster after `events`, up to `end`.
    pub(crate) fn at(reading: Reading, events: &[Event], end: Cursor) -> Self {
        Self::after(None, reading, events, end)
    }

    fn of(cluster: Cluster, reading: Rc<Reading>) -> Self {
        Self {
            reading,
            services: Services::new(cluster),
            near_misses: NearMissIndex::default(),
            has_reused_pods: false,
        }
    }

    /// The same text after further `events`, up to `end`. The cluster is copied only if it is shared.
    pub(super) fn continued(self: Rc<Self>, events: &[Event], end: Cursor) -> Self {
        let (reading, mut cluster) = match Rc::try_unwrap(self) {
            Ok(own) => (own.reading, own.services.into_cluster()),
            Err(shared) => (shared.reading.clone(), Cluster::clone(&shared.services.cluster)),
        };
        cluster.replay(events, end);
        Self::of(cluster, reading)
    }

    /// The same cluster after these events, such as those that start add-ons.
    #[doc(hidden)]
    pub fn with_history(self, history: &crate::workloads::History) -> Self {
        Rc::new(self).continued(&history.events, history.end())
    }

    /// The same, keeping the pods of the `former` analysis if only Services were edited since.
    pub(crate) fn after(former: Option<Former>, reading: Reading, events: &[Event], end: Cursor) -> Self {
        let kept = former.and_then(|former| Some((former.cluster.revised(&reading)?, former.near_misses)));
        let has_reused_pods = kept.is_some();
        let (mut cluster, near_misses) = kept.unwrap_or_else(|| (Cluster::new(&reading), NearMissIndex::default()));
        cluster.replay(events, end);
        let near_misses = if cluster.is_at_start() { near_misses.for_other_services() } else { Default::default() };
        Self { reading: reading.into(), services: Services::new(cluster), near_misses, has_reused_pods }
    }

    pub(crate) fn into_parts(self) -> (Reading, Former) {
        // A reading that is still shared cannot be taken apart, so the next edit reads afresh.
        let reading = Rc::into_inner(self.reading).unwrap_or_default();
        (reading, Former { cluster: self.services.into_cluster(), near_misses: self.near_misses })
    }

    pub(crate) fn diagnosis(&self) -> Diagnosis<'_> {
        Diagnosis::new(&self.reading, &self.services, &self.near_misses)
    }

    pub fn files(&self) -> &[File] {
        &self.reading.source.files
    }

    #[doc(hidden)]
    pub fn into_files(self) -> Vec<File> {
        Rc::try_unwrap(self.reading).map_or_else(|shared| shared.source.files.clone(), |own| own.source.files)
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
