//! The few programs of a shell that stand around kubectl in a course.

pub mod addons;
mod awk;
mod columns;
mod condition;
mod date;
mod filing;
mod grep;
mod jobs;
mod jq;
mod minikube;
mod nodes;
mod openssl;
mod printf;
mod runners;
mod sed;
mod text;

use super::compound::Jump;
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
    Program { name: "sort", arguments: "[-nru] [FILE]", run: text::sort },
    Program { name: "uniq", arguments: "[-c] [FILE]", run: text::unique },
    Program { name: "cat", arguments: "[FILE...]", run: text::concatenate },
    Program { name: "awk", arguments: "[-F SEPARATOR] [-v NAME=VALUE] PROGRAM [FILE]", run: awk::run },
    Program { name: "sed", arguments: "[-inE] [-e] SCRIPT [FILE]", run: sed::run },
    Program { name: "jq", arguments: "[-rc] [PATH] [FILE]", run: jq::run },
    Program { name: "cut", arguments: "-f LIST [-d CHARACTER] | -c LIST [FILE]", run: columns::cut },
    Program { name: "tr", arguments: "[-ds] SET [SET]", run: columns::translate },
    Program { name: "base64", arguments: "[-d] [-w N] [FILE]", run: columns::base64 },
    Program { name: "tee", arguments: "[-a] FILE...", run: filing::tee },
    Program { name: "xargs", arguments: "[-r] [-n N] [-I WORD] [COMMAND]", run: runners::xargs },
    Program { name: "watch", arguments: "[-n SECONDS] COMMAND", run: runners::watch },
    Program { name: "sudo", arguments: "COMMAND", run: runners::sudo },
    Program { name: "sh", arguments: "-c LINE | FILE [WORD...]", run: runners::shell },
    Program { name: "bash", arguments: "-c LINE | FILE [WORD...]", run: runners::shell },
    Program { name: "printf", arguments: "FORMAT [WORD...]", run: printf::run },
    Program { name: "date", arguments: "[+FORMAT]", run: date::run },
    Program { name: "test", arguments: "CONDITION", run: condition::test },
    Program { name: "[", arguments: "CONDITION ]", run: condition::bracket },
    Program { name: "[[", arguments: "CONDITION ]]", run: condition::bracket },
    Program { name: "vi", arguments: "FILE", run: filing::edit },
    Program { name: "vim", arguments: "FILE", run: filing::edit },
    Program { name: "nano", arguments: "FILE", run: filing::edit },
    Program { name: "cd", arguments: "[FOLDER]", run: filing::change_folder },
    Program { name: "pwd", arguments: "", run: filing::print_folder },
    Program { name: "ls", arguments: "[PATH...]", run: filing::list },
    Program { name: "mkdir", arguments: "[-p] FOLDER...", run: filing::make_folder },
    Program { name: "touch", arguments: "FILE...", run: filing::touch },
    Program { name: "cp", arguments: "FILE PATH", run: filing::copy },
    Program { name: "mv", arguments: "FILE PATH", run: filing::rename },
    Program { name: "rm", arguments: "[-rf] PATH...", run: filing::remove },
    Program { name: "chmod", arguments: "MODE FILE...", run: filing::change_mode },
    Program { name: "openssl", arguments: "req | genrsa | x509 [OPTION...]", run: openssl::run },
    Program { name: "jobs", arguments: "", run: jobs::list },
    Program { name: "kill", arguments: "%JOB", run: jobs::kill },
    Program { name: "pkill", arguments: "[-f] kubectl", run: jobs::kill_by_name },
    Program { name: "echo", arguments: "[-n] [WORD...]", run: echo },
    Program { name: "seq", arguments: "[FIRST] LAST", run: sequence },
    Program { name: "sleep", arguments: "SECONDS", run: sleep },
    Program {
        name: "minikube",
        arguments: "ip | service NAME | tunnel | addons enable|disable NAME | ssh [-n NODE]",
        run: minikube::run,
    },
    Program { name: "helm", arguments: "install NAME CHART", run: addons::helm },
    Program { name: "cloud-provider-kind", arguments: "", run: addons::cloud_provider_kind },
    Program { name: "docker", arguments: "ps | exec [-it] NODE COMMAND", run: nodes::docker },
    Program { name: "kind", arguments: "get nodes|clusters", run: nodes::kind },
    Program { name: "set", arguments: "[-eux] [-o pipefail]", run: set },
    Program { name: "alias", arguments: "k=kubectl", run: alias },
    Program { name: "true", arguments: "", run: |_, _, _| Ok(()) },
    Program { name: ":", arguments: "", run: |_, _, _| Ok(()) },
    Program {
        name: "false",
        arguments: "",
        run: |_, _, effect| {
            effect.output.exit_code = 1;
            Ok(())
        },
    },
    Program { name: "break", arguments: "", run: |_, words, effect| jump(Jump::Break, words, effect) },
    Program { name: "continue", arguments: "", run: |_, words, effect| jump(Jump::Continue, words, effect) },
    Program { name: "exit", arguments: "[CODE]", run: exit },
];

