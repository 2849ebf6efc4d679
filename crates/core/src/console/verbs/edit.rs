//! `kubectl edit`: one command hands out the object's text, and `save` takes the edited text back.

use serde::{Deserialize, Serialize};

use super::{Reach, Verb};
use crate::api::patch::{self, PatchType};
use crate::console::flags::NAMESPACE;
use crate::console::shell_options::ShellOptions;
use crate::console::write::flags::FILENAME;
use crate::console::write::{self, Attempt, Outcome, Writer, manifests, with_path};
use crate::console::{Call, Context, Effect, Shell, complete, line, programs};
use crate::store::Key;
use crate::yaml::{self, Node};

pub const VERB: Verb = Verb {
    name: "edit",
    arguments: "TYPE NAME",
    flags: &[NAMESPACE, FILENAME],
    reach: Reach::Writes,
    run: |context, call, effect| write::run(context, call, effect, open),
    complete: |context, call| complete::resources(context, call, write::TYPES),
};

/// What is open in an editor.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Editing {
    pub subject: Edited,
    /// As it was when it was opened.
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Edited {
    Object(Key),
    /// A file of the session, by its name.
    File(String),
}

/// Where the program that `KUBE_EDITOR` names finds the object.
const SCRATCH_FILE: &str = "/tmp/kubectl-edit.yaml";

fn open(writer: &mut Writer) -> Outcome {
    let editor = batch_editor(&writer.effect.shell);
    if writer.context.is_script && editor.is_none() {
        return Err(
            "nobody can type in a script, so name a command that edits: export KUBE_EDITOR='sed -i s/OLD/NEW/'".into(),
        );
    }
    let targets = writer.targets(&writer.call.words)?;
    if targets.len() > 1 && editor.is_none() {
        return Err("edit opens one object at a time here".into());
    }
    for target in targets {
        let root = write::served(writer.present(), &target.key).unwrap_or_else(|| target.root.clone());
        let text = yaml::write::to_string(&root);
        match &editor {
            Some(editor) => edit_with(writer, editor, &target.key, &text)?,
            None => writer.effect.editing = Some(Editing { subject: Edited::Object(target.key), text }),
        }
    }
    Ok(())
}

/// The command that kubectl would edit with, unless that is one to type in.
fn batch_editor(shell: &Shell) -> Option<String> {
    let value = |wanted: &str| shell.variables.iter().find(|(name, value)| name == wanted && !value.is_empty());
    let (_, command) = value("KUBE_EDITOR").or_else(|| value("EDITOR"))?;
    let program = command.split_whitespace().next()?.rsplit('/').next()?;
    (programs::exists(program) && !programs::EDITORS.contains(&program)).then(|| command.clone())
}

fn edit_with(writer: &mut Writer, editor: &str, object: &Key, text: &str) -> Outcome {
    let (context, effect) = (writer.context, &mut *writer.effect);
    effect.shell.write(SCRATCH_FILE, text.into())?;
    let command = format!("{editor} {SCRATCH_FILE}");
    effect.without_pause(|effect| line::run_subshell(context, &command, ShellOptions::default(), effect));
    let edited = effect.shell.files.extract_if(.., |(name, _)| name == SCRATCH_FILE).last().unwrap_or_default().1;
    if effect.output.exit_code != 0 {
        effect.fail(&format!("error: there was a problem with the editor \"{editor}\""));
        return Ok(());
    }
    send(writer, object, text, &edited)
}

/// Writes the file, or sends what differs between the object that was opened and `edited`.
pub fn save(context: Context, editing: &Editing, edited: &str) -> Effect {
    let mut effect = Effect::new(context);
    let words = [VERB.name.to_owned()];
    let saved = match &editing.subject {
        Edited::File(_) if edited == editing.text => Ok(()),
        Edited::File(name) => {
            let end = if edited.is_empty() || edited.ends_with('\n') { "" } else { "\n" };
            effect.shell.write(name, format!("{edited}{end}"))
        }
        Edited::Object(object) => {
            let body = |writer: &mut Writer| send(writer, object, &editing.text, edited);
            Call::parse(&words).and_then(|call| write::run(context, &call, &mut effect, body))
        }
    };
    if let Err(message) = saved {
        effect.refuse(&message);
    }
    crate::console::made_printable(effect)
}

fn send(writer: &mut Writer, object: &Key, opened: &str, edited: &str) -> Outcome {
    let after = manifests::documents(edited).map_err(|cause| format!("the edited file had a syntax error: {cause}"))?;
    let before = manifests::documents(opened)?.pop().unwrap_or_default();
    let change = match after.as_slice() {
        [] => {
            writer.effect.warn("Edit cancelled, saved file was empty.");
            return Ok(());
        }
        [after] => patch::diff(&before, after).with("status", Node::default()),
        _ => return Err("the edited file must hold one object".into()),
    };
    if change.entries().is_empty() {
        writer.effect.warn("Edit cancelled, no changes made.");
        return Ok(());
    }
    if ["apiVersion", "kind", "metadata.name"].iter().any(|path| !change.at(path).is_null()) {
        return Err("At least one of apiVersion, kind and name was changed".into());
    }
    let target = writer.target(object);
    let target = target.ok_or("the object no longer exists")?;
    // With a version, the object would pass for a dump, whose unknown fields are let through.
    let change = with_path(&change, "metadata.resourceVersion", Node::default());
    if writer.patch(&target, &change, PatchType::Strategic, Attempt::Plain).is_some() {
        writer.report_stored(&target.key, "edited");
    }
    Ok(())
}
