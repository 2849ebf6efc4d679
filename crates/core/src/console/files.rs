//! The files of the reader's machine: those that the session wrote, over those that it was given. No disk is written.

use std::collections::BTreeSet;

use super::context::assign;
use super::expand::MOST_BYTES;
use super::{Context, Shell};

pub const HOSTS: &str = "/etc/hosts";
const USUAL_HOSTS: &str = "127.0.0.1\tlocalhost\n::1\tlocalhost\n";
/// Links between folders may go round in a circle.
const DEEPEST_FOLDER: u32 = 16;

pub fn is_url(name: &str) -> bool {
    name.starts_with("http://") || name.starts_with("https://")
}

pub fn is_manifest(name: &str) -> bool {
    [".yaml", ".yml", ".json"].iter().any(|ending| name.ends_with(ending))
}

/// What kubectl says of a `-f` that leads nowhere.
pub fn missing(name: &str) -> String {
    if is_url(name) {
        format!(
            "{name} was not fetched. In the page, run the command again and allow it. For endpoints \
             run, bind it to a file: --url {name}=FILE"
        )
    } else {
        format!("the path \"{name}\" does not exist")
    }
}

/// Answers as `Files` does, from names and texts.
pub fn among(files: &[(String, String)], name: &str) -> Option<String> {
    let Some(folder) = name.strip_suffix('*') else {
        return files.iter().find(|(known, _)| known == name).map(|(_, text)| text.clone());
    };
    let below = files
        .iter()
        .filter(|(path, _)| !is_url(path))
        .filter_map(|(path, _)| path.strip_prefix(folder))
        .filter(|rest| !rest.starts_with('/'));
    let names: Vec<&str> = below.map(|rest| rest.split_inclusive('/').next().unwrap_or_default()).collect();
    (!names.is_empty()).then(|| names.join("\n"))
}

/// With a slash at its end, unless it is the folder that the session began in.
fn as_folder(path: &str) -> String {
    if path.is_empty() || path.ends_with('/') { path.into() } else { format!("{path}/") }
}

fn is_within(path: &str, outer: &str) -> bool {
    path == outer || path.starts_with(&as_folder(outer))
}

impl Shell {
    /// The one spelling of a name: absolute, or from the folder that the session began in, which is also `~`.
    pub(super) fn path(&self, name: &str) -> String {
        let whole = match name.strip_prefix('~') {
            Some(rest) if rest.is_empty() || rest.starts_with('/') => format!(".{rest}"),
            _ if name.starts_with('/') => name.into(),
            _ => as_folder(&self.folder) + name,
        };
        let mut parts = Vec::new();
        for part in whole.split('/').filter(|part| !matches!(*part, "" | ".")) {
            if part != ".." || parts.pop_if(|last| *last != "..").is_none() {
                parts.push(part);
            }
        }
        format!("{}{}", if whole.starts_with('/') { "/" } else { "" }, parts.join("/"))
    }

    pub(super) fn write(&mut self, name: &str, text: String) -> Result<(), String> {
        if text.len() > MOST_BYTES {
            return Err(format!("{name} would be over 1 MiB"));
        }
        let path = self.path(name);
        if path != "/dev/null" {
            assign(&mut self.files, &path, text);
        }
        Ok(())
    }

    pub(super) fn make_folder(&mut self, name: &str) {
        let path = as_folder(&self.path(name));
        assign(&mut self.files, &path, String::new());
    }

    /// A file, or a folder with all that is in it.
    pub(super) fn remove(&mut self, name: &str) {
        let path = self.path(name);
        self.files.retain(|(known, _)| !is_within(known, &path));
        self.removed.retain(|known| !is_within(known, &path));
        self.removed.push(path);
    }

    fn written(&self, path: &str) -> Option<&str> {
        let own = self.files.iter().find(|(known, _)| known == path).map(|(_, text)| text.as_str());
        // The hosts file of the machine that runs a script is none of the script's business.
        own.or((path == HOSTS).then_some(USUAL_HOSTS))
    }

    /// The first address that `/etc/hosts` gives a name.
    pub(super) fn host_address(&self, host: &str) -> Option<String> {
        self.written(HOSTS)?.lines().find_map(|line| {
            let mut words = line.split('#').next()?.split_whitespace();
            let address = crate::api::ip::parse(words.next()?)?;
            words.any(|name| name.eq_ignore_ascii_case(host)).then(|| address.to_string())
        })
    }

    fn is_removed(&self, path: &str) -> bool {
        self.removed.iter().any(|gone| is_within(path, gone))
    }
}

impl Context<'_> {
    /// The text that `-f NAME` means: `-` is standard input.
    pub(super) fn file(&self, name: &str) -> Option<String> {
        self.manifests(name, false)
    }

    /// The same for a name that may be a folder's.
    pub(super) fn manifests(&self, name: &str, is_recursive: bool) -> Option<String> {
        match name {
            "-" | "/dev/stdin" => self.stdin.map(String::from),
            "/dev/null" => Some(String::new()),
            _ if self.shell.pod.is_some() => super::client::files::text(*self, name),
            _ if is_url(name) => (self.files)(name, false),
            _ if name.ends_with('*') => None,
            _ => self.text_at(&self.shell.path(name), if is_recursive { DEEPEST_FOLDER } else { 0 }),
        }
    }

    /// `depth` is how many levels of subfolders count.
    fn text_at(&self, path: &str, depth: u32) -> Option<String> {
        let shell = self.shell;
        if let Some(text) = shell.written(path) {
            return Some(text.into());
        }
        let mut changed = shell.files.iter().map(|(name, _)| name).chain(&shell.removed);
        if !shell.is_removed(path)
            && !changed.any(|name| is_within(name, path))
            && let Some(text) = (self.files)(if path.is_empty() { "." } else { path }, depth > 0)
        {
            return Some(text);
        }
        let text = |name: &String| match name.strip_suffix('/') {
            Some(folder) => self.text_at(&(as_folder(path) + folder), depth.checked_sub(1)?),
            None if is_manifest(name) => self.text_at(&(as_folder(path) + name), 0),
            None => None,
        };
        let texts: Vec<String> = self.names_at(path)?.iter().filter_map(text).collect();
        (!texts.is_empty()).then(|| texts.join("\n---\n"))
    }

    /// What a folder holds, with a slash after each subfolder. `None` if it is no folder.
    pub(super) fn listing(&self, name: &str) -> Option<BTreeSet<String>> {
        self.names_at(&self.shell.path(name))
    }

    fn names_at(&self, path: &str) -> Option<BTreeSet<String>> {
        let folder = as_folder(path);
        let all = format!("{folder}*");
        let (own, given) =
            (among(&self.shell.files, &all), (self.files)(&all, false).filter(|_| !self.shell.is_removed(path)));
        if own.is_none() && given.is_none() && !matches!(path, "" | "/tmp") {
            return None;
        }
        let kept = given
            .iter()
            .flat_map(|names| names.lines())
            .filter(|name| !self.shell.is_removed(&format!("{folder}{name}")));
        let names = own.iter().flat_map(|names| names.lines()).chain(kept);
        Some(names.filter(|name| !name.is_empty()).map(String::from).collect())
    }
}
