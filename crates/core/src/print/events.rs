//! An object's Events, from the timeline. What came before time 0 has none.

use itertools::Itertools;

use crate::api::{Kind, time};
use crate::store::Key;
use crate::store::life::Obstacle;
use crate::workloads::{Cluster, Happening, Moment, Subject};

pub struct Event {
    /// The second of the simulation.
    pub at: u32,
    pub reason: &'static str,
    /// The component that reports it.
    pub from: &'static str,
    pub message: String,
}

impl Event {
    pub fn level(&self) -> &'static str {
        if matches!(self.reason, "Unhealthy" | "BackOff") || self.reason.starts_with("Failed") {
            "Warning"
        } else {
            "Normal"
        }
    }

    pub fn age(&self, cluster: &Cluster) -> String {
        time::age(i64::from(cluster.now.saturating_sub(self.at)))
    }
}

/// The oldest first.
pub fn of(cluster: &Cluster, key: &Key) -> Vec<Event> {
    let mut events: Vec<Event> = Vec::new();
    let mut sizes = rustc_hash::FxHashMap::default();
    // From the present backwards, since only the present size of a ReplicaSet is known.
    for moment in moments_of(cluster, key).into_iter().rev() {
        let Some(change) = &moment.pod else { continue };
        let (pod, count) = (&change.after, 1 + moment.others);
        let told = match (&moment.happening, &pod.owner) {
            _ if key.kind == Kind::Pod => of_pod(cluster, moment, key),
            (Happening::Created(by) | Happening::Removed(by) | Happening::Replaced(by), Some(set))
                if by == key && key.kind == Kind::Deployment =>
            {
                let size = sizes.entry(set).or_insert(cluster.store.workload(set).map_or(0, |set| set.replicas));
                let is_up = matches!(moment.happening, Happening::Created(_));
                let (way, from) = if is_up { ("up", size.saturating_sub(count)) } else { ("down", *size + count) };
                let to = std::mem::replace(size, from);
                let message = format!("Scaled {way} replica set {} from {from} to {to}", set.name);
                vec![("ScalingReplicaSet", "deployment-controller", message)]
            }
            // A pod that left by other means is replaced without any scaling.
            (Happening::Deleted | Happening::Released(_), Some(set)) if sizes.contains_key(set) => {
                sizes.entry(set).and_modify(|size| *size += count);
                if let Some(last) = events.iter().rposition(|event| event.message.contains(&format!(" {} ", set.name)))
                {
                    events.remove(last);
                }
                Vec::new()
            }
            _ => Vec::new(),
        };
        let at = moment.cursor.at;
        events.extend(told.into_iter().rev().map(|(reason, from, message)| Event { at, reason, from, message }));
    }
    events.reverse();
    events
}

/// The moments that may bear on the object.
fn moments_of<'a>(cluster: &'a Cluster, key: &Key) -> Vec<&'a Moment> {
    let timeline = &cluster.moments;
    if key.kind == Kind::Pod {
        let Some(pod) = cluster.store.pods.named(&key.namespace, &key.name) else { return Vec::new() };
        return timeline.about([Subject::Pod(pod.key), Subject::Siblings(pod.owner.clone(), pod.born)]);
    }
    let scalings = timeline.about([Subject::Controller(key.clone())]);
    let sets = scalings.into_iter().filter_map(|moment| moment.pod.as_ref()?.after.owner.clone());
    timeline.about(sets.unique().map(Subject::Owner))
}

/// The reason, the source and the message of each event.
fn of_pod(cluster: &Cluster, moment: &Moment, key: &Key) -> Vec<(&'static str, &'static str, String)> {
    let (Some(pod), Some(change)) = (cluster.store.pods.named(&key.namespace, &key.name), &moment.pod) else {
        return Vec::new();
    };
    // One moment stands for siblings that start together.
    let is_sibling = moment.others > 0 && change.after.owner == pod.owner && change.after.born == pod.born;
    let is_own = change.after.key == pod.key;
    let each = |reason, verb: &str| {
        let names = pod.spec.containers.iter().map(|container| &container.name);
        names.map(|name| (reason, "kubelet", format!("{verb} container {name}"))).collect()
    };
    match &moment.happening {
        _ if !is_own && !is_sibling => Vec::new(),
        Happening::Added | Happening::Created(_) if change.after.node.is_none() => Vec::new(),
        Happening::Blocked(obstacle) => {
            let (reason, from, prefix) = match obstacle {
                Obstacle::Unschedulable(_) => ("FailedScheduling", "default-scheduler", ""),
                Obstacle::Mount(_) => ("FailedMount", "kubelet", ""),
                Obstacle::Config(_) => ("Failed", "kubelet", "Error: "),
            };
            vec![(reason, from, format!("{prefix}{}", obstacle.message()))]
        }
        Happening::Exited { container, backs_off: true, .. } => {
            let message = format!(
                "Back-off restarting failed container {container} in pod {}_{}({})",
                key.name,
                key.namespace,
                pod.uid()
            );
            vec![("BackOff", "kubelet", message)]
        }
        Happening::Added | Happening::Created(_) | Happening::Cleared(Obstacle::Unschedulable(_)) => {
            let node = pod.node.as_ref().map_or("", |node| node);
            let message = format!("Successfully assigned {}/{} to {node}", key.namespace, key.name);
            vec![("Scheduled", "default-scheduler", message)]
        }
        Happening::Runs => each("Started", "Started"),
        Happening::Probed { probe, passed: false, .. } if is_own || !*pod.ready => {
            let (first, rest) = probe.name().split_at(1);
            vec![("Unhealthy", "kubelet", format!("{}{rest} probe failed", first.to_ascii_uppercase()))]
        }
        _ if pod.deleted.is_some() && change.before.deleted.is_none() && change.after.deleted.is_some() => {
            each("Killing", "Stopping")
        }
        _ => Vec::new(),
    }
}
