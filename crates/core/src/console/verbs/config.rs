//! `kubectl config`, whose contexts all lead to the one cluster and differ only in their namespace.

use std::collections::BTreeMap;

use super::{Reach, Verb};
use crate::console::context::assign;
use crate::console::format::Format;
use crate::console::{Call, Context, Effect, Flag, complete, flags};
use crate::yaml::{self, Node};

const CONTEXT: &str = "playground";
const CLUSTER: Flag = Flag::valued("cluster", "NAME");
const MINIFY: Flag = Flag::switch("minify");
const CURRENT: Flag = Flag::switch("current");

pub const SET_CONTEXT: Verb = Verb {
    name: "config set-context",
    arguments: "[NAME]",
    flags: &[CURRENT, flags::NAMESPACE, CLUSTER, Flag::valued("user", "NAME")],
    reach: Reach::Changes,
    run: set_context,
    complete: complete::nothing,
};

pub const CURRENT_CONTEXT: Verb =
    Verb { name: "config current-context", arguments: "", flags: &[], run: current_context, ..SET_CONTEXT };

pub const GET_CONTEXTS: Verb = Verb { name: "config get-contexts", run: get_contexts, ..CURRENT_CONTEXT };
pub const USE_CONTEXT: Verb =
    Verb { name: "config use-context", arguments: "NAME", run: use_context, ..CURRENT_CONTEXT };

pub const DELETE_CONTEXT: Verb = Verb { name: "config delete-context", run: delete_context, ..USE_CONTEXT };
pub const VIEW: Verb = Verb {
    name: "config view",
    flags: &[MINIFY, flags::OUTPUT.choices(&["yaml", "json", "jsonpath="])],
    run: view,
    ..CURRENT_CONTEXT
};

fn current<'a>(context: Context<'a>) -> &'a str {
    context.shell.context.as_deref().unwrap_or(CONTEXT)
}

/// Courses call the cluster's own context by the name of their tool, so an unknown name without `--cluster` means it.
fn set_context(context: Context, call: &Call, effect: &mut Effect) -> Result<(), String> {
    if call.is_on(&CURRENT) != call.words.is_empty() {
        return Err("give --current or the name of a context, and not both".into());
    }
    let name = call.words.first().copied().unwrap_or(current(context));
    let namespace = call.value(&flags::NAMESPACE).map(|own| if own.is_empty() { "default" } else { own });
    let known = context.shell.contexts.iter().find(|(own, _)| own == name).map(|(_, namespace)| namespace.as_str());
    let is_new = known.is_none() && name != current(context) && call.value(&CLUSTER).is_some();
    if is_new || known.is_some() {
        assign(&mut effect.shell.contexts, name, namespace.or(known).unwrap_or("default").into());
    } else if let Some(namespace) = namespace {
        effect.shell.namespace = Some(namespace.into());
    }
    effect.say(&format!("Context \"{name}\" {}.", if is_new { "created" } else { "modified" }));
    Ok(())
}

fn current_context(context: Context, _: &Call, effect: &mut Effect) -> Result<(), String> {
    effect.say(current(context));
    Ok(())
}

/// Each name with its namespace, in order of name.
fn all<'a>(context: Context<'a>) -> BTreeMap<&'a str, &'a str> {
    let others = context.shell.contexts.iter().map(|(name, namespace)| (name.as_str(), namespace.as_str()));
    others.chain([(current(context), context.namespace)]).collect()
}

fn get_contexts(context: Context, _: &Call, effect: &mut Effect) -> Result<(), String> {
    let mut text = String::from("CURRENT\tNAME\tCLUSTER\tAUTHINFO\tNAMESPACE\n");
    for (name, namespace) in all(context) {
        let mark = if name == current(context) { "*" } else { "" };
        text += &format!("{mark}\t{name}\t{CONTEXT}\t{CONTEXT}\t{namespace}\n");
    }
    effect.output.stdout += &crate::print::table::aligned(&text);
    Ok(())
}

/// An unknown name stands for the context that the session began in.
fn use_context(context: Context, call: &Call, effect: &mut Effect) -> Result<(), String> {
    let [name] = call.words[..] else { return Err(call.wrong_arguments()) };
    let all = all(context);
    if let Some((&meant, &namespace)) = all.get_key_value(name).or(all.get_key_value(CONTEXT)) {
        assign(&mut effect.shell.contexts, current(context), context.namespace.into());
        effect.shell.contexts.retain(|(own, _)| own != meant);
        (effect.shell.context, effect.shell.namespace) = (Some(meant.into()), Some(namespace.into()));
    }
    effect.say(&format!("Switched to context \"{name}\"."));
    Ok(())
}

fn delete_context(context: Context, call: &Call, effect: &mut Effect) -> Result<(), String> {
    let [name] = call.words[..] else { return Err(call.wrong_arguments()) };

    if name == current(context) {
        effect.warn(
            "warning: this removed your active context, use \"kubectl config use-context\" to select a different one",
        );
    }
    if all(context).contains_key(name) {
        effect.shell.contexts.retain(|(own, _)| own != name);
        effect.say(&format!("deleted context {name} from ~/.kube/config"));
    } else {
        effect.fail(&format!("error: cannot delete context {name}, not in ~/.kube/config"));
    }
    Ok(())
}

fn view(context: Context, call: &Call, effect: &mut Effect) -> Result<(), String> {
    let named = |name: &str, key, fields: Node| Node::map().with("name", name).with(key, fields);
    let shown = all(context).into_iter().filter(|(name, _)| *name == current(context) || !call.is_on(&MINIFY));
    let contexts = shown.map(|(name, namespace)| {
        named(name, "context", Node::map().with("cluster", CONTEXT).with("namespace", namespace).with("user", CONTEXT))
    });
    let cluster = Node::map().with("server", super::about::server(context).as_str());
    let config = Node::map()
        .with("apiVersion", "v1")
        .with("kind", "Config")
        .with("current-context", current(context))
        .with("clusters", Node::list([named(CONTEXT, "cluster", cluster)]))
        .with("contexts", Node::list(contexts))
        .with("users", Node::list([named(CONTEXT, "user", Node::map())]));
    effect.output.stdout += &match Format::parse(call.output(), None).transpose()? {
        Some(Format::Table | Format::Yaml) => yaml::write::to_string(&config),
        Some(Format::Json) => yaml::json::to_string(&config),
        Some(Format::Template(template)) => template.print(&config)?,
        _ => return Err("config view prints only -o yaml, json or jsonpath here".into()),
    };
    Ok(())
}
