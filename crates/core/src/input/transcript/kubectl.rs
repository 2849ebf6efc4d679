//! What a pasted call of kubectl means for the question: a shell in a pod, a change, or a listing.

use super::{Caller, Listing, Scope, Shell};
use crate::api::Kind;
use crate::input::Command;
use crate::source::Span;

/// A command that makes or changes an object.
pub struct Change {
    /// After `kubectl`.
    pub words: Vec<String>,
    /// That of the command, or of the context.
    pub namespace: Option<String>,
    pub span: Span,
}

pub struct Call<'a> {
    /// After `kubectl`.
    words: &'a [String],
    command: Command,
    namespace: Option<String>,
}

impl<'a> Call<'a> {
    /// `context` is the namespace that an earlier `set-context` chose.
    pub fn parse(words: &'a [String], context: Option<&str>) -> Option<Self> {
        let own = words.split(|word| word == "--").next()?;
        let command = Command::parse(&own.join(" "))?;
        let namespace = command.namespace.as_deref().or(context).map(String::from);
        Some(Self { words: &words[1..], command, namespace })
    }

    pub fn verb(&self) -> &str {
        &self.command.verb
    }

    pub fn has(&self, wanted: &str) -> bool {
        self.words.iter().any(|word| word == wanted)
    }

    pub fn new_context(&self) -> Option<String> {
        if self.has("set-context") { self.command.namespace.as_ref().map(ToString::to_string) } else { None }
    }

    /// The words after the verb that are no flag and no flag's value.
    pub fn operands(&self) -> Vec<&'a str> {
        const VALUED: &[&str] = &[
            "--token",
            "--password",
            "--username",
            "--user",
            "--as",
            "--kubeconfig",
            "--cluster",
            "--server",
            "-s",
            "-n",
            "--namespace",
            "-c",
            "--container",
            "--image",
            "--restart",
            "--context",
            "--address",
        ];
        let mut words = self.words.iter().map(String::as_str).take_while(|word| *word != "--");
        let mut operands = Vec::new();
        while let Some(word) = words.next() {
            if VALUED.contains(&word) {
                words.next();
            } else if !word.starts_with('-') {
                operands.push(word);
            }
        }
        operands.split_off(1.min(operands.len()))
    }

    /// The pod that it runs a command in, and that command.
    pub fn in_pod(&self) -> Option<(Shell, Vec<String>)> {
        let is_attached = self.verb() == "run"
            && self.words.iter().any(|word| matches!(word.as_str(), "--rm" | "-i" | "-it" | "-ti" | "--stdin"));
        if !matches!(self.verb(), "exec" | "attach" | "debug") && !is_attached {
            return None;
        }
        let operands = self.operands();
        let inner = match self.words.iter().position(|word| word == "--") {
            Some(dashes) => self.words[dashes + 1..].to_vec(),
            None => operands.iter().skip(1).map(ToString::to_string).collect(),
        };
        let pod = operands
            .first()
            .filter(|name| !name.contains(['$', '<']) && !is_attached)
            .map(|name| name.trim_start_matches("pod/").to_owned());
        Some((Shell { caller: Some(Caller::Pod), is_shown: true, pod, namespace: self.namespace.clone() }, inner))
    }

    pub fn namespace(&self) -> Option<String> {
        self.namespace.clone()
    }

    pub fn change(&self, span: Span) -> Option<Change> {
        let reads_file = self
            .words
            .iter()
            .any(|word| word.starts_with("-f") || word.starts_with("--filename") || word.starts_with("--dry-run"));
        let is_change = matches!(self.verb(), "run" | "create" | "expose" | "scale" | "label") && !reads_file;
        is_change.then(|| Change { words: self.words.to_vec(), namespace: self.namespace(), span })
    }

    pub fn listing(&self, span: Span) -> Option<Listing> {
        let Command { verb, kinds, names, selector, all_namespaces, output, .. } = &self.command;
        let is_filtered = self.words.iter().any(|word| word.contains('|') || word.starts_with("--field-selector"));
        let is_read = output.as_deref().is_none_or(|format| matches!(format, "wide" | "yaml" | "kyaml" | "json"));
        if verb != "get" || !names.is_empty() || selector.is_some() || is_filtered || !is_read {
            return None;
        }
        let mut kinds = kinds.clone();
        if self.operands().first().is_some_and(|types| types.split(',').any(|word| word == "all")) {
            kinds.extend([Kind::Pod, Kind::Service, Kind::Deployment]);
        }
        let scope =
            if *all_namespaces { Scope::All } else { self.namespace().map_or(Scope::Current, Scope::Namespace) };
        Some(Listing { kinds, scope, span })
    }
}
