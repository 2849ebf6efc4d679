//! What the verbs that write have in common: dry runs, sending a change, and saying what came of it.

pub mod build;
mod causes;
mod errors;
mod field_order;
pub mod flags;
pub mod manifests;
mod record;
mod targets;
mod unknown_fields;
mod warnings;

pub use causes::LABEL_VALUE;
pub use errors::{Attempt, group_kind, status};
pub use targets::Target;

use rustc_hash::FxHashSet;

use super::resource::qualified;
use super::{Call, Context, Effect, lookup};
use crate::api::patch::{self, PatchType};
use crate::api::{Cause, Kind, Selector, update};
use crate::print::objects;
use crate::store::{Key, Refusal};
use crate::workloads::{Action, Cluster, Cursor, Event};
use crate::yaml::{self, Node, json, kyaml};

/// An error is kubectl's own, which it prints after `error: `.
pub type Outcome = Result<(), String>;

#[derive(Clone, Copy, PartialEq)]
pub enum DryRun {
    No,
    Client,
    Server,
}

/// One command that writes.
pub struct Writer<'a> {
    /// Its cluster may be out of date: see `cluster` and `present`.
    pub context: Context<'a>,
    pub call: &'a Call<'a>,
    pub effect: &'a mut Effect,
    pub dry_run: DryRun,
    /// What a dry run changes in place of the cluster.
    trial: Option<Cluster>,
    has_printed: bool,
    refusals: Vec<errors::Message>,
    warned: FxHashSet<String>,
}

/// Runs a verb's `body`.
pub fn run(context: Context, call: &Call, effect: &mut Effect, body: impl Fn(&mut Writer) -> Outcome) -> Outcome {
    run_body(context, call, effect, &body)
}

fn run_body(context: Context, call: &Call, effect: &mut Effect, body: &dyn Fn(&mut Writer) -> Outcome) -> Outcome {
    let dry_run = match call.value(&flags::DRY_RUN) {
        _ if call.is_on(&flags::LOCAL) => DryRun::Client,
        _ if call.verb.name == "diff" => DryRun::Server,
        Some("client") => DryRun::Client,
        Some("server") => DryRun::Server,
        Some("true") => {
            effect.warn("Warning: --dry-run is deprecated and can be replaced with --dry-run=client.");
            DryRun::Client
        }
        _ => DryRun::No,
    };
    super::format::check_release(call.output(), context.cluster.behaviour)?;
    if !matches!(call.output(), "" | "yaml" | "kyaml" | "json" | "name") {
        return Err(format!("{} prints only -o yaml, kyaml, json or name here; use get for the rest", call.verb.name));
    }
    let trial = (dry_run != DryRun::No).then(|| effect.cluster().clone());
    if call.is_on(&flags::RECORD) {
        effect.warn("Flag --record has been deprecated, --record will be removed in the future");
    }
    let mut writer = Writer {
        context,
        call,
        effect,
        dry_run,
        trial,
        has_printed: false,
        refusals: Vec::new(),
        warned: FxHashSet::default(),
    };
    let (outcome, refusals) = (body(&mut writer), writer.refusals);
    for message in &refusals {
        effect.fail(if refusals.len() == 1 { &message.alone } else { &message.among_others });
    }
    if let Err(message) = outcome {
        effect.fail(&format!("error: {message}"));
    }
    Ok(())
}

/// What completion offers to a verb that takes any kind.
pub const TYPES: &[&str] = &[
    "deployment",
    "pod",
    "svc",
    "ep",
    "statefulset",
    "daemonset",
    "rs",
    "job",
    "ingress",
    "netpol",
    "ns",
    "node",
    "cm",
    "secret",
];

/// The words that name objects, and those from the first `KEY=VALUE` or `KEY-` on.
pub fn split_at_pairs<'w, 'a>(words: &'w [&'a str]) -> (&'w [&'a str], &'w [&'a str]) {
    words.split_at(words.iter().position(|word| word.contains('=') || word.ends_with('-')).unwrap_or(words.len()))
}

/// `KEY=VALUE`, or `KEY-` for no value.
pub fn assignment(word: &str) -> Result<(&str, Option<&str>), String> {
    let removal = || word.strip_suffix('-').map(|key| (key, None));
    let pair = word.split_once('=').map(|(key, value)| (key, Some(value))).or_else(removal);
    pair.ok_or_else(|| format!("all resources must be specified before the changes: {word}"))
}

pub fn key_of(kind: Kind, root: &Node) -> Key {
    Key::new(kind, root.at("metadata.namespace").str(), &super::resource::name_of(kind, root))
}

/// Sets the value at a path such as `spec.selector`. A null removes it.
pub fn with_path(root: &Node, path: &str, node: Node) -> Node {
    match path.split_once('.') {
        Some((key, rest)) => root.clone().with(key, with_path(root.get(key), rest, node)),
        None => root.clone().with(path, node),
    }
}

impl<'a> Writer<'a> {
    /// As this command has left it so far.
    pub fn cluster(&self) -> &Cluster {
        self.trial.as_ref().unwrap_or_else(|| self.effect.cluster())
    }

