//! Runs the commands of a line, and leads their output to the screen, a pipe or a file.

use std::mem::{replace, take};

use super::context::assign;
use super::expand::{MOST_BYTES, Mode, expand, is_name};
use super::grammar::{self, Command, Step};
use super::shell_options::ShellOptions;
use super::{Context, Effect, compound, programs, run_command, shell, watch};

/// So that no loop can hang the page.
const MOST_COMMANDS: u32 = 1000;
/// Of substitutions and shells within each other.
const DEEPEST: u32 = 8;

/// Adds to what `effect` has printed. The exit code is the last command's.
pub fn run(context: Context, mut text: &str, effect: &mut Effect) {
    if effect.depth >= DEEPEST {
        return effect.refuse(&format!("commands may be nested at most {DEEPEST} deep"));
    }
    effect.depth += 1;
    while !text.is_empty() && !effect.has_exited && effect.paused.is_none() {
        let ran = shell::take_line(&mut text).and_then(|tokens| {
            for step in &grammar::parse(&tokens)? {
                run_step(context, step, effect)?;
                // Outside a loop there is nothing to break out of.
                effect.jump = None;
                if effect.keep_rest(step, text) {
                    break;
                }
            }
            Ok(())
        });
        if let Err(message) = ran {
            effect.refuse(&message);
            effect.has_exited |= effect.shell.options.errexit;
        }
    }
    effect.depth -= 1;
}

/// The same in a shell of its own, whose options and whose end do not touch the outer one.
pub fn run_subshell(context: Context, text: &str, options: ShellOptions, effect: &mut Effect) {
    let outer = (replace(&mut effect.shell.options, options), take(&mut effect.is_tested));
    run(context, text, effect);
    (effect.shell.options, effect.is_tested) = outer;
    (effect.has_exited, effect.has_quit) = (false, false);
}

pub fn run_steps(context: Context, steps: &[Step], effect: &mut Effect) -> Result<(), String> {
    steps.iter().try_for_each(|step| run_step(context, step, effect))
}

fn run_step(context: Context, step: &Step, effect: &mut Effect) -> Result<(), String> {
    let is_skipped = match step.joint {
        "&&" => effect.output.exit_code != 0,
        "||" => effect.output.exit_code == 0,
        _ => false,
    };
    if is_skipped || effect.has_exited || effect.jump.is_some() {
        return Ok(());
    }
    let is_tested = effect.is_tested || step.is_tested || step.is_negated || step.is_background;
    let outer = replace(&mut effect.is_tested, is_tested);
    let run = |effect: &mut Effect| run_pipeline(context, &step.pipeline, effect);
    let ran = if prints_to_screen(step) { run(effect) } else { effect.without_pause(run) };
    // What is not supported stays a failure.
    if effect.output.exit_code != 2 && (step.is_negated || step.is_background) {
        effect.output.exit_code = u8::from(step.is_negated && effect.output.exit_code == 0);
        effect.last_exit_code = effect.output.exit_code;
    }
    effect.is_tested = outer;
    // A loop's own commands have already decided whether the shell ends.
    let is_loop = matches!(&step.pipeline[..], [only] if only.compound.is_some());
    effect.has_exited |= effect.shell.options.errexit && effect.output.exit_code != 0 && !is_tested && !is_loop;
    ran
}

/// Only such a step may pause, since a pipe or a file wants all of the output at once.
fn prints_to_screen(step: &Step) -> bool {
    let [only] = &step.pipeline[..] else { return false };
    !step.is_background && only.redirections.iter().all(|(operator, _)| operator.starts_with('2'))
}

fn run_pipeline(context: Context, pipeline: &[Command], effect: &mut Effect) -> Result<(), String> {
    let (mut piped, mut exit_code) = (context.stdin.map(String::from), 0);
    for (place, command) in pipeline.iter().enumerate() {
        let before = take(&mut effect.output);
        let ran = run_redirected(Context { stdin: piped.as_deref(), ..context }, command, effect);
        let own = replace(&mut effect.output, before);
        let is_last = place + 1 == pipeline.len();
        for part in own.in_order().iter().filter(|part| part.is_error || is_last) {
            effect.output.write(&part.text, part.is_error);
        }
        ran?;
        // What is not supported must not pass for a success because `wc` had one.
        let keeps_failure = exit_code == 2 || effect.shell.options.pipefail && own.exit_code == 0;
        if !keeps_failure {
            exit_code = own.exit_code;
        }
        // Each command of a pipe has a shell of its own.
        if pipeline.len() > 1 {
            effect.has_exited = false;
        }
        piped = Some(own.stdout);
    }

    (effect.output.exit_code, effect.last_exit_code) = (exit_code, exit_code);
    Ok(())
}

