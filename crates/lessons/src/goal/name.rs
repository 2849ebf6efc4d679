//! A goal on what the cluster's DNS answers.

use endpoints_core::{Analysis, RecordType};
use serde::{Deserialize, Serialize};

use super::bounds::{Bounds, Range};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "written as `{name: web}`")]
pub struct NameGoal {
    name: String,
    namespace: Option<String>,
    #[serde(rename = "type")]
    record_type: Option<String>,
    /// By default at least one.
    records: Option<Bounds>,
    /// Addresses or names that records must end in.
    #[serde(default)]
    includes: Vec<String>,
    otherwise: Option<String>,
}

impl NameGoal {
    fn record_type(&self) -> Option<RecordType> {
        self.record_type.as_deref().unwrap_or("A").parse().ok()
    }

    pub fn flaw(&self) -> Option<&'static str> {
        if self.record_type().is_none() {
            return Some("`type` must be A, AAAA, SRV or CNAME");
        }
        self.records?.flaw()
    }

    pub fn unmet(&self, analysis: &Analysis, namespace: &str) -> Option<String> {
        let namespace = self.namespace.as_deref().unwrap_or(namespace);
        let resolution = analysis.resolve(&self.name, self.record_type()?, namespace);
        let subject = format!("`{}` from namespace {namespace}", self.name);
        let records = self.records.unwrap_or(Bounds::Within(Range { min: Some(1), max: None }));
        let is_answered = |wanted: &&String| {
            resolution.answers.iter().any(|record| record.rsplit(' ').next() == Some(wanted.trim_end_matches('.')))
        };
        let reason = if resolution.status == "UNKNOWN" {
            format!("The cluster's DNS does not know {subject}.")
        } else if let Some(miscount) =
            records.unmet(&format!("DNS records for {subject}"), resolution.answers.len() as u32)
        {
            miscount
        } else {
            format!("No record for {subject} leads to `{}`.", self.includes.iter().find(|it| !is_answered(it))?)
        };
        Some(self.otherwise.clone().unwrap_or(reason))
    }
}
