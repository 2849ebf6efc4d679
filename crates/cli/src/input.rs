//! Files, folders and standard input.

use std::collections::HashSet;
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

use endpoints_core::File;
use endpoints_core::page::{count, holds_object, list};
use ignore::{DirEntry, WalkBuilder};

use crate::outcome::note;

/// Enough to be over the core's limit even as UTF-16, so that it can refuse an endless input.
const MOST_BYTES: u64 = 65 << 20;
pub const STDIN: &str = "<stdin>";

/// The same as [`read`], but of several files only those that hold a Kubernetes object.
pub fn manifests(paths: &[String], is_recursive: bool) -> Result<Vec<File>, String> {
    let files = read(paths, is_recursive)?;
    if !is_recursive {
        paths.iter().for_each(|path| note_subfolders(Path::new(path)));
    }
    if matches!(paths, [only] if !Path::new(only).is_dir()) {
        return Ok(files);
    }
    let (kept, others): (Vec<File>, Vec<File>) =
        files.into_iter().partition(|file| file.name() == STDIN || holds_object(file));
    let names = list(others.iter().map(File::name));
    if kept.is_empty() {
        return Err(format!("there is no Kubernetes object in {names}"));
    }
    if !others.is_empty() {
        note(&format!("skipped {} with no Kubernetes object: {names}", count(others.len(), "file")));
    }
    Ok(kept)
}

pub fn read(paths: &[String], is_recursive: bool) -> Result<Vec<File>, String> {
    if paths.is_empty() {
        return Err("name the manifests with -f FILE, or -f - for standard input".into());
    }
    let mut files = Vec::new();
    let mut seen = HashSet::new();
    for path in paths {
        if path == "-" {
            files.push(load(STDIN, Ok(std::io::stdin()))?);
            continue;
        }
        let found = if Path::new(path).is_dir() { files_in(path, is_recursive)? } else { vec![path.into()] };
        for path in found {
            // Reached twice, as through a link, a file would repeat each of its objects.
            if seen.insert(path.canonicalize().unwrap_or_else(|_| path.clone())) {
                files.push(load_path(&path)?);
            }
        }
    }
    Ok(files)
}

pub fn has_manifest_extension(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending == "yaml" || ending == "yml" || ending == "json")
}

pub fn load_path(path: &Path) -> Result<File, String> {
    load(&path.to_string_lossy(), std::fs::File::open(path))
}

fn load(name: &str, reader: std::io::Result<impl Read>) -> Result<File, String> {
    let mut bytes = Vec::new();
    let read = reader.and_then(|reader| reader.take(MOST_BYTES).read_to_end(&mut bytes));
    read.map(|_| File::from_bytes(name, &bytes)).map_err(|error| format!("cannot read {name}: {error}"))
}

/// As for kubectl: by extension, in order of name, and from folders below only on request.
fn files_in(folder: &str, is_recursive: bool) -> Result<Vec<PathBuf>, String> {
    let mut paths = files_of(walker(Path::new(folder)).max_depth((!is_recursive).then_some(1)))?;
    paths.retain(|path| has_manifest_extension(path));
    let hint = if is_recursive { "" } else { "; -R reads subfolders too" };
    if paths.is_empty() { Err(format!("{folder} has no .yaml, .yml or .json file{hint}")) } else { Ok(paths) }
}

fn note_subfolders(folder: &Path) {
    let has_files = |entry: &DirEntry| {
        let is_subfolder = entry.depth() == 1 && entry.path().is_dir();
        is_subfolder && walker(entry.path()).build().flatten().any(|own| has_manifest_extension(own.path()))
    };
    let subfolders = walker(folder).max_depth(Some(1)).build().flatten().filter(has_files);
    let skipped: Vec<String> = subfolders.map(|entry| entry.path().display().to_string()).collect();
    if !skipped.is_empty() {
        note(&format!("skipped {}: {}; -R reads subfolders too", count(skipped.len(), "subfolder"), list(&skipped)));
    }
}

pub fn walker(folder: &Path) -> WalkBuilder {
    let mut walker = WalkBuilder::new(folder);
    walker.standard_filters(false).follow_links(true).sort_by_file_name(Ord::cmp);
    walker.filter_entry(|entry| !belongs_to_a_tool(entry));
    walker
}

pub fn files_of(walker: &WalkBuilder) -> Result<Vec<PathBuf>, String> {
    let mut paths = Vec::new();
    for entry in walker.build() {
        match entry {
            Ok(entry) if entry.file_type().is_some_and(|kind| kind.is_file()) => paths.push(entry.into_path()),
            Err(error) if error.io_error().is_some_and(|cause| cause.kind() == ErrorKind::PermissionDenied) => {
                return Err(format!("cannot read {error}"));
            }
            // A link that leads nowhere, or in a circle, hides no file.
            _ => {}
        }
    }
    Ok(paths)
}

pub fn belongs_to_a_tool(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    entry.file_type().is_some_and(|kind| kind.is_dir()) && (name.starts_with('.') || name == "node_modules")
}
