//! The part of kubectl that courses use for Services, over the computed cluster.
//!
//! `shell` cuts a line into words, `grammar` groups them into commands, and `line` runs each in turn. For kubectl,
//! `call` sorts the words, and the verb's row in `verbs` runs it.

mod arithmetic;
mod braces;
mod call;
mod client;
mod complete;
mod compound;
mod context;
mod custom;
mod duration;
mod effect;
mod expand;
mod fields;
mod files;
mod flags;
mod format;
mod grammar;
mod line;
mod lookup;
mod output;
mod pause;
mod programs;
mod ran;
mod resource;
mod script;
mod served;
mod shell;
mod shell_options;
mod verbs;
mod watch;
mod write;

pub use complete::complete;
pub use context::{Context, Files, PodShell, Shell};
pub use effect::Effect;
pub use files::{among, is_url};
pub use flags::{COMMON_FLAGS, Flag};
pub use output::{Output, Printed};
pub use pause::Paused;
pub use programs::addons::command as addon_command;
pub use ran::{Ran, is_same_command};
pub use script::run_script;
pub use shell::commands;
pub use verbs::edit::{Edited, Editing, save};
pub use verbs::help::manual;
pub use verbs::{Verb, available as available_verbs};
pub use watch::new_rows;

use call::Call;
use verbs::Reach;

/// How many letters of a command its events keep.
const LONGEST_ORIGIN: usize = 100;

/// Runs one command, given as its words.
pub fn run(context: Context, words: &[String]) -> Effect {
    let mut effect = Effect::new(context);
    run_command(context, words, &mut effect);
    made_printable(effect)
}

/// Runs a line as it is typed in a shell.
pub fn run_line(context: Context, text: &str) -> Effect {
    let mut effect = Effect::new(context);
    line::run(context, text, &mut effect);
    made_printable(effect)
}

/// The same for a caller that will `resume` the line if it pauses.
pub fn start_line(context: Context, text: &str) -> Effect {
    let mut effect = Effect::new(context);
    effect.may_pause = true;
    line::run(context, text, &mut effect);
    made_printable(effect)
}

/// Goes on with a line, until it ends or pauses again.
pub fn resume(context: Context, paused: &Paused) -> Effect {
    let mut effect = Effect::new(context);
    effect.may_pause = true;
    pause::resume(context, paused, &mut effect);
    made_printable(effect)
}

fn made_printable(mut effect: Effect) -> Effect {
    effect.paused.take_if(|paused| paused.is_empty());
    effect.output = effect.output.printable();
    effect
}

/// A wrong call leaves nothing behind but its message.
fn run_command(context: Context, words: &[String], effect: &mut Effect) {
    effect.command = words.join(" ");
    if let Some((cut, _)) = effect.command.char_indices().nth(LONGEST_ORIGIN) {
        effect.command.replace_range(cut.., "…");
    }
    let result = match Call::parse(words) {
        // Keeping no earlier cluster lets a script's writes change it in place.
        Ok(call) if call.verb.reach == Reach::Writes && context.shell.pod.is_none() => run_verb(context, &call, effect),
        _ => effect.in_present(context, |context, effect| {
            let before = effect.clone();
            dispatch(context, words, effect).inspect_err(|_| *effect = before)
        }),
    };
    match result {
        Ok(()) => effect.carry_out_actions(),
        Err(message) => effect.refuse(&message),
    }
}

fn dispatch(context: Context, words: &[String], effect: &mut Effect) -> Result<(), String> {
    if let Some(result) = client::run(context, words, effect) {
        return result;
    }
    let call = Call::parse(words).map_err(|message| verbs::help::after(message, words, context.is_live))?;
    run_verb(context, &call, effect)
}

fn run_verb(context: Context, call: &Call, effect: &mut Effect) -> Result<(), String> {
    let explained = |message| verbs::help::after(message, call.typed, context.is_live);
    if !call.verb.is_available(context.is_live) {
        return Err(explained(call::unsupported_verb(call.verb.name)));
    }
    call.check_flags().map_err(explained)?;
    (call.verb.run)(context, call, effect).map_err(explained)
}
