//! What a command leaves behind. Everything reaches the terminal through here.

use std::io::Write;
use std::process::ExitCode;

use annotate_snippets::Renderer;
use endpoints_core::Analysis;
use endpoints_core::page::printable;

use crate::excerpt::{self, one_line};

#[derive(Default)]
pub struct Outcome {
    pub stdout: String,
    pub stderr: String,
    pub status: u8,
    /// `stdout` has colours, and the user's text in it is already printable.
    pub is_styled: bool,
}

/// A remark on the input, which changes no status.
pub fn note(message: &str) {
    let _ = writeln!(std::io::stderr(), "note: {}", one_line(message));
}

impl Outcome {
    pub fn printed(stdout: String) -> Self {
        Self { stdout, ..Self::default() }
    }

    pub fn not_found(kind: &str, name: &str) -> Self {
        Self { stderr: format!("error: {kind} \"{}\" not found\n", one_line(name)), status: 1, ..Self::default() }
    }

    pub fn wrong_call(message: &str) -> Self {
        let stderr = format!("error: {}\nSee `endpoints --help`.\n", one_line(message));
        Self { stderr, status: 2, ..Self::default() }
    }

    /// A command that prints objects also reports those that were refused.
    pub fn with_refusals(mut self, analysis: &Analysis) -> Self {
        let refusals = analysis.refusals();
        if self.status != 2 && !refusals.is_empty() {
            self.stderr.insert_str(0, &excerpt::findings(analysis.files(), &refusals, &Renderer::plain()));
            self.status = 1;
        }
        self
    }

    pub fn write(self) -> ExitCode {
        // A closed pipe, as under `head`, is no fault.
        let _ = std::io::stderr().write_all(printable(&self.stderr).as_bytes());
        let stdout = if self.is_styled { self.stdout } else { printable(&self.stdout) };
        // This drops the colours in a pipe and under NO_COLOR.
        match anstream::stdout().write_all(stdout.as_bytes()) {
            Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => {
                eprintln!("error: cannot write the output: {error}");
                ExitCode::from(2)
            }
            _ => ExitCode::from(self.status),
        }
    }
}
