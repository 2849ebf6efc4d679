//! Files, folders and standard input.

use std::collections::HashSet;
use std::io::Read;
use std::path::{Path, PathBuf};

use endpoints_core::File;
use endpoints_core::page::{count, holds_object, list};
use walkdir::{DirEntry, WalkDir};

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
        note(&format!("passed over {} with no Kubernetes object: {names}", count(others.len(), "file")));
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
                files.push(load(&path.to_string_lossy(), std::fs::File::open(&path))?);
            }
        }
    }
    Ok(files)
}

pub fn has_manifest_extension(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending == "yaml" || ending == "yml" || ending == "json")
}

fn load(name: &str, reader: std::io::Result<impl Read>) -> Result<File, String> {
    let mut bytes = Vec::new();
    let read = reader.and_then(|reader| reader.take(MOST_BYTES).read_to_end(&mut bytes));
    read.map(|_| File::from_bytes(name, &bytes)).map_err(|error| format!("cannot read {name}: {error}"))
}

/// As for kubectl: by extension, in order of name, and from folders below only on request.
fn files_in(folder: &str, is_recursive: bool) -> Result<Vec<PathBuf>, String> {
    let mut paths = Vec::new();
    for entry in walk(Path::new(folder), if is_recursive { usize::MAX } else { 1 }) {
        match entry {
            Ok(entry) if is_candidate(&entry) => paths.push(entry.into_path()),
            Ok(_) => {}
            // A link that leads nowhere, or in a circle, hides no file.
            Err(error) if error.depth() > 0 && error.path().is_some_and(Path::is_symlink) => {}
            Err(error) => return Err(format!("cannot read {folder}: {error}")),
        }
    }
    let hint = if is_recursive { "" } else { "; -R reads subfolders too" };
    if paths.is_empty() { Err(format!("{folder} has no .yaml, .yml or .json file{hint}")) } else { Ok(paths) }
}

fn note_subfolders(folder: &Path) {
    let has_files = |entry: &DirEntry| walk(entry.path(), usize::MAX).flatten().any(|own| is_candidate(&own));
    let skipped: Vec<String> =
        walk(folder, 1).flatten().filter(has_files).map(|entry| entry.path().display().to_string()).collect();
    if !skipped.is_empty() {
        note(&format!("skipped {}: {}; -R reads subfolders too", count(skipped.len(), "subfolder"), list(&skipped)));
    }
}

fn walk(folder: &Path, depth: usize) -> impl Iterator<Item = Result<DirEntry, walkdir::Error>> {
    let entries = WalkDir::new(folder).follow_links(true).min_depth(1).max_depth(depth).sort_by_file_name();
    entries.into_iter().filter_entry(|entry| !belongs_to_a_tool(entry))
}

fn belongs_to_a_tool(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    entry.file_type().is_dir() && (name.starts_with('.') || name == "node_modules")
}

fn is_candidate(entry: &DirEntry) -> bool {
    entry.file_type().is_file() && has_manifest_extension(entry.path())
}
