//! The kinds that a real cluster serves and that are not modelled, which tells them from a slip in typing.

/// Each by its singular, then its short names.
const UNMODELLED: &str = "event ev controllerrevision componentstatus cs servicecidr ipaddress ip";

pub fn is_served(word: &str) -> bool {
    let word = word.split('.').next().unwrap_or(word).to_ascii_lowercase();
    UNMODELLED.split(' ').any(|name| word.strip_prefix(name).is_some_and(|ending| matches!(ending, "" | "s" | "es")))
}
