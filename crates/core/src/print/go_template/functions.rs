//! The functions of Go's templates that commands use, and kubectl's `base64decode`.

use std::borrow::Cow;
use std::cmp::Ordering;

use crate::api::kept;
use crate::print::table::go_value;
use crate::yaml::{Node, Value};

pub const NAMES: [&str; 15] = [
    "and",
    "or",
    "not",
    "eq",
    "ne",
    "lt",
    "le",
    "gt",
    "ge",
    "len",
    "index",
    "print",
    "println",
    "printf",
    "base64decode",
];
const WIDEST: usize = 1000;

/// A part of the object is borrowed, so that a path costs nothing.
pub type Datum<'a> = Cow<'a, Node>;

pub fn is_true(node: &Node) -> bool {
    match &node.value {
        Value::Null | Value::Bool(false) | Value::Int(0) => false,
        Value::Str(_) | Value::List(_) | Value::Map(_) => length(node) != Some(0),
        _ => true,
    }
}

fn length(node: &Node) -> Option<usize> {
    match &node.value {
        Value::Str(text) => Some(text.len()),
        Value::List(items) => Some(items.len()),
        Value::Map(entries) => Some(entries.len()),
        _ => None,
    }
}

pub fn part<'a>(whole: Datum<'a>, pick: impl Fn(&Node) -> Result<&Node, String>) -> Result<Datum<'a>, String> {
    Ok(match whole {
        Cow::Borrowed(node) => Cow::Borrowed(pick(node)?),
        Cow::Owned(node) => Cow::Owned(pick(&node)?.clone()),
    })
}

pub fn call<'a>(name: &str, arguments: &[Datum<'a>]) -> Result<Datum<'a>, String> {
    let text = |text: String| Node::from(text.as_str());
    Ok(Cow::Owned(match (name, arguments) {
        ("and" | "or", [earlier @ .., last]) => {
            return Ok(earlier.iter().find(|value| is_true(value) == (name == "or")).unwrap_or(last).clone());
        }
        ("index", [whole, keys @ ..]) => {
            return keys.iter().try_fold(whole.clone(), |whole, key| part(whole, |node| index(node, key)));
        }
        ("not", [value]) => (!is_true(value)).into(),
        ("eq", [first, others @ ..]) if !others.is_empty() => {
            others.iter().try_fold(false, |found, other| Ok::<_, String>(found || is_equal(first, other)?))?.into()
        }
        ("ne", [a, b]) => (!is_equal(a, b)?).into(),
        ("lt", [a, b]) => compare(a, b)?.is_lt().into(),
        ("le", [a, b]) => compare(a, b)?.is_le().into(),
        ("gt", [a, b]) => compare(a, b)?.is_gt().into(),
        ("ge", [a, b]) => compare(a, b)?.is_ge().into(),
        ("len", [value]) => (length(value).ok_or("it takes a list, a map or a string")? as i64).into(),
        ("print", _) => text(print(arguments)),
        ("println", _) => text(crate::words::join(arguments.iter().map(|value| go_value(value)), " ") + "\n"),
        ("printf", [format, values @ ..]) => text(printf(format.str(), values)?),
        ("base64decode", [value]) => {
            String::from_utf8_lossy(&kept::decode(value.str()).ok_or("illegal base64 data")?).as_ref().into()
        }
        _ => return Err("wrong number of args".into()),
    }))
}

fn index<'a>(node: &'a Node, key: &Node) -> Result<&'a Node, String> {
    match (&node.value, key.int()) {
        (Value::Map(_), None) => Ok(node.get(key.str())),
        (Value::List(items), Some(at)) => {
            usize::try_from(at).ok().and_then(|at| items.get(at)).ok_or_else(|| format!("index out of range: {at}"))
        }
        (Value::Null, _) => Err("index of untyped nil".into()),
        _ => Err("a list takes a number, and a map a string".into()),
    }
}

fn is_equal(a: &Node, b: &Node) -> Result<bool, String> {
    match (&a.value, &b.value) {
        (Value::Null, _) | (_, Value::Null) => Ok(a.is_null() && b.is_null()),
        (Value::Bool(a), Value::Bool(b)) => Ok(a == b),
        _ => compare(a, b).map(Ordering::is_eq),
    }
}

fn compare(a: &Node, b: &Node) -> Result<Ordering, String> {
    match (&a.value, &b.value) {
        (Value::Int(a), Value::Int(b)) => Ok(a.cmp(b)),
        (Value::Str(a), Value::Str(b)) => Ok(a.cmp(b)),
        _ => Err("incompatible types for comparison".into()),
    }
}

/// A space stands only between two values that are no strings.
fn print(values: &[Datum]) -> String {
    let is_text = |at: usize| matches!(values[at].value, Value::Str(_));
    let gap = |at: usize| if at > 0 && !is_text(at) && !is_text(at - 1) { " " } else { "" };
    values.iter().enumerate().flat_map(|(at, value)| [gap(at).to_owned(), go_value(value)]).collect()
}

fn printf(mut format: &str, values: &[Datum]) -> Result<String, String> {
    let (mut out, mut values) = (String::new(), values.iter());
    while let Some((before, after)) = format.split_once('%') {
        let (padding, after) =
            after.split_at(after.find(|c: char| !c.is_ascii_digit() && c != '-').unwrap_or(after.len()));
        let mut letters = after.chars();
        let text = match letters.next() {
            Some('%') => "%".into(),
            Some(verb @ ('s' | 'v' | 'd' | 't' | 'q')) => match values.next().map(|value| go_value(value)) {
                Some(text) if verb == 'q' => format!("{text:?}"),
                text => text.unwrap_or(format!("%!{verb}(MISSING)")),
            },
            _ => return Err("only %s, %v, %d, %t and %q are supported here".into()),
        };
        let width = padding.trim_start_matches('-').parse::<usize>().unwrap_or(0).min(WIDEST);
        out += before;
        out += &match padding.chars().next() {
            Some('-') => format!("{text:<width$}"),
            Some('0') => format!("{text:0>width$}"),
            _ => format!("{text:>width$}"),
        };
        format = letters.as_str();
    }
    Ok(out + format)
}
