//! What answers a request that has arrived: the program in a pod, a controller, or kube-proxy's health check.

use super::response::{Response, reason};
use super::sites::{self, Site};
use super::visit::{Visit, greeting};
use super::{Machine, logs};
use crate::api::ip::{self, Family};
use crate::api::process::absolute;
use crate::api::{Container, OwnImage};
use crate::console::Effect;
use crate::network::ingress::Routed;
use crate::network::proxy::{self, node_address};
use crate::network::{End, Target, Trace, outside_ip};
use crate::store::Pod;
use crate::workloads::{Cluster, File};

const PROXY_METRICS_PORT: i64 = 10249;

pub fn from_pod(machine: &Machine, trace: &Trace, end: &End, target: &Target, effect: &mut Effect) -> Response {
    let (cluster, client) = (&*machine.services.cluster, seen_address(machine, trace, end));
    let unknown = Response::new(200, greeting(end, &client) + "\n");
    let Some((pod, container)) = end.pod.and_then(|pod| Some((pod, serving(cluster, pod, end.port)?))) else {
        return unknown;
    };
    let request = as_received(machine, trace, target);
    let visit = Visit { pod, container, ip: end.ip.clone(), port: end.port, client, request, time: cluster.clock() };
    let (response, access) = match (cluster.own_image(container), sites::of(container)) {
        (Some(image), _) => (from_own_image(image, &visit).unwrap_or(unknown), sites::COMBINED_LOG),
        (None, Some(site)) => {
            let server = site.server.map(|template| server_name(&visit, template));
            (from_site(machine, site, &visit).unwrap_or(unknown).with("Server", server), site.access)
        }
        (None, None) => return unknown,
    };
    logs::write(&visit, access, &response, effect);
    response
}

/// The container that has the port, or the only one.
fn serving<'a>(cluster: &Cluster, pod: &'a Pod, port: i64) -> Option<&'a Container> {
    let containers = &pod.spec.containers;
    let listens = |container: &&Container| match cluster.own_image(container) {
        Some(image) => image.ports.contains(&port),
        None => container.stock_ports.as_ref().is_some_and(|ports| ports.contains(&port)),
    };
    let declared = || pod.spec.ports_numbered(port).next().map(|(container, _)| container);
    containers.iter().find(listens).or_else(declared).or(containers.first().filter(|_| containers.len() == 1))
}

fn from_own_image(image: &OwnImage, visit: &Visit) -> Option<Response> {
    let pages = image.paths.iter().map(|(path, page)| (path.as_str(), page));
    let response = match sites::page(pages, visit.request.path_and_query().0) {
        Some(page) => Response::new(page.status, visit.fill(&page.body)),
        None if image.paths.is_empty() => return None,
        None => Response::new(404, "404 Not Found\n".into()),
    };
    Some(response.with("Server", image.server.clone()))
}

/// `None` where its configuration or a volume decides.
fn from_site(machine: &Machine, site: &Site, visit: &Visit) -> Option<Response> {
    let path = visit.request.path_and_query().0;
    if let Some(root) = site.root {
        visit.container.stock_ports.as_ref()?;
        let index = if path.ends_with('/') { "index.html" } else { "" };
        let file = format!("{root}{}", absolute("", &format!("{path}{index}")));
        match machine.file_of(visit.pod, visit.container, &file) {
            File::Text(text) => return Some(Response::new(200, text.into())),
            // A folder without an index may not be listed.
            File::Missing => {
                let server = server_name(visit, site.server.unwrap_or_default());
                return Some(Response::of_nginx(if path == "/" { 403 } else { 404 }, &server));
            }
            File::Unknown => {}
        }
        if has_mount_over(visit, root) {
            return None;
        }
    }
    site.pages.first()?;
    Some(match (sites::page(site.pages.iter().copied(), path), site.server) {
        (Some(body), _) => {
            let asked = path.strip_prefix("/status/").filter(|_| body.is_empty()).and_then(|code| code.parse().ok());
            Response::new(asked.unwrap_or(200), visit.fill(body))
        }
        (None, Some(server)) => Response::of_nginx(404, &server_name(visit, server)),
        (None, None) => Response::new(404, "404 Not Found\n".into()),
    })
}

fn has_mount_over(visit: &Visit, root: &str) -> bool {
    let containers = visit.pod.object.pod_root().at("spec.containers").items().iter();
    let own = containers.filter(|container| container.get("name").str() == visit.container.name.as_str());
    let mut paths = own.flat_map(|container| container.get("volumeMounts").items()).map(|it| it.get("mountPath").str());
    paths.any(|path| path.starts_with(root) || root.starts_with(path))
}

/// A tag such as `latest` does not tell the version.
fn server_name(visit: &Visit, template: &str) -> String {
    if visit.version().is_empty() { template.replace("/{version}", "") } else { visit.fill(template) }
}

