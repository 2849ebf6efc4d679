//! A container's `volumeMounts` and `volumeDevices`, against the pod's volumes.

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::projection::no_parent;
use crate::api::check::{Cause, Check, is_set};
use crate::words::nearest;
use crate::yaml::Node;

/// The names that a container may mount, each with what backs it.
pub struct Volumes<'a>(IndexMap<&'a str, Backing, FxBuildHasher>);

#[derive(Clone, Copy, PartialEq)]
enum Backing {
    Claim,
    EmptyDir,
    Other,
}

impl Backing {
    fn of(volume: &Node) -> Self {
        let source = volume.entries().iter().find(|entry| entry.node.is_map());
        match source.map(|entry| entry.key.as_str()) {
            Some("persistentVolumeClaim" | "ephemeral") => Self::Claim,
            Some("emptyDir") | None => Self::EmptyDir,
            Some(_) => Self::Other,
        }
    }
}

impl<'a> Volumes<'a> {
    pub fn of(root: &'a Node, spec: &'a Node) -> Self {
        let own = spec.get("volumes").items().iter().map(|volume| (volume.get("name").str(), Backing::of(volume)));
        let templates = root.at("spec.volumeClaimTemplates").items();
        Self(own.chain(templates.iter().map(|claim| (claim.at("metadata.name").str(), Backing::Claim))).collect())
    }

    pub fn is_empty_dir(&self, name: &str) -> bool {
        self.0.get(name) == Some(&Backing::EmptyDir)
    }

    fn require(&self, check: &mut Check, user: &Node) {
        let name = user.get("name").str();
        // A dump may be cut short before its volumes.
        if check.require(user, "name", "") && !self.0.contains_key(name) && !check.is_dump && !check.is_full() {
            let meant = nearest(name, self.0.keys().copied());
            check.suggest(user, "name", Cause::Invalid("must be the name of one of the pod's volumes"), meant);
        }
    }
}

pub fn mounts(check: &mut Check, container: &Node, volumes: &Volumes) {
    let [mounts, devices] =
        ["volumeMounts", "volumeDevices"].map(|key| container.get(key).items().iter().collect::<Vec<_>>());
    for (items, key) in [(&mounts, "mountPath"), (&devices, "devicePath"), (&devices, "name")] {
        check.unique(items, key, |item| item.get(key).text().map(|text| text.value));
    }
    let of_devices = |key| devices.iter().map(|device| device.get(key).str()).collect::<FxHashSet<_>>();
    let taken = [("name", of_devices("name")), ("mountPath", of_devices("devicePath"))];
    for mount in mounts {
        volumes.require(check, mount);
        check.require(mount, "mountPath", "");
        for (key, _) in taken.iter().filter(|(key, values)| values.contains(mount.get(key).str())) {
            check.reject(mount, key, Cause::Invalid("is in volumeDevices too"));
        }
        sub_path(check, mount);
        propagation(check, mount, container);
    }
    for device in devices {
        volumes.require(check, device);
        if volumes.0.get(device.get("name").str()).is_some_and(|&backing| backing != Backing::Claim) {
            check.reject(device, "name", Cause::Invalid("must be a persistentVolumeClaim or ephemeral volume"));
        }
        check.require(device, "devicePath", "");
        check.text(device, "devicePath", no_parent);
    }
}

fn sub_path(check: &mut Check, mount: &Node) {
    if is_set(mount.get("subPath")) {
        check.forbid(mount, "subPathExpr", "cannot stand beside subPath");
    }
    for key in ["subPath", "subPathExpr"] {
        check.text(mount, key, no_parent);
        let path = mount.get(key).str();
        if path.starts_with('/') {
            let cause = Cause::Invalid("must be relative to the volume, with no slash in front");
            check.suggest(mount, key, cause, Some(path.trim_start_matches('/')));
        }
    }
}

fn propagation(check: &mut Check, mount: &Node, container: &Node) {
    check.choice(mount, "mountPropagation", &["None", "HostToContainer", "Bidirectional"]);
    let propagation = mount.get("mountPropagation").str();
    if propagation == "Bidirectional" && !*container.at("securityContext.privileged").flag() {
        check.reject(mount, "mountPropagation", Cause::Invalid("needs a privileged container"));
    }
    check.choice(mount, "recursiveReadOnly", &["Disabled", "IfPossible", "Enabled"]);
    let is_recursive = matches!(mount.get("recursiveReadOnly").str(), "IfPossible" | "Enabled");
    if is_recursive && !(*mount.get("readOnly").flag() && matches!(propagation, "" | "None")) {
        check.reject(mount, "recursiveReadOnly", Cause::Invalid("needs readOnly true, and no mountPropagation"));
    }
}
