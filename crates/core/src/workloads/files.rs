//! What a container finds at a path, and the probes that depend on it.

use super::{Cluster, Happening};
use crate::api::Container;
use crate::api::process::Edit;
use crate::source::Text;
use crate::store::life::Life;
use crate::store::{Pod, PodKey};
use crate::yaml::Node;

#[derive(Clone, Debug, PartialEq)]
pub enum File {
    Text(Text),
    Missing,
    /// It is as the image or its program has it, which the manifests do not show.
    Unknown,
}

impl Cluster {
    /// What one of a pod's containers finds at an absolute path, but for the files of ConfigMaps and Secrets.
    pub fn file(&self, pod: &Pod, container: &Container, path: &str) -> File {
        let life = pod.life();
        let is_probed = container.probes.iter().any(|probe| probe.file.as_deref() == Some(path));
        let is_scripted = container.process.changes.iter().any(|change| change.path == path);
        match life.files.get(container, path) {
            Some(text) => text.cloned().map_or(File::Missing, File::Text),
            // A pod of the text is taken to be well, and so to have these.
            None if !life.is_certain && (is_probed || is_scripted) => File::Unknown,
            None if container.process.starts_without(path) => File::Missing,
            None => File::Unknown,
        }
    }

    /// The kubelet mounts ConfigMaps and Secrets so.
    pub fn is_read_only(&self, pod: &Pod, container: &Container, path: &str) -> bool {
        let volume = container.process.volume_of(path).and_then(|(name, _)| volume(pod, name));
        volume.is_some_and(|volume| {
            ["configMap", "secret", "projected", "downwardAPI"].iter().any(|key| volume.get(key).is_map())
        })
    }

    /// No text removes the file.
    pub(super) fn write_file(&mut self, key: PodKey, container: &str, path: &str, text: Option<&str>) -> Option<()> {
        let spec = self.store.pods[key].spec.clone();
        let container = spec.containers.iter().find(|known| known.name.as_str() == container)?;
        self.change_pod(key, |pod, life| {
            // A shell empties a file and then fills it, which is one line of the timeline.
            let is_being_filled = life.files.get(container, path).flatten().is_some_and(|text| text.is_empty());
            life.edit_file(pod, container, path, &text.map_or(Edit::Remove, |text| Edit::Write(text.into())));
            let happening = Happening::File { path: path.into(), is_there: text.is_some(), is_by_reader: true };
            (!is_being_filled || text.is_none()).then_some(happening)
        });
        self.plan(key);
        Some(())
    }
}

fn volume<'a>(pod: &'a Pod, name: &str) -> Option<&'a Node> {
    pod.object.pod_root().at("spec.volumes").items().iter().find(|volume| volume.get("name").str() == name)
}

impl Life {
    pub(super) fn edit_file(&mut self, pod: &Pod, container: &Container, path: &str, edit: &Edit) {
        let before: Vec<_> = self.probed_files(pod).collect();
        let text = match edit {
            Edit::Write(text) => Some(text.clone()),
            Edit::Append(text) => {
                Some(format!("{}{text}", self.files.get(container, path).flatten().map_or("", |kept| kept)).into())
            }
            Edit::Remove => None,
        };
        self.files.set(container, path, text);
        let changed: Vec<_> = self.probed_files(pod).filter(|answer| !before.contains(answer)).collect();
        for (position, probe, is_there) in changed {
            self.containers[position].probes[probe].passes = is_there;
        }
    }

    /// For each probe whose file has been touched: its container's place, its own, and whether the file is there.
    fn probed_files(&self, pod: &Pod) -> impl Iterator<Item = (usize, usize, bool)> {
        pod.spec.containers.iter().enumerate().flat_map(move |(position, container)| {
            container.probes.iter().filter_map(move |probe| {
                Some((position, probe.kind as usize, self.files.get(container, probe.file.as_ref()?)?.is_some()))
            })
        })
    }

    pub(super) fn lacks_file(&self, container: &Container, path: &str) -> bool {
        let is_absent = || self.is_certain && container.process.starts_without(path);
        self.files.get(container, path).map_or_else(is_absent, |text| text.is_none())
    }

    /// Gives a container that starts the files of its image.
    pub(super) fn reset_files(&mut self, container: &Container, position: usize) {
        let former = self.files.clone();
        let was_removed = |path: &str| former.get(container, path) == Some(None);
        self.files.reset(container);
        for probe in &container.probes {
            let Some(path) = probe.file.as_ref().filter(|_| !self.containers[position].refused[probe.kind as usize])
            else {
                continue;
            };
            let is_there = !self.lacks_file(container, path);
            // A server may fail readiness for other reasons than its file, which no restart cures.
            if !is_there || probe.port.is_none() || was_removed(path) {
                self.containers[position].probes[probe.kind as usize].passes = is_there;
            }
        }
    }
}
