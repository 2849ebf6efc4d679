//! `curl`, in the words of version 7.88.

use super::connection::{Connection, Failure, connect, http_target};
use super::cookies;
use super::options::Options;
use super::response::Response;
use super::tls::{self, Trust};
use super::{Machine, UNKNOWN};
use crate::api::ip;
use crate::console::Effect;
use crate::network::Target;

/// Nothing here has a proxy or a password, or compresses, so those options change nothing.
const OPTIONS: &str = "s|silent S|show-error m|max-time= connect-timeout= I|head i|include v|verbose o|output= \
    H|header= w|write-out= resolve= f|fail X|request= url= k|insecure cacert= L|location 4|ipv4 g|globoff \
    d|data= A|user-agent= u|user= noproxy= no-progress-meter no-keepalive compressed b|cookie= c|cookie-jar= \
    D|dump-header= http1.1 O|remote-name";

const AGENT: &str = "curl/7.88.1";
const CLUSTER_AUTHORITY: &str = "secrets/kubernetes.io/serviceaccount/ca.crt";

/// About how long Linux tries to connect.
const KERNEL_TIMEOUT_SECONDS: f32 = 130.0;
const MOST_REDIRECTS: u32 = 50;

pub fn run(machine: &Machine, words: &[String], effect: &mut Effect) -> Result<(), String> {
    let options = Options::read("curl", words, OPTIONS)?;
    let urls: Vec<&str> = options.operands.iter().copied().chain(options.values("url")).collect();
    if urls.is_empty() {
        return Err("curl needs a URL, as in: curl http://web:80".into());
    }
    let mut limit = None;
    for text in options.values("m").chain(options.values("connect-timeout")) {
        let seconds = text.parse::<f32>().map_err(|_| format!("curl needs a number of seconds, not \"{text}\""))?;
        limit = Some(seconds.min(limit.unwrap_or(seconds)));
    }
    let limit = limit.filter(|&seconds| seconds > 0.0 && seconds < KERNEL_TIMEOUT_SECONDS);
    for url in urls {
        let (code, message) = transfer(machine, &options, url, limit, effect).err().unwrap_or_default();
        if !message.is_empty() && (!options.has("s") || options.has("S")) {
            effect.warn(&format!("curl: ({code}) {message}"));
        }
        effect.output.exit_code = code;
    }
    Ok(())
}

/// An error is curl's exit code and message.
fn transfer(
    machine: &Machine,
    options: &Options,
    url: &str,
    limit: Option<f32>,
    effect: &mut Effect,
) -> Result<(), (u8, String)> {
    let usual = if options.has("I") { "HEAD" } else { options.value("d").map_or("GET", |_| "POST") };
    let (mut url, mut redirects, trust) = (url.to_owned(), 0, trust(machine, options)?);
    let agent = options.value("A").unwrap_or(AGENT);
    let (target, connection) = loop {
        let target = http_target(&url, options.value("X").unwrap_or(usual), agent, options.values("H"));
        let mut target = target.ok_or_else(|| (3, "URL using bad/illegal format or missing URL".to_string()))?;
        let host = target.site();
        if let Some(given) = options.value("b") {
            let kept = || cookies::from_jar(&machine.context.file(given).unwrap_or_default(), &host);
            let cookie = if given.contains('=') { given.into() } else { kept() };
            target.headers.extend((!cookie.is_empty()).then(|| ("Cookie".into(), cookie)));
        }
        let connection = connect(machine, &pinned(options, &target), &trust, effect);
        let set = connection.result.as_ref().ok().and_then(|response| cookies::jar_line(&host, response));
        if let Some((jar, line)) = options.value("c").zip(set) {
            machine.save(jar, &format!("# Netscape HTTP Cookie File\n{line}"), effect);
        }
        if options.has("v") {
            narrate(&target, &connection, effect);
        }
        let response = connection.result.as_ref().ok().filter(|_| options.has("L"));
        let Some((response, next)) = response.and_then(|it| Some((it, it.header("Location")?.to_owned()))) else {
            break (target, connection);
        };
        print(machine, options, &target, &Response { body: String::new(), ..response.clone() }, effect);
        (url, redirects) = (next, redirects + 1);
        if redirects > MOST_REDIRECTS {
            return Err((47, format!("Maximum ({MOST_REDIRECTS}) redirects followed")));
        }
    };
    let (host, port) = (&target.host, target.port);
    let status = connection.result.as_ref().map_or(0, |response| response.status);
    let is_rejected = status >= 400 && options.has("f");
    if let Some(response) = connection.result.as_ref().ok().filter(|_| !is_rejected) {
        print(machine, options, &target, response, effect);
    }
    if let Some(format) = options.value("w") {
        write_out(format, status, &connection.address, effect);
    }
    let failed =
        |after| format!("Failed to connect to {host} port {port} after {after} ms: Couldn't connect to server");
    Err(match (connection.result, limit) {
        (Ok(_), _) if is_rejected => (22, format!("The requested URL returned error: {status}")),
        (Ok(_), _) => return Ok(()),
        (Err(Failure::Unresolved), _) => (6, format!("Could not resolve host: {host}")),
        (Err(Failure::Refused), _) => (7, failed(0)),
        (Err(Failure::Closed), _) => (52, "Empty reply from server".into()),
        (Err(Failure::Tls(failure)), _) => match failure {
            tls::Failure::NotTls => (35, "OpenSSL: error:0A00010B:SSL routines::wrong version number".into()),
            tls::Failure::SelfSigned => (60, "SSL certificate problem: self-signed certificate".into()),
            tls::Failure::UnknownIssuer => {
                (60, "SSL certificate problem: unable to get local issuer certificate".into())
            }
            tls::Failure::OtherName => {
                (60, format!("SSL: no alternative certificate subject name matches target host name '{host}'"))
            }
        },
        (Err(Failure::TimedOut), Some(seconds)) => {
            (28, format!("Connection timed out after {} milliseconds", (seconds * 1000.0) as u32))
        }
        (Err(Failure::TimedOut), None) => (28, failed(KERNEL_TIMEOUT_SECONDS as u32 * 1000)),
        (Err(Failure::Unknown), _) => (UNKNOWN, String::new()),
    })
}

