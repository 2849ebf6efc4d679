//! The command line, and the options that may stand anywhere on it.

use std::iter::successors;
use std::path::Path;

use clap::{Arg, ArgAction, ArgMatches, Args, Command, Subcommand};
use endpoints_core::{Analysis, File, Version};

use crate::commands::{self, kubectl, without_kind};
use crate::{help, input};

const ABOUT: &str = "Shows the Endpoints that Kubernetes derives from manifests, without a cluster";
const STATUSES: &str = "Exit status: 0; 1 if something was rejected or not found, or why found an error or a cause \
                        (with --strict, a warning too); 2 for a wrong call.";

#[derive(Args)]
pub struct Options {
    #[arg(long, global = true, value_name = "RELEASE", help = release_help())]
    pub kubernetes: Option<Version>,
    /// The namespace
    #[arg(short, long, global = true, value_name = "NS")]
    pub namespace: Option<String>,
    /// The format; each command's help lists its own
    #[arg(short, long, global = true, value_name = "FORMAT")]
    pub output: Option<String>,
    /// Read the subfolders of each folder too, except hidden ones and node_modules
    #[arg(short = 'R', long, global = true)]
    pub recursive: bool,
    #[arg(skip)]
    pub files: Vec<String>,
}

fn release_help() -> String {
    format!("Behave as that release: {} (by default {})", Version::choices(), Version::default().as_str())
}

impl Options {
    pub fn read(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let levels = successors(Some(matches), |level| level.subcommand().map(|(_, below)| below));
        let files = levels.flat_map(|level| level.get_many::<String>("filename")).flatten().cloned().collect();
        Ok(Self { files, ..clap::FromArgMatches::from_arg_matches(matches)? })
    }

    pub fn analysis(&self) -> Result<Analysis, String> {
        Ok(self.analyse(self.manifests(&[])?))
    }

    /// An empty cluster if no file is named.
    pub fn analysis_or_empty(&self) -> Result<Analysis, String> {
        if self.names_files() { self.analysis() } else { Ok(self.analyse(Vec::new())) }
    }

    pub fn names_files(&self) -> bool {
        !self.files.is_empty()
    }

    pub fn manifests(&self, more_paths: &[String]) -> Result<Vec<File>, String> {
        input::manifests(&[&self.files, more_paths].concat(), self.recursive)
    }

    pub fn analyse(&self, files: Vec<File>) -> Analysis {
        Analysis::new(files, self.kubernetes.unwrap_or_default())
    }
}

/// A bare word stays a name even if a folder has it too, as in `why -f k8s web`.
pub fn is_path(word: &str) -> bool {
    word.contains(['.', std::path::MAIN_SEPARATOR]) && without_kind(word) == word && Path::new(word).exists()
}

/// Gives its own `-f` to each file that a shell makes of `-f *.yaml`. clap would take a command or a name for one too.
pub fn spread_files(words: impl Iterator<Item = String>) -> Vec<String> {
    let mut spread: Vec<String> = Vec::new();
    for word in words {
        if matches!(&spread[..], [.., flag, _] if matches!(flag.as_str(), "-f" | "-Rf" | "--filename"))
            && is_path(&word)
        {
            spread.push("-f".into());
        }
        spread.push(word);
    }
    spread
}

pub fn parser() -> Command {
    let program = Options::augment_args(Command::new("endpoints")).args(kubectl::common_flags());
    let program = commands::Command::augment_subcommands(program.subcommands(kubectl::subcommands()));
    let program = program.about(ABOUT).after_help(STATUSES).args_override_self(true);
    help::for_each_command(at_every_level(program.version(env!("CARGO_PKG_VERSION")).propagate_version(true)))
}

/// `-f` is no global option, because clap would drop the files before a command in favour of those after it.
fn at_every_level(command: Command) -> Command {
    let files = Arg::new("filename")
        .short('f')
        .long("filename")
        .value_name("FILE")
        .action(ArgAction::Append)
        .allow_hyphen_values(true)
        .help("Files, a folder, or - for standard input; may repeat");
    command.arg(files).display_name("endpoints").mut_subcommands(at_every_level)
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_two_options_clash() {
        super::parser().debug_assert();
    }
}