/// Those that open a file for the reader to type in.
pub const EDITORS: [&str; 3] = ["vi", "vim", "nano"];
/// Those that work on the reader's own machine alone.
const OUTER: [&str; 18] = [
    "vi", "vim", "nano", "cd", "pwd", "ls", "mkdir", "touch", "cp", "mv", "rm", "chmod", "openssl", "sh", "bash",
    "jobs", "kill", "pkill",
];

pub fn exists(name: &str) -> bool {
    PROGRAMS.iter().any(|program| program.name == name)
}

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
        _ if context.shell.pod.is_some() && OUTER.contains(&name) => return false,
        // At a prompt, `exit` leaves that prompt.
        ("exit", _) if effect.depth <= 1 && (context.shell.pod.is_some() || !context.is_script) => return false,
        _ if context.shell.pod.is_none() && name.contains('/') && name.ends_with(".sh") => {
            runners::shell(context, &words, effect).unwrap_or_else(|message| effect.fail(&message));
            return true;
        }
        _ => {}
    }
    let Some(program) = PROGRAMS.iter().find(|program| program.name == name) else { return false };
    let run = |context: Context, effect: &mut Effect| (program.run)(context, arguments, effect);
    // In a pod, the files that a program reads are the cluster's.
    let ran = if context.shell.pod.is_some() { effect.in_present(context, run) } else { run(context, effect) };
    if let Err(message) = ran {
        effect.refuse(&format!("{message}\nUsage:\n  {name} {}", program.arguments));
    }
    true
}

fn echo(_: Context, words: &[&str], effect: &mut Effect) -> Result<(), String> {
    let count = words.iter().take_while(|word| matches!(**word, "-n" | "-e" | "-ne" | "-en")).count();
    let has = |letter| words[..count].iter().any(|option| option.contains(letter));
    let text = words[count..].join(" ");
    effect.output.stdout += &if has('e') { printf::unescaped(&text) } else { text };
    effect.output.stdout += if has('n') { "" } else { "\n" };
    Ok(())
}

fn jump(jump: Jump, words: &[&str], effect: &mut Effect) -> Result<(), String> {
    if !matches!(words, [] | ["1"]) {
        return Err("only the innermost loop can be left here".into());
    }
    effect.jump = Some(jump);
    Ok(())
}

fn exit(_: Context, words: &[&str], effect: &mut Effect) -> Result<(), String> {
    let code = words.first().map_or(Ok(effect.last_exit_code), |code| code.parse());
    effect.output.exit_code = code.map_err(|_| "exit takes a number up to 255")?;
    (effect.has_exited, effect.has_quit) = (true, true);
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

/// The clock has no fractions of a second, so those add up until they make one.
fn sleep(context: Context, words: &[&str], effect: &mut Effect) -> Result<(), String> {
    let seconds = words.iter().map(|word| duration::of_sleep(word)).sum::<Option<f64>>();
    let (Some(seconds), [_, ..]) = (seconds, words) else { return Err("sleep takes a number of seconds".into()) };
    if !context.is_live {
        return Err("time does not pass here".into());
    }
    let milliseconds = ((seconds * 1000.0) as u32).saturating_add(effect.shell.milliseconds);
    effect.sleep(milliseconds / 1000)?;
    effect.shell.milliseconds = milliseconds % 1000;
    Ok(())
}

fn set(_: Context, words: &[&str], effect: &mut Effect) -> Result<(), String> {
    effect.shell.options = effect.shell.options.with(words)?;
    Ok(())
}

fn alias(_: Context, words: &[&str], _: &mut Effect) -> Result<(), String> {
    if words == ["k=kubectl"] { Ok(()) } else { Err("the only alias here is k, for kubectl".into()) }
}
