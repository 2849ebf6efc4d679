//! Error. A hand-written address is a Service's cluster IP. kube-proxy rewrites a connection's destination only once,
//! so it never reaches that Service's pods. A headless Service gets no finding, since its clients connect to the
//! address themselves.

use rustc_hash::FxHashMap;

use crate::api::ip;
use crate::diagnose::context::Findings;
use crate::diagnose::finding::Severity;
use crate::source::Origin;
use crate::store::Stored;

pub fn check(findings: &mut Findings) {
    let mut owners = FxHashMap::default();
    for state in findings.states() {
        // An address that was only allocated here says nothing of a real cluster.
        let cluster_ips = state.spec().into_iter().flat_map(|service| &service.cluster_ips);
        for address in cluster_ips.filter(|address| address.origin != Origin::Assumed) {
            owners.extend(ip::parse(address).map(|parsed| (parsed, (state, address))));
        }
    }
    for state in findings.states().filter(|state| state.selecting().is_none()) {
        let Some(Stored { object, spec: service, .. }) = &state.service else { continue };
        if service.is_headless() || service.is_external_name() {
            continue;
        }
        let listed = state.written_endpoints.iter().flat_map(|stored| stored.spec.addresses());
        let sliced = state.written_slices.iter().flat_map(|stored| &stored.spec.endpoints);
        let mut written = listed.map(|(address, _)| &address.ip).chain(sliced.map(|endpoint| &endpoint.address.ip));
        let found = written.find_map(|address| Some((address, owners.get(&ip::parse(address)?)?)));
        let Some((address, (owner, cluster_ip))) = found else { continue };
        let message = format!(
            "{} lists {address}, the cluster IP of Service {}, and kube-proxy does not forward from one cluster IP \
             to another. Select the pods themselves, or use type ExternalName.",
            object.title(),
            owner.id()
        );
        findings.about(state, Severity::Error, address.span(), message).related(cluster_ip.span(), "the cluster IP");
    }
}
