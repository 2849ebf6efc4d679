//! Error. A listener is not used. It shares a port with a listener that it cannot be told from, or it is in a
//! ListenerSet that the Gateway's `allowedListeners` do not allow. It is a warning if the listener's certificate is in
//! another namespace, and no pasted ReferenceGrant allows that.

use crate::api::Kind;
use crate::diagnose::context::Findings;
use crate::diagnose::finding::Severity;
use crate::diagnose::routes::conflict;

pub fn check(findings: &mut Findings) {
    if !findings.has_any(&[Kind::Gateway, Kind::ListenerSet]) {
        return;
    }
    let services = findings.diagnosis.services;
    let (store, index) = (&services.cluster.store, services.gateways());
    for holder in store.all(Kind::Gateway).chain(store.all(Kind::ListenerSet)) {
        let title = holder.title();
        if let Some(gateway) = store.refusing_parent(holder) {
            let message = format!(
                "{} does not accept {title}. Its allowedListeners must allow namespace {}.",
                gateway.title(),
                holder.meta.namespace
            );
            let draft = findings.add(Severity::Error, holder.place("spec.parentRef.name"), message);
            draft.related(Some(gateway.place("spec.allowedListeners")), "the Gateway");
        }
        for listener in holder.gateway().into_iter().flat_map(|spec| &spec.listeners) {
            if index.is_conflicted(holder, listener) {
                let span = listener.port.span().unwrap_or(holder.name_span());
                findings.add(Severity::Error, span, format!("{title} has a conflict. {}", conflict(listener)));
            }
            for (namespace, name) in &listener.certificates {
                if !index.permits(holder, "Secret", namespace, name) {
                    let message = format!(
                        "Listener {} of {title} takes Secret {name} from another namespace, {namespace}. That needs \
                         a ReferenceGrant there, and the text has none.",
                        listener.name
                    );
                    findings.add(Severity::Warning, namespace.span().unwrap_or(holder.name_span()), message);
                }
            }
        }
    }
}
