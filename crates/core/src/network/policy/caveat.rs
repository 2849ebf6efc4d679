//! Where a ruling rests on something that neither the paste nor the API settles.

use std::net::{IpAddr, Ipv4Addr};

use super::{Destination, Doubt, Ends, Party, Ruling, Tried, Who};
use crate::api::{Direction, IpBlock};

/// Where NodeLocal DNSCache is usually told to listen.
const NODE_LOCAL_DNS: IpAddr = IpAddr::V4(Ipv4Addr::new(169, 254, 20, 10));

#[derive(Clone, Copy)]
pub enum Caveat<'a> {
    /// This rule admits some outside addresses and not others. The ruling is for a sample one.
    ClientAddress(Tried<'a>),
    /// kube-proxy gives the connection the address of the pod's own node, from which all may pass.
    OwnNode,
}

fn blocks<'a>(tried: &Tried<'a>) -> impl Iterator<Item = &'a IpBlock> + use<'a> {
    tried.rule.peers.iter().filter_map(|peer| peer.block.as_ref())
}

impl<'a> Ends<'a> {
    pub(super) fn by_client_address(&self, other: &Party, tried: &[Tried<'a>]) -> Option<Caveat<'a>> {
        let sample = other.address.filter(|_| matches!(other.who, Who::Outside))?;
        let of_family = |rule: &Tried<'a>| blocks(rule).filter(move |it| it.cidr.addr().is_ipv4() == sample.is_ipv4());
        let admits_all = |rule: &Tried<'a>| {
            rule.rule.peers.is_empty() || of_family(rule).any(|it| it.cidr.prefix_len() == 0 && it.except.is_empty())
        };
        let on_port = || tried.iter().filter(|rule| rule.has_port);
        let choosy = on_port().find(|rule| of_family(rule).next().is_some())?;
        (!on_port().any(admits_all)).then_some(Caveat::ClientAddress(*choosy))
    }

    pub(super) fn by_own_node(&self, direction: Direction) -> Option<Caveat<'a>> {
        let is_masqueraded = direction == Direction::Ingress && !self.connection.keeps_client_ip;
        (is_masqueraded && self.receiver_node() == Some(self.connection.client.node)).then_some(Caveat::OwnNode)
    }

    /// A rule for port 53 of a link-local address shows that pods may ask a cache on their node instead.
    pub(super) fn with_node_local_dns(&self, ruling: Ruling<'a>, direction: Direction) -> Ruling<'a> {
        let (Ruling::Denied(tried), Direction::Egress, Destination::ClusterDns) =
            (&ruling, direction, self.connection.destination)
        else {
            return ruling;
        };
        let is_for_cache = |rule: &&Tried| {
            let is_link_local = |it: &&IpBlock| matches!(it.cidr.addr(), IpAddr::V4(start) if start.is_link_local());
            let is_for_dns = |it: &IpBlock| !rule.rule.ports.is_empty() || it.cidr.contains(&NODE_LOCAL_DNS);
            rule.has_port && blocks(rule).filter(is_link_local).any(is_for_dns)
        };
        let rule = tried.iter().find(is_for_cache).copied();
        rule.map_or(ruling, |rule| Ruling::Unknown(rule, Doubt::NodeLocalDns))
    }
}
