//! What each field of a manifest means, from `fields.txt`. `api::schema` says which fields there are.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::api::Kind;
use crate::api::schema::{self, FieldShape, Shape};

#[derive(Clone, Copy, Default)]
pub struct Help {
    /// Empty for a field that the table leaves out.
    pub text: &'static str,
    pub is_required: bool,
    /// With `|` between them.
    choices: &'static str,
}

static TABLE: LazyLock<FxHashMap<(&str, &str), Help>> = LazyLock::new(|| {
    let (mut table, mut owners) = (FxHashMap::default(), "");
    for line in include_str!("fields.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let Some((head, text)) = line.strip_prefix("  ").and_then(|row| row.split_once(' ')) else {
            owners = line;
            continue;
        };
        let (name, choices) = head.split_once('=').unwrap_or((head, ""));
        let help = Help { text, is_required: name.ends_with('!'), choices };
        table.extend(owners.split(' ').map(|owner| ((owner, name.trim_end_matches(['!', '.'])), help)));
    }
    table
});

impl Help {
    pub fn of_kind(kind: Kind) -> Self {
        TABLE.get(&(kind.name(), "")).copied().unwrap_or_default()
    }

    pub fn of_field(owner: Shape, name: &str) -> Self {
        TABLE.get(&(owner.name(), name)).or_else(|| TABLE.get(&("*", name))).copied().unwrap_or_default()
    }

    pub fn choices(self) -> impl Iterator<Item = &'static str> {
        self.choices.split_terminator('|')
    }
}

/// The field at a path such as `spec.ports.port`, which passes through lists. An error has the step that is not there.
pub fn find(kind: Kind, path: &str) -> Result<(FieldShape, Help), &str> {
    let (mut owner, mut found) = (schema::root(kind.name()).ok_or(path)?, Err(path));
    for step in path.split('.') {
        let field = owner.field(step).ok_or(step)?;
        found = Ok((field, Help::of_field(owner, step)));
        owner = field.shape.item().unwrap_or(field.shape);
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    fn all_fields(shape: Shape, found: &mut Vec<(Shape, &'static str)>) {
        for field in shape.fields() {
            found.push((shape, field.name));
            all_fields(field.shape.item().unwrap_or(field.shape), found);
        }
    }

    #[test]
    fn every_row_is_about_a_field() {
        let mut fields = Vec::new();
        Kind::served().filter_map(|kind| schema::root(kind.name())).for_each(|shape| all_fields(shape, &mut fields));
        for &(owner, name) in TABLE.keys() {
            let fits =
                |&(shape, field): &(Shape, &str)| ["*", shape.name()].contains(&owner) && ["", field].contains(&name);
            assert!(fields.iter().any(fits), "{owner}.{name}");
        }
    }

    #[test]
    fn every_field_on_a_requests_way_has_help() {
        for kind in [Kind::Service, Kind::Endpoints, Kind::EndpointSlice, Kind::Ingress, Kind::NetworkPolicy] {
            let mut fields = Vec::new();
            all_fields(schema::root(kind.name()).unwrap(), &mut fields);
            for (owner, name) in fields.into_iter().filter(|(owner, _)| owner.name() != "ManagedFieldsEntry") {
                assert!(!Help::of_field(owner, name).text.is_empty(), "{}.{name}", owner.name());
            }
        }
    }
}
