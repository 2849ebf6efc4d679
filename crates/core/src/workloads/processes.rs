//! A container's own command over time, and what the kubelet does when it ends.

use super::kubelet::START_SECONDS;
use super::{Cluster, Happening};
use crate::api::process::{Edit, FileChange};
use crate::api::{Container, Kind, Phase, RestartPolicy};
use crate::source::{Field, Origin, Text};
use crate::store::life::{ContainerLife, Exit, Life, State};
use crate::store::{Pod, PodKey};

/// The wait before a restart doubles from the first to the longest, and is forgotten after a run that lasts.
const FIRST_BACK_OFF: u32 = 10;
const LONGEST_BACK_OFF: u32 = 300;
const LASTING_RUN: u32 = 600;

impl Cluster {
    /// Does what the command of each container does in this second.
    pub(super) fn run_processes(&mut self, key: PodKey) {
        let (now, pod) = (self.now, &self.store.pods[key]);
        let Some(life) = pod.life.as_ref().filter(|life| life.is_certain) else { return };
        let (spec, states): (_, Vec<_>) = (pod.spec.clone(), life.containers.iter().map(|life| life.state).collect());
        for (position, (container, state)) in spec.containers.iter().zip(states).enumerate() {
            let State::Running(Some(since)) = state else { continue };
            for change in container.process.changes.iter().filter(|change| since + change.after == now) {
                self.change_pod(key, |pod, life| {
                    life.follow(pod, container, change);
                    let is_there = !matches!(change.edit, Edit::Remove);
                    Some(Happening::File { path: change.path.clone(), is_there, is_by_reader: false })
                });
            }
            if let Some((_, code)) = exit(&self.store.pods[key], container).filter(|(after, _)| since + after == now) {
                self.end_process(key, position, code);
            }
        }
    }

    /// The reader asks a container's main process to stop. `None` if it does not run.
    pub(super) fn kill(&mut self, key: PodKey, container: &str) -> Option<()> {
        let position =
            self.store.pods[key].spec.containers.iter().position(|known| known.name.as_str() == container)?;
        self.end_process(key, position, 0)
    }

    fn end_process(&mut self, key: PodKey, position: usize, code: u8) -> Option<()> {
        let now = self.now;
        self.change_pod(key, |pod, life| {
            let (spec, own) = (&pod.spec.containers[position], &mut life.containers[position]);
            let State::Running(since) = own.state else { return None };
            let restarts = pod.deleted.is_none()
                && match pod.spec.restart_policy {
                    _ if spec.is_sidecar => true,
                    RestartPolicy::Always => true,
                    RestartPolicy::OnFailure => code != 0,
                    RestartPolicy::Never => false,
                };
            own.exit(since, Exit { at: now, code }, restarts);
            let wait = if let State::StartsAt(at) = own.state { Some(at - now) } else { None };
            let happening =
                Happening::Exited { container: spec.name.value.clone(), code, wait, backs_off: own.backs_off() };
            let main = || life.containers.iter().zip(&pod.spec.containers).filter(|(_, spec)| !spec.is_sidecar);
            if pod.deleted.is_none() && main().all(|(life, _)| life.state == State::Stopped) {
                let is_well = main().all(|(life, _)| life.last_exit.is_some_and(|exit| exit.code == 0));
                pod.phase = Field::new(if is_well { Phase::Succeeded } else { Phase::Failed }, Origin::Event);
            }
            Some(happening)
        })
    }
}

/// Even the shortest command is seen to run for a second. A Job's pods go on, since no Job finishes here.
fn exit(pod: &Pod, container: &Container) -> Option<(u32, u8)> {
    container.process.exit.filter(|_| pod.object.kind != Kind::Job).map(|(after, code)| (after + 1, code))
}

impl Life {
    /// Leaves in the volumes what the init containers write there.
    pub(super) fn run_setup(&mut self, pod: &Pod) {
        for container in &pod.spec.setup {
            container.process.changes.iter().for_each(|change| self.follow(pod, container, change));
        }
    }

    fn follow(&mut self, pod: &Pod, container: &Container, change: &FileChange) {
        let filled = |text: &Text| text.replace("$HOSTNAME", pod.own_name()).into();
        let edit = match &change.edit {
            Edit::Write(text) => Edit::Write(filled(text)),
            Edit::Append(text) => Edit::Append(filled(text)),
            Edit::Remove => Edit::Remove,
        };
        self.edit_file(pod, container, &change.path, &edit);
    }

    /// The first second after `now` at which a container's command does something, and how long it has run by then.
    pub(super) fn next_step(&self, pod: &Pod, position: usize, now: u32) -> Option<(u32, u32)> {
        let State::Running(Some(since)) = self.containers[position].state else { return None };
        let container = Some(&pod.spec.containers[position]).filter(|_| self.is_certain)?;
        let changes = container.process.changes.iter().map(|change| change.after);
        let all = changes.chain(exit(pod, container).map(|(after, _)| after));
        all.map(|after| (since + after, after)).filter(|(at, _)| *at > now).min()
    }
}

impl ContainerLife {
    /// The first restart comes at once, and each later one after a longer wait.
    pub(super) fn exit(&mut self, since: Option<u32>, exit: Exit, restarts: bool) {
        let has_lasted = since.is_none_or(|since| exit.at - since >= LASTING_RUN);
        self.exits = if has_lasted { 1 } else { self.exits + 1 };
        self.last_exit = Some(exit);
        self.state = match self.exits {
            _ if !restarts => State::Stopped,
            1 => State::StartsAt(exit.at + START_SECONDS),
            exits => State::StartsAt(exit.at + (FIRST_BACK_OFF << (exits - 2).min(5)).min(LONGEST_BACK_OFF)),
        };
        // One that backs off counts its restart when it starts.
        self.restarts += u32::from(restarts && !self.backs_off());
    }
}
