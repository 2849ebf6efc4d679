//! Plays a script, line by line, into a transcript.

use std::mem::take;

use super::effect::CLOCK_LIMIT;
use super::{Context, Effect, Output, line, shell};
use crate::source::limits;
use crate::words::printable;

/// How long a cluster that never comes to rest is waited for, in seconds.
pub const PATIENCE: u32 = 600;

pub fn run_script(context: Context, script: &str) -> Output {
    if script.len() > limits::INPUT_BYTES {
        let mut refusal = Output::default();
        (refusal.stdout, refusal.exit_code) = ("error: the script is over the limit of 32 MB\n".into(), 1);
        return refusal;
    }

    let context = Context { is_script: true, ..context };
    let (mut effect, mut transcript) = (Effect::new(context), Output::default());
    let script = script.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let mut rest = script.as_str();
    while !rest.is_empty() {
        let start = rest;
        if shell::take_line(&mut rest).is_ok_and(|tokens| tokens.is_empty()) {
            continue;
        }
        let text = start[..start.len() - rest.len()].trim().trim_start_matches("$ ");
        effect.commands = 0;
        let had_room = effect.cluster().unstored.too_many_pods.is_none();
        line::run(context, text, &mut effect);
        let skips_rest = take(&mut effect.skips_rest);
        if !take(&mut effect.events).is_empty() && !skips_rest {
            come_to_rest(&mut effect);
        }
        if had_room && effect.cluster().unstored.too_many_pods.is_some() {
            effect.fail(&format!(
                "error: a script may make at most {} pods in all, so no more are made",
                2 * limits::PODS
            ));
        }
        let output = take(&mut effect.output);
        let printed: String = output.in_order().into_iter().map(|part| part.text).collect();
        let end = if printed.is_empty() || printed.ends_with('\n') { "\n" } else { "\n\n" };
        transcript.stdout += &printable(&format!("$ {text}\n{printed}{end}"));
        transcript.exit_code |= u8::from(output.exit_code != 0);
        if effect.has_quit {
            break;
        }
        if effect.has_exited {
            transcript.stdout += "# The script ends here, as its `set` asks after a failure.\n";
            break;
        }
    }
    transcript
}

fn come_to_rest(effect: &mut Effect) {
    let end = effect.cluster().now + PATIENCE;
    effect.wait(1);
    while let Some(next) = effect.cluster().next_until_rest().filter(|&next| next <= end) {
        effect.wait(next.saturating_sub(effect.cluster().now));
    }
    if effect.cluster().is_stopped_before(end) {
        effect.fail(&format!("error: {CLOCK_LIMIT}, so the cluster does not come to rest"));
    }
}
