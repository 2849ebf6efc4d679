//! The hosts that a container's env values and arguments name. Only their form tells, so this is evidence, not proof.

use rustc_hash::FxHashMap;

use crate::api::{Container, ip, syntax};
use crate::source::{Field, Text};
use crate::yaml::Node;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    /// A name for DNS.
    Host,
    /// `namespace/name`, which a program looks up in the API.
    Reference,
}

#[derive(Clone, Copy)]
pub struct Mention<'a> {
    /// The whole env value, argument or entry of a ConfigMap.
    pub value: Field<&'a str>,
    pub form: Form,
    pub host: &'a str,
    /// Written after the host or in a variable beside it, or else that of a URL's scheme.
    pub port: Option<i64>,
}

/// How the name of a variable or a flag ends, when its value is a host.
const HOST_WORDS: &[&str] =
    &["addr", "address", "addresses", "endpoint", "endpoints", "host", "hosts", "server", "servers", "uri", "url"];

/// These mark a value that looks like an address, but that the program does not call.
const OTHER_WORDS: &[&str] = &[
    "advertise",
    "advertised",
    "allowed",
    "audience",
    "audiences",
    "bind",
    "cors",
    "external",
    "image",
    "issuer",
    "listen",
    "listeners",
    "no",
    "origin",
    "origins",
    "password",
    "public",
    "redirect",
    "tag",
    "version",
];

const SERVICE_WORDS: &[&str] = &["service", "svc"];
/// Below this, the number in `redis:7` is an image's tag.
const LEAST_BARE_PORT: i64 = 53;

/// Whether this part of the name of a flag or a variable means anything here.
pub fn reads_word(part: &str) -> bool {
    [HOST_WORDS, OTHER_WORDS, SERVICE_WORDS].iter().any(|words| is_among(part, words))
}

/// Whether a variable or a flag of this name holds a host.
pub fn names_host(key: &str) -> bool {
    words(key).next_back().is_some_and(|word| is_among(word, HOST_WORDS))
}

pub fn mentions(container: &Container) -> Vec<Mention<'_>> {
    let mut found = Vec::new();
    let ports: FxHashMap<&str, i64> = (container.env.iter())
        .filter_map(|variable| Some((variable.name.strip_suffix("PORT")?, port_number(&variable.value)?)))
        .collect();
    for variable in &container.env {
        let beside = variable.name.strip_suffix("HOST").and_then(|prefix| ports.get(prefix)).copied();
        let named = scan(borrowed(&variable.value), &variable.name);
        found.extend(named.into_iter().map(|mention| Mention { port: mention.port.or(beside), ..mention }));
    }
    let mut flag = "";
    for argument in container.command.iter().chain(&container.args) {
        found.extend(scan(borrowed(argument), flag));
        flag = if is_flag(argument) { argument } else { "" };
    }
    found
}

/// `key` is the variable that the value becomes, or empty for a file.
pub fn in_config<'a>(key: &'a str, value: &'a Node) -> Vec<Mention<'a>> {
    scan(Field::new(value.str(), value.origin), key)
}

fn borrowed(text: &Field<Text>) -> Field<&str> {
    Field::new(text.as_str(), text.origin)
}

fn is_flag(word: &str) -> bool {
    word.starts_with('-') && !word.contains(['=', ' '])
}

/// `outer` is the variable or flag that the whole value belongs to.
fn scan<'a>(value: Field<&'a str>, outer: &'a str) -> Vec<Mention<'a>> {
    let mut found = Vec::new();
    let is_one_word = !value.trim().contains(char::is_whitespace);
    let mut flag = if is_one_word { outer } else { "" };
    if has_word(outer, OTHER_WORDS) {
        return found;
    }
    for word in value.value.lines().filter(|line| !line.trim_start().starts_with('#')).flat_map(str::split_whitespace) {
        let (key, list) = word.split_once('=').filter(|(key, _)| !key.contains("://")).unwrap_or((flag, word));
        // In a file, a key with a colon says what follows, as a flag does.
        flag = if is_flag(word) { word } else { word.strip_suffix(':').unwrap_or_default() };
        if !has_word(key, OTHER_WORDS) {
            let items = list.split([',', ';']).map(|item| item.trim_matches(['"', '\'', '[', ']']));
            let read = items.filter_map(|item| read(key, item));
            found.extend(read.map(|(form, host, port)| Mention { value, form, host, port }));
        }
    }
    found
}

fn words(key: &str) -> impl DoubleEndedIterator<Item = &str> {
    key.split(|c: char| !c.is_ascii_alphabetic())
}

fn is_among(word: &str, list: &[&str]) -> bool {
    list.iter().any(|listed| word.eq_ignore_ascii_case(listed))
}

fn has_word(key: &str, list: &[&str]) -> bool {
    words(key).any(|word| is_among(word, list))
}

fn port_number(text: &str) -> Option<i64> {
    text.parse::<u16>().ok().filter(|&port| port > 0).map(i64::from)
}

pub fn read<'a>(key: &str, item: &'a str) -> Option<(Form, &'a str, Option<i64>)> {
    let (scheme, rest) = item.split_once("://").unwrap_or(("", item));
    if let ("", Some((namespace, name))) = (scheme, item.split_once('/'))
        && has_word(key, SERVICE_WORDS)
        && [namespace, name].into_iter().all(|part| !part.is_empty() && syntax::dns_label(part).is_none())
    {
        return Some((Form::Reference, item, None));
    }
    // gRPC writes `dns:///host:port`.
    let rest = if scheme == "dns" { rest.trim_start_matches('/') } else { rest };
    let authority = rest.split(['/', '?']).next()?.rsplit('@').next()?;
    let (host, written) = authority.split_once(':').map_or((authority, None), |(host, port)| (host, Some(port)));
    let port = match (written, scheme) {
        (Some(written), _) => port_number(written),
        (None, "http" | "ws") => Some(80),
        (None, "https" | "wss") => Some(443),
        (None, _) => None,
    };
    let is_address = match scheme {
        "file" | "unix" | "s3" | "gs" | "spiffe" => false,
        "" => port.is_some_and(|port| port >= LEAST_BARE_PORT) || host.contains(".svc") || names_host(key),
        _ => true,
    };
    let is_name = host.contains(|c: char| c.is_ascii_alphabetic())
        && syntax::host_name(&host.to_ascii_lowercase()).is_none()
        && ip::parse(host).is_none()
        && host != "localhost";
    (is_address && is_name).then_some((Form::Host, host, port))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::Origin;

    #[test]
    fn hosts_are_told_from_other_values() {
        for (key, text, expected) in [
            ("DSN", "postgres://user:secret@db.shop:5432/orders?a=b", vec![("db.shop", Some(5432))]),
            ("BROKERS", "a:9092,b:9092", vec![("a", Some(9092)), ("b", Some(9092))]),
            ("DB_HOST", "db", vec![("db", None)]),
            ("", "--to=dns:///api:9000", vec![("api", Some(9000))]),
            ("", "until curl 'http://web/up'; do sleep 1; done", vec![("web", Some(80))]),
            ("--default-service", "edge/web", vec![("edge/web", None)]),
            ("DB_NAME", "db", vec![]),
            ("CACHE", "redis:7", vec![]),
            ("URL", "http://$(NAME).web:80", vec![]),
            ("", "--advertise-url=http://web:80", vec![]),
            ("URL", "http://10.0.0.1:80", vec![]),
        ] {
            let value = Field::new(text, Origin::Default);
            let found: Vec<_> = scan(value, key).iter().map(|mention| (mention.host, mention.port)).collect();
            assert_eq!(found, expected, "{text}");
        }
    }
}
