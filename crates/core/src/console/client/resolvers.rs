//! `nslookup`, `dig` and `host`, in BIND's words. None of them reads `/etc/hosts`.

use std::net::IpAddr;

use itertools::Itertools;

use super::options::Options;
use super::{Machine, UNKNOWN};
use crate::api::Protocol;
use crate::api::ip::{self, Family};
use crate::console::Effect;
use crate::network::dns::{self, Basis, Record, RecordType, ResolvConf, Resolved, Server};
use crate::network::{Client, Sender, Target};

/// CoreDNS's, as kubeadm sets it up.
const TTL: u32 = 30;
const NO_SERVER: &str = ";; connection timed out; no servers could be reached";
const ADDRESSES: &[RecordType] = &[RecordType::A, RecordType::Aaaa];

#[derive(Default)]
struct Reply {
    server: String,
    exists: bool,
    /// Each with the name that it belongs to.
    records: Vec<(String, Record)>,
}

impl Reply {
    /// The priority, weight, port and target of an SRV record; the value of any other.
    fn data(&self, record: &Record) -> String {
        match record {
            Record::Address(address) => address.to_string(),
            Record::Alias(name) | Record::Pointer(name) => format!("{name}."),
            Record::Srv { port, target } => format!("0 {} {port} {target}.", (100 / self.records.len()).max(1)),
        }
    }
}

fn types_named(word: &str) -> Result<&'static [RecordType], String> {
    Ok(match word.to_ascii_uppercase().as_str() {
        "A" => &[RecordType::A],
        "AAAA" => &[RecordType::Aaaa],
        "SRV" => &[RecordType::Srv],
        "CNAME" => &[RecordType::Cname],
        _ => return Err(format!("records of type {word} are not supported here: ask for A, AAAA, SRV or CNAME")),
    })
}

fn type_of(record: &Record) -> &'static str {
    match record {
        Record::Address(address) if Family::of(address) == Family::V4 => "A",
        Record::Address(_) => "AAAA",
        Record::Alias(_) => "CNAME",
        Record::Pointer(_) => "PTR",
        Record::Srv { .. } => "SRV",
    }
}

/// `1.0.96.10.in-addr.arpa`.
fn reverse_name(address: IpAddr) -> String {
    match address {
        IpAddr::V4(address) => format!("{}.in-addr.arpa", address.octets().iter().rev().join(".")),
        IpAddr::V6(address) => format!("{}.ip6.arpa", format!("{:032x}", address.to_bits()).chars().rev().join(".")),
    }
}

fn is_cluster_dns(machine: &Machine, server: &str) -> bool {
    let any_pod = Client { sender: Sender::AnyPod, ..machine.client };
    ResolvConf::of(machine.services, &any_pod).nameservers.iter().any(|own| own == server)
}

