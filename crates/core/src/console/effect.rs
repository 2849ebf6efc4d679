//! What a line has printed and done so far, on a working copy of the cluster.

use std::cell::OnceCell;
use std::rc::Rc;

use super::{Context, Output, Shell};
use crate::endpoints::Services;
use crate::network::Request;
use crate::source::limits;
use crate::store::Refusal;
use crate::words::one_line;
use crate::workloads::{Action, Cluster, Cursor, Event};

pub(super) const CLOCK_LIMIT: &str = "the simulated clock stops after two hours";

/// One serves a whole line, but each command of it starts with an empty `output`.
#[derive(Clone)]
pub struct Effect {
    pub output: Output,
    /// Those that were accepted. Their seconds count from the start of the line.
    pub events: Vec<Event>,
    pub seconds: u32,
    /// For the next command.
    pub shell: Shell,
    pub watches: bool,
    pub clears: bool,
    /// What is left of a line that has not ended.
    pub paused: Option<super::Paused>,
    /// What `edit` opened.
    pub editing: Option<super::Editing>,
    /// The last that a client made.
    pub request: Option<Request>,
    /// A button to show under the output: its label, and the command that it runs.
    pub offer: Option<(String, String)>,
    /// Each once.
    pub ran: Vec<super::Ran>,
    /// Actions that need no answer. They are carried out together, which for many pods is far quicker.
    pub(super) actions: Vec<Action>,
    /// The start of the one that is running, which its events name as their origin.
    pub(super) command: String,
    /// What `$?` gives.
    pub(super) last_exit_code: u8,
    /// How many commands the line has run, and how deep within each other the present ones are.
    pub(super) commands: u32,
    pub(super) depth: u32,
    /// The running command stands before `&&` or `||`, where `set -e` lets it fail.
    pub(super) is_tested: bool,
    /// `set -e` or `set -u` has ended the shell.
    pub(super) has_exited: bool,
    /// It was `exit` that did so.
    pub(super) has_quit: bool,
    /// `break` or `continue` skips the rest of a round.
    pub(super) jump: Option<super::compound::Jump>,
    /// Someone will go on with the line if the running command pauses it.
    pub(super) may_pause: bool,
    /// `--wait=false`: a script's next line runs before the cluster has come to rest.
    pub(super) skips_rest: bool,
    /// Shared with the context until something changes.
    cluster: Rc<Cluster>,
    /// Those of `cluster` once it has changed, worked out for the first command that reads them.
    services: OnceCell<Rc<Services>>,
}

impl Effect {
    pub(super) fn new(context: Context) -> Self {
        Self {
            output: Output::default(),
            events: Vec::new(),
            seconds: 0,
            shell: context.shell.clone(),
            watches: false,
            clears: false,
            editing: None,
            request: None,
            offer: None,
            ran: Vec::new(),
            actions: Vec::new(),
            command: String::new(),
            last_exit_code: 0,
            commands: 0,
            depth: 0,
            is_tested: false,
            has_exited: false,
            has_quit: false,
            jump: None,
            may_pause: false,
            skips_rest: false,
            paused: None,
            cluster: context.services.cluster.clone(),
            services: OnceCell::new(),
        }
    }

    /// The cluster after all that was tried and waited for.
    pub(super) fn cluster(&self) -> &Cluster {
        &self.cluster
    }

    /// Copies the cluster only if a running command is reading it.
    fn cluster_mut(&mut self) -> &mut Cluster {
        self.services.take();
        Rc::make_mut(&mut self.cluster)
    }

    /// `None` while the context's own are still right.
    fn changed_services(&self, context: Context) -> Option<&Rc<Services>> {
        let has_changed = !Rc::ptr_eq(&self.cluster, &context.services.cluster);
        has_changed.then(|| self.services.get_or_init(|| Services::of(self.cluster.clone()).into()))
    }

    /// The context with the cluster as it is now.
    pub(super) fn present<'a>(&'a self, context: Context<'a>) -> Context<'a> {
        let services = self.changed_services(context).map_or(context.services, Rc::as_ref);
        Context { cluster: &services.cluster, services, ..context }
    }

    /// Calls `then` with the shell that the next command would have. The context's cluster may be out of date.
    pub(super) fn in_shell<T>(&mut self, context: Context, then: impl FnOnce(Context, &mut Self) -> T) -> T {
        self.carry_out_actions();
        let shell = self.shell.clone();
        let namespace = shell.namespace.as_deref().unwrap_or(context.namespace);
        then(Context { namespace, shell: &shell, ..context }, self)
    }

