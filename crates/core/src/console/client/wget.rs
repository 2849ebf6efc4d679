//! `wget`, in BusyBox's words.

use super::connection::{Failure, connect, http_target};
use super::options::Options;
use super::{Machine, UNKNOWN};
use crate::api::ip;
use crate::console::Effect;

/// BusyBox ignores `-t`. Nothing here has a proxy, or reads the body.
const OPTIONS: &str = "O|output-document= q|quiet T|timeout= spider S|server-response header= t|tries= \
    U|user-agent= Y|proxy= no-check-certificate post-data=";

const MOST_REDIRECTS: u32 = 16;

pub fn run(machine: &Machine, words: &[String], effect: &mut Effect) -> Result<(), String> {
    let options = Options::read("wget", words, OPTIONS)?;
    if options.operands.is_empty() {
        return Err("wget needs a URL, as in: wget -qO- http://web:80".into());
    }
    for url in &options.operands {
        if let Err(message) = fetch(machine, &options, url, MOST_REDIRECTS, effect) {
            effect.fail(&format!("wget: {message}"));
            break;
        }
    }
    Ok(())
}

fn fetch(
    machine: &Machine,
    options: &Options,
    url: &str,
    redirects_left: u32,
    effect: &mut Effect,
) -> Result<(), String> {
    let authority = url.split_once("://").map_or(url, |(_, rest)| rest).split('/').next().unwrap_or_default();
    let bad_address = || format!("bad address '{authority}'");
    let method = options.value("post-data").map_or("GET", |_| "POST");
    let target = http_target(url, method, options.value("U").unwrap_or("Wget"), options.values("header"))
        .ok_or_else(bad_address)?;
    // BusyBox checks no certificate.
    let connection = connect(machine, &target, &super::tls::Trust::Anyone, effect);
    let tell = |effect: &mut Effect, line: &str| {
        if !options.has("q") {
            effect.warn(line);
        }
    };
    let address = &connection.address;
    if !matches!(connection.result, Err(Failure::Unresolved | Failure::Unknown)) {
        tell(effect, &format!("Connecting to {authority} ({})", ip::with_port(address, target.port)));
    }
    let cannot_connect = |cause| format!("can't connect to remote host ({address}): {cause}");
    let response = match connection.result {
        Ok(response) => response,
        Err(Failure::Unresolved) => return Err(bad_address()),
        Err(Failure::Refused) => return Err(cannot_connect("Connection refused")),
        Err(Failure::Closed | Failure::Tls(_)) => return Err("error getting response: Connection reset by peer".into()),
        Err(Failure::TimedOut) if options.has("T") => return Err("download timed out".into()),
        Err(Failure::TimedOut) => return Err(cannot_connect("Connection timed out")),
        Err(Failure::Unknown) => {
            effect.output.exit_code = UNKNOWN;
            return Ok(());
        }
    };
    if options.has("S") {
        effect.warn(&format!("  {}", response.head().join("\n  ")));
    }
    if let Some(next) = response.header("Location") {
        return fetch(machine, options, next, redirects_left.checked_sub(1).ok_or("too many redirections")?, effect);
    }
    if response.status >= 400 {
        return Err(format!("server returned error: {}", response.status_line()));
    }
    let leaf = target.path.rsplit('/').next().filter(|leaf| !leaf.is_empty());
    match options.value("O").or(leaf).unwrap_or("index.html") {
        _ if options.has("spider") => tell(effect, "remote file exists"),
        "-" | "/dev/stdout" => {
            tell(effect, "writing to stdout\nwritten to stdout");
            effect.output.stdout += &response.body;
        }
        file => {
            tell(effect, &format!("saving to '{file}'\n'{file}' saved"));
            machine.save(file, &response.body, effect);
        }
    }
    Ok(())
}
