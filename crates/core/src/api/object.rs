//! One object: its tree, what the tree decodes to, and the API server's objections.

use std::rc::Rc;

use super::check::{Cause, Check};
use super::gateway::{Gateway, Grant, Route};
use super::{
    Class, Endpoints, Evidence, Ingress, Kind, Labels, Medium, Meta, NetworkPolicy, NodeSpec, Part, PodSpec, PodStatus,
    Rejection, Service, Slice, Workload, meta,
};
use crate::source::{Behaviour, Field, Span, Text, Version};
use crate::yaml::Node;

#[derive(Clone)]
pub struct Object {
    pub kind: Kind,
    pub root: Node,
    pub span: Span,
    pub meta: Meta,
    pub body: Body,
    /// Why the API server refuses it. It is decoded all the same, so that findings can speak of it.
    pub rejections: Vec<Rejection>,
    /// Fields of a dumped object that the chosen release does not know.
    pub ignored: Vec<Rejection>,
    pub evidence: Evidence,
    /// One that every cluster has, and that the user neither pasted nor made.
    pub is_system: bool,
}

#[derive(Clone)]
pub enum Body {
    Service(Rc<Service>),
    Endpoints(Rc<Endpoints>),
    Slice(Rc<Slice>),
    Pod(Rc<PodSpec>, Option<PodStatus>),
    Workload(Rc<Workload>),
    Node(Rc<NodeSpec>),
    Namespace,
    NetworkPolicy(Rc<NetworkPolicy>),
    Ingress(Rc<Ingress>),
    Class(Class),
    /// A Gateway or a ListenerSet.
    Gateway(Rc<Gateway>),
    Grant(Rc<Grant>),
    Route(Rc<Route>),
    /// A kind that is only kept. A ConfigMap may tell a server where to listen.
    Kept(Rc<[super::ListenDirective]>),
}

impl Body {
    fn forget_stock_ports(&mut self) {
        let spec = match self {
            Self::Pod(spec, _) => spec,
            Self::Workload(workload) => &mut Rc::make_mut(workload).pod,
            _ => return,
        };
        Rc::make_mut(spec).containers.iter_mut().for_each(|container| container.stock_ports = None);
    }
}

impl Object {
    pub fn decode(kind: Kind, root: Node, span: Span, version: Version) -> Self {
        Self::decode_seen(kind, root, span, version, Evidence::default())
    }

    /// Decodes a tree that may show only part of the object.
    pub fn decode_seen(kind: Kind, root: Node, span: Span, version: Version, evidence: Evidence) -> Self {
        Self::decode_as(kind, root, span, version.behaviour(), evidence)
    }

    pub(super) fn decode_as(kind: Kind, root: Node, span: Span, behaviour: Behaviour, evidence: Evidence) -> Self {
        let root = if kind == Kind::Secret { super::kept::stored_secret(root) } else { root };
        let mut meta = Meta::decode(root.get("metadata"), kind);
        meta.is_printed = evidence.is_printout();
        meta.is_dump |= meta.is_printed;
        let mut check = Check::new(&root, span, meta.is_dump, behaviour);
        check.shape(kind);
        if kind.is_kept() {
            super::kept::validate(&mut check, kind)
        } else {
            meta::validate(&mut check, kind)
        }
        super::spelling::validate(&mut check, kind);
        if kind.is_gateway_api() {
            super::validate::gateway_fields::object(&mut check, kind);
        }
        let mut body = match kind {
            Kind::Service => Body::Service(Rc::new(Service::decode(&mut check))),
            Kind::Endpoints => Body::Endpoints(Rc::new(Endpoints::decode(&mut check, &meta))),
            Kind::EndpointSlice => Body::Slice(Rc::new(Slice::decode(&mut check, &meta))),
            Kind::Pod => {
                super::validate::pod::pod(&mut check);
                let spec = PodSpec::decode(root.get("spec"), check.behaviour);
                Body::Pod(Rc::new(spec), PodStatus::decode(root.get("status")))
            }
            Kind::Namespace => Body::Namespace,

            Kind::NetworkPolicy => Body::NetworkPolicy(Rc::new(NetworkPolicy::decode(&mut check))),
            Kind::Ingress => Body::Ingress(Rc::new(Ingress::decode(&mut check))),
            Kind::IngressClass | Kind::GatewayClass => Body::Class(Class::decode(&mut check, kind, &meta)),
            Kind::Gateway | Kind::ListenerSet => Body::Gateway(Rc::new(Gateway::decode(&root))),
            Kind::ReferenceGrant => Body::Grant(Rc::new(Grant::decode(root.get("spec")))),
            Kind::HTTPRoute | Kind::GRPCRoute | Kind::TLSRoute | Kind::TCPRoute | Kind::UDPRoute => {
                Body::Route(Rc::new(Route::decode(kind, root.get("spec"))))
            }
            Kind::Node => Body::Node(Rc::new(NodeSpec::decode(&mut check))),
            Kind::Deployment
            | Kind::StatefulSet
            | Kind::DaemonSet
            | Kind::ReplicaSet
            | Kind::ReplicationController
            | Kind::Job => Body::Workload(Rc::new(Workload::decode(&mut check, kind))),
            Kind::ConfigMap => Body::Kept(super::listen_directives(&root).into()),
            _ => Body::Kept(Rc::default()),
        };
        let Check { rejections, ignored, .. } = check;
        // What is left out may configure an image.
        if evidence.lacks(Part::Containers) || evidence.medium == Medium::Fragment {
            body.forget_stock_ports();
        }
        let mut object = Self { kind, root, span, meta, body, rejections, ignored, evidence, is_system: false };
        if evidence.is_admitted() {
            object.retain_rejections(|_| false);
        }
        if evidence.is_printout() {
            object.ignored.clear();
        }
        object
    }

