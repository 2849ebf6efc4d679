//! What a command's reply does to the page.

use std::rc::Rc;

use endpoints_core::page::Reply;

use super::State;
use crate::components::prompt;

/// How many commands the console keeps on screen.
const MOST_COMMANDS: usize = 30;

impl State {
    pub(super) fn ran(&mut self, command: String, mut reply: Reply) {
        self.query.watch = reply.watches.then(|| command.clone());
        if reply.clears {
            self.console.clear();
            return;
        }
        if let Some(progress) = self.progress.as_mut().filter(|_| !reply.has_failed) {
            progress.attempt.commands.push(command.clone());
        }
        let command = format!("{} {command}", prompt::sign(&self.query.shell));
        self.query.shell = std::mem::take(&mut reply.shell);
        self.editing = reply.editing.take();
        if !reply.events.is_empty() || reply.seconds > 0 {
            self.advance(Vec::new(), 0);
            self.is_playing |= self.plays_on && !reply.events.is_empty();
            self.query.history.follow(std::mem::take(&mut reply.events), reply.seconds);
        }
        self.console.drain(..self.console.len().saturating_sub(MOST_COMMANDS));
        self.console.push(Rc::new((command, reply)));
    }

    pub(super) fn saved(&mut self, reply: Reply) {
        self.editing = None;
        if !reply.events.is_empty() {
            self.advance(reply.events.into_iter().map(|event| event.action).collect(), 0);
        }
        if let Some((_, shown)) = self.console.last_mut().map(Rc::make_mut) {
            shown.text += &reply.text;
            shown.errors += &reply.errors;
        }
    }
}
