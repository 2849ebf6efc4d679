//! The one table of verbs. Running, help, completion and the `endpoints` program all read it.
//!
//! A verb is one file here with a `VERB`, and one row in `VERBS`. A sub-verb is a verb whose name has
//! several words, such as `rollout status`.

mod about;
mod apply;
mod clear;
mod config;
mod cp;
mod create;
mod create_config;
mod create_ingress;
mod create_service;
mod debug;
mod delete;
mod describe;
mod diff;
pub mod edit;
mod events;
mod exec;
mod explain;
mod expose;
mod get;
pub mod help;
mod label;
mod logs;
mod nodes;
mod patch;
mod port_forward;
mod probe;
mod proxy;
mod rollout;
pub mod run;
mod scale;
mod set;
mod wait;

use super::call::Call;
use super::flags::Flag;
use super::{Context, Effect};

/// In the order of help.
const VERBS: &[Verb] = &[
    get::VERB,
    events::VERB,
    events::OWN_VERB,
    describe::VERB,
    delete::VERB,
    create::VERB,
    create::DEPLOYMENT,
    create_service::CLUSTER_IP,
    create_service::NODE_PORT,
    create_service::LOAD_BALANCER,
    create_service::EXTERNAL_NAME,
    create::NEW_NAMESPACE,
    create_ingress::VERB,
    create::JOB,
    create_config::CONFIG_MAP,
    create_config::GENERIC_SECRET,
    create_config::TLS_SECRET,
    create_config::REGISTRY_SECRET,
    create_config::SERVICE_ACCOUNT,
    run::VERB,
    expose::VERB,
    apply::APPLY,
    apply::REPLACE,
    diff::VERB,
    edit::VERB,
    patch::VERB,
    set::IMAGE,
    set::ENV,
    set::SERVICE_SELECTOR,
    set::RESOURCES,
    set::SERVICE_ACCOUNT,
    label::LABEL,
    label::ANNOTATE,
    scale::VERB,
    nodes::CORDON,
    nodes::UNCORDON,
    nodes::DRAIN,
    nodes::TAINT,
    config::SET_CONTEXT,
    config::CURRENT_CONTEXT,
    config::GET_CONTEXTS,
    config::USE_CONTEXT,
    config::DELETE_CONTEXT,
    config::VIEW,
    exec::VERB,
    cp::VERB,
    debug::VERB,
    logs::VERB,
    port_forward::VERB,
    proxy::VERB,
    rollout::status::VERB,
    rollout::history::VERB,
    rollout::change::UNDO,
    rollout::change::RESTART,
    rollout::change::PAUSE,
    rollout::change::RESUME,
    about::VERSION,
    about::CLUSTER_INFO,
    about::API_RESOURCES,
    about::API_VERSIONS,
    explain::VERB,
    help::VERB,
    probe::FAIL,
    probe::PASS,
    wait::VERB,
    clear::VERB,
];

pub struct Verb {
    pub name: &'static str,
    /// Its arguments, as help has them.
    pub arguments: &'static str,
    /// Those that it uses, which help and completion show. They go before a common flag of the same spelling.
    pub flags: &'static [Flag],
    pub(super) reach: Reach,
    /// An error means that the call was wrong: the effect is dropped, and its usage is shown.
    pub(super) run: fn(Context, &Call, &mut Effect) -> Result<(), String>,
    /// What could follow the call's arguments.
    pub(super) complete: fn(Context, &Call) -> Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    /// kubectl's, and it only reads.
    Reads,
    /// kubectl's, and it needs a simulation. It only names actions: the caller adds those to its history.
    Changes,
    /// The same through `write::run`, which reads the cluster from the effect and objects to a call only at first.
    Writes,
    /// It needs a simulation, and kubectl has no such verb.
    Playground,
}

impl Verb {
    pub(super) fn words(&self) -> impl Iterator<Item = &'static str> {
        self.name.split(' ')
    }

    /// The next word of its name, if that begins with `typed`.
    pub(super) fn word_after(&self, typed: &[&str]) -> Option<&'static str> {
        let mut words = self.words();
        typed.iter().all(|&word| words.next() == Some(word)).then(|| words.next())?
    }

    pub(super) fn is_available(&self, is_live: bool) -> bool {
        is_live || self.reach == Reach::Reads
    }
}

/// The verbs that can run with a simulation, or without one.
pub fn available(is_live: bool) -> impl Iterator<Item = &'static Verb> {
    VERBS.iter().filter(move |verb| verb.is_available(is_live))
}

/// The verb with the longest name that `words` begin with.
pub fn find(words: &[&str]) -> Option<&'static Verb> {
    let spelled = |(position, &word)| match (words[0], position, word) {
        ("get", 1, "ev" | "event") => "events",
        ("create", 1, "deploy") => "deployment",
        ("create", 1, "svc") => "service",
        ("create", 1, "ns") => "namespace",
        ("create", 1, "ing") => "ingress",
        ("create", 1, "cm") => "configmap",
        ("create" | "set", 1, "sa") => "serviceaccount",
        _ => word,
    };
    let fits = |verb: &&Verb| verb.words().eq(words.iter().enumerate().map(spelled).take(verb.words().count()));
    VERBS.iter().filter(fits).max_by_key(|verb| verb.name.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_row_hides_another() {
        for (row, verb) in VERBS.iter().enumerate() {
            assert!(VERBS[..row].iter().all(|earlier| earlier.name != verb.name), "{}", verb.name);
        }
    }

    #[test]
    fn a_sub_verb_is_offered_word_by_word() {
        let verb = Verb { name: "rollout status", ..get::VERB };
        let typed = [&[][..], &["rollout"], &["rollout", "status"], &["get"]];
        assert_eq!(typed.map(|words| verb.word_after(words)), [Some("rollout"), Some("status"), None, None]);
    }
}
