//! `nc` and `ping`, in BusyBox's words: whether a port or an address answers at all.

use super::connection::{Failure, connect};
use super::options::Options;
use super::{Machine, UNKNOWN};
use crate::api::{Protocol, ip};
use crate::console::Effect;
use crate::network::Target;
use crate::network::dns::{self, Resolved};
use crate::network::policy::{Connection, Destination, judge};
use crate::network::proxy::{Via, node_address, route};

/// A real `ping` goes on until it is stopped.
const USUAL_PINGS: u32 = 3;
const MOST_PINGS: u32 = 1000;

pub fn nc(machine: &Machine, words: &[String], effect: &mut Effect) -> Result<(), String> {
    let options = Options::read("nc", words, "z v n u w=")?;
    let [host, port] = options.operands[..] else { return Err("nc needs a host and a port: nc -zv web 80".into()) };
    let number = port.parse::<u16>().map_err(|_| format!("nc needs one port from 1 to 65535, not \"{port}\""))?;
    let protocol = if options.has("u") { Protocol::Udp } else { Protocol::Tcp };
    let host = ip::canonical(&host.to_ascii_lowercase());
    let target = Target::new(host.clone(), number.into(), protocol);
    let connection = connect(machine, &target, &super::tls::Trust::Anyone, effect);
    let peer = format!("{host} ({})", ip::with_port(&connection.address, target.port));
    match connection.result {
        Err(Failure::Unresolved) => effect.fail(&format!("nc: bad address '{host}'")),
        Err(Failure::Unknown) => effect.output.exit_code = UNKNOWN,
        Err(Failure::TimedOut) if protocol == Protocol::Udp => {
            effect.note("The datagram is dropped. Over UDP, nc takes that silence for an open port.");
        }
        Err(_) if !options.has("v") => effect.output.exit_code = 1,
        Err(Failure::Refused | Failure::Closed | Failure::Tls(_)) => {
            effect.fail(&format!("nc: {peer}: Connection refused"))
        }
        Err(Failure::TimedOut) => effect.fail(&format!("nc: {peer}: Connection timed out")),
        Ok(_) if options.has("v") => effect.warn(&format!("{peer} open")),
        Ok(_) => {}
    }
    Ok(())
}

pub fn ping(machine: &Machine, words: &[String], effect: &mut Effect) -> Result<(), String> {
    // A ping takes no simulated time, so its deadlines and its interval change nothing.
    let options = Options::read("ping", words, "c= w= W= i= q n 4")?;
    let [host] = options.operands[..] else { return Err("ping needs one host: ping -c 1 web".into()) };
    let count = options.value("c").map_or(Ok(USUAL_PINGS), str::parse).map_err(|_| "ping's -c needs a number")?;
    if !(1..=MOST_PINGS).contains(&count) {
        return Err(format!("ping's -c takes a number from 1 to {MOST_PINGS} here"));
    }
    let listed = super::hosts::address(machine, &effect.shell, host);
    let lookup = dns::lookup(machine.services, &machine.client, listed.as_deref().unwrap_or(host));
    let is_blocked = lookup.asks_cluster_dns && !machine.reaches_dns();
    let address = node_address(machine.services, host).or(lookup.addresses.first().map(|address| address.as_str()));
    if is_blocked || address.is_none() && lookup.resolved == Resolved::Missing {
        effect.fail(&format!("ping: bad address '{host}'"));
        return Ok(());
    }
    let Some((address, answers)) = address.and_then(|address| Some((address, answers_ping(machine, address)?))) else {
        effect.note(&format!("The manifests cannot tell whether {host} answers a ping. Try a port: nc -zv HOST PORT"));
        effect.output.exit_code = UNKNOWN;
        return Ok(());
    };
    effect.say(&format!("PING {host} ({address}): 56 data bytes"));
    let (received, loss) = if answers { (count, 0) } else { (0, 100) };
    for number in (0..received).filter(|_| !options.has("q")) {
        effect.say(&format!("64 bytes from {address}: seq={number} ttl=63 time=0.100 ms"));
    }
    effect.say(&format!("\n--- {host} ping statistics ---"));
    effect.say(&format!("{count} packets transmitted, {received} packets received, {loss}% packet loss"));
    if !answers {
        effect.note("A cluster IP is only a rule for the Service's ports, so it answers no ping. Use curl or nc -zv.");
        effect.output.exit_code = 1;
    }
    Ok(())
}

fn answers_ping(machine: &Machine, address: &str) -> Option<bool> {
    let (services, client) = (machine.services, machine.client);
    if let Some(route) = route(services, &client, address, 0, Protocol::Tcp) {
        return route.frontend.map_or(Some(true), |frontend| (frontend.via == Via::ClusterIp).then_some(false));
    }

    if ip::parse(address)?.is_loopback() {
        return Some(true);
    }
    let mut pods = services
        .cluster
        .store
        .pods
        .with_system()
        .filter(|pod| !pod.is_finished() && !pod.is_node_agent() && !client.is_outside());
    let destination = Destination::Pod(pods.find(|pod| pod.ips.iter().any(|own| own.as_str() == address))?, address);
    // What a NetworkPolicy does to ICMP is up to the network plugin.
    let connection = Connection { client, keeps_client_ip: true, destination, port: 0, protocol: Protocol::Tcp };
    (!judge(services, connection).applies).then_some(true)
}