/// `--resolve` has another address dialled, under the same name.
fn pinned(options: &Options, target: &Target) -> Target {
    let prefix = format!("{}:{}:", target.host, target.port);
    let mut dialled = target.clone();
    if let Some(address) = options.values("resolve").find_map(|entry| entry.strip_prefix(&prefix)) {
        dialled.headers.push(("Host".into(), target.host.clone()));
        dialled.host = address.trim_matches(['[', ']']).into();
    }
    dialled
}

fn trust(machine: &Machine, options: &Options) -> Result<Trust, (u8, String)> {
    Ok(match options.value("cacert") {
        _ if options.has("k") => Trust::Anyone,
        None => Trust::Public,
        Some(path) if path.ends_with(CLUSTER_AUTHORITY) && machine.client.pod().is_some() => Trust::ClusterAuthority,
        Some(path) => Trust::Certificate(
            machine.context.file(path).ok_or_else(|| (77, format!("error setting certificate file: {path}")))?,
        ),
    })
}

fn print(machine: &Machine, options: &Options, target: &Target, response: &Response, effect: &mut Effect) {
    let head = format!("{}\n\n", response.head().join("\n"));
    if let Some(file) = options.value("D") {
        machine.save(file, &head, effect);
    }
    let head = if options.has("i") || options.has("I") { head } else { String::new() };
    let body = if options.has("I") { "" } else { &response.body };
    let remote_name = target.path_and_query().0.rsplit('/').next().filter(|name| options.has("O") && !name.is_empty());
    machine.save(options.value("o").or(remote_name).unwrap_or("-"), &(head + body), effect);
}

fn write_out(format: &str, status: u16, address: &str, effect: &mut Effect) {
    let code = format!("{status:03}");
    let mut text = format.replace("\\n", "\n").replace("\\t", "\t");
    for (variable, value) in [("%{http_code}", &*code), ("%{response_code}", &code), ("%{remote_ip}", address)] {
        text = text.replace(variable, value);
    }
    if text.contains("%{") {
        effect.note("Here -w knows only http_code, response_code and remote_ip.");
    }
    effect.output.stdout += &text;
}

fn narrate(target: &Target, connection: &Connection, effect: &mut Effect) {
    let (Target { host, port, path, method, .. }, address) = (target, &connection.address);
    let trying = format!("*   Trying {}...", ip::with_port(address, *port));
    match &connection.result {
        Ok(response) => {
            let agent = target.header("User-Agent").unwrap_or_default();
            let authority = if matches!(port, 80 | 443) { host.clone() } else { ip::with_port(host, *port) };
            effect.warn(&format!(
                "{trying}\n* Connected to {host} ({address}) port {port} (#0)\n> {method} {path} HTTP/1.1\n\
                 > Host: {}\n> User-Agent: {agent}\n> Accept: */*\n> \n< {}\n< ",
                target.header("Host").unwrap_or(&authority),
                response.head().join("\n< ")
            ));
        }
        Err(Failure::Refused) => {
            effect.warn(&format!("{trying}\n* connect to {address} port {port} failed: Connection refused"));
        }
        Err(Failure::TimedOut | Failure::Closed | Failure::Tls(_)) => effect.warn(&trying),
        Err(Failure::Unresolved) => effect.warn(&format!("* Could not resolve host: {host}")),
        Err(Failure::Unknown) => {}
    }
}
