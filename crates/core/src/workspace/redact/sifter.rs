//! The sifting of a link, for the several texts and commands of a lesson.

use itertools::Itertools;

use super::values::{Sieve, is_secret};
use super::{HEADER, events, only};
use crate::console;
use crate::input::{Problem, Reading};
use crate::source::{File, Version};
use crate::workloads::Event;
use crate::workspace::analysis::read;
use crate::yaml::{Node, write};

/// The value of each of these is the author's own.
const PRIVATE_FLAGS: [&str; 10] = [
    "--from-literal",
    "--docker-username",
    "--docker-email",
    "-H",
    "--header",
    "-u",
    "--user",
    "-d",
    "--data",
    "--post-data",
];

/// One value has one stand-in, in all the texts.
pub struct Sifter {
    sieve: Sieve,
    version: Version,
}

impl Sifter {
    /// `texts` are all that will be sifted, and `spared` the values that may travel.
    pub fn new<'a>(texts: impl IntoIterator<Item = &'a str>, version: Version, spared: &[String]) -> Self {
        let mut sifter = Self { sieve: Sieve::default(), version };
        sifter.sieve.spared.extend(spared.iter().cloned());
        for text in texts {
            let reading = sifter.read(text);
            sifter.sieve.learn(&reading);
        }
        sifter
    }

    fn read(&self, text: &str) -> Reading {
        read(Reading::default(), vec![File::new("", text)], self.version)
    }

    /// A text that has nothing to leave out stays as its author wrote it.
    pub fn text(&mut self, text: &str) -> String {
        let reading = self.read(text);
        let mut trial = self.sieve.without_memory();
        super::text(&mut trial, &reading);
        let is_plain = reading.all_problems().next().is_none() && !text.contains('#');
        if is_plain && trial.hidden().next().is_none() {
            return text.into();
        }
        let mut headers = Vec::new();
        for problem in reading.all_problems() {
            if let Problem::PassedOver(_, _, root) = problem {
                self.note_data(root);
                headers.push(write::to_string(&only(root, &HEADER)));
            }
        }
        let sifted = Some(super::text(&mut self.sieve, &reading)).filter(|kept| !kept.is_empty());
        let documents =
            sifted.into_iter().chain(super::kept::stand_ins(&mut self.sieve, &reading, |_| true)).collect_vec();
        // A file must still have something to apply.
        if documents.is_empty() { headers } else { documents }.join("---\n")
    }

    fn note_data(&mut self, root: &Node) {
        for key in ["data", "stringData", "binaryData"] {
            self.sieve.outline(root.get(key), "", false);
        }
    }

    /// Takes note of the values in a command, and in the events that it made.
    pub fn note_command(&mut self, line: &str, made: &[Event]) {
        events::rewrite(&mut self.sieve, &Reading::default(), made);
        let document =
            line.split_once("<<").and_then(|(_, rest)| rest.split_once('\n')?.1.trim_end().rsplit_once('\n'));
        document.into_iter().for_each(|(text, _)| drop(self.text(text)));
        for words in console::commands(line).unwrap_or_default() {
            for (previous, word) in words.iter().tuple_windows() {
                let (flag, value) = word.split_once('=').filter(|_| word.starts_with('-')).unwrap_or((previous, word));
                let user = word.split_once("://").and_then(|(_, rest)| rest.split_once('@')).map(|(user, _)| user);
                let query = word.split_once('?').map(|(_, query)| query).filter(|query| query.contains('='));
                let is_private = PRIVATE_FLAGS.contains(&flag) || flag.starts_with('-') && is_secret(flag);
                for value in is_private.then_some(value).into_iter().chain(user).chain(query) {
                    self.sieve.hide(value);
                }
            }
        }
    }

    /// Every value that was left out or noted, in order.
    pub fn hidden(&self) -> impl Iterator<Item = &str> {
        self.sieve.hidden()
    }
}
