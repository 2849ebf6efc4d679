//! An IngressClass or a GatewayClass: a name for the controller that serves it.

use super::check::{Cause, Check};
use super::{Kind, Meta};
use crate::source::{Field, Text};

#[derive(Clone, Debug)]
pub struct Class {
    pub controller: Field<Text>,
    /// An Ingress that names no class gets this one.
    pub is_default: bool,
}

impl Class {
    pub const DEFAULT_ANNOTATION: &str = "ingressclass.kubernetes.io/is-default-class";

    pub fn decode(check: &mut Check, kind: Kind, meta: &Meta) -> Self {
        let (root, path) = (check.root, Self::controller_path(kind));
        let controller = root.at(path).text_or("");
        let domain = controller.split_once('/').filter(|(_, path)| !path.is_empty()).map(|(domain, _)| domain);
        if check.require(root, path, "") && domain.is_none_or(|domain| super::syntax::dns_name(domain).is_some()) {
            check.reject(root, path, Cause::Invalid("must be a domain and a path, such as example.com/controller"));
        }
        Self { controller, is_default: meta.annotations.value(Self::DEFAULT_ANNOTATION) == Some("true") }
    }

    pub fn controller_path(kind: Kind) -> &'static str {
        if kind == Kind::IngressClass { "spec.controller" } else { "spec.controllerName" }
    }
}
