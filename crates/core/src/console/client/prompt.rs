//! Going into a pod, for one command or until `exit`.

use crate::api::Kind;
pub use crate::api::process::is_shell;
use crate::console::shell_options::ShellOptions;
use crate::console::{Context, Effect, PodShell, line};
use crate::store::life::State;
use crate::workloads::Action;

/// How long `kubectl run` waits for its pod, in seconds.
const START_TIMEOUT: u32 = 60;

/// `sh -c LINE`. A shell without a line is the prompt that is already there.
pub fn run_shell(context: Context, arguments: &[String], effect: &mut Effect) -> Result<(), String> {
    match arguments {
        [option, text, ..] if option.starts_with('-') && option.ends_with('c') => {
            let mut options = ShellOptions::default();
            // A login or interactive shell reads files that no pod here has.
            for letter in option[1..].chars().filter(|letter| !"cil".contains(*letter)) {
                options.switch(letter, true)?;
            }
            let outer = effect.shell.pod.clone();
            // An `exit` in the line ends this shell alone.
            effect.shell.pod.iter_mut().for_each(|pod| pod.is_temporary = false);
            line::run_subshell(context, text, options, effect);
            effect.shell.pod = outer;
            Ok(())
        }
        _ if arguments.iter().all(|word| matches!(word.as_str(), "-i" | "-l" | "-il")) => Ok(()),
        _ => Err("a shell runs no script here: use sh -c 'COMMANDS'".into()),
    }
}

fn is_running(effect: &Effect, shell: &PodShell) -> bool {
    effect.cluster().store.pods.named(&shell.namespace, &shell.name).is_some_and(|pod| {
        let life = pod.life();
        let mut containers = pod.spec.containers.iter().zip(&life.containers);
        containers.any(|(spec, life)| spec.name.as_str() == shell.container && matches!(life.state, State::Running(_)))
    })
}

/// Runs a command in a container, as `kubectl exec` does. A shell stays open if there is a terminal to type in.
pub fn enter(context: Context, shell: PodShell, command: &[&str], is_interactive: bool, effect: &mut Effect) {
    if !is_running(effect, &shell) {
        let container = &shell.container;
        return effect.fail(&format!(
            "error: Internal error occurred: unable to upgrade connection: container not found (\"{container}\")"
        ));
    }

    let name = format!("{}/{}", shell.namespace, shell.name);
    let is_temporary = shell.is_temporary;
    effect.shell.pod = Some(shell.clone());
    let inside = Context { stdin: None, ..context };
    match context.stdin {
        _ if !opens_prompt(command) => run_words(inside, command, effect),
        Some(script) if is_interactive => run_words(inside, &["sh", "-c", script], effect),
        None if is_interactive => return,
        _ => effect.note("Without -it the shell has no input, and ends at once."),
    }
    if let Some(paused) = &mut effect.paused {
        effect.shell.pod = None;
        return paused.then_leave(shell);
    }
    match effect.output.exit_code {
        0 | super::UNKNOWN => {}
        _ if is_temporary => effect.warn(&format!("pod {name} terminated (Error)")),
        code => effect.warn(&format!("command terminated with exit code {code}")),
    }
    effect.shell.pod = Some(shell);
    leave(effect);
}

/// No command, or a shell that is given none.
pub(super) fn opens_prompt(command: &[&str]) -> bool {
    command.split_first().is_none_or(|(program, rest)| {
        is_shell(program) && rest.iter().all(|word| word.starts_with('-') && !word.ends_with('c'))
    })
}

/// Goes through the line's reader, which has `echo` and the like.
pub(super) fn run_words(context: Context, command: &[&str], effect: &mut Effect) {
    match shlex::try_join(command.iter().copied()) {
        Ok(text) => line::run_subshell(context, &text, ShellOptions::default(), effect),
        Err(_) => effect.refuse("a command cannot hold a NUL character"),
    }
}

/// Waits for a pod that `kubectl run -i` has made, and goes in.
pub(super) fn attach(context: Context, shell: PodShell, command: &[&str], effect: &mut Effect) {
    let deadline = effect.cluster().now + START_TIMEOUT;
    for _ in 0..START_TIMEOUT {
        if is_running(effect, &shell) {
            return enter(context, shell, command, true, effect);
        }
        effect.wait(1);
    }
    effect.shell.pod = Some(shell);
    leave(effect);
    effect.time_out(deadline, "");
}

pub(super) fn deletion_line(shell: &PodShell) -> String {
    format!("pod \"{}\" deleted from {} namespace", shell.name, shell.namespace)
}

pub fn leave(effect: &mut Effect) {
    let Some(shell) = effect.shell.pod.take().filter(|shell| shell.is_temporary) else { return };
    let Some(pod) = effect.cluster().store.pods.named(&shell.namespace, &shell.name) else { return };
    let (id, grace) = (pod.id.clone(), pod.spec.grace_seconds.min(START_TIMEOUT));
    // Any pod can stand in for this one in a link, unless a policy may read labels that it was given.
    let has_policies = effect.cluster().store.all(Kind::NetworkPolicy).next().is_some();
    let is_like_any = !has_policies || pod.labels.iter().all(|label| label.key.as_str() == "run");
    if effect.try_action(Action::Delete { pod: id }).is_ok() {
        effect.say(&deletion_line(&shell));
        // kubectl returns once the pod is gone, so its name is free for the next command.
        effect.wait(grace.max(1));
    }
    match &mut effect.request {
        Some(request) if is_like_any => request.from = Some("pod".into()),
        request => *request = None,
    }
}