    /// The same with the cluster as it is now. That takes time in proportion to its size after each change.
    pub(super) fn in_present<T>(&mut self, context: Context, then: impl FnOnce(Context, &mut Self) -> T) -> T {
        self.in_shell(context, |context, effect| {
            let changed = effect.changed_services(context).cloned();
            let services = changed.as_deref().unwrap_or(context.services);
            then(Context { cluster: &services.cluster, services, ..context }, effect)
        })
    }

    /// Carries out an action at once, and keeps it as an event unless it is refused.
    pub(super) fn try_action(&mut self, action: Action) -> Result<(), Refusal> {
        self.carry_out_actions();
        let skipped = self.cluster.skipped_events.len();
        self.play(vec![action]);
        let cluster = self.cluster_mut();
        let Some(refusal) = cluster.skipped_events.drain(skipped..).next() else { return Ok(()) };
        cluster.applied -= 1;
        self.events.pop();
        Err(refusal)
    }

    pub(super) fn carry_out_actions(&mut self) {
        let actions = std::mem::take(&mut self.actions);
        if !actions.is_empty() {
            self.play(actions);
        }
    }

    /// Goes through `replay`, so that a link gives what the command saw.
    fn play(&mut self, actions: Vec<Action>) {
        let cluster = self.cluster_mut();
        let manifest = |action| cluster.store.manifest(&cluster.subject(action)?);
        let before: Vec<_> = actions.iter().map(manifest).collect();
        let events: Vec<Event> = actions.into_iter().map(|action| Event { at: cluster.now, action }).collect();
        cluster.replay(&events, Cursor { at: cluster.now, events: events.len() as u32 });
        for (event, before) in events.into_iter().zip(before) {
            let action = self.cluster.noted(event.action, before.as_ref(), &self.command);
            self.events.push(Event { at: self.seconds, action });
        }
    }

    /// Lets simulated time pass, as far as the clock goes.
    pub(super) fn wait(&mut self, seconds: u32) {
        self.carry_out_actions();
        let cluster = self.cluster_mut();
        let seconds = seconds.min(limits::CLOCK_SECONDS.saturating_sub(cluster.now));
        cluster.replay(&[], Cursor { at: cluster.now + seconds, events: 0 });
        self.seconds += seconds;
    }

    /// Lets all of that time pass, or else none.
    pub(super) fn sleep(&mut self, seconds: u32) -> Result<(), String> {
        let left = limits::CLOCK_SECONDS.saturating_sub(self.cluster.now);
        if seconds > left {
            return Err(format!("{CLOCK_LIMIT}, and has {left} s left"));
        }
        self.wait(seconds);
        Ok(())
    }

    /// Waits for the next thing to happen, but not past `deadline`. False if no time could pass.
    pub(super) fn wait_for_change(&mut self, deadline: u32) -> bool {
        self.carry_out_actions();
        let now = self.cluster.now;
        self.wait(self.cluster.next().map_or(deadline, |next| next.min(deadline)).saturating_sub(now));
        self.cluster.now > now
    }

    /// For a wait that has come to nothing. `what` follows "the condition".
    pub(super) fn time_out(&mut self, deadline: u32, what: &str) {
        if self.cluster.now < deadline {
            self.fail(&format!("error: {CLOCK_LIMIT}, so the wait for the condition{what} ends early"));
        } else {
            self.fail(&format!("error: timed out waiting for the condition{what}"));
        }
    }

    pub(super) fn say(&mut self, line: &str) {
        self.output.stdout += line;
        self.output.stdout.push('\n');
    }

    pub(super) fn warn(&mut self, line: &str) {
        self.output.write(&format!("{line}\n"), true);
    }

    pub(super) fn fail(&mut self, line: &str) {
        self.warn(line);
        self.output.exit_code = 1;
    }

    /// For a call that is wrong or not supported.
    pub(super) fn refuse(&mut self, message: &str) {
        self.warn(&format!("error: {message}"));
        self.output.exit_code = 2;
    }

    pub(super) fn not_found(&mut self, resource: &str, name: &str) {
        self.fail(&format!("Error from server (NotFound): {resource} \"{}\" not found", one_line(name)));
    }
}
