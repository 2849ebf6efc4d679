//! The files of a tree that may be manifests, less those that git or the user leaves out.

use std::collections::HashSet;
use std::path::{Component, Path, PathBuf};

use ignore::gitignore::{Gitignore, GitignoreBuilder};

use super::{Task, kustomization};
use crate::input;

/// A file or a folder.
#[derive(Clone)]
pub struct Found {
    /// As the user would write it.
    pub shown: PathBuf,
    /// Without links, so that one file has one name.
    pub real: PathBuf,
}

impl Found {
    pub fn at(shown: PathBuf) -> Option<Self> {
        Some(Self { real: shown.canonicalize().ok()?, shown })
    }

    /// For a path without links, which is shown from the working folder if it lies there.
    pub fn near(real: &Path) -> Self {
        let here = Path::new(".").canonicalize().unwrap_or_default();
        Self { shown: real.strip_prefix(here).unwrap_or(real).into(), real: real.into() }
    }

    pub fn name(&self) -> String {
        self.shown.to_string_lossy().into_owned()
    }

    pub fn folder(&self) -> Self {
        let shown = self.shown.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."));
        Self::at(shown.into()).unwrap_or_else(|| self.clone())
    }

    /// `None` if there is no such thing.
    pub fn join(&self, path: impl AsRef<Path>) -> Option<Self> {
        let mut shown = self.shown.clone();
        for part in path.as_ref().components().filter(|part| *part != Component::CurDir) {
            if part != Component::ParentDir || shown.file_name().is_none() || !shown.pop() {
                shown.push(part);
            }
        }
        Some(Self { shown, real: self.real.join(path).canonicalize().ok()? })
    }
}

pub fn files(task: &Task) -> Result<Vec<Found>, String> {
    let here = Path::new(".").canonicalize().map_err(|error| error.to_string())?;
    let exclusions = [patterns(&here, task.excluded)?, patterns(&task.settings.folder, &task.settings.exclude)?];
    let (mut found, mut seen) = (Vec::new(), HashSet::new());
    for path in task.paths.iter().filter(|path| *path != "-") {
        let root = Path::new(path).canonicalize().map_err(|error| format!("cannot read {path}: {error}"))?;
        // Outside a repository, the folders above are none of the tree's business.
        let is_in_repository = root.ancestors().any(|folder| folder.join(".git").exists());
        let mut walker = input::walker(Path::new(path));
        walker.git_ignore(true).git_exclude(true).require_git(is_in_repository).parents(is_in_repository);
        let (exclusions, start) = (exclusions.clone(), PathBuf::from(path));
        walker.filter_entry(move |entry| {
            let whole = root.join(entry.path().strip_prefix(&start).unwrap_or(entry.path()));
            let is_folder = entry.file_type().is_some_and(|kind| kind.is_dir());
            !input::belongs_to_a_tool(entry) && !exclusions.iter().any(|own| own.matched(&whole, is_folder).is_ignore())
        });
        let is_wanted =
            |own: &PathBuf| own == Path::new(path) || input::has_manifest_extension(own) || kustomization::is_one(own);
        let all = input::files_of(&walker)?.into_iter().filter(is_wanted).filter_map(Found::at);
        found.extend(all.filter(|file| seen.insert(file.real.clone())));
    }
    Ok(found)
}

fn patterns(folder: &Path, lines: &[String]) -> Result<Gitignore, String> {
    let mut builder = GitignoreBuilder::new(folder);
    for line in lines {
        let pattern = line.strip_prefix("./").map_or(line.clone(), |rest| format!("/{rest}"));
        builder.add_line(None, &pattern).map_err(|error| format!("cannot exclude {line}: {error}"))?;
    }
    builder.build().map_err(|error| error.to_string())
}
