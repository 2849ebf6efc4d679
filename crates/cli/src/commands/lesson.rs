//! `endpoints lesson`.

use crate::args::Options;
use crate::excerpt::one_line;
use crate::input;
use crate::outcome::Outcome;

#[derive(clap::Subcommand)]
pub enum Lesson {
    /// Prove a lesson's goals and solutions
    Check {
        /// A file, a folder, or - for standard input
        #[arg(required = true, value_name = "FILE")]
        paths: Vec<String>,
    },
}

impl Lesson {
    pub fn run(&self, options: &Options) -> Result<Outcome, String> {
        let Self::Check { paths } = self;
        let mut outcome = Outcome::default();
        for file in input::read(paths, options.recursive)? {
            let name = one_line(file.name());
            let checked = endpoints_lessons::check(file.text());
            for fault in &checked.faults {
                outcome.stderr += &format!("{name}:{}: error: {}\n", fault.line, one_line(&fault.message));
                outcome.status = 1;
            }
            if checked.faults.is_empty() {
                let unproven = match checked.steps() - checked.proven_steps() {
                    0 => String::new(),
                    count => format!(", of which the last {count} cannot be proven without a withheld solution"),
                };
                outcome.stdout += &format!("{name}: ok (steps: {}{unproven})\n", checked.steps());
            }
        }
        Ok(outcome)
    }
}
