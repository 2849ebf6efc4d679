//! What the program in an image answers over HTTP, where a lesson describes it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// A lesson's own image. Lesson files and links store it, so fields are only ever added.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "an image, with `ports`, `server` and `paths`")]
pub struct OwnImage {
    /// The only TCP ports on which it listens. Without any, its pods' manifests decide.
    pub ports: Vec<i64>,
    /// Its `Server` header.
    pub server: Option<String>,
    /// A path that ends in `*` stands for all that start so.
    pub paths: BTreeMap<String, Page>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a reply, with `status` and `body`")]
pub struct Page {
    pub status: u16,
    /// A template: see `Visit::fill`.
    pub body: String,
}

impl Default for Page {
    fn default() -> Self {
        Self { status: 200, body: String::new() }
    }
}
