//! What a command and its reply do to the page.

use std::rc::Rc;

use endpoints_core::page::{Printed, Reply};

use super::State;
use crate::console::{Entry, sign};

/// How many commands the console keeps on screen, and how many the arrow keys recall.
const MOST_COMMANDS: usize = 30;
const MOST_RECALLED: usize = 200;
/// More of one output than this would only slow the page down.
const MOST_BYTES: usize = 200_000;

impl State {
    pub(super) fn entered(&mut self, command: String) {
        let recalled = &mut self.console.recalled;
        recalled.drain(..recalled.len().saturating_sub(MOST_RECALLED));
        recalled.push(command.clone());
        self.console.waiting.push_back(command);
    }

    /// A command that only reads is no step of the history.
    pub(super) fn answered(&mut self, reply: Reply) {
        self.console.answered += 1;
        let Some(command) = self.console.waiting.pop_front() else { return };
        let shell = &self.query.shell;
        if !reply.events.is_empty() || reply.seconds > 0 || reply.clears || reply.shell.files != shell.files {
            self.begin_step();
        }
        self.ran(command, reply);
    }

    pub(super) fn ran(&mut self, command: String, reply: Reply) {
        self.query.watch = reply.watches.then(|| command.clone());
        if reply.clears {
            self.console.output.clear();
            return;
        }
        if let Some(progress) = self.progress.as_mut().filter(|_| !reply.has_failed) {
            progress.attempt.commands.push(command.clone());
        }
        let command = format!("{} {command}", sign(&self.query.shell, &reply.namespace));
        // From now on, no edit of the text moves the console.
        self.query.namespace.get_or_insert(reply.namespace);
        (self.query.shell, self.editing) = (reply.shell, reply.editing);
        if !reply.events.is_empty() || reply.seconds > 0 {
            self.advance(Vec::new(), 0);
            self.is_playing |= self.plays_on && !reply.events.is_empty();
            self.query.history.follow(reply.events, reply.seconds);
        }
        let output = &mut self.console.output;
        output.drain(..output.len().saturating_sub(MOST_COMMANDS));
        let entry = Entry {
            command,
            printed: reply.printed,
            has_failed: reply.has_failed,
            request: reply.request,
            offer: reply.offer,
        };
        output.push(entry.cut_to(MOST_BYTES).into());
    }

    pub(super) fn saved(&mut self, reply: Reply) {
        self.editing = None;
        if !reply.events.is_empty() {
            self.begin_step();
            self.advance(reply.events.into_iter().map(|event| event.action).collect(), 0);
        }
        self.print(reply.printed);
    }

    /// Adds to the output of the last command.
    pub(super) fn print(&mut self, printed: Vec<Printed>) {
        if let Some(entry) = self.console.output.last_mut().filter(|_| !printed.is_empty()) {
            Rc::make_mut(entry).printed.extend(printed);
        }
    }
}
