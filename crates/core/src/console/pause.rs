//! A line that stops halfway and goes on later. That lets the page show a loop round by round, while the reader acts.

use std::mem::{replace, take};

use serde::{Deserialize, Serialize};

use super::client::prompt;
use super::grammar::Step;
use super::shell::{self, Token};
use super::{Context, Effect, PodShell, line};

/// What is left of a line, from the innermost shell outwards.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Paused {
    tasks: Vec<Task>,
    /// What it prints next takes the place of what it has printed, as under `watch`.
    pub redraws: bool,
    /// The step that paused is to run again.
    repeats: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Task {
    Run {
        text: String,
        pod: Option<PodShell>,
        depth: u32,
    },
    /// The end of `kubectl run --rm`.
    Leave(PodShell),
}

impl Paused {
    /// What is still to do after Ctrl-C.
    #[must_use]
    pub fn interrupted(&self) -> Self {
        let tasks = self.tasks.iter().filter(|task| matches!(task, Task::Leave(_)));
        Self { tasks: tasks.cloned().collect(), ..Self::default() }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.tasks.is_empty()
    }

    pub(super) fn then_leave(&mut self, pod: PodShell) {
        self.tasks.extend(pod.is_temporary.then_some(Task::Leave(pod)));
    }
}

impl Effect {
    /// For commands whose output or result is needed at once.
    pub(super) fn without_pause<T>(&mut self, then: impl FnOnce(&mut Self) -> T) -> T {
        let outer = take(&mut self.may_pause);
        let result = then(self);
        self.may_pause = outer;
        result
    }

    /// The line will go on with the step that is running.
    pub(super) fn pause_to_repeat(&mut self) -> &mut Paused {
        self.output.exit_code = 0;
        self.paused.insert(Paused { repeats: true, ..Paused::default() })
    }

    /// If `step` has paused, keeps what its shell has yet to run. `later_lines` follow the step's own.
    pub(super) fn keep_rest(&mut self, step: &Step, later_lines: &str) -> bool {
        let Some(paused) = &mut self.paused else { return false };
        let own = if take(&mut paused.repeats) {
            shell::written(step.onward)
        } else if step.after.iter().all(|token| *token == Token::Operator(";")) {
            String::new()
        } else {
            format!("true {}", shell::written(step.after))
        };
        let text = own + later_lines;
        if !text.trim().is_empty() {
            paused.tasks.push(Task::Run { text, pod: self.shell.pod.clone(), depth: self.depth - 1 });
        }
        true
    }
}

pub fn resume(context: Context, paused: &Paused, effect: &mut Effect) {
    // The reader may have gone to another prompt in the meantime.
    let prompt = effect.shell.pod.take();
    let mut tasks = paused.tasks.iter();
    while effect.paused.is_none()
        && let Some(task) = tasks.next()
    {
        match task {
            Task::Run { text, pod, depth } => {
                effect.shell.pod.clone_from(pod);
                let outer = replace(&mut effect.depth, *depth);
                line::run(context, text, effect);
                (effect.depth, effect.has_exited) = (outer, false);
            }
            Task::Leave(pod) => {
                effect.shell.pod = Some(pod.clone());
                prompt::leave(effect);
            }
        }
    }
    if let Some(again) = &mut effect.paused {
        again.tasks.extend(tasks.cloned());
    }
    effect.shell.pod = prompt;
}
