//! A pod at one moment.

use std::rc::Rc;

use super::invent;
use super::prober::Life;
use crate::manifest::ip::Family;
use crate::manifest::{Kind, Labels, Object, PodSpec, condition};
use crate::source::{Field, Origin, Span};
use crate::support::Text;
use crate::yaml::Node;

#[derive(Clone)]
pub struct Pod {
    /// What events call it: `namespace/name` if pasted, else `namespace/Kind/owner/slot/incarnation`.
    pub id: Text,
    pub name: Field<Text>,
    /// The Pod itself, or the workload whose template it follows.
    pub object: Rc<Object>,
    pub spec: Rc<PodSpec>,
    pub labels: Rc<Labels>,
    /// The workload that counts it, as a place in `Cluster::groups`.
    pub group: Option<usize>,
    pub ordinal: usize,
    pub node: Option<Field<Text>>,
    pub hostname: Option<Field<Text>>,
    pub subdomain: Option<Field<Text>>,
    pub has_status: bool,
    pub ips: Vec<Field<Text>>,
    pub phase: Field<Text>,
    pub ready: Field<bool>,
    /// Terminating: what marked it, and when it is gone.
    pub deleted: Option<Field<u32>>,
    pub is_gone: bool,
    /// The simulated second of its creation.
    pub born: Option<u32>,
    /// Its containers and probes, once an event has touched it.
    pub life: Option<Box<Life>>,
}

impl Pod {
    /// Running and ready, and still without a node or addresses.
    pub fn assumed(id: Text, name: Field<Text>, object: &Rc<Object>, spec: &Rc<PodSpec>, labels: Rc<Labels>) -> Self {
        Self {
            id,
            name,
            object: object.clone(),
            spec: spec.clone(),
            labels,
            group: None,
            ordinal: 0,
            node: spec.node.clone(),
            hostname: spec.hostname.clone(),
            subdomain: spec.subdomain.clone(),
            has_status: false,
            ips: Vec::new(),
            phase: Field::new("Running", Origin::Assumed),
            ready: Field::new(true, Origin::Assumed),
            deleted: None,
            is_gone: false,
            born: None,
            life: None,
        }
    }

    pub fn pasted(object: &Rc<Object>, spec: &Rc<PodSpec>) -> Self {
        let meta = &object.meta;
        let mut pod = Self::assumed(meta.id().into(), meta.name.clone(), object, spec, meta.labels.clone());
        let deletion = object.root.at("metadata.deletionTimestamp").text();
        pod.deleted = deletion.map(|time| Field::new(spec.grace_seconds.max(1), time.origin));
        let status = object.root.get("status");
        if !status.entries().is_empty() {
            pod.has_status = true;
            pod.ips = status.get("podIPs").items().iter().filter_map(|entry| entry.get("ip").text()).collect();
            // When the two disagree, the API server believes the older field.
            if let Some(ip) = status.get("podIP").text() {
                let agrees = pod.ips.first().is_some_and(|first| first.value == ip.value);
                pod.ips.splice(..if agrees { 1 } else { pod.ips.len() }, [ip]);
            }
            pod.ips.retain(|ip| crate::manifest::ip::parse(ip).is_some());
            pod.phase = status.get("phase").text_or("Pending");
            let ready = condition(status, "Ready").map(|ready| ready.get("status"));
            pod.ready = ready.map(|ready| Field::new(is_true(ready), ready.origin)).unwrap_or_default();
        }
        pod
    }

    pub fn namespace(&self) -> &Field<Text> {
        &self.object.meta.namespace
    }

    /// Written out as a Pod, not made from a template.
    pub fn is_own_object(&self) -> bool {
        self.object.kind == Kind::Pod
    }

    pub fn uid(&self) -> Field<Text> {
        self.object.meta.uid.clone().filter(|_| self.is_own_object()).unwrap_or_else(|| invent::uid(&self.id))
    }

    pub fn resource_version(&self) -> Field<Text> {
        let pasted = self.object.meta.resource_version.clone().filter(|_| self.is_own_object());
        pasted.unwrap_or_else(|| invent::resource_version(&self.id))
    }

    pub fn ip(&self, family: Family) -> Option<&Field<Text>> {
        self.ips.iter().find(|ip| Family::of(ip) == family)
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.phase.as_str(), "Succeeded" | "Failed")
    }

    /// Counted by its workload.
    pub fn is_active(&self) -> bool {
        self.deleted.is_none() && !self.is_gone && !self.is_finished()
    }

    /// The pasted `status`; null for any other pod.
    pub fn status(&self) -> &Node {
        self.object.root.get(if self.has_status { "status" } else { "" })
    }

    /// The pasted status of one container.
    pub fn container_status(&self, name: &str) -> Option<&Node> {
        let lists = ["containerStatuses", "initContainerStatuses"].map(|key| self.status().get(key).items());
        lists.into_iter().flatten().find(|status| status.get("name").str() == name)
    }

    /// Whether the pasted status has this condition true. An assumed pod has them all.
    pub fn has_condition(&self, name: &str) -> bool {
        !self.has_status || condition(self.status(), name).is_some_and(|found| is_true(found.get("status")))
    }

    /// Its name, or its workload's, in the text.
    pub fn span(&self) -> Option<Span> {
        self.object.meta.name.span().or_else(|| self.object.find("kind"))
    }

    /// `pod web-1`, or `Deployment web` for the template that several share.
    pub fn source_title(&self) -> String {
        if self.is_own_object() { format!("pod {}", self.name) } else { self.object.title() }
    }
}

/// An unquoted `True` is refused by the API server, but nobody applies a status, and the meaning is plain.
fn is_true(status: &Node) -> bool {
    status.str() == "True" || status.bool() == Some(true)
}
