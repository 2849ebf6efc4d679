//! Reads an awk program: patterns, `print`, `printf`, `if` and variables. There are no arrays or loops.

use regex_lite::Regex;

use crate::console::programs::grep::{compiled, delimited};
use crate::console::programs::printf::unescaped;

/// Bounds how deep a program can nest, too.
const LONGEST: usize = 500;
/// From the loosest to the tightest. The empty one joins two texts.
const LEVELS: [&[&str]; 7] =
    [&["||"], &["&&"], &["!~", "~"], &["==", "!=", "<=", ">=", "<", ">"], &[""], &["+", "-"], &["*", "/", "%"]];
const DEEPEST: u32 = 16;

pub enum Expression {
    Text(String),
    Number(f64),
    Pattern(Regex),
    Variable(String),
    Field(Box<Self>),
    Not(Box<Self>),
    Binary(&'static str, Box<Self>, Box<Self>),
}

pub enum Statement {
    Print(Vec<Expression>),
    Printf(Vec<Expression>),
    Assign(String, Expression),
    If(Expression, Vec<Self>, Vec<Self>),
    Next,
    Exit,
}

#[derive(Default)]
pub struct Program {
    pub begin: Vec<Statement>,
    /// For each line.
    pub main: Vec<Statement>,
    pub end: Vec<Statement>,
}

pub fn parse(text: &str) -> Result<Program, String> {
    if text.len() > LONGEST {
        return Err(format!("an awk program may have at most {LONGEST} characters here"));
    }
    let mut parser = Parser { rest: text, depth: 0, is_printing: false };
    parser.program().ok_or_else(|| {
        format!(
            "this awk has patterns, print, printf, if and variables, and cannot read on from \"{}\"",
            parser.rest.trim()
        )
    })
}

struct Parser<'a> {
    rest: &'a str,
    depth: u32,
    /// There `>` would lead to a file.
    is_printing: bool,
}

impl<'a> Parser<'a> {
    fn ahead(&self) -> &'a str {
        self.rest.trim_start_matches([' ', '\t'])
    }

    fn take(&mut self, sign: &str) -> bool {
        self.ahead().strip_prefix(sign).inspect(|rest| self.rest = rest).is_some()
    }

    fn word(&self) -> &'a str {
        let text = self.ahead();
        &text[..text.find(|c: char| !c.is_ascii_alphanumeric() && !"_.".contains(c)).unwrap_or(text.len())]
    }

    fn keyword(&mut self, keyword: &str) -> bool {
        self.word() == keyword && self.take(keyword)
    }

    fn skip_separators(&mut self) {
        self.rest = self.rest.trim_start_matches(|c: char| c.is_whitespace() || c == ';');
    }

    fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        self.depth += 1;
        let inner = if self.depth > DEEPEST { None } else { read(self) };
        self.depth -= 1;
        inner
    }

    fn program(&mut self) -> Option<Program> {
        let mut program = Program::default();
        loop {
            self.skip_separators();
            if self.rest.is_empty() {
                return Some(program);
            } else if self.keyword("BEGIN") {
                program.begin.extend(self.block()?);
            } else if self.keyword("END") {
                program.end.extend(self.block()?);
            } else if self.ahead().starts_with('{') {
                program.main.extend(self.block()?);
            } else {
                let pattern = self.level(0)?;
                let body =
                    if self.ahead().starts_with('{') { self.block()? } else { vec![Statement::Print(Vec::new())] };
                program.main.push(Statement::If(pattern, body, Vec::new()));
            }
        }
    }

    /// Statements in braces, or one without.
    fn block(&mut self) -> Option<Vec<Statement>> {
        if !self.take("{") {
            return Some(vec![self.nested(Self::statement)?]);
        }
        let mut statements = Vec::new();
        loop {
            self.skip_separators();
            if self.take("}") {
                return Some(statements);
            }
            statements.push(self.nested(Self::statement)?);
        }
    }

    fn statement(&mut self) -> Option<Statement> {
        let word = self.word();
        self.take(word);
        Some(match word {
            "print" => Statement::Print(self.arguments()?),
            "printf" => Statement::Printf(self.arguments()?),
            "next" => Statement::Next,
            "exit" => Statement::Exit,
            "if" => {
                let (condition, body) = (self.operand()?, self.block()?);
                self.skip_separators();
                Statement::If(condition, body, if self.keyword("else") { self.block()? } else { Vec::new() })
            }
            "" => return None,
            name => {
                let added = if self.take("++") {
                    Expression::Number(1.0)
                } else if self.take("+=") {
                    self.level(0)?
                } else {
                    self.take("=").then_some(())?;
                    return Some(Statement::Assign(name.into(), self.level(0)?));
                };
                Statement::Assign(
                    name.into(),
                    Expression::Binary("+", Expression::Variable(name.into()).into(), added.into()),
                )
            }
        })
    }

    fn arguments(&mut self) -> Option<Vec<Expression>> {
        let start = self.rest;
        let is_at_end = |parser: &Self| parser.ahead().starts_with([';', '}', '\n']);
        if self.take("(")
            && let Some(all) = self.list()
            && self.take(")")
            && is_at_end(self)
        {
            return Some(all);
        }
        (self.rest, self.is_printing) = (start, true);
        let all = if is_at_end(self) { Some(Vec::new()) } else { self.list() };
        self.is_printing = false;
        all
    }

    fn list(&mut self) -> Option<Vec<Expression>> {
        let mut all = vec![self.level(0)?];
        while self.take(",") {
            all.push(self.level(0)?);
        }
        Some(all)
    }

    fn operator(&mut self, sign: &str) -> bool {
        match sign {
            "" => self.ahead().starts_with(['$', '"', '(']) || !matches!(self.word(), "" | "else"),
            ">" | ">=" if self.is_printing => false,
            _ => self.take(sign),
        }
    }

    fn level(&mut self, level: usize) -> Option<Expression> {
        let Some(operators) = LEVELS.get(level) else { return self.nested(Self::operand) };
        let mut left = self.level(level + 1)?;
        while let Some(operator) = operators.iter().find(|sign| self.operator(sign)) {
            left = Expression::Binary(operator, left.into(), self.level(level + 1)?.into());
        }
        Some(left)
    }

    fn until(&mut self, end: char) -> Option<String> {
        let inside;
        (inside, self.rest) = delimited(self.rest, end)?;
        Some(inside)
    }

    fn operand(&mut self) -> Option<Expression> {
        Some(if self.take("(") {
            let was_printing = std::mem::take(&mut self.is_printing);
            let inner = self.level(0);
            self.is_printing = was_printing;
            inner.filter(|_| self.take(")"))?
        } else if self.take("$") {
            Expression::Field(self.nested(Self::operand)?.into())
        } else if self.take("!") {
            Expression::Not(self.nested(Self::operand)?.into())
        } else if self.take("-") {
            Expression::Binary("-", Expression::Number(0.0).into(), self.nested(Self::operand)?.into())
        } else if self.take("\"") {
            Expression::Text(unescaped(&self.until('"')?))
        } else if self.take("/") {
            Expression::Pattern(compiled(&self.until('/')?, false).ok()?)
        } else {
            let word = self.word();
            // A function would pass for an empty variable.
            if matches!(word, "" | "length" | "getline") || self.ahead()[word.len()..].starts_with('(') {
                return None;
            }
            self.take(word);
            if word.starts_with(|c: char| c.is_ascii_digit() || c == '.') {
                Expression::Number(word.parse().ok()?)
            } else {
                Expression::Variable(word.into())
            }
        })
    }
}
