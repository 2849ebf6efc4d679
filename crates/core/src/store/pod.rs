//! A pod at one moment.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::rc::Rc;

use super::life::Life;
use super::{Key, PodId, PodKey, invent};
use crate::api::ip::Family;
use crate::api::{Kind, Labels, Object, Part, Phase, PodSpec, PodStatus, Target, holds};
use crate::source::{Behaviour, Field, Origin, Span, Text};
use crate::yaml::Node;

#[derive(Clone)]
pub struct Pod {
    pub key: PodKey,
    pub id: PodId,
    pub name: Field<Text>,
    /// The Pod itself, or the workload whose template it follows.
    pub object: Rc<Object>,
    pub spec: Rc<PodSpec>,
    pub labels: Rc<Labels>,
    /// A workload's pod as an update left it.
    updated: Option<Rc<Object>>,
    /// The workload that controls it. `Pods::set_owner` changes it.
    pub owner: Option<Key>,
    /// Its place among that workload's pods.
    pub ordinal: usize,
    pub node: Option<Field<Text>>,
    pub hostname: Option<Field<Text>>,
    pub subdomain: Option<Field<Text>>,
    pub has_status: bool,
    pub ips: Vec<Field<Text>>,
    pub phase: Field<Phase>,
    pub ready: Field<bool>,
    /// The simulated second at which it last turned ready. `None` is before time 0.
    pub ready_since: Option<u32>,
    /// Terminating: what marked it, and when it is gone.
    pub deleted: Option<Field<u32>>,
    /// The simulated second of its creation.
    pub born: Option<u32>,
    /// Its containers and probes, once an event has touched it.
    pub life: Option<Box<Life>>,
    /// Shared by every address that refers to it, until it changes.
    pub(super) target: OnceCell<Rc<Target>>,
}

impl Pod {
    /// Running, ready unless a probe can never pass, and still without a node or addresses.
    pub fn assumed(id: PodId, name: Field<Text>, object: &Rc<Object>, spec: &Rc<PodSpec>, labels: Rc<Labels>) -> Self {
        Self {
            key: PodKey::default(),
            id,
            name,
            object: object.clone(),
            spec: spec.clone(),
            labels,
            updated: None,
            owner: None,
            ordinal: 0,
            node: spec.node.clone(),
            hostname: spec.hostname.clone(),
            subdomain: spec.subdomain.clone(),
            has_status: false,
            ips: Vec::new(),
            phase: Field::new(Phase::Running, Origin::Assumed),
            ready: Field::new(!spec.has_refused_probe(), Origin::Assumed),
            ready_since: None,
            deleted: None,
            born: None,
            life: None,
            target: OnceCell::new(),
        }
    }

    /// A Pod that was written out, with the status that was pasted for it.
    pub(super) fn written(object: &Rc<Object>, spec: &Rc<PodSpec>, status: Option<&PodStatus>) -> Self {
        let meta = &object.meta;
        let mut pod = Self::assumed(PodId::written(&meta.id()), meta.name.clone(), object, spec, meta.labels.clone());
        pod.deleted = meta.deleted.map(|origin| Field::new(spec.grace_seconds.max(1), origin));
        if let Some(status) = status {
            pod.has_status = true;
            pod.ips = status.ips.clone();
            pod.phase = status.phase;
            pod.ready = status.ready;
        }
        pod
    }

    /// Takes what an update may change. A workload's pod goes on being shown by its template.
    pub(super) fn rewrite(&mut self, object: &Rc<Object>, spec: &Rc<PodSpec>) {
        self.labels = object.meta.labels.clone();
        self.spec = spec.clone();
        if self.is_own_object() {
            self.object = object.clone();
        } else {
            self.updated = Some(object.clone());
        }
    }

    /// Its metadata and spec as a client reads them, with a pasted status as it was pasted.
    pub fn manifest(&self) -> Node {
        let root = self.updated.as_ref().unwrap_or(&self.object).pod_root();
        let metadata = (root.get("metadata").clone())
            .with("name", &self.name)
            .with("namespace", self.namespace())
            .with("labels", self.labels.to_node());
        let spec = (root.get("spec").clone())
            .with("nodeName", self.node.as_ref())
            .with("hostname", self.hostname.as_ref())
            .with("subdomain", self.subdomain.as_ref());
        let header = Node::map().with("apiVersion", "v1").with("kind", "Pod");
        header.with("metadata", metadata).with("spec", spec).with("status", self.status().clone())
    }

    pub fn life(&self) -> Cow<'_, Life> {
        self.life.as_deref().map_or_else(|| Cow::Owned(Life::of(self)), Cow::Borrowed)
    }

    pub fn restarts(&self) -> u32 {
        self.life().containers.iter().fold(0, |sum, container| sum.saturating_add(container.restarts))
    }

    pub fn namespace(&self) -> &Field<Text> {
        &self.object.meta.namespace
    }

    /// Written out as a Pod, not made from a template.
    pub fn is_own_object(&self) -> bool {
        self.object.kind == Kind::Pod
    }

    /// Whether a label that it is not seen to have is one that it lacks.
    pub fn shows_labels(&self) -> bool {
        self.object.evidence.shows(if self.is_own_object() { Part::Labels } else { Part::PodLabels })
    }

    /// The same for the ports that its containers declare.
    pub fn shows_ports(&self) -> bool {
        self.object.evidence.shows(Part::Ports)
    }

    pub fn uid(&self) -> Field<Text> {
        match &self.object.meta.uid {
            Some(pasted) if self.is_own_object() => pasted.clone(),
            _ => invent::uid(self.id.as_str()),
        }
    }

    pub fn resource_version(&self) -> Field<Text> {
        match &self.object.meta.resource_version {
            Some(pasted) if self.is_own_object() => pasted.clone(),
            _ => invent::resource_version(self.id.as_str()),
        }
    }

    /// The `targetRef` of its addresses.
    pub fn target(&self, behaviour: Behaviour) -> &Rc<Target> {
        self.target.get_or_init(|| {
            let version = behaviour.resource_version_in_target_ref.then(|| self.resource_version());
            Rc::new(Target {
                kind: Field::new("Pod", Origin::Default),
                namespace: self.namespace().clone(),
                name: self.name.clone(),
                uid: self.uid(),
                resource_version: version.unwrap_or_default(),
                ..Target::default()
            })
        })
    }

    pub fn ip(&self, family: Family) -> Option<&Field<Text>> {
        self.ips.iter().find(|ip| Family::of(ip) == family)
    }

    /// What `hostname` prints in it, unless it shares its node's network.
    pub fn own_name(&self) -> &Field<Text> {
        self.spec.hostname_override.as_ref().or(self.hostname.as_ref()).unwrap_or(&self.name)
    }

    pub fn is_finished(&self) -> bool {
        matches!(*self.phase, Phase::Succeeded | Phase::Failed)
    }

    /// A test of a chart, which is not seen to run.
    pub fn is_helm_test(&self) -> bool {
        let hook = self.object.meta.annotations.value("helm.sh/hook");
        hook.is_some_and(|hook| hook.starts_with("test")) && !self.has_status && self.born.is_none()
    }

    /// Counted by its workload.
    pub fn is_active(&self) -> bool {
        self.deleted.is_none() && !self.is_finished()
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
        !self.has_status || holds(self.status(), name)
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
