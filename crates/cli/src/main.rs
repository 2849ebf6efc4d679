//! The `endpoints` program: arguments and files in, the core's text out.

mod args;
mod commands;
mod excerpt;
mod help;
mod input;
mod outcome;
mod question;
mod report;
mod tree;

use std::process::ExitCode;

use outcome::Outcome;

fn main() -> ExitCode {
    let words = std::env::args_os().map(|word| word.to_string_lossy().into_owned());
    let outcome = match args::parser().try_get_matches_from(args::spread_files(words)) {
        Ok(matches) => commands::run(&matches).unwrap_or_else(|message| Outcome::wrong_call(&message)),
        Err(error) if error.use_stderr() => Outcome { stderr: error.to_string(), status: 2, ..Outcome::default() },
        Err(help) => Outcome::printed(help.to_string()),
    };
    outcome.write()
}
