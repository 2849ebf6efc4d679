//! The little that a container's manifest shows of what it does: the files that it writes, and when it exits.
//!
//! No program runs. A command is read only as far as it is a row of `sleep`, `touch`, `rm`, `echo` and the like.

use std::rc::Rc;

use super::Container;
use crate::source::Text;
use crate::yaml::Node;

/// By the last part of their names. Each runs a shell, by its own Dockerfile, and takes arguments as its command.
const SHELL_IMAGES: &[&str] =
    &["alpine", "amazonlinux", "bash", "busybox", "centos", "debian", "fedora", "netshoot", "rockylinux", "ubuntu"];
/// The folder that nginx serves, and what its image has there.
const NGINX_ROOT: &str = "/usr/share/nginx/html/";
const NGINX_FILES: [&str; 2] = ["index.html", "50x.html"];
/// A sleep of this many seconds is only there to keep the container running.
const LASTING_SLEEP: u32 = 900;
const LONGEST_SCRIPT: usize = 4096;

#[derive(Clone, Debug, Default)]
pub struct Process {
    /// In the order of their seconds.
    pub changes: Vec<FileChange>,
    /// The second after its start at which it exits, and the exit code.
    pub exit: Option<(u32, u8)>,
    /// All of its command was understood, so it is a shell or a `sleep` and does nothing else.
    pub is_plain: bool,
    /// Nothing is known to write its files but `changes`.
    is_only_writer: bool,
    /// Each folder, with the name of the volume that is mounted there and the path within that.
    pub mounts: Vec<(Text, Text, Text)>,
}

#[derive(Clone, Debug)]
pub struct FileChange {
    /// Seconds after the container's start.
    pub after: u32,
    pub path: Text,
    pub edit: Edit,
}

#[derive(Clone, Debug)]
pub enum Edit {
    /// `$HOSTNAME` in a text has yet to be filled in.
    Write(Text),
    Append(Text),
    Remove,
}

impl Process {
    /// `node` is the container as it is written.
    pub(super) fn of(container: &Container, node: &Node) -> Rc<Self> {
        let words: Vec<&str> = container.command.iter().chain(&container.args).map(|word| word.as_str()).collect();
        let is_shell_image = SHELL_IMAGES.contains(&short_name(&container.image));
        let mut process = match words[..] {
            [] if is_shell_image => Self::read(&["sh"], *node.get("stdin").flag()),
            [first, ..] if is_shell_image || is_shell(first) || !container.command.is_empty() => {
                Self::read(&words, *node.get("stdin").flag())
            }
            _ => Self::default(),
        };
        process.is_only_writer = process.is_plain || container.stock_ports.is_some();
        if !node.at("lifecycle.postStart").is_null() {
            let hook = Self::read(&words_of(node.at("lifecycle.postStart.exec")), false);
            process.is_only_writer &= hook.is_plain;
            process.changes.extend(hook.changes);
            process.changes.sort_by_key(|change| change.after);
        }
        let mount =
            |it: &Node| (absolute("", it.get("mountPath").str()), it.get("name").scalar(), it.get("subPath").scalar());
        process.mounts = node.get("volumeMounts").items().iter().map(mount).collect();
        process.into()
    }

    fn read(words: &[&str], has_input: bool) -> Self {
        let mut process = Self::default();
        if matches!(words, [program] if is_shell(program)) {
            return Self { exit: (!has_input).then_some((0, 0)), is_plain: true, ..process };
        }
        let mut now = 0;
        for command in commands(words) {
            let command: Vec<&str> = command.iter().map(String::as_str).collect();
            match process.follow(&command, &mut now) {
                Some(Flow::Next) => {}
                Some(Flow::Lasts) => return Self { is_plain: true, ..process },
                Some(Flow::Exits(code)) => return Self { exit: Some((now, code)), is_plain: true, ..process },
                None => return process,
            }
        }
        Self { exit: Some((now, 0)), is_plain: true, ..process }
    }

    /// `None` for a command that is not understood.
    fn follow(&mut self, command: &[&str], now: &mut u32) -> Option<Flow> {
        let (program, arguments) = command.split_first()?;
        let mut change =
            |path: &str, edit| self.changes.push(FileChange { after: *now, path: absolute("", path), edit });
        let paths = arguments.iter().filter(|word| !word.starts_with('-'));
        let is_literal = |word: &&str| !word.replace("$HOSTNAME", "").contains(['$', '`', '|', '&', '<', '>', '*']);
        match (program.rsplit('/').next()?, arguments) {
            ("echo", [words @ .., sign @ (">" | ">>"), path])
                if is_literal(path) && words.iter().all(|word| !word.starts_with('-') && *word != "|") =>
            {
                let text = Text::from(words.join(" ") + "\n");
                if text.replace("$HOSTNAME", "").contains(['$', '`']) {
                    return None;
                }
                change(path, if *sign == ">" { Edit::Write(text) } else { Edit::Append(text) });
            }
            _ if !arguments.iter().all(is_literal) => return None,
            ("touch", _) => paths.for_each(|path| change(path, Edit::Append(Text::default()))),
            ("rm", _) => paths.for_each(|path| change(path, Edit::Remove)),
            ("sleep", ["infinity" | "inf"]) | ("tail", ["-f" | "-F", "/dev/null"]) => return Some(Flow::Lasts),
            ("sleep", [time]) => match seconds(time)? {
                LASTING_SLEEP.. => return Some(Flow::Lasts),
                seconds => *now += seconds,
            },
            ("exit", []) => return Some(Flow::Exits(0)),
            ("exit", [code]) => return code.parse().ok().map(Flow::Exits),
            ("echo" | "date" | "env" | "hostname" | "mkdir" | "true", _) => {}
            _ => return None,
        }
        Some(Flow::Next)
    }

