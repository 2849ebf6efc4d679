//! `kubectl diff`: what `apply` would change, from a dry run on the server.

use similar::TextDiff;

use super::{Reach, Verb};
use crate::api::Kind;
use crate::console::flags::{NAMESPACE, SELECTOR};
use crate::console::write::flags::FILENAME;
use crate::console::write::manifests::Manifest;
use crate::console::write::{self, Attempt, Outcome, Writer, with_path};
use crate::console::{Context, complete};
use crate::endpoints::Services;
use crate::workloads::Action;
use crate::yaml::{self, Node};

/// The time that a comparison takes grows with the square of this.
const MOST_LINES: usize = 10_000;

pub const VERB: Verb = Verb {
    name: "diff",
    arguments: "",
    flags: &[FILENAME, NAMESPACE, SELECTOR],
    reach: Reach::Writes,
    run: |context, call, effect| write::run(context, call, effect, run),
    complete: complete::nothing,
};

fn run(writer: &mut Writer) -> Outcome {
    let mut accepted = Vec::new();
    for Manifest { key, root, .. } in writer.manifests()? {
        if writer.admit(&key, &root, Action::Apply { manifest: yaml::write::to_string(&root) }, Attempt::Plain) {
            accepted.push((key, root));
        }
    }
    let services = Services::new(writer.cluster().clone());
    for (key, root) in accepted {
        let mut live = write::served(writer.present(), &key);
        let mut merged = write::served(Context::new(&services, &key.namespace), &key).unwrap_or_default();
        // No controller acts on a dry run.
        if let Some(live) = &live {
            merged = merged.with("status", live.get("status").clone());
            let revision = live.at("metadata.annotations").get(crate::api::keys::REVISION);
            if !revision.is_null() {
                let annotations = merged.at("metadata.annotations").clone();
                let annotations = annotations.with(crate::api::keys::REVISION, revision.clone());
                merged = with_path(&merged, "metadata.annotations", annotations);
            }
        } else if writer.cluster().store.workload(&key).is_some() {
            merged = merged.with("status", Node::map());
        }
        if key.kind == Kind::Secret {
            let before = live.clone().unwrap_or_default();
            live = live.map(|live| masked(live, &merged, "*** (before)"));
            merged = masked(merged, &before, "*** (after)");
        }
        let [before, after] =
            [live, Some(merged)].map(|root| root.as_ref().map(yaml::write::to_string).unwrap_or_default());
        if before == after {
            continue;
        }
        if before.lines().count().max(after.lines().count()) > MOST_LINES {
            return Err(format!("{} has over {MOST_LINES} lines, which is the limit of diff here", key.title()));
        }
        let version = root.get("apiVersion").str().replace('/', ".");
        let name = [&version, root.get("kind").str(), &key.namespace, root.at("metadata.name").str()].join(".");
        let (old, new) = (format!("/tmp/LIVE/{name}"), format!("/tmp/MERGED/{name}"));
        writer.effect.say(&format!("diff -u -N {old} {new}"));
        writer.effect.output.stdout +=
            &TextDiff::from_lines(&before, &after).unified_diff().header(&old, &new).to_string();
        writer.effect.output.exit_code = 1;
    }
    Ok(())
}

/// kubectl shows which values of a Secret differ, and not what they are.
fn masked(secret: Node, other: &Node, changed: &str) -> Node {
    let data = secret.get("data").entries().iter().fold(Node::default(), |data, entry| {
        let theirs = other.get("data").get(&entry.key);
        data.with(&entry.key, if theirs.is_null() || theirs.str() == entry.node.str() { "***" } else { changed })
    });
    secret.with("data", data)
}
