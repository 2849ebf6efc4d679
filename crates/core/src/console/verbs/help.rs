//! `help`, written from the table of verbs.

use super::{Reach, Verb};
use crate::console::programs::PROGRAMS;
use crate::console::{Call, Context, Effect, Flag, complete};

pub const VERB: Verb =
    Verb { name: "help", arguments: "[VERB]", flags: &[], reach: Reach::Reads, run, complete: complete::nothing };

const WIDTH: usize = 80;

fn run(context: Context, call: &Call, effect: &mut Effect) -> Result<(), String> {
    let topic = super::find(&call.words).map_or(call.words.join(" "), |verb| verb.name.into());
    let is_about =
        |verb: &&Verb| verb.name.strip_prefix(&topic).is_some_and(|rest| rest.is_empty() || rest.starts_with(' '));
    let lines: Vec<String> = super::available(context.is_live).filter(is_about).flat_map(usage).collect();
    if !lines.is_empty() {
        effect.say(&format!("Usage:\n{}", lines.join("\n")));
        return Ok(());
    }
    effect.say(&text(context.is_live));
    if context.is_live {
        let programs: Vec<&str> = crate::console::client::programs(context).collect();
        effect.say(&format!("As a client, here or in a pod:\n  {}", programs.join(", ")));
    }
    Ok(())
}

/// All that the console supports, for `docs/console.md`.
pub fn manual() -> String {
    text(true)
}

pub fn text(is_live: bool) -> String {
    let (playground, kubectl): (Vec<_>, Vec<_>) =
        super::available(is_live).partition(|verb| verb.reach == Reach::Playground);
    let mut lines = vec!["Supported:".to_owned()];
    lines.extend(kubectl.into_iter().flat_map(usage));
    if !playground.is_empty() {
        lines.push("And in this playground only:".into());
    }
    lines.extend(playground.into_iter().flat_map(usage));
    lines.push("Around kubectl:".into());
    lines.extend(PROGRAMS.iter().map(|program| format!("  {} {}", program.name, program.arguments).trim_end().into()));
    lines.join("\n")
}

/// The message about a wrong call, with the usage of its verb, or else with the names of all verbs.
pub fn after(message: String, words: &[String], is_live: bool) -> String {
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let verb = (0..words.len()).find_map(|start| super::find(&words[start..]));
    match verb.filter(|verb| verb.is_available(is_live) && !message.starts_with('"')) {
        Some(verb) => format!("{message}\nUsage:\n{}", usage(verb).join("\n")),
        None => {
            let mut names: Vec<&str> = super::available(is_live).filter_map(|verb| verb.words().next()).collect();
            names.dedup();
            format!("{message}\nSupported: {}", names.join(", "))
        }
    }
}

fn usage(verb: &Verb) -> Vec<String> {
    let program = if verb.reach == Reach::Playground { "" } else { "kubectl " };
    let mut lines = vec![format!("  {program}{} {}", verb.name, verb.arguments).trim_end().to_owned()];
    for flag in verb.flags.iter().map(Flag::usage) {
        match lines.last_mut().filter(|line| line.len() + flag.len() < WIDTH) {
            Some(line) => *line += &format!(" {flag}"),
            None => lines.push(format!("      {flag}")),
        }
    }
    lines
}
