//! `kubectl set image`, `set env` and `set selector`.

use super::{Reach, Verb};
use crate::api::Kind;
use crate::console::flags::{ALL, NAMESPACE, OUTPUT, SELECTOR};
use crate::console::resource::kind_named;
use crate::console::write::flags::{DRY_RUN, FILENAME, LIST, LOCAL, RECORD};
use crate::console::write::{self, Attempt, Outcome, Target, Writer, build, with_path};
use crate::console::{Flag, complete};
use crate::store::Key;
use crate::yaml::Node;

const CONTAINERS: Flag = Flag::valued("containers", "NAME").short('c');
const VARIABLE: Flag = Flag::valued("env", "NAME=VALUE").short('e');

const FROM: Flag = Flag::valued("from", "configmap/NAME|secret/NAME");
const PREFIX: Flag = Flag::valued("prefix", "TEXT");
const KEYS: Flag = Flag::valued("keys", "KEY,...");
const LIMITS: Flag = Flag::valued("limits", "cpu=N,memory=N");
const REQUESTS: Flag = Flag::valued("requests", "cpu=N,memory=N");

pub const IMAGE: Verb = Verb {
    name: "set image",
    arguments: "TYPE NAME CONTAINER=IMAGE...",
    flags: &[NAMESPACE, SELECTOR, ALL, FILENAME, LOCAL, DRY_RUN, OUTPUT, RECORD],
    reach: Reach::Writes,
    run: |context, call, effect| write::run(context, call, effect, image),
    complete: |context, call| complete::resources(context, call, &["deployment", "statefulset", "daemonset", "pod"]),
};

pub const ENV: Verb = Verb {
    name: "set env",
    arguments: "TYPE NAME KEY=VALUE... KEY-...",
    flags: &[
        CONTAINERS, VARIABLE, FROM, PREFIX, KEYS, LIST, NAMESPACE, SELECTOR, ALL, FILENAME, LOCAL, DRY_RUN, OUTPUT,
        RECORD,
    ],
    run: |context, call, effect| write::run(context, call, effect, env),
    ..IMAGE
};

pub const SERVICE_SELECTOR: Verb = Verb {
    name: "set selector",
    arguments: "svc NAME KEY=VALUE,...",
    run: |context, call, effect| write::run(context, call, effect, selector),
    complete: |context, call| complete::resources(context, call, &["svc"]),
    ..IMAGE
};

pub const RESOURCES: Verb = Verb {
    name: "set resources",
    arguments: "TYPE NAME",
    flags: &[LIMITS, REQUESTS, CONTAINERS, NAMESPACE, SELECTOR, ALL, FILENAME, LOCAL, DRY_RUN, OUTPUT],
    run: |context, call, effect| write::run(context, call, effect, resources),
    ..IMAGE
};

pub const SERVICE_ACCOUNT: Verb = Verb {
    name: "set serviceaccount",
    arguments: "TYPE NAME ACCOUNT",
    run: |context, call, effect| write::run(context, call, effect, service_account),
    ..IMAGE
};

/// The path of one of the lists of containers.
fn containers_path(target: &Target, list: &str) -> Result<String, String> {
    match target.key.kind {
        Kind::Pod => Ok(format!("spec.{list}")),
        _ if target.root.at("spec.template").is_map() => Ok(format!("spec.template.spec.{list}")),
        _ => Err(format!("{} the object is not a pod or does not have a pod template", target.name())),
    }
}

fn is_named(container: &Node, pattern: &str) -> bool {
    let name = container.get("name").str();
    pattern.split_once('*').map_or(name == pattern, |(start, end)| name.starts_with(start) && name.ends_with(end))
}

/// kubectl says nothing of an object that is already so.
fn finish(writer: &mut Writer, target: &Target, next: &Node, done: &str, failure: &str) {
    if writer.change(target, next, Attempt::Wrapped(failure)) == Some(true) {
        writer.report_change(target, next, done);
    }
}

