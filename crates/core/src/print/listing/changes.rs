//! Marks what differs from the result before.

use rustc_hash::FxHashMap;

use super::lines::{Item, Line};
use super::rows::Change;

/// Enough removed lines to see what happened.
const MOST_REMOVED: usize = 24;
/// How many earlier lines of one field are searched for a value. Each slice repeats some fields.
const MOST_COMPARED: usize = 8;

/// Where one field of one address or port stood, and where it stands.
#[derive(Default)]
struct Places {
    before: Vec<usize>,
    now: Vec<usize>,
}

fn key(line: &Line) -> (&str, &str) {
    (&line.field, &line.item_name)
}

/// The lines of now, marked, with the removed ones where they stood. A removed address shows only its IP.
pub fn mark(now: &[Line], before: &[Line]) -> Vec<Line> {
    let mut fields = FxHashMap::<_, Places>::with_capacity_and_hasher(before.len(), Default::default());
    for (place, line) in before.iter().enumerate() {
        fields.entry(key(line)).or_default().before.push(place);
    }
    let mut marked = Vec::with_capacity(now.len() + MOST_REMOVED);
    for (place, line) in now.iter().enumerate() {
        let stood = fields.get_mut(&key(line)).map_or(&[][..], |places| {
            places.now.push(place);
            &places.before
        });
        marked.push(Line { change: change(line, before, stood), ..line.clone() });
    }

    let mut removed = Vec::new();
    let mut next_place = 0;
    for line in before {
        let places = &fields[&key(line)].now;
        if let Some(&place) = places.iter().find(|&&place| place + 1 >= next_place) {
            if marked[place].change != Some(Change::Moved) {
                next_place = place + 1;
            }
        } else if places.is_empty() && (!line.item.is_address() || line.field == "ip") && removed.len() < MOST_REMOVED {
            if line.field == "notReadyAddresses" {
                // What became ready must not stand under this key.
                let is_ready = |line: &&Line| matches!(line.item, Item::Ready(_)) || line.field == "addresses";
                next_place += marked[next_place..].iter().take_while(is_ready).count();
            }
            removed.push((next_place, as_removed(line)));
        }
    }
    for (place, line) in removed.into_iter().rev() {
        // A list whose addresses all moved has lost nothing.
        let is_list = matches!(line.field.as_str(), "addresses" | "notReadyAddresses");
        if !is_list || marked.get(place).is_some_and(|next| next.is_removed() && next.field == "ip") {
            marked.insert(place, line);
        }
    }
    marked
}

/// `places` are where the line's field stood in `before`.
fn change(line: &Line, before: &[Line], places: &[usize]) -> Option<Change> {
    let is_bookkeeping = line.field.starts_with("metadata") && !line.field.contains(".labels");
    if is_bookkeeping {
        return None;
    }
    let Some(&first) = places.first() else { return Some(Change::Added) };
    let is_not_ready = |line: &Line| matches!(line.item, Item::NotReady(_));
    if is_not_ready(&before[first]) != is_not_ready(line) {
        return Some(Change::Moved);
    }
    let is_unchanged = places.iter().take(MOST_COMPARED).any(|&place| content(&before[place]) == content(line));
    (!is_unchanged).then_some(Change::Changed)
}

fn as_removed(line: &Line) -> Line {
    let text = match line.item {
        // The IP stands alone, so it takes the place of the key above it.
        Item::Endpoint(_) => {
            let (ip, outdented) = (content(line), line.text.replacen("  ", "", 1));
            format!("{}addresses: [{ip}]", outdented.trim_end_matches(ip)).into()
        }
        _ => line.text.clone(),
    };
    Line { text, item: Item::None, change: Some(Change::Removed), is_stub: false, ..line.clone() }
}

/// The line without its indentation and dash.
fn content(line: &Line) -> &str {
    line.text.trim_start_matches([' ', '-'])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn address(ip: &str, item: Item) -> Line {
        Line { text: format!("  - {ip}").into(), field: "ip".into(), item, item_name: ip.into(), ..Line::default() }
    }

    #[test]
    fn addresses_are_followed_by_their_ip() {
        let before = [address("a", Item::Ready(0)), address("b", Item::Ready(1)), address("c", Item::Ready(2))];
        let now = [address("a", Item::Ready(0)), address("d", Item::Ready(1)), address("c", Item::NotReady(0))];
        let marked = mark(&now, &before);
        let changes: Vec<_> = marked.iter().map(|line| (content(line), line.change)).collect();
        assert_eq!(
            changes,
            [("a", None), ("b", Some(Change::Removed)), ("d", Some(Change::Added)), ("c", Some(Change::Moved))]
        );
    }

    #[test]
    fn what_became_ready_does_not_stand_under_not_ready_addresses() {
        let key = |name: &str| Line { text: name.into(), field: name.into(), ..Line::default() };
        let shown = |now: &[Line], before: &[Line]| -> Vec<String> {
            mark(now, before).iter().map(|line| content(line).to_owned()).collect()
        };
        let now = [key("addresses"), address("a", Item::Ready(0))];
        let before = [key("notReadyAddresses"), address("a", Item::NotReady(0)), address("b", Item::NotReady(1))];
        assert_eq!(shown(&now, &before[..2]), ["addresses", "a"]);
        assert_eq!(shown(&now, &before), ["addresses", "a", "notReadyAddresses", "b"]);
    }

    #[test]
    fn a_removed_endpoint_is_one_line() {
        assert_eq!(as_removed(&address("10.0.0.1", Item::Endpoint(0))).text, "- addresses: [10.0.0.1]");
    }
}
