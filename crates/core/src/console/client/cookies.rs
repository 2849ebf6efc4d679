//! ingress-nginx's cookie affinity, and the jar in which curl keeps such a cookie.

use super::response::Response;
use crate::network::{End, Target, Trace, nginx};
use crate::store::invent;
use crate::words::join;

/// The name of the cookie, if the rule's Ingress asks for one and no other controller is known to carry it.
fn name<'a>(trace: &Trace<'a>) -> Option<&'a str> {
    let ingress = trace.routed()?.rule.object;
    let is_heeded = trace.controller.is_none() || super::server::is_through_nginx(trace);
    nginx::annotation(ingress, "affinity").filter(|affinity| *affinity == "cookie" && is_heeded)?;
    Some(nginx::annotation(ingress, "session-cookie-name").unwrap_or("INGRESSCOOKIE"))
}

fn cookie(name: &str, end: &End) -> String {
    format!("{name}={:016x}", invent::digest(&["cookie", &end.ip]))
}

/// The endpoint that the request's cookie names, while that is still one.
pub fn remembered<'t, 'a>(trace: &'t Trace<'a>, target: &Target) -> Option<&'t End<'a>> {
    let (name, sent) = (name(trace)?, target.header("Cookie")?);
    trace.ends.iter().find(|end| sent.split(';').any(|pair| pair.trim() == cookie(name, end)))
}

/// The `Set-Cookie` for a client that has none for this endpoint.
pub fn offered(trace: &Trace, target: &Target, end: &End) -> Option<String> {
    let name = name(trace).filter(|_| remembered(trace, target).is_none())?;
    Some(format!("{}; Path=/; HttpOnly", cookie(name, end)))
}

/// The line of a jar, in Netscape's format, for the cookie that a response sets.
pub fn jar_line(host: &str, response: &Response) -> Option<String> {
    let (name, value) = response.header("Set-Cookie")?.split(';').next()?.split_once('=')?;
    Some(format!("#HttpOnly_{host}\tFALSE\t/\tFALSE\t0\t{name}\t{value}\n"))
}

/// The `Cookie` header that a jar has for a host.
pub fn from_jar(jar: &str, host: &str) -> String {
    let pair = |line: &str| match line.trim_start_matches("#HttpOnly_").split('\t').collect::<Vec<_>>()[..] {
        [domain, .., name, value] if domain == host => Some(format!("{name}={value}")),
        _ => None,
    };
    join(jar.lines().filter_map(pair), "; ")
}
