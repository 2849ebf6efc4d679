//! Sorts a line's tokens into commands, pipelines, loops and conditions.

use super::shell::Token;

const DEEPEST: usize = 6;
/// The words that end a list of commands.
const CLOSERS: [&str; 7] = ["do", "done", "then", "elif", "else", "fi", "}"];

/// A pipeline, and the operator before it.
pub struct Step<'a> {
    pub joint: &'static str,
    pub pipeline: Vec<Command<'a>>,
    /// `&&` or `||` follows it.
    pub is_tested: bool,
    /// `!` stands before it.
    pub is_negated: bool,
    /// `&` follows it.
    pub is_background: bool,
    /// The rest of the line with this step, and without it.
    pub onward: &'a [Token<'a>],
    pub after: &'a [Token<'a>],
}

#[derive(Default)]
pub struct Command<'a> {
    pub words: Vec<&'a str>,
    pub compound: Option<Compound<'a>>,
    /// Its text, and whether that is literal.
    pub here_document: Option<(&'a str, bool)>,
    /// Each operator, with its file if it takes one.
    pub redirections: Vec<(&'static str, &'a str)>,
}

/// A command that holds others.
pub enum Compound<'a> {
    For {
        variable: &'a str,
        words: Vec<&'a str>,
        body: Vec<Step<'a>>,
    },
    While(Loop<'a>),
    /// Each condition with its commands, and those after `else`.
    If(Vec<(Vec<Step<'a>>, Vec<Step<'a>>)>, Vec<Step<'a>>),
    Group(Vec<Step<'a>>),
}

pub struct Loop<'a> {
    pub condition: Vec<Step<'a>>,
    pub body: Vec<Step<'a>>,
    pub is_until: bool,
    /// It has a `break` or an `exit`.
    pub has_way_out: bool,
}

type Tokens<'a> = &'a [Token<'a>];

pub fn parse(mut tokens: Tokens<'_>) -> Result<Vec<Step<'_>>, String> {
    let steps = steps(&mut tokens, 0)?;
    match tokens.first() {
        Some(Token::Word(word)) => Err(format!("\"{word}\" has no \"for\", \"while\" or \"if\" before it")),
        _ => Ok(steps),
    }
}

fn skip(tokens: &mut &[Token], wanted: &Token) -> bool {
    let is_next = tokens.first() == Some(wanted);
    *tokens = &tokens[usize::from(is_next)..];
    is_next
}

fn steps<'a>(tokens: &mut Tokens<'a>, depth: usize) -> Result<Vec<Step<'a>>, String> {
    if depth > DEEPEST {
        return Err(format!("loops and conditions may be nested at most {DEEPEST} deep"));
    }
    let mut steps = Vec::new();
    loop {
        while skip(tokens, &Token::Operator(";")) {}
        if tokens.first().is_none_or(|token| matches!(token, Token::Word(word) if CLOSERS.contains(word))) {
            return Ok(steps);
        }
        let mut next = Some(";");
        while let Some(joint) = next {
            let onward = *tokens;
            let is_negated = skip(tokens, &Token::Word("!"));
            let mut pipeline = vec![command(tokens, depth)?];
            while skip(tokens, &Token::Operator("|")) {
                pipeline.push(command(tokens, depth)?);
            }
            let after = *tokens;
            next = ["&&", "||"].into_iter().find(|joint| skip(tokens, &Token::Operator(joint)));
            let is_background = next.is_none() && skip(tokens, &Token::Operator("&"));
            steps.push(Step { joint, pipeline, is_tested: next.is_some(), is_negated, is_background, onward, after });
        }
    }
}

fn command<'a>(tokens: &mut Tokens<'a>, depth: usize) -> Result<Command<'a>, String> {
    let compound = match tokens.first() {
        Some(Token::Word("for")) => Some(for_loop(tokens, depth)?),
        Some(Token::Word("while" | "until")) => Some(while_loop(tokens, depth)?),
        Some(Token::Word("if")) => Some(choice(tokens, depth)?),
        Some(Token::Word("{")) => {
            *tokens = &tokens[1..];
            Some(Compound::Group(steps_until("}", tokens, depth, "write a group as: { COMMAND; }")?))
        }
        Some(Token::Word("case")) => return Err("\"case\" is not supported here; use if".into()),
        None | Some(Token::Operator("|" | ";" | "&&" | "||" | "&")) => {
            return Err("an operator lacks its command".into());
        }
        _ => None,
    };
    let mut command = Command { compound, ..Command::default() };
    loop {
        match *tokens {
            [] | [Token::Operator("|" | ";" | "&&" | "||" | "&"), ..] => return Ok(command),
            [Token::Word(word), ..] if command.compound.is_some() => {
                return if CLOSERS.contains(word) { Ok(command) } else { Err(format!("put a ; before \"{word}\"")) };
            }
            [Token::Word(word), ..] => command.words.push(word),
            [Token::HereDocument { text, is_literal }, ..] => command.here_document = Some((text, *is_literal)),
            [Token::Operator("(" | ")"), ..] => return Err("a subshell is not supported here; quote ( and )".into()),
            [Token::Operator(operator @ ("2>&1" | "1>&2" | ">&2")), ..] => command.redirections.push((operator, "")),
            [Token::Operator(operator), Token::Word(file), ..] => {
                command.redirections.push((operator, file));
                *tokens = &tokens[1..];
            }
            [Token::Operator(operator), ..] => {
                return Err(format!("{operator} needs a file; if it is part of a <placeholder>, fill that in"));
            }
        }
        *tokens = &tokens[1..];
    }
}

