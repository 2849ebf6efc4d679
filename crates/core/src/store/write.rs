//! Creating, updating and deleting objects, with the API server's reasons to refuse.

use std::rc::Rc;

use super::{ClusterNode, Key, Pod, Store, Stored, StoredWorkload, allocator, invent};
use crate::api::patch::Misfit;
use crate::api::{Body, Kind, Object, Rejection, update};
use crate::source::limits;
use crate::source::{Field, Origin, Span};

#[derive(Clone, Debug)]
pub enum Refusal {
    Invalid(Vec<Rejection>),
    AlreadyExists,
    NotFound,
    TooManyPods,
    /// A patch that does not fit the object.
    Misfit(Misfit),
    /// Not the text of one modelled object, or not an action that this object allows.
    Malformed,
}

/// What was pasted and is not in the store.
#[derive(Clone, Default)]
pub struct Unstored {
    /// Each with the API server's objections.
    pub refused: Vec<Rc<Object>>,
    /// Each object whose name was taken, and the one that took it.
    pub duplicates: Vec<(Rc<Object>, Rc<Object>)>,
    /// What would have taken the cluster past the limit on pods.
    pub too_many_pods: Option<Span>,
}

impl Store {
    /// The store after `kubectl create` of each object, and the keys of the workloads in the order of the text.
    ///
    /// Services get their addresses last and by name, so that moving one in the text changes nothing.
    pub fn of<'a>(objects: impl Iterator<Item = &'a Rc<Object>>) -> (Self, Vec<Key>, Unstored) {
        let (mut store, mut workloads, mut unstored) = (Self::default(), Vec::new(), Unstored::default());
        for object in objects {
            if object.kind.is_namespaced() {
                store.namespaces.insert(object.meta.namespace.value.clone());
            }
            match store.admit(object, None) {
                Ok(key) => workloads.extend(matches!(object.body, Body::Workload(_)).then_some(key)),
                Err(Refusal::Invalid(_)) if !object.rejections.is_empty() => unstored.refused.push(object.clone()),
                Err(Refusal::Invalid(rejections)) => {
                    unstored.refused.push(Rc::new(Object { rejections, ..Object::clone(object) }));
                }
                Err(Refusal::TooManyPods) => drop(unstored.too_many_pods.get_or_insert(object.name_span())),
                Err(_) => {
                    let first = store.object(&Key::of(object));
                    unstored.duplicates.extend(first.map(|first| (object.clone(), first.clone())));
                }
            }
        }
        store.complete_services();
        if store.nodes.is_empty() {
            store.nodes = ["kind-worker", "kind-worker2"].map(ClusterNode::assumed).into();
        }
        store.address_nodes();
        (store, workloads, unstored)
    }

    /// Stores the Services among `objects` in place of as many others, as `of` would.
    ///
    /// `None` spoils the store. It means that one of either is refused, or bears on more than Services.
    pub fn replace_services(&mut self, objects: &[Rc<Object>]) -> Option<()> {
        let former = std::mem::take(&mut self.services);
        if self.allocator.has_service_among_pods() || self.generated.keys().any(|key| key.kind == Kind::Service) {
            return None;
        }
        self.allocator.forget_services();
        for object in objects.iter().filter(|object| object.kind == Kind::Service) {
            if object.meta.name.is_empty() {
                return None;
            }
            self.admit(object, None).ok()?;
        }
        self.complete_services();
        for stored in former.values().filter(|stored| stored.object.is_system) {
            self.admit(&stored.object, None).ok()?;
        }
        (self.services.len() == former.len() && !self.allocator.has_service_among_pods()).then_some(())
    }

    fn complete_services(&mut self) {
        for stored in self.services.values_mut() {
            self.allocator.complete(&stored.object.meta.id().to_string(), Rc::make_mut(&mut stored.spec));
        }
    }

    pub fn create(&mut self, object: &Rc<Object>, now: u32) -> Result<Key, Refusal> {
        let key = self.admit(object, Some(now))?;
        self.complete(&key);
        match key.kind {
            Kind::Node => self.address_nodes(),
            Kind::Ingress => self.give_default_class(&key),
            _ => {}
        }
        Ok(key)
    }

    /// Replaces the object of that kind and name.
    pub fn update(&mut self, object: &Rc<Object>) -> Result<Key, Refusal> {
        let key = Key::of(object);
        let live = self.manifest(&key).ok_or(Refusal::NotFound)?;
        refuse([update::validate(&live, object), object.rejections.clone()].concat())?;
        if let Some(last) = self.last_applied(&key) {
            self.applied.insert(key.clone(), last.clone());
        }
        match &object.body {
            Body::Service(written) => {
                let former = self.services[&key].clone();
                let mut spec = written.clone();
                allocator::inherit(Rc::make_mut(&mut spec), &former.spec);
                self.allocator.release(&former.spec);
                refuse(self.allocator.clashes(object, &spec)).inspect_err(|_| self.allocator.claim(&former.spec))?;
                self.services.insert(key.clone(), Stored { object: object.clone(), spec, born: former.born });
                self.complete(&key);
            }
            Body::Pod(spec, _) => {
                let pod = self.pods.named(&key.namespace, &key.name).ok_or(Refusal::NotFound)?;
                self.pods.update(pod.key, |pod| pod.rewrite(object, spec));
            }
            Body::Workload(spec) => {
                let stored = self.workloads.get_mut(&key).ok_or(Refusal::NotFound)?;
                (stored.object, stored.spec, stored.replicas) = (object.clone(), spec.clone(), spec.replicas);
            }
            Body::Endpoints(_) => self.insert(&key, object, self.endpoints[&key].born),
            Body::Slice(_) => self.insert(&key, object, self.slices[&key].born),
            Body::Node(_) => {
                self.insert(&key, object, None);
                self.address_nodes();
            }
            Body::Namespace
            | Body::NetworkPolicy(_)
            | Body::Ingress(_)
            | Body::Class(_)
            | Body::Gateway(_)
            | Body::Grant(_)
            | Body::Route(_)
            | Body::Kept(_) => self.insert(&key, object, self.born(&key)),
        }
        Ok(key)
    }

    /// What a controller or an admission plugin adds to a Service, an Ingress or a Gateway. `kubectl apply` leaves it.
    pub fn amend(&mut self, key: &Key, change: impl FnOnce(&mut Object)) {
        if let Some(last) = self.last_applied(key) {
            self.applied.insert(key.clone(), last.clone());
        }
        let held = match key.kind {
            Kind::Service => self.services.get_mut(key).map(|stored| &mut stored.object),
            _ => self.plain.get_mut(key).map(|(object, _)| object),
        };
        if let Some(object) = held {
            change(Rc::make_mut(object));
        }
    }

    /// The API server writes the default class into a new Ingress that names none.
    fn give_default_class(&mut self, key: &Key) {
        let Some(class) = self.default_class().map(|class| class.meta.name.value.clone()) else { return };
        self.amend(key, |object| {
            if let Body::Ingress(ingress) = &mut object.body
                && ingress.class.is_none()
            {
                let spec = object.root.get("spec").clone().with("ingressClassName", class.as_str());
                object.root = object.root.clone().with("spec", spec);
                Rc::make_mut(ingress).class = Some(Field::new(class, Origin::Default));
            }
        });
    }

    /// At once, and this object alone: ending pods gracefully and collecting what it owned is for controllers.
    pub fn delete(&mut self, key: &Key) -> Result<(), Refusal> {
        match &self.object(key).ok_or(Refusal::NotFound)?.body {
            _ if key.kind == Kind::Pod => {
                let pod = self.pods.named(&key.namespace, &key.name).ok_or(Refusal::NotFound)?;
                self.pods.delete(pod.key);
            }
            Body::Service(_) => {
                if let Some(stored) = self.services.remove(key) {
                    self.allocator.release(&stored.spec);
                }
                // The API server itself deletes the Endpoints of that name.
                self.endpoints.remove(&Key { kind: Kind::Endpoints, ..key.clone() });
            }
            Body::Endpoints(_) => drop(self.endpoints.remove(key)),
            Body::Slice(_) => drop(self.slices.remove(key)),
            Body::Pod(..) | Body::Workload(_) => drop(self.workloads.remove(key)),
            Body::Namespace
            | Body::NetworkPolicy(_)
            | Body::Ingress(_)
            | Body::Class(_)
            | Body::Gateway(_)
            | Body::Grant(_)
            | Body::Route(_) => drop(self.plain.remove(key)),
            Body::Kept(_) => drop(self.kept.remove(key)),
            Body::Node(_) => self.nodes.retain(|node| node.name != key.name),
        }
        self.applied.remove(key);
        self.unapplied.remove(key);
        Ok(())
    }

    /// Stores a ReplicaSet that a Deployment makes.
    pub fn create_workload(&mut self, workload: StoredWorkload) {
        self.workloads.insert(workload.key.clone(), workload);
    }

    pub(super) fn admit(&mut self, object: &Rc<Object>, born: Option<u32>) -> Result<Key, Refusal> {
        refuse(object.rejections.clone())?;
        let object = &self.with_name(object);
        let key = Key::of(object);
        if self.object(&key).is_some() {
            return Err(Refusal::AlreadyExists);
        }
        match &object.body {
            Body::Service(service) => refuse(self.allocator.clashes(object, service))?,
            Body::Pod(..) if self.pods.len() >= limits::PODS => return Err(Refusal::TooManyPods),
            _ => {}
        }
        self.insert(&key, object, born);
        Ok(key)
    }

    /// Makes a free name from `generateName`, if the object has no other.
    fn with_name(&mut self, object: &Rc<Object>) -> Rc<Object> {
        let ("", Some(prefix)) = (object.meta.name.as_str(), &object.meta.generate_name) else {
            return object.clone();
        };
        let wish = Key::new(object.kind, &object.meta.namespace, prefix);
        loop {
            let drawn = self.generated.entry(wish.clone()).or_default();
            let name = invent::generated_name(prefix, *drawn);
            *drawn += 1;
            if self.object(&Key { name: name.as_str().into(), ..wish.clone() }).is_none() {
                self.last_generated = Some(Key { name: name.as_str().into(), ..wish });
                return Rc::new(object.named(Field::new(name, Origin::Assumed)));
            }
        }
    }

    pub(super) fn insert(&mut self, key: &Key, object: &Rc<Object>, born: Option<u32>) {
        let (key, held) = (key.clone(), object.clone());
        if key.kind.is_namespaced() || key.kind == Kind::Namespace {
            self.namespaces.insert(if key.kind == Kind::Namespace { &key.name } else { &key.namespace }.clone());
        }
        match &object.body {
            Body::Service(spec) => {
                self.allocator.claim(spec);
                self.services.insert(key, Stored { object: held, spec: spec.clone(), born });
            }
            Body::Endpoints(spec) => {
                spec.addresses().for_each(|(address, _)| self.allocator.reserve(&address.ip));
                self.endpoints.insert(key, Stored { object: held, spec: spec.clone(), born });
            }
            Body::Slice(spec) => {
                spec.endpoints.iter().for_each(|endpoint| self.allocator.reserve(&endpoint.address.ip));
                self.slices.insert(key, Stored { object: held, spec: spec.clone(), born });
            }
            Body::Pod(spec, status) => {
                // The API server drops the status of a pod that is created. A pasted one is an observation.
                let status = if born.is_none() { status.as_ref() } else { None };
                let pod = Pod::written(object, spec, status);
                pod.ips.iter().for_each(|ip| self.allocator.reserve(ip));
                self.pods.create(pod);
            }
            Body::Workload(spec) => self.create_workload(StoredWorkload::new(key, held, spec.clone(), born)),
            Body::Namespace
            | Body::NetworkPolicy(_)
            | Body::Ingress(_)
            | Body::Class(_)
            | Body::Gateway(_)
            | Body::Grant(_)
            | Body::Route(_) => drop(self.plain.insert(key, (held, born))),
            Body::Kept(_) => drop(self.kept.insert(key, (held, born))),
            Body::Node(spec) => {
                let node = ClusterNode {
                    name: key.name,
                    object: held,
                    spec: spec.clone(),
                    is_assumed: false,
                    addresses: spec.addresses.clone(),
                };
                match self.node_position(&node.name) {
                    Ok(position) => self.nodes[position] = node,
                    Err(position) => self.nodes.insert(position, node),
                }
            }
        }
    }

    fn complete(&mut self, key: &Key) {
        if let Some(stored) = self.services.get_mut(key) {
            self.allocator.complete(&stored.object.meta.id().to_string(), Rc::make_mut(&mut stored.spec));
        }
    }
}

fn refuse(rejections: Vec<Rejection>) -> Result<(), Refusal> {
    if rejections.is_empty() { Ok(()) } else { Err(Refusal::Invalid(rejections)) }
}
