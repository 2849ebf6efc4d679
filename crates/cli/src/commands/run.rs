//! `endpoints run`.

use std::collections::HashMap;
use std::path::Path;

use endpoints_core::page::{Addon, History, run_script};
use endpoints_core::{Analysis, File};
use endpoints_lessons::{Setting, check, is_lesson};

use crate::args::Options;
use crate::input;
use crate::outcome::Outcome;

#[derive(clap::Args)]
pub struct Run {
    /// A file of commands, or - for standard input
    script: String,
    /// The file that stands for a URL after -f, since nothing is ever fetched; may repeat
    #[arg(long = "url", value_name = "URL=FILE", value_parser = binding)]
    urls: Vec<(String, String)>,
    /// Start with these running: load-balancer, ingress, gateway
    #[arg(long, value_name = "NAME,...", value_delimiter = ',')]
    addons: Vec<Addon>,
}

impl Run {
    pub fn run(&self, options: &Options) -> Result<Outcome, String> {
        let path = Path::new(&self.script);
        if path.is_dir() {
            return Err(format!("{} is a folder, not a script", self.script));
        }
        let script = input::read(std::slice::from_ref(&self.script), false)?;
        let (analysis, mut bound) = match lesson(options)? {
            Some(Setting { scene, kubernetes, files }) => {
                let manifests = vec![File::new("manifests", scene.text)];
                let analysis = Analysis::new(manifests, options.kubernetes.unwrap_or(kubernetes));
                (analysis.with_history(&scene.history.with_addons(&self.addons)), files.into_iter().collect())
            }
            None => (
                options.analysis_or_empty()?.with_history(&History::default().with_addons(&self.addons)),
                HashMap::new(),
            ),
        };
        for (url, file) in &self.urls {
            bound.insert(url.clone(), text(&input::read(std::slice::from_ref(file), false)?));
        }
        let files = |name: &str, is_recursive| {
            if name.contains("://") || bound.contains_key(name) {
                return bound.get(name).cloned();
            }
            if let Some(folder) = name.strip_suffix('*') {
                return listing(&path.with_file_name(".").join(folder));
            }
            let beside = path.with_file_name(".").join(name).to_string_lossy().into_owned();
            Some(text(&input::read(&[beside], is_recursive || options.recursive).ok()?))
        };
        let namespace = options.namespace.as_deref().unwrap_or("default");
        let output = run_script(&analysis, script[0].text(), namespace, &files);
        Ok(Outcome { status: output.exit_code, ..Outcome::printed(output.stdout) }.with_refusals(&analysis))
    }
}

/// The start of the lesson that `-f` names, if it names one.
fn lesson(options: &Options) -> Result<Option<Setting>, String> {
    let [path] = &options.files[..] else { return Ok(None) };
    let Some(file) = input::load_path(Path::new(path)).ok().filter(|file| is_lesson(file.text())) else {
        return Ok(None);
    };
    let checked = check(file.text());
    match (checked.setting(), checked.faults.first()) {
        (None, Some(fault)) => Err(format!("{path}:{}: {}", fault.line, fault.message)),
        (setting, _) => Ok(setting),
    }
}

/// A URL may have `=` in its query, so the last one counts.
fn binding(word: &str) -> Result<(String, String), String> {
    match word.rsplit_once('=') {
        Some((url, file)) if endpoints_core::page::is_url(url) && !file.is_empty() => Ok((url.into(), file.into())),
        _ => Err("write it as https://HOST/PATH=FILE".into()),
    }
}

fn text(files: &[File]) -> String {
    files.iter().map(File::text).collect::<Vec<_>>().join("\n---\n")
}

fn listing(folder: &Path) -> Option<String> {
    let line = |entry: std::fs::DirEntry| {
        format!("{}{}\n", entry.file_name().to_string_lossy(), if entry.path().is_dir() { "/" } else { "" })
    };
    Some(folder.read_dir().ok()?.flatten().map(line).collect())
}
