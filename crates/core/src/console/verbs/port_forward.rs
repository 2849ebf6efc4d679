//! `kubectl port-forward`. It returns at once, as if it ran in another terminal.

use super::{Reach, Verb, exec};
use crate::api::{Kind, Phase, PortRef, Service};
use crate::console::call::Call;
use crate::console::client::forward::Forward;
use crate::console::flags::{self, Flag};
use crate::console::resource::kind_named;
use crate::console::{Context, Effect};
use crate::store::{Pod, invent};

pub const VERB: Verb = Verb {
    name: "port-forward",
    arguments: "POD|TYPE/NAME [LOCAL:]PORT...",
    // There is one machine, and any address stands for it.
    flags: &[flags::NAMESPACE, Flag::valued("address", "ADDRESS")],
    reach: Reach::Changes,
    run,
    complete: exec::choices,
};

fn run(context: Context, call: &Call, effect: &mut Effect) -> Result<(), String> {
    let [target, ref ports @ ..] = call.words[..] else { return Err(call.wrong_arguments()) };
    if ports.is_empty() {
        return Err("TYPE/NAME and list of ports are required for port-forward".into());
    }
    let namespace = call.namespace(context);
    let Some(pod) = exec::find(context, namespace, target, effect)? else { return Ok(()) };
    if *pod.phase != Phase::Running {
        let phase = pod.phase.as_str();
        effect.fail(&format!("error: unable to forward port because pod is not running. Current status={phase}"));
        return Ok(());
    }
    let (kind, name) = target.split_once('/').unwrap_or(("pod", target));
    let kind = kind_named(kind)?;
    let service =
        context.services.get(namespace, name).filter(|_| kind == Kind::Service).and_then(|state| state.spec());
    for pair in ports {
        match ports_of(pod, service.map(|service| (name, service)), pair) {
            Ok((local, remote)) => {
                effect.say(&format!("Forwarding from 127.0.0.1:{local} -> {remote}"));
                effect.say(&format!("Forwarding from [::1]:{local} -> {remote}"));
                Forward { local, to: Some((pod.id.clone(), remote)) }.start(&mut effect.shell);
            }
            Err(why) => effect.fail(&format!("error: {why}")),
        }
    }
    if kind != Kind::Pod && effect.output.exit_code == 0 {
        effect.note(&format!("Every request goes to one pod, {}. A port-forward does not balance.", pod.name));
    }
    Ok(())
}

/// The local port and the pod's. `pair` is `PORT`, `LOCAL:PORT` or `:PORT`, and its port may be a name.
fn ports_of(pod: &Pod, service: Option<(&str, &Service)>, pair: &str) -> Result<(u16, u16), String> {
    let (local, wanted) = pair.split_once(':').unwrap_or((pair, pair));
    let in_pod = |name: &str| {
        let port = pod.spec.ports().find(|port| port.name.as_ref().is_some_and(|own| own.as_str() == name));
        port.map(|port| *port.number).ok_or_else(|| format!("Pod '{}' does not have a named port '{name}'", pod.name))
    };
    let (number, remote) = match service {
        Some((name, service)) => {
            let port = service.ports.iter().find(|port| port.port.to_string() == wanted || port.name() == wanted);
            let port = port.ok_or_else(|| format!("Service {name} does not have a service port {wanted}"))?;
            match &port.target {
                _ if service.is_headless() => (*port.port, *port.port),
                PortRef::Number(number) => (*port.port, **number),
                PortRef::Name(name) => (*port.port, in_pod(name)?),
            }
        }
        None => wanted.parse().or_else(|_| in_pod(wanted)).map(|number| (number, number))?,
    };
    let local = match local {
        "" | "0" => Some(49152 + (invent::digest(&[pod.id.as_str(), wanted]) % 16000) as i64),
        _ if local == wanted => Some(number),
        _ => local.parse().ok(),
    };
    let valid = |port: Option<i64>| u16::try_from(port?).ok().filter(|&port| port > 0);
    valid(local).zip(valid(Some(remote))).ok_or_else(|| format!("\"{pair}\" is not [LOCAL:]PORT"))
}
