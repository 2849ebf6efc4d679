//! The programs that read and write a container's files, in BusyBox's words. A write is an event.

use itertools::Itertools;

use super::identity::{self, KUBELET_FILES};
use super::options::Options;
use super::{Machine, UNKNOWN, mounts};
use crate::api::Container;
use crate::api::process::{absolute, below};
use crate::console::{Context, Effect, PodShell};
use crate::network::Client;
use crate::source::Text;
use crate::store::Pod;
use crate::workloads::{Action, Cluster, File};

/// A link carries each write.
const MOST_BYTES: usize = 64 << 10;
const NO_FILE: &str = "No such file or directory";
/// Those that every image has, and in which none has files of its own.
const EMPTY_FOLDERS: [&str; 2] = ["/tmp", "/mnt"];
const ROOT_FOLDERS: [&str; 9] = ["/bin", "/dev", "/etc", "/mnt", "/proc", "/root", "/tmp", "/usr", "/var"];

fn container_of<'a>(cluster: &'a Cluster, shell: &PodShell) -> Result<(&'a Pod, &'a Container), String> {
    let pod = cluster.store.pods.named(&shell.namespace, &shell.name).filter(|_| !shell.is_node);
    let found = pod.and_then(|pod| Some((pod, pod.spec.containers.iter().find(|it| *it.name == shell.container)?)));
    found.ok_or_else(|| "only a running pod has files here".into())
}

/// A path of the present prompt, as the line has left it so far.
struct Entry {
    path: Text,
    file: File,
    /// The names that are known in it, if it is a folder.
    names: Vec<String>,
}

impl Entry {
    fn at(machine: &Machine, name: &str, effect: &Effect) -> Result<Self, String> {
        let shell = effect.shell.pod.as_ref().ok_or("this runs only in a pod")?;
        let (cluster, path) = (effect.cluster(), absolute(&shell.folder, name));
        let (pod, container) = container_of(cluster, shell)?;
        let (mut known, mounted) = (pod.life().files.within(container, &path), mounts::files(machine));
        known.extend(mounted.keys().map(Text::from));
        let mounts = container.process.mounts.iter().map(|(folder, ..)| folder);
        let all = known.iter().chain(mounts).map(Text::as_str).chain(KUBELET_FILES).chain(ROOT_FOLDERS);
        let names = all.filter_map(|own| below(&path, own)?.split('/').next()).filter(|name| !name.is_empty());
        let names: Vec<String> = names.sorted().dedup().map(String::from).collect();
        let is_folder = !names.is_empty() || ROOT_FOLDERS.contains(&path.as_str());
        let file = match mounted.get(path.as_str()) {
            Some(text) => File::Text(text.into()),
            None if is_folder => File::Unknown,
            None => cluster.file(pod, container, &path),
        };
        Ok(Self { path, file, names })
    }
}

impl Machine<'_> {
    /// What any pod's container finds at an absolute path: what is mounted there, or was written.
    pub(super) fn file_of(&self, pod: &Pod, container: &Container, path: &str) -> File {
        let position =
            pod.spec.containers.iter().position(|own| own.name.value == container.name.value).unwrap_or_default();
        let mounted =
            mounts::files(&Machine { client: Client::of_pod(pod), container: position, ..*self }).remove(path);
        mounted.map_or_else(|| self.services.cluster.file(pod, container, path), |text| File::Text(text.into()))
    }
}

fn set(name: &str, text: Option<&str>, effect: &mut Effect) -> Result<(), String> {
    if text.is_some_and(|text| text.len() > MOST_BYTES) {
        return Err(format!("{name} would be over 64 KiB, the limit for a file in a pod"));
    }
    let shell = effect.shell.pod.as_ref().ok_or("this runs only in a pod")?;
    let (cluster, path) = (effect.cluster(), absolute(&shell.folder, name));
    let (pod, container) = container_of(cluster, shell)?;
    if KUBELET_FILES.contains(&path.as_str()) {
        return Err(format!("{path} follows the pod's spec here, and cannot be changed"));
    }
    if cluster.is_read_only(pod, container, &path) {
        return Err(format!("{name}: Read-only file system"));
    }
    let (pod, container) = (pod.id.clone(), container.name.to_string());
    effect.actions.push(Action::File { pod, container, path: path.into(), text: text.map(String::from) });
    effect.carry_out_actions();
    Ok(())
}

/// For `>` and `>>`, which begin the file with `text`.
pub fn open(name: &str, text: &str, effect: &mut Effect) -> Result<(), String> {
    set(name, Some(text), effect)
}

pub fn append(name: &str, text: &str, effect: &mut Effect) -> Result<(), String> {
    let shell = effect.shell.pod.as_ref().ok_or("this runs only in a pod")?;
    let (pod, container) = container_of(effect.cluster(), shell)?;
    let file = effect.cluster().file(pod, container, &absolute(&shell.folder, name));
    let kept = if let File::Text(kept) = file { kept } else { Text::default() };
    set(name, Some(&format!("{kept}{text}")), effect)
}

/// The text of a file at the present prompt, for the programs that read one.
pub fn text(context: Context, name: &str) -> Option<String> {
    let mut effect = Effect::new(context);
    cat(&Machine::of(context)?, &[name.into()], &mut effect).ok()?;
    (effect.output.exit_code == 0).then_some(effect.output.stdout)
}

/// Whether there is a file, and whether a folder, at a path of the present prompt.
pub fn kind_at(context: Context, name: &str) -> Result<(bool, bool), String> {
    let machine = Machine::of(context).ok_or("only a running pod has files here")?;
    let entry = Entry::at(&machine, name, &Effect::new(context))?;
    match entry.file {
        _ if !entry.names.is_empty() || ROOT_FOLDERS.contains(&entry.path.as_str()) => Ok((false, true)),
        File::Unknown if !KUBELET_FILES.contains(&entry.path.as_str()) => Err(not_known(name)),
        file => Ok((file != File::Missing, false)),
    }
}