fn image(writer: &mut Writer) -> Outcome {
    let (names, words) = write::split_at_pairs(&writer.call.words);
    let images = build::pairs(words)?;
    if images.is_null() {
        return Err("at least one image update is required".into());
    }
    for target in writer.targets(names)? {
        let mut next = target.root.clone();
        for wish in images.entries() {
            let mut is_found = false;
            for list in ["initContainers", "containers"] {
                let path = containers_path(&target, list)?;
                let mut containers = next.at(&path).items().to_vec();
                for container in containers.iter_mut().filter(|container| is_named(container, &wish.key)) {
                    *container = container.clone().with("image", wish.node.clone());
                    is_found = true;
                }
                next = with_path(&next, &path, Node::list_or_null(containers));
            }
            if !is_found {
                writer.effect.fail(&format!("error: unable to find container named \"{}\"", wish.key));
            }
        }
        finish(writer, &target, &next, "image updated", "failed to patch image update to pod template");
    }
    Ok(())
}

fn env(writer: &mut Writer) -> Outcome {
    let call = writer.call;
    let (names, words) = write::split_at_pairs(&call.words);
    let words = call.values(&VARIABLE).chain(words.iter().copied());
    let literal = |word| {
        let (name, value) = write::assignment(word)?;
        let variable = value.map(|value| Node::map().with("value", Some(value).filter(|value| !value.is_empty())));
        Ok((name.to_owned(), variable))
    };
    let mut changes = words.map(literal).collect::<Result<Vec<_>, String>>()?;
    let Some(referred) = references(writer)? else { return Ok(()) };
    changes.extend(referred);
    changes.iter_mut().for_each(|(name, _)| name.insert_str(0, call.value(&PREFIX).unwrap_or_default()));
    if changes.is_empty() && !call.is_on(&LIST) {
        return Err("at least one environment variable must be provided".into());
    }
    let pattern = call.value(&CONTAINERS).unwrap_or("*");
    for target in writer.targets(names)? {
        let path = containers_path(&target, "containers")?;
        let mut containers = target.root.at(&path).items().to_vec();
        if !containers.iter().any(|container| is_named(container, pattern)) {
            writer
                .effect
                .warn(&format!("Warning: {} does not have any containers matching \"{pattern}\"", target.name()));
        }
        for container in containers.iter_mut().filter(|container| is_named(container, pattern)) {
            *container = container.clone().with("env", with_variables(container.get("env"), &changes));
            if call.is_on(&LIST) {
                list_variables(writer, &target, container);
            }
        }
        if !call.is_on(&LIST) {
            let next = with_path(&target.root, &path, Node::list(containers));
            finish(writer, &target, &next, "env updated", "failed to patch env update to pod template");
        }
    }
    Ok(())
}

/// A variable's name, and the rest of its entry. None removes it.
type Change = (String, Option<Node>);

/// One for each key of what `--from` names. `None` if that is not found.
fn references(writer: &mut Writer) -> Result<Option<Vec<Change>>, String> {
    let Some(source) = writer.call.value(&FROM) else { return Ok(Some(Vec::new())) };
    let (kind, name) = source.split_once('/').ok_or("--from takes configmap/NAME or secret/NAME")?;
    let key = Key::new(kind_named(kind)?, writer.namespace(), name);
    let Some(Target { key: source, root }) = writer.target(&key) else {
        writer.effect.not_found(key.kind.plural(), name);
        return Ok(None);
    };
    let field = match source.kind {
        Kind::ConfigMap => "configMapKeyRef",
        Kind::Secret => "secretKeyRef",
        _ => return Err("unsupported resource specified in --from".into()),
    };
    let wanted = build::listed(writer.call, &KEYS);
    let keys = crate::api::kept::values(source.kind, &root)
        .into_keys()
        .filter(|key| wanted.is_empty() || wanted.contains(&key.as_str()));
    let change = |key: String| {
        let reference = Node::map().with("key", key.as_str()).with("name", &source.name);
        let name = key.to_ascii_uppercase().replace(|c: char| !c.is_ascii_alphanumeric(), "_");
        (name, Some(Node::map().with("valueFrom", Node::map().with(field, reference))))
    };
    Ok(Some(keys.map(change).collect()))
}

