//! The ways onto a node that local clusters have: `minikube ssh`, and `docker exec` with kind.

use crate::console::client::node;
use crate::console::{Context, Effect};
use crate::store::invent;

/// The words after `minikube ssh`.
pub fn ssh(context: Context, words: &[&str], effect: &mut Effect) -> Result<(), String> {
    let (name, command) = match words {
        ["-n" | "--node", name, command @ ..] => (*name, command),
        [flag, command @ ..] if flag.starts_with("--node=") => (flag.trim_start_matches("--node="), command),
        [flag, ..] if flag.starts_with('-') && *flag != "--" => {
            return Err(format!("minikube ssh takes -n NODE here, and not {flag}"));
        }
        command => ("minikube", command),
    };
    let Some(node) = find(context, name, effect)? else { return Ok(()) };
    // ssh hands its words to the node's shell as one line.
    let line = command.strip_prefix(&["--"]).unwrap_or(command).join(" ");
    let command = if line.is_empty() { &[][..] } else { &["sh", "-c", &line] };
    node::enter(context, &node, command, true, effect);
    Ok(())
}

pub fn docker(context: Context, words: &[&str], effect: &mut Effect) -> Result<(), String> {
    match words.strip_prefix(&["container"]).unwrap_or(words) {
        ["exec", rest @ ..] => exec(context, rest, effect),
        ["ps" | "ls"] | ["ps" | "ls", "-a"] => {
            let version = crate::print::objects::git_version(effect.cluster());
            effect.say("CONTAINER ID   IMAGE                  STATUS   NAMES");
            for name in names(effect) {
                effect.say(&format!("{}   kindest/node:{version}   Up       {name}", container_id(&name)));
            }
            Ok(())
        }
        _ => Err("the only containers of docker here are the cluster's nodes".into()),
    }
}

fn exec(context: Context, words: &[&str], effect: &mut Effect) -> Result<(), String> {
    let (flags, rest) = words.split_at(words.iter().take_while(|word| word.starts_with('-')).count());
    let known = ["-i", "-it", "-ti", "--interactive", "-t", "--tty", "--privileged"];
    if let Some(flag) = flags.iter().find(|flag| !known.contains(flag)) {
        return Err(format!("the flag {flag} is not supported here"));
    }
    let [name, _, ..] = rest else { return Err("docker exec needs a node and a command".into()) };
    if let Some(node) = find(context, name, effect)? {
        node::enter(context, &node, &rest[1..], flags.iter().any(|flag| known[..4].contains(flag)), effect);
    }
    Ok(())
}

pub fn kind(_: Context, words: &[&str], effect: &mut Effect) -> Result<(), String> {
    match words {
        ["get", "nodes"] | ["get", "nodes", "--name" | "-n", _] => {
            names(effect).iter().for_each(|name| effect.say(name))
        }
        ["get", "clusters"] => effect.say("kind"),
        _ => return Err("the cluster here is simulated, and is always running".into()),
    }
    Ok(())
}

fn names(effect: &Effect) -> Vec<String> {
    effect.cluster().store.nodes().iter().map(|node| node.name.to_string()).collect()
}

fn container_id(node: &str) -> String {
    format!("{:012x}", invent::digest(&["container", node]) >> 16)
}

/// The node of that name or container. The names that minikube and kind give stand for the nodes in their order.
fn find(context: Context, name: &str, effect: &mut Effect) -> Result<Option<String>, String> {
    if !context.is_live || context.shell.pod.is_some() {
        return Err("a node is reached from the console's outer prompt".into());
    }
    let names = names(effect);
    let position = match name.trim_start_matches("minikube-").strip_prefix('m').map(str::parse::<usize>) {
        Some(Ok(number)) => number.checked_sub(1),
        _ => (name == "minikube" || name.ends_with("-control-plane")).then_some(0),
    };
    let own = names.iter().find(|own| *own == name || container_id(own) == name);
    let found = own.or_else(|| names.get(position?)).cloned();
    if found.is_none() {
        effect.fail(&format!(
            "error: there is no node {name}; the nodes are {}",
            crate::words::list(names.iter().map(String::as_str))
        ));
    }
    Ok(found)
}
