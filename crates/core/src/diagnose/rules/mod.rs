//! One rule a file. The file's name is the finding's code, and its first comment is its entry in `docs/findings.md`.

mod arrow_note;
mod backend_not_found;
mod backend_not_granted;
mod backend_port;
mod called_port_missing;
mod check_incomplete;
mod class_not_found;
mod duplicate_object;
mod endpoint_is_cluster_ip;
mod endpoints_differ;
mod endpoints_overwritten;
mod endpoints_without_service;
mod external_name_ip;
mod external_name_selector;
mod fragment;
mod gated_pod;
mod gateway_not_found;
mod headless_port;
mod hostname_unused;
mod image_port;
mod kind_or_version;
mod kubectl_printout;
mod label_on_workload;
mod limit;
mod listener_not_accepted;
mod listens_on_localhost;
mod local_policy;
mod lost_indentation;
mod manual_port_mismatch;
mod match_labels;
mod misplaced_field;
mod name_not_resolved;
mod named_port_missing;
mod named_port_protocol;
mod newer_field;
mod no_cluster_dns;
mod no_matching_pods;
mod no_ready_addresses;
mod no_ready_pods;
mod no_selector;
mod not_a_manifest;
mod not_shown;
mod other_namespace;
mod over_capacity;
mod passed_over;
mod pods_rejected;
mod policy_blocks_dns;
mod policy_peer_namespace;
mod policy_port_missing;
mod policy_service_port;
mod policy_shuts_out;
mod port_name_misfit;
mod port_name_twice;
mod printed_not_ready;
mod probe_port;
mod publishes_not_ready;
mod rejected;
mod repeated_key;
mod route_not_accepted;
mod second_family;
mod selector_case;
mod selector_extra_key;
mod selector_key;
mod selector_other_workload;
mod selector_spelling;
mod selector_too_narrow;
mod selector_too_wide;
mod selector_value;
mod server_warning;
mod slice_without_service;
mod some_pods_not_ready;
mod syntax;
mod tabs;
mod template;
mod tidied;
mod tolerate_unready;
mod undeclared_port;
mod unknown_code;
mod unknown_field;
mod workload_not_ready;

use super::context::Findings;
use crate::api::Part;

pub struct Rule {
    pub stage: Stage,
    pub code: &'static str,
    pub check: fn(&mut Findings),
    /// The rule says nothing of a Service that is pasted without this part.
    pub needs: Option<Part>,
}

