//! What is wrong with a lesson file: on which line, and in an author's words.

use std::fmt;

use endpoints_core::page::nearest;
use serde::Serialize;
use serde::de::{self, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Fault {
    pub line: usize,
    pub message: String,
}

impl Fault {
    /// `path` leads to the value at fault, as `steps.0.goal` does.
    pub(crate) fn at(file: &str, path: &str, message: impl fmt::Display) -> Self {
        let path: Vec<&str> = path.split('.').collect();
        // serde_yaml tells a position only with an error, so the search ends in one.
        let error = Seek(&path).deserialize(serde_yaml::Deserializer::from_str(file)).err();
        let line = error.and_then(|error| error.location()).map_or(1, |location| location.line());
        Self::in_step(line, &path, message)
    }

    /// The fault of a file that is not one YAML document.
    pub(crate) fn of_syntax(file: &str) -> Option<Self> {
        // Without the `|`, the fault would show on some later line.
        let is_unmarked = |line: &str| line.strip_prefix("manifests:").is_some_and(|rest| rest.trim().is_empty());
        let mut lines = file.lines().zip(file.lines().skip(1)).zip(1..);
        if let Some((_, line)) =
            lines.find(|((line, next), _)| is_unmarked(line) && next.trim_start().starts_with("apiVersion: "))
        {
            return Some(Self {
                line,
                message: "write `manifests: |`, which keeps the lines below as they are".into(),
            });
        }
        let error = serde_yaml::from_str::<IgnoredAny>(file).err()?;
        let separator = || file.lines().zip(1..).skip(1).find(|(line, _)| line.starts_with("---")).map(|line| line.1);
        let line = error.location().map(|location| location.line()).or_else(separator).unwrap_or(1);
        Some(Self { line, message: syntax(&error.to_string(), file.lines().nth(line - 1).unwrap_or_default()) })
    }

    /// Of YAML that does not have the shape of a lesson.
    pub(crate) fn of_shape(error: &serde_yaml::Error) -> Self {
        let line = error.location().map_or(1, |location| location.line());
        let whole = error.to_string();
        let said = whole.rsplit_once(" at line ").map_or(&whole[..], |(said, _)| said);
        let (path, said) = said.split_once(": ").filter(|(path, _)| !path.contains(' ')).unwrap_or(("", said));
        let path: Vec<&str> = path.split(['.', '[', ']']).filter(|part| !part.is_empty()).collect();
        Self::in_step(line, &path, mismatch(&path, said))
    }

    fn in_step(line: usize, path: &[&str], message: impl fmt::Display) -> Self {
        let place = path.get(1).filter(|_| path[0] == "steps").and_then(|place| place.parse::<usize>().ok());
        Self { line, message: place.map_or(message.to_string(), |place| format!("step {}: {message}", place + 1)) }
    }
}

fn syntax(said: &str, line: &str) -> String {
    let advice = if said.contains("more than one document") {
        "a lesson is one YAML document: indent each `---` with the rest of `manifests`"
    } else if line.contains('\t') {
        "this line has a tab, and YAML indents only with spaces"
    } else if said.contains("mapping values are not allowed") {
        "a text with `: ` in it needs quotes, or else this line is indented too far"
    } else if said.contains("cannot start any token") || said.contains("alias") || said.contains("anchor") {
        "a text that begins with a mark, such as a backtick or `*`, needs quotes"
    } else if line.contains(": [") && line.contains("](") {
        "a text that begins with a link needs quotes"
    } else if said.contains("quoted scalar") {
        "a quote is not closed"
    } else {
        "check the indentation, and the quotes and brackets, here and on the line before"
    };
    format!("this is not valid YAML: {advice}")
}

/// Rewords serde's message about the value at `path`.
fn mismatch(path: &[&str], said: &str) -> String {
    let is_item = path.last().is_some_and(|last| last.parse::<usize>().is_ok());
    let key = path.iter().rfind(|part| part.parse::<usize>().is_err());
    let subject = match key {
        Some(key) if is_item => format!("each item of `{key}`"),
        Some(key) => format!("`{key}`"),
        None => "the file".into(),
    };
    let (found, expected) = said.rsplit_once(", expected ").unwrap_or((said, ""));
    let choices = || expected.split('`').skip(1).step_by(2);
    let listed = || choices().collect::<Vec<_>>().join(", ");
    let named = found.split('`').nth(1).unwrap_or_default();
    if found.starts_with("unknown field") {
        return match nearest(named, choices()) {
            Some(meant) => format!("there is no key `{named}` here. Did you mean `{meant}`?"),
            None => format!("there is no key `{named}` here; the keys are {}", listed()),
        };
    }
    if found.starts_with("unknown variant") {
        return format!("{subject} cannot be `{named}`; the choices are {}", listed());
    }
    if found.starts_with("missing field") {
        return format!("`{named}` is missing");
    }
    if found.starts_with("duplicate") {
        return format!("a key of {subject} stands twice");
    }
    let wanted = match expected {
        "" => return format!("{subject} cannot be read: {said}"),
        "u32" => "a whole number, 0 or more, without quotes",
        "a boolean" => "`true` or `false`",
        "a sequence" => "a list, written as `[a, b]` or with `- ` before each item",
        "a map" => "names, each followed by `:` and its text",
        "a string" if found.contains("map") => "text; put it in quotes if it has `: ` or `{` in it",
        "a string" => "one text; put it in quotes if it begins with `[`",
        "a YAML tag starting with '!'" => "one word",
        own => own,
    };
    format!("{subject} must be {wanted}")
}

/// Fails at the value that a path leads to, or at the last one on the way.
struct Seek<'a>(&'a [&'a str]);

impl<'de> DeserializeSeed<'de> for Seek<'_> {
    type Value = ();

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Seek<'_> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("nothing")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        if let [wanted, rest @ ..] = self.0 {
            while let Some(key) = entries.next_key::<String>()? {
                if key == *wanted {
                    return entries.next_value_seed(Seek(rest));
                }
                entries.next_value::<IgnoredAny>()?;
            }
        }
        Err(de::Error::custom("here"))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        if let [place, rest @ ..] = self.0 {
            for _ in 0..place.parse().unwrap_or(0) {
                items.next_element::<IgnoredAny>()?;
            }
            items.next_element_seed(Seek(rest))?;
        }
        Err(de::Error::custom("here"))
    }
}
