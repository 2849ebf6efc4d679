//! The state of a pod's containers and probes. `workloads::kubelet` moves it on.

use super::Pod;
use crate::api::{Container, Phase, ProbeKind};

#[derive(Clone, Debug)]
pub struct Life {
    pub gets_address_at: Option<u32>,
    /// In the order of `PodSpec::containers`.
    pub containers: Vec<ContainerLife>,
    /// In the order of `PodSpec::gates`.
    pub gates: Vec<bool>,
    /// The console made the pod, so its manifest is all there is to it: what that shows to go wrong does go wrong.
    pub is_certain: bool,
    /// What keeps its containers from starting.
    pub obstacle: Option<Obstacle>,
    pub files: super::files::Files,
}

#[derive(Clone, Debug)]
pub struct ContainerLife {
    pub state: State,
    pub restarts: u32,
    /// Seconds from its start until its program listens, and so can pass a probe.
    pub start_up: u32,
    /// By `ProbeKind`.
    pub probes: [ProbeState; 3],
    /// Likewise: the probe dials a port that the pod's images refuse.
    pub refused: [bool; 3],
    /// How its process last ended, and how many times in a row it has.
    pub last_exit: Option<Exit>,
    pub exits: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    /// Until someone acts.
    Stopped,
    /// Until the sidecars before it have passed their startup probes.
    Waiting,
    StartsAt(u32),
    /// Since this second, or since before time 0.
    Running(Option<u32>),
}

#[derive(Clone, Copy, Debug)]
pub struct ProbeState {
    /// What the container answers.
    pub passes: bool,
    /// What the kubelet has concluded.
    pub result: Option<bool>,
    /// Answers in a row that differ from `result`, and what they were.
    pub run: (u32, bool),
}

#[derive(Clone, Copy, Debug)]
pub struct Exit {
    pub at: u32,
    pub code: u8,
}

/// Each with the words of the Event that reports it.
#[derive(Clone, Debug, PartialEq)]
pub enum Obstacle {
    /// No node takes the pod.
    Unschedulable(String),
    /// A volume's ConfigMap or Secret is missing.
    Mount(String),
    /// A variable's is.
    Config(String),
}

impl Obstacle {
    pub fn message(&self) -> &str {
        let (Self::Unschedulable(message) | Self::Mount(message) | Self::Config(message)) = self;
        message
    }
}

impl ProbeState {
    pub fn new(passes: bool, result: Option<bool>) -> Self {
        Self { passes, result, run: (0, passes) }
    }
}

impl Life {
    /// The state at time 0, from the pasted status or the assumption that all is well.
    pub fn of(pod: &Pod) -> Self {
        let gates: Vec<bool> = pod.spec.gates.iter().map(|gate| *pod.ready || pod.has_condition(gate)).collect();
        let are_ready = pod.has_condition("ContainersReady") || gates.contains(&false);
        let containers = pod.spec.containers.iter().map(|spec| ContainerLife::of(pod, spec, are_ready)).collect();
        Self { gets_address_at: None, containers, gates, is_certain: false, obstacle: None, files: Default::default() }
    }

    pub fn is_ready(&self, pod: &Pod) -> bool {
        let mut containers = self.containers.iter().zip(&pod.spec.containers);
        !self.gates.contains(&false) && containers.all(|(life, spec)| life.is_ready(spec))
    }
}

impl ContainerLife {
    /// `seems_ready` stands in for a status of the container's own.
    fn of(pod: &Pod, spec: &Container, seems_ready: bool) -> Self {
        let status = pod.container_status(&spec.name);
        let is_refused = |kind| spec.probe(kind).is_some_and(|probe| pod.spec.refuses_probe(spec, probe));
        let refused = ProbeKind::ALL.map(|kind| !(pod.has_status && *pod.ready) && is_refused(kind));
        let is_ready = *pod.ready || status.map_or(seems_ready, |status| *status.get("ready").flag());
        let is_down =
            status.is_some_and(|status| status.at("state.waiting").is_map() || status.at("state.terminated").is_map());
        let is_probed = spec.probe(ProbeKind::Readiness).is_some();
        let runs = *pod.ready || *pod.phase == Phase::Running && !is_down && (is_ready || is_probed);
        let restarts = status.and_then(|status| status.get("restartCount").int()).unwrap_or(0);
        let steady = |kind: ProbeKind| {
            let passes = !refused[kind as usize] && (kind != ProbeKind::Readiness || is_ready || !runs);
            ProbeState::new(passes, Some(passes))
        };
        Self {
            state: if runs { State::Running(None) } else { State::Stopped },
            restarts: restarts.clamp(0, 1 << 30) as u32,
            start_up: 0,
            probes: ProbeKind::ALL.map(steady),
            refused,
            last_exit: None,
            exits: 0,
        }
    }

    /// It has ended again and again, and the kubelet waits before the next start.
    pub fn backs_off(&self) -> bool {
        self.exits > 1 && matches!(self.state, State::StartsAt(_))
    }

    pub fn has_started(&self, spec: &Container) -> bool {
        matches!(self.state, State::Running(_)) && self.has_passed(spec, ProbeKind::Startup)
    }

    pub fn is_ready(&self, spec: &Container) -> bool {
        self.has_started(spec) && self.has_passed(spec, ProbeKind::Readiness) && !self.refused.contains(&true)
    }

    fn has_passed(&self, spec: &Container, kind: ProbeKind) -> bool {
        spec.probe(kind).is_none() || self.probes[kind as usize].result == Some(true)
    }
}
