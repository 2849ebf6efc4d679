//! The few programs of a shell that stand around kubectl in a course.

pub mod addons;
mod grep;
mod minikube;
mod text;

use super::{Context, Effect, duration};

pub struct Program {
    pub name: &'static str,
    /// As help has them.
    pub arguments: &'static str,
    run: fn(Context, &[&str], &mut Effect) -> Result<(), String>,
}

pub const PROGRAMS: &[Program] = &[
    Program { name: "grep", arguments: "[-cEFinoqvw] [-A|-B|-C N] PATTERN [FILE]", run: grep::run },
    Program { name: "wc", arguments: "-l|-w|-c [FILE]", run: text::count },
    Program { name: "head", arguments: "[-n N] [FILE]", run: text::head },
    Program { name: "tail", arguments: "[-n N|+N] [FILE]", run: text::tail },
    Program { name: "sort", arguments: "[-ru] [FILE]", run: text::sort },
    Program { name: "uniq", arguments: "[-c] [FILE]", run: text::unique },
    Program { name: "cat", arguments: "[FILE...]", run: text::concatenate },
    Program { name: "echo", arguments: "[-n] [WORD...]", run: echo },
    Program { name: "seq", arguments: "[FIRST] LAST", run: sequence },
    Program { name: "sleep", arguments: "SECONDS", run: sleep },
    Program {
        name: "minikube",
        arguments: "ip | service NAME | tunnel | addons enable|disable NAME",
        run: minikube::run,
    },
    Program { name: "helm", arguments: "install NAME CHART", run: addons::helm },
    Program { name: "cloud-provider-kind", arguments: "", run: addons::cloud_provider_kind },
    Program { name: "set", arguments: "[-eux] [-o pipefail]", run: set },
    Program { name: "alias", arguments: "k=kubectl", run: alias },
    Program { name: "true", arguments: "", run: |_, _, _| Ok(()) },
];

/// False if the words name none of these programs.
pub fn run(context: Context, words: &[String], effect: &mut Effect) -> bool {
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let Some((&name, arguments)) = words.split_first() else { return false };
    match (name, arguments) {
        // kubectl has a `set` too.
        ("set", [] | ["-h" | "--help", ..]) => return false,
        ("set", [verb, ..]) if !verb.starts_with(['-', '+']) => return false,
        // A pod has files of its own.
        ("cat", [_, ..]) if context.shell.pod.is_some() => return false,
        _ => {}
    }
    let Some(program) = PROGRAMS.iter().find(|program| program.name == name) else { return false };
    if let Err(message) = (program.run)(context, arguments, effect) {
        effect.refuse(&format!("{message}\nUsage:\n  {name} {}", program.arguments));
    }
    true
}

fn echo(_: Context, words: &[&str], effect: &mut Effect) -> Result<(), String> {
    match words {
        ["-n", rest @ ..] => effect.output.stdout += &rest.join(" "),
        ["-e", rest @ ..] => effect.say(&rest.join(" ").replace("\\n", "\n").replace("\\t", "\t")),
        _ => effect.say(&words.join(" ")),
    }
    Ok(())
}

fn sequence(_: Context, words: &[&str], effect: &mut Effect) -> Result<(), String> {
    let (first, last) = match *words {
        [last] => ("1", last),
        [first, last] => (first, last),
        _ => ("", ""),
    };
    let (Ok(first), Ok(last)) = (first.parse::<u16>(), last.parse()) else {
        return Err("seq takes one or two numbers up to 65535".into());
    };
    (first..=last).for_each(|number| effect.say(&number.to_string()));
    Ok(())
}

/// The clock has no fractions of a second.
fn sleep(context: Context, words: &[&str], effect: &mut Effect) -> Result<(), String> {
    let seconds = words.iter().map(|word| duration::of_sleep(word)).sum::<Option<f64>>();
    let (Some(seconds), [_, ..]) = (seconds, words) else { return Err("sleep takes a number of seconds".into()) };
    if !context.is_live {
        return Err("time does not pass here".into());
    }
    effect.sleep(seconds as u32)
}

fn set(_: Context, words: &[&str], effect: &mut Effect) -> Result<(), String> {
    effect.shell.options = effect.shell.options.with(words)?;
    Ok(())
}

fn alias(_: Context, words: &[&str], _: &mut Effect) -> Result<(), String> {
    if words == ["k=kubectl"] { Ok(()) } else { Err("the only alias here is k, for kubectl".into()) }
}