    /// Whether a container is sure to start without this file.
    pub fn starts_without(&self, path: &str) -> bool {
        if let Some(first) = self.changes.iter().find(|change| change.path == path) {
            return !matches!(first.edit, Edit::Remove);
        }
        // Images keep their own files elsewhere, and a server that runs writes those with these endings.
        let is_scratch = match path.rsplit_once('/') {
            _ if path.ends_with(".pid") || path.ends_with(".sock") => false,
            Some(("" | "/var", _)) => !path.contains('.'),
            _ => {
                path.starts_with("/tmp/") || path.strip_prefix(NGINX_ROOT).is_some_and(|it| !NGINX_FILES.contains(&it))
            }
        };
        self.is_only_writer && is_scratch && self.volume_of(path).is_none()
    }

    /// The volume that holds a path, and the path within it.
    pub fn volume_of(&self, path: &str) -> Option<(&Text, Text)> {
        let holding =
            self.mounts.iter().filter_map(|(folder, volume, part)| Some((volume, part, below(folder, path)?)));
        let (volume, part, rest) = holding.min_by_key(|(.., rest)| rest.len())?;
        Some((volume, absolute("", &format!("{part}/{rest}"))))
    }
}

enum Flow {
    Next,
    Lasts,
    Exits(u8),
}

/// The file on whose presence a probe depends.
pub(super) fn probed_file(container: &Node, probe: &Node) -> Option<Text> {
    if probe.get("httpGet").is_map() {
        let path = probe.at("httpGet.path").str().split('?').next()?;
        let index = if path.is_empty() || path.ends_with('/') { "index.html" } else { "" };
        let is_configured = |mount: &Node| super::image::data_folder(mount.get("mountPath").str()).is_none();
        let serves_files = short_name(container.get("image").str()) == "nginx"
            && !container.get("volumeMounts").items().iter().any(is_configured);
        return serves_files.then(|| absolute("", &format!("{NGINX_ROOT}{path}{index}")));
    }
    let [command] = &commands(&words_of(probe.get("exec")))[..] else { return None };
    let command: Vec<&str> = command.iter().map(String::as_str).collect();
    let (program, arguments) = command.split_first()?;
    match (program.rsplit('/').next()?, arguments) {
        ("cat" | "ls" | "stat", [path])
        | ("test", ["-e" | "-f" | "-r", path])
        | ("[", ["-e" | "-f" | "-r", path, "]"]) => {
            (path.starts_with('/') && !path.contains(['$', '*'])).then(|| absolute("", path))
        }
        _ => None,
    }
}

fn words_of(exec: &Node) -> Vec<&str> {
    exec.get("command").items().iter().map(Node::str).collect()
}

fn short_name(image: &str) -> &str {
    let name = image.split('@').next().and_then(|named| named.rsplit('/').next()).unwrap_or_default();
    name.split(':').next().unwrap_or_default()
}

pub fn is_shell(path: &str) -> bool {
    matches!(path.rsplit('/').next(), Some("sh" | "bash" | "ash" | "zsh"))
}

/// The commands of `sh -c SCRIPT`, or else the words as one. One that cannot be read has no words.
fn commands(words: &[&str]) -> Vec<Vec<String>> {
    let ([shell, "-c" | "-ec" | "-ce", script] | [shell, "-c", "--", script]) = words else {
        return vec![words.iter().map(|word| word.to_string()).collect()];
    };
    if !is_shell(shell) || script.len() > LONGEST_SCRIPT {
        return vec![Vec::new()];
    }
    let script = script.replace("&&", ";").replace("$(hostname)", "$HOSTNAME").replace("${HOSTNAME}", "$HOSTNAME");
    let parts = script.split([';', '\n']).filter(|part| !part.trim().is_empty());
    parts.map(|part| shlex::split(part).unwrap_or_default()).collect()
}

fn seconds(time: &str) -> Option<u32> {
    let units = [('s', 1), ('m', 60), ('h', 3600), ('d', 86_400)];
    let (number, unit) =
        units.iter().find_map(|&(sign, unit)| Some((time.strip_suffix(sign)?, unit))).unwrap_or((time, 1));
    Some(number.parse::<u32>().ok()?.saturating_mul(unit))
}

/// A path as it is from the root, for a program in `folder`.
pub fn absolute(folder: &str, path: &str) -> Text {
    let start = if path.starts_with('/') { "" } else { folder };
    let mut parts = Vec::new();
    for part in start.split('/').chain(path.split('/')) {
        match part {
            "" | "." => {}
            ".." => parts.truncate(parts.len().saturating_sub(1)),
            _ => parts.push(part),
        }
    }
    format!("/{}", parts.join("/")).into()
}

/// What follows `folder` in a path that is in it, or is it.
pub fn below<'a>(folder: &str, path: &'a str) -> Option<&'a str> {
    let rest = path.strip_prefix(folder.trim_end_matches('/'))?;
    if rest.is_empty() { Some(rest) } else { rest.strip_prefix('/') }
}