/// The request with its `Host`, and with what a controller on the way has changed.
fn as_received(machine: &Machine, trace: &Trace, target: &Target) -> Target {
    let mut request = target.clone();
    let is_usual = target.scheme.is_some_and(|scheme| scheme.port() == target.port);
    let dialled = if is_usual { target.host.clone() } else { ip::with_port(&target.host, target.port) };
    let mut host = target.header("Host").map_or(dialled, String::from);
    if let Some(routing) = trace.routed().filter(|routing| routing.speaks_http()) {
        let rewritten = routing.location.as_deref().filter(|_| routing.routed == Routed::Found);
        if let Some((site, path)) = rewritten.and_then(|url| Some(url.split_at(url.find('/')?))) {
            (host, request.path) = (site.into(), path.into());
        }
        request.headers.push(("X-Forwarded-For".into(), own_address(machine, Family::V4)));
    }
    request.headers.retain(|(name, _)| !name.eq_ignore_ascii_case("Host"));
    request.headers.insert(0, ("Host".into(), host));
    request
}

/// A controller takes the connection, so its client sees a status and not a refusal.
pub fn from_controller(trace: &Trace, status: u16) -> Response {
    let routing = trace.routed();
    let location = routing.filter(|it| it.routed == Routed::Redirected(status)).and_then(|it| it.location.clone());
    let sender = if routing.is_some_and(|it| it.entrance.is_gateway()) { "Gateway" } else { "Ingress controller" };
    let response = match is_through_nginx(trace) {
        true => Response::of_nginx(status, "nginx"),
        false => Response::new(status, format!("{status} {}, from the {sender}\n", reason(status))),
    };
    response.with("Location", location)
}

pub fn is_through_nginx(trace: &Trace) -> bool {
    let runs_it = |pod: &Pod| pod.spec.containers.iter().any(|own| own.image.contains("ingress-nginx/controller"));
    trace.controller.is_some_and(runs_it)
}

/// The controller's pod logs every request that it carries.
pub fn log_at_controller(machine: &Machine, trace: &Trace, target: &Target, response: &Response, effect: &mut Effect) {
    let Some((pod, container)) = trace.controller.and_then(|pod| Some((pod, pod.spec.containers.first()?))) else {
        return;
    };
    let (client, time) = (own_address(machine, Family::V4), machine.services.cluster.clock());
    let visit = Visit { pod, container, ip: String::new(), port: target.port, client, request: target.clone(), time };
    logs::write(&visit, sites::of(container).map_or("", |site| site.access), response, effect);
}

/// What kube-proxy tells a load balancer about one node.
pub fn health_check(trace: &Trace) -> Option<Response> {
    let route = trace.route().filter(|route| route.reason == proxy::Reason::HealthCheck)?;
    let (state, count) = proxy::health_check(trace.services, route.dialled.port, route.node)?;
    let body = format!(
        "{{\n\t\"service\": {{\n\t\t\"namespace\": \"{}\",\n\t\t\"name\": \
         \"{}\"\n\t}},\n\t\"localEndpoints\": {count},\n\
         \t\"serviceProxyHealthy\": true\n}}\n",
        state.namespace, state.name
    );
    Some(Response::new(if count > 0 { 200 } else { 503 }, body))
}

/// kube-proxy tells its mode on the loopback address of its node.
pub fn proxy_mode(machine: &Machine, target: &Target) -> Option<Response> {
    let is_asked = target.is_localhost() && target.port == PROXY_METRICS_PORT && target.path == "/proxyMode";
    (is_asked && super::node::runs_proxy(machine)).then(|| Response::new(200, "iptables".into()))
}

fn seen_address(machine: &Machine, trace: &Trace, end: &End) -> String {
    let family = Family::of(&end.ip);
    let is_hairpin = end.pod.zip(machine.client.pod()).is_some_and(|(server, client)| server.key == client.key);
    if trace.routed().is_some() {
        let controller = trace.controller.and_then(|pod| pod.ip(family));
        return controller.map_or("the controller's".into(), |address| address.to_string());
    }
    if let Some(route) = trace.route().filter(|_| !trace.keeps_client_ip || is_hairpin) {
        let node = node_address(machine.services, route.node);
        return node.map_or_else(|| format!("that of node {}", route.node), String::from);
    }
    if trace.dialled.is_none() { end.ip.clone() } else { own_address(machine, family) }
}

fn own_address(machine: &Machine, family: Family) -> String {
    match machine.client.pod() {
        Some(pod) => pod.ip(family).map_or("not known".into(), |address| address.to_string()),
        None => machine.client.host().and_then(|node| node.ip(family)).map_or(outside_ip(family), |own| own).into(),
    }
}
