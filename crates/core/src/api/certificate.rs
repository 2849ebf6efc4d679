//! The stand-in for a TLS certificate: a PEM block that holds only the names that it is for.

use base64::prelude::{BASE64_STANDARD, Engine};

const NAMES: &str = "names: ";

/// A block with a label such as `CERTIFICATE` or `PRIVATE KEY`.
pub fn pem(label: &str, body: &str) -> String {
    let encoded = BASE64_STANDARD.encode(body);
    let lines: Vec<_> = encoded.as_bytes().chunks(64).map(String::from_utf8_lossy).collect();
    format!("-----BEGIN {label}-----\n{}\n-----END {label}-----\n", lines.join("\n"))
}

pub fn for_names(label: &str, names: &[String]) -> String {
    pem(label, &format!("{NAMES}{}\n", names.join(",")))
}

/// The common name, then the other names, of the first block. `None` for any other text, a real certificate too.
pub fn names(pem: &str) -> Option<Vec<String>> {
    let lines = pem.lines().map(str::trim).skip_while(|line| !line.starts_with("-----BEGIN ")).skip(1);
    let body = BASE64_STANDARD.decode(lines.take_while(|line| !line.starts_with("-----")).collect::<String>()).ok()?;
    let listed = str::from_utf8(&body).ok()?.strip_prefix(NAMES)?.trim_end();
    Some(listed.split(',').filter(|name| !name.is_empty()).map(String::from).collect())
}
