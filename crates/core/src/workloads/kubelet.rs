//! A pod's containers over time, as a kubelet runs and probes them. `docs/fidelity.md` gives the rules' source.

use super::{Cluster, Happening};
use crate::api::{Container, Phase, Probe, ProbeKind, RestartPolicy};
use crate::source::{Field, Origin};
use crate::store::life::{ContainerLife, Exit, Life, ProbeState, State};
use crate::store::{Pod, PodKey};

/// From creation to an address, and to running containers.
const ADDRESS_SECONDS: u32 = 1;
pub(super) const START_SECONDS: u32 = 2;
/// The exit code of a container that the kubelet kills.
const KILLED: u8 = 137;
/// From then until the program listens. It counts only while requests are sent, so other histories keep their times.
pub const START_UP_SECONDS: u32 = 3;

impl Cluster {
    /// Places a pod, and starts each of its containers that is stopped.
    pub(super) fn start_pod(&mut self, key: PodKey, happening: Happening) {
        let now = self.now;
        self.schedule(key);
        self.change_pod(key, |pod, life| {
            life.obstacle = None;
            life.start(now, pod);
            Some(happening)
        });
    }

    /// Begins a pod's grace period. `None` if that has begun already.
    pub(super) fn terminate_pod(&mut self, key: PodKey, happening: Happening) -> Option<()> {
        let now = self.now;
        self.change_pod(key, |pod, life| {
            // There is nothing to wait for in a pod that runs nothing.
            let runs = |container: &ContainerLife| matches!(container.state, State::Running(_));
            let is_idle = !life.containers.is_empty() && !life.containers.iter().any(runs);
            let gone_at = if is_idle { now } else { now + pod.spec.grace_seconds };
            pod.deleted.is_none().then(|| {
                pod.deleted = Some(Field::new(gone_at, Origin::Event));
                happening
            })
        })
    }

    /// Does all that is due for a pod in this second.
    pub(super) fn tick(&mut self, key: PodKey) {
        let (now, pod) = (self.now, &self.store.pods[key]);
        let spec = pod.spec.clone();
        if pod.deleted.is_some_and(|gone_at| *gone_at <= now) {
            self.change_pod(key, |_, _| Some(Happening::Gone));
            return;
        }
        if pod.life.as_ref().is_some_and(|life| life.gets_address_at == Some(now)) {
            let ips = self.store.allocate_pod_ips(key);
            self.change_pod(key, |pod, life| {
                pod.ips = ips;
                life.gets_address_at = None;
                Some(Happening::GotAddress)
            });
        }
        let start_up = if self.has_requests { START_UP_SECONDS } else { 0 };
        self.change_pod(key, |pod, life| {
            let mut woken = 0;
            for (position, container) in spec.containers.iter().enumerate() {
                if life.containers[position].wake(now, start_up).is_some() {
                    life.reset_files(container, position);
                    woken += 1;
                }
            }
            (woken > 0).then(|| {
                let mut main = life.containers.iter().zip(&spec.containers).filter(|(_, spec)| !spec.is_sidecar);
                if main.any(|(life, _)| matches!(life.state, State::Running(_))) {
                    pod.phase = Field::new(Phase::Running, Origin::Event);
                }
                Happening::Runs
            })
        });
        self.run_processes(key);
        for (position, container) in spec.containers.iter().enumerate() {
            for probe in &container.probes {
                self.change_pod(key, |pod, life| {
                    let is_file_missing = probe.file.as_ref().is_some_and(|path| life.lacks_file(container, path));
                    let happening = life.containers[position].run(pod, container, probe, is_file_missing, now)?;
                    life.start_waiting(now, pod);
                    let mut main = life.containers.iter().zip(&spec.containers).filter(|(_, spec)| !spec.is_sidecar);
                    if main.all(|(life, _)| life.state == State::Stopped) && !container.is_sidecar {
                        pod.phase = Field::new(Phase::Failed, Origin::Event);
                    }
                    Some(happening)
                });
            }
        }
    }
}

/// The first second after `now` at which anything happens to a pod by itself.
pub fn next_change(pod: &Pod, now: u32) -> Option<u32> {
    let change = pod.life.as_ref().and_then(|life| life.next(pod, now));
    change.into_iter().chain(pod.deleted.map(|gone_at| *gone_at)).min()
}

impl Life {
    /// Starts each container that is stopped.
    fn start(&mut self, now: u32, pod: &Pod) {
        self.gets_address_at = pod.ips.is_empty().then_some(now + ADDRESS_SECONDS);
        for container in self.containers.iter_mut().filter(|container| container.state == State::Stopped) {
            container.state = State::Waiting;
        }
        self.start_waiting(now, pod);
    }

