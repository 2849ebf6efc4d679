//! `kubectl debug node/NAME`: a pod on a node's own network, and a prompt there.

use super::{Reach, Verb};
use crate::api::Kind;
use crate::console::client::attach::{QUIET, STDIN, TTY};
use crate::console::client::node;
use crate::console::{Call, Context, Effect, Flag, complete};
use crate::store::invent;
use crate::workloads::Action;
use crate::yaml::{Node, json};

const IMAGE: Flag = Flag::valued("image", "IMAGE");
const PROFILE: Flag = Flag::valued("profile", "PROFILE");

pub const VERB: Verb = Verb {
    name: "debug",
    arguments: "node/NAME [-- COMMAND]",
    flags: &[IMAGE, STDIN, TTY, QUIET, PROFILE],
    reach: Reach::Changes,
    run,
    complete: |context, _| complete::names(context, Kind::Node, "").iter().map(|name| format!("node/{name}")).collect(),
};

fn run(context: Context, call: &Call, effect: &mut Effect) -> Result<(), String> {
    let target = if let [target] = call.words[..] { target.split_once('/') } else { None };
    let Some(("node" | "nodes" | "no", host)) = target else {
        return Err("debug takes only a node here. For a pod, use exec -it POD -- sh".into());
    };
    let image = call.value(&IMAGE).ok_or("you must specify --image when not using --copy-to")?;
    let store = &context.cluster.store;
    if store.node(host).is_none() {
        effect.not_found("nodes", host);
        return Ok(());
    }
    let name = invent::generated_name(&format!("node-debugger-{host}-"), store.pods.created() as u64);
    let container = Node::map().with("name", "debugger").with("image", image).with("stdin", call.is_on(&STDIN));
    let container = container.with("command", Node::list_or_null(call.command.iter().map(|&word| word.into())));
    let spec = (Node::map().with("containers", Node::list([container])))
        .with("hostNetwork", true)
        .with("nodeName", host)
        .with("restartPolicy", "Never")
        .with("tolerations", Node::list([Node::map().with("operator", "Exists")]));
    let metadata = Node::map().with("name", name.as_str()).with("namespace", call.namespace(context));
    let pod = Node::map().with("apiVersion", "v1").with("kind", "Pod").with("metadata", metadata).with("spec", spec);
    effect
        .try_action(Action::Create { manifest: json::to_string(&pod) })
        .map_err(|refusal| crate::explain::timeline::skip_reason(&refusal, false))?;
    if !call.is_on(&QUIET) {
        effect.say(&format!("Creating debugging pod {name} with container debugger on node {host}."));
    }
    if call.is_on(&STDIN) {
        node::enter(context, host, &call.command, true, effect);
    }
    Ok(())
}
