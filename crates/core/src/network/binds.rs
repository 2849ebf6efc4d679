//! The addresses that a container's command, arguments and variables tell it to listen on.

use crate::api::{Container, ip};
use crate::source::Span;

/// A flag or a variable, with its value.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub name: &'a str,
    pub value: &'a str,
    pub span: Option<Span>,
    /// Among several commands of a shell, any of which may be a client.
    is_in_script: bool,
}

/// Parts of a name that say that the address is the program's own.
const BINDING: &[&str] = &["bind", "listen", "listener", "listeners", "runserver"];
/// Parts that say it is another's, or only what the program tells others.
const DIALLING: &[&str] = &["advertise", "advertised", "connect", "upstream", "target", "backend", "remote"];
/// Parts that do not tell one listener of a program from another.
const GENERAL: &[&str] = &["addr", "address", "host", "hostname", "ip", "http", "server", "app", "all", "b"];
/// Parts that name one listener.
const LISTENERS: &[&str] = &["metrics", "stats", "health", "probe", "web", "grpc", "https", "admin", "telemetry"];

/// Parts of a name whose value may hold a port of the program's own.
const PORTS: &[&str] = &["port", "ports", "listen", "bind", "addr", "address", "urls", "opts"];

/// Whether this part of the name of a flag or a variable means anything here.
pub fn reads_word(part: &str) -> bool {
    [BINDING, DIALLING, GENERAL, LISTENERS, PORTS, &["aspnetcore"]].iter().any(|words| is_among(part, words))
}

pub(super) fn settings(container: &Container) -> Vec<Setting<'_>> {
    let mut words = Vec::new();
    for item in container.command.iter().chain(&container.args) {
        let is_in_script = item.trim().contains(['\n', ';', '&', '|']);
        let unquoted = item.split_whitespace().map(|word| word.trim_matches(['"', '\'', ';']));
        words.extend(unquoted.map(|value| Setting { name: "", value, span: item.span(), is_in_script }));
    }
    let mut settings = Vec::new();
    let mut previous = "";
    for word in words {
        let (name, value) = word.value.split_once('=').unwrap_or((previous, word.value));
        settings.push(Setting { name, value: value.trim_matches(['"', '\'']), ..word });
        previous = if word.value.contains('=') { "" } else { word.value };
    }
    for variable in &container.env {
        let (name, value) = (variable.name.as_str(), &variable.value);
        settings.push(Setting { name, value: value.as_str(), span: value.span(), is_in_script: false });
    }
    settings
}

fn is_among(part: &str, words: &[&str]) -> bool {
    words.iter().any(|word| part.eq_ignore_ascii_case(word))
}

pub fn is_loopback(host: &str) -> bool {
    host == "localhost" || ip::parse(host.trim_matches(['[', ']'])).is_some_and(|ip| ip.is_loopback())
}

/// Whether its command, arguments or variables have the number where a port of its own could stand.
pub(super) fn mentions_port(container: &Container, port: i64) -> bool {
    let names_a_port = |name: &str| name.split(|c: char| !c.is_ascii_alphabetic()).any(|part| is_among(part, PORTS));
    let values = container.env.iter().filter(|variable| names_a_port(&variable.name)).map(|variable| &variable.value);
    let mut texts = container.command.iter().chain(&container.args).chain(values);
    texts.any(|text| local_ports(text).any(|number| number == port))
}

/// The numbers in the text, but for the ports of other hosts, as in `db:5432`, and of loopback.
fn local_ports(text: &str) -> impl Iterator<Item = i64> {
    text.split([' ', '\n', '=', ',', ';', '"', '\'', '/']).filter_map(|word| {
        let (host, port) = word.rsplit_once(':').unwrap_or(("", word.trim_start_matches("-p")));
        let is_own = matches!(host, "" | "0.0.0.0" | "[::]" | "*" | "+") || host.starts_with('$');
        if is_own { port.parse().ok() } else { None }
    })
}

impl<'a> Setting<'a> {
    fn parts(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.name.split(|c: char| !c.is_ascii_alphabetic()).filter(|part| !part.is_empty())
    }

    fn has_part(&self, words: &[&str]) -> bool {
        self.parts().any(|part| is_among(part, words))
    }

    fn has_only_parts(&self, lists: &[&[&str]]) -> bool {
        self.parts().next().is_some() && self.parts().all(|part| lists.iter().any(|words| is_among(part, words)))
    }

    /// Each host in the value, with its port if it has one.
    fn addresses(&self) -> impl Iterator<Item = (&'a str, Option<i64>)> + use<'a> {
        self.value.split([',', ';', ' ']).map(|address| {
            let address = address.split_once("://").map_or(address, |(_, rest)| rest).trim_end_matches('/');
            match address.rsplit_once(':') {
                Some((host, port)) if ip::parse(address).is_none() => (host, Some(port.parse().unwrap_or(0))),
                _ => (address, None),
            }
        })
    }

    /// Whether it names an address to listen on. A name such as `--host` does so only for the container's own port.
    fn binds(&self, is_own_port: bool) -> bool {
        let is_vague = self.has_only_parts(&[GENERAL, LISTENERS]) && !self.value.contains("://") && !self.is_in_script;
        (self.has_part(BINDING) || self.name == "ASPNETCORE_URLS" || is_vague && is_own_port)
            && !self.has_part(DIALLING)
    }

    /// Whether it binds this port to loopback. `is_main_port` says that an address without a port means this one.
    pub(super) fn binds_loopback(&self, port: i64, is_own_port: bool, is_main_port: bool) -> bool {
        let is_bare_loopback = || self.addresses().all(|(host, given)| given.is_none() && is_loopback(host));
        let has_port = self.addresses().any(|(host, given)| given == Some(port) && is_loopback(host));
        let is_for_main = is_main_port && self.has_only_parts(&[BINDING, GENERAL]) && is_bare_loopback();
        self.binds(is_own_port) && (has_port || is_for_main)
    }

    /// Whether it binds this port to an address that others can reach.
    pub(super) fn binds_openly(&self, port: i64) -> bool {
        self.binds(true) && self.addresses().any(|(host, given)| given == Some(port) && !is_loopback(host))
    }

    /// Whether it is an address without a port that others can reach, such as the second in `--bind ::1 0.0.0.0`.
    pub(super) fn is_open_address(&self) -> bool {
        matches!(self.value, "0.0.0.0" | "::") || is_loopback(self.name) && self.value.starts_with('$')
    }

    /// The number of a plain `--port` or `PORT`.
    pub(super) fn main_port(&self) -> Option<i64> {
        if self.has_part(&["port"]) && self.has_only_parts(&[&["port"], GENERAL]) {
            self.value.parse().ok()
        } else {
            None
        }
    }
}
