//! The TCP ports of the images that courses and questions use. Each is the default in that image's own manual.

use super::Container;
use crate::yaml::Node;

struct Image {
    /// Without a tag, and without Docker Hub's address.
    names: &'static [&'static str],
    /// Of an image that holds several programs.
    subcommand: Option<&'static str>,
    /// Each default, with the flag or variable that changes it.
    ports: &'static [(i64, Option<&'static str>)],
    /// Its other arguments leave its ports alone.
    has_plain_arguments: bool,
}

const fn server(names: &'static [&'static str], ports: &'static [(i64, Option<&'static str>)]) -> Image {
    Image { names, subcommand: None, ports, has_plain_arguments: false }
}

const fn sample(names: &'static [&'static str], ports: &'static [(i64, Option<&'static str>)]) -> Image {
    Image { has_plain_arguments: true, ..server(names, ports) }
}

const fn agnhost(subcommand: &'static str, ports: &'static [(i64, Option<&'static str>)]) -> Image {
    Image { subcommand: Some(subcommand), ..sample(&["registry.k8s.io/e2e-test-images/agnhost"], ports) }
}

const IMAGES: &[Image] = &[
    // Web servers.
    server(&["nginx", "nginx/nginx", "httpd", "caddy", "wordpress"], &[(80, None)]),
    server(&["nginxinc/nginx-unprivileged", "nginx/nginx-unprivileged", "tomcat"], &[(8080, None)]),
    server(&["bitnami/nginx", "bitnami/apache"], &[(8080, None), (8443, None)]),
    // Databases.
    server(&["mariadb"], &[(3306, None)]),
    server(&["mysql"], &[(3306, None), (33060, None)]),
    server(&["postgres"], &[(5432, Some("PGPORT"))]),
    server(&["redis", "valkey/valkey"], &[(6379, None)]),
    server(&["memcached"], &[(11211, None)]),
    server(&["mongo"], &[(27017, None)]),
    // Echo servers.
    server(&["registry.k8s.io/echoserver"], &[(8080, None), (8443, None)]),
    server(&["kicbase/echo-server", "jmalloc/echo-server"], &[(8080, Some("PORT"))]),
    server(&["ealen/echo-server"], &[(80, Some("PORT"))]),
    server(&["kennethreitz/httpbin", "kong/httpbin"], &[(80, None)]),
    server(&["registry.k8s.io/serve_hostname"], &[(9376, None)]),
    sample(&["hashicorp/http-echo"], &[(5678, Some("listen"))]),
    sample(&["traefik/whoami", "containous/whoami"], &[(80, Some("port"))]),
    agnhost("netexec", &[(8080, Some("http-port"))]),
    agnhost("serve-hostname", &[(9376, Some("port"))]),
    // Samples.
    server(&["nginxdemos/hello"], &[(80, None)]),
    server(&["nginxdemos/nginx-hello", "luksa/kubia"], &[(8080, None)]),
    server(
        &["gcr.io/google-samples/hello-app", "us-docker.pkg.dev/google-samples/containers/gke/hello-app"],
        &[(8080, Some("PORT"))],
    ),
    server(&["paulbouwer/hello-kubernetes"], &[(8080, Some("PORT"))]),
    server(&["gcr.io/google-samples/node-hello"], &[(8080, None)]),
    server(&["gcr.io/google-samples/kubernetes-bootcamp", "jocatalin/kubernetes-bootcamp"], &[(8080, None)]),
    // Shells and tools, which serve nothing.
    server(&["alpine", "busybox", "curlimages/curl", "debian", "nicolaka/netshoot", "ubuntu"], &[]),
];

/// What may stand before a name on Docker Hub, in this order.
const HUB_PREFIXES: &[&str] =
    &["docker.io/", "mirror.gcr.io/", "public.ecr.aws/docker/", "public.ecr.aws/", "library/"];

/// The former names of `registry.k8s.io`.
const FORMER_REGISTRIES: &[&str] = &["k8s.gcr.io/", "gcr.io/google_containers/", "gcr.io/google-containers/"];
/// What is mounted below one of these is content, and no configuration.
const DATA_FOLDERS: &[&str] =
    &["/var/", "/usr/share/", "/data", "/tmp", "/usr/local/apache2/htdocs", "/docker-entrypoint-initdb.d"];

/// The only ports on which a container listens. `None` unless its image is in the table and all that configures it is
/// understood. `node` is the container as it is written.
pub(super) fn stock_ports(container: &Container, node: &Node) -> Option<Vec<i64>> {
    let words: Vec<&str> = container.command.iter().chain(&container.args).map(|word| word.as_str()).collect();
    let image = find(&container.image, &words)?;
    if only_sleeps(&words) {
        return Some(Vec::new());
    }
    if is_configured(image, container, node) {
        return None;
    }
    let port = |&(default, setting): &(i64, Option<&str>)| match setting.and_then(|name| value(container, &words, name))
    {
        Some(value) => value.strip_prefix("0.0.0.0").unwrap_or(value).trim_start_matches(':').parse().ok(),
        None => Some(default),
    };
    image.ports.iter().map(port).collect()
}

/// The main port of the well-known image with this name.
pub fn usual_port(name: &str) -> Option<i64> {
    Some(find(name, &[])?.ports.first()?.0)
}

/// An image's name as the tables have it, and its tag. `None` for one that no table should take for its own.
pub fn name_and_tag(reference: &str) -> Option<(String, &str)> {
    let (registry, short) = match FORMER_REGISTRIES.iter().find_map(|former| reference.strip_prefix(former)) {
        Some(path) => ("registry.k8s.io/", path),
        None => ("", HUB_PREFIXES.iter().fold(reference, |rest, prefix| rest.strip_prefix(prefix).unwrap_or(rest))),
    };
    let (name, tag) = short.split_once([':', '@']).unwrap_or((short, ""));
    // A slash there follows a registry's port, and PHP's `fpm` builds are no web servers.
    (!tag.contains('/') && !tag.contains("fpm")).then(|| (format!("{registry}{name}"), tag))
}

fn find(reference: &str, words: &[&str]) -> Option<&'static Image> {
    let (name, _) = name_and_tag(reference)?;
    IMAGES
        .iter()
        .find(|image| image.names.contains(&name.as_str()) && image.subcommand.is_none_or(|own| words.contains(&own)))
}

/// The folder for content that a path is in.
pub fn data_folder(path: &str) -> Option<&'static str> {
    DATA_FOLDERS.iter().copied().find(|folder| path.starts_with(folder))
}