/// `None` if there is no reply to print, and the effect says why.
fn ask(
    machine: &Machine,
    name: &str,
    server: Option<&str>,
    types: &[RecordType],
    effect: &mut Effect,
) -> Option<Reply> {
    let config = ResolvConf::of(machine.services, &machine.client);
    let own = config.nameservers.first().map_or("(the machine's own)", |server| server);
    let mut reply = Reply { server: own.into(), ..Reply::default() };
    let cannot_tell = |effect: &mut Effect, note: &str| {
        effect.note(note);
        effect.output.exit_code = UNKNOWN;
        None
    };
    if let Some(server) = server.filter(|server| is_cluster_dns(machine, server))
        && config.server != Server::Cluster
        && !machine.client.is_outside()
    {
        // The server answers whoever reaches it, but this client has no search path into the cluster.
        let client = Client { sender: Sender::AnyPod, namespace: "", ..machine.client };
        let whole = if ip::parse(name).is_some() { name.into() } else { format!("{}.", name.trim_end_matches('.')) };
        let reply = ask(&Machine { client, ..*machine }, &whole, None, types, effect);
        effect.request = None;
        return Some(Reply { server: server.into(), ..reply? });
    }
    if server.is_some_and(|server| server != own && !server.starts_with("kube-dns.kube-system")) {
        return cannot_tell(effect, "Only the server in /etc/resolv.conf can be asked here. Leave the server out.");
    }
    if let Some(address) = ip::parse(name) {
        let names = if config.server == Server::Cluster && machine.reaches_dns() {
            dns::reverse(machine.services, address)
        } else {
            Vec::new()
        };
        if names.is_empty() {
            return cannot_tell(
                effect,
                &format!("The cluster's DNS gives no name for {name}, and no other server is asked."),
            );
        }
        let records = names.into_iter().map(|name| (reverse_name(address), Record::Pointer(name))).collect();
        return Some(Reply { exists: true, records, ..reply });
    }
    let mut resolved = Resolved::Missing;
    for &wanted in types {
        let lookup = dns::query(machine.services, &machine.client, name, wanted);
        if wanted == types[0] {
            resolved = lookup.resolved;
            let port = lookup.service.and_then(|state| state.spec()?.ports.first()).map_or(80, |port| *port.port);
            machine.record(&Target::new(name.into(), port, Protocol::Tcp), false, effect);
        }
        if lookup.asks_cluster_dns && !machine.reaches_dns() {
            effect.say(NO_SERVER);
            effect.output.exit_code = 1;
            return None;
        }
        let Basis::Cluster(answer) = lookup.basis else { continue };
        reply.exists |= answer.exists();
        let mut owner = answer.name;
        for record in answer.records {
            let next = if let Record::Alias(name) = &record { name.clone() } else { owner.clone() };
            let entry = (std::mem::replace(&mut owner, next), record);
            if !reply.records.contains(&entry) {
                reply.records.push(entry);
            }
        }
    }
    match resolved {
        Resolved::Outside | Resolved::Unknown if reply.records.is_empty() => {
            return cannot_tell(effect, &format!("The manifests cannot tell what {name} is, and no server is asked."));
        }
        Resolved::Outside => effect.note("The alias leads out of the cluster, so its addresses are not shown."),
        _ if machine.client.is_outside() => effect.note("Only pods can look up the cluster's names. Use kubectl exec."),
        _ => {}
    }
    Some(reply)
}

pub fn nslookup(machine: &Machine, words: &[String], effect: &mut Effect) -> Result<(), String> {
    let (mut types, mut operands) = (ADDRESSES, Vec::new());
    for word in words {
        match word.split_once('=').unwrap_or((word, "")) {
            ("-type" | "-q" | "-query" | "-querytype", name) => types = types_named(name)?,
            ("-timeout" | "-retry" | "-debug", _) => {}
            _ if word.starts_with('-') => return Err(format!("nslookup's option {word} is not supported here")),
            _ => operands.push(word.as_str()),
        }
    }
    let name = operands.first().ok_or("nslookup needs a name, as in: nslookup web")?;
    let Some(reply) = ask(machine, name, operands.get(1).copied(), types, effect) else { return Ok(()) };
    effect.say(&format!("Server:\t\t{0}\nAddress:\t{0}#53\n", reply.server));
    for (owner, record) in &reply.records {
        let data = reply.data(record);
        effect.say(&match record {
            Record::Address(_) => format!("Name:\t{owner}\nAddress: {data}"),
            Record::Alias(_) => format!("{owner}\tcanonical name = {data}"),
            Record::Pointer(_) => format!("{owner}\tname = {data}"),
            Record::Srv { .. } => format!("{owner}\tservice = {data}"),
        });
    }
    if !reply.exists {
        effect.say(&format!("** server can't find {name}: NXDOMAIN"));
        effect.output.exit_code = 1;
    } else if reply.records.is_empty() {
        effect.say(&format!("*** Can't find {name}: No answer"));
    }
    effect.say("");
    Ok(())
}

