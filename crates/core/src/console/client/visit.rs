//! One request as the program in a pod sees it, and the words that its replies and logs are made of.

use regex_lite::{Captures, Regex};

use crate::api::{Container, image, ip, time};
use crate::network::{End, Target};
use crate::store::{Pod, invent};
use crate::words::join;

thread_local! {
    static PLACEHOLDER: Regex = Regex::new(r"\{([a-z_]+)\}").expect("the pattern is valid");
}

pub struct Visit<'a> {
    pub pod: &'a Pod,
    pub container: &'a Container,
    pub ip: String,
    pub port: i64,
    /// The address that the pod sees.
    pub client: String,
    /// With the path and the headers that a controller may have changed.
    pub request: Target,
    /// In seconds since 1970.
    pub time: i64,
}

/// What answers where nothing is known of the program.
pub fn greeting(end: &End, client: &str) -> String {
    greeting_of(end.pod, &end.ip, end.port, client)
}

fn greeting_of(pod: Option<&Pod>, address: &str, port: i64, client: &str) -> String {
    let address = ip::with_port(address, port);
    let server = pod.map_or_else(|| address.clone(), |pod| format!("pod {} ({address})", pod.name));
    format!("Hello from {server}. Client address: {client}")
}

impl Visit<'_> {
    /// Fills in each `{name}` that it knows, and leaves all other braces alone. `docs/lessons.md` lists the names.
    pub fn fill(&self, template: &str) -> String {
        let value = |found: &Captures| self.value(&found[1]).unwrap_or_else(|| found[0].into());
        PLACEHOLDER.with(|pattern| pattern.replace_all(template, value).into_owned())
    }

    /// The numbers that the image's tag starts with, if any.
    pub fn version(&self) -> &str {
        let tag = image::name_and_tag(&self.container.image).map_or("", |(_, tag)| tag).trim_start_matches('v');
        tag.split(|c: char| !c.is_ascii_digit() && c != '.').next().unwrap_or_default()
    }

    fn value(&self, name: &str) -> Option<String> {
        let Self { pod, container, request, .. } = self;
        let headers = request.headers.iter();
        Some(match name {
            "pod" => pod.name.to_string(),
            "hostname" => pod.own_name().to_string(),
            "namespace" => pod.namespace().to_string(),
            "node" => pod.node.as_ref().map(ToString::to_string).unwrap_or_default(),
            "ip" => self.ip.clone(),
            "port" => self.port.to_string(),
            "client" => self.client.clone(),
            "client_port" => (32768 + invent::mix(self.time as u64) % 28000).to_string(),
            "method" => request.method.clone(),
            "path" => request.path.clone(),
            "host" => request.header("Host").unwrap_or_default().into(),
            "agent" => request.header("User-Agent").unwrap_or("-").into(),
            "headers" => join(headers.map(|(name, value)| format!("{name}: {value}")), "\n"),
            "header_pairs" => join(headers.map(|(name, value)| format!("\t{}={value}", name.to_lowercase())), "\n"),
            "version" => self.version().into(),
            "time" => time::timestamp(self.time),
            "log_time" => log_time(self.time),
            "greeting" => greeting_of(Some(pod), &self.ip, self.port, &self.client),
            "text" => text_flag(container).unwrap_or("hello-world").into(),
            _ => return None,
        })
    }
}

/// http-echo's `-text`, or the variable that stands in for it.
fn text_flag(container: &Container) -> Option<&str> {
    let words: Vec<&str> = container.command.iter().chain(&container.args).map(|word| word.as_str()).collect();
    image::value(container, &words, "text").or_else(|| image::value(container, &[], "ECHO_TEXT"))
}

/// As in `01/Jan/2026:09:05:00 +0000`.
fn log_time(seconds: i64) -> String {
    const MONTHS: [&str; 12] = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
    let stamp = time::timestamp(seconds);
    let [year, month, day, clock, ..] = stamp.split(['-', 'T', 'Z']).collect::<Vec<_>>()[..] else { return stamp };
    let month = month.parse::<usize>().ok().and_then(|number| MONTHS.get(number.checked_sub(1)?)).unwrap_or(&"");
    format!("{day}/{month}/{year}:{clock} +0000")
}
