//! Finds the objects that a command names.

use super::Flag;
use super::call::Call;
use super::resource::{Wanted, in_errors, name_of, targets, wanted};
use super::{Context, Effect, fields, flags};
use crate::api::Object;
use crate::api::{Kind, Labels};
use crate::endpoints::ServiceState;
use crate::print::{gateway, objects, workloads};
use crate::store::{Key, Pod, Store};
use crate::yaml::Node;

pub const DEPRECATION: &str = "Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice";

pub use super::write::flags::FILENAME;
pub const IGNORE_NOT_FOUND: Flag = Flag::switch("ignore-not-found");

/// Gives the objects of a kind in a namespace and of a name. `None` means any.
type Fetch = fn(Context, Kind, Option<&str>, Option<&str>) -> Vec<Node>;

#[derive(Default)]
pub struct Found {
    pub objects: Vec<(Kind, Node)>,
    /// One object was asked for by name.
    pub is_single: bool,
    /// Several kinds were answered for, even if with nothing.
    pub has_several_kinds: bool,
    /// No kind that was asked for lives in a namespace.
    pub is_cluster_wide: bool,
}

pub fn identity(object: &Node) -> (&str, &str) {
    (object.at("metadata.namespace").str(), object.at("metadata.name").str())
}

/// What a reading verb is asked for.
pub fn find(context: Context, call: &Call, fetch: Fetch, effect: &mut Effect) -> Result<Found, String> {
    if let Some(file) = call.value(&FILENAME) {
        let text = context.manifests(file, call.is_on(&flags::RECURSIVE)).ok_or_else(|| super::files::missing(file))?;
        let roots: Vec<Node> = text.split("\n---").filter_map(crate::api::event_tree).collect();
        let named = roots.iter().filter_map(|root| {
            let kind = Kind::of(root)?;
            Some(Wanted { kind, name: Some(name_of(kind, root)), prefix: String::new() })
        });
        let stated = roots.iter().map(|root| identity(root).0).find(|namespace| !namespace.is_empty());
        let context = Context { namespace: stated.unwrap_or(context.namespace), ..context };
        return find_targets(context, call, &named.collect::<Vec<_>>(), fetch, effect);
    }
    match wanted(&context.cluster.store, &call.words)? {
        Ok(targets) => find_targets(context, call, &targets, fetch, effect),
        Err(why) => {
            effect.fail(&format!("error: {why}"));
            Ok(Found::default())
        }
    }
}

fn find_targets(
    context: Context,
    call: &Call,
    targets: &[Wanted],
    fetch: Fetch,
    effect: &mut Effect,
) -> Result<Found, String> {
    let is_cluster_wide = targets.iter().all(|target| !target.kind.is_namespaced());
    let namespace = searched_namespace(context, call);
    let has_name = targets.iter().any(|target| target.name.is_some());
    if has_name && namespace.is_none() && !is_cluster_wide {
        return Err("a name needs one namespace: use -n in place of -A".into());
    }
    if has_name && call.selector.is_some() {
        return Err("give a name or -l, not both".into());
    }
    if context.cluster.behaviour.deprecates_endpoints && targets.iter().any(|target| target.kind == Kind::Endpoints) {
        effect.warn(DEPRECATION);
    }
    let (mut objects, mut answered) = (Vec::new(), Vec::new());
    for target in targets {
        let (kind, name) = (target.kind, target.name.as_deref());
        let mut fetched = fetch(context, kind, namespace, name);
        fetched.retain(|object| name_of(kind, object).starts_with(&target.prefix));
        if let Some(selector) = &call.selector {
            fetched.retain(|object| selector.matches(&Labels::decode(object.at("metadata.labels"))));
        }
        let by_field = call.value(&fields::FIELD_SELECTOR).unwrap_or_default();
        if let Err(why) = fields::retain(&mut fetched, kind, by_field) {
            effect.fail(&format!("Error from server (BadRequest): {why}"));
            continue;
        }
        if let Some(name) = name.filter(|_| fetched.is_empty()) {
            match namespace.filter(|namespace| kind.is_namespaced() && !context.cluster.store.has_namespace(namespace))
            {
                _ if call.is_on(&IGNORE_NOT_FOUND) => {}
                Some(absent) => effect.not_found("namespaces", absent),
                None => {
                    let (plural, name) = in_errors(kind, name);
                    effect.not_found(&plural, name);
                }
            }
            continue;
        }
        answered.push((kind, &target.prefix));
        objects.extend(fetched.into_iter().map(|object| (kind, object)));
    }
    let has_several_kinds = answered.iter().any(|&kind| kind != answered[0]);
    Ok(Found { objects, is_single: has_name && targets.len() == 1, has_several_kinds, is_cluster_wide })
}

fn searched_namespace<'a>(context: Context<'a>, call: &Call<'a>) -> Option<&'a str> {
    (!call.is_on(&flags::ALL_NAMESPACES)).then(|| call.namespace(context))
}

