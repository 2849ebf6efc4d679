//! `endpoints why`.

use std::path::Path;

use endpoints_core::page::list;
use endpoints_core::{File, Severity};

use super::without_kind;
use crate::args::{Options, is_path};
use crate::input::has_manifest_extension;
use crate::outcome::{Outcome, note};
use crate::question::{QUESTION, Question};
use crate::report::{NOT_CHECKED, Subject, github, sarif, text};
use crate::tree::settings::{Settings, code};
use crate::tree::{self, Checked, Task};

#[derive(clap::Args)]
pub struct Why {
    /// One Service, in place of all; or files, as with -f
    #[arg(value_name = "NAME|FILE")]
    words: Vec<String>,
    /// Fail on warnings too, and on a chart or an overlay that could not be checked
    #[arg(long)]
    strict: bool,
    /// Silence the rule with this code; may repeat, or list several with commas
    #[arg(long, value_name = "CODE", value_delimiter = ',')]
    ignore: Vec<String>,
    /// With -R, leave out what this pattern matches, as in .gitignore; may repeat
    #[arg(long, value_name = "PATTERN")]
    exclude: Vec<String>,
    #[command(flatten)]
    question: Question,
}

enum Format {
    Text,
    Json,
    Sarif,
    Github,
}

impl Why {
    pub fn run(&self, options: &Options) -> Result<Outcome, String> {
        let format = match options.output.as_deref() {
            None => Format::Text,
            Some("json") => Format::Json,
            Some("sarif") => Format::Sarif,
            Some("github") => Format::Github,
            Some(other) => return Err(format!("why prints json, sarif or github, not \"{other}\"")),
        };
        let (name, more_paths) = self.name_and_paths()?;
        let paths = [&options.files[..], &more_paths].concat();
        let tree = paths.iter().map(Path::new).find(|path| options.recursive && path.is_dir());
        if tree.is_none() && !self.exclude.is_empty() {
            return Err("--exclude goes only with -R and a folder".into());
        }
        let settings = tree.map_or(Ok(Settings::default()), Settings::find)?;
        let ignored: Vec<&str> =
            self.ignore.iter().chain(&settings.ignore).map(|word| code(word)).collect::<Result<_, _>>()?;
        let (namespace, question) = (options.namespace.as_deref(), self.question.file());
        let Checked { mut report, files, units } = if tree.is_some() {
            let version = options.kubernetes.or(settings.kubernetes).unwrap_or_default();
            let (excluded, settings, question) = (&self.exclude, &settings, question.as_ref());
            tree::check(&Task {
                paths: &paths,
                excluded,
                settings,
                version,
                namespace,
                service: name,
                ignored: &ignored,
                question,
            })?
        } else {
            let analysis = options.analyse(self.files(options, &more_paths)?);
            let report = analysis.report_ignoring(namespace, name, &ignored);
            Checked { report, files: analysis.into_files(), units: Vec::new() }
        };
        // The flags are no manifest, and the user did not write the lines that stand for them.
        report.findings.retain(|finding| finding.file != QUESTION);
        let has_question = report.answer.as_ref().is_some_and(|answer| answer.question.is_some());
        if !has_question && question.is_some() {
            note(
                "no failed request was found in --tried and --saw; give a URL or a command such as curl, and its error",
            );
        }
        let subject = Subject { report: &report, files: &files, units: &units };
        let stdout = match format {
            Format::Text => text::styled(subject, name.is_some()),
            Format::Json => serde_json::to_string_pretty(&subject).map_err(|error| error.to_string())? + "\n",
            Format::Sarif => format!("{:#}\n", sarif::log(subject)),
            Format::Github => github::commands(subject),
        };
        let has_gaps = subject.gaps().next().is_some() && !ignored.contains(&NOT_CHECKED);
        let has_warnings = has_gaps || report.findings.iter().any(|finding| finding.severity == Severity::Warning);
        let outcome = match (name, namespace) {
            (Some(name), _) if report.services.is_empty() => Outcome::not_found("service", name),
            (_, Some(namespace)) if report.services.is_empty() && !has_question => {
                Outcome::not_found("a service in namespace", namespace)
            }
            _ => Outcome { status: (report.has_errors() || self.strict && has_warnings).into(), ..Outcome::default() },
        };
        Ok(Outcome { stdout, is_styled: matches!(format, Format::Text), ..outcome })
    }

    /// The manifests, then the question. A question needs no manifests.
    fn files(&self, options: &Options, paths: &[String]) -> Result<Vec<File>, String> {
        let question = self.question.file();
        if question.is_some() && paths.is_empty() && !options.names_files() {
            return Ok(Vec::from_iter(question));
        }
        let manifests = options.manifests(paths)?;
        if manifests.iter().all(is_blank) {
            return Err(format!("the input is empty: {}", list(manifests.iter().map(File::name))));
        }
        Ok(manifests.into_iter().chain(question).collect())
    }

    fn name_and_paths(&self) -> Result<(Option<&str>, Vec<String>), String> {
        let (mut paths, mut names): (Vec<String>, Vec<&str>) = (Vec::new(), Vec::new());
        for word in &self.words {
            if is_path(word) || has_manifest_extension(Path::new(word)) {
                paths.push(word.clone());
            } else {
                names.push(without_kind(word));
            }
        }
        match names[..] {
            [] | [_] => Ok((names.pop(), paths)),
            _ => Err(format!("why takes one Service, not {}; name each folder with -f", list(names))),
        }
    }
}

/// As when the command before a pipe failed, or a chart rendered nothing.
fn is_blank(file: &File) -> bool {
    let mut lines = file.text().trim_start_matches('\u{feff}').lines().map(str::trim);
    lines.all(|line| matches!(line, "" | "---") || line.starts_with('#'))
}
