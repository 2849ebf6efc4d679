//! The rules of a Gateway and a ListenerSet that span several fields.

use super::gateway_fields::wildcard_host;
use crate::api::check::{Cause, Check};
use crate::api::ip;
use crate::yaml::Node;

/// `node` has the type `name`.
pub fn across_fields(check: &mut Check, node: &Node, name: &str) {
    match name {
        "GatewaySpec" | "ListenerSetSpec" => {
            let listeners: Vec<&Node> = node.get("listeners").items().iter().collect();
            check.unique_names(&listeners);
            check.unique(&listeners, "port", |it| {
                Some(["port", "protocol", "hostname"].map(|key| it.get(key).scalar()))
            });
            let addresses: Vec<&Node> = node.get("addresses").items().iter().collect();
            check.unique(&addresses, "value", |it| Some(it.get("value").text()?.value));
        }
        "GatewayAddress" => match node.get("type").str() {
            "" | "IPAddress" => check.text(node, "value", |text| {
                ip::parse(text).is_none().then_some("must be an IP address, unless type is Hostname")
            }),
            "Hostname" => check.text(node, "value", wildcard_host),
            _ => {}
        },
        "Listener" => listener(check, node),
        "ListenerTLS"
            if matches!(node.get("mode").str(), "" | "Terminate") && node.get("options").entries().is_empty() =>
        {
            check.require(node, "certificateRefs", " when mode is Terminate");
        }
        _ => {}
    }
}

fn listener(check: &mut Check, node: &Node) {
    let protocol = node.get("protocol").str();
    if matches!(protocol, "HTTP" | "TCP" | "UDP") {
        check.forbid(node, "tls", "must be left out when protocol is HTTP, TCP or UDP");
    }
    match protocol {
        "TCP" | "UDP" => check.forbid(node, "hostname", "must be left out when protocol is TCP or UDP"),
        "HTTPS" if node.at("tls.mode").str() == "Passthrough" => {
            check.reject(node, "tls.mode", Cause::Forbidden("must be Terminate when protocol is HTTPS"));
        }
        "TLS" if node.get("tls").is_null() => check.reject(node, "tls.mode", Cause::Required(" when protocol is TLS")),
        _ => {}
    }
}
