//! Runs loops and conditions.

use std::mem::replace;

use super::context::assign;
use super::expand::{Mode, expand};
use super::grammar::{Compound, Loop, Step};
use super::line::run_steps;
use super::{Context, Effect};

/// Where nobody can press Ctrl-C: the rounds of a loop that cannot end, and those of any other.
const ENDLESS_ROUNDS: u32 = 10;
const MOST_ROUNDS: u32 = 200;

#[derive(Clone, Copy, PartialEq)]
pub enum Jump {
    Break,
    Continue,
}

pub fn run(context: Context, compound: &Compound, effect: &mut Effect) -> Result<(), String> {
    let may_pause = effect.may_pause;
    effect.without_pause(|effect| match compound {
        Compound::Group(steps) => run_steps(context, steps, effect),
        Compound::If(branches, otherwise) => {
            for (condition, body) in branches {
                match holds(context, condition, effect)? {
                    Some(true) => return run_steps(context, body, effect),
                    Some(false) => {}
                    None => return Ok(()),
                }
            }
            run_steps(context, otherwise, effect)
        }
        Compound::For { variable, words, body } => {
            let mut values = Vec::new();
            for word in words {
                values.extend(expand(context, word, Mode::Argument, effect)?);
            }
            for value in values {
                assign(&mut effect.shell.variables, variable, value);
                if !round(context, body, effect)? {
                    break;
                }
            }
            Ok(())
        }
        Compound::While(own) => match variables_to_read(own) {
            Some(names) => for_each_line(context, &names, &own.body, effect),
            None => repeat(context, own, may_pause, effect),
        },
    })
}

/// `None` if the condition is not supported or has ended the shell, and so is neither true nor false.
fn holds(context: Context, condition: &[Step], effect: &mut Effect) -> Result<Option<bool>, String> {
    let (was_tested, before) = (replace(&mut effect.is_tested, true), effect.output.exit_code);
    let ran = run_steps(context, condition, effect);
    effect.is_tested = was_tested;
    ran?;
    if effect.output.exit_code == 2 || effect.has_exited {
        return Ok(None);
    }
    Ok(Some(replace(&mut effect.output.exit_code, before) == 0))
}

/// Whether the loop goes on after it.
fn round(context: Context, body: &[Step], effect: &mut Effect) -> Result<bool, String> {
    run_steps(context, body, effect)?;
    Ok(effect.jump.take() != Some(Jump::Break) && !effect.has_exited)
}

fn repeat(context: Context, own: &Loop, may_pause: bool, effect: &mut Effect) -> Result<(), String> {
    let is_endless = is_endless(own);
    let rounds = if is_endless { ENDLESS_ROUNDS } else { MOST_ROUNDS };
    let (start, is_in_pod) = (effect.seconds, effect.shell.pod.is_some());
    for _ in 0..rounds {
        let goes_on =
            holds(context, &own.condition, effect)? == Some(!own.is_until) && round(context, &own.body, effect)?;
        // What is not supported would only be refused again, and a pod that is gone runs nothing more.
        if !goes_on || effect.output.exit_code == 2 || effect.shell.pod.is_some() != is_in_pod {
            return Ok(());
        }
        if may_pause && (is_endless || effect.seconds > start) {
            break;
        }
    }
    if may_pause {
        // The cluster moves on under a loop that never sleeps, too.
        effect.sleep(u32::from(effect.seconds == start))?;
        effect.pause_to_repeat();
    } else {
        effect.note(&format!("The loop is stopped after {rounds} rounds, as if by Ctrl-C."));
        effect.output.exit_code = u8::from(own.is_until && !is_endless);
    }
    Ok(())
}

/// The words of a condition that is one plain command.
fn only_command<'a>(own: &'a Loop) -> &'a [&'a str] {
    match &own.condition[..] {
        [Step { pipeline, is_negated: false, .. }] if pipeline.len() == 1 => &pipeline[0].words,
        _ => &[],
    }
}

fn is_endless(own: &Loop) -> bool {
    let is_constant = match only_command(own) {
        ["true" | ":" | "sleep", ..] | ["[", "1" | "true", "]"] => !own.is_until,
        ["false"] => own.is_until,
        _ => false,
    };
    is_constant && !own.has_way_out
}

/// Those of `while read NAME...`.
fn variables_to_read<'a>(own: &'a Loop) -> Option<Vec<&'a str>> {
    match only_command(own) {
        ["read", names @ ..] | ["IFS=", "read", names @ ..] if !own.is_until => {
            Some(names.iter().copied().filter(|name| *name != "-r").collect())
        }
        _ => None,
    }
}

/// Each name gets a word of the line, and the last gets all that is left.
fn for_each_line(context: Context, names: &[&str], body: &[Step], effect: &mut Effect) -> Result<(), String> {
    for line in context.stdin.ok_or("read has nothing to read: use a pipe, or < FILE")?.lines() {
        let mut rest = line.trim();
        for (place, name) in names.iter().enumerate() {
            let (word, after) =
                rest.split_once(char::is_whitespace).filter(|_| place + 1 < names.len()).unwrap_or((rest, ""));
            assign(&mut effect.shell.variables, name, word.into());
            rest = after.trim_start();
        }
        if !round(Context { stdin: None, ..context }, body, effect)? {
            break;
        }
    }
    Ok(())
}
