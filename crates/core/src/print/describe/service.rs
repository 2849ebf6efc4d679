//! Services, their Endpoints and their slices.

use super::Sheet;
use crate::api::ip;
use crate::print::cells::{LISTED, commas, ingress, labels, or};
use crate::words::join;
use crate::yaml::Node;

fn ips(addresses: &Node) -> String {
    join(addresses.items().iter().map(|address| address.get("ip").scalar()), ",")
}

pub fn endpoints(sheet: &mut Sheet, endpoints: &Node) {
    sheet.line("Subsets:");
    for subset in endpoints.get("subsets").items() {
        sheet.field("  Addresses", or(&ips(subset.get("addresses")), "<none>"));
        sheet.field("  NotReadyAddresses", or(&ips(subset.get("notReadyAddresses")), "<none>"));
        if !subset.get("ports").is_null() {
            sheet.ports("  ", subset.get("ports").items());
        }
        sheet.line("");
    }
}

pub fn slice(sheet: &mut Sheet, slice: &Node) {
    sheet.field("AddressType", slice.get("addressType").str());
    match slice.get("ports").items() {
        [] => sheet.line("Ports: <unset>"),
        ports => sheet.ports("", ports),
    }
    sheet.line(if slice.get("endpoints").is_null() { "Endpoints: <none>" } else { "Endpoints:" });
    for endpoint in slice.get("endpoints").items() {
        let value = |path| or(&endpoint.at(path).scalar(), "<unset>").to_owned();
        sheet.field("  - Addresses", &commas(endpoint.get("addresses")).replace(',', ", "));
        sheet.line("    Conditions:");
        sheet.field("      Ready", &value("conditions.ready"));
        sheet.field("    Hostname", &value("hostname"));
        if endpoint.get("targetRef").is_map() {
            sheet.field(
                "    TargetRef",
                &join(["targetRef.kind", "targetRef.name"].map(|path| endpoint.at(path).str()), "/"),
            );
        }
        sheet.field("    NodeName", &value("nodeName"));
        sheet.field("    Zone", &value("zone"));
    }
}

pub fn service(sheet: &mut Sheet, service: &Node, slices: &[Node]) {
    let spec = service.get("spec");
    sheet.field("Selector", &labels(spec.get("selector")));
    sheet.field("Type", spec.get("type").str());
    sheet.optional("IP Family Policy", spec.get("ipFamilyPolicy").str());
    sheet.field("IP Families", or(&commas(spec.get("ipFamilies")), "<none>"));
    sheet.field("IP", spec.get("clusterIP").str());
    sheet.field("IPs", or(&commas(spec.get("clusterIPs")), "<none>"));
    sheet.optional("External IPs", &commas(spec.get("externalIPs")));
    sheet.optional("Desired LoadBalancer IP", spec.get("loadBalancerIP").str());
    sheet.optional("External Name", spec.get("externalName").str());
    let modes = service.at("status.loadBalancer.ingress").items().iter().map(|entry| entry.get("ipMode").str());
    let with_mode =
        |(address, mode): (&str, &str)| if mode.is_empty() { address.into() } else { format!("{address} ({mode})") };
    sheet.optional("LoadBalancer Ingress", &join(ingress(service).zip(modes).map(with_mode), ", "));
    for port in spec.get("ports").items() {
        let name = or(port.get("name").str(), "<unset>");
        let number = |key| format!("{}/{}", port.get(key).scalar(), port.get("protocol").str());
        sheet.field("Port", &format!("{name}\t{}", number("port")));
        sheet.field("TargetPort", &number("targetPort"));
        if !port.get("nodePort").is_null() {
            sheet.field("NodePort", &format!("{name}\t{}", number("nodePort")));
        }
        sheet.field("Endpoints", &backends(port.get("name").str(), slices));
    }
    sheet.field("Session Affinity", spec.get("sessionAffinity").str());
    sheet.optional("External Traffic Policy", spec.get("externalTrafficPolicy").str());
    sheet.optional("Internal Traffic Policy", spec.get("internalTrafficPolicy").str());
    sheet.optional("HealthCheck NodePort", &spec.get("healthCheckNodePort").scalar());
    sheet.optional("LoadBalancer Source Ranges", &commas(spec.get("loadBalancerSourceRanges")));
    sheet.optional("Traffic Distribution", spec.get("trafficDistribution").str());
}

pub fn backends(port_name: &str, slices: &[Node]) -> String {
    let (mut listed, mut count, mut has_more) = (Vec::new(), 0, false);
    for slice in slices {
        let ports = slice.get("ports").items();
        let named = ports.iter().find(|port| port.get("name").str() == port_name);
        for endpoint in slice.get("endpoints").items().iter().filter(|_| named.is_some() || ports.is_empty()) {
            // kubectl decides that there are more before it looks at readiness, so it may print `+ 0 more`.
            has_more |= listed.len() == LISTED;
            if endpoint.at("conditions.ready").bool() != Some(false) {
                let address = endpoint.get("addresses").items().first().map_or("", Node::str);
                let number = named.and_then(|port| port.get("port").int());
                if !has_more {
                    listed.push(number.map_or(address.into(), |number| ip::with_port(address, number)));
                }
                count += 1;
            }
        }
    }
    match join(&listed, ",") {
        _ if slices.is_empty() => "<none>".into(),
        text if has_more => format!("{text} + {} more...", count - LISTED),
        text => text,
    }
}
