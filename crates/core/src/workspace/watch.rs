//! `kubectl get -w`: runs the command again for each view, and gives the rows that are new.

use crate::console::{self, Context};

#[derive(Default)]
pub struct Watch {
    command: Option<String>,
    /// What the command last gave.
    table: String,
}

impl Watch {
    pub fn new_rows(&mut self, context: Context, command: Option<&String>) -> String {
        let earlier = std::mem::take(self);
        let Some(command) = command else { return String::new() };
        *self = Self { command: Some(command.clone()), table: console::run_line(context, command).output.stdout };
        if earlier.command == self.command { console::new_rows(&earlier.table, &self.table) } else { String::new() }
    }
}
