//! `kubectl patch`.

use super::{Reach, Verb};
use crate::api::Kind;
use crate::api::patch::{self, PatchType};
use crate::console::flags::{NAMESPACE, OUTPUT};
use crate::console::write::flags::{DRY_RUN, FILENAME, LOCAL, RECORD};
use crate::console::write::{self, Attempt, Outcome, Writer};
use crate::console::{Flag, complete};
use crate::yaml::Node;

const PATCH: Flag = Flag::valued("patch", "PATCH").short('p');
const PATCH_FILE: Flag = Flag::valued("patch-file", "FILE");
const TYPE: Flag = Flag::valued("type", "TYPE").choices(&["strategic", "merge", "json"]);

const SUBRESOURCE: Flag = Flag::valued("subresource", "status").choices(&["status"]);

pub const VERB: Verb = Verb {
    name: "patch",
    arguments: "TYPE NAME",
    flags: &[PATCH, PATCH_FILE, TYPE, SUBRESOURCE, NAMESPACE, FILENAME, LOCAL, DRY_RUN, OUTPUT, RECORD],
    reach: Reach::Writes,
    run: |context, call, effect| write::run(context, call, effect, run),
    complete: |context, call| complete::resources(context, call, write::TYPES),
};

fn run(writer: &mut Writer) -> Outcome {
    let call = writer.call;
    let patch_type = match call.value(&TYPE).unwrap_or("strategic").to_ascii_lowercase().as_str() {
        "strategic" => PatchType::Strategic,
        "merge" => PatchType::Merge,
        "json" => PatchType::Json,
        other => return Err(format!("--type must be one of [json merge strategic], not \"{other}\"")),
    };
    let text = match (call.value(&PATCH), call.value(&PATCH_FILE)) {
        (Some(text), None) => text.to_owned(),
        (None, Some(file)) => writer.read(file)?.1,
        (None, None) => return Err("must specify --patch or --patch-file containing the contents of the patch".into()),
        _ => return Err("cannot specify --patch and --patch-file together".into()),
    };
    let change = crate::api::event_tree(&text).ok_or_else(|| format!("unable to parse {text:?} as YAML or JSON"))?;
    for target in writer.targets(&call.words)? {
        let is_status = match (call.value(&SUBRESOURCE), target.key.kind) {
            (None, _) => false,
            (Some("status"), Kind::Service | Kind::Ingress | Kind::Gateway) => true,
            _ => return Err("--subresource takes only the status of a Service, an Ingress or a Gateway here".into()),
        };
        let mut change = part_of(&change, is_status);
        writer.drop_unknown_fields(target.key.kind, &mut change);
        if let Some(is_changed) = writer.patch(&target, &change, patch_type, Attempt::Plain) {
            let next = patch::patch(&target.root, &change, patch_type).unwrap_or_default();
            writer.report_change(&target, &next, if is_changed { "patched" } else { "patched (no change)" });
        }
    }
    Ok(())
}

/// The API server takes an object's status only through its subresource, and nothing else through that.
fn part_of(change: &Node, is_status: bool) -> Node {
    if change.items().is_empty() {
        return match is_status {
            true => Node::map().with("status", change.get("status").clone()),
            false if change.is_map() => change.clone().with("status", Node::default()),
            false => change.clone(),
        };
    }
    Node::list(change.items().iter().filter(|step| step.get("path").str().starts_with("/status") == is_status).cloned())
}
