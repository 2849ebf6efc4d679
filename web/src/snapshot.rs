//! Format 1 of share links and drafts. Old ones must open for ever: only add fields, and give each a default.

use endpoints_core::page::{Cursor, Event, History, Query, Tab};
use endpoints_core::{Request, Version};
use endpoints_lessons::is_lesson;
use endpoints_lessons::protocol::Scene;
use serde::{Deserialize, Serialize};

use crate::console;
use crate::course::Mark;
use crate::options::Pane;
use crate::state::State;

const MOST_TITLE_CHARACTERS: usize = 40;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Snapshot {
    pub text: String,
    pub events: Vec<Event>,
    pub now: u32,
    pub service: Option<String>,
    pub slices: bool,
    pub full: bool,
    #[serde(default = "Version::unrecorded")]
    pub kubernetes: Version,
    /// The names of the files that the text was opened from.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub files: Vec<String>,
    /// In a link to a lesson: its whole file.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lesson: Option<String>,
    /// In a lesson: how many steps are met, and how.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub step: Option<u32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub marks: Vec<Mark>,
    /// In the middle of a step: how it began, and how much help was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<Box<Snapshot>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub asked: Option<u32>,
    /// In a draft: the earlier point of the history that was on show.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rewind: Option<Cursor>,
    /// In a draft.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub console: Option<console::Saved>,
    /// If the Request tab is on show.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub request: Option<Request>,
    /// In a lesson: the `Outline::content` that this is the progress of.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub content: Option<String>,
}

impl Snapshot {
    pub fn of_text(text: &str) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn of_scene(Scene { text, history }: &Scene) -> Self {
        Self { events: history.events.clone(), now: history.now, ..Self::of_text(text) }
    }

    /// What is on show.
    pub fn new(text: String, State { query, pane, .. }: &State) -> Self {
        let mut history = query.history.clone();
        history.rewind(query.rewind.unwrap_or(history.end()));
        let (slices, full, kubernetes) = (query.tab == Tab::Slices, query.is_full, query.version);
        Self {
            text,
            events: history.events,
            now: history.now,
            service: query.service.clone(),
            slices,
            full,
            kubernetes,
            files: crate::files::opened(query).map(String::from).collect(),
            request: query.request.clone().filter(|_| *pane == Pane::Request),
            ..Self::default()
        }
    }

    /// With the console, and while rewound with what came after the point on show.
    pub fn draft(text: String, state: &State) -> Self {
        let (History { events, now }, rewind) = (state.query.history.clone(), state.query.rewind);
        Self { events, now, rewind, console: state.console.saved(&state.query), ..Self::new(text, state) }
    }

    /// Whether the two differ at most in how they are viewed.
    pub fn is_same_work(&self, other: &Self) -> bool {
        (&self.text, &self.events, self.step) == (&other.text, &other.events, other.step)
    }

    /// A lesson's title, the first Service's name, or else the files', the first name of any kind, or the first words.
    pub fn title(&self) -> String {
        let heading = self.text.lines().find_map(|line| line.strip_prefix("title:"));
        let lesson = heading.filter(|_| is_lesson(&self.text)).map(|title| title.trim_matches([' ', '"', '\'']));
        let is_service = |part: &&str| value_of(part, "kind") == Some("Service");
        let service = self
            .text
            .split("\n---")
            .find(is_service)
            .and_then(|part| value_of(part.split_once("metadata").map_or(part, |(_, metadata)| metadata), "name"));
        let files = self.files.join(", ");
        let name = || value_of(&self.text, "name").or(value_of(&self.text, "Name"));
        let words = || self.text.lines().map(|line| line.trim_matches(['#', '-', ' '])).find(|line| !line.is_empty());
        let title = lesson.or(service).or((!files.is_empty()).then_some(&files)).or_else(name).or_else(words);
        title.unwrap_or("Untitled").chars().take(MOST_TITLE_CHARACTERS).collect()
    }

    pub fn scene(&self) -> Scene {
        Scene { text: self.text.clone(), history: History { events: self.events.clone(), now: self.now } }
    }

    pub fn query(&self) -> Query {
        let console::Saved { namespace, shell, .. } = self.console.clone().unwrap_or_default();
        Query {
            namespace,
            shell,
            request: self.request.clone(),
            version: self.kubernetes,
            history: History { events: self.events.clone(), now: self.now },
            rewind: self.rewind,
            service: self.service.clone(),
            tab: if self.slices { Tab::Slices } else { Tab::Endpoints },
            is_full: self.full,
            files: self.files.iter().map(|name| (name.clone(), String::new())).collect(),
            ..Query::default()
        }
    }
}

/// The word after the first such key, in YAML or JSON. The page has no parser of its own.
fn value_of<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    let code = text.lines().filter(|line| !line.trim_start().starts_with('#'));
    let mut words = code.flat_map(|line| line.split([' ', '\t', ':', ',', '{', '}', '"', '\'']));
    words.find(|word| *word == key)?;
    words.find(|word| !word.is_empty())
}

#[cfg(test)]
mod tests {
    use super::Snapshot;

    #[test]
    fn one_that_names_no_release_keeps_the_former_default() {
        let empty = serde::de::value::MapDeserializer::<_, serde::de::value::Error>::new([("", ""); 0].into_iter());
        let stored: Snapshot = serde::Deserialize::deserialize(empty).unwrap();
        assert_eq!([stored, Snapshot::of_text("")].map(|snapshot| snapshot.kubernetes.as_str()), ["1.34", "1.37"]);
    }

    #[test]
    fn a_draft_is_named_after_its_service() {
        for (text, title) in [
            ("kind: Pod\nmetadata: {name: a}\n---\nkind: Service\nmetadata:\n  # name: old\n  name: 'web'\n", "web"),
            (r#"{"kind": "Service", "metadata": {"name": "api"}}"#, "api"),
            ("hostname: x\nname: db\n", "db"),
            ("\n# my notes\n", "my notes"),
            ("format: 2\ntitle: 'Find it'\nmanifests: |\n  name: a\n", "Find it"),
            ("", "Untitled"),
        ] {
            assert_eq!(Snapshot::of_text(text).title(), title);
        }
    }
}