fn with_variables(held: &Node, changes: &[Change]) -> Node {
    let mut variables = held.items().to_vec();
    for (name, value) in changes {
        let variable = value.clone().unwrap_or_default().with("name", name.as_str());
        match (variables.iter().position(|held| held.get("name").str() == name), value) {
            (Some(position), Some(_)) => variables[position] = variable,
            (Some(position), None) => drop(variables.remove(position)),
            (None, Some(_)) => variables.push(variable),
            (None, None) => {}
        }
    }
    Node::list_or_null(variables)
}

fn list_variables(writer: &mut Writer, target: &Target, container: &Node) {
    writer.effect.say(&format!("# {}, container {}", target.key.title(), container.get("name").str()));
    for variable in container.get("env").items() {
        let (name, value) = (variable.get("name").str(), variable.get("value").str());
        let sources = [("configMapKeyRef", "configmap"), ("secretKeyRef", "secret")];
        let source = sources
            .into_iter()
            .map(|(field, noun)| (variable.get("valueFrom").get(field), noun))
            .find(|(it, _)| it.is_map());
        writer.effect.say(&match source {
            Some((it, noun)) => format!("# {name} from {noun} {}, key {}", it.get("name").str(), it.get("key").str()),
            None if variable.get("valueFrom").is_map() => format!("# {name} from a reference"),
            None => format!("{name}={value}"),
        });
    }
}

fn resources(writer: &mut Writer) -> Outcome {
    let call = writer.call;
    let amounts = [("limits", build::labels(call, &LIMITS)?), ("requests", build::labels(call, &REQUESTS)?)];
    if amounts.iter().all(|(_, given)| given.is_none()) {
        return Err("you must specify an update to requests or limits (in the form of --requests/--limits)".into());
    }
    for target in writer.targets(&call.words)? {
        let path = containers_path(&target, "containers")?;
        let mut containers = target.root.at(&path).items().to_vec();
        for container in containers.iter_mut().filter(|it| is_named(it, call.value(&CONTAINERS).unwrap_or("*"))) {
            for (list, given) in &amounts {
                let path = format!("resources.{list}");
                let given = given.iter().flat_map(Node::entries);
                let merged =
                    given.fold(container.at(&path).clone(), |held, entry| held.with(&entry.key, entry.node.clone()));
                *container = with_path(container, &path, merged);
            }
        }
        let next = with_path(&target.root, &path, Node::list(containers));
        finish(
            writer,
            &target,
            &next,
            "resource requirements updated",
            "failed to patch resources update to pod template",
        );
    }
    Ok(())
}

fn service_account(writer: &mut Writer) -> Outcome {
    let (&account, names) = writer.call.words.split_last().ok_or("serviceaccount is required")?;
    for target in writer.targets(names)? {
        let next = with_path(&target.root, &containers_path(&target, "serviceAccountName")?, account.into());
        finish(writer, &target, &next, "serviceaccount updated", "failed to patch ServiceAccountName");
    }
    Ok(())
}

fn selector(writer: &mut Writer) -> Outcome {
    let (text, names) = writer.call.words.split_last().ok_or("one selector is required")?;
    let terms: Vec<_> = text.split(',').map(|term| term.trim().replace("==", "=")).collect();
    let labels =
        build::pairs(&terms.iter().map(String::as_str).collect::<Vec<_>>()).ok().filter(|_| !text.contains('!'));
    let labels = labels.ok_or_else(|| format!("a Service's selector takes only KEY=VALUE pairs, not \"{text}\""))?;
    for target in writer.targets(names)? {
        if target.key.kind != Kind::Service {
            return Err("setting a selector is only supported for Services".into());
        }
        let next = with_path(&target.root, "spec.selector", labels.clone());
        if writer.change(&target, &next, Attempt::Plain).is_some() {
            writer.report_change(&target, &next, "selector updated");
        }
    }
    Ok(())
}
