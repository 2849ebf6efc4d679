//! What `kubectl run` does with `-i`, `-t`, `--attach` and `--rm`.

use super::prompt;
use crate::console::call::Call;
use crate::console::{Context, Effect, Flag, PodShell};

pub const STDIN: Flag = Flag::switch("stdin").short('i');
pub const TTY: Flag = Flag::switch("tty").short('t');
pub const QUIET: Flag = Flag::switch("quiet").short('q');
pub const ATTACH: Flag = Flag::switch("attach");
pub const REMOVE: Flag = Flag::switch("rm");

pub fn is_wanted(call: &Call) -> bool {
    call.is_on(&STDIN) || call.is_on(&ATTACH)
}

/// kubectl's objections, before it makes the pod.
pub fn check(call: &Call, is_dry_run: bool) -> Result<(), &'static str> {
    if call.is_on(&TTY) && !call.is_on(&STDIN) {
        Err("-i/--stdin is required for containers with -t/--tty=true")
    } else if call.is_on(&REMOVE) && !is_wanted(call) {
        Err("--rm should only be used for attached containers")
    } else if is_dry_run && is_wanted(call) {
        Err("--dry-run=[server|client] can't be used with attached containers options (--attach, --stdin, or --tty)")
    } else {
        Ok(())
    }
}

/// Goes into the pod that the call has just made.
pub fn run(context: Context, call: &Call, image: &str, effect: &mut Effect) {
    let Some((name, arguments)) = call.words.split_first() else { return };
    let namespace = call.namespace(context);
    let pod = effect.cluster().store.pods.named(namespace, name);
    let Some(container) = pod.and_then(|pod| pod.spec.containers.first()) else { return };
    let shell = PodShell {
        namespace: namespace.into(),
        name: name.to_string(),
        container: container.name.to_string(),
        is_temporary: call.is_on(&REMOVE),
        ..PodShell::default()
    };
    let mut command = [arguments, &call.command].concat();
    // The entry point of curl's own image gives curl whatever is no program.
    let is_for_curl = |word: &&str| word.starts_with('-') || word.contains("://");
    if image.contains("curlimages/curl") && command.first().is_some_and(is_for_curl) {
        command.insert(0, "curl");
    }
    // An attached run does not say that its pod was created.
    effect.output.stdout.clear();
    let deleted = prompt::deletion_line(&shell) + "\n";
    prompt::attach(context, shell, &command, effect);
    if call.is_on(&QUIET)
        && let Some(own) = effect.output.stdout.strip_suffix(&deleted)
    {
        effect.output.stdout.truncate(own.len());
    }
}
