//! The files of a pod that have been written or removed since it started.

use std::collections::BTreeMap;

use crate::api::Container;
use crate::api::process::{absolute, below};
use crate::source::Text;

/// A volume is shared and outlasts a restart. A container's own files do neither.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Disk {
    Container(Text),
    Volume(Text),
}

/// A file without a text has been removed.
#[derive(Clone, Debug, Default)]
pub struct Files(BTreeMap<(Disk, Text), Option<Text>>);

fn place(container: &Container, path: &str) -> (Disk, Text) {
    match container.process.volume_of(path) {
        Some((volume, within)) => (Disk::Volume(volume.clone()), within),
        None => (Disk::Container(container.name.value.clone()), path.into()),
    }
}

impl Files {
    /// `None` if nothing has touched the file, and `Some(None)` if it or its folder was removed.
    pub fn get(&self, container: &Container, path: &str) -> Option<Option<&Text>> {
        let (disk, path) = place(container, path);
        let folders = path.rmatch_indices('/').map(|(end, _)| &path[..end]);
        let entry = |path: &str| self.0.get(&(disk.clone(), path.into()));
        entry(&path).or_else(|| folders.filter_map(entry).find(|text| text.is_none())).map(Option::as_ref)
    }

    /// To remove a folder is to remove all in it.
    pub fn set(&mut self, container: &Container, path: &str, text: Option<Text>) {
        let (disk, path) = place(container, path);
        if text.is_none() {
            self.0.retain(|(own_disk, own), _| *own_disk != disk || below(&path, own).is_none());
        }
        self.0.insert((disk, path), text);
    }

    /// Those that are there in a folder, at any depth.
    pub fn within(&self, container: &Container, folder: &str) -> Vec<Text> {
        let (disk, start) = place(container, folder);
        let present = self.0.iter().filter(|((own, _), text)| *own == disk && text.is_some());
        present.filter_map(|((_, path), _)| below(&start, path)).map(|rest| absolute(folder, rest)).collect()
    }

    /// A container starts afresh from its image.
    pub fn reset(&mut self, container: &Container) {
        self.0.retain(|(disk, _), _| !matches!(disk, Disk::Container(name) if *name == container.name.value));
    }
}
