//! The lines of Endpoints or slices, each knowing what it shows.

use super::Layout;
use super::fold::Fold;
use super::rows::Change;
use crate::endpoints::Results;
use crate::explain::spot::{Spot, Tab};
use crate::print::objects;
use crate::source::{Origin, Text};
use crate::yaml::Node;
use crate::yaml::write::{Place, each_line};

/// Enough lines for a pod's address.
const USUAL_HEIGHT: usize = 16;

#[derive(Clone, Default)]
pub struct Line {
    pub text: Text,
    /// The path within the address, or else within the subset or object: `ip`, `ports.name`, `metadata.name`.
    pub field: Text,
    /// The subset or slice.
    pub block: usize,
    pub item: Item,
    /// The IP of its address or the name of its port. With `field`, it finds the line again in the next result.
    pub item_name: Text,
    pub origin: Origin,
    pub change: Option<Change>,
    /// This line stands for those of a fold.
    pub fold: Option<Fold>,
    /// This line, its IP, stands for a whole address that is not printed yet.
    pub is_stub: bool,
}

/// What a line is part of, by its place in the subset or slice.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Item {
    #[default]
    None,
    Ready(usize),
    NotReady(usize),
    Endpoint(usize),
    SubsetPort(usize),
    SlicePort(usize),
}

impl Item {
    pub fn is_address(self) -> bool {
        matches!(self, Self::Ready(_) | Self::NotReady(_) | Self::Endpoint(_))
    }
}

impl Line {
    pub fn is_removed(&self) -> bool {
        self.change == Some(Change::Removed)
    }

    pub fn spot<'a>(&'a self, results: &'a Results) -> Spot<'a> {
        let mut spot = Spot {
            field: &self.field,
            block: self.block,
            origin: self.origin,
            is_null: self.item == Item::None && self.text.ends_with("null"),
            is_removed: self.is_removed(),
            ..Spot::default()
        };
        let subset = results.subsets().get(self.block);
        let slice = results.slices.get(self.block);
        match self.item {
            Item::None => {}
            Item::Ready(place) => {
                spot.address = subset.and_then(|subset| subset.ready.get(place));
                spot.is_ready = true;
            }
            Item::NotReady(place) => spot.address = subset.and_then(|subset| subset.not_ready.get(place)),
            Item::Endpoint(place) => {
                spot.endpoint = slice.and_then(|slice| slice.endpoints.get(place));
                spot.address = spot.endpoint.map(|endpoint| &endpoint.address);
                spot.is_ready = spot.endpoint.is_some_and(|endpoint| endpoint.is_ready() && !endpoint.is_terminating());
            }
            Item::SubsetPort(place) => spot.port = subset.and_then(|subset| subset.ports.get(place)),
            Item::SlicePort(place) => spot.port = slice.and_then(|slice| slice.ports.get(place)),
        }
        spot
    }
}

/// The lines of an outline, with one stub for each address.
pub fn of(layout: &Layout, objects: Vec<Node>) -> Vec<Line> {
    let mut lines = Vec::new();
    let mut add = |text: &str, origin, (field, block, item): (&str, usize, Item)| {
        let is_stub = item.is_address();
        if is_stub
            && (field != "ip" || lines.last().is_some_and(|last: &Line| (last.block, last.item) == (block, item)))
        {
            return;
        }
        let mut line = Line { text: text.into(), field: field.into(), block, item, origin, is_stub, ..Line::default() };
        let spot = line.spot(layout.results);
        line.item_name = match (spot.address, spot.port) {
            (Some(address), _) => address.ip.value.clone(),
            (None, Some(port)) => port.name().into(),
            (None, None) => Text::default(),
        };
        lines.push(line);
    };
    match layout.tab {
        Tab::Endpoints => {
            for endpoints in &objects {
                each_line(endpoints, &mut |text, place| add(text, place.origin, in_endpoints(place)));
            }
        }
        Tab::Slices if layout.is_full && !objects.is_empty() => {
            let list = objects::list(&layout.state.cluster, objects);
            each_line(&list, &mut |text, place| add(text, place.origin, in_list(place)));
        }
        Tab::Slices => {
            for (block, slice) in objects.iter().enumerate() {
                if block > 0 {
                    add("---", Origin::Default, ("separator", block, Item::None));
                }
                each_line(slice, &mut |text, place| {
                    add(text, place.origin, in_slice(&place.path, block, &place.indices))
                });
            }
        }
    }
    lines
}

/// The lines that a stub stands for.
pub fn of_address(layout: &Layout, stub: &Line) -> Vec<Line> {
    let spot = stub.spot(layout.results);
    // It is printed at its depth, on which its indentation and wrapping depend.
    let within = |key, node| Node::map().with(key, Node::list([node]));
    let (root, locate): (Node, Locate) = match (spot.endpoint.map(objects::endpoint), spot.address) {
        (Some(endpoint), _) if layout.is_full => (within("items", within("endpoints", endpoint)), in_list),
        (Some(endpoint), _) => (within("endpoints", endpoint), |place| in_slice(&place.path, 0, &place.indices)),
        (None, Some(address)) => (within("subsets", within("addresses", objects::address(address))), in_endpoints),
        (None, None) => return Vec::new(),
    };
    let mut lines = Vec::with_capacity(USUAL_HEIGHT);
    each_line(&root, &mut |text, place| {
        let (field, _, item) = locate(place);
        if item.is_address() {
            let (text, field, item_name) = (text.into(), field.into(), stub.item_name.clone());
            lines.push(Line { text, field, item_name, origin: place.origin, is_stub: false, ..*stub });
        }
    });
    lines
}

/// Finds a line's field, block and item.
type Locate = fn(&Place) -> (&str, usize, Item);

fn in_list(place: &Place) -> (&str, usize, Item) {
    match (place.path.strip_prefix("items."), place.indices.split_first()) {
        (Some(path), Some((&block, indices))) => in_slice(path, block, indices),
        _ => ("list", 0, Item::None),
    }
}

fn in_endpoints(place: &Place) -> (&str, usize, Item) {
    let path = place.path.strip_prefix("subsets.").unwrap_or(&place.path);
    match place.indices[..] {
        [block, at, ..] if let Some(field) = path.strip_prefix("addresses.") => (field, block, Item::Ready(at)),
        [block, at, ..] if let Some(field) = path.strip_prefix("notReadyAddresses.") => {
            (field, block, Item::NotReady(at))
        }
        [block, at, ..] if path.starts_with("ports.") => (path, block, Item::SubsetPort(at)),
        [block, ..] => (path, block, Item::None),
        [] => (path, 0, Item::None),
    }
}

fn in_slice<'a>(path: &'a str, block: usize, indices: &[usize]) -> (&'a str, usize, Item) {
    match (path.split_once('.'), indices) {
        (Some(("endpoints", "addresses")), &[at, _]) => ("ip", block, Item::Endpoint(at)),
        (Some(("endpoints", field)), &[at, ..]) => (field, block, Item::Endpoint(at)),
        (Some(("ports", _)), &[at, ..]) => (path, block, Item::SlicePort(at)),
        _ => (path, block, Item::None),
    }
}
