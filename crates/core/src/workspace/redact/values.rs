//! Of free text, such as arguments and env values, keeps the words that findings read: Services, ports and binds.

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::api::Kind;
use crate::input::Reading;
use crate::network::{binds, mentions};
use crate::source::{Span, Text};
use crate::words::is_near;

const OWN_HOSTS: [&str; 10] = ["", "0.0.0.0", "127.0.0.1", "localhost", "::", "[::]", "::1", "[::1]", "*", "+"];
const SCHEMES: [&str; 14] = [
    "http",
    "https",
    "ws",
    "wss",
    "grpc",
    "dns",
    "tcp",
    "redis",
    "postgres",
    "postgresql",
    "mysql",
    "mongodb",
    "amqp",
    "nats",
];
const PLAIN_WORDS: &[&str] = &[
    "sleep",
    "/bin/sleep",
    "sh",
    "/bin/sh",
    "bash",
    "/bin/bash",
    "runserver",
    "true",
    "/agnhost",
    "netexec",
    "serve-hostname",
];
/// What follows one of these is an address.
const CLIENTS: [&str; 3] = ["curl", "wget", "nc"];

#[derive(Default)]
pub struct Sieve {
    services: FxHashSet<Text>,
    ports: FxHashSet<i64>,
    /// Each hidden value's number. Values that differed still do, so a change to one still starts a rollout.
    numbers: FxHashMap<String, usize>,
    /// Values that may travel after all.
    pub spared: FxHashSet<String>,
    /// The object at hand was printed, so its lines may be other than they seem.
    pub is_printout: bool,
    /// The scalars that were changed, for a printout to be changed alike.
    pub edits: Vec<(Span, String)>,
}

impl Sieve {
    /// Takes note of the names and ports of a text's Services, which travel anyway.
    pub fn learn(&mut self, reading: &Reading) {
        for service in reading.objects().filter(|object| object.kind == Kind::Service) {
            self.services.insert(service.meta.name.value.clone());
            let ports = service.root.at("spec.ports").items().iter();
            self.ports.extend(ports.flat_map(|port| ["port", "targetPort"].map(|key| port.get(key).int())).flatten());
        }
    }

    pub fn knows_service(&self, name: &str) -> bool {
        self.services.contains(name)
    }

    /// One that sifts alike, and has hidden nothing yet.
    pub fn without_memory(&self) -> Self {
        Self {
            services: self.services.clone(),
            ports: self.ports.clone(),
            spared: self.spared.clone(),
            ..Self::default()
        }
    }

    /// In the order in which they were met.
    pub fn hidden(&self) -> impl Iterator<Item = &str> {
        self.numbers.iter().sorted_by_key(|(_, number)| **number).map(|(value, _)| value.as_str())
    }

    /// What stands in for a value. It is no host's name.
    pub fn hide(&mut self, value: &str) -> String {
        self.number(value).map_or(value.into(), |number| format!("(hidden-{number})"))
    }

    /// The same for a field that must hold a name or a path. `start` is the part of a path that is kept.
    pub fn hide_after(&mut self, start: &str, value: &str) -> String {
        self.number(value).map_or(value.into(), |number| format!("{start}hidden-{number}"))
    }

    fn number(&mut self, value: &str) -> Option<usize> {
        let next = self.numbers.len() + 1;
        (!self.spared.contains(value)).then(|| *self.numbers.entry(value.into()).or_insert(next))
    }

    /// `outer` is the variable or the flag that the text belongs to.
    pub fn words(&mut self, text: &str, outer: &str) -> String {
        if self.spared.contains(text) {
            return text.into();
        }
        if is_secret(outer) && !outer.starts_with('-') && !text.is_empty() {
            return self.hide(text);
        }
        let words: Vec<&str> = text.split_whitespace().map(|word| word.trim_matches(['"', '\'', ';'])).collect();
        let keys = std::iter::once(outer).chain(words.iter().copied());
        let kept: Vec<Option<String>> = words.iter().zip(keys).map(|(word, key)| self.word(word, key)).collect();
        if kept.iter().zip(&words).all(|(kept, word)| kept.as_deref() == Some(*word)) {
            return text.into();
        }
        let mark = self.hide(text);
        let marked = |word: Option<String>| word.map_or(mark.clone(), |word| word.replace('\0', &mark));
        let line = kept.into_iter().map(marked).dedup().join(" ");
        // A bind counts for less in a script.
        let is_script = line != mark && text.trim().contains(['\n', ';', '&', '|']);
        if is_script { line + ";" } else { line }
    }

