//! What the images of courses answer and log. Each row is cut down to the lines that courses read, and its source is
//! what those courses show. `Visit::fill` lists the `{names}`.

use crate::api::{Container, image};

pub struct Site {
    names: &'static [&'static str],
    /// A tag or an argument that picks this row among those of one image.
    variant: Option<&'static str>,
    pub server: Option<&'static str>,
    /// Each path with its body. One that ends in `*` stands for all that start so, and any other path gets 404.
    pub pages: &'static [(&'static str, &'static str)],
    /// The folder whose files it serves. Such a server does whatever its configuration says.
    pub root: Option<&'static str>,
    /// What it logs as it starts, and for each request.
    pub banner: &'static str,
    pub access: &'static str,
}

const fn app(names: &'static [&'static str], pages: &'static [(&'static str, &'static str)]) -> Site {
    Site { names, variant: None, server: None, pages, root: None, banner: "", access: "" }
}

pub const COMBINED_LOG: &str =
    "{client} - - [{log_time}] \"{method} {path} HTTP/1.1\" {status} {bytes} \"-\" \"{agent}\"";

/// A real page does not tell which pod served it, so a comment does.
const NGINX_PAGE: &str = "<!DOCTYPE html>\n<html>\n<head>\n<title>Welcome to nginx!</title>\n</head>\n<body>\n\
    <h1>Welcome to nginx!</h1>\n</body>\n</html>\n<!-- {greeting} -->\n";
const APACHE_PAGE: &str = "<html><body><h1>It works!</h1></body></html>\n<!-- {greeting} -->\n";
const REQUEST_AS_JSON: &str = "{\n  \"headers\": {\n    \"Host\": \"{host}\",\n    \"User-Agent\": \
 \"{agent}\"\n  },\n  \
    \"origin\": \"{client}\"\n}\n";
const AGNHOST: &[&str] = &["registry.k8s.io/e2e-test-images/agnhost"];
const ECHOSERVER: &[&str] = &["registry.k8s.io/echoserver", "registry.k8s.io/e2e-test-images/echoserver"];

