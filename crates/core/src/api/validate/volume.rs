//! A pod's volumes, and the sources that they come from.

use super::{claim, projection};
use crate::api::check::{Cause, Check};
use crate::api::quantity::Quantity;
use crate::api::syntax;
use crate::yaml::Node;

/// Each source with the fields that it needs, in the order in which the API server looks for one.
const SOURCES: &[(&str, &[&str])] = &[
    ("emptyDir", &[]),
    ("hostPath", &["path"]),
    ("gitRepo", &["repository"]),
    ("gcePersistentDisk", &["pdName"]),
    ("awsElasticBlockStore", &["volumeID"]),
    ("secret", &["secretName"]),
    ("nfs", &["server", "path"]),
    ("iscsi", &["targetPortal", "iqn"]),
    ("glusterfs", &["endpoints", "path"]),
    ("flocker", &[]),
    ("persistentVolumeClaim", &["claimName"]),
    ("rbd", &["monitors", "image"]),
    ("cinder", &["volumeID"]),
    ("cephfs", &["monitors"]),
    ("quobyte", &["registry", "volume"]),
    ("downwardAPI", &[]),
    ("fc", &[]),
    ("flexVolume", &["driver"]),
    ("configMap", &["name"]),
    ("azureFile", &["secretName", "shareName"]),
    ("vsphereVolume", &["volumePath"]),
    ("photonPersistentDisk", &["pdID"]),
    ("portworxVolume", &["volumeID"]),
    ("azureDisk", &["diskName", "diskURI"]),
    ("storageos", &["volumeName"]),
    ("projected", &[]),
    ("scaleIO", &["gateway", "system", "volumeName"]),
    ("csi", &["driver"]),
    ("ephemeral", &["volumeClaimTemplate"]),
    ("image", &[]),
];
const HOST_PATH_TYPES: &[&str] =
    &["DirectoryOrCreate", "Directory", "FileOrCreate", "File", "Socket", "CharDevice", "BlockDevice"];

pub fn volumes(check: &mut Check, spec: &Node) {
    // A StatefulSet's claim takes the place of a volume of its name.
    let claimed = claim::template_names(check.root);
    let is_kept = |volume: &&Node| !claimed.contains(volume.get("name").str());
    let volumes: Vec<&Node> = spec.get("volumes").items().iter().filter(is_kept).collect();
    for &volume in &volumes {
        check.require(volume, "name", "");
        check.text(volume, "name", syntax::dns_label);
        // With no source at all, it is an emptyDir.
        let has_images = check.behaviour.has_image_volumes;
        let mut sources = SOURCES.iter().filter(|(key, _)| volume.get(key).is_map() && (*key != "image" || has_images));
        if let Some((key, required)) = sources.next() {
            for field in *required {
                check.require(volume.get(key), field, "");
            }
            source(check, key, volume.get(key));
        }
        for (key, _) in sources {
            check.forbid(volume, key, "is a second source for this volume, which may have only one");
        }
    }
    check.unique_names(&volumes);
}

fn source(check: &mut Check, key: &str, node: &Node) {
    match key {
        "emptyDir" if Quantity::decode(node.get("sizeLimit")).is_some_and(|size| size < Quantity::ZERO) => {
            check.reject(node, "sizeLimit", Cause::Invalid("must not be negative"));
        }
        "hostPath" => {
            check.text(node, "path", projection::no_parent);
            check.one_of(node, "type", HOST_PATH_TYPES);
        }
        "nfs" => check.text(node, "path", |path| (!path.starts_with('/')).then_some("must start with `/`")),
        "gcePersistentDisk" | "awsElasticBlockStore" => {
            check.range(node, "partition", (0, 255), "must be from 0 to 255");
        }
        "image" => check.one_of(node, "pullPolicy", &["Always", "IfNotPresent", "Never"]),
        "secret" | "configMap" => projection::keys(check, node),
        "downwardAPI" => projection::fields(check, node),
        "projected" => projection::sources(check, node),
        "csi" => {
            check.text(node, "driver", |name| syntax::dns_name(&name.to_ascii_lowercase()));
            if node.get("nodePublishSecretRef").is_map() {
                check.require(node, "nodePublishSecretRef.name", "");
            }
        }
        "ephemeral" if node.get("volumeClaimTemplate").is_map() => claim::claim(check, node.get("volumeClaimTemplate")),
        _ => {}
    }
}