    /// For what controllers derive. That is slow after each change, so `cluster` serves wherever it can.
    pub fn present(&self) -> Context<'_> {
        self.effect.present(self.context)
    }

    pub fn namespace(&self) -> &'a str {
        self.call.namespace(self.context)
    }

    /// What picks the objects to act on. The `--selector` of `expose` is the new Service's instead.
    fn selector(&self) -> Option<&'a Selector> {
        if self.call.verb.name == "expose" { None } else { self.call.selector.as_ref() }
    }

    /// The one word after the verb.
    pub fn name(&self) -> Result<&'a str, String> {
        match self.call.words[..] {
            [name] => Ok(name),
            _ => Err(format!("exactly one NAME is required, got {}", self.call.words.len())),
        }
    }

    pub fn send(&mut self, action: Action) -> Result<(), Refusal> {
        match &mut self.trial {
            Some(trial) => try_on(trial, action),
            None => self.effect.try_action(action),
        }
    }

    /// Whether the action would be refused only because it changes fields that cannot be changed.
    pub fn changes_immutable_fields(&self, action: Action) -> bool {
        let Err(Refusal::Invalid(rejections)) = try_on(&mut self.cluster().clone(), action) else { return false };
        rejections.iter().all(|rejection| matches!(rejection.cause, Cause::Forbidden(update::IMMUTABLE)))
    }

    /// Creates the object that a generator built, and reports it as `done`.
    pub fn create(&mut self, kind: Kind, root: Node, done: &str, attempt: Attempt) {
        let is_placed = root.at("metadata.namespace").text().is_some() || !kind.is_namespaced();
        let placed =
            if is_placed { root.clone() } else { with_path(&root, "metadata.namespace", self.namespace().into()) };
        let key = key_of(kind, &placed);
        if self.dry_run == DryRun::Client {
            return self.report(&key, &root, done);
        }
        let sent = build::without_blanks(placed);
        let manifest = yaml::write::to_string(&sent);
        let is_saved = self.call.is_on(&flags::SAVE_CONFIG) && self.cluster().store.object(&key).is_none();
        let action = if is_saved { Action::Apply { manifest } } else { Action::Create { manifest } };
        if self.admit(&key, &sent, action, attempt) {
            let named = key.name.is_empty().then(|| self.cluster().store.last_generated().cloned()).flatten();
            self.report_stored(&named.unwrap_or(key), done);
        }
    }

    /// Sends an object that may be new, and says why if it is refused.
    pub fn admit(&mut self, key: &Key, root: &Node, action: Action, attempt: Attempt) -> bool {
        let exists = |name: &str| self.cluster().store.has_namespace(name);
        if key.kind.is_namespaced() && !exists(&key.namespace) {
            let missing = Key::new(Kind::Namespace, "", &key.namespace);
            self.refuse(&missing, root, &Refusal::NotFound, attempt);
            return false;
        }
        let is_there = key.kind == Kind::Namespace && exists(&key.name) || self.cluster().store.given(key).is_some();
        let is_taken = is_there && matches!(action, Action::Create { .. });
        let result = if is_taken { Err(Refusal::AlreadyExists) } else { self.send(action) };
        self.warn_of_kind(key.kind);
        match &result {
            Ok(()) => self.warn_of_object(key.kind, root),
            Err(refusal) => self.refuse(key, root, refusal, attempt),
        }
        result.is_ok()
    }

    pub fn refuse(&mut self, key: &Key, root: &Node, refusal: &Refusal, attempt: Attempt) {
        self.refusals.push(errors::message(key, root, refusal, attempt, self.cluster().behaviour));
    }

    /// Makes the target into `next`, by a patch that names only what differs. `None` if that is refused.
    pub fn change(&mut self, target: &Target, next: &Node, attempt: Attempt) -> Option<bool> {
        let change = patch::diff(&target.root, next);
        if change.entries().is_empty() {
            return Some(false);
        }
        self.patch(target, &change, PatchType::Strategic, attempt)
    }

    /// Whether the patch changed anything. `None` if it is refused.
    pub fn patch(&mut self, target: &Target, change: &Node, patch_type: PatchType, attempt: Attempt) -> Option<bool> {
        let key = &target.key;
        let next = patch::patch(&target.root, change, patch_type);
        let next =
            next.inspect_err(|misfit| self.refuse(key, change, &Refusal::Misfit(misfit.clone()), attempt)).ok()?;
        if self.dry_run == DryRun::Client {
            return Some(!patch::is_same(&target.root, &next));
        }
        if self.cluster().store.object(key).is_none() {
            return self.change_unstored(target, &next, attempt);
        }
        let action = Action::Patch { object: key.clone(), patch: yaml::write::to_string(change), patch_type };
        self.update(key, &next, action, attempt)
    }

    /// A namespace that is only named gets an object, as does what it is given. Anything else is a controller's.
    fn change_unstored(&mut self, target: &Target, next: &Node, attempt: Attempt) -> Option<bool> {
        if target.key.kind != Kind::Namespace && !target.key.kind.is_kept() {
            self.effect.warn(&format!("Note: the cluster itself writes {}, so the change is not kept.", target.name()));
            return Some(true);
        }
        let action = Action::Apply { manifest: yaml::write::to_string(next) };
        self.admit(&target.key, next, action, attempt).then_some(true)
    }

    /// Sends an action on a stored object. Whether it changed anything, or `None` if it is refused.
    pub fn update(&mut self, key: &Key, next: &Node, action: Action, attempt: Attempt) -> Option<bool> {
        let before = self.cluster().store.manifest(key).unwrap_or_default();
        let behaviour = self.cluster().behaviour;
        let selects = |root: &Node| {
            let is_alias = root.at("spec.type").str() == "ExternalName" && !behaviour.selects_for_external_name;
            key.kind == Kind::Service && !root.at("spec.selector").entries().is_empty() && !is_alias
        };
        let derived = if selects(&before) && !selects(next) { self.derived(key) } else { Vec::new() };
        self.send(action).inspect_err(|refusal| self.refuse(key, next, refusal, attempt)).ok()?;
        let after = self.cluster().store.manifest(key).unwrap_or_default();
        if !selects(&after) {
            derived.into_iter().for_each(|manifest| self.abandon(manifest));
        }
        let is_changed = !patch::is_same(&before, &after);
        self.warn_of_kind(key.kind);
        // kubectl sends nothing where nothing differs.
        if is_changed {
            self.warn_of_object(key.kind, &after);
        }
        Some(is_changed)
    }

    /// The manifests of the Endpoints and the slices that controllers keep for a Service.
    fn derived(&self, key: &Key) -> Vec<String> {
        let Context { cluster, services, .. } = self.present();
        let Some(state) = services.get(&key.namespace, &key.name).filter(|state| state.selecting().is_some()) else {
            return Vec::new();
        };
        let results = state.results();
        let endpoints = results.derived.iter().map(|derived| objects::endpoints(cluster, &derived.endpoints));
        let slices = results.slices.iter().filter(|slice| slice.manager() == crate::api::Slice::CONTROLLER);
        endpoints
            .chain(slices.map(|slice| objects::slice(cluster, slice)))
            .map(|root| yaml::write::to_string(&root))
            .collect()
    }

    /// Controllers stop writing for a Service that no longer selects pods, and delete nothing.
    fn abandon(&mut self, manifest: String) {
        if self.send(Action::Apply { manifest }).is_err() {
            self.effect.warn("Note: a cluster would keep the former Endpoints, which could not be kept here.");
        }
    }

    /// Reports a target after `change` or `patch`.
    pub fn report_change(&mut self, target: &Target, next: &Node, done: &str) {
        if self.dry_run == DryRun::Client || self.cluster().store.object(&target.key).is_none() {
            return self.report(&target.key, next, done);
        }
        self.report_stored(&target.key, done);
    }

    /// Reports an object as the API server now returns it.
    pub fn report_stored(&mut self, key: &Key, done: &str) {
        self.record_change_cause(key);
        let is_printed = matches!(self.call.output(), "yaml" | "kyaml" | "json");
        let root = is_printed.then(|| {
            let services = crate::endpoints::Services::new(self.cluster().clone());
            served(Context::new(&services, &key.namespace), key)
        });
        self.report(key, &root.flatten().unwrap_or_default(), done);
    }

    pub fn report(&mut self, key: &Key, root: &Node, done: &str) {
        let name = qualified(key.kind, &key.name);
        let is_generated = self.dry_run == DryRun::Client && !self.has_files() && root.at("metadata.uid").is_null();
        let text = match self.call.output() {
            "yaml" if self.has_printed => format!("---\n{}", yaml::write::to_string(root)),
            "yaml" => yaml::write::to_string(root),
            "kyaml" if is_generated => kyaml::to_string_by(root, &field_order::rank),
            "kyaml" => kyaml::to_string(root),
            "json" if is_generated => json::to_string_by(root, &field_order::rank),
            "json" => json::to_string(root),
            "name" => name,
            _ if self.call.verb.name == "patch" => format!("{name} {done}"),
            _ => format!("{name} {done}{}", self.dry_run_mark()),
        };
        self.has_printed = true;
        self.effect.say(text.strip_suffix('\n').unwrap_or(&text));
    }

    pub fn dry_run_mark(&self) -> &'static str {
        match self.dry_run {
            DryRun::No => "",
            DryRun::Client => " (dry run)",
            DryRun::Server => " (server dry run)",
        }
    }
}

fn try_on(trial: &mut Cluster, action: Action) -> Result<(), Refusal> {
    let (at, skipped) = (trial.now, trial.skipped_events.len());
    trial.replay(&[Event { at, action }], Cursor { at, events: 1 });
    trial.skipped_events.drain(skipped..).next().map_or(Ok(()), Err)
}

/// An object as `get` would print it.
pub fn served(context: Context, key: &Key) -> Option<Node> {
    let namespace = key.kind.is_namespaced().then_some(key.namespace.as_str());
    lookup::fetch(context, key.kind, namespace, Some(&key.name)).pop()
}
