//! A name with addresses of both families. A client that fails with one tries the other.

use super::{HopResult, Outcome, Step, Trace};
use crate::api::ip::Family;
use crate::network::Target;
use crate::source::Text;

impl Trace<'_> {
    pub(super) fn dial_either_family(
        &mut self,
        addresses: &[Text],
        target: &Target,
        is_listed: bool,
    ) -> HopResult<Outcome> {
        let of = |family| addresses.iter().filter(|ip| Family::of(ip) == family).map(Text::to_string).collect();
        let has = |family| self.client.pod().is_none_or(|pod| pod.ips.is_empty() || pod.ip(family).is_some());
        let (first, second): (Vec<String>, Vec<String>) = (of(Family::V4), of(Family::V6));
        if first.is_empty() || !second.is_empty() && !has(Family::V4) {
            return self.dial(second, target, is_listed);
        }
        let (may_try_again, before) = (!second.is_empty() && has(Family::V6), self.steps.len());
        let failure = match self.dial(first, target, is_listed) {
            Err(failure @ (Outcome::Refused | Outcome::Dropped)) if may_try_again && self.routed().is_none() => failure,
            result => return result,
        };
        let mut again = Self::new(self.services, self.client, self.protocol);
        let result = again.dial(second, target, is_listed);
        if matches!(result, Err(Outcome::Refused | Outcome::Dropped)) {
            return Err(failure);
        }
        let given_up = Step::OtherFamily(self.dialled.take().unwrap_or_default(), failure);
        again.steps.splice(..0, self.steps.drain(..before).chain([given_up]));
        *self = again;
        result
    }
}
