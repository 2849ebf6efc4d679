//! Who sends a request.

use crate::api::ip::Family;
use crate::store::{ClusterNode, Pod};

#[derive(Clone, Copy)]
pub struct Client<'a> {
    pub sender: Sender<'a>,
    /// A pod's own. It has no meaning for a client outside.
    pub namespace: &'a str,
    /// Where the pod runs, or where a request from outside arrives. It need not be a node of the cluster.
    pub node: &'a str,
}

#[derive(Clone, Copy)]
pub enum Sender<'a> {
    Pod(&'a Pod),
    /// A pod without labels, on the pod network and with the default DNS policy.
    AnyPod,
    /// A program on the node itself.
    Node(&'a ClusterNode),
    /// A machine whose address is not known. `outside_ip` stands in for it.
    Outside,
}

/// From a range that is kept for documentation.
pub fn outside_ip(family: Family) -> &'static str {
    if family == Family::V4 { "203.0.113.9" } else { "2001:db8::9" }
}

impl<'a> Client<'a> {
    pub fn of_pod(pod: &'a Pod) -> Self {
        Self { sender: Sender::Pod(pod), namespace: pod.namespace(), node: pod.node.as_ref().map_or("", |node| node) }
    }

    pub fn pod(&self) -> Option<&'a Pod> {
        if let Sender::Pod(pod) = self.sender { Some(pod) } else { None }
    }

    pub fn host(&self) -> Option<&'a ClusterNode> {
        if let Sender::Node(node) = self.sender { Some(node) } else { None }
    }

    pub fn is_outside(&self) -> bool {
        matches!(self.sender, Sender::Outside)
    }
}
