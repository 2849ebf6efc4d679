//! Programs that make, list, edit and remove the session's files.

use super::text::Options;
use crate::console::{Context, Edited, Editing, Effect, Paused};

const ABSENT: &str = "No such file or directory";
/// What `pwd` calls the folder that the session began in.
const HOME: &str = "~";

fn operands<'a>(words: &[&'a str], switches: &str) -> Result<Options<'a>, String> {
    Some(Options::read(words, switches, "")?)
        .filter(|options| !options.words.is_empty())
        .ok_or_else(|| "missing operand".into())
}

/// In a script, a here-document stands for what would be typed.
pub fn edit(context: Context, words: &[&str], effect: &mut Effect) -> Result<(), String> {
    let [name] = Options::read(words, "w", "")?.words[..] else { return Err("name one file to edit".into()) };
    if context.listing(name).is_some() {
        return Err(format!("{name} is a folder"));
    }
    if let Some(text) = context.stdin {
        return effect.shell.write(name, text.into());
    }
    if context.is_script || !context.is_live {
        effect.note(&format!(
            "Nobody can type here, so {name} stays as it is. Give the text to save as a here-document: vi {name} <<EOF"
        ));
        return Ok(());
    }
    effect.editing = Some(Editing { subject: Edited::File(name.into()), text: context.file(name).unwrap_or_default() });
    // The rest of the line waits until the editor is closed.
    effect.paused = effect.may_pause.then(Paused::default);
    Ok(())
}

pub fn tee(context: Context, words: &[&str], effect: &mut Effect) -> Result<(), String> {
    let words: Vec<&str> = words.iter().map(|&word| if word == "--append" { "-a" } else { word }).collect();
    let options = Options::read(&words, "a", "")?;
    let text = context.stdin.ok_or("there is nothing to read: use a pipe")?;

    for name in &options.words {
        let kept = context.file(name).filter(|_| options.has('a')).unwrap_or_default();
        match context.shell.pod {
            Some(_) if *name != "/dev/null" => crate::console::client::files::open(name, &(kept + text), effect)?,
            _ => effect.shell.write(name, kept + text)?,
        }
    }
    effect.output.stdout += text;
    Ok(())
}

pub fn change_folder(context: Context, words: &[&str], effect: &mut Effect) -> Result<(), String> {
    let name = match *words {
        [] => HOME,
        [name] => name,
        _ => return Err("cd takes one folder".into()),
    };
    match context.listing(name) {
        Some(_) => effect.shell.folder = context.shell.path(name),
        None => effect.fail(&format!("cd: {name}: {ABSENT}")),
    }
    Ok(())
}

pub fn print_folder(context: Context, _: &[&str], effect: &mut Effect) -> Result<(), String> {
    match context.shell.folder.as_str() {
        "" => effect.say(HOME),
        folder if folder.starts_with('/') => effect.say(folder),
        folder => effect.say(&format!("{HOME}/{folder}")),
    }
    Ok(())
}

/// Files have no owner, mode or date here, so `-l` gives the names alone too.
pub fn list(context: Context, words: &[&str], effect: &mut Effect) -> Result<(), String> {
    let options = Options::read(words, "1aAlh", "")?;
    let is_shown = |name: &&String| !name.starts_with('.') || options.has('a') || options.has('A');
    for name in if options.words.is_empty() { &["."] } else { &options.words[..] } {
        match context.listing(name) {
            Some(names) => {
                if options.words.len() > 1 {
                    effect.say(&format!("{name}:"));
                }
                names.iter().filter(is_shown).for_each(|name| effect.say(name.trim_end_matches('/')));
            }
            None if context.file(name).is_some() => effect.say(name),
            None => effect.fail(&format!("ls: cannot access '{name}': {ABSENT}")),
        }
    }
    Ok(())
}

pub fn make_folder(context: Context, words: &[&str], effect: &mut Effect) -> Result<(), String> {
    let options = operands(words, "p")?;
    for name in &options.words {
        match context.listing(name) {
            Some(_) if options.has('p') => {}
            None if context.file(name).is_none() => effect.shell.make_folder(name),
            _ => effect.fail(&format!("mkdir: cannot create directory '{name}': File exists")),
        }
    }
    Ok(())
}

pub fn touch(context: Context, words: &[&str], effect: &mut Effect) -> Result<(), String> {
    let is_new = |name: &&str| context.listing(name).is_none() && context.file(name).is_none();
    operands(words, "")?.words.into_iter().filter(is_new).try_for_each(|name| effect.shell.write(name, String::new()))
}

/// Files have no mode here, and every script can be run.
pub fn change_mode(context: Context, words: &[&str], effect: &mut Effect) -> Result<(), String> {
    let [_, ref names @ ..] = operands(words, "R")?.words[..] else { return Ok(()) };
    for name in names.iter().filter(|name| context.listing(name).is_none() && context.file(name).is_none()) {
        effect.fail(&format!("chmod: cannot access '{name}': {ABSENT}"));
    }
    Ok(())
}

pub fn remove(context: Context, words: &[&str], effect: &mut Effect) -> Result<(), String> {
    let options = operands(words, "rRf")?;
    for name in &options.words {
        let is_folder = context.listing(name).is_some();
        if is_folder && context.shell.path(name).is_empty() {
            effect.fail(&format!("rm: refusing to remove '{name}'"));
        } else if is_folder && !options.has('r') && !options.has('R') {
            effect.fail(&format!("rm: cannot remove '{name}': Is a directory"));
        } else if is_folder || context.file(name).is_some() {
            effect.shell.remove(name);
        } else if !options.has('f') {
            effect.fail(&format!("rm: cannot remove '{name}': {ABSENT}"));
        }
    }
    Ok(())
}

pub fn copy(context: Context, words: &[&str], effect: &mut Effect) -> Result<(), String> {
    transfer("cp", context, words, effect)
}

pub fn rename(context: Context, words: &[&str], effect: &mut Effect) -> Result<(), String> {
    transfer("mv", context, words, effect)
}

fn transfer(program: &str, context: Context, words: &[&str], effect: &mut Effect) -> Result<(), String> {
    let [from, to] = operands(words, "f")?.words[..] else { return Err(format!("{program} takes two names here")) };
    if context.listing(from).is_some() {
        return Err(format!("{from} is a folder, and {program} takes only a file here"));
    }
    let Some(text) = context.file(from) else {
        effect.fail(&format!("{program}: cannot stat '{from}': {ABSENT}"));
        return Ok(());
    };
    let leaf = from.rsplit('/').next().unwrap_or(from);
    let to = if context.listing(to).is_some() { format!("{to}/{leaf}") } else { to.into() };
    effect.shell.write(&to, text)?;
    if program == "mv" && context.shell.path(from) != context.shell.path(&to) {
        effect.shell.remove(from);
    }
    Ok(())
}
