//! The text of a Go template, as a tree.

use crate::print::jsonpath::{cut, unquote};
use crate::print::template::MOST_NESTED;
use crate::yaml::Node;

pub enum Part {
    Text(String),
    Action(Pipeline),
    /// With what follows its `else`.
    Block(Keyword, Pipeline, Vec<Part>, Vec<Part>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Keyword {
    If,
    Range,
    With,
}

pub struct Pipeline {
    /// The variables before `:=` or `=`.
    pub variables: Vec<String>,
    pub is_declaration: bool,
    /// The result of each is the last argument of the next.
    pub commands: Vec<Vec<Operand>>,
}

/// A term, and the fields that are then taken of it.
pub struct Operand(pub Term, pub Vec<String>);

pub enum Term {
    Dot,
    Variable(String),
    Literal(Node),
    Function(String),
    Group(Pipeline),
}

/// What ended a list of parts.
enum Ending<'a> {
    Text,
    End,
    /// With the rest of its action, as in `else if`.
    Else(&'a str),
}

const TOO_DEEP: &str = "blocks or brackets are nested too deeply";

pub fn template(mut text: &str) -> Result<Vec<Part>, String> {
    match parts(&mut text, 0)? {
        (parts, Ending::Text) => Ok(parts),
        (_, Ending::End) => Err("unexpected {{end}}".into()),
        (_, Ending::Else(_)) => Err("unexpected {{else}}".into()),
    }
}

fn parts<'a>(rest: &mut &'a str, depth: usize) -> Result<(Vec<Part>, Ending<'a>), String> {
    let mut all = Vec::new();
    while let Some((before, after)) = rest.split_once("{{") {
        let (action, after) = cut(after, "}}").ok_or("unclosed action")?;
        let (action, before) = action.strip_prefix("- ").map_or((action, before), |action| (action, before.trim_end()));
        let (action, after) = action.strip_suffix(" -").map_or((action, after), |action| (action, after.trim_start()));
        *rest = after;
        all.push(Part::Text(before.into()));
        match first_word(action) {
            ("end", "") => return Ok((all, Ending::End)),
            ("else", condition) => return Ok((all, Ending::Else(condition))),
            (_, comment) if comment.starts_with("/*") => {}
            _ => all.push(part(action, rest, depth)?),
        }
    }
    all.push(Part::Text(std::mem::take(rest).into()));
    Ok((all, Ending::Text))
}

fn first_word(action: &str) -> (&str, &str) {
    let action = action.trim();
    let (word, rest) = action.split_at(action.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(action.len()));
    (word, rest.trim_start())
}

/// A block takes its body from `rest`.
fn part(action: &str, rest: &mut &str, depth: usize) -> Result<Part, String> {
    let (keyword, mut head) = match first_word(action) {
        ("if", head) => (Keyword::If, head),
        ("range", head) => (Keyword::Range, head),
        ("with", head) => (Keyword::With, head),
        _ => return Ok(Part::Action(whole_pipeline(&mut action.trim())?)),
    };
    if depth == 2 * MOST_NESTED {
        return Err(TOO_DEEP.into());
    }
    let head = whole_pipeline(&mut head)?;
    let (body, ending) = parts(rest, depth + 1)?;
    let otherwise = match ending {
        Ending::End => Vec::new(),
        Ending::Else("") => match parts(rest, depth + 1)? {
            (otherwise, Ending::End) => otherwise,
            _ => return Err("expected {{end}} after {{else}}".into()),
        },
        Ending::Else(chained) if matches!(first_word(chained).0, "if" | "with") => {
            vec![part(chained, rest, depth + 1)?]
        }
        Ending::Else(other) => return Err(format!("unexpected \"{other}\" in else")),
        Ending::Text => return Err("unexpected EOF".into()),
    };
    Ok(Part::Block(keyword, head, body, otherwise))
}

fn whole_pipeline(text: &mut &str) -> Result<Pipeline, String> {
    let pipeline = pipeline(text, 0)?;
    if text.is_empty() { Ok(pipeline) } else { Err("unexpected right paren".into()) }
}

/// Reads up to a closing bracket or the end.
fn pipeline(rest: &mut &str, depth: usize) -> Result<Pipeline, String> {
    let mut read = Pipeline { variables: Vec::new(), is_declaration: false, commands: Vec::new() };
    if let Some((head, tail)) = rest.split_once('=') {
        let names: Vec<&str> = head.trim_end_matches(':').split(',').map(str::trim).collect();
        if names.iter().all(|name| name.strip_prefix('$').is_some_and(|name| name.chars().all(is_letter))) {
            (read.variables, read.is_declaration) =
                (names.into_iter().map(String::from).collect(), head.ends_with(':'));
            *rest = tail;
        }
    }
    loop {
        let mut command = Vec::new();
        *rest = rest.trim_start();
        while !rest.is_empty() && !rest.starts_with([')', '|']) {
            command.push(operand(rest, depth)?);
            *rest = rest.trim_start();
        }
        if command.is_empty() {
            return Err("missing value for command".into());
        }
        read.commands.push(command);
        match rest.strip_prefix('|') {
            Some(next) => *rest = next,
            None => return Ok(read),
        }
    }
}

fn is_letter(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

fn take<'a>(rest: &mut &'a str, length: usize) -> &'a str {
    let (taken, left) = rest.split_at(length);
    *rest = left;
    taken
}

/// The first character, and the letters that follow it.
fn word<'a>(rest: &mut &'a str) -> &'a str {
    let end = rest.char_indices().skip(1).find(|(_, c)| !is_letter(*c)).map_or(rest.len(), |(at, _)| at);
    take(rest, end)
}

fn operand(rest: &mut &str, depth: usize) -> Result<Operand, String> {
    let term = match rest.chars().next().unwrap_or_default() {
        '.' => Term::Dot,
        '$' => Term::Variable(word(rest).into()),
        '(' if depth == MOST_NESTED => return Err(TOO_DEEP.into()),
        '(' => {
            take(rest, 1);
            let group = pipeline(rest, depth + 1)?;
            *rest = rest.strip_prefix(')').ok_or("unclosed left paren")?;
            Term::Group(group)
        }
        quote @ ('"' | '`') => Term::Literal(string(rest, quote).ok_or("unterminated quoted string")?.as_str().into()),
        _ => match word(rest) {
            "true" => Term::Literal(true.into()),
            "false" => Term::Literal(false.into()),
            name if super::functions::NAMES.contains(&name) => Term::Function(name.into()),
            other => {
                Term::Literal(other.parse::<i64>().map_err(|_| format!("function \"{other}\" not defined"))?.into())
            }
        },
    };
    let mut fields = Vec::new();
    while rest.starts_with('.') {
        fields.extend(Some(word(rest)[1..].to_owned()).filter(|field| !field.is_empty()));
    }
    if rest.starts_with('-') {
        return Err("bad character U+002D '-'".into());
    }
    Ok(Operand(term, fields))
}

fn string(rest: &mut &str, quote: char) -> Option<String> {
    let mut is_escaped = false;
    let is_last = |&(_, c): &(usize, char)| {
        let closes = c == quote && !is_escaped;
        is_escaped = c == '\\' && quote == '"' && !is_escaped;
        closes
    };
    let (end, _) = rest.char_indices().skip(1).find(is_last)?;
    let quoted = take(rest, end + 1);
    if quote == '`' { Some(quoted[1..end].into()) } else { unquote(quoted) }
}
