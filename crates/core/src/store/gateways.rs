//! What ties Gateway API's objects together, found once for all routes.

use std::rc::Rc;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Key, Store};
use crate::api::gateway::{Allowed, Listener, ListenerProtocol, ParentRef};
use crate::api::{Body, Kind, Object, Protocol};
use crate::source::Text;

/// Who may refer (a kind in a namespace), to what (a kind in a namespace, and maybe only one name).
type Permission = (Kind, Text, Text, Text, Option<Text>);

#[derive(Default)]
pub struct GatewayIndex {
    /// The ListenerSets that each Gateway takes, the first in rank first.
    sets: FxHashMap<Key, Vec<Rc<Object>>>,
    /// Each listener that shares its port with one that it cannot be told from: its object, and its name.
    conflicts: FxHashSet<(Key, Text)>,
    permissions: FxHashSet<Permission>,
    /// The routes that name each Gateway or ListenerSet.
    routes: FxHashMap<Key, Vec<Rc<Object>>>,
    by_name: FxHashMap<Text, Vec<Rc<Object>>>,
    /// The Gateways and ListenerSets that the API server refused.
    rejected: FxHashSet<Key>,
}

impl GatewayIndex {
    pub fn of(store: &Store, refused: &[Rc<Object>]) -> Self {
        let rejected = refused.iter().filter(|object| object.gateway().is_some()).map(|object| Key::of(object));
        let mut index = Self { rejected: rejected.collect(), ..Self::default() };
        for set in store.all(Kind::ListenerSet).sorted_by_key(|set| store.seniority(set)) {
            if let Some(gateway) = store.parent_of(set).filter(|_| store.refusing_parent(set).is_none()) {
                index.sets.entry(Key::of(gateway)).or_default().push(set.clone());
            }
        }
        for gateway in store.all(Kind::Gateway) {
            index.conflicts.extend(conflicts(index.holders(gateway)));
            index.by_name.entry(gateway.meta.name.value.clone()).or_default().push(gateway.clone());
        }
        for route in Kind::ROUTES.into_iter().flat_map(|kind| store.all(kind)) {
            let parents = route.route().into_iter().flat_map(|spec| &spec.parents);
            for key in parents.filter_map(|parent| Key::of_parent(route, parent)).unique() {
                index.routes.entry(key).or_default().push(route.clone());
            }
        }
        for object in store.all(Kind::ReferenceGrant) {
            let Body::Grant(grant) = &object.body else { continue };
            for ((kind, home), (target, name)) in grant.from.iter().cloned().cartesian_product(grant.to.iter().cloned())
            {
                index.permissions.insert((kind, home, target, object.meta.namespace.value.clone(), name));
            }
        }
        index
    }

    /// A Gateway, and the ListenerSets that it takes.
    pub fn holders<'a>(&'a self, gateway: &'a Object) -> impl Iterator<Item = &'a Object> + use<'a> {
        let sets = self.sets.get(&Key::of(gateway)).into_iter().flatten();
        std::iter::once(gateway).chain(sets.map(Rc::as_ref))
    }

    /// The Gateways of this name, in any namespace.
    pub fn named(&self, name: &str) -> &[Rc<Object>] {
        self.by_name.get(name).map_or(&[], Vec::as_slice)
    }

    pub fn routes_of(&self, holder: &Object) -> &[Rc<Object>] {
        self.routes.get(&Key::of(holder)).map_or(&[], Vec::as_slice)
    }

    pub fn is_rejected(&self, key: &Key) -> bool {
        self.rejected.contains(key)
    }

    pub fn is_conflicted(&self, holder: &Object, listener: &Listener) -> bool {
        !self.conflicts.is_empty() && self.conflicts.contains(&(Key::of(holder), listener.name.value.clone()))
    }

    /// Whether `from` may name that object of the core group. Within one namespace it needs no grant.
    pub fn permits(&self, from: &Object, kind: &str, namespace: &str, name: &str) -> bool {
        let home = &from.meta.namespace.value;
        let is_granted =
            |name| self.permissions.contains(&(from.kind, home.clone(), kind.into(), namespace.into(), name));
        home == namespace || is_granted(None) || is_granted(Some(name.into()))
    }
}

/// Listeners can share a port if they all speak plain HTTP or all TLS, and have different host names. In one object
/// all that clash are refused. Across objects, the earlier keeps the port.
fn conflicts<'a>(holders: impl Iterator<Item = &'a Object>) -> Vec<(Key, Text)> {
    let port = |listener: &Listener| (*listener.port, listener.protocol.transport());
    let family =
        |listener: &Listener| if listener.protocol.is_encrypted() { ListenerProtocol::Tls } else { listener.protocol };
    let host = |listener: &'a Listener| (port(listener), listener.hostname.as_ref().map(|name| name.as_str()));
    let (mut families, mut hosts) = (FxHashMap::<(i64, Protocol), _>::default(), FxHashSet::default());
    let mut found = Vec::new();
    for holder in holders {
        let own = holder.gateway().map_or(&[][..], |spec| &spec.listeners);
        let own: Vec<_> = own.iter().filter(|listener| listener.protocol != ListenerProtocol::Other).collect();
        let (refused, kept): (Vec<&Listener>, Vec<_>) = own.iter().partition(|&&listener| {
            let mut others =
                own.iter().filter(|&&other| !std::ptr::eq(other, listener) && port(other) == port(listener));
            others.any(|&other| family(other) != family(listener) || host(other) == host(listener))
                || families.get(&port(listener)).is_some_and(|&first| first != family(listener))
                || hosts.contains(&host(listener))
        });
        found.extend(refused.iter().map(|listener| (Key::of(holder), listener.name.value.clone())));
        families.extend(kept.iter().map(|listener| (port(listener), family(listener))));
        hosts.extend(kept.into_iter().map(host));
    }
    found
}

impl Key {
    /// That of the Gateway or ListenerSet that `child` names.
    pub fn of_parent(child: &Object, parent: &ParentRef) -> Option<Self> {
        Some(Self::new(parent.kind?, parent.namespace_or(&child.meta.namespace), &parent.name))
    }
}

impl Store {
    /// The older comes first. Objects that are applied together are as old as each other.
    pub fn seniority(&self, object: &Object) -> (i64, Option<u32>) {
        (object.meta.created.unwrap_or(i64::MAX), self.born(&Key::of(object)))
    }

    /// The Gateway that a ListenerSet names.
    pub fn parent_of(&self, set: &Object) -> Option<&Object> {
        self.object(&Key::of_parent(set, set.gateway()?.parent.as_ref()?)?).map(Rc::as_ref)
    }

    /// That Gateway, if it does not take the set.
    pub fn refusing_parent(&self, set: &Object) -> Option<&Object> {
        let gateway = self.parent_of(set)?;
        (self.admits(&gateway.gateway()?.allowed_sets, gateway, set) == Some(false)).then_some(gateway)
    }

    /// Whether `host` lets `guest` attach from where it is. `None` if that depends on labels that are not known.
    pub fn admits(&self, allowed: &Allowed, host: &Object, guest: &Object) -> Option<bool> {
        match allowed.from.as_str() {
            "All" => Some(true),
            "Same" => Some(host.meta.namespace.value == guest.meta.namespace.value),
            "Selector" => self.selects_namespace(&allowed.selector, &guest.meta.namespace),
            _ => Some(false),
        }
    }
}
