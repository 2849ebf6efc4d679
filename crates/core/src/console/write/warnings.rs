//! The API server's warnings, which kubectl prints once a command.

use super::Writer;
use crate::api::{self, Kind};
use crate::console::lookup;
use crate::yaml::Node;

impl Writer<'_> {
    /// For any request about this kind.
    pub(super) fn warn_of_kind(&mut self, kind: Kind) {
        if kind == Kind::Endpoints && self.cluster().behaviour.deprecates_endpoints {
            self.warn_once(lookup::DEPRECATION);
        }
    }

    /// For an object that the server has accepted.
    pub(super) fn warn_of_object(&mut self, kind: Kind, root: &Node) {
        for warning in api::warnings(kind, root, self.cluster().behaviour) {
            self.warn_once(&format!("Warning: {}", warning.text));
        }
    }

    fn warn_once(&mut self, line: &str) {
        if self.warned.insert(line.into()) {
            self.effect.warn(line);
        }
    }
}
