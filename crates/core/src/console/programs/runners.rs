//! Programs that run other commands: `xargs`, `watch`, `sudo` and `sh`.

use std::mem::{replace, take};

use super::text::Options;
use crate::console::client::prompt;
use crate::console::context::assign;
use crate::console::shell_options::ShellOptions;
use crate::console::{Context, Effect, duration, line, watch as rows};

fn owned(words: &[&str]) -> Vec<String> {
    words.iter().map(ToString::to_string).collect()
}

/// The program's own options end at the first word that is none. The command follows as `words`.
fn leading<'a>(words: &[&'a str], switches: &str, valued: &str) -> Result<Options<'a>, String> {
    let mut count = 0;
    while let Some(letters) = words.get(count).and_then(|word| word.strip_prefix('-')) {
        let takes_next = letters.find(|letter| valued.contains(letter)).is_some_and(|at| at + 1 == letters.len());
        count = words.len().min(count + 1 + usize::from(takes_next));
    }
    let mut options = Options::read(&words[..count], switches, valued)?;
    options.words = words[count..].to_vec();
    Ok(options)
}

/// The reader may do anything on this machine anyway.
pub fn sudo(context: Context, words: &[&str], effect: &mut Effect) -> Result<(), String> {
    match &leading(words, "EHis", "")?.words[..] {
        [] | ["su"] | ["su", "-"] => Ok(()),
        command => line::run_inner(context, &owned(command), effect),
    }
}

pub fn shell(context: Context, words: &[&str], effect: &mut Effect) -> Result<(), String> {
    let (script, arguments) = match words {
        [] if context.stdin.is_some() => (context.file("-"), words),
        [name, arguments @ ..] if !name.starts_with('-') => {
            (Some(context.file(name).ok_or_else(|| format!("{name}: No such file or directory"))?), arguments)
        }
        _ => (None, words),
    };
    let Some(script) = script else { return prompt::run_shell(context, &owned(words), effect) };
    let (folder, variables) = (effect.shell.folder.clone(), effect.shell.variables.clone());
    for number in 1..=9 {
        let value = arguments.get(number - 1).copied().unwrap_or_default();
        assign(&mut effect.shell.variables, &number.to_string(), value.into());
    }
    line::run_subshell(Context { stdin: None, ..context }, &script, ShellOptions::default(), effect);
    (effect.shell.folder, effect.shell.variables) = (folder, variables);
    Ok(())
}

pub fn xargs(context: Context, words: &[&str], effect: &mut Effect) -> Result<(), String> {
    let options = leading(words, "r", "nILP")?;
    let text = context.stdin.ok_or("there is nothing to read: use a pipe")?;
    let command = if options.words.is_empty() { owned(&["echo"]) } else { owned(&options.words) };
    let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let split = |lines: &[&str]| shlex::split(&lines.join(" ")).ok_or("the input has a quote that is not closed");
    let size = |letter| options.number(letter, usize::MAX).map(|size| size.max(1));
    let mut has_failed = false;
    let mut run = |words: Vec<String>| {
        super::text::check_length(&words.concat())?;
        let before = take(&mut effect.output);
        let ran = effect.without_pause(|effect| line::run_inner(Context { stdin: None, ..context }, &words, effect));
        let own = replace(&mut effect.output, before);
        own.in_order().iter().for_each(|part| effect.output.write(&part.text, part.is_error));
        has_failed |= own.exit_code != 0;
        effect.output.exit_code =
            if own.exit_code == 2 || effect.output.exit_code == 2 { 2 } else { 123 * u8::from(has_failed) };
        ran
    };
    if let Some(mark) = options.values('I').last().filter(|mark| !mark.is_empty()) {
        return lines.iter().try_for_each(|line| run(command.iter().map(|word| word.replace(mark, line)).collect()));
    }
    if lines.is_empty() && !options.has('r') {
        return run(command);
    }
    for lines in lines.chunks(size('L')?) {
        split(lines)?.chunks(size('n')?).try_for_each(|items| run([&command, items].concat()))?;
    }
    Ok(())
}

/// In the page it draws anew until Ctrl-C. Elsewhere it prints the screen now, and again once the cluster is at rest.
pub fn watch(context: Context, words: &[&str], effect: &mut Effect) -> Result<(), String> {
    let options = leading(words, "dtc", "n")?;
    let interval =
        duration::of_sleep(options.values('n').last().unwrap_or("2")).ok_or("-n takes a number of seconds")?;
    let command = options.words.join(" ");
    if command.is_empty() || !context.is_live {
        return Err("watch needs a command, and a cluster in which time passes".into());
    }
    let screen = |effect: &mut Effect| {
        let before = take(&mut effect.output);
        effect.without_pause(|effect| line::run_subshell(context, &command, ShellOptions::default(), effect));
        let own = replace(&mut effect.output, before);
        effect.output.exit_code = if own.exit_code == 2 { 2 } else { 0 };
        own.in_order().into_iter().map(|part| part.text).collect::<String>()
    };
    let title = if options.has('t') { String::new() } else { format!("Every {interval:.1}s: {command}\n\n") };
    let first = screen(effect);
    effect.output.stdout += &format!("{title}{first}");
    if effect.output.exit_code != 0 {
        return Ok(());
    }
    if effect.may_pause {
        effect.sleep((interval as u32).max(1))?;
        effect.pause_to_repeat().redraws = true;
        return Ok(());
    }
    let start = effect.cluster().now;
    while rows::wait_for_next(effect, start) {}
    if effect.cluster().now > start {
        let last = screen(effect);
        if !last.lines().map(rows::essence).eq(first.lines().map(rows::essence)) {
            effect.output.stdout += &format!("\n{title}{last}");
        }
    }
    Ok(())
}
