//! `iptables-save`, and `iptables` for listing. `network::iptables` has the rules.

use super::Machine;
use super::options::Options;
use crate::console::Effect;
use crate::network::iptables::{Table, tables};

fn tables_named(machine: &Machine, name: Option<&str>) -> Result<Vec<Table>, String> {
    let node = machine.client.host().ok_or("only a node has kube-proxy's rules")?;
    let mut all = Vec::from(tables(machine.services, node));
    all.retain(|table| name.is_none_or(|name| name == table.name));
    if all.is_empty() { Err("the tables here are filter and nat".into()) } else { Ok(all) }
}

fn say_rules(table: &Table, chain: &str, effect: &mut Effect) {
    table.chains[chain].iter().for_each(|rule| effect.say(&format!("-A {chain} {rule}")));
}

pub fn save(machine: &Machine, words: &[String], effect: &mut Effect) -> Result<(), String> {
    let options = Options::read("iptables-save", words, "t|table=")?;
    for table in tables_named(machine, options.value("t"))? {
        effect.say(&format!("*{}", table.name));
        for chain in table.names() {
            effect.say(&format!(":{chain} {} [0:0]", if table.built_in.contains(&chain) { "ACCEPT" } else { "-" }));
        }
        table.names().for_each(|chain| say_rules(&table, chain, effect));
        effect.say("COMMIT");
    }
    Ok(())
}

pub fn run(machine: &Machine, words: &[String], effect: &mut Effect) -> Result<(), String> {
    const ONLY_LISTS: &str = "iptables only lists here, as in: iptables -t nat -L KUBE-SERVICES";
    let known = "t|table= L|list S|list-rules n|numeric v|verbose w|wait line-numbers|line-number";
    let options = Options::read("iptables", words, known).map_err(|message| format!("{message}. {ONLY_LISTS}"))?;
    if options.has("L") == options.has("S") || options.operands.len() > 1 {
        return Err(ONLY_LISTS.into());
    }
    let table = &tables_named(machine, options.value("t").or(Some("filter")))?[0];
    let chains: Vec<&str> = table.names().filter(|own| options.operands.iter().all(|name| name == own)).collect();
    if chains.is_empty() {
        effect.fail("iptables: No chain/target/match by that name.");
    } else if options.has("S") {
        for chain in &chains {
            effect.say(&if table.built_in.contains(chain) {
                format!("-P {chain} ACCEPT")
            } else {
                format!("-N {chain}")
            });
        }
        chains.iter().for_each(|chain| say_rules(table, chain, effect));
    } else {
        list(table, &chains, &options, effect);
    }
    Ok(())
}

fn list(table: &Table, chains: &[&str], options: &Options, effect: &mut Effect) {
    let jumps = table.chains.values().flatten().filter_map(|rule| rule.rsplit_once("-j "));
    let references = itertools::Itertools::counts(jumps.map(|(_, target)| target));
    // No packet is really sent, so the counters of `-v` stay at 0.
    let row = |[number, packets, bytes, target, protocol, opt, ways, source, destination, rest]: [&str; 10]| {
        let number = if options.has("line-numbers") { format!("{number:<4} ") } else { String::new() };
        let (counters, ways) = match options.has("v") {
            true => (format!("{packets:>5} {bytes:>5} "), format!("{ways:<15}")),
            false => Default::default(),
        };
        let line = format!(
            "{number}{counters}{target:<10} {protocol:<4} {opt:<3} {ways}{source:<20} {destination:<20} {rest}"
        );
        line.trim_end().to_owned()
    };
    let anywhere = if options.has("n") { "0.0.0.0/0" } else { "anywhere" };
    for (position, chain) in chains.iter().enumerate() {
        let about = match table.built_in.contains(chain) {
            true => "policy ACCEPT".into(),
            false => format!("{} references", references.get(chain).unwrap_or(&0)),
        };
        effect.say(&format!("{}Chain {chain} ({about})", if position > 0 { "\n" } else { "" }));
        effect.say(&row(["num", "pkts", "bytes", "target", "prot", "opt", "in     out", "source", "destination", ""]));
        for (position, rule) in table.chains[*chain].iter().enumerate() {
            let Listed { target, protocol, source, destination, details } = Listed::of(rule, anywhere);
            let (number, rest) = ((position + 1).to_string(), details.join(" "));
            effect.say(&row([&number, "0", "0", &target, &protocol, "--", "*      *", &source, &destination, &rest]));
        }
    }
}

/// A rule in the columns of `iptables -L`.
struct Listed {
    target: String,
    protocol: String,
    source: String,
    destination: String,
    details: Vec<String>,
}

impl Listed {
    fn of(rule: &str, anywhere: &str) -> Self {
        let (source, destination) = (anywhere.into(), anywhere.into());
        let mut listed =
            Self { target: String::new(), protocol: "all".into(), source, destination, details: Vec::new() };
        let (mut words, mut not) = (shlex::Shlex::new(rule), "");
        while let Some(option) = words.next() {
            let is_switch =
                ["!", "--set", "--rcheck", "--reap", "--rsource", "--random-fully"].contains(&option.as_str());
            let value = if is_switch { String::new() } else { words.next().unwrap_or_default() };
            let address = format!("{not}{}", value.trim_end_matches("/32"));
            let mut detail = |text: String| listed.details.push(text);
            match option.as_str() {
                "-s" => listed.source = address,
                "-d" => listed.destination = address,
                "-p" => listed.protocol = value,
                "-j" => listed.target = value,
                "-m" if ["tcp", "udp", "sctp", "statistic"].contains(&value.as_str()) => detail(value),
                "-m" | "!" => {}
                "--comment" => detail(format!("/* {value} */")),
                "--dport" => detail(format!("dpt:{value}")),
                "--to-destination" => detail(format!("to:{value}")),
                "--dst-type" | "--src-type" => detail(format!("ADDRTYPE match {} {value}", &option[2..])),
                "--mark" => detail(format!("mark match {}{value}", if not.is_empty() { "" } else { "! " })),
                "--set-xmark" => detail(match value.split_once('/') {
                    Some((mark, "0x0")) => format!("MARK xor {mark}"),
                    parts => format!("MARK or {}", parts.unwrap_or_default().0),
                }),
                "--set" => detail("recent: SET".into()),
                "--rcheck" => detail("recent: CHECK".into()),
                "--rsource" => detail("side: source".into()),
                "--seconds" | "--name" | "--mask" => detail(format!("{}: {value}", &option[2..])),
                _ => detail(format!("{} {value}", option.trim_start_matches('-')).trim_end().into()),
            }
            not = if option == "!" { "!" } else { "" };
        }
        listed
    }
}
