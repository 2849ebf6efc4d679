//! What a pod knows of itself: `hostname`, and the files that the kubelet writes.

use itertools::Itertools;

use super::Machine;
use super::options::Options;
use crate::console::Effect;
use crate::network::dns::{ResolvConf, Server, full_name, short_name};
use crate::store::Pod;

const NAMESPACE_FILE: &str = "/var/run/secrets/kubernetes.io/serviceaccount/namespace";

pub fn hostname(machine: &Machine, words: &[String], effect: &mut Effect) -> Result<(), String> {
    let options = Options::read("hostname", words, "i|I|ip-address f|fqdn s|short")?;
    let pod = machine.pod("hostname")?;
    if options.has("i") {
        effect.say(&machine.services.cluster.store.shown_ips(pod).join(" "));
    } else if options.has("s") {
        effect.say(short_name(pod).split('.').next().unwrap_or_default());
    } else {
        effect.say(full_name(pod).filter(|_| options.has("f")).as_deref().unwrap_or(short_name(pod)));
    }
    Ok(())
}

pub fn cat(machine: &Machine, paths: &[String], effect: &mut Effect) -> Result<(), String> {
    let pod = machine.pod("cat")?;
    let mounted = super::mounts::files(machine);
    for path in paths {
        match path.as_str() {
            _ if mounted.contains_key(path) => effect.output.stdout += &mounted[path],
            "/etc/resolv.conf" => resolv_conf(machine, effect),
            "/etc/hosts" => hosts(machine, pod, effect),
            "/etc/hostname" => effect.say(short_name(pod)),
            NAMESPACE_FILE => effect.output.stdout += pod.namespace(),
            _ => {
                return Err(format!(
                    "{path} is not known here: a pod has /etc/resolv.conf, /etc/hosts and /etc/hostname"
                ));
            }
        }
    }
    Ok(())
}

fn resolv_conf(machine: &Machine, effect: &mut Effect) {
    let config = ResolvConf::of(machine.services, &machine.client);
    if matches!(config.server, Server::HostNetwork(_) | Server::Node(_)) {
        effect.note("This pod gets its node's resolv.conf, which the manifests do not show.");
    }
    if !config.searches.is_empty() {
        effect.say(&format!("search {}", config.searches.join(" ")));
    }
    config.nameservers.iter().for_each(|server| effect.say(&format!("nameserver {server}")));
    if !config.options.is_empty() {
        let mut options = config.options.iter().map(|(name, value)| match value.as_str() {
            "" => name.to_string(),
            _ => format!("{name}:{value}"),
        });
        effect.say(&format!("options {}", options.join(" ")));
    }
}

fn hosts(machine: &Machine, pod: &Pod, effect: &mut Effect) {
    if *pod.spec.uses_host_network {
        effect.say("# Kubernetes-managed hosts file (host network).");
        effect.note("The node's own entries follow, which the manifests do not show.");
    } else {
        effect.say(
            "# Kubernetes-managed hosts file.\n127.0.0.1\tlocalhost\n::1\tlocalhost ip6-localhost ip6-loopback\n\
             fe00::0\tip6-localnet\nfe00::0\tip6-mcastprefix\nfe00::1\tip6-allnodes\nfe00::2\tip6-allrouters",
        );
        let full = full_name(pod).map(|name| name + "\t").unwrap_or_default();
        machine
            .services
            .cluster
            .store
            .shown_ips(pod)
            .for_each(|address| effect.say(&format!("{address}\t{full}{}", short_name(pod))));
    }
    if !pod.spec.dns.aliases.is_empty() {
        effect.say("\n# Entries added by HostAliases.");
    }
    for entry in pod.spec.dns.aliases.chunk_by(|a, b| a.1 == b.1) {
        effect.say(&format!("{}\t{}", entry[0].1, entry.iter().map(|(name, _)| name).join("\t")));
    }
}
