//! The keys that lead to each line of a text, by indentation alone. That also works on a template, which is no YAML.

use std::ops::RangeInclusive;

pub struct Line {
    pub number: u32,
    /// Each key from the top down to the line's own, with a line break after it.
    pub trail: String,
    pub value: String,
}

#[derive(Default)]
pub struct Document {
    pub lines: Vec<Line>,
    /// The template that Helm names in a comment.
    pub source: Option<String>,
}

impl Document {
    pub fn value(&self, trail: &str) -> Option<&str> {
        self.lines.iter().find(|line| line.trail == trail).map(|line| line.value.as_str())
    }

    pub fn kind(&self) -> Option<&str> {
        self.value("kind\n")
    }

    pub fn name(&self) -> Option<&str> {
        let in_braces = || self.value("metadata\n")?.split_once("name: ")?.1.split([',', '}']).next();
        self.value("metadata\nname\n").or_else(in_braces)
    }

    pub fn range(&self) -> RangeInclusive<u32> {
        self.lines[0].number..=self.lines[self.lines.len() - 1].number
    }
}

/// Those that have any lines.
pub fn documents(text: &str) -> Vec<Document> {
    let (mut all, mut document, mut keys) = (Vec::new(), Document::default(), Vec::<(usize, &str)>::new());
    for (line, number) in text.trim_start_matches('\u{feff}').lines().zip(1..) {
        if line.starts_with("---") {
            // One template may make several documents.
            let next = Document { source: document.source.clone(), ..Document::default() };
            all.push(std::mem::replace(&mut document, next));
            keys.clear();
            continue;
        }
        if let Some(source) = line.strip_prefix("# Source: ") {
            document.source = Some(source.into());
        }
        let body = line.trim_start_matches([' ', '-']);
        if body.is_empty() || body.starts_with(['#', '{']) && !line.trim_start().starts_with('-') {
            continue;
        }
        let indent = line.len() - body.len();
        keys.truncate(keys.partition_point(|(outer, _)| *outer < indent));
        let body = body.split(" #").next().unwrap_or(body).trim_end();
        let pair =
            body.split_once(": ").or(body.strip_suffix(':').map(|key| (key, ""))).filter(|_| !body.starts_with('{'));
        keys.extend(pair.map(|(key, _)| (indent, bare(key))));
        let trail = keys.iter().flat_map(|(_, key)| [key, "\n"]).collect();
        document.lines.push(Line { number, trail, value: bare(pair.map_or(body, |(_, value)| value)).into() });
    }
    all.into_iter().chain([document]).filter(|document| !document.lines.is_empty()).collect()
}

fn bare(text: &str) -> &str {
    text.trim_matches([' ', '"', '\'', ','])
}
