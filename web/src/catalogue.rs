//! The examples and lessons that ship with the page. URLs name them, so a name is never taken back.

/// Name, title and manifests. The page opens on the first.
pub const EXAMPLES: [(&str, &str, &str); 5] = [
    ("kiada", "A Service and its pods", include_str!("../examples/kiada.yaml")),
    ("external-service", "A Service without a selector", include_str!("../examples/external-service.yaml")),
    ("not-ready", "A pod that is not ready", include_str!("../examples/not-ready.yaml")),
    ("deployment", "A Deployment", include_str!("../examples/deployment.yaml")),
    ("broken", "A Service with no endpoints", include_str!("../examples/broken.yaml")),
];

/// The name in `web/lessons`, and the title.
pub const LESSONS: [(&str, &str); 19] = [
    ("why-a-service", "Why you need a Service"),
    ("expose", "Make a Service with one command"),
    ("write-a-service", "Write a Service"),
    ("dns-names", "A Service's names"),
    ("service-and-endpoints", "A Service and its Endpoints"),
    ("readiness", "Only ready pods get requests"),
    ("pods-come-and-go", "Pods come and go"),
    ("reading-the-object", "Reading the Endpoints"),
    ("five-repairs", "Five Services to fix"),
    ("from-outside", "From outside the cluster"),
    ("load-balancer", "One address for clients outside"),
    ("ingress", "One entrance for many Services"),
    ("gateway", "Gateways and routes"),
    ("network-policy", "Who may call a pod"),
    ("still-failing", "The endpoints are fine, and it still fails"),
    ("safe-rollout", "A rollout that drops nothing"),
    ("endpointslices", "EndpointSlices"),
    ("named-ports", "Named ports and subsets"),
    ("without-a-selector", "A Service without a selector"),
];

/// The last lesson has no file. The engine makes it from the number after its name.
pub const PUZZLE: (&str, &str) = ("find-the-fault", "Find the fault");

/// Each lesson's name and title, in the order in which they are taken.
pub fn course() -> impl Iterator<Item = (&'static str, &'static str)> {
    LESSONS.into_iter().chain([PUZZLE])
}

pub fn puzzle_id(seed: u32) -> String {
    format!("{}-{seed}", PUZZLE.0)
}

pub fn puzzle_seed(id: &str) -> Option<u32> {
    id.strip_prefix(PUZZLE.0)?.strip_prefix('-')?.parse().ok()
}

/// Any id but a plain name is an address already.
pub fn is_shipped(id: &str) -> bool {
    id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}

/// Relative to the page.
pub fn lesson_address(id: &str) -> String {
    if is_shipped(id) { format!("lessons/{id}.yaml") } else { id.into() }
}

/// The names of the Kubernetes releases, the newest first.
pub fn releases() -> impl Iterator<Item = &'static str> {
    endpoints_core::Version::ALL.iter().rev().map(|version| version.as_str())
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_lesson_is_listed_under_its_title_and_can_be_solved() {
        assert_eq!(std::fs::read_dir("lessons").unwrap().count(), super::LESSONS.len());
        for (name, title) in super::LESSONS {
            let file = std::fs::read_to_string(format!("lessons/{name}.yaml")).unwrap();
            let checked = endpoints_lessons::check(&file);
            assert_eq!((checked.title(), &checked.faults[..]), (Some(title), &[][..]), "{name}");
            assert_eq!(checked.proven_steps(), checked.steps(), "{name}");
        }
    }
}
