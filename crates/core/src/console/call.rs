//! Sorts a command's words into its verb, flags and arguments.

use super::Context;
use super::flags::{self, COMMON_FLAGS, Flag};
use super::verbs::{self, Verb};
use super::write::flags::FILENAME;
use crate::api::Selector;
use crate::words::nearest;

/// A command as far as it has been typed.
#[derive(Default)]
pub struct Draft<'a> {
    pub verb: Option<&'static Verb>,
    /// What is not a flag, the verb's words included.
    pub words: Vec<&'a str>,
    /// What follows `--`.
    command: Vec<&'a str>,
    /// The last word, if it is a flag that still needs its value.
    pub unfinished: Option<(&'a str, &'static Flag)>,
    values: Vec<(&'static Flag, &'a str)>,
    typed: &'a [String],
}

impl<'a> Draft<'a> {
    pub fn read(words: &'a [String]) -> Result<Self, String> {
        let mut draft = Self { typed: words, ..Self::default() };
        let mut words = words.iter().map(String::as_str).skip_while(|word| matches!(*word, "$" | "kubectl" | "k"));
        while let Some(word) = words.next() {
            if word == "--" {
                draft.command.extend(&mut words);
                break;
            }
            if let Some(switches) = draft.switches(word) {
                draft.values.extend(switches.into_iter().map(|flag| (flag, "true")));
                continue;
            }
            let Some((name, attached)) = split_flag(word) else {
                draft.words.push(word);
                draft.verb = verbs::find(&draft.words);
                continue;
            };
            if matches!(name, "-h" | "--help") {
                let topic = std::mem::take(&mut draft.words);
                return Ok(Self {
                    verb: Some(&verbs::help::VERB),
                    words: [vec!["help"], topic].concat(),
                    ..Self::default()
                });
            }
            let flag = draft.flag(name)?;
            let value = match flag.value {
                Some(_) => attached.or_else(|| words.next()),
                // `-Ax` is not `-A`, and dropping the rest would hide that.
                None if attached.is_some() && !word.contains('=') => return Err(unsupported_flag(word)),
                None => attached.or(Some("true")),
            };
            match value {
                Some(value) => draft.values.push((flag, value)),
                None => draft.unfinished = Some((name, flag)),
            }
        }
        Ok(draft)
    }

    /// `-it` is `-i` and `-t`.
    fn switches(&self, word: &str) -> Option<Vec<&'static Flag>> {
        let letters = word.strip_prefix('-').filter(|letters| letters.len() > 1)?;
        let switch = |letter| self.flag(&format!("-{letter}")).ok().filter(|flag| flag.value.is_none());
        letters.chars().map(switch).collect()
    }

    fn flag(&self, name: &str) -> Result<&'static Flag, String> {
        let mut known =
            self.verb.into_iter().flat_map(|verb| verb.flags).chain(COMMON_FLAGS).chain(flags::GLOBAL_FLAGS);
        known.find(|flag| flag.spellings().any(|spelling| spelling == name)).ok_or_else(|| {
            match (self.verb, self.words.first()) {
                (None, Some(_)) => unsupported_verb(&self.unknown_verb()),
                _ => unsupported_flag(name),
            }
        })
    }

    /// Up to the first word that no verb has: `config unset`, since `config` has other forms.
    fn unknown_verb(&self) -> String {
        let begins_one = |count| verbs::available(true).any(|verb| verb.word_after(&self.words[..count]).is_some());
        let known = (1..self.words.len()).take_while(|&count| begins_one(count)).count();
        self.words[..=known].join(" ")
    }

    /// Takes the verb's words off. No words at all ask for help.
    pub fn finish(mut self) -> Result<Call<'a>, String> {
        let verb = match (self.verb, self.words.first()) {
            (Some(verb), _) => verb,
            (None, Some(_)) => return Err(unsupported_verb(&self.unknown_verb())),
            (None, None) => &verbs::help::VERB,
        };
        if let Some((name, _)) = self.unfinished {
            return Err(format!("{name} needs a value"));
        }
        self.words.drain(..verb.words().count().min(self.words.len()));
        let mut call = Call {
            verb,
            words: self.words,
            command: self.command,
            selector: None,
            values: self.values,
            typed: self.typed,
        };
        if let Some(text) = call.value(&flags::SELECTOR) {
            call.selector = Some(Selector::parse(text).ok_or_else(|| format!("\"{text}\" is not a label selector"))?);
        }
        Ok(call)
    }
}