const SITES: &[Site] = &[
    // Web servers.
    Site {
        server: Some("nginx/{version}"),
        root: Some("/usr/share/nginx/html"),
        banner: "/docker-entrypoint.sh: Configuration complete; ready for start up",
        access: COMBINED_LOG,
        ..app(
            &["nginx", "nginx/nginx", "nginxinc/nginx-unprivileged", "nginx/nginx-unprivileged", "bitnami/nginx"],
            &[("/", NGINX_PAGE), ("/index.html", NGINX_PAGE)],
        )
    },
    Site {
        server: Some("Apache/{version} (Unix)"),
        root: Some("/usr/local/apache2/htdocs"),
        access: "{client} - - [{log_time}] \"{method} {path} HTTP/1.1\" {status} {bytes}",
        ..app(&["httpd"], &[("/", APACHE_PAGE), ("/index.html", APACHE_PAGE)])
    },
    // Echo servers.
    Site {
        variant: Some("1.4"),
        server: Some("nginx"),
        access: COMBINED_LOG,
        ..app(
            ECHOSERVER,
            &[(
                "*",
                "CLIENT VALUES:\nclient_address={client}\ncommand={method}\nreal path={path}\n\n\
            HEADERS RECEIVED:\n{header_pairs}\n",
            )],
        )
    },
    Site {
        server: Some("echoserver"),
        access: COMBINED_LOG,
        ..app(
            ECHOSERVER,
            &[(
                "*",
                "\nHostname: {hostname}\n\nRequest Information:\n\tclient_address={client}\n\
            \tmethod={method}\n\treal path={path}\n\nRequest Headers:\n{header_pairs}\n",
            )],
        )
    },
    Site {
        banner: "Echo server listening on port {port}.",
        access: "{client}:{client_port} | {method} {path}",
        ..app(
            &["kicbase/echo-server", "jmalloc/echo-server"],
            &[("*", "Request served by {hostname}\n\n{method} {path} HTTP/1.1\n\n{headers}\n")],
        )
    },
    app(
        &["ealen/echo-server"],
        &[(
            "*",
            "{\"host\":{\"hostname\":\"{host}\",\"ip\":\"{client}\"},\"http\":{\"method\":\"{method}\",\
            \"originalUrl\":\"{path}\"},\"environment\":{\"HOSTNAME\":\"{hostname}\"}}\n",
        )],
    ),
    Site {
        banner: "Starting up on port {port}",
        ..app(
            &["traefik/whoami", "containous/whoami"],
            &[(
                "*",
                "Hostname: {hostname}\nIP: 127.0.0.1\nIP: {ip}\nRemoteAddr: {client}:{client_port}\n\
                {method} {path} HTTP/1.1\n{headers}\n",
            )],
        )
    },
    Site {
        access: "{host} {client}:{client_port} \"{method} {path} HTTP/1.1\" {status} {bytes} \"{agent}\"",
        ..app(&["hashicorp/http-echo"], &[("*", "{text}\n")])
    },
    app(
        &["kennethreitz/httpbin", "kong/httpbin", "mccutchen/go-httpbin"],
        &[
            ("/", "<title>httpbin</title>\n<!-- {greeting} -->\n"),
            ("/ip", "{\n  \"origin\": \"{client}\"\n}\n"),
            ("/get", REQUEST_AS_JSON),
            ("/headers", REQUEST_AS_JSON),
            ("/anything*", REQUEST_AS_JSON),
            ("/status/*", ""),
        ],
    ),
    app(
        &["gcr.io/k8s-staging-gateway-api/echo-basic", "registry.k8s.io/gateway-api/echo-basic"],
        &[(
            "*",
            "{\n \"path\": \"{path}\",\n \"host\": \"{host}\",\n \"method\": \"{method}\",\n \
            \"namespace\": \"{namespace}\",\n \"pod\": \"{pod}\"\n}\n",
        )],
    ),
    Site {
        variant: Some("netexec"),
        banner: "Started HTTP server on port {port}",
        access: "{method} {path}",
        ..app(AGNHOST, &[("/hostname", "{hostname}"), ("/clientip", "{client}:{client_port}"), ("*", "NOW: {time}")])
    },
    Site { variant: Some("serve-hostname"), ..app(AGNHOST, &[("*", "{hostname}")]) },
    app(&["registry.k8s.io/serve_hostname"], &[("*", "{hostname}\n")]),
    // Samples.
    Site {
        server: Some("nginx"),
        access: COMBINED_LOG,
        ..app(
            &["nginxdemos/hello", "nginxdemos/nginx-hello"],
            &[("*", "Server address: {ip}:{port}\nServer name: {hostname}\nDate: {log_time}\nURI: {path}\n")],
        )
    },
    Site {
        banner: "Server listening on port {port}",
        access: "Serving request: {path}",
        ..app(
            &["gcr.io/google-samples/hello-app", "us-docker.pkg.dev/google-samples/containers/gke/hello-app"],
            &[("*", "Hello, world!\nVersion: {version}.0\nHostname: {hostname}\n")],
        )
    },
    app(&["gcr.io/google-samples/node-hello"], &[("*", "Hello Kubernetes!")]),
    app(&["gcr.io/google-samples/hello-go-gke"], &[("*", "{\"message\":\"Hello\"}\n")]),
    Site {
        access: "Running On: {hostname} | Log Time: {time}",
        ..app(
            &["gcr.io/google-samples/kubernetes-bootcamp", "jocatalin/kubernetes-bootcamp"],
            &[("*", "Hello Kubernetes bootcamp! | Running on: {hostname} | v={version}\n")],
        )
    },
    Site { access: "Received request from {client}", ..app(&["luksa/kubia"], &[("*", "You've hit {hostname}\n")]) },
    // The cluster's own, which only log.
    Site { banner: ".:53", ..app(&["registry.k8s.io/coredns/coredns"], &[]) },
    Site { banner: "\"Using iptables Proxier\"", ..app(&["registry.k8s.io/kube-proxy"], &[]) },
    Site {
        banner: "\"Starting NGINX Ingress controller\"",
        access: COMBINED_LOG,
        ..app(&["registry.k8s.io/ingress-nginx/controller"], &[])
    },
];

pub fn of(container: &Container) -> Option<&'static Site> {
    let (name, tag) = image::name_and_tag(&container.image)?;
    let has = |word| tag == word || container.command.iter().chain(&container.args).any(|own| own.as_str() == word);
    SITES.iter().find(|site| site.names.contains(&name.as_str()) && site.variant.is_none_or(has))
}

/// The value of the path itself, or else that of the longest pattern that fits it.
pub fn page<'a, T>(pages: impl Iterator<Item = (&'a str, T)>, path: &str) -> Option<T> {
    let fits = |own: &str| own.strip_suffix('*').map_or(own == path, |start| path.starts_with(start));
    pages.filter(|(own, _)| fits(own)).max_by_key(|(own, _)| (*own == path, own.len())).map(|(_, value)| value)
}
