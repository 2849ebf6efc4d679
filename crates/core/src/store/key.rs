//! What tells one object from all others.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::api::{Kind, NamespacedName, Object};
use crate::source::Text;

/// Sorts by namespace first, so that a namespace's objects stand together.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Key {
    pub namespace: Text,
    pub kind: Kind,
    pub name: Text,
}

impl Key {
    pub fn new(kind: Kind, namespace: &str, name: &str) -> Self {
        Self {
            namespace: if kind.is_namespaced() { namespace.into() } else { Text::default() },
            kind,
            name: name.into(),
        }
    }

    pub fn of(object: &Object) -> Self {
        let name = crate::api::kept::key_name(object.kind, &object.root, &object.meta.name);
        Self::new(object.kind, &object.meta.namespace, &name)
    }

    /// `Deployment web`.
    pub fn title(&self) -> String {
        if self.kind.is_custom() { self.name.to_string() } else { format!("{} {}", self.kind.name(), self.name) }
    }
}

/// `namespace/Kind/name`, as events name an object.
impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}/{}/{}", self.namespace, self.kind.name(), self.name)
    }
}

impl TryFrom<String> for Key {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let [namespace, kind, name] = text.splitn(3, '/').collect::<Vec<_>>()[..] else {
            return Err(format!("\"{text}\" is not NAMESPACE/KIND/NAME"));
        };
        let known = Kind::served().chain(Kind::CUSTOM.iter().copied()).find(|known| known.name() == kind);
        Ok(Self::new(known.ok_or_else(|| format!("the kind {kind} is not known"))?, namespace, name))
    }
}

impl From<Key> for String {
    fn from(key: Key) -> Self {
        key.to_string()
    }
}

/// What events call a pod, whose name may be chance: `namespace/name` if it was written out, or else
/// `namespace/Kind/owner/slot/incarnation`. Its assumed name and addresses follow from this text.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", from = "String")]
pub struct PodId(Text);

impl PodId {
    pub fn written(name: &NamespacedName) -> Self {
        name.to_string().into()
    }

    pub fn made_by(owner: &Key, slot: &str, incarnation: usize) -> Self {
        format!("{owner}/{slot}/{incarnation}").into()
    }

    pub fn namespace(&self) -> &str {
        self.0.split('/').next().unwrap_or_default()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<String> for PodId {
    fn from(text: String) -> Self {
        Self(text.into())
    }
}

impl From<PodId> for String {
    fn from(id: PodId) -> Self {
        id.0.into()
    }
}
