//! `kubectl cp`: one file into a pod, or out of it.

use super::{Reach, Verb, exec};
use crate::console::client::files;
use crate::console::{Call, Context, Effect, PodShell, Shell, complete};

pub const VERB: Verb = Verb {
    name: "cp",
    arguments: "FILE POD:PATH | POD:PATH FILE",
    flags: &[exec::CONTAINER],
    reach: Reach::Changes,
    run,
    complete: complete::nothing,
};

fn run(context: Context, call: &Call, effect: &mut Effect) -> Result<(), String> {
    let [from, to] = call.words[..] else { return Err(call.wrong_arguments()) };
    let ((name, path), is_upload) = match (from.split_once(':'), to.split_once(':')) {
        (None, Some(remote)) => (remote, true),
        (Some(remote), None) => (remote, false),
        _ => return Err("one of src or dest must be a remote file specification".into()),
    };
    let (namespace, name) = name.split_once('/').unwrap_or((call.namespace(context), name));
    let Some(pod) = exec::find(context, namespace, name, effect)? else { return Ok(()) };
    let first = pod.spec.containers.first().map_or("", |container| container.name.as_str());
    let container = call.value(&exec::CONTAINER).unwrap_or(first).into();
    let inside = PodShell { namespace: namespace.into(), name: pod.name.to_string(), container, ..PodShell::default() };
    if !is_upload {
        let shell = Shell { pod: Some(inside), ..Shell::default() };
        let text = files::text(Context { shell: &shell, ..context }, path);
        return effect.shell.write(to, text.ok_or_else(|| files::not_known(path))?);
    }
    let text = context.file(from).ok_or_else(|| format!("{from} doesn't exist in local filesystem"))?;
    let own_name = from.rsplit('/').next().filter(|_| path.ends_with('/')).unwrap_or_default();
    effect.shell.pod = Some(inside);
    files::open(&format!("{path}{own_name}"), &text, effect)?;
    effect.shell.pod = None;
    Ok(())
}
