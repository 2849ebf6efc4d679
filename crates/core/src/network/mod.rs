//! Where a Service's traffic goes. All that speaks of traffic reads it here, and nothing here words anything.

pub mod attachment;
pub mod backend_ref;
mod backends;
pub mod binds;
mod calls;
mod client;
mod configured;
pub mod dns;
pub mod entrance;
mod filters;
mod frontend;
pub mod http_rules;
pub mod ingress;
pub mod iptables;
pub mod listening;
pub mod mentions;
pub mod nginx;
mod offers;
pub mod policy;
pub mod proxy;
mod reach;
mod request;
pub mod stream;
mod target;
mod topology;
mod trace;
pub mod urls;

pub use backends::{Backend, backends, paired};
pub use calls::{Call, calls};
pub use client::{Client, Sender, outside_ip};
pub use mentions::Form;
pub use reach::{Reach, Reachability, address_as_alias, cluster_ips, ready_count, written_beside};
pub use request::{Request, node_names};
pub use target::{BadTarget, Scheme, Target};
pub use trace::{End, Outcome, Premise, Share, Step, Trace, trace};
