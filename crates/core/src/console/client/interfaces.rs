//! `ip addr` and `ifconfig`: the loopback, and one interface with the addresses of the pod or the node.

use super::Machine;
use crate::api::ip::Family;
use crate::console::Effect;
use crate::store::invent;

struct Interface {
    name: &'static str,
    hardware: String,
    /// Each with the length of its network's prefix.
    addresses: Vec<(String, u8)>,
}

/// All of them, or the one of that name.
fn interfaces(machine: &Machine, name: Option<&str>) -> Vec<Interface> {
    let (pod, node) = (machine.client.pod(), machine.client.host());
    let of_pod = pod.into_iter().flat_map(|pod| machine.services.cluster.store.shown_ips(pod));
    let own: Vec<_> = of_pod.chain(node.into_iter().flat_map(|node| node.addresses.first())).collect();
    let bits = if pod.is_some_and(|pod| !*pod.spec.uses_host_network) { 24 } else { 16 };
    let addresses = own.iter().map(|it| (it.to_string(), if Family::of(it) == Family::V4 { bits } else { 64 }));
    let [a, b, c, d, e, ..] = invent::digest(&[own.first().map_or("", |address| address)]).to_be_bytes();
    let hardware = format!("02:{a:02x}:{b:02x}:{c:02x}:{d:02x}:{e:02x}");
    let loopback = vec![("127.0.0.1".into(), 8), ("::1".into(), 128)];
    let mut all = vec![
        Interface { name: "lo", hardware: "00:00:00:00:00:00".into(), addresses: loopback },
        Interface { name: "eth0", hardware, addresses: addresses.collect() },
    ];
    all.retain(|interface| name.is_none_or(|name| name == interface.name));
    all
}

pub fn ip(machine: &Machine, words: &[String], effect: &mut Effect) -> Result<(), String> {
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let (family, words) = match &words[..] {
        ["-4", rest @ ..] => (Some(Family::V4), rest),
        ["-6", rest @ ..] => (Some(Family::V6), rest),
        all => (None, all),
    };
    let name = match words {
        [object] | [object, "show" | "s" | "list" | "ls"] if "address".starts_with(object) => None,
        [object, "show" | "s" | "list" | "ls", name] | [object, "show" | "s" | "list" | "ls", "dev", name]
            if "address".starts_with(object) =>
        {
            Some(*name)
        }
        _ => return Err("ip only shows addresses here: ip [-4|-6] addr [show eth0]".into()),
    };
    let found = interfaces(machine, name);
    if found.is_empty() {
        effect.fail(&format!("ip: can't find device '{}'", name.unwrap_or_default()));
    }
    for Interface { name, hardware, addresses } in found {
        let (head, link, all, scope) = match name {
            "lo" => ("1: lo: <LOOPBACK,UP,LOWER_UP> mtu 65536", "loopback", hardware.as_str(), "host"),
            _ => ("2: eth0: <BROADCAST,MULTICAST,UP,LOWER_UP> mtu 1500", "ether", "ff:ff:ff:ff:ff:ff", "global"),
        };
        effect.say(&format!("{head} qdisc noqueue"));
        if family.is_none() {
            effect.say(&format!("    link/{link} {hardware} brd {all}"));
        }
        for (address, bits) in addresses.iter().filter(|(it, _)| family.is_none_or(|family| family == Family::of(it))) {
            effect.say(&match Family::of(address) {
                Family::V4 => format!("    inet {address}/{bits} scope {scope} {name}"),
                Family::V6 => format!("    inet6 {address}/{bits} scope {scope}"),
            });
            effect.say("       valid_lft forever preferred_lft forever");
        }
    }
    Ok(())
}

pub fn ifconfig(machine: &Machine, words: &[String], effect: &mut Effect) -> Result<(), String> {
    let name = match words {
        [] => None,
        [word] => Some(word.as_str()).filter(|word| *word != "-a"),
        _ => return Err("ifconfig only shows addresses here: ifconfig [eth0]".into()),
    };
    let found = interfaces(machine, name);
    if found.is_empty() {
        effect.fail(&format!(
            "ifconfig: {}: error fetching interface information: Device not found",
            name.unwrap_or_default()
        ));
    }
    for Interface { name, hardware, addresses } in found.into_iter().rev() {
        let (link, scope, state) = match name {
            "lo" => ("Local Loopback".into(), "Host", "UP LOOPBACK RUNNING  MTU:65536"),
            _ => (
                format!("Ethernet  HWaddr {}", hardware.to_uppercase()),
                "Global",
                "UP BROADCAST RUNNING MULTICAST  MTU:1500",
            ),
        };
        effect.say(&format!("{name:<10}Link encap:{link}"));
        for (address, bits) in addresses {
            effect.say(&match Family::of(&address) {
                Family::V4 => {
                    format!("          inet addr:{address}  Mask:{}", std::net::Ipv4Addr::from(u32::MAX << (32 - bits)))
                }
                Family::V6 => format!("          inet6 addr: {address}/{bits} Scope:{scope}"),
            });
        }
        effect.say(&format!("          {state}  Metric:1\n"));
    }
    Ok(())
}
