//! The console's verbs that need no simulation, such as `get` and `describe`.

use clap::{Arg, ArgMatches, Command};
use endpoints_core::page::{COMMON_FLAGS, Flag, Verb, available_verbs};

use crate::args::Options;
use crate::outcome::Outcome;

/// The program has a `help` of its own, and `explain` reads no manifests.
fn verbs() -> impl Iterator<Item = &'static Verb> {
    available_verbs(false).filter(|verb| !matches!(verb.name, "help" | "explain"))
}

/// A sub-verb's further words pass as arguments.
fn command_name(verb: &Verb) -> &'static str {
    verb.name.split_once(' ').map_or(verb.name, |(first, _)| first)
}

/// Every command takes `-n` and `-o`, so `Options` has those.
fn shared_flags() -> impl Iterator<Item = &'static Flag> {
    COMMON_FLAGS.iter().filter(|flag| !matches!(flag.long, "namespace" | "output"))
}

pub fn is_shared_flag(long: &str) -> bool {
    shared_flags().any(|flag| flag.long == long)
}

pub fn takes(command: &str, long: &str) -> bool {
    verbs().filter(|verb| command_name(verb) == command).flat_map(|verb| verb.flags).any(|flag| flag.long == long)
}

/// The flags that only the verbs under this command have.
fn particular_flags(name: &str) -> Vec<&'static Flag> {
    let mut flags: Vec<&Flag> = verbs().filter(|verb| command_name(verb) == name).flat_map(|verb| verb.flags).collect();
    flags.retain(|flag| COMMON_FLAGS.iter().all(|common| common.long != flag.long));
    // Here `-f` names the manifests.
    flags.retain(|flag| flag.long != "filename");
    flags.sort_by_key(|flag| flag.long);
    flags.dedup_by_key(|flag| flag.long);
    flags
}

fn argument(flag: &Flag) -> Arg {
    let users: Vec<&str> =
        verbs().filter(|verb| verb.flags.iter().any(|used| used.long == flag.long)).map(|verb| verb.name).collect();
    let argument = Arg::new(flag.long)
        .long(flag.long)
        .short(flag.short)
        .help(format!("As in kubectl {}", users.join(", ")))
        .hide(users.is_empty());
    match flag.value {
        Some(value) => argument.value_name(value).allow_hyphen_values(true),
        None => argument.value_name("BOOL").num_args(0..=1).require_equals(true).default_missing_value("true"),
    }
}

pub fn common_flags() -> impl Iterator<Item = Arg> {
    shared_flags().map(|flag| argument(flag).global(true))
}

pub fn subcommands() -> Vec<Command> {
    let mut commands: Vec<Command> = Vec::new();
    for verb in verbs() {
        let name = command_name(verb);
        if commands.iter().all(|command| command.get_name() != name) {
            let command = Command::new(name)
                .about(format!("As kubectl {} {}", verb.name, verb.arguments))
                .arg(Arg::new("words").value_name("ARGUMENT").num_args(1..).action(clap::ArgAction::Append))
                .args(particular_flags(name).into_iter().map(argument));
            commands.push(command);
        }
    }
    commands
}

/// For the program's other commands. They look in every namespace anyway, so `-A` does no harm.
pub fn refuse_flags(name: &str, matches: &ArgMatches) -> Result<(), String> {
    match shared_flags().find(|flag| flag.long != "all-namespaces" && matches.contains_id(flag.long)) {
        Some(flag) => Err(format!("{name} does not take --{}", flag.long)),
        None => Ok(()),
    }
}

pub fn run(name: &str, matches: &ArgMatches, options: &Options) -> Result<Outcome, String> {
    let mut words = vec![name.to_owned()];
    words.extend(matches.get_many::<String>("words").into_iter().flatten().cloned());
    for flag in COMMON_FLAGS.iter().chain(particular_flags(name)) {
        words.extend(matches.get_one::<String>(flag.long).map(|value| format!("--{}={value}", flag.long)));
    }
    let analysis = options.analysis()?;
    let output = analysis.kubectl(&words, "default");
    Ok(Outcome { stdout: output.stdout, stderr: output.stderr, status: output.exit_code, is_styled: false }
        .with_refusals(&analysis))
}
