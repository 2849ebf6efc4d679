//! A goal on one field of an object, as `kubectl get -o jsonpath` prints it.

use endpoints_core::Analysis;
use endpoints_core::page::one_line;
use serde::{Deserialize, Serialize};

use super::bounds::{Bounds, Range};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
#[serde(expecting = "a field, such as `{of: service/web, path: .spec.type, is: NodePort}`")]
pub struct FieldGoal {
    /// `TYPE/NAME`.
    of: String,
    namespace: Option<String>,
    path: String,
    is: Option<String>,
    #[serde(default)]
    one_of: Vec<String>,
    not: Option<String>,
    min: Option<u32>,
    max: Option<u32>,
    /// Since the step began.
    changed: Option<bool>,
    otherwise: Option<String>,
}

impl FieldGoal {
    /// Asks for the value that the field has in `analysis`.
    pub fn as_it_is(
        of: String,
        own: Option<String>,
        path: String,
        analysis: &Analysis,
        namespace: &str,
    ) -> Option<Self> {
        let goal = Self { of, namespace: own, path, ..Self::default() };
        Some(Self { is: Some(goal.value(analysis, namespace).ok()?), ..goal })
    }

    fn bounds(&self) -> Option<Bounds> {
        self.min.or(self.max).map(|_| Bounds::Within(Range { min: self.min, max: self.max }))
    }

    pub fn flaw(&self) -> Option<&'static str> {
        let has_test = self.is.is_some() || !self.one_of.is_empty() || self.not.is_some() || self.changed.is_some();
        if !self.of.contains('/') {
            return Some("`of` must be a type and a name, such as `service/web`");
        }
        match self.bounds() {
            Some(bounds) => bounds.flaw(),
            None => (!has_test).then_some("a field needs one of `is`, `oneOf`, `not`, `min`, `max` and `changed`"),
        }
    }

    /// Empty if the field is not set.
    fn value(&self, analysis: &Analysis, namespace: &str) -> Result<String, String> {
        let path = self.path.trim_start_matches('{').trim_end_matches('}').trim_start_matches('.');
        let words = ["get".into(), self.of.clone(), format!("--output=jsonpath={{.{path}}}")];
        let output = analysis.kubectl(&words, self.namespace.as_deref().unwrap_or(namespace));
        if output.exit_code == 0 {
            return Ok(output.stdout);
        }
        Err(one_line(output.stderr.lines().find(|line| !line.starts_with("Warning")).unwrap_or_default()))
    }

    /// It names the present value and not the wanted one, which is often the answer.
    pub fn unmet(&self, now: &Analysis, start: &Analysis, namespace: &str) -> Option<String> {
        let subject = format!("`{}` of `{}`", self.path, self.of);
        let value = match self.value(now, namespace) {
            Ok(value) => value,
            Err(error) => return Some(format!("`{}` cannot be read: {error}", self.of)),
        };
        let holds = self.is.as_ref().is_none_or(|wanted| *wanted == value)
            && (self.one_of.is_empty() || self.one_of.contains(&value))
            && self.not.as_ref() != Some(&value)
            && self.bounds().is_none_or(|bounds| value.parse().is_ok_and(|number| bounds.holds(number)));
        let has_changed = || self.value(start, namespace).ok().as_ref() != Some(&value);
        let reason = match self.changed {
            _ if !holds && value.is_empty() => format!("{subject} is not set."),
            _ if !holds => format!("{subject} is `{}`, which is not what the step asks for.", one_line(&value)),
            Some(true) if !has_changed() => format!("{subject} has not changed in this step."),
            Some(false) if has_changed() => format!("{subject} has changed in this step."),
            _ => return None,
        };
        Some(self.otherwise.clone().unwrap_or(reason))
    }
}
