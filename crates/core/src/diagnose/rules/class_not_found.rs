//! Warning. An Ingress or a Gateway names a class that is not there, while a pasted class has almost that name. No
//! controller serves an object of an unknown class. The fix names the pasted class.

use crate::api::Kind;
use crate::diagnose::context::Findings;
use crate::diagnose::finding::Severity;
use crate::network::entrance::Entrance;

pub fn check(findings: &mut Findings) {
    if !findings.has_any(&[Kind::IngressClass, Kind::GatewayClass]) {
        return;
    }
    let store = &findings.diagnosis.cluster.store;
    let ingresses = store.all(Kind::Ingress).map(|object| (object, Entrance::of_ingress(object, None)));
    for (object, entrance) in
        ingresses.chain(store.all(Kind::Gateway).map(|object| (object, Entrance::Gateway(object))))
    {
        let Some(((kind, class), meant)) = entrance.class().zip(entrance.meant_class(store)) else { continue };
        let message = format!(
            "{} names class {class}, and the text has no {} of that name. Without one, no controller serves it. \
             Did you mean {meant}?",
            object.title(),
            kind.name()
        );
        let changes = findings.source.replace(class.span(), meant);
        findings
            .add(Severity::Warning, class.span().unwrap_or(object.name_span()), message)
            .fix(&format!("Write {meant}"), changes);
    }
}