pub fn host(machine: &Machine, words: &[String], effect: &mut Effect) -> Result<(), String> {
    let options = Options::read("host", words, "t= W= 4")?;
    let name = options.operands.first().ok_or("host needs a name, as in: host web")?;
    let types = options.value("t").map_or(Ok(ADDRESSES), types_named)?;
    let Some(reply) = ask(machine, name, options.operands.get(1).copied(), types, effect) else { return Ok(()) };
    for (owner, record) in &reply.records {
        let relation = match type_of(record) {
            "A" => "has address",
            "AAAA" => "has IPv6 address",
            "CNAME" => "is an alias for",
            "PTR" => "domain name pointer",
            _ => "has SRV record",
        };
        effect.say(&format!("{owner} {relation} {}", reply.data(record)));
    }
    if !reply.exists {
        effect.say(&format!("Host {name} not found: 3(NXDOMAIN)"));
        effect.output.exit_code = 1;
    } else if let Some(wanted) = options.value("t").filter(|_| reply.records.is_empty()) {
        effect.say(&format!("{name} has no {} record", wanted.to_ascii_uppercase()));
    }
    Ok(())
}

pub fn dig(machine: &Machine, words: &[String], effect: &mut Effect) -> Result<(), String> {
    let options = Options::read("dig", words, "t= q= 4")?;
    let (mut name, mut wanted, mut server) = (options.value("q"), options.value("t").unwrap_or("A"), None);
    for &word in options.operands.iter().filter(|word| !word.starts_with('+') && **word != "IN") {
        let is_type = types_named(word).is_ok() || ["ANY", "MX", "NS", "PTR", "SOA", "TXT"].contains(&word);
        match word.strip_prefix('@') {
            Some(address) => server = Some(address),
            None if is_type && (name.is_some() || word.len() > 1 || word == "A") => wanted = word,
            None => name = Some(word),
        }
    }
    let name = name.ok_or("dig needs a name, as in: dig +search web")?;
    let has = |switch| options.operands.contains(&switch);
    let absolute = format!("{}.", name.trim_end_matches('.'));
    let asked = if has("+search") { name } else { &absolute };
    let Some(reply) = ask(machine, asked, server, types_named(wanted)?, effect) else {
        if effect.output.stdout.ends_with(&format!("{NO_SERVER}\n")) {
            effect.output.exit_code = 9;
        }
        return Ok(());
    };
    let is_whole = !has("+short") && !has("+noall");
    if is_whole {
        let status = if reply.exists { "NOERROR" } else { "NXDOMAIN" };
        let question = reply.records.first().map_or(absolute.trim_end_matches('.'), |(owner, _)| owner);
        effect.say(&format!(
            "\n; <<>> DiG 9.18 <<>> {}\n;; Got answer:\n;; ->>HEADER<<- opcode: QUERY, status: {status}, id: 1\n\
             ;; flags: qr aa rd; QUERY: 1, ANSWER: {}\n\n;; QUESTION SECTION:\n;{question}.\tIN\t{}\n",
            words.join(" "),
            reply.records.len(),
            wanted.to_ascii_uppercase()
        ));
        if !reply.records.is_empty() {
            effect.say(";; ANSWER SECTION:");
        }
    }
    for (owner, record) in &reply.records {
        if has("+short") {
            effect.say(&reply.data(record));
        } else if is_whole || has("+answer") {
            effect.say(&format!("{owner}.\t{TTL}\tIN\t{}\t{}", type_of(record), reply.data(record)));
        }
    }
    if is_whole {
        effect.say(&format!("\n;; SERVER: {0}#53({0}) (UDP)\n", reply.server));
    }
    if !reply.exists && !has("+search") && !absolute.ends_with(&format!("{}.", dns::DOMAIN)) {
        effect.note("dig does not use the search path. Add +search, or write the full name.");
    }
    Ok(())
}