    /// Its own, and those of the pods that it would make.
    pub fn all_rejections(&self) -> impl Iterator<Item = &Rejection> {
        let of_pods = if let Body::Workload(workload) = &self.body { &workload.pod_rejections[..] } else { &[] };
        self.rejections.iter().chain(of_pods)
    }

    pub fn retain_rejections(&mut self, keep: impl Fn(&Rejection) -> bool) {
        self.rejections.retain(&keep);
        if let Body::Workload(workload) = &mut self.body {
            Rc::make_mut(workload).pod_rejections.retain(&keep);
        }
    }

    /// The same object under the name that the API server made from its `generateName`.
    pub fn named(&self, name: Field<Text>) -> Self {
        let mut object = self.clone();
        match &mut object.body {
            Body::Endpoints(endpoints) => Rc::make_mut(endpoints).meta.name = name.clone(),
            Body::Slice(slice) => Rc::make_mut(slice).meta.name = name.clone(),
            _ => {}
        }
        object.meta.name = name;
        object
    }

    /// An objection to `path` below `parent`, a part of this object's tree, that takes other objects to see.
    pub fn objection(&self, parent: &Node, path: &str, cause: Cause) -> Vec<Rejection> {
        let mut check = Check::new(&self.root, self.span, self.meta.is_dump, Version::default().behaviour());
        check.reject(parent, path, cause);
        check.rejections
    }

    pub fn gateway(&self) -> Option<&Gateway> {
        if let Body::Gateway(gateway) = &self.body { Some(gateway) } else { None }
    }

    pub fn route(&self) -> Option<&Route> {
        if let Body::Route(route) = &self.body { Some(route) } else { None }
    }

    /// `Service web`.
    pub fn title(&self) -> String {
        format!("{} {}", self.kind.name(), self.meta.shown_name()).trim_end().into()
    }

    /// The `key: value` at `path`.
    pub fn find(&self, path: &str) -> Option<Span> {
        let (parent, key) = path.rsplit_once('.').map_or((&self.root, path), |(up, key)| (self.root.at(up), key));
        parent.entry(key)?.span()
    }

    /// The `key: value` at `path`, or else the object's name.
    pub fn place(&self, path: &str) -> Span {
        self.find(path).unwrap_or_else(|| self.name_span())
    }

    pub fn name_span(&self) -> Span {
        self.meta.name.span().or_else(|| self.find("kind")).unwrap_or(self.span.at_start())
    }

    /// The labels and spec of the pods that this object is or makes.
    pub fn pod_template(&self) -> Option<(&Rc<Labels>, &Rc<PodSpec>)> {
        match &self.body {
            Body::Pod(spec, _) => Some((&self.meta.labels, spec)),
            Body::Workload(workload) => Some((&workload.labels, &workload.pod)),
            _ => None,
        }
    }

    /// Whether this is a workload from whose template no pod can be made.
    pub fn has_pods_rejected(&self) -> bool {
        matches!(&self.body, Body::Workload(workload) if !workload.pod_rejections.is_empty())
    }

    /// The tree that holds `metadata` and `spec` of those pods.
    pub fn pod_root(&self) -> &Node {
        if self.kind == Kind::Pod { &self.root } else { self.root.at("spec.template") }
    }
}
