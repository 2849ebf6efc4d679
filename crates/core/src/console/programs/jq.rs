//! `jq`, for a filter that is only a path. Courses use no more of it around Services.

use super::text::Options;
use crate::console::{Context, Effect};
use crate::print::jsonpath::{self, Path};
use crate::yaml::{Node, Value, json};

pub fn run(context: Context, words: &[&str], effect: &mut Effect) -> Result<(), String> {
    let mut options = Options::read(words, "rcM", "")?;
    let filter = if options.words.is_empty() { "." } else { options.words.remove(0) };
    let parts: Vec<&str> = filter.split('|').map(str::trim).collect();
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "._-[]".contains(c);
    if !parts.iter().all(|part| part.starts_with('.') && part.chars().all(is_plain)) {
        return Err("jq takes only a path here, such as .items[].metadata.name. For more, use -o jsonpath".into());
    }
    let path = parts.iter().map(|part| part.trim_end_matches('.')).collect::<String>();
    let path = Path::parse(&path.replace("[]", "[*]").replace(".[", "["))?;
    let Some(root) = crate::api::event_tree(&options.input(context)?) else {
        effect.fail("jq: error: the input is not JSON");
        return Ok(());
    };
    let (mut found, null) = (path.find(&root, &root).unwrap_or_default(), Node::default());
    if found.is_empty() && !filter.contains("[]") {
        found.push(&null);
    }
    for node in found {
        let is_text = matches!(node.value, Value::Str(_));
        let is_bare = if is_text { options.has('r') } else { options.has('c') };
        effect.say(if is_bare { jsonpath::text(node) } else { json::to_string(node) }.trim_end_matches('\n'));
    }
    Ok(())
}
