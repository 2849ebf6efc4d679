//! IP addresses as the API server reads them. They are only ever data.

use std::net::IpAddr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Family {
    V4,
    V6,
}

impl Family {
    pub fn name(self) -> &'static str {
        if self == Self::V4 { "IPv4" } else { "IPv6" }
    }

    pub fn other(self) -> Self {
        if self == Self::V4 { Self::V6 } else { Self::V4 }
    }

    /// Of an address that is known to be valid.
    pub fn of(ip: &str) -> Self {
        if ip.contains(':') && !matches!(parse(ip), Some(IpAddr::V4(_))) { Self::V6 } else { Self::V4 }
    }
}

/// Leading zeros and IPv4 written as IPv6 pass, as they do in Kubernetes.
pub fn parse(text: &str) -> Option<IpAddr> {
    if let Ok(ip) = text.parse::<IpAddr>() {
        return Some(ip.to_canonical());
    }
    let mut parts = text.split('.').map(|part| part.parse::<u8>().ok().filter(|_| !part.starts_with('+')));
    let octets = [parts.next()??, parts.next()??, parts.next()??, parts.next()??];
    parts.next().is_none().then(|| IpAddr::from(octets))
}

pub fn canonical(text: &str) -> String {
    parse(text).map_or_else(|| text.into(), |ip| ip.to_string())
}

pub fn valid(text: &str) -> Option<&'static str> {
    parse(text).is_none().then_some("must be an IP address, with no port and not a host name")
}

/// An address that another machine could send to.
pub fn reachable(text: &str) -> Option<&'static str> {
    let Some(ip) = parse(text) else { return valid(text) };
    let is_link_local = match ip {
        IpAddr::V4(ip) => matches!(ip.octets(), [169, 254, ..] | [224, 0, 0, _]),
        IpAddr::V6(ip) => ip.segments()[0] & 0xffc0 == 0xfe80 || ip.segments()[0] & 0xff0f == 0xff02,
    };
    if ip.is_unspecified() {
        Some("must name one machine, which the unspecified address does not")
    } else if ip.is_loopback() {
        Some("must not be a loopback address, which means each client itself")
    } else {
        is_link_local.then_some("must not be a link-local address")
    }
}

/// The network of `192.0.2.7/24`.
pub fn range(text: &str) -> Option<ipnet::IpNet> {
    let (ip, bits) = text.trim().split_once('/')?;
    let (address, bits) = (parse(ip)?, bits.parse::<u8>().ok()?);
    // The prefix of IPv4 that is written as IPv6 counts the 96 bits before it.
    let bits = if address.is_ipv4() && ip.contains(':') { bits.checked_sub(96)? } else { bits };
    ipnet::IpNet::new(address, bits).ok().map(|range| range.trunc())
}

pub fn cidr(text: &str) -> Option<&'static str> {
    range(text).is_none().then_some("must be a range such as 192.0.2.0/24")
}

/// `ip:port`, with brackets for IPv6.
pub fn with_port(ip: &str, port: i64) -> String {
    if ip.contains(':') { format!("[{ip}]:{port}") } else { format!("{ip}:{port}") }
}
