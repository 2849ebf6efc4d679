//! `endpoints run`.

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
        let files = |name: &str, is_recursive| {
            let beside = path.with_file_name(".").join(name).to_string_lossy().into_owned();
            let files = input::read(&[beside], is_recursive || options.recursive).ok()?;
            Some(files.iter().map(File::text).collect::<Vec<_>>().join("\n---\n"))
        };
        let namespace = options.namespace.as_deref().unwrap_or("default");
        let output = run_script(&analysis, script[0].text(), namespace, &files);
        Ok(Outcome { status: output.exit_code, ..Outcome::printed(output.stdout) }.with_refusals(&analysis))
    }
}
