//! What a kustomization includes. Only its references are read: kustomize itself gives them their meaning.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_yaml::Value;

use super::walk::Found;
use crate::input;

const NAMES: [&str; 3] = ["kustomization.yaml", "kustomization.yml", "Kustomization"];
/// The fields that list files or folders.
const LISTS: [&str; 6] = ["resources", "bases", "components", "crds", "configurations", "patchesStrategicMerge"];
/// Those that list the configurations of plugins.
const PLUGINS: [&str; 3] = ["generators", "transformers", "validators"];
/// Those whose items name files under one of `FILE_KEYS`.
const HOLDERS: [&str; 6] =
    ["patches", "patchesJson6902", "replacements", "configMapGenerator", "secretGenerator", "openapi"];
const FILE_KEYS: [&str; 6] = ["path", "paths", "files", "envs", "env", "targetFilePath"];

pub fn is_one(path: &Path) -> bool {
    NAMES.iter().any(|name| path.ends_with(name))
}

/// A kustomization with all that it includes.
#[derive(Default)]
pub struct Closure {
    /// The bases come before what changes them.
    pub files: Vec<Found>,
    /// It has no meaning until another includes it.
    pub is_component: bool,
    /// Why it cannot be built here.
    pub obstacle: Option<String>,
    seen: HashSet<PathBuf>,
}

impl Closure {
    pub fn of(file: &Found) -> Self {
        let mut closure = Self::default();
        closure.is_component = closure.add_kustomization(file)["kind"] == "Component";
        closure
    }

    fn add_kustomization(&mut self, file: &Found) -> Value {
        if !self.seen.insert(file.real.clone()) {
            return Value::Null;
        }
        // kustomize might read what we cannot, and fetch what it names.
        let Some(root) = documents(&text_of(file)).and_then(|all| all.into_iter().find(|own| !own.is_null())) else {
            self.stop(format!("{} is not valid YAML.", file.name()));
            self.files.push(file.clone());
            return Value::Null;
        };
        let folder = file.folder();
        if texts(&root, &["helmCharts", "helmChartInflationGenerator"]).next().is_some() {
            self.stop(format!("{} has helmCharts, which may be fetched from the network.", file.name()));
        }
        texts(&root, &LISTS).for_each(|name| self.add(&folder, name));
        fields(&root, &HOLDERS).for_each(|holder| self.add_named_files(&folder, holder));
        texts(&root, &PLUGINS).for_each(|name| self.add_plugins(&folder, name));
        self.files.push(file.clone());
        root
    }

    fn add(&mut self, folder: &Found, name: &str) {
        // A patch may be written in place.
        if name.contains(['\n', '{']) || name.contains(": ") {
            return;
        }
        if is_remote(name) {
            return self.stop(format!("It includes {name} from the network."));
        }
        let Some(found) = folder.join(name) else {
            return self.stop(format!(
                "It includes {}, which is not there.",
                folder.shown.join(name.trim_start_matches("./")).display()
            ));
        };
        if let Some(file) = NAMES.iter().find_map(|name| found.join(name)) {
            self.add_kustomization(&file);
        } else if found.real.is_file() && self.seen.insert(found.real.clone()) {
            self.files.push(found);
        }
    }

    fn add_named_files(&mut self, folder: &Found, holder: &Value) {
        for item in holder.as_sequence().map_or(std::slice::from_ref(holder), Vec::as_slice) {
            // A generator's file may be written as `KEY=FILE`.
            let names = texts(item, &FILE_KEYS).map(|name| match name.split_once('=') {
                Some((key, file)) if !is_remote(key) && !key.contains('\n') => file,
                _ => name,
            });
            names.for_each(|name| self.add(folder, name));
        }
    }

    /// Only those that are built into kustomize run no code of the repository's.
    fn add_plugins(&mut self, folder: &Found, name: &str) {
        let known = self.files.len();
        self.add(folder, name);
        let added = self.files[known..].iter().filter(|file| !is_one(&file.real)).map(text_of);
        let all: Vec<Value> = added.chain([name.into()]).filter_map(|text| documents(&text)).flatten().collect();
        for plugin in all.iter().filter(|plugin| plugin.is_mapping()) {
            let kind = plugin["kind"].as_str().unwrap_or_default();
            if plugin["apiVersion"] != "builtin" || kind.starts_with("Helm") {
                self.stop(format!("It uses the plugin {kind}, and no plugin is ever run."));
            }
            self.add_named_files(folder, plugin);
            fields(plugin, &HOLDERS).for_each(|holder| self.add_named_files(folder, holder));
        }
    }

    fn stop(&mut self, reason: String) {
        self.obstacle.get_or_insert(reason);
    }
}

/// kustomize takes such a name for a repository even if a folder has it too.
fn is_remote(name: &str) -> bool {
    let start = name.split('/').next().unwrap_or_default().to_ascii_lowercase();
    start.contains([':', '@']) || start == "github.com"
}

fn text_of(file: &Found) -> String {
    input::load_path(&file.shown).map(|file| file.text().trim_start_matches('\u{feff}').into()).unwrap_or_default()
}

fn documents(text: &str) -> Option<Vec<Value>> {
    let merged = |document| {
        let mut value = Value::deserialize(document).ok()?;
        value.apply_merge().ok().map(|()| value)
    };
    serde_yaml::Deserializer::from_str(text).map(merged).collect()
}

/// kustomize reads a field's name in any case.
fn fields<'a>(map: &'a Value, keys: &'a [&str]) -> impl Iterator<Item = &'a Value> {
    let is_wanted = |key: &Value| keys.iter().any(|own| key.as_str().is_some_and(|key| key.eq_ignore_ascii_case(own)));
    map.as_mapping().into_iter().flatten().filter(move |(key, _)| is_wanted(key)).map(|(_, value)| value)
}

/// The items of those fields. One that is no text is empty.
fn texts<'a>(map: &'a Value, keys: &'a [&str]) -> impl Iterator<Item = &'a str> {
    let items = |value: &'a Value| value.as_sequence().map_or(std::slice::from_ref(value), Vec::as_slice);
    fields(map, keys).flat_map(items).filter(|item| !item.is_null()).map(|item| item.as_str().unwrap_or("{}"))
}
