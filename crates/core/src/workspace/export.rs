//! A tab's objects as text: to copy or download, and as kubectl's table.

use super::Tab;
use crate::api::Kind;
use crate::print::listing::Layout;
use crate::print::listing::handout::Format;
use crate::print::{objects, table};
use crate::yaml::{self, Node};

const MOST_ROWS: usize = 4;

/// `Format::Text` is the clean YAML, without notes.
pub fn document(layout: Layout, format: Format, wording: &[(u32, String)]) -> String {
    if format != Format::Text {
        return Layout { pod: None, source_line: None, ..layout }.handout(format, wording);
    }
    let items = layout.objects();
    match (layout.tab, &items[..]) {
        (Tab::Endpoints, [endpoints]) => yaml::write::to_string(endpoints),
        // Where there is no Endpoints object, the slices are all there is to take away.
        (Tab::Endpoints, _) => document(Layout { tab: Tab::Slices, ..layout }, format, wording),
        (Tab::Slices, _) => yaml::write::to_string(&objects::list(&layout.state.cluster, items)),
    }
}

/// The table that `kubectl get` prints for the tab's `objects`, to its first few rows.
pub fn table(layout: &Layout, objects: &[Node]) -> String {
    if objects.is_empty() {
        return String::new();
    }
    let kind = match layout.tab {
        Tab::Endpoints => Kind::Endpoints,
        Tab::Slices => Kind::EndpointSlice,
    };
    let now = layout.state.cluster.clock();
    let text = table::table(kind, objects.iter().take(MOST_ROWS), table::Options::default(), now);
    match objects.len().saturating_sub(MOST_ROWS) {
        0 => text,
        more => format!("{text}… and {more} more\n"),
    }
}
