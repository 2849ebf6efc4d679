//! Error. The API server refuses a value, so the object is not created. The finding gives the field's path and the
//! rule. There is a fix for wrong quoting, case or unit, a misspelled name, a missing port name, a single value in
//! place of a list, and a stray or missing dash. If other releases accept the value, the finding names them.

use super::{match_labels, misplaced_field};
use crate::api::schema::Form;
use crate::api::{Cause, Object, Rejection, syntax};
use crate::diagnose::context::{Draft, Findings};
use crate::diagnose::edit::Change;
use crate::diagnose::finding::Severity;
use crate::diagnose::rejection::refusal;
use crate::diagnose::reshape::reshape;
use crate::diagnose::trail::trail;
use crate::source::{Source, Span};
use crate::words::{nearest, quote};

const TEMPLATE_LABELS: &str = "spec.template.metadata.labels";

pub fn check(findings: &mut Findings) {
    for (object, rejection) in findings.rejections() {
        if match_labels::applies(object, rejection) || misplaced_field::home(object, rejection).is_some() {
            continue;
        }
        let Some(what) = describe(rejection) else { continue };
        let others = findings.other_releases(object, rejection);
        let message = format!("{} {what}.{}{others}", refusal(object, rejection), hint(rejection));
        let fix = mend(findings.source, object, rejection);
        let draft = findings.add(Severity::Error, rejection.span, message).offer(fix);
        match rejection.cause {
            Cause::Allocated(holder) => {
                draft.related(holder, "the Service that has it");
            }
            Cause::Duplicate(first) => {
                draft.related(first, "first used here");
            }
            Cause::Forbidden(_) if rejection.path == TEMPLATE_LABELS => relate_selector(draft, object),
            _ => {}
        }
    }
}

/// Points at both sides when a workload's selector does not fit its template.
fn relate_selector(draft: Draft, workload: &Object) {
    let Some(entry) = workload.find("spec.selector") else { return };
    let value = |path| workload.root.at(path).span();
    let labels = value(TEMPLATE_LABELS);
    let selector = labels.and(value("spec.selector.matchLabels").or(value("spec.selector")));
    draft.related(selector.or(Some(entry)), "the workload's selector").related(labels, "its template's labels");
}

fn hint(rejection: &Rejection) -> &'static str {
    let value = &rejection.value;
    let is_ip_field = rejection.path.rsplit('.').next() == Some("ip");
    if is_ip_field && syntax::host_name(value).is_none() && value.contains(char::is_alphabetic) {
        " For a DNS name, use a Service of type ExternalName."
    } else if !value.is_ascii() {
        " It holds a character that is not ASCII, which may only look like a letter."
    } else {
        ""
    }
}

pub(super) fn describe(rejection: &Rejection) -> Option<String> {
    let value = quote(&rejection.value);
    Some(match &rejection.cause {
        Cause::Required(condition) => format!("is required{condition}"),
        Cause::Invalid(why) => format!("{value} {why}"),
        Cause::Forbidden(why) => (*why).into(),
        Cause::Unsupported(choices) => format!("{value} must be one of {}", choices.join(", ")),
        Cause::Duplicate(_) if rejection.value.is_empty() => "is used twice".into(),
        Cause::Allocated(_) => format!("{value} is already allocated to another Service"),
        Cause::Duplicate(_) => format!("{value} is used twice"),
        Cause::WrongType(Form::Text | Form::IntegerOrText) if !rejection.value.is_empty() => {
            let read_as = if rejection.value.starts_with(['t', 'f']) { "boolean" } else { "number" };
            format!("must be a string, but without quotes YAML reads it as the {read_as} {}", rejection.value)
        }
        Cause::WrongType(Form::Integer) => "must be a whole number, without quotes".into(),
        Cause::WrongType(Form::Boolean) => "must be true or false, without quotes".into(),
        Cause::WrongType(Form::List) => "must be a list, with a dash before each item".into(),
        Cause::WrongType(Form::Map) => "must be a map of `key: value` lines".into(),
        Cause::WrongType(Form::Quantity) => "must be a quantity, such as 250m or 128Mi".into(),
        Cause::WrongType(Form::Time) => "must be a time, such as 2025-01-31T09:00:00Z".into(),
        Cause::WrongType(_) => "must be a single value".into(),
        Cause::UnknownField | Cause::NewField => return None,
    })
}

