//! Going onto a node, for one command or until `exit`. Whoever is there is root.

use super::options::Options;
use super::{Machine, prompt};
use crate::console::{Context, Effect, PodShell};

/// A shell stays open if there is a terminal to type in.
pub fn enter(context: Context, node: &str, command: &[&str], is_interactive: bool, effect: &mut Effect) {
    let outer = effect.shell.pod.replace(PodShell { name: node.into(), is_node: true, ..PodShell::default() });
    let inside = Context { stdin: None, ..context };
    let command = command.strip_prefix(&["chroot", "/host"]).unwrap_or(command);
    match context.stdin {
        _ if !prompt::opens_prompt(command) => prompt::run_words(inside, command, effect),
        Some(script) if is_interactive => prompt::run_words(inside, &["sh", "-c", script], effect),
        None if is_interactive => return,
        _ => effect.note("Without -it the shell has no input, and ends at once."),
    }
    effect.shell.pod = outer;
}

/// `su` and `chroot /host`, which change nothing for root on the node.
pub(super) fn as_root(context: Context, program: &str, words: &[String], effect: &mut Effect) -> Result<(), String> {
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let command = match (program, &words[..]) {
        ("chroot", ["/host" | "/host/", command @ ..]) => command,
        ("su", [] | ["-" | "root"] | ["-", "root"]) => &[],
        _ => return Err("a node has only root and its own files here: use sudo COMMAND or chroot /host".into()),
    };
    if !command.is_empty() {
        prompt::run_words(context, command, effect);
    }
    Ok(())
}

pub(super) fn hostname(machine: &Machine, words: &[String], effect: &mut Effect) -> Result<(), String> {
    let options = Options::read("hostname", words, "i|I|ip-address f|fqdn s|short")?;
    let address = machine.client.host().and_then(|node| node.addresses.first()).filter(|_| options.has("i"));
    effect.say(address.map_or(machine.client.node, |address| address));
    Ok(())
}

pub(super) fn runs_proxy(machine: &Machine) -> bool {
    let mut agents = machine.services.cluster.store.pods.with_system().filter(|pod| pod.is_node_agent());
    machine.client.host().is_some()
        && agents.any(|pod| pod.node.as_ref().is_some_and(|node| node.as_str() == machine.client.node))
}

/// Kubernetes' own processes, in the same columns whatever the options.
pub(super) fn processes(machine: &Machine, _: &[String], effect: &mut Effect) -> Result<(), String> {
    effect.say(
        "USER   PID COMMAND\nroot     1 /sbin/init\nroot   112 /usr/local/bin/containerd\nroot   230 /usr/bin/kubelet",
    );
    if runs_proxy(machine) {
        effect.say(&format!("root   418 /usr/local/bin/kube-proxy --hostname-override={}", machine.client.node));
    }
    Ok(())
}