/// The commands up to `closer`, which is taken too. `form` is the error if another word ends them.
fn steps_until<'a>(closer: &str, tokens: &mut Tokens<'a>, depth: usize, form: &str) -> Result<Vec<Step<'a>>, String> {
    let steps = steps(tokens, depth + 1)?;
    if !steps.is_empty() && skip(tokens, &Token::Word(closer)) { Ok(steps) } else { Err(form.into()) }
}

fn for_loop<'a>(tokens: &mut Tokens<'a>, depth: usize) -> Result<Compound<'a>, String> {
    const FORM: &str = "write a loop as: for NAME in WORD...; do COMMAND; done";
    let [_, Token::Word(variable), Token::Word("in"), rest @ ..] = *tokens else { return Err(FORM.into()) };
    let words: Vec<&str> =
        rest.iter().map_while(|token| if let Token::Word(word) = token { Some(*word) } else { None }).collect();
    *tokens = &rest[words.len()..];
    while skip(tokens, &Token::Operator(";")) {}
    if !skip(tokens, &Token::Word("do")) {
        return Err(FORM.into());
    }
    Ok(Compound::For { variable, words, body: steps_until("done", tokens, depth, FORM)? })
}

fn while_loop<'a>(tokens: &mut Tokens<'a>, depth: usize) -> Result<Compound<'a>, String> {
    const FORM: &str = "write a loop as: while COMMAND; do COMMAND; done";
    let whole = *tokens;
    *tokens = &whole[1..];
    let condition = steps_until("do", tokens, depth, FORM)?;
    let body = steps_until("done", tokens, depth, FORM)?;
    let own = &whole[..whole.len() - tokens.len()];
    let has_way_out = own.iter().any(|token| matches!(token, Token::Word("break" | "exit")));
    Ok(Compound::While(Loop { condition, body, is_until: whole[0] == Token::Word("until"), has_way_out }))
}

fn choice<'a>(tokens: &mut Tokens<'a>, depth: usize) -> Result<Compound<'a>, String> {
    const FORM: &str = "write a condition as: if COMMAND; then COMMAND; else COMMAND; fi";
    let mut branches = Vec::new();
    while skip(tokens, &Token::Word(if branches.is_empty() { "if" } else { "elif" })) {
        branches.push((steps_until("then", tokens, depth, FORM)?, steps(tokens, depth + 1)?));
    }
    let otherwise = if skip(tokens, &Token::Word("else")) { steps(tokens, depth + 1)? } else { Vec::new() };
    if skip(tokens, &Token::Word("fi")) { Ok(Compound::If(branches, otherwise)) } else { Err(FORM.into()) }
}
