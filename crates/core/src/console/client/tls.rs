//! Whether a client gets past the TLS handshake. No key is ever used: a certificate is only its text and its names.

use super::server::is_through_nginx;
use crate::api::kept::TLS_KEYS;
use crate::api::{Kind, certificate};
use crate::network::{Scheme, Step, Target, Trace};
use crate::store::Key;
use crate::workloads::Addon;

/// Whom the client takes a certificate from.
pub enum Trust {
    /// As with `-k`.
    Anyone,
    /// The public authorities, of which no course's certificate has one.
    Public,
    /// The text of a file.
    Certificate(String),
    /// The file that every pod has.
    ClusterAuthority,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Failure {
    /// The server speaks plain HTTP.
    NotTls,
    SelfSigned,
    UnknownIssuer,
    OtherName,
}

/// `None` if it succeeds, if there is none, or if nothing shows what the server presents.
pub fn handshake(trace: &Trace, target: &Target, trust: &Trust) -> Option<Failure> {
    if target.scheme != Some(Scheme::Https) {
        return None;
    }
    let Some(routing) = trace.routed() else { return with_pod(trace, trust) };
    let is_known = match routing.listener {
        Some(listener) => {
            routing.speaks_http() && listener.protocol.is_encrypted() && trace.services.cluster.runs(Addon::Gateway)
        }
        None => is_through_nginx(trace),
    };
    let host = target.site();
    match (trust, presented(trace, &host)) {
        _ if !is_known => None,
        (Trust::Anyone, _) => None,
        (Trust::Certificate(trusted), Some(own)) if trusted.trim() == own.trim() => {
            (!covers(&own, &host)).then_some(Failure::OtherName)
        }
        // Only the reader's own `openssl` is known to sign for itself.
        (Trust::Certificate(_), Some(own)) if certificate::names(&own).is_none() => None,
        _ => Some(Failure::SelfSigned),
    }
}

fn with_pod(trace: &Trace, trust: &Trust) -> Option<Failure> {
    if matches!(trace.steps.last(), Some(Step::ApiServer)) {
        return matches!(trust, Trust::Public | Trust::Certificate(_)).then_some(Failure::UnknownIssuer);
    }
    let end = trace.ends.first()?;
    let mut ports = end.pod?.spec.containers.iter().flat_map(|container| container.stock_ports.iter().flatten());
    ports.find(|&&port| port == end.port)?;
    match (end.port, trust) {
        (443 | 8443, Trust::Anyone) => None,
        (443 | 8443, _) => Some(Failure::SelfSigned),
        _ => Some(Failure::NotTls),
    }
}

/// The certificate in the Secret for this host. Without one, a controller presents a made-up one.
fn presented(trace: &Trace, host: &str) -> Option<String> {
    let (routing, store) = (trace.routed()?, &trace.services.cluster.store);
    let (namespace, name) = match (routing.entrance.gateway(), routing.listener) {
        (Some(gateway), Some(listener)) => {
            let mut written = gateway.root.at("spec.listeners").items().iter();
            let own = written.find(|own| own.get("name").str() == listener.name.as_str())?;
            let secret = own.at("tls.certificateRefs").items().first()?;
            (secret.get("namespace").text().unwrap_or(gateway.meta.namespace.clone()), secret.get("name").str())
        }
        _ => store.all(Kind::Ingress).find_map(|ingress| {
            let mut entries = ingress.root.at("spec.tls").items().iter();
            let own = entries.find(|own| own.get("hosts").items().iter().any(|name| fits(name.str(), host)))?;
            Some((ingress.meta.namespace.clone(), own.get("secretName").str()))
        })?,
    };
    let text = store.values(&Key::new(Kind::Secret, &namespace, name))?.remove(TLS_KEYS[0])?;
    // ingress-nginx passes over a certificate that is for another name.
    Some(text).filter(|text| routing.listener.is_some() || covers(text, host))
}

/// The names in a real certificate are not read, so it is taken to be for this host.
fn covers(certificate: &str, host: &str) -> bool {
    certificate::names(certificate).is_none_or(|names| names.iter().any(|name| fits(name, host)))
}

fn fits(name: &str, host: &str) -> bool {
    crate::network::http_rules::host_fit(Kind::Ingress, name, host).is_some()
}
