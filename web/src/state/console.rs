//! What a command and its reply do to the page.

use std::rc::Rc;

use endpoints_core::page::{Event, Paused, Printed, Reply};

use super::State;
use crate::console::{Entry, Running, sign};

/// How many commands the console keeps on screen, and how many the arrow keys recall.
const MOST_COMMANDS: usize = 30;
const MOST_RECALLED: usize = 200;
/// More of one output than this would only slow the page down.
const MOST_BYTES: usize = 200_000;
/// Of a loop's output.
const MOST_LINES: usize = 500;

impl State {
    pub(super) fn entered(&mut self, command: String) {
        let recalled = &mut self.console.recalled;
        recalled.drain(..recalled.len().saturating_sub(MOST_RECALLED));
        recalled.push(command.clone());
        self.console.waiting.push_back(command);
    }

    /// A line that names a URL counts for nothing until the reader has decided about that.
    pub(super) fn replied(&mut self, reply: Reply) {
        if reply.wanted_url.is_some() { self.console.held = Some(reply.into()) } else { self.answered(reply) }
    }

    /// With the text, the line runs anew. Without it, the line fails as it did.
    pub(super) fn fetched(&mut self, url: String, text: Option<String>) {
        let Some(reply) = self.console.held.take_if(|reply| reply.wanted_url.as_ref() == Some(&url)) else { return };
        match text {
            Some(text) => {
                self.query.urls.push((url, text));
                self.console.answered += 1;
            }
            None => self.answered(Rc::unwrap_or_clone(reply)),
        }
    }

    /// A command that only reads is no step of the history.
    fn answered(&mut self, reply: Reply) {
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
        if let Some(progress) = &mut self.progress {
            progress.attempt.follow(&command, &reply);
        }
        let command = format!("{} {command}", sign(&self.query.shell, &reply.namespace));
        // From now on, no edit of the text moves the console.
        self.query.namespace.get_or_insert(reply.namespace);
        (self.query.shell, self.editing) = (reply.shell, reply.editing);
        self.follow(reply.events, reply.seconds);
        let entry = Entry {
            command,
            printed: reply.printed,
            has_failed: reply.has_failed,
            request: reply.request,
            offer: reply.offer,
        };
        match reply.paused {
            Some(rest) => {
                self.end_running();
                self.console.running = Some(Running { entry: entry.cut_to(MOST_BYTES), rest, seconds: reply.seconds });
            }
            None => self.log(&entry),
        }
    }

    fn follow(&mut self, events: Vec<Event>, seconds: u32) {
        if !events.is_empty() || seconds > 0 {
            self.advance(Vec::new(), 0);
            self.is_playing |= self.plays_on && !events.is_empty();
            self.query.history.follow(events, seconds);
        }
    }

    fn log(&mut self, entry: &Entry) {
        let output = &mut self.console.output;
        output.drain(..output.len().saturating_sub(MOST_COMMANDS));
        output.push(entry.cut_to(MOST_BYTES).into());
    }

    /// Names the round of the running line that is due. None is while the reader does something that it would upset.
    pub fn due_round(&self) -> Option<(u32, u32)> {
        let console = &self.console;
        let is_free = console.waiting.is_empty() && self.editing.is_none() && self.query.rewind.is_none();
        (is_free && console.running.is_some()).then_some((console.answered, console.rounds))
    }

    pub(super) fn resumed(&mut self, reply: Reply) {
        let Some(Running { entry, rest, seconds }) = &mut self.console.running else { return };
        if rest.redraws {
            entry.printed.clear();
        }
        entry.printed.extend(reply.printed);
        (entry.has_failed, entry.request) = (reply.has_failed, reply.request.or(entry.request.take()));
        let has_ended = reply.paused.is_none();
        (*entry, *rest, *seconds) = (entry.tail(MOST_LINES), reply.paused.unwrap_or_default(), reply.seconds);
        (self.query.shell, self.editing) = (reply.shell, reply.editing);
        self.console.rounds += 1;
        self.follow(reply.events, reply.seconds);
        if has_ended {
            self.end_running();
        }
    }

    /// Ctrl-C.
    pub(super) fn interrupt(&mut self) {
        let Some(Running { entry, rest, seconds }) = &mut self.console.running else { return };
        entry.printed.push(Printed { text: "^C\n".into(), is_error: true });
        (*rest, *seconds) = (rest.interrupted(), 0);
        self.console.rounds += 1;
        if *rest == Paused::default() {
            self.end_running();
        }
    }

    pub(super) fn end_running(&mut self) {
        if let Some(running) = self.console.running.take() {
            self.log(&running.entry);
            self.console.rounds += 1;
        }
    }

    pub(super) fn saved(&mut self, reply: Reply) {
        self.editing = None;
        if reply.shell.files != self.query.shell.files {
            self.begin_step();
            self.query.shell.files = reply.shell.files;
            self.is_changed = true;
        }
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
