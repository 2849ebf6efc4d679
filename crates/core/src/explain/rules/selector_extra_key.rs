//! Error. The selector matches no pod, because it asks for a label that the pods it otherwise fits do not have. The fix
//! removes that entry.

use super::shared::*;

pub fn check(findings: &mut Findings) {
    for (scope, miss, key) in findings.gaps(Gap::Missing) {
        let (wanted, pods) = (key.wanted, miss.pod.source_title());
        let message = format!(
            "Service {} also selects {}, which {pods} lacks. A pod needs every label of the selector.",
            scope.subject.name,
            wanted.pair()
        );
        let fits_the_rest = miss.keys.iter().any(|key| key.gap == Gap::None);
        let changes = findings.source.remove(wanted.span());
        let labels = miss.pod.object.pod_root().get("metadata").entry("labels").and_then(|labels| labels.key.span());
        findings
            .about(scope, if fits_the_rest { Error } else { Warning }, wanted.span(), message)
            .related(labels, "the pod's labels")
            .fix(&format!("Stop selecting {}", wanted.key), changes);
    }
}
