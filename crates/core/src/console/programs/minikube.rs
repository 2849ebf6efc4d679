//! The two questions that tutorials ask of minikube. The first node stands for its machine.

use crate::console::{Context, Effect};

pub fn run(context: Context, words: &[&str], effect: &mut Effect) -> Result<(), String> {
    if let ["ssh", rest @ ..] = words {
        return super::nodes::ssh(context, rest, effect);
    }
    effect.in_present(context, |context, effect| answer(context, words, effect))
}

fn answer(context: Context, words: &[&str], effect: &mut Effect) -> Result<(), String> {
    let store = &context.cluster.store;
    let ip = store.nodes().first().and_then(|node| node.addresses.first()).ok_or("no node has an address")?;
    let name = match *words {
        ["ip"] => {
            effect.say(ip);
            return Ok(());
        }
        ["service", name, "--url"] | ["service", "--url", name] => name,
        _ => return Err("the cluster here is simulated, and is always running".into()),
    };
    let is_named = |meta: &crate::api::Meta| meta.name.as_str() == name && meta.namespace.as_str() == context.namespace;
    let Some(service) = store.services().find(|service| is_named(&service.object.meta)) else {
        effect.not_found("services", name);
        return Ok(());
    };
    let ports: Vec<_> = service.spec.ports.iter().filter_map(|port| port.node_port.as_ref()).collect();
    if ports.is_empty() {
        effect.fail(&format!("service {}/{name} has no node port", context.namespace));
    }
    for port in ports {
        effect.say(&format!("http://{ip}:{}", **port));
    }
    Ok(())
}
