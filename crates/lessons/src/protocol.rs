//! Plain data that passes between the page and its engine, about lessons.

use endpoints_core::Version;
use endpoints_core::page::{Cursor, History, NamespacedName, Ran, Reply};
use serde::{Deserialize, Serialize};

use crate::markup::Rich;

/// Each is answered by the function of its name, in `tutor` or at the crate's root.
#[derive(Serialize, Deserialize)]
pub enum Ask {
    Open(String),
    Judge(Standing),
    Puzzle(u32),
    /// The standing's scene is the start of the step.
    Solve(Standing),
    Publish(String, Sifting),
    Draft(Scene, Version, Option<NamespacedName>),
}

/// Which of the author's values a lesson goes out with.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Sifting {
    /// All of them.
    Off,
    /// Only those that its steps need.
    On,
}

/// All that makes a cluster.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scene {
    pub text: String,
    pub history: History,
}

/// What the reader has typed during one step.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub commands: Vec<Ran>,
    pub answer: String,
}

impl Attempt {
    /// The line as it was typed counts too, since a goal may name one with a variable in it.
    pub fn follow(&mut self, line: &str, reply: &Reply) {
        let typed = line.contains('$').then(|| Ran { line: line.into(), was_rejected: reply.has_failed });
        for ran in reply.ran.iter().cloned().chain(typed) {
            if !self.commands.contains(&ran) {
                self.commands.push(ran);
            }
        }
    }
}

/// Where the reader stands in a lesson.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Standing {
    pub file: String,
    pub place: usize,
    pub version: Version,
    pub scene: Scene,
    /// Where the step began.
    pub since: Cursor,
    pub attempt: Attempt,
}

/// A lesson as the page shows it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Outline {
    /// Of the file. Progress is stored under it, so it is made in the same way for ever.
    pub digest: String,
    /// Of its manifests, files and goals. Progress is stored with it, and holds only while it is the same.
    pub content: String,
    pub title: String,
    pub lang: Option<String>,
    pub text: Rich,
    pub kubernetes: Version,
    pub files: Vec<(String, String)>,
    pub steps: Vec<StepOutline>,
    /// How each step begins if the solutions are followed, as far as they lead. The first has the manifests.
    pub starts: Vec<Scene>,
    /// Why it fails its check, with the line.
    pub fault: Option<String>,
    pub needs: Needs,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StepOutline {
    pub text: Rich,
    pub service: Option<String>,
    /// The console's.
    pub namespace: String,
    /// Those that its text spells out. The console offers them, since a phone is hard to type on.
    pub commands: Vec<String>,
    pub asks_a_question: bool,
    /// Its goal holds from its start, so an edit that is played as a rollout would spoil it.
    pub is_watched: bool,
    /// Each term that the lesson has not used before, with its meaning.
    pub terms: Vec<(String, String)>,
    /// The same for `done`.
    pub later_terms: Vec<(String, String)>,
    pub hints: Vec<Rich>,
    /// In words. None if it is withheld.
    pub solution: Option<String>,
    pub done: Rich,
    /// The check failed at or before this step, which may therefore have no way through.
    pub is_in_doubt: bool,
}

/// What a reader must be able to use, to do as the solutions do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Needs {
    pub editor: bool,
    pub console: bool,
    /// The console will do too.
    pub cluster: bool,
}

/// A solution, played from `start`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Played {
    pub start: History,
    pub text: String,
    pub commands: Vec<(String, Reply)>,
    pub answer: String,
}

/// A lesson as it is handed to learners.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Published {
    /// Without the solutions that are withheld.
    pub file: String,
    pub title: String,
    pub lang: Option<String>,
    pub needs: Needs,
    pub fault: Option<String>,
    /// What its manifests and files hold that may be private.
    pub secrets: Vec<String>,
    /// The values that `file` still has after sifting, because its steps need them.
    pub needed: Vec<String>,
}