/// Says that nothing was found, unless an error already did.
pub fn report_none(context: Context, call: &Call, found: &Found, effect: &mut Effect) {
    if effect.output.exit_code != 0 || call.is_on(&IGNORE_NOT_FOUND) {
        return;
    }
    match searched_namespace(context, call).filter(|_| !found.is_cluster_wide) {
        Some(namespace) => effect.warn(&format!("No resources found in {namespace} namespace.")),
        None => effect.warn("No resources found"),
    }
}

/// By namespace and name. `None` means any.
pub fn fetch(context: Context, kind: Kind, namespace: Option<&str>, name: Option<&str>) -> Vec<Node> {
    let cluster = context.cluster;
    let namespace = namespace.filter(|_| kind.is_namespaced());
    let is_wanted = |(object_namespace, object_name): (&str, &str)| {
        namespace.is_none_or(|ns| ns == object_namespace) && name.is_none_or(|name| name == object_name)
    };
    // A question about files is about what they hold. The API server's Service has always been listed beside that.
    let shows_system = context.is_live || name.is_some();
    let is_listed =
        |state: &&ServiceState| shows_system || !state.is_system() || kind == Kind::Service && state.is_api_server();
    let is_shown = |object: &Object| shows_system || !object.is_system;
    let mut found = Vec::new();
    for state in context.services.with_system().filter(is_listed) {
        match kind {
            Kind::EndpointSlice if namespace.is_none_or(|namespace| namespace == state.namespace) => {
                let slices =
                    state.results().slices.iter().filter(|slice| is_wanted((&state.namespace, &slice.meta.name)));
                found.extend(slices.map(|slice| objects::slice(cluster, slice)));
            }
            _ if !is_wanted((&state.namespace, &state.name)) => {}
            Kind::Endpoints => {
                found.extend(state.endpoints().map(|derived| objects::endpoints(cluster, &derived.endpoints)))
            }
            Kind::Service => found.extend(state.service.iter().map(|stored| objects::service(cluster, stored))),
            _ => {}
        }
    }

    let pods = cluster
        .store
        .pods
        .with_system()
        .filter(|pod| kind == Kind::Pod && is_shown(&pod.object) && is_wanted((pod.namespace(), &pod.name)));
    found.extend(pods.map(|pod| objects::pod(cluster, pod)));
    let is_key_wanted = |key: &Key| key.kind == kind && is_wanted((&key.namespace, &key.name));
    let stored =
        cluster.store.workloads().filter(|workload| is_key_wanted(&workload.key) && is_shown(&workload.object));
    found.extend(stored.map(|workload| workloads::workload(cluster, workload)));
    let nodes = cluster.store.nodes().iter().filter(|node| kind == Kind::Node && is_wanted(("", &node.name)));
    found.extend(nodes.map(|node| objects::node(cluster, node)));
    let plain: Vec<Key> = match kind {
        Kind::Namespace => context.cluster.store.namespaces().map(|name| Key::new(kind, "", name)).collect(),
        _ => {
            let stored = cluster.store.all(kind).filter(|object| is_shown(object)).map(|object| Key::of(object));
            let given = Store::given_name(kind)
                .filter(|_| shows_system)
                .into_iter()
                .flat_map(|name| cluster.store.namespaces().map(move |namespace| Key::new(kind, namespace, name)));
            stored.chain(given.filter(|key| cluster.store.object(key).is_none())).collect()
        }
    };
    found.extend(plain.iter().filter(|key| is_key_wanted(key)).map(|key| gateway::served(context.services, key)));
    // The API server lists by storage key, where a slash follows the namespace.
    found.sort_by_cached_key(|object| {
        let (namespace, name) = identity(object);
        format!("{namespace}/{name}")
    });
    found
}

/// A name that ends in `*` stands for the first pod that starts so, since generated names are hard to type.
pub fn pods<'a>(
    context: Context<'a>,
    call: &Call,
    words: &[&str],
    effect: &mut Effect,
) -> Result<Vec<&'a Pod>, String> {
    let namespace = call.namespace(context);
    let here = || context.cluster.store.pods.with_system().filter(|pod| pod.namespace().as_str() == namespace);
    let mut pods = Vec::new();
    for (kind, name) in targets(words)? {
        match (name, &call.selector) {
            _ if kind != Kind::Pod => {
                return Err(format!("only pods can be changed with {}; edit the YAML for the rest", call.verb.name));
            }
            (Some(name), _) => {
                let first = |prefix| {
                    let fitting = here().filter(|pod| pod.name.starts_with(prefix) && pod.is_active());
                    fitting.min_by_key(|pod| (pod.owner.is_none(), pod.name.as_str()))
                };
                match name.strip_suffix('*').map_or_else(|| context.cluster.store.pods.named(namespace, name), first) {
                    Some(pod) => pods.push(pod),
                    None => effect.not_found("pods", name),
                }
            }
            (None, Some(selector)) => pods.extend(here().filter(|pod| selector.matches(&pod.labels))),
            (None, None) if call.is_on(&flags::ALL) => pods.extend(here()),
            (None, None) => return Err("name a pod, or use -l or --all".into()),
        }
    }
    if pods.is_empty() && effect.output.exit_code == 0 {
        effect.warn("No resources found");
    }
    Ok(pods)
}
