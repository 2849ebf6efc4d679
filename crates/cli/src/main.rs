//! The `endpoints` program: arguments and files in, the core's text out.

mod args;
mod excerpt;
mod input;

use std::io::Write;
use std::process::ExitCode;

use args::Args;
use endpoints_core::page::printable;
use endpoints_core::{Analysis, Format};

const USAGE: &str = include_str!("usage.txt");

#[derive(Default)]
struct Outcome {
    stdout: String,
    stderr: String,
    status: u8,
}

fn main() -> ExitCode {
    let words = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
    let outcome = Args::parse(words).and_then(|args| run(&args)).unwrap_or_else(|message| Outcome {
        stderr: format!("error: {message}\nSee `endpoints --help`.\n"),
        status: 2,
        ..Outcome::default()
    });
    // A closed pipe, as under `head`, is no fault.
    let _ = std::io::stderr().write_all(printable(&outcome.stderr).as_bytes());
    match std::io::stdout().write_all(printable(&outcome.stdout).as_bytes()) {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => {
            eprintln!("error: cannot write the output: {error}");
            ExitCode::from(2)
        }
        _ => ExitCode::from(outcome.status),
    }
}

fn run(args: &Args) -> Result<Outcome, String> {
    let printed = |stdout| Ok(Outcome { stdout, ..Outcome::default() });
    match args.words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        _ if args.wants_version => printed(format!("endpoints {}\n", env!("CARGO_PKG_VERSION"))),
        _ if args.wants_help => printed(USAGE.into()),
        ["help"] => printed(USAGE.into()),
        ["get" | "describe", ..] => with_analysis(args, kubectl),
        ["annotate", name] => with_analysis(args, |args, analysis| annotate(args, analysis, without_kind(name))),
        ["why"] => why(args, None),
        ["why", name] => why(args, Some(without_kind(name))),
        ["lesson", "check", _, ..] => check_lessons(&args.words[2..]),
        [] => Err("name a command: get, describe, annotate, why or lesson check".into()),
        [command @ ("annotate" | "why" | "lesson"), ..] => Err(format!("wrong arguments for {command}")),
        [command, ..] => Err(format!("\"{command}\" is not a command")),
    }
}

/// `svc/web` is `web`.
fn without_kind(name: &str) -> &str {
    ["svc/", "service/", "ep/", "endpoints/"].iter().find_map(|kind| name.strip_prefix(kind)).unwrap_or(name)
}

/// Runs a command that prints objects, and reports those that were refused.
fn with_analysis(
    args: &Args,
    command: impl Fn(&Args, &Analysis) -> Result<Outcome, String>,
) -> Result<Outcome, String> {
    let analysis = Analysis::new(input::read(&args.files)?, args.version);
    let mut outcome = command(args, &analysis)?;
    let refusals = analysis.refusals();
    if outcome.status != 2 && !refusals.is_empty() {
        outcome.stderr.insert_str(0, &excerpt::findings(&analysis, &refusals));
        outcome.status = 1;
    }
    Ok(outcome)
}

fn kubectl(args: &Args, analysis: &Analysis) -> Result<Outcome, String> {
    let output = analysis.kubectl(&args.for_kubectl(), args.namespace.as_deref().unwrap_or("default"));
    Ok(Outcome { stdout: output.stdout, stderr: output.stderr, status: output.exit_code })
}

fn not_found(kind: &str, name: &str) -> Outcome {
    Outcome { stderr: format!("error: {kind} \"{name}\" not found\n"), status: 1, ..Outcome::default() }
}

fn annotate(args: &Args, analysis: &Analysis, name: &str) -> Result<Outcome, String> {
    let format = match args.own_output()? {
        None => Format::Text,
        Some("markdown") => Format::Markdown,
        Some("html") => Format::Html,
        Some(other) => return Err(format!("annotate prints markdown or html, not \"{other}\"")),
    };
    let services = analysis.report(args.namespace.as_deref(), Some(name)).services;
    let namespace = match &services[..] {
        [only] => &only.namespace,
        several if several.iter().all(|service| service.namespace != "default") && !several.is_empty() => {
            return Err(format!("\"{name}\" is in several namespaces; choose one with -n"));
        }
        _ => args.namespace.as_deref().unwrap_or("default"),
    };
    let listing = analysis.annotate(namespace, name, format);
    Ok(listing.map_or_else(|| not_found("endpoints", name), |stdout| Outcome { stdout, ..Outcome::default() }))
}

fn why(args: &Args, name: Option<&str>) -> Result<Outcome, String> {
    let is_json = match args.own_output()? {
        Some(other) if other != "json" => return Err(format!("why prints json, not \"{other}\"")),
        output => output.is_some(),
    };
    let analysis = Analysis::new(input::read(&args.files)?, args.version);
    let report = analysis.report(args.namespace.as_deref(), name);
    let asked =
        name.map(|name| ("service", name)).or(args.namespace.as_deref().map(|own| ("a service in namespace", own)));
    let missing = asked.filter(|_| report.services.is_empty()).map(|(kind, name)| not_found(kind, name));
    let stdout = match is_json {
        true => serde_json::to_string_pretty(&report).map_err(|error| error.to_string())? + "\n",
        false => excerpt::report(&analysis, &report),
    };
    Ok(Outcome { stdout, ..missing.unwrap_or(Outcome { status: report.has_errors().into(), ..Outcome::default() }) })
}

fn check_lessons(paths: &[String]) -> Result<Outcome, String> {
    let mut outcome = Outcome::default();
    for file in input::read(paths)? {
        match endpoints_lessons::check(file.text()) {
            Ok(lesson) => outcome.stdout += &format!("{}: ok (steps: {})\n", file.name(), lesson.steps.len()),
            Err(fault) => {
                outcome.stderr += &format!("{}:{}: error: {}\n", file.name(), fault.line, fault.message);
                outcome.status = 1;
            }
        }
    }
    Ok(outcome)
}