fn only_sleeps(words: &[&str]) -> bool {
    matches!(words, ["sleep" | "/bin/sleep", _])
}

fn is_configured(image: &Image, container: &Container, node: &Node) -> bool {
    let runs_own_program = container.command.first().is_none_or(|program| program.ends_with("agnhost"));
    let has_arguments = !container.command.is_empty() || !container.args.is_empty();
    let may_name_port = |variable: &Node| {
        let name = variable.get("name").str();
        let is_read = variable.get("valueFrom").is_null() && image.ports.iter().any(|port| port.1 == Some(name));
        name.contains("PORT") && !is_read
    };
    let is_data = |mount: &Node| data_folder(mount.get("mountPath").str()).is_some();
    has_arguments && !(image.has_plain_arguments && runs_own_program)
        || !node.get("envFrom").items().is_empty()
        || node.get("env").items().iter().any(may_name_port)
        || !node.get("volumeMounts").items().iter().all(is_data)
        || !node.at("lifecycle.postStart").is_null()
}

/// That of the variable or flag of this name.
pub fn value<'a>(container: &'a Container, words: &[&'a str], name: &str) -> Option<&'a str> {
    if let Some(variable) = container.env.iter().find(|variable| variable.name == name) {
        return Some(&variable.value);
    }
    let mut parts = words.iter().flat_map(|word| word.splitn(2, ['=', ' ']));
    parts.find(|part| part.starts_with('-') && part.trim_start_matches('-') == name)?;
    parts.next()
}

#[cfg(test)]
mod tests {
    use crate::api::{PodSpec, event_tree};
    use crate::source::Version;

    #[test]
    fn only_an_image_that_is_known_and_understood_has_ports() {
        let cases: [(&str, Option<&[i64]>); 16] = [
            ("image: 'docker.io/library/nginx:1.27'", Some(&[80])),
            ("image: nginx, volumeMounts: [{mountPath: /usr/share/nginx/html}]", Some(&[80])),
            ("image: nginx, volumeMounts: [{mountPath: /etc/nginx/conf.d}]", None),
            ("image: nginx, command: [sleep, '3600']", Some(&[])),
            ("image: example.test/nginx", None),
            ("image: registry.k8s.io/redis", None),
            ("image: 'k8s.gcr.io/serve_hostname'", Some(&[9376])),
            ("image: 'nginx:5000/shop'", None),
            ("image: 'wordpress:6-fpm'", None),
            ("image: redis, args: [--port, '7000']", None),
            ("image: hashicorp/http-echo, args: [-text=a]", Some(&[5678])),
            ("image: hashicorp/http-echo, args: ['-listen=:80']", Some(&[80])),
            ("image: hashicorp/http-echo, args: ['-listen=127.0.0.1:80']", None),
            (
                "image: registry.k8s.io/e2e-test-images/agnhost, command: [/agnhost, netexec, --http-port, '81']",
                Some(&[81]),
            ),
            ("image: gcr.io/google-samples/hello-app, env: [{name: PORT, value: '5000'}]", Some(&[5000])),
            ("image: gcr.io/google-samples/hello-app, env: [{name: PORT, valueFrom: {}}]", None),
        ];
        for (container, expected) in cases {
            let spec = event_tree(&format!("containers: [{{{container}}}]")).unwrap();
            let spec = PodSpec::decode(&spec, Version::default().behaviour());
            assert_eq!(spec.containers[0].stock_ports.as_deref(), expected, "{container}");
        }
    }
}
