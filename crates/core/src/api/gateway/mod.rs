//! Gateway API 1.6. Its kinds are custom resources, which a cluster has once their definitions are installed.

mod grant;
mod listener;
mod route;

pub use grant::Grant;
pub use listener::{Allowed, Gateway, Listener, ListenerProtocol};
pub use route::{ParentRef, Redirect, Rewrite, Route, RouteMatch, RouteRule, ValueMatch};

pub const GROUP: &str = "gateway.networking.k8s.io";

/// A field in which an empty string names the core group, and so is not the same as none.
fn group_or<'a>(node: &'a crate::yaml::Node, default: &'a str) -> &'a str {
    if node.get("group").is_null() { default } else { node.get("group").str() }
}
