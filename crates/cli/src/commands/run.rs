//! `endpoints run`.

use std::collections::HashMap;
use std::path::Path;

use endpoints_core::File;
use endpoints_core::page::{Addon, run_script};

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
        let analysis = options.analysis_or_empty()?.with_addons(&self.addons);
        let mut bound = HashMap::new();
        for (url, file) in &self.urls {
            bound.insert(url.as_str(), text(&input::read(std::slice::from_ref(file), false)?));
        }
        let files = |name: &str, is_recursive| {
            if name.contains("://") {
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
