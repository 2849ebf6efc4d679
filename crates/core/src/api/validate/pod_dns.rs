//! How a pod resolves names: `dnsPolicy`, `dnsConfig`, `hostAliases` and `hostnameOverride`.

use crate::api::check::Check;
use crate::api::{ip, syntax};
use crate::yaml::Node;

pub fn dns(check: &mut Check, spec: &Node) {
    if check.behaviour.has_hostname_override {
        hostname_override(check, spec);
    }
    check.one_of(spec, "dnsPolicy", &["ClusterFirst", "ClusterFirstWithHostNet", "Default", "None"]);
    let config = spec.get("dnsConfig");
    if spec.get("dnsPolicy").str() == "None" {
        check.require(spec, "dnsConfig.nameservers", " with dnsPolicy None");
    }
    let servers = config.get("nameservers").items();
    if servers.len() > 3 {
        check.forbid(config, "nameservers", "may hold at most 3 addresses");
    }
    servers.iter().for_each(|server| check.text(server, "", ip::valid));
    let is_relaxed = check.behaviour.relaxes_dns_searches || check.is_dump;
    let takes_more = check.behaviour.allows_more_dns_searches || check.is_dump;
    let (most, why) = if takes_more { (32, "may hold at most 32 domains") } else { (6, "may hold at most 6 domains") };
    let searches = config.get("searches").items();
    if searches.len() > most {
        check.forbid(config, "searches", why);
    }
    searches.iter().for_each(|name| check.text(name, "", if is_relaxed { search_domain } else { syntax::host_name }));
    for option in config.get("options").items() {
        check.require(option, "name", "");
    }
    for alias in spec.get("hostAliases").items() {
        check.require(alias, "ip", "");
        check.text(alias, "ip", ip::valid);
        alias.get("hostnames").items().iter().for_each(|name| check.text(name, "", syntax::dns_name));
    }
}

fn hostname_override(check: &mut Check, spec: &Node) {
    if *spec.get("hostNetwork").flag() {
        check.forbid(spec, "hostnameOverride", "cannot be set while hostNetwork is true");
    }
    if *spec.get("setHostnameAsFQDN").flag() {
        check.forbid(spec, "hostnameOverride", "cannot be set while setHostnameAsFQDN is true");
    }
    check.text(spec, "hostnameOverride", |name| {
        syntax::dns_name(name).or((name.len() > 64).then_some("must be at most 64 characters"))
    });
}

/// The root, or a name whose labels may have an underscore at the start or inside.
fn search_domain(text: &str) -> Option<&'static str> {
    let labels = text.split('.').map(|label| label.strip_prefix('_').unwrap_or(label).replace('_', "-"));
    syntax::host_name(&labels.collect::<Vec<_>>().join(".")).filter(|_| text != ".")
}
