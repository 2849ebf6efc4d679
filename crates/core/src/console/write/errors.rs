//! The API server's refusals, as kubectl words them.

use super::causes::{field_error, lookup};
use crate::api::patch::Misfit;
use crate::api::schema::Form;
use crate::api::{Cause, Kind, Rejection};
use crate::console::resource::plural;
use crate::source::{Behaviour, limits};
use crate::store::{Key, Refusal};
use crate::words::{join, one_line};
use crate::yaml::{Node, Value};

/// What kubectl was doing, which decides how it frames the server's answer.
#[derive(Clone, Copy)]
pub enum Attempt<'a> {
    Plain,
    /// Such as `creating`, and the file's name.
    File(&'a str, &'a str),
    /// Such as `failed to create deployment`.
    Wrapped(&'a str),
}

/// kubectl words a command's only error in one way, and one of several in another.
pub struct Message {
    pub alone: String,
    pub among_others: String,
}

pub fn status(reason: &str, text: &str) -> String {
    if reason.is_empty() {
        format!("Error from server: {text}")
    } else {
        format!("Error from server ({reason}): {text}")
    }
}

/// `Deployment.apps`.
pub fn group_kind(kind: Kind) -> String {
    plural(kind).replacen(kind.plural(), kind.name(), 1)
}

/// `root` is the object as it was to become.
pub fn message(key: &Key, root: &Node, refusal: &Refusal, attempt: Attempt, behaviour: Behaviour) -> Message {
    let (resource, name) = crate::console::resource::in_errors(key.kind, &key.name);
    let (kind, name) = (key.kind, one_line(name));
    let mut alone = None;
    let (reason, text) = match refusal {
        Refusal::AlreadyExists => ("AlreadyExists", format!("{resource} \"{name}\" already exists")),
        Refusal::NotFound => ("NotFound", format!("{resource} \"{name}\" not found")),
        Refusal::TooManyPods => ("Forbidden", format!("this playground holds at most {} pods", limits::PODS)),
        Refusal::Malformed => ("BadRequest", "an object's kind, name and namespace cannot be changed".into()),
        Refusal::Misfit(Misfit::NoMergeKey(key, item)) => {
            ("", format!("map: map[{item}] does not contain declared merge key: {key}"))
        }
        Refusal::Misfit(Misfit::Malformed) => {
            ("BadRequest", "cannot decode the patch: --type=json takes a list of operations, the others a map".into())
        }
        Refusal::Misfit(_) => {
            let text = "the server rejected our request due to an error in our request";
            alone = Some(format!("The request is invalid: {text}"));
            ("Invalid", text.into())
        }
        Refusal::Invalid(rejections) => match undecodable(root, rejections) {
            Some(why) => {
                let (kind, version) = (kind.name(), kind.api_version().rsplit('/').next().unwrap_or_default());
                ("BadRequest", format!("{kind} in version \"{version}\" cannot be handled as a {kind}: {why}"))
            }
            None => {
                let errors: Vec<String> =
                    rejections.iter().flat_map(|found| field_error(kind, root, found, behaviour)).collect();
                let (lines, list) = match errors.as_slice() {
                    [only] => (only.clone(), only.clone()),
                    _ => (format!("\n* {}", errors.join("\n* ")), format!("[{}]", errors.join(", "))),
                };
                alone = Some(format!("The {} \"{name}\" is invalid: {lines}", kind.name()));
                ("Invalid", format!("{} \"{name}\" is invalid: {list}", group_kind(kind)))
            }
        },
    };
    let among_others = match attempt {
        Attempt::Plain => status(reason, &text),
        Attempt::File(doing, file) => status(reason, &format!("error when {doing} \"{file}\": {text}")),
        Attempt::Wrapped(words) => format!("error: {words}: {text}"),
    };
    let alone = if matches!(attempt, Attempt::Wrapped(_)) { None } else { alone };
    Message { alone: alone.unwrap_or_else(|| among_others.clone()), among_others }
}

/// The server decodes before it validates, and stops at the first value of the wrong type.
fn undecodable(root: &Node, rejections: &[Rejection]) -> Option<String> {
    for rejection in rejections {
        if let Cause::WrongType(form) = rejection.cause {
            return Some(wrong_type(root, &rejection.path, form));
        }
    }
    let unknown = rejections.iter().filter(|found| matches!(found.cause, Cause::UnknownField | Cause::NewField));
    let fields = join(unknown.map(|found| format!("unknown field \"{}\"", found.path)), ", ");
    (!fields.is_empty()).then(|| format!("strict decoding error: {fields}"))
}

fn wrong_type(root: &Node, path: &str, form: Form) -> String {
    let found = match lookup(root, path).value {
        Value::Str(_) => "string",
        Value::Bool(_) => "bool",
        Value::List(_) => "array",
        Value::Map(_) => "object",
        _ => "number",
    };
    let wanted = match form {
        Form::Integer | Form::IntegerOrText => "int32",
        Form::Boolean => "bool",
        Form::List => "array",
        Form::Map => "object",
        _ => "string",
    };
    let mut shape = crate::api::schema::root(root.get("kind").str());
    let (mut owner, mut keys) = ("", Vec::new());
    for key in path.split('.').filter_map(|step| step.split('[').next()) {
        let Some((parent, field)) = shape.and_then(|parent| Some((parent, parent.field(key)?))) else { break };
        owner = parent.name();
        keys.push(key);
        shape = Some(field.shape.item().unwrap_or(field.shape));
    }
    format!("json: cannot unmarshal {found} into Go struct field {owner}.{} of type {wanted}", keys.join("."))
}
