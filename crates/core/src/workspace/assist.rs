//! Help while writing: what could stand at the cursor, and what the field under the pointer means.

use std::rc::Rc;

use itertools::Itertools;
use serde::Serialize;

use super::Analysis;
use super::cursor::Cursor;
use crate::api::schema::{self, FieldShape, Form, Shape};
use crate::api::{ContainerPort, Kind, Label, Object, PodSpec, ServicePort};
use crate::explain::fields::{self, Help};

const MOST_SUGGESTIONS: usize = 100;
/// Maps of labels, by their key.
const LABEL_MAPS: [&str; 3] = ["selector", "matchLabels", "labels"];

#[derive(Debug, PartialEq, Serialize)]
pub struct Suggestion {
    pub label: String,
    /// What takes the place of the word that is being typed.
    pub text: String,
    pub help: String,
}

fn suggestion(label: impl Into<String>, help: impl Into<String>) -> Suggestion {
    let label = label.into();
    Suggestion { text: label.clone(), label, help: help.into() }
}

/// The type of the map or the item that the cursor is in.
fn owner(cursor: &Cursor) -> Option<Shape> {
    let root = schema::root(if cursor.kind.is_empty() { Kind::Namespace.name() } else { cursor.kind })?;
    cursor.path.iter().try_fold(root, |owner, key| owner.field(key).map(|it| it.shape.item().unwrap_or(it.shape)))
}

/// Those that begin with what has been typed.
pub fn complete(analysis: &Analysis, text: &str, offset: usize) -> Vec<Suggestion> {
    let Some((cursor, owner)) = Cursor::at(text, offset).and_then(|cursor| owner(&cursor).map(|own| (cursor, own)))
    else {
        return Vec::new();
    };
    let is_label = owner.values().is_some() && cursor.path.last().is_some_and(|key| LABEL_MAPS.contains(key));
    let all = match cursor.key {
        _ if is_label => labels(analysis, &cursor),
        Some(key) => values(analysis, &cursor, owner, key),
        None if owner.is_scalar() => item_values(&cursor),
        None => fields(analysis, &cursor, owner),
    };
    let typed = cursor.typed.to_lowercase();
    let fits = |own: &Suggestion| own.label.to_lowercase().starts_with(&typed) && own.text != cursor.typed;
    all.into_iter().filter(fits).unique_by(|own| own.label.clone()).take(MOST_SUGGESTIONS).collect()
}

fn fields(analysis: &Analysis, cursor: &Cursor, owner: Shape) -> Vec<Suggestion> {
    let release = analysis.services.cluster.behaviour.release;
    let free = owner.fields().iter().filter(|field| field.since <= release && !cursor.siblings.contains(&field.name));
    let described = free.map(|field| (field, Help::of_field(owner, field.name)));
    let suggest = |(field, help): (&FieldShape, Help)| Suggestion {
        text: format!("{}:{}", field.name, if field.shape.is_scalar() { " " } else { "" }),
        ..suggestion(field.name, help.text)
    };
    described.sorted_by_key(|(_, help)| (!help.is_required, help.text.is_empty())).map(suggest).collect()
}

/// Those of the pods in the text.
fn labels(analysis: &Analysis, cursor: &Cursor) -> Vec<Suggestion> {
    let templates = analysis.reading.objects().filter_map(|object| Some((object, object.pod_template()?.0)));
    let all = templates.flat_map(|(object, labels)| labels.iter().map(move |label| (object, label)));
    let suggest = |(object, label): (&Rc<Object>, &Label)| {
        let value = crate::yaml::write::to_string(&label.value.as_str().into());
        let help = format!("A label of {}.", object.title());
        match cursor.key {
            Some(key) => (key == label.key.as_str()).then(|| suggestion(value.trim_end(), help)),
            None if cursor.siblings.contains(&label.key.as_str()) => None,
            None => Some(suggestion(format!("{}: {}", label.key, value.trim_end()), help)),
        }
    };
    all.filter_map(suggest).collect()
}