pub fn not_known(path: &str) -> String {
    format!(
        "{path} is not known here: a pod has /etc/resolv.conf, /etc/hosts, /etc/hostname and the files \
         that you write or mount"
    )
}

pub(super) fn cat(machine: &Machine, names: &[String], effect: &mut Effect) -> Result<(), String> {
    let pod = machine.pod("cat")?;
    for name in names {
        let entry = Entry::at(machine, name, effect)?;
        match entry.file {
            _ if identity::print_file(machine, pod, &entry.path, effect) => {}
            _ if !entry.names.is_empty() => effect.fail("cat: read error: Is a directory"),
            File::Text(text) => effect.output.stdout += &text,
            File::Missing => effect.fail(&format!("cat: can't open '{name}': {NO_FILE}")),
            File::Unknown => return Err(not_known(name)),
        }
    }
    Ok(())
}

pub(super) fn list(machine: &Machine, words: &[String], effect: &mut Effect) -> Result<(), String> {
    let options = Options::read("ls", words, "1 a A l h t r")?;
    for name in if options.operands.is_empty() { &["."] } else { &options.operands[..] } {
        let entry = Entry::at(machine, name, effect)?;
        match entry.file {
            _ if !entry.names.is_empty() || EMPTY_FOLDERS.contains(&entry.path.as_str()) => {
                entry.names.iter().for_each(|name| effect.say(name));
            }
            _ if KUBELET_FILES.contains(&entry.path.as_str()) => effect.say(name),
            File::Text(_) => effect.say(name),
            File::Missing => effect.fail(&format!("ls: {name}: {NO_FILE}")),
            File::Unknown => {
                effect.note(&format!("The manifests do not show what the image has at {}.", entry.path));
                effect.output.exit_code = UNKNOWN;
            }
        }
    }
    Ok(())
}

fn operands<'a>(program: &str, options: &Options<'a>) -> Result<Vec<&'a str>, String> {
    if options.operands.is_empty() { Err(format!("{program} needs a file")) } else { Ok(options.operands.clone()) }
}

pub(super) fn touch(_: &Machine, words: &[String], effect: &mut Effect) -> Result<(), String> {
    operands("touch", &Options::read("touch", words, "")?)?.iter().try_for_each(|name| append(name, "", effect))
}

pub(super) fn remove(machine: &Machine, words: &[String], effect: &mut Effect) -> Result<(), String> {
    let options = Options::read("rm", words, "f|force r|R|recursive")?;
    for name in operands("rm", &options)? {
        let folder = name.strip_suffix('*').filter(|folder| folder.is_empty() || folder.ends_with('/'));
        let entry = Entry::at(machine, folder.unwrap_or(name), effect)?;
        match entry.file {
            _ if folder.is_some() => set(&entry.path, None, effect)?,
            _ if !entry.names.is_empty() && !options.has("r") => effect.fail(&format!("rm: '{name}' is a directory")),
            File::Missing if options.has("f") => {}
            File::Missing => effect.fail(&format!("rm: can't remove '{name}': {NO_FILE}")),
            _ => set(name, None, effect)?,
        }
    }
    Ok(())
}

pub(super) fn copy(machine: &Machine, words: &[String], effect: &mut Effect) -> Result<(), String> {
    transfer(machine, "cp", words, effect)
}

pub(super) fn rename(machine: &Machine, words: &[String], effect: &mut Effect) -> Result<(), String> {
    transfer(machine, "mv", words, effect)
}

fn transfer(machine: &Machine, program: &str, words: &[String], effect: &mut Effect) -> Result<(), String> {
    let [from, to] = Options::read(program, words, "f")?.operands[..] else {
        return Err(format!("{program} takes one file, and where it goes"));
    };
    let (source, target) = (Entry::at(machine, from, effect)?, Entry::at(machine, to, effect)?);
    let text = match source.file {
        _ if !source.names.is_empty() => return Err(format!("{program} takes no folder here")),
        File::Text(text) => text,
        File::Unknown => "(a file of the image, whose text is not known here)\n".into(),
        File::Missing => {
            effect.fail(&format!("{program}: can't stat '{from}': {NO_FILE}"));
            return Ok(());
        }
    };
    let is_folder = to.ends_with('/') || !target.names.is_empty() || ROOT_FOLDERS.contains(&target.path.as_str());
    let own_name = source.path.rsplit('/').next().filter(|_| is_folder).unwrap_or_default();
    let destination = absolute(&target.path, own_name);
    set(&destination, Some(&text), effect)?;
    if program == "mv" && destination != source.path { set(from, None, effect) } else { Ok(()) }
}

/// A folder is there as soon as a file is in it.
pub(super) fn make_folder(_: &Machine, words: &[String], _: &mut Effect) -> Result<(), String> {
    operands("mkdir", &Options::read("mkdir", words, "p|parents")?).map(drop)
}

pub(super) fn change_folder(_: &Machine, words: &[String], effect: &mut Effect) -> Result<(), String> {
    if let Some(shell) = &mut effect.shell.pod {
        shell.folder = absolute(&shell.folder, words.first().map_or("/root", String::as_str)).into();
    }
    Ok(())
}

pub(super) fn print_folder(_: &Machine, _: &[String], effect: &mut Effect) -> Result<(), String> {
    let folder = absolute(effect.shell.pod.as_ref().map_or("", |shell| &shell.folder), "");
    effect.say(&folder);
    Ok(())
}