impl Rule {
    const fn needing(self, part: Part) -> Self {
        Self { needs: Some(part), ..self }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    /// An error means that an object was not created.
    Admission,
    /// The rule speaks of the objects that were.
    Cluster,
}

const fn rule(stage: Stage, code: &'static str, check: fn(&mut Findings)) -> Rule {
    Rule { stage, code, check, needs: None }
}

/// Findings of one severity on one line come in this order.
pub const RULES: &[Rule] = &[
    rule(Stage::Admission, "limit", limit::check),
    rule(Stage::Admission, "syntax", syntax::check),
    rule(Stage::Admission, "tabs", tabs::check),
    rule(Stage::Admission, "lost-indentation", lost_indentation::check),
    rule(Stage::Admission, "template", template::check),
    rule(Stage::Admission, "kubectl-printout", kubectl_printout::check),
    rule(Stage::Admission, "not-a-manifest", not_a_manifest::check),
    rule(Stage::Admission, "kind-or-version", kind_or_version::check),
    rule(Stage::Admission, "arrow-note", arrow_note::check),
    rule(Stage::Admission, "rejected", rejected::check),
    rule(Stage::Admission, "unknown-field", unknown_field::check),
    rule(Stage::Admission, "misplaced-field", misplaced_field::check),
    rule(Stage::Admission, "match-labels", match_labels::check),
    rule(Stage::Admission, "newer-field", newer_field::check),
    rule(Stage::Admission, "duplicate-object", duplicate_object::check),
    rule(Stage::Cluster, "tidied", tidied::check),
    rule(Stage::Cluster, "fragment", fragment::check),
    rule(Stage::Cluster, "passed-over", passed_over::check),
    rule(Stage::Cluster, "repeated-key", repeated_key::check),
    rule(Stage::Cluster, "unknown-code", unknown_code::check),
    rule(Stage::Cluster, "pods-rejected", pods_rejected::check),
    rule(Stage::Cluster, "server-warning", server_warning::check),
    rule(Stage::Cluster, "selector-case", selector_case::check),
    rule(Stage::Cluster, "selector-spelling", selector_spelling::check),
    rule(Stage::Cluster, "selector-key", selector_key::check),
    rule(Stage::Cluster, "selector-value", selector_value::check),
    rule(Stage::Cluster, "selector-extra-key", selector_extra_key::check),
    rule(Stage::Cluster, "label-on-workload", label_on_workload::check),
    rule(Stage::Cluster, "other-namespace", other_namespace::check),
    rule(Stage::Cluster, "no-matching-pods", no_matching_pods::check),
    rule(Stage::Cluster, "selector-too-wide", selector_too_wide::check),
    rule(Stage::Cluster, "selector-too-narrow", selector_too_narrow::check),
    rule(Stage::Cluster, "selector-other-workload", selector_other_workload::check),
    rule(Stage::Cluster, "external-name-selector", external_name_selector::check),
    rule(Stage::Cluster, "external-name-ip", external_name_ip::check),
    rule(Stage::Cluster, "no-selector", no_selector::check),
    rule(Stage::Cluster, "not-shown", not_shown::check),
    rule(Stage::Cluster, "printed-not-ready", printed_not_ready::check),
    rule(Stage::Cluster, "no-ready-pods", no_ready_pods::check),
    rule(Stage::Cluster, "some-pods-not-ready", some_pods_not_ready::check),
    rule(Stage::Cluster, "no-ready-addresses", no_ready_addresses::check),
    rule(Stage::Cluster, "gated-pod", gated_pod::check),
    rule(Stage::Cluster, "workload-not-ready", workload_not_ready::check),
    rule(Stage::Cluster, "publishes-not-ready", publishes_not_ready::check),
    rule(Stage::Cluster, "tolerate-unready", tolerate_unready::check),
    rule(Stage::Cluster, "local-policy", local_policy::check),
    rule(Stage::Cluster, "second-family", second_family::check),
    rule(Stage::Cluster, "over-capacity", over_capacity::check),
    rule(Stage::Cluster, "named-port-missing", named_port_missing::check),
    rule(Stage::Cluster, "named-port-protocol", named_port_protocol::check),
    rule(Stage::Cluster, "port-name-twice", port_name_twice::check),
    rule(Stage::Cluster, "undeclared-port", undeclared_port::check).needing(Part::TargetPorts),
    rule(Stage::Cluster, "port-name-misfit", port_name_misfit::check).needing(Part::TargetPorts),
    rule(Stage::Cluster, "probe-port", probe_port::check).needing(Part::TargetPorts),
    rule(Stage::Cluster, "image-port", image_port::check).needing(Part::TargetPorts),
    rule(Stage::Cluster, "listens-on-localhost", listens_on_localhost::check).needing(Part::TargetPorts),
    rule(Stage::Cluster, "class-not-found", class_not_found::check),
    rule(Stage::Cluster, "gateway-not-found", gateway_not_found::check),
    rule(Stage::Cluster, "listener-not-accepted", listener_not_accepted::check),
    rule(Stage::Cluster, "route-not-accepted", route_not_accepted::check),
    rule(Stage::Cluster, "backend-not-granted", backend_not_granted::check),
    rule(Stage::Cluster, "backend-not-found", backend_not_found::check),
    rule(Stage::Cluster, "backend-port", backend_port::check),
    rule(Stage::Cluster, "policy-service-port", policy_service_port::check).needing(Part::TargetPorts),
    rule(Stage::Cluster, "policy-port-missing", policy_port_missing::check).needing(Part::TargetPorts),
    rule(Stage::Cluster, "policy-peer-namespace", policy_peer_namespace::check),
    rule(Stage::Cluster, "policy-blocks-dns", policy_blocks_dns::check),
    rule(Stage::Cluster, "policy-shuts-out", policy_shuts_out::check).needing(Part::TargetPorts),
    rule(Stage::Cluster, "endpoints-without-service", endpoints_without_service::check),
    rule(Stage::Cluster, "endpoints-overwritten", endpoints_overwritten::check),
    rule(Stage::Cluster, "endpoints-differ", endpoints_differ::check),
    rule(Stage::Cluster, "endpoint-is-cluster-ip", endpoint_is_cluster_ip::check),
    rule(Stage::Cluster, "manual-port-mismatch", manual_port_mismatch::check).needing(Part::PortNames),
    rule(Stage::Cluster, "slice-without-service", slice_without_service::check),
    rule(Stage::Cluster, "hostname-unused", hostname_unused::check),
    rule(Stage::Cluster, "no-cluster-dns", no_cluster_dns::check),
    rule(Stage::Cluster, "name-not-resolved", name_not_resolved::check),
    rule(Stage::Cluster, "called-port-missing", called_port_missing::check),
    rule(Stage::Cluster, "headless-port", headless_port::check).needing(Part::TargetPorts),
    // Last, since it reports on the others.
    rule(Stage::Cluster, "check-incomplete", check_incomplete::check),
];
