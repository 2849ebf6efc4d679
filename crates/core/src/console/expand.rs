//! Takes the quotes off a word, and fills in its `$NAME` and `$(COMMAND)`.

use super::shell_options::ShellOptions;
use super::{Context, Effect, braces, line, shell};

/// What substitution may make of a word, and what a file of the session may hold.
pub const MOST_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    /// What is filled in outside quotes is cut at its spaces.
    Argument,
    /// The value of a variable, or the name of a file.
    Whole,
    /// Quotes are letters there.
    HereDocument,
}

pub fn is_name(word: &str) -> bool {
    word.starts_with(|c: char| !c.is_ascii_digit()) && word.chars().all(is_in_name)
}

/// A variable's name, or the number of a script's argument.
fn has_value(word: &str) -> bool {
    is_name(word) || matches!(word.parse(), Ok(1..=9_u8))
}

fn is_in_name(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}

pub fn expand(context: Context, word: &str, mode: Mode, effect: &mut Effect) -> Result<Vec<String>, String> {
    if mode != Mode::Argument {
        return substitute(context, word, mode, effect);
    }
    let mut words = Vec::new();
    for word in braces::expand(word)? {
        words.extend(substitute(context, &word, mode, effect)?);
    }
    Ok(words)
}

fn substitute(context: Context, mut rest: &str, mode: Mode, effect: &mut Effect) -> Result<Vec<String>, String> {
    let (mut words, mut word, mut bytes) = (Vec::new(), None::<String>, 0);
    let mut is_quoted = mode == Mode::HereDocument;
    while let Some(letter) = rest.chars().next() {
        let after = &rest[letter.len_utf8()..];
        if let Some((value, after)) = substitution(context, rest, effect) {
            let value = value?;
            bytes += value.len();
            if bytes > MOST_BYTES {
                return Err("a word grows too long: the limit is 1 MiB".into());
            }
            for letter in value.chars() {
                if letter.is_whitespace() && !is_quoted && mode == Mode::Argument {
                    words.extend(word.take());
                } else {
                    word.get_or_insert_default().push(letter);
                }
            }
            rest = after;
            continue;
        }
        let escapable = if mode == Mode::HereDocument { "$`\\\n" } else { "$`\\\n\"" };
        let (text, after) = match letter {
            '"' if mode != Mode::HereDocument => {
                is_quoted = !is_quoted;
                ("", after)
            }
            '\'' if !is_quoted => after.split_once('\'').unwrap_or((after, "")),
            '\\' if after.starts_with('\n') => ("", &after[1..]),
            '\\' if !is_quoted || after.starts_with(|c| escapable.contains(c)) => {
                after.split_at(after.chars().next().map_or(0, char::len_utf8))
            }
            '\u{a0}' if mode != Mode::HereDocument => (" ", after),
            _ => rest.split_at(letter.len_utf8()),
        };
        word.get_or_insert_default().push_str(text);
        rest = after;
    }
    words.extend(word);
    Ok(words)
}

/// The value of the substitution that `text` begins with, and what follows it.
fn substitution<'a>(context: Context, text: &'a str, effect: &mut Effect) -> Option<(Result<String, String>, &'a str)> {
    if let Some(inside) = text.strip_prefix("$((") {
        let after = shell::after_part(text, 0)?;
        let sum = inside[..inside.len() - after.len()].strip_suffix("))")?;
        // Quotes and brackets within each other are bounded, so this ends.
        let sum = substitute(context, sum, Mode::Whole, effect);
        let value = sum.and_then(|sum| super::arithmetic::evaluate(&sum.concat(), &effect.shell.variables));
        return Some((value.map(|value| value.to_string()), after));
    }
    if let Some(inside) = text.strip_prefix("$(").or(text.strip_prefix('`')) {
        let after = shell::after_part(text, 0)?;
        let before = std::mem::take(&mut effect.output.stdout);
        let options = ShellOptions { errexit: false, ..effect.shell.options };
        effect.without_pause(|effect| {
            line::run_subshell(context, &inside[..inside.len() - after.len() - 1], options, effect)
        });
        let printed = std::mem::replace(&mut effect.output.stdout, before);
        return Some((Ok(printed.trim_end_matches('\n').into()), after));
    }
    let text = text.strip_prefix('$')?;
    // There are no process ids, so the latest job stands for its own.
    if let Some(after) = text.strip_prefix('!') {
        return Some((Ok(format!("%{}", effect.shell.forwards.len())), after));
    }
    if let Some(after) = text.strip_prefix('?') {
        return Some((Ok(effect.last_exit_code.to_string()), after));
    }
    let (name, after) = match text.strip_prefix('{') {
        Some(braced) => braced.split_once('}')?,
        None if text.starts_with(|c: char| c.is_ascii_digit()) => text.split_at(1),
        None => text.split_at(text.find(|c| !is_in_name(c)).unwrap_or(text.len())),
    };
    if let Some((name, default)) = name.split_once(":-").filter(|(name, _)| has_value(name)) {
        let nounset = std::mem::take(&mut effect.shell.options.nounset);
        let value = variable(context, name, effect);
        effect.shell.options.nounset = nounset;
        return Some((
            value.map(|value| if value.is_empty() { default.trim_matches(['"', '\'']).into() } else { value }),
            after,
        ));
    }
    has_value(name).then(|| (variable(context, name, effect), after))
}

fn variable(context: Context, name: &str, effect: &mut Effect) -> Result<String, String> {
    let value = match effect.shell.variables.iter().find(|(known, _)| known == name) {
        Some((_, value)) => Some(value.clone()),
        None if effect.shell.pod.is_none() => None,
        None => effect.in_present(context, |context, _| super::client::variable(context, name)),
    };
    if value.is_none() && effect.shell.options.nounset {
        effect.has_exited = true;
        return Err(format!("{name}: unbound variable"));
    }
    Ok(value.unwrap_or_default())
}
