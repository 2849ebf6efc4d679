//! Which other releases accept what the chosen one rejects. Each is asked, so no rule has to know its own history.

use super::{Cause, Object, Rejection};
use crate::source::{Release, Version};

impl Object {
    /// In order. There are none if every release that can be chosen has this objection.
    pub fn releases_accepting(&self, rejection: &Rejection, chosen: Version) -> Vec<Release> {
        if matches!(rejection.cause, Cause::UnknownField | Cause::WrongType(_) | Cause::Allocated(_)) {
            return Vec::new();
        }
        let accepts = |release: Release| self.is_accepted_by(release, rejection);
        let mut others = Version::ALL.iter().filter(|&&version| version != chosen);
        // An objection that takes other objects to see is not made again, even by the chosen release.
        if !others.any(|version| accepts(version.release())) || accepts(chosen.release()) {
            return Vec::new();
        }
        let (earlier, later): (Vec<_>, Vec<_>) =
            Release::all().filter(|&release| accepts(release)).partition(|&release| release < chosen.release());
        if later.is_empty() { earlier } else { later }
    }

    fn is_accepted_by(&self, release: Release, rejection: &Rejection) -> bool {
        let again = Self::decode_as(self.kind, self.root.clone(), self.span, release.behaviour(), self.evidence);
        let is_at_fault = |found: &Rejection| match (&rejection.cause, &found.cause) {
            // A field inside an unknown one is not looked at.
            (Cause::NewField, _) => rejection.path.starts_with(&found.path) || found.path.starts_with(&rejection.path),
            // What cannot be decoded is not validated.
            (_, Cause::NewField) => true,
            _ => found.path == rejection.path,
        };
        !again.all_rejections().any(is_at_fault)
    }
}