/// `--output=yaml`, `-oyaml` and `-o=yaml` each give the flag and `yaml`. `None` if the word is no flag.
fn split_flag(word: &str) -> Option<(&str, Option<&str>)> {
    if word.starts_with("--") {
        return Some(word.split_once('=').map_or((word, None), |(name, value)| (name, Some(value))));
    }
    let letter = word.strip_prefix('-')?.chars().next()?;
    let (name, rest) = word.split_at(1 + letter.len_utf8());
    Some((name, (!rest.is_empty()).then(|| rest.trim_start_matches('='))))
}

pub fn unsupported_verb(name: &str) -> String {
    let instead = match name {
        "autoscale" => ": use scale",
        "attach" => ": use exec -it POD -- sh",
        _ => "",
    };
    let known = verbs::available(true)
        .map(|verb| verb.name)
        .chain(verbs::available(true).filter_map(|verb| verb.words().next()));
    match nearest(name, known).filter(|meant| *meant != name && instead.is_empty()) {
        Some(meant) => format!("\"{name}\" is not a command. Did you mean \"{meant}\"?"),
        None => format!("\"{name}\" is not supported here{instead}"),
    }
}

fn unsupported_flag(name: &str) -> String {
    let why = match name {
        "--server-side" | "--force-conflicts" | "--field-manager" => ": field managers are not modelled",
        "--force" => ": only apply, delete and replace take it",
        _ => "",
    };
    format!("the flag {name} is not supported here{why}")
}

/// A whole command.
pub struct Call<'a> {
    pub verb: &'static Verb,
    /// What follows the verb and is not a flag.
    pub words: Vec<&'a str>,
    /// What follows `--`.
    pub command: Vec<&'a str>,
    pub selector: Option<Selector>,
    /// All of its words.
    pub typed: &'a [String],
    values: Vec<(&'static Flag, &'a str)>,
}

impl<'a> Call<'a> {
    pub fn parse(words: &'a [String]) -> Result<Self, String> {
        Draft::read(words)?.finish()
    }

    /// Objects to a flag that the verb would not heed, and to a value that a switch does not have.
    pub fn check_flags(&self) -> Result<(), String> {
        let has_own = self.verb.flags.iter().any(|flag| flag.long == flags::RECURSIVE.long);
        if self.is_on(&flags::RECURSIVE) && self.value(&FILENAME).is_none() && !has_own {
            return Err("-R goes only with -f".into());
        }
        for &(flag, value) in &self.values {
            if !self.verb.flags.iter().chain(flags::GLOBAL_FLAGS).any(|known| known.long == flag.long) {
                return Err(format!("{} does not take the flag --{} here", self.verb.name, flag.long));
            }
            let allowed = [flag.choices, &["true", "false"]].concat();
            if flag.value.is_none() && !allowed.contains(&value) {
                return Err(format!("--{} takes {}, not \"{value}\"", flag.long, allowed.join("|")));
            }
        }
        Ok(())
    }

    /// The last that was given.
    pub fn value(&self, flag: &Flag) -> Option<&'a str> {
        self.values.iter().rfind(|(given, _)| given.long == flag.long).map(|&(_, value)| value)
    }

    /// Each that was given, in order.
    pub fn values(&self, flag: &Flag) -> impl Iterator<Item = &'a str> {
        self.values.iter().filter(|(given, _)| given.long == flag.long).map(|&(_, value)| value)
    }

    pub fn is_on(&self, flag: &Flag) -> bool {
        self.value(flag).is_some_and(|value| value != "false")
    }

    pub fn namespace(&self, context: Context<'a>) -> &'a str {
        self.value(&flags::NAMESPACE).unwrap_or(context.namespace)
    }

    /// Empty for the plain table.
    pub fn output(&self) -> &'a str {
        self.value(&flags::OUTPUT).unwrap_or_default()
    }

    pub fn wrong_arguments(&self) -> String {
        format!("\"{}\" is not supported with these arguments", self.verb.name)
    }
}
