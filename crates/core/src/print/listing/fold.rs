//! The one rule by which a listing leaves things out.

use super::Layout;
use super::lines::{Item, Line};
use crate::api::keys;
use crate::explain::spot::Tab;

/// What a `...` stands for.
#[derive(Clone, Copy, PartialEq)]
pub enum Fold {
    Metadata,
    /// The ready pods of a subset or slice after the first.
    Addresses,
}

impl Fold {
    fn field(self) -> &'static str {
        match self {
            Self::Metadata => "metadata",
            Self::Addresses => "addresses",
        }
    }

    /// What the page sends back to open this fold in that subset or slice.
    pub fn id(self, block: usize) -> String {
        format!("{}.{block}", self.field())
    }

    /// Whether the line is still in the map or list that this fold shortens.
    fn surrounds(self, line: &Line) -> bool {
        match self {
            Self::Metadata => line.field.starts_with("metadata"),
            Self::Addresses => matches!(line.item, Item::Ready(_) | Item::Endpoint(_)) || line.is_removed(),
        }
    }

    fn ellipsis(self, first_hidden: &Line) -> Line {
        let text = if matches!(first_hidden.item, Item::Endpoint(_)) { "..." } else { "  ..." };
        let field = format!("{}...", self.field()).into();
        Line { text: text.into(), field, block: first_hidden.block, fold: Some(self), ..Line::default() }
    }
}

fn is_shown_metadata(layout: &Layout, line: &Line) -> bool {
    let is_slice = layout.tab == Tab::Slices;
    match line.field.as_str() {
        "metadata" | "metadata.name" => true,
        "metadata.namespace" => layout.state.namespace != "default",
        "metadata.labels" => is_slice,
        field => is_slice && field.strip_prefix("metadata.labels.") == Some(keys::SERVICE_NAME),
    }
}

pub fn fold(layout: &Layout, lines: Vec<Line>) -> Vec<Line> {
    let mut shown = Vec::with_capacity(lines.len());
    // An ellipsis waits for the end of the map or list that it shortens.
    let mut waiting: Option<Line> = None;
    let mut routine_block = None;
    let mut rest = lines.into_iter();
    let is_one_item = |a: &Line, b: &Line| a.item == b.item && a.block == b.block && a.item != Item::None;
    while let Some(item) = rest.as_slice().chunk_by(is_one_item).next() {
        let line = &item[0];
        let spot = line.spot(layout.results);
        shown.extend(waiting.take_if(|ellipsis| ellipsis.fold.is_some_and(|fold| !fold.surrounds(line))));
        let fold = if line.field.starts_with("metadata") && !is_shown_metadata(layout, line) {
            Some(Fold::Metadata)
        } else if spot.is_routine() {
            let is_first = routine_block != Some(line.block);
            routine_block = Some(line.block);
            let is_kept = is_first || item.iter().any(|line| line.change.is_some()) || layout.is_selected(&spot);
            (!is_kept).then_some(Fold::Addresses)
        } else {
            None
        };
        let fold = fold.filter(|fold| layout.open.is_empty() || !layout.open.contains(&fold.id(line.block)));
        waiting = waiting.or_else(|| Some(fold?.ellipsis(line)));
        let length = item.len();
        shown.extend(rest.by_ref().take(length).filter(|_| fold.is_none()));
    }
    shown.extend(waiting);
    shown
}
