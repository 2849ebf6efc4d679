//! What tutorials ask of minikube. The first node stands for its machine.

use super::addons;
use crate::console::{Context, Effect};
use crate::workloads::Addon;

pub fn run(context: Context, words: &[&str], effect: &mut Effect) -> Result<(), String> {
    match *words {
        ["addons", ref rest @ ..] => return addons::minikube(context, rest, effect),
        ["tunnel", ..] => {
            addons::switch(context, Addon::LoadBalancer, true, effect)?;
            effect.say("Tunnel successfully started");
        }
        ["start", ..] => effect.say("The cluster is running."),
        ["status"] => effect.say("host: Running\nkubelet: Running\napiserver: Running\nkubeconfig: Configured"),
        ["ip"] => effect.in_present(context, |context, effect| first_address(context).map(|ip| effect.say(ip)))?,
        ["service", ref rest @ ..] => effect.in_present(context, |context, effect| service(context, rest, effect))?,
        _ => return Err("the cluster here is simulated, and is always running".into()),
    }
    Ok(())
}

fn first_address<'a>(context: Context<'a>) -> Result<&'a str, String> {
    let address = context.cluster.store.nodes().first().and_then(|node| node.addresses.first());
    Ok(address.ok_or("no node has an address")?)
}

/// No browser opens, so it prints the URLs with or without `--url`.
fn service(context: Context, words: &[&str], effect: &mut Effect) -> Result<(), String> {
    let words: Vec<String> = words.iter().map(ToString::to_string).collect();
    let options = crate::console::client::Options::read("minikube service", &words, "url https n|namespace=")?;
    let [name] = options.operands[..] else { return Err("minikube service needs the name of one Service".into()) };
    let (ip, namespace) = (first_address(context)?, options.value("n").unwrap_or(context.namespace));
    let Some(service) = context.services.get(namespace, name).and_then(|state| state.spec()) else {
        effect.not_found("services", name);
        return Ok(());
    };
    let ports: Vec<_> = service.ports.iter().filter_map(|port| port.node_port).collect();
    if ports.is_empty() {
        effect.fail(&format!("service {namespace}/{name} has no node port"));
    }
    for port in ports {
        effect.say(&format!("{}://{ip}:{}", if options.has("https") { "https" } else { "http" }, *port));
    }
    Ok(())
}
