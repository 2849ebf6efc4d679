//! A lesson file, key for key. Each format only adds keys, and from format 2 on the texts are Markdown.

use std::collections::BTreeMap;

use endpoints_core::Version;
use endpoints_core::page::{Action, Addon, History, OwnImage};
use serde::{Deserialize, Serialize};
use serde_yaml::Value;

use crate::goal::Goal;
use crate::markup::{self, Rich};

/// The newest format that this release reads.
pub const FORMAT: u32 = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a lesson, with `format`, `title`, `manifests` and `steps`")]
pub struct Lesson {
    pub format: u32,
    pub title: String,
    pub lang: Option<String>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub text: String,
    #[serde(default = "Version::unrecorded")]
    pub kubernetes: Version,
    /// For the steps that do not say.
    pub withhold: Option<bool>,
    pub manifests: String,
    /// For `-f`, by name.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub files: BTreeMap<String, String>,
    /// Which of `files` each URL stands for.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub urls: BTreeMap<String, String>,
    #[serde(default)]
    pub addons: Vec<Addon>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub images: BTreeMap<String, OwnImage>,
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a step, with `text`, `goal` and `solution`")]
pub struct Step {
    pub text: String,
    /// The Service to show and to check: a name, or `namespace/name`. By default, the first in the manifests.
    pub service: Option<String>,
    pub goal: Goal,
    #[serde(default)]
    pub hints: Vec<String>,
    /// Keeps the solution from the reader.
    pub withhold: Option<bool>,
    #[serde(default)]
    pub solution: Vec<Move>,
    /// Answers that the goal must refuse. Only the check reads them.
    #[serde(default)]
    pub wrong: Vec<Vec<Move>>,
    /// Shown once the goal is met.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub done: String,
}

/// One thing that a solution does. Exactly one of `replace`, `append`, `run` and `answer` is set.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a move, such as `run: kubectl get ep`")]
pub struct Move {
    pub replace: Option<String>,
    pub with: Option<String>,
    pub append: Option<String>,
    pub run: Option<String>,
    pub answer: Option<String>,
    /// The command is meant to fail.
    pub fails: Option<bool>,
}

impl Lesson {
    /// What has happened before the first step.
    pub fn history(&self) -> History {
        let mut history = History::default().with_addons(&self.addons);
        let describe = |(name, image): (&String, &OwnImage)| Action::Image { name: name.clone(), image: image.clone() };
        history.advance(self.images.iter().map(describe).collect(), 0);
        history
    }

    /// Each name or URL that a command may give to `-f`, with its text.
    pub fn named_files(&self) -> Vec<(String, String)> {
        let bound = self.urls.iter().filter_map(|(url, name)| Some((url.clone(), self.files.get(name)?.clone())));
        self.files.clone().into_iter().chain(bound).collect()
    }

    pub fn withholds(&self, step: &Step) -> bool {
        step.withhold.or(self.withhold).unwrap_or(false)
    }

    pub fn rich(&self, text: &str) -> Rich {
        if self.format == 1 { markup::paragraphs(text) } else { crate::markdown::parse(text).rich }
    }

    /// As an author would write it, without the keys that are not set.
    pub fn to_yaml(&self) -> String {
        let mut tree = serde_yaml::to_value(self).expect("a lesson is plain data");
        prune(&mut tree);
        serde_yaml::to_string(&tree).expect("a lesson is plain data")
    }
}

fn prune(tree: &mut Value) {
    match tree {
        Value::Sequence(items) => items.iter_mut().for_each(prune),
        Value::Mapping(entries) => {
            entries.retain(|_, value| !value.is_null() && !value.as_sequence().is_some_and(Vec::is_empty));
            entries.values_mut().for_each(prune);
        }
        _ => {}
    }
}

impl Move {
    pub fn running(command: String) -> Self {
        Self { run: Some(command), ..Self::default() }
    }

    /// The lines in which two texts differ, with enough lines before them to be the first of their kind.
    pub fn between(text: &str, edited: &str) -> Self {
        let [old, new] = [text, edited].map(|text| text.split_inclusive('\n').collect::<Vec<_>>());
        let head = old.iter().zip(&new).take_while(|(a, b)| a == b).count();
        let tail = old[head..].iter().rev().zip(new[head..].iter().rev()).take_while(|(a, b)| a == b).count();
        let from = |first: usize| Self {
            replace: Some(old[first..old.len() - tail].concat()),
            with: Some(new[first..new.len() - tail].concat()),
            ..Self::default()
        };
        (0..=head).rev().map(from).find(|next| next.edit(text).as_deref() == Some(edited)).unwrap_or_else(|| from(0))
    }

    pub fn edits(&self) -> bool {
        self.replace.is_some() || self.append.is_some()
    }

    /// The manifests after this move. `None` if what it replaces is not there.
    pub fn edit(&self, text: &str) -> Option<String> {
        match (&self.replace, &self.append) {
            (Some(old), _) => {
                text.contains(old).then(|| text.replacen(old, self.with.as_deref().unwrap_or_default(), 1))
            }
            (_, Some(document)) => Some(format!("{}\n---\n{document}", text.trim_end())),
            _ => Some(text.into()),
        }
    }

    pub fn is_well_formed(&self) -> bool {
        let set = [&self.replace, &self.append, &self.run, &self.answer].into_iter().flatten().count();
        set == 1 && self.replace.is_some() == self.with.is_some() && (self.fails.is_none() || self.run.is_some())
    }

    /// For a reader who asks to see the solution.
    pub fn describe(&self) -> String {
        match self {
            Self { replace: Some(old), with: Some(new), .. } if new.is_empty() => {
                format!("Remove\n{}\n", old.trim_end())
            }
            Self { replace: Some(old), with: Some(new), .. } => {
                format!("Replace\n{}\nwith\n{}\n", old.trim_end(), new.trim_end())
            }
            Self { append: Some(document), .. } => format!("Add\n---\n{}\n", document.trim_end()),
            Self { run: Some(command), .. } => format!("$ {}\n", command.trim_end()),
            _ => format!("Answer: {}\n", self.answer.as_deref().unwrap_or_default()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_names_no_release_keeps_the_former_default() {
        let stored: Lesson = serde_yaml::from_str("{format: 2, title: a, manifests: '', steps: []}").unwrap();
        assert_eq!(stored.kubernetes, Version::V1_34);
        assert!(Lesson::default().to_yaml().contains("kubernetes: '1.37'"));
    }
}