fn run_redirected(context: Context, command: &Command, effect: &mut Effect) -> Result<(), String> {
    count_command(effect)?;
    let mut stdin = match command.here_document {
        Some((text, true)) => Some(text.to_owned()),
        Some((text, false)) => Some(expand(context, text, Mode::HereDocument, effect)?.concat()),
        None => None,
    };
    let (mut stdout, mut stderr) = (Sink::Out, Sink::Error);
    for &(operator, file) in &command.redirections {
        let name = expand(context, file, Mode::Whole, effect)?.concat();
        let read = |effect: &Effect| Context { shell: &effect.shell, ..effect.present(context) }.file(&name);
        let emptied = |kept: Option<String>, effect: &mut Effect| Sink::open(&name, kept.unwrap_or_default(), effect);
        match operator {
            "<" => stdin = Some(read(effect).ok_or_else(|| format!("{name}: No such file or directory"))?),
            "<<<" => stdin = Some(format!("{name}\n")),
            "2>&1" => stderr = stdout.clone(),
            "1>&2" | ">&2" => stdout = stderr.clone(),
            "2>" => stderr = emptied(None, effect)?,
            ">>" => stdout = emptied(read(effect), effect)?,
            "&>" => (stdout, stderr) = (emptied(None, effect)?, emptied(None, effect)?),
            _ => stdout = emptied(None, effect)?,
        }
    }
    run_plain(Context { stdin: stdin.as_deref().or(context.stdin), ..context }, command, effect)?;
    let printed = take(&mut effect.output);
    effect.output.exit_code = printed.exit_code;
    printed
        .in_order()
        .iter()
        .try_for_each(|part| if part.is_error { &stderr } else { &stdout }.write(&part.text, effect))
}

fn run_plain(context: Context, command: &Command, effect: &mut Effect) -> Result<(), String> {
    if let Some(compound) = &command.compound {
        return compound::run(context, compound, effect);
    }
    let mut written = &command.words[..];
    if let ["export", rest @ ..] = written {
        written = rest;
    }
    while let Some((name, value)) = written.first().and_then(|word| word.split_once('='))
        && is_name(name)
    {
        let value = expand(context, value, Mode::Whole, effect)?.concat();
        assign(&mut effect.shell.variables, name, value);
        written = &written[1..];
    }
    let mut words = Vec::new();
    for word in written {
        words.extend(expand(context, word, Mode::Argument, effect)?);
    }
    if !words.is_empty() && command.words[0] != "export" {
        run_words(context, &words, effect);
    }
    Ok(())
}

/// Runs one command whose words are final.
pub fn run_words(context: Context, words: &[String], effect: &mut Effect) {
    effect.output.exit_code = 0;
    effect.in_shell(context, |context, effect| {
        if !programs::run(context, words, effect) {
            run_command(context, words, effect);
        }
        if context.is_script && take(&mut effect.watches) && effect.output.exit_code == 0 {
            watch::follow(context, words, effect);
        }
        // Only a lesson asks, and a script would pile them up.
        if !context.is_script {
            effect.keep_ran(context.shell.pod.as_ref(), words);
        }
    });
}

/// The same for a command that another makes up, which counts towards the line's limits.
pub fn run_inner(context: Context, words: &[String], effect: &mut Effect) -> Result<(), String> {
    count_command(effect)?;
    if effect.depth >= DEEPEST {
        return Err(format!("commands may be nested at most {DEEPEST} deep"));
    }
    effect.depth += 1;
    run_words(context, words, effect);
    effect.depth -= 1;
    Ok(())
}

fn count_command(effect: &mut Effect) -> Result<(), String> {
    effect.commands += 1;
    if effect.commands > MOST_COMMANDS {
        return Err(format!("a line may run at most {MOST_COMMANDS} commands"));
    }
    Ok(())
}

#[derive(Clone)]
enum Sink {
    Out,
    Error,
    Nowhere,
    /// A file of the session. Nothing is ever written to a disk.
    File(String),
    /// A file of the pod whose prompt this is.
    InPod(String),
}

impl Sink {
    fn open(name: &str, text: String, effect: &mut Effect) -> Result<Self, String> {
        Ok(match effect.shell.path(name).as_str() {
            "/dev/null" => Self::Nowhere,
            "/dev/stdout" => Self::Out,
            "/dev/stderr" => Self::Error,
            _ if effect.shell.pod.is_some() => {
                super::client::files::open(name, &text, effect)?;
                Self::InPod(name.into())
            }
            name => {
                assign(&mut effect.shell.files, name, text);
                Self::File(name.into())
            }
        })
    }

    fn write(&self, text: &str, effect: &mut Effect) -> Result<(), String> {
        match self {
            Self::Out => effect.output.write(text, false),
            Self::Error => effect.output.write(text, true),
            Self::Nowhere => {}
            Self::InPod(name) => super::client::files::append(name, text, effect)?,
            Self::File(name) => {
                for (_, kept) in effect.shell.files.iter_mut().filter(|(known, _)| known == name) {
                    if kept.len() + text.len() > MOST_BYTES {
                        return Err(format!("{name} would be over 1 MiB"));
                    }
                    *kept += text;
                }
            }
        }
        Ok(())
    }
}
