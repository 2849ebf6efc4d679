//! Opened files share the editor's one text, each under a comment with its name. `-f` gets them back as edited.

use endpoints_core::page::Query;

use crate::snapshot::Snapshot;

/// The page's query holds only the name of a file whose text is in the editor.
pub fn opened(query: &Query) -> impl Iterator<Item = &str> {
    query.files.iter().filter(|(_, text)| text.is_empty()).map(|(name, _)| name.as_str())
}

/// The query with the present text of each opened file.
pub fn filled(query: &Query) -> Query {
    let names: Vec<&str> = opened(query).collect();
    let whole = if names.is_empty() { String::new() } else { crate::bridge::editor::text() };
    let files = query.files.iter().filter_map(|(name, text)| {
        Some((name.clone(), if text.is_empty() { part(&whole, name, &names)? } else { text }.to_owned()))
    });
    Query { files: files.collect(), ..query.clone() }
}

/// The open files and then the added ones, and what to tell of a name that was open already.
///
/// A browser tells no folder. So a file takes the place of one of its name only if both name the same objects.
pub fn joined(open: Snapshot, mut added: Snapshot) -> (Snapshot, Option<String>) {
    let (mut text, mut files, mut notice) = (headed(&open), open.files.clone(), None);
    let (added_text, added_files) = (headed(&added), added.files.clone());
    added.text.clone_from(&added_text);
    for name in added.files.iter_mut().filter(|name| open.files.contains(name)) {
        let old = part(&text, name, &files).unwrap_or_default().to_owned();
        if identities(&old).eq(identities(part(&added_text, name, &added_files).unwrap_or_default())) {
            notice = Some(format!("{name} took the place of the open file of that name. Undo brings that back."));
            text = text.replacen(&old, "", 1);
            files.retain(|own| own != name);
        } else {
            let other =
                (2..).map(|number| format!("{number}-{name}")).find(|it| !open.files.contains(it)).unwrap_or_default();
            notice = Some(format!("Another file named {name} is open, so this one is called {other}."));
            added.text = added.text.replacen(&format!("# {name}\n"), &format!("# {other}\n"), 1);
            *name = other;
        }
    }
    let kept = text.trim_end().trim_end_matches("\n---");
    let text = if kept.is_empty() { added.text } else { format!("{kept}\n---\n{}", added.text) };
    (Snapshot { text, files: [files, added.files].concat(), ..open }, notice)
}

fn headed(Snapshot { text, files, .. }: &Snapshot) -> String {
    match &files[..] {
        [only] if !text.starts_with(&format!("# {only}\n")) => format!("# {only}\n{text}"),
        _ => text.clone(),
    }
}

/// The lines that say which objects a file has.
fn identities(text: &str) -> impl Iterator<Item = &str> {
    let starts = ["kind:", "metadata: {", "  name:", "  namespace:"];
    text.lines().filter(move |line| starts.iter().any(|start| line.starts_with(start)))
}

/// The part of `text` that came from the file `name`, which is one of `names`.
fn part<'a>(text: &'a str, name: &str, names: &[impl AsRef<str>]) -> Option<&'a str> {
    if names.len() == 1 {
        return Some(text);
    }
    let start = |name: &str| {
        let heading = format!("# {name}\n");
        text.match_indices(&heading).map(|(at, _)| at).find(|&at| at == 0 || text[..at].ends_with('\n'))
    };
    let from = start(name)?;
    let to = names.iter().filter_map(|other| start(other.as_ref())).filter(|&at| at > from).min();
    Some(&text[from..to.unwrap_or(text.len())])
}

#[cfg(test)]
mod tests {
    use super::part;

    #[test]
    fn a_file_reaches_to_the_next_name() {
        let (text, names) = ("# a.yaml\nx: 1\n---\n# b.yaml\ny: 2\n", ["a.yaml", "b.yaml", "gone.yaml"]);
        let parts = names.map(|name| part(text, name, &names));
        assert_eq!(parts, [Some("# a.yaml\nx: 1\n---\n"), Some("# b.yaml\ny: 2\n"), None]);
    }
}
