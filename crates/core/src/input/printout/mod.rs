//! Reads what kubectl prints for people into the trees that its YAML would have given.

pub mod describe;
mod table;
mod table_cells;
mod table_layout;
mod table_objects;

use super::damage::masks;
use super::{BlockKind, Piece};
use crate::api::{Evidence, Kind, Object, ip};
use crate::input::fragment::fill;
use crate::source::{Origin, Span, Version};
use crate::yaml::Node;

/// One object as a printout shows it.
pub struct Sighting {
    pub kind: Kind,
    /// Needs no `apiVersion` or `kind`.
    pub root: Node,
    pub span: Span,
    pub evidence: Evidence,
}

impl Sighting {
    pub fn decode(self, version: Version) -> Object {
        let mut root = self.root;
        fill(&mut root, &["apiVersion"], self.kind.api_version().into());
        fill(&mut root, &["kind"], self.kind.name().into());
        let evidence = self.evidence.without(masks::hidden_address(&root));
        Object::decode_seen(self.kind, root, self.span, version, evidence)
    }
}

/// The objects in the table or description that is document `id`.
pub fn read(id: u32, text: &str, piece: &Piece) -> Vec<Sighting> {
    match piece.kind {
        BlockKind::Table => table::read(id, text, piece.command.as_ref()),
        _ => describe::read(id, text, piece.command.as_ref()).unwrap_or_default(),
    }
}

/// The `status` of a Service or an Ingress with these addresses. None at all is news too, and is seen at `origin`.
fn balancer_status(addresses: impl Iterator<Item = Node>, origin: Origin) -> Node {
    let entry = |address: Node| {
        let is_ip = ip::parse(address.str()).is_some() || masks::is_masked_ip(address.str());
        Node::map().at_origin(address.origin).with(if is_ip { "ip" } else { "hostname" }, address)
    };
    let ingress = Node::list(addresses.map(entry)).at_origin(origin);
    Node::map().with("loadBalancer", Node::map().with("ingress", ingress))
}

#[cfg(test)]
mod tests {
    use crate::input::Reading;
    use crate::source::{File, Version};
    use crate::yaml::Node;

    fn tree(text: &str) -> Node {
        let reading = Reading::default().update(vec![File::new("", text)], Version::default());
        reading.objects().next().unwrap().root.clone()
    }

    #[test]
    fn a_missing_address_is_told_from_one_that_is_not_shown() {
        let services = "NAME TYPE CLUSTER-IP EXTERNAL-IP PORT(S) AGE\nweb  LoadBalancer 10.96.0.7";
        for (text, addresses) in [
            (format!("{services} <pending> 80/TCP 1d"), Some(0)),
            (format!("{services} 80/TCP 1d"), Some(0)),
            (services.into(), None),
            ("Name: web\nType: LoadBalancer\nPort: <unset> 80/TCP".into(), Some(0)),
            ("Name: web\nType: LoadBalancer".into(), None),
            ("Name: door\nNamespace: a\nAddress:\nRules:".into(), Some(0)),
            ("Name: door\nNamespace: a\nAddress: 192.0.2.1,b.test".into(), Some(2)),
            ("NAME HOSTS ADDRESS PORTS AGE\ndoor * 80 1d".into(), Some(0)),
        ] {
            let tree = tree(&text);
            let listed = tree.at("status.loadBalancer.ingress");
            assert_eq!(listed.span().map(|_| listed.items().len()), addresses, "{text}");
        }
    }

    #[test]
    fn a_row_shows_the_class_and_hosts_of_an_ingress() {
        let spec = tree("NAME CLASS HOSTS ADDRESS PORTS AGE\ndoor nginx a.test,b.test 192.0.2.1 80 1d").take("spec");
        let hosts: Vec<_> = spec.get("rules").items().iter().map(|rule| rule.get("host").str()).collect();
        assert_eq!((spec.get("ingressClassName").str(), hosts), ("nginx", vec!["a.test", "b.test"]));
    }
}
