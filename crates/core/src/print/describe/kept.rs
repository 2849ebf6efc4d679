//! ConfigMaps, Secrets and ServiceAccounts.

use itertools::Itertools;

use super::Sheet;
use crate::api::{Kind, kept};
use crate::print::cells::or;
use crate::words::one_line;
use crate::yaml::Node;

pub fn config_map(sheet: &mut Sheet, object: &Node) {
    sheet.line("\nData\n====");
    for (key, value) in kept::values(Kind::ConfigMap, object) {
        sheet.line(&format!("{}:\n----\n{value}\n", one_line(&key)));
    }
    sheet.line("\nBinaryData\n====");
    sizes(object.get("binaryData")).for_each(|(key, size)| sheet.line(&format!("{key}: {size} bytes")));
    sheet.line("");
}

/// kubectl shows only how long each value is.
pub fn secret(sheet: &mut Sheet, object: &Node) {
    sheet.line("");
    sheet.field("Type", object.get("type").str());
    sheet.line("\nData\n====");
    sizes(object.get("data")).for_each(|(key, size)| sheet.field(&key, &format!("{size} bytes")));
}

pub fn service_account(sheet: &mut Sheet, object: &Node) {
    for (heading, key) in [("Image pull secrets", "imagePullSecrets"), ("Mountable secrets", "secrets")] {
        let mut names = object.get(key).items().iter().map(|secret| one_line(secret.get("name").str()));
        sheet.indented(heading, or(&names.join("\n\t"), "<none>"));
    }
    sheet.field("Tokens", "<none>");
}

fn sizes(encoded: &Node) -> impl Iterator<Item = (String, usize)> {
    let size = |node: &Node| kept::decode(node.str()).map_or(0, |bytes| bytes.len());
    encoded.entries().iter().map(|entry| (one_line(&entry.key), size(&entry.node))).sorted()
}
