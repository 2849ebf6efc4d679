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
pub const LESSONS: [(&str, &str); 12] = [
    ("service-and-endpoints", "A Service and its Endpoints"),
    ("reading-the-object", "Reading the object"),
    ("pods-come-and-go", "Pods come and go"),
    ("readiness", "Matching is not enough"),
    ("named-ports", "Named ports"),
    ("without-a-selector", "A Service without a selector"),
    ("endpointslices", "EndpointSlices"),
    ("five-repairs", "Five Services to repair"),
    ("dns-names", "A Service's names"),
    ("from-outside", "From outside the cluster"),
    ("safe-rollout", "A rollout that drops nothing"),
    ("still-failing", "The endpoints are fine, and it still fails"),
];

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
