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
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BadTarget {
    NoHost,
    NoPort,
    BadPort,
    BareIpv6,
}

impl Target {
    pub fn new(host: String, port: i64, protocol: Protocol) -> Self {
        Self { host, port, path: "/".into(), protocol }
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
        let port = match (port, scheme.to_ascii_lowercase().as_str()) {
            (Some(port), _) => port.parse::<u16>().ok().filter(|&port| port > 0).ok_or(BadTarget::BadPort)?.into(),
            (None, "http" | "ws") => 80,
            (None, "https" | "wss") => 443,
            (None, _) => default_port.ok_or(BadTarget::NoPort)?,
        };
        let path = path.split('#').next().unwrap_or_default();
        let path = format!("/{}", path.strip_prefix('/').unwrap_or(path));
        Ok(Self { host: ip::canonical(&host.to_ascii_lowercase()), port, path, protocol })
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
