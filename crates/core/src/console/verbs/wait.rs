//! `wait SECONDS` lets simulated time pass, and `kubectl wait --for` lets it pass until something holds.

use super::{Reach, Verb};
use crate::api::Kind;
use crate::console::duration::lenient_seconds;
use crate::console::resource::{name_of, qualified};
use crate::console::{Call, Context, Effect, Flag, complete, flags, lookup};
use crate::print::jsonpath::{self, Path};
use crate::yaml::Node;

pub const VERB: Verb = Verb {
    name: "wait",
    arguments: "SECONDS | TYPE [NAME...]",
    flags: &[
        FOR,
        TIMEOUT,
        flags::NAMESPACE,
        flags::ALL_NAMESPACES,
        flags::SELECTOR,
        flags::ALL,
        lookup::FILENAME,
        crate::console::fields::FIELD_SELECTOR,
    ],
    reach: Reach::Playground,
    run,
    complete: |context, call| complete::resources(context, call, &["deployment", "pod"]),
};

const FOR: Flag = Flag::valued("for", "CONDITION").choices(&[
    "condition=Ready",
    "condition=Available",
    "jsonpath=",
    "create",
    "delete",
]);
const TIMEOUT: Flag = Flag::valued("timeout", "DURATION");

enum Goal<'a> {
    Created,
    Deleted,
    /// Its type and its status.
    Condition(&'a str, &'a str),
    /// Without a value, the field only has to exist.
    Field(Path, Option<&'a str>),
}

impl<'a> Goal<'a> {
    fn parse(text: &'a str) -> Result<Self, String> {
        match text.split_once('=') {
            None if text == "create" => Ok(Self::Created),
            None if text == "delete" => Ok(Self::Deleted),
            Some(("condition", rest)) => {
                let (name, status) = rest.split_once('=').unwrap_or((rest, "True"));
                Ok(Self::Condition(name, status))
            }
            Some(("jsonpath", rest)) => {
                let (path, value) = jsonpath::cut(rest, "=").map_or((rest, None), |(path, value)| (path, Some(value)));
                Ok(Self::Field(Path::relaxed(path)?, value))
            }
            _ => Err(format!("unrecognized condition: \"{text}\"")),
        }
    }

    fn is_met(&self, object: Option<&Node>) -> bool {
        let Some(object) = object else { return matches!(self, Self::Deleted) };
        match self {
            Self::Created => true,
            Self::Deleted => false,
            Self::Condition(name, status) => object.at("status.conditions").items().iter().any(|held| {
                held.get("type").str().eq_ignore_ascii_case(name)
                    && held.get("status").str().eq_ignore_ascii_case(status)
            }),
            Self::Field(path, value) => {
                let found = path.find(object, object).unwrap_or_default();
                found.iter().any(|held| value.is_none_or(|value| jsonpath::text(held) == value))
            }
        }
    }
}

fn run(context: Context, call: &Call, effect: &mut Effect) -> Result<(), String> {
    let Some(goal) = call.value(&FOR) else {
        let [duration] = call.words[..] else { return Err(call.wrong_arguments()) };
        if call.value(&TIMEOUT).is_some() || call.selector.is_some() {
            return Err("--timeout and -l go only with --for".into());
        }
        return effect.sleep(lenient_seconds(duration).ok_or("wait takes a number of seconds")?);
    };
    let goal = Goal::parse(goal)?;
    let timeout =
        lenient_seconds(call.value(&TIMEOUT).unwrap_or("30")).ok_or("--timeout takes a duration, such as 60s")?;
    let (deadline, before) = (context.cluster.now.saturating_add(timeout), effect.output.clone());
    let mut found = lookup::find(context, call, lookup::fetch, effect)?;
    while matches!(goal, Goal::Created) && (found.objects.is_empty() || effect.output.exit_code != before.exit_code) {
        effect.output = before.clone();
        if !effect.wait_for_change(deadline) {
            effect.time_out(deadline, "");
            return Ok(());
        }
        found = effect.in_present(context, |context, effect| lookup::find(context, call, lookup::fetch, effect))?;
    }
    if matches!(goal, Goal::Deleted) && found.is_single {
        effect.output = before;
    } else if found.objects.is_empty() && effect.output.exit_code == 0 && !matches!(goal, Goal::Deleted) {
        effect.fail("error: no matching resources found");
    }
    for (kind, object) in &found.objects {
        let name = &name_of(*kind, object);
        if wait_for(context, effect, &goal, (*kind, object), deadline) {
            effect.say(&format!("{} condition met", qualified(*kind, name)));
        } else {
            effect.time_out(deadline, &format!(" on {}/{name}", kind.plural()));
        }
    }
    Ok(())
}

fn wait_for(context: Context, effect: &mut Effect, goal: &Goal, (kind, object): (Kind, &Node), deadline: u32) -> bool {
    let (namespace, name) = (lookup::identity(object).0, &name_of(kind, object));
    loop {
        let held = effect.in_present(context, |context, _| lookup::fetch(context, kind, Some(namespace), Some(name)));
        // A StatefulSet's next pod takes the name of the one that went.
        if goal.is_met(held.iter().find(|held| held.at("metadata.uid").str() == object.at("metadata.uid").str())) {
            return true;
        }
        if !effect.wait_for_change(deadline) {
            return false;
        }
    }
}