fn values(analysis: &Analysis, cursor: &Cursor, owner: Shape, key: &str) -> Vec<Suggestion> {
    let objects = || analysis.reading.objects();
    let named = |kind: Kind| {
        let own = objects().filter(move |object| object.kind == kind);
        own.map(move |object| suggestion(object.meta.name.as_str(), format!("A {} of your text.", kind.name())))
            .collect()
    };
    let Some(field) = owner.field(key) else { return Vec::new() };
    match (cursor.path.last().copied(), key) {
        (None, "kind") => Kind::ALL.iter().map(|kind| suggestion(kind.name(), Help::of_kind(*kind).text)).collect(),
        (None, "apiVersion") => {
            let kinds = Kind::ALL.iter().filter(|kind| ["", kind.name()].contains(&cursor.kind));
            kinds.map(|kind| suggestion(kind.api_version(), "")).collect()
        }
        (Some("service" | "backendRefs"), "name") | (_, "serviceName" | "subdomain") => named(Kind::Service),
        (Some("parentRefs"), "name") => named(Kind::Gateway),
        (Some("port"), "name" | "number") | (Some("backendRefs"), "port") => service_ports(analysis, key == "name"),
        (_, "namespace") => objects().map(|object| suggestion(object.meta.namespace.as_str(), "")).collect(),
        (_, "targetPort" | "port") if field.shape.form() == Form::IntegerOrText => {
            let specs = objects().filter_map(|object| Some((object.title(), object.pod_template()?.1)));
            specs.flat_map(|(title, spec)| pod_ports(&title, spec)).collect()
        }
        _ if field.shape.form() == Form::Boolean => ["true", "false"].map(|word| suggestion(word, "")).into(),
        _ if field.shape.is_scalar() => Help::of_field(owner, key).choices().map(|word| suggestion(word, "")).collect(),
        _ => Vec::new(),
    }
}

/// For a list such as `policyTypes`.
fn item_values(cursor: &Cursor) -> Vec<Suggestion> {
    let found = Kind::named(cursor.kind).and_then(|kind| fields::find(kind, &cursor.path.join(".")).ok());
    found.into_iter().flat_map(|(_, help)| help.choices()).map(|word| suggestion(word, "")).collect()
}

fn pod_ports(title: &str, spec: &PodSpec) -> Vec<Suggestion> {
    let of_port = |port: &ContainerPort| {
        let words = port.name.iter().map(ToString::to_string).chain([port.number.to_string()]).collect_vec();
        words.into_iter().map(|word| suggestion(word, format!("Port {} of {title}.", port.number))).collect_vec()
    };
    spec.ports().flat_map(of_port).collect()
}

fn service_ports(analysis: &Analysis, by_name: bool) -> Vec<Suggestion> {
    let services = analysis.services.iter().filter_map(|state| Some((&state.name, state.spec()?)));
    let ports = services.flat_map(|(name, service)| service.ports.iter().map(move |port| (name, port)));
    let suggest = |(name, port): (_, &ServicePort)| {
        let word = if by_name { port.name.as_ref()?.to_string() } else { port.port.to_string() };
        Some(suggestion(word, format!("Port {} of Service {name}.", port.port)))
    };
    ports.filter_map(suggest).collect()
}

/// `offset` is the end of a key.
pub fn explain(text: &str, offset: usize) -> Option<Suggestion> {
    let cursor = Cursor::at(text, offset).filter(|cursor| cursor.key.is_none())?;
    let owner = owner(&cursor)?;
    let help = Help::of_field(owner, owner.field(cursor.typed)?.name);
    let choices = Some(help.choices().join(", ")).filter(|choices| !choices.is_empty());
    let values = choices.map(|choices| format!(" Its values are {choices}.")).unwrap_or_default();
    (!help.text.is_empty()).then(|| suggestion(cursor.typed, format!("{}{values}", help.text)))
}
