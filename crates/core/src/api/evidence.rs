//! How much of an object the paste shows.

/// What an object was read from. A later one shows more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medium {
    /// A row of `kubectl get`.
    Table,
    /// YAML with pieces left out.
    Fragment,
    Describe,
    #[default]
    Manifest,
}

/// Something that a printout or a fragment may leave out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Namespace,
    /// The object's own.
    Labels,
    Annotations,
    Owner,
    /// A Service's, a workload's or a policy's.
    Selector,
    /// Those of a Service, Endpoints or a slice, or those that containers declare.
    Ports,
    /// What a Service's ports, or those of Endpoints or a slice, are called.
    PortNames,
    TargetPorts,
    /// A Service's `publishNotReadyAddresses`.
    Publishing,
    /// A pod's IPs, or some of the ready addresses of Endpoints or a slice.
    Addresses,
    /// A pod's Ready condition, or which addresses of Endpoints or a slice are not ready.
    Readiness,
    Node,
    /// All that is said of the containers of a pod or a template.
    Containers,
    /// The labels in a workload's template.
    PodLabels,
    /// Those of an Ingress, a route or a policy, or a Gateway's listeners.
    Rules,
}

/// An unknown part is absent from the object's tree, or incomplete there: nothing follows from its absence.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Evidence {
    pub medium: Medium,
    /// It is quoted as YAML, and the paste shows that a cluster has it.
    pub is_confirmed: bool,
    unknown: u32,
}

impl Evidence {
    /// With every part known.
    pub fn of(medium: Medium) -> Self {
        Self { medium, ..Self::default() }
    }

    pub fn without(self, parts: impl IntoIterator<Item = Part>) -> Self {
        Self { unknown: parts.into_iter().fold(self.unknown, |bits, part| bits | 1 << part as u32), ..self }
    }

    pub fn with(self, part: Part) -> Self {
        Self { unknown: self.unknown & !(1 << part as u32), ..self }
    }

    pub fn lacks(self, part: Part) -> bool {
        self.unknown & 1 << part as u32 != 0
    }

    pub fn shows(self, part: Part) -> bool {
        !self.lacks(part)
    }

    /// Greater for what shows more.
    pub fn richness(self) -> (Medium, u32) {
        (self.medium, self.unknown.count_zeros())
    }

    /// Whether a cluster has taken the object, whatever may seem wrong with it.
    pub fn is_admitted(self) -> bool {
        self.is_confirmed || self.is_printout()
    }

    pub fn is_printout(self) -> bool {
        matches!(self.medium, Medium::Table | Medium::Describe)
    }
}