    /// A NUL stands where the mark goes.
    fn word(&self, word: &str, key: &str) -> Option<String> {
        if is_secret(key) && !word.starts_with("--") {
            return None;
        }
        if PLAIN_WORDS.contains(&word) {
            return Some(word.into());
        }
        match word.split_once('=').filter(|(name, _)| is_name(name)) {
            Some((name, value)) => match self.list(value.trim_matches(['"', '\'']), name) {
                Some(kept) => Some(format!("{}={kept}", masked(name))),
                None => flag(name).map(|name| format!("{name}=\0")),
            },
            None => flag(word).or_else(|| self.list(word, key)),
        }
    }

    fn list(&self, value: &str, key: &str) -> Option<String> {
        let kept = value.split([',', ';']).filter_map(|item| self.item(item, key)).join(",");
        (!kept.is_empty() && !is_secret(key)).then_some(kept)
    }

    fn item(&self, item: &str, key: &str) -> Option<String> {
        let is_duration = key.ends_with("sleep") && item.trim_end_matches(['s', 'm']).parse::<f32>().is_ok();
        let is_port = item.trim_start_matches("-p").parse().is_ok_and(|number| self.is_port(number, key));
        if is_duration || is_port || OWN_HOSTS.contains(&item) {
            return Some(item.into());
        }
        let (scheme, rest) = item.split_once("://").unwrap_or(("", item));
        let scheme = match scheme {
            "" => String::new(),
            _ => format!("{}://", if SCHEMES.contains(&scheme) { scheme } else { "tcp" }),
        };
        let authority = rest.trim_start_matches('/').split(['/', '?']).next()?.rsplit('@').next()?;
        let with_port = authority.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok());
        if with_port.is_some_and(|(host, _)| OWN_HOSTS.contains(&host) || is_variable(host)) {
            return Some(format!("{scheme}{authority}"));
        }
        let (form, host, port) = mentions::read(key, item)?;
        // Without such a sign, `web:12345` may as well be a user and a password.
        let is_address =
            !scheme.is_empty() || host.contains(".svc") || mentions::names_host(key) || CLIENTS.contains(&key);
        if !is_address && port.is_some_and(|port| !self.ports.contains(&port)) {
            return None;
        }
        let name = host.rsplit('/').next()?.split('.').next()?;
        let is_known = self.services.contains(name) || self.services.iter().any(|known| is_near(name, known));
        (is_known || host.contains(".svc")).then(|| match (form, with_port) {
            (mentions::Form::Host, Some((_, port))) => format!("{scheme}{host}:{port}"),
            _ => format!("{scheme}{host}"),
        })
    }

    pub fn is_port(&self, number: i64, key: &str) -> bool {
        let is_named = key == "-p" || has_word(key, &["port", "ports", "listen", "bind", "addr", "address"]);
        (0..=65535).contains(&number) && (is_named || self.ports.contains(&number)) && !is_secret(key)
    }
}

fn has_word(key: &str, words: &[&str]) -> bool {
    key.split(|c: char| !c.is_ascii_alphabetic()).any(|part| words.iter().any(|word| part.eq_ignore_ascii_case(word)))
}

/// A password may well look like a port or a Service's name.
pub fn is_secret(key: &str) -> bool {
    let last = key.rsplit(['-', '_', '.']).next().unwrap_or_default();
    is_name(key) && has_word(last, &["password", "passwd", "pass", "pwd", "pin", "secret", "token", "key"])
}

pub fn is_name(word: &str) -> bool {
    !word.is_empty() && word.chars().all(|c| c.is_ascii_alphanumeric() || "-_./".contains(c))
}

fn is_read(part: &str) -> bool {
    binds::reads_word(part) || mentions::reads_word(part)
}

/// The name of a flag or a variable, with an `x` for each part that means nothing to the analysis.
fn masked(name: &str) -> String {
    let part = |piece: &str| {
        let word = piece.trim_end_matches(['-', '_', '.']);
        if word.len() < 2 || is_read(word) { piece.to_owned() } else { format!("x{}", &piece[word.len()..]) }
    };
    name.split_inclusive(['-', '_', '.']).map(part).collect()
}

/// A single letter, or a flag that the analysis reads. A password may begin with a dash too.
fn flag(word: &str) -> Option<String> {
    let is_flag = word.starts_with('-') && is_name(word);
    let letters = word.chars().filter(char::is_ascii_alphanumeric).count();
    (is_flag && (letters < 2 || word.split(['-', '_', '.']).any(is_read))).then(|| masked(word))
}

fn is_variable(host: &str) -> bool {
    host.strip_prefix("$(").and_then(|rest| rest.strip_suffix(')')).is_some_and(is_name)
}
