//! A Gateway or a route. kubectl prints each field of a custom resource under a title that it makes from the key.

use super::sheet::{Row, find};
use crate::api::schema::{self, Form, Shape};
use crate::api::{Kind, Part};
use crate::source::Field;
use crate::words::fold;
use crate::yaml::{Entry, Node, Value};

/// The lists in a status, which has no schema.
const STATUS_LISTS: [&str; 5] = ["addresses", "conditions", "listeners", "parents", "supportedKinds"];

pub fn kind(rows: &[Row]) -> Option<Kind> {
    let kind = Kind::named(find(rows, "Kind")?.text)?;
    (kind.is_gateway_api() && find(rows, "API Version")?.text.starts_with(kind.group())).then_some(kind)
}

/// The header, `spec` and `status`. Only indentation shows what belongs to what.
pub fn read(kind: Kind, rows: &[Row], unknown: &mut Vec<Part>) -> Node {
    let shape = schema::root(kind.name()).unwrap_or(Shape::ANY);
    let first = rows.iter().position(|row| row.key.text == "API Version").unwrap_or_default();
    let mut root = Node::new(Value::Map(entries(&rows[first..], shape)));
    root.entries_at("").into_iter().for_each(|entries| entries.retain(|entry| entry.key.as_str() != "metadata"));
    unknown.extend(root.get("spec").entries().is_empty().then_some(Part::Rules));
    root
}

/// Each row with the deeper rows that follow it.
fn branches<'a>(mut rows: &'a [Row<'a>]) -> impl Iterator<Item = (&'a Row<'a>, &'a [Row<'a>])> {
    std::iter::from_fn(move || {
        let (head, rest) = rows.split_first()?;
        let below;
        (below, rows) = rest.split_at(rest.iter().take_while(|row| row.indent > head.indent).count());
        Some((head, below))
    })
}

fn entries(rows: &[Row], shape: Shape) -> Vec<Entry> {
    let entry = |(head, below): (&Row, &[Row])| {
        let title = head.key.text.replace(' ', "");
        let (key, shape) = match (shape.values(), shape.form()) {
            (Some(values), _) => (untitled(&title), values),
            (_, Form::Any) => (untitled(&title), Shape::ANY),
            _ => shape.fields().iter().find(|it| fold(it.name) == fold(&title)).map(|it| (it.name.into(), it.shape))?,
        };
        let shape = if shape == Shape::ANY && STATUS_LISTS.contains(&key.as_str()) { Shape::ANY_LIST } else { shape };
        Some(Entry { key: Field::new(key, head.key.origin()), node: value(head, below, shape) })
    };
    branches(rows).filter_map(entry).collect()
}

fn untitled(title: &str) -> String {
    let mut letters = title.chars();
    letters.next().map(|first| first.to_ascii_lowercase()).into_iter().chain(letters).collect()
}

fn value(head: &Row, below: &[Row], shape: Shape) -> Node {
    let cell = head.value;
    match (shape.item(), shape.form()) {
        (Some(item), _) if item.is_scalar() => head.key.means(Node::list(below.iter().map(|row| row.whole.into()))),
        (Some(item), _) => {
            // Nothing marks an item. Its keys are in order, so the next begins where they start again.
            let all = entries(below, item);
            let items = all.chunk_by(|a, b| a.key.as_str() < b.key.as_str());
            head.key
                .means(Node::list(items.map(|item| Node::new(Value::Map(item.to_vec())).at_origin(item[0].key.origin))))
        }
        (_, Form::Map) => head.key.means(Node::new(Value::Map(entries(below, shape)))),
        (_, Form::Any) if cell.text.is_empty() && !below.is_empty() => {
            head.key.means(Node::new(Value::Map(entries(below, shape))))
        }
        (_, Form::Integer | Form::Any) => cell.number_or_name(),
        (_, Form::Boolean) => cell.flag().unwrap_or_default(),
        _ => cell.into(),
    }
}
