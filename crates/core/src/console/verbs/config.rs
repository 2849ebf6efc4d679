//! `kubectl config`, for the one context that there is.

use super::{Reach, Verb};
use crate::console::format::Format;
use crate::console::{Call, Context, Effect, Flag, complete, flags};
use crate::yaml::{self, Node};

const CONTEXT: &str = "playground";
const CURRENT: Flag = Flag::switch("current");

pub const SET_CONTEXT: Verb = Verb {
    name: "config set-context",
    arguments: "",
    flags: &[CURRENT, flags::NAMESPACE],
    reach: Reach::Changes,
    run: set_context,
    complete: complete::nothing,
};

pub const CURRENT_CONTEXT: Verb =
    Verb { name: "config current-context", flags: &[], run: current_context, ..SET_CONTEXT };

pub const GET_CONTEXTS: Verb = Verb { name: "config get-contexts", run: get_contexts, ..CURRENT_CONTEXT };
pub const USE_CONTEXT: Verb =
    Verb { name: "config use-context", arguments: "NAME", run: use_context, ..CURRENT_CONTEXT };

pub const VIEW: Verb = Verb {
    name: "config view",
    flags: &[Flag::switch("minify"), flags::OUTPUT.choices(&["yaml", "json", "jsonpath="])],
    run: view,
    ..CURRENT_CONTEXT
};

fn set_context(_: Context, call: &Call, effect: &mut Effect) -> Result<(), String> {
    if call.is_on(&CURRENT) != call.words.is_empty() {
        return Err("give --current or the name of a context, and not both".into());
    }
    if let Some(namespace) = call.value(&flags::NAMESPACE) {
        effect.shell.namespace = Some(if namespace.is_empty() { "default" } else { namespace }.into());
    }
    effect.say(&format!("Context \"{}\" modified.", call.words.first().unwrap_or(&CONTEXT)));
    Ok(())
}

fn current_context(_: Context, _: &Call, effect: &mut Effect) -> Result<(), String> {
    effect.say(CONTEXT);
    Ok(())
}

fn get_contexts(context: Context, _: &Call, effect: &mut Effect) -> Result<(), String> {
    let row = format!("*\t{CONTEXT}\t{CONTEXT}\t{CONTEXT}\t{}", context.namespace);
    effect.output.stdout +=
        &crate::print::table::aligned(&format!("CURRENT\tNAME\tCLUSTER\tAUTHINFO\tNAMESPACE\n{row}\n"));
    Ok(())
}

/// Any name stands for the one cluster.
fn use_context(_: Context, call: &Call, effect: &mut Effect) -> Result<(), String> {
    let [name] = call.words[..] else { return Err(call.wrong_arguments()) };
    effect.say(&format!("Switched to context \"{name}\"."));
    Ok(())
}

fn view(context: Context, call: &Call, effect: &mut Effect) -> Result<(), String> {
    let named = |key, fields: Node| Node::list([Node::map().with("name", CONTEXT).with(key, fields)]);
    let current = Node::map().with("cluster", CONTEXT).with("namespace", context.namespace).with("user", CONTEXT);
    let config = Node::map()
        .with("apiVersion", "v1")
        .with("kind", "Config")
        .with("current-context", CONTEXT)
        .with("clusters", named("cluster", Node::map().with("server", super::about::server(context).as_str())))
        .with("contexts", named("context", current))
        .with("users", named("user", Node::map()));
    effect.output.stdout += &match Format::parse(call.output(), None).transpose()? {
        Some(Format::Table | Format::Yaml) => yaml::write::to_string(&config),
        Some(Format::Json) => yaml::json::to_string(&config),
        Some(Format::Template(template)) => template.print(&config)?,
        _ => return Err("config view prints only -o yaml, json or jsonpath here".into()),
    };
    Ok(())
}
