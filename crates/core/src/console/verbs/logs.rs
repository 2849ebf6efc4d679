//! `kubectl logs`: what a known image prints as it starts, and for each request that the console has sent it.

use super::exec::{self, CONTAINER};
use super::{Reach, Verb};
use crate::api::{Container, Phase, time};
use crate::console::call::Call;
use crate::console::client::logs;
use crate::console::flags::{self, Flag};
use crate::console::{Context, Effect, duration, lookup};
use crate::store::Pod;

const ALL_CONTAINERS: Flag = Flag::switch("all-containers");
const FOLLOW: Flag = Flag::switch("follow").short('f');
const PREFIX: Flag = Flag::switch("prefix");
const PREVIOUS: Flag = Flag::switch("previous").short('p');
const SINCE: Flag = Flag::valued("since", "DURATION");
const TAIL: Flag = Flag::valued("tail", "N");
const TIMESTAMPS: Flag = Flag::switch("timestamps");

/// With a selector, kubectl shows only so many lines of each pod.
const SELECTOR_TAIL: i64 = 10;

pub const VERB: Verb = Verb {
    name: "logs",
    arguments: "[POD|TYPE/NAME] [CONTAINER]",
    flags: &[
        flags::NAMESPACE,
        flags::SELECTOR,
        CONTAINER,
        ALL_CONTAINERS,
        FOLLOW,
        PREFIX,
        PREVIOUS,
        SINCE,
        TAIL,
        TIMESTAMPS,
    ],
    reach: Reach::Changes,
    run,
    complete: exec::choices,
};

fn run(context: Context, call: &Call, effect: &mut Effect) -> Result<(), String> {
    let pods = match (call.words.first(), &call.selector) {
        (Some(target), None) => Vec::from_iter(exec::find(context, call.namespace(context), target, effect)?),
        (None, Some(_)) => lookup::pods(context, call, &["pod"], effect)?,
        _ => return Err("name one pod, or use -l".into()),
    };
    for pod in pods {
        let (all, named) = (&pod.spec.containers, call.value(&CONTAINER).or(call.words.get(1).copied()));
        let shown: Vec<&Container> = match named {
            Some(name) => all.iter().chain(&pod.spec.setup).filter(|own| own.name.as_str() == name).collect(),
            None => all.iter().take(if call.is_on(&ALL_CONTAINERS) { usize::MAX } else { 1 }).collect(),
        };
        match (&shown[..], named) {
            ([], Some(name)) => effect.fail(&format!("error: container {name} is not valid for pod {}", pod.name)),
            ([first], None) if all.len() > 1 => {
                let names = crate::words::join(all.iter().map(|own| own.name.as_str()), ", ");
                effect.warn(&format!("Defaulted container \"{}\" out of: {names}", first.name));
            }
            _ => {}
        }
        shown.into_iter().try_for_each(|container| print(context, call, pod, container, effect))?;
    }
    Ok(())
}

fn print(context: Context, call: &Call, pod: &Pod, container: &Container, effect: &mut Effect) -> Result<(), String> {
    let subject = format!("container \"{}\" in pod \"{}\"", container.name, pod.name);
    let Some(restarts) = pod.restarts().checked_sub(call.is_on(&PREVIOUS).into()) else {
        effect.fail(&format!("Error from server (BadRequest): previous terminated {subject} not found"));
        return Ok(());
    };
    if *pod.phase == Phase::Pending {
        effect.fail(&format!("Error from server (BadRequest): {subject} is waiting to start"));
        return Ok(());
    }
    let Some(mut lines) = logs::read(context, pod, container, restarts) else {
        effect.note(&format!("No program really runs here, and what {} would log is not known.", container.image));
        return Ok(());
    };
    if let Some(text) = call.value(&SINCE) {
        let seconds = duration::seconds(text).ok_or("--since takes a duration, such as 5m")?;
        lines.retain(|(at, _)| *at >= context.cluster.clock() - i64::from(seconds));
    }
    let usual = if call.selector.is_some() { SELECTOR_TAIL } else { -1 };
    let tail = call.value(&TAIL).map_or(Ok(usual), str::parse).map_err(|_| "--tail takes a number")?;
    let skipped = usize::try_from(tail).map_or(0, |tail| lines.len().saturating_sub(tail));
    let prefix = if call.is_on(&PREFIX) { format!("[pod/{}/{}] ", pod.name, container.name) } else { String::new() };
    for (at, line) in &lines[skipped..] {
        let stamp = if call.is_on(&TIMESTAMPS) { time::timestamp(*at) + " " } else { String::new() };
        effect.say(&format!("{prefix}{stamp}{line}"));
    }
    Ok(())
}
