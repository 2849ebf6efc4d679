//! A ReferenceGrant: its namespace's consent to be named from other namespaces.

use super::GROUP;
use crate::api::Kind;
use crate::source::Text;
use crate::yaml::Node;

#[derive(Clone, Debug)]
pub struct Grant {
    /// The kinds of Gateway API that may refer, each with its namespace.
    pub from: Vec<(Kind, Text)>,
    /// The kinds of the core group that may be named. Without a name, all objects of the kind.
    pub to: Vec<(Text, Option<Text>)>,
}

impl Grant {
    pub fn decode(spec: &Node) -> Self {
        let from = spec.get("from").items().iter().filter(|from| from.get("group").str() == GROUP);
        let to = spec.get("to").items().iter().filter(|to| matches!(to.get("group").str(), "" | "core"));
        Self {
            from: from
                .filter_map(|from| Some((Kind::named(from.get("kind").str())?, from.get("namespace").scalar())))
                .collect(),
            to: to.map(|to| (to.get("kind").scalar(), to.get("name").text().map(|name| name.value))).collect(),
        }
    }
}
