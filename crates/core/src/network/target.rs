//! What a request is sent to: `HOST:PORT` or a URL.

use crate::api::{Protocol, ip};

#[derive(Clone, Debug, PartialEq)]
pub struct Target {
    /// In lower case. An IP address is in its canonical form, without brackets.
    pub host: String,
    pub port: i64,
    /// With its query, on which an HTTPRoute can match.
    pub path: String,
    pub protocol: Protocol,
    /// `None` for a bare connection, or for `HOST:PORT`, which speaks whatever is spoken there.
    pub scheme: Option<Scheme>,
    pub method: String,
    /// Each name with its value.
    pub headers: Vec<(String, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scheme {
    Http,
    Https,
}

impl Scheme {
    pub fn named(word: &str) -> Option<Self> {
        match word.to_ascii_lowercase().as_str() {
            "http" | "ws" => Some(Self::Http),
            "https" | "wss" => Some(Self::Https),
            _ => None,
        }
    }

    pub fn port(self) -> i64 {
        if self == Self::Https { 443 } else { 80 }
    }

    /// `path` starts with its slash.
    pub fn url(self, host: &str, port: i64, path: &str) -> String {
        let authority = ip::with_port(host, port);
        let authority = authority.strip_suffix(&format!(":{}", self.port())).unwrap_or(&authority);
        format!("{}://{authority}{path}", if self == Self::Https { "https" } else { "http" })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BadTarget {
    NoHost,
    NoPort,
    BadPort,
    BareIpv6,
}

impl Target {
    pub fn is_localhost(&self) -> bool {
        matches!(self.host.as_str(), "localhost" | "127.0.0.1" | "::1")
    }

    pub fn new(host: String, port: i64, protocol: Protocol) -> Self {
        Self { host, port, path: "/".into(), protocol, scheme: None, method: "GET".into(), headers: Vec::new() }
    }
    /// Without a scheme the port is `default_port`, as curl takes 80.
    pub fn parse(text: &str, protocol: Protocol, default_port: Option<i64>) -> Result<Self, BadTarget> {
        let (scheme, rest) = text.trim().split_once("://").unwrap_or(("", text.trim()));
        let (authority, path) = rest.split_at(rest.find(['/', '?', '#']).unwrap_or(rest.len()));
        let authority = authority.rsplit('@').next().unwrap_or_default();
        let (host, port) = match authority.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
            Some((host, port)) => (host, port.strip_prefix(':')),
            None if authority.matches(':').count() > 1 => return Err(BadTarget::BareIpv6),
            None => authority.split_once(':').map_or((authority, None), |(host, port)| (host, Some(port))),
        };
        if host.is_empty() || host.contains(char::is_whitespace) {
            return Err(BadTarget::NoHost);
        }
        let scheme = Scheme::named(scheme);
        let port = match port {
            Some(port) => port.parse::<u16>().ok().filter(|&port| port > 0).ok_or(BadTarget::BadPort)?.into(),
            None => scheme.map(Scheme::port).or(default_port).ok_or(BadTarget::NoPort)?,
        };
        let path = path.split('#').next().unwrap_or_default();
        let path = format!("/{}", path.strip_prefix('/').unwrap_or(path));
        Ok(Self { path, scheme, ..Self::new(ip::canonical(&host.to_ascii_lowercase()), port, protocol) })
    }

    /// Takes a header written as `Name: value`. `None` if it has no such form.
    pub fn add_header(&mut self, line: &str) -> Option<()> {
        let (name, value) = line.split_once(':').filter(|(name, _)| !name.trim().is_empty())?;
        self.headers.push((name.trim().into(), value.trim().into()));
        Some(())
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.iter().find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
    }

    /// The host that the request names, which need not be the one that is dialled.
    pub fn site(&self) -> String {
        let named = self.header("Host").and_then(|host| host.split(':').next());
        named.unwrap_or(&self.host).trim_end_matches('.').to_ascii_lowercase()
    }

    /// A gRPC call is a request for `/SERVICE/METHOD`.
    pub fn may_be_grpc(&self) -> bool {
        self.scheme.is_none() || self.path.matches('/').count() == 2
    }

    pub fn path_and_query(&self) -> (&str, &str) {
        let (path, query) = self.path.split_once('?').unwrap_or((&self.path, ""));
        (if path.is_empty() { "/" } else { path }, query)
    }

    /// Whether an Ingress controller could take it.
    pub fn is_web(&self) -> bool {
        self.protocol == Protocol::Tcp && matches!(self.port, 80 | 443)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parts(text: &str) -> Result<String, BadTarget> {
        Target::parse(text, Protocol::Tcp, None)
            .map(|target| format!("{} {} {}", target.host, target.port, target.path))
    }

    #[test]
    fn addresses_and_urls() {
        for (text, expected) in [
            ("Web:8080", "web 8080 /"),
            ("https://me@shop.example/cart?id=1", "shop.example 443 /cart?id=1"),
            ("[fd00:0::1]:53", "fd00::1 53 /"),
            ("postgres://db:5432/orders", "db 5432 /orders"),
        ] {
            assert_eq!(parts(text).as_deref(), Ok(expected));
        }
    }

    #[test]
    fn what_is_missing_is_named() {
        let faults = ["web", ":80", "web:http", "web:70000", "fd00::1"].map(|text| parts(text).unwrap_err());
        use BadTarget::*;
        assert_eq!(faults, [NoPort, NoHost, BadPort, BadPort, BareIpv6]);
    }
}