    /// The sidecars start in their order, and then the containers. A sidecar's startup probe holds up all after it.
    fn start_waiting(&mut self, now: u32, pod: &Pod) {
        let all = self.containers.iter_mut().zip(&pod.spec.containers);
        let (sidecars, main): (Vec<_>, Vec<_>) = all.partition(|(_, spec)| spec.is_sidecar);
        for (life, spec) in sidecars.into_iter().chain(main) {
            if life.state == State::Waiting {
                life.state = State::StartsAt(now + START_SECONDS);
            }
            if spec.is_sidecar && spec.probe(ProbeKind::Startup).is_some() && !life.has_started(spec) {
                return;
            }
        }
    }

    /// The first second after `now` at which anything changes.
    fn next(&self, pod: &Pod, now: u32) -> Option<u32> {
        let positions = 0..self.containers.len();
        let steps = positions.clone().filter_map(|position| self.next_step(pod, position, now)).map(|(at, _)| at);
        positions
            .filter_map(|position| self.next_check(pod, position, now))
            .chain(steps)
            .chain(self.gets_address_at)
            .min()
    }

    /// When the kubelet next starts a container, or probes it to any effect.
    fn next_check(&self, pod: &Pod, position: usize, now: u32) -> Option<u32> {
        let (life, spec) = (&self.containers[position], &pod.spec.containers[position]);
        match life.state {
            State::StartsAt(at) => Some(at),
            _ => spec.probes.iter().filter_map(|probe| life.due(spec, probe, now + 1, pod.deleted.is_some())).min(),
        }
    }
}

/// Whether a pod is on its way to a state that will last. One that ends again and again never is, and what its command
/// does after a sleep is no part of its start.
pub fn is_settling(pod: &Pod, now: u32) -> bool {
    let Some(life) = pod.life.as_ref().filter(|_| pod.deleted.is_none()) else { return true };
    let is_busy = |position: usize| {
        let steps_soon = life.next_step(pod, position, now).is_some_and(|(_, after)| after <= 1);
        life.containers[position].exits <= 1 && (steps_soon || life.next_check(pod, position, now).is_some())
    };
    life.gets_address_at.is_some() || (0..life.containers.len()).any(is_busy)
}

impl ContainerLife {
    /// The first run of `probe`, at `from` or later, that changes anything.
    fn due(&self, spec: &Container, probe: &Probe, from: u32, is_terminating: bool) -> Option<u32> {
        let State::Running(since) = self.state else { return None };
        let state = self.probes[probe.kind as usize];
        let is_its_turn = self.has_started(spec) != (probe.kind == ProbeKind::Startup);
        let is_settled = state.result == Some(state.passes) && state.run.0 == 0;
        if !is_its_turn || is_settled || is_terminating && probe.kind != ProbeKind::Readiness {
            return None;
        }
        let (origin, delay) = since.map_or((0, 0), |since| (since, probe.initial_delay.max(self.start_up)));
        Some(origin + from.saturating_sub(origin).max(delay).next_multiple_of(probe.period))
    }

    /// Starts the container if this is its second.
    fn wake(&mut self, now: u32, start_up: u32) -> Option<()> {
        (self.state == State::StartsAt(now)).then(|| {
            self.restarts += u32::from(self.backs_off());
            self.state = State::Running(Some(now));
            self.start_up = start_up;
            // A restart cures what made it fail; readiness often depends on something outside.
            let ready = self.probes[ProbeKind::Readiness as usize].passes;
            self.probes =
                [ProbeState::new(true, None), ProbeState::new(true, Some(true)), ProbeState::new(ready, Some(false))];
            // No restart cures a wrong port, so the endless restarts that follow from one are not played.
            for (probe, is_refused) in self.probes.iter_mut().zip(self.refused) {
                if is_refused {
                    *probe = ProbeState::new(false, Some(false));
                }
            }
        })
    }

    /// Runs `probe` if this is one of its seconds.
    fn run(
        &mut self,
        pod: &Pod,
        spec: &Container,
        probe: &Probe,
        is_file_missing: bool,
        now: u32,
    ) -> Option<Happening> {
        self.due(spec, probe, now, pod.deleted.is_some()).filter(|&due| due == now)?;
        let state = &mut self.probes[probe.kind as usize];
        let passed = state.passes;
        let threshold = if passed { probe.success_threshold } else { probe.failure_threshold };
        let count = if state.result == Some(passed) { 0 } else { 1 + state.run.0 * u32::from(state.run.1 == passed) };
        state.run = (count % threshold, passed);
        let restarts = spec.is_sidecar || pod.spec.restart_policy != RestartPolicy::Never;
        if count == threshold {
            state.result = Some(passed);
            if !passed && probe.kind != ProbeKind::Readiness {
                match self.state {
                    // The file may be missing again after each restart, so these back off.
                    State::Running(since) if is_file_missing => {
                        self.exit(since, Exit { at: now, code: KILLED }, restarts)
                    }
                    _ => {
                        self.exits = self.exits.min(1);
                        self.restarts += u32::from(restarts);
                        self.state = if restarts { State::StartsAt(now + START_SECONDS) } else { State::Stopped };
                    }
                }
            }
        }
        Some(Happening::Probed { probe: probe.kind, passed, count, threshold, restarts })
    }
}