pub(super) fn mend(source: &Source, object: &Object, rejection: &Rejection) -> Option<(String, Vec<Change>)> {
    let (span, value) = (rejection.span, rejection.value.as_str());
    if let Some(meant) = &rejection.suggestion {
        let is_text = ["name", "image"].iter().any(|key| rejection.path.to_ascii_lowercase().ends_with(key));
        let is_number = matches!(rejection.cause, Cause::Invalid(_)) && !is_text;
        let changes = match meant.parse::<u32>() {
            Ok(number) if is_number && number.to_string() == meant.as_str() => vec![(span, meant.to_string())],
            _ => source.replace(Some(span), meant)?,
        };
        return Some((format!("Write {meant}"), changes));
    }
    let write = |text: String| Some((format!("Write {text}"), vec![(span, text)]));
    let is_port = value.parse::<u16>().is_ok_and(|port| port > 0) && !value.starts_with('0');
    let is_port_field = rejection.path.to_ascii_lowercase().ends_with("port");
    let is_count = !is_port_field && value.parse::<i32>().is_ok_and(|count| count >= 0 && count.to_string() == value);
    match &rejection.cause {
        Cause::WrongType(Form::Text) if !value.is_empty() && !source.text(span).contains(['*', '!']) => {
            write(format!("\"{}\"", source.text(span)))
        }
        Cause::WrongType(Form::Integer) if is_port || is_count => write(value.into()),
        Cause::WrongType(Form::List | Form::Map) => reshape(source, object, rejection),
        Cause::WrongType(Form::Boolean) if matches!(value, "true" | "false") => write(value.into()),
        Cause::Invalid(_) if is_port && is_port_field && source.text(span) != value => write(value.into()),
        Cause::Unsupported(choices) => {
            let choice = nearest(value, choices.iter().copied())?;
            Some((format!("Write {choice}"), source.replace(Some(span), choice)?))
        }
        Cause::Invalid(_) if value == "none" => Some(("Write None".into(), source.replace(Some(span), "None")?)),
        // A name that refers to something else is not ours to respell.
        Cause::Invalid(_) if rejection.path.ends_with("name") && !is_reference(&rejection.path) => {
            let name = value.to_ascii_lowercase().replace(['_', '.', ' '], "-");
            let is_container_port = rejection.path.contains("containers");
            let is_valid =
                syntax::service_name(&name).is_none() && (!is_container_port || syntax::port_name(&name).is_none());
            Some((
                format!("Write {name}"),
                source.replace(Some(span), name.as_str()).filter(|_| is_valid && name != value)?,
            ))
        }
        Cause::Required(_) if rejection.path.contains("ports[") => mend_port(source, object, rejection),
        _ => None,
    }
}

fn is_reference(path: &str) -> bool {
    [".env[", ".envFrom[", ".volumeMounts[", ".volumeDevices[", ".httpHeaders[", ".claims["]
        .iter()
        .any(|list| path.contains(list))
}

fn mend_port(source: &Source, object: &Object, rejection: &Rejection) -> Option<(String, Vec<Change>)> {
    let steps = trail(object, rejection.span);
    let [.., ports, port] = steps[..] else { return None };
    let items = ports.entry().node.items();
    if let (Some(number), true) = (port.map.get("port").int(), rejection.path.ends_with(".name")) {
        let name = format!("{}-{number}", port.map.get("protocol").text_or("tcp").to_ascii_lowercase());
        let all_have_numbers = items.iter().all(|item| item.get("port").int().is_some());
        return Some((
            format!("Name it {name}"),
            source.set(port.map, "name", name.as_str()).filter(|_| all_have_numbers)?,
        ));
    }
    // A dash before every key makes one port look like several.
    let place = items.iter().position(|item| std::ptr::eq(item, port.map))?;
    let [first, second] = items.get(place.saturating_sub(1)..)?.first_chunk()?;
    let key = second.entries().first()?.key.span().filter(|&key| source.around(key).0.ends_with("- "))?;
    let is_one_port = second.entries().iter().all(|entry| first.entry(&entry.key).is_none());
    let dash = Span { start: key.start - 2, end: key.start - 1, ..key };
    is_one_port.then(|| ("Join the two items into one port".into(), vec![(dash, " ".into())]))
}
