//! `awk`, as far as one-liners that pick rows and columns need it.

mod syntax;

use std::collections::BTreeMap;

use self::syntax::{Expression, Statement};
use super::grep::compiled;
use super::printf::{formatted, number, unescaped};
use super::text::{Options, check_length};
use crate::console::arithmetic::compares;
use crate::console::{Context, Effect};

pub fn run(context: Context, words: &[&str], effect: &mut Effect) -> Result<(), String> {
    let mut options = Options::read(words, "", "Fv")?;
    if options.words.is_empty() {
        return Err("awk needs a program, as in: awk '{print $1}'".into());
    }
    let program = syntax::parse(options.words.remove(0))?;
    let mut state = State::default();
    let separator = options.values('F').last().unwrap_or(" ");
    let given = options.values('v').filter_map(|pair| pair.split_once('='));
    for (name, value) in [("FS", separator), ("OFS", " "), ("ORS", "\n"), ("NR", "0")].into_iter().chain(given) {
        state.variables.insert(name.into(), unescaped(value));
    }
    if state.run(&program.begin)? != Flow::Exit && !(program.main.is_empty() && program.end.is_empty()) {
        let separator = state.variable("FS");
        let pattern = if separator.chars().count() == 1 { regex_lite::escape(&separator) } else { separator.clone() };
        let pattern = compiled(&pattern, false)?;
        for (line, number) in options.input(context)?.lines().zip(1_u32..) {
            let fields: Vec<&str> = if separator == " " || line.is_empty() {
                line.split_whitespace().collect()
            } else {
                pattern.split(line).collect()
            };
            state.variables.extend([("NR".into(), number.to_string()), ("NF".into(), fields.len().to_string())]);
            state.fields = [line].into_iter().chain(fields).map(String::from).collect();
            if state.run(&program.main)? == Flow::Exit {
                break;
            }
        }
    }
    state.run(&program.end)?;
    effect.output.stdout += &state.printed;
    Ok(())
}

#[derive(PartialEq)]
enum Flow {
    On,
    Next,
    Exit,
}

/// Every value is a text, which counts as a number where it looks like one.
#[derive(Default)]
struct State {
    variables: BTreeMap<String, String>,
    /// The whole line first.
    fields: Vec<String>,
    printed: String,
}

fn as_number(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|number: &f64| number.is_finite())
}

/// A fraction keeps six digits.
fn as_text(number: f64) -> String {
    let rounded = if number.fract() == 0.0 { number } else { format!("{number:.5e}").parse().unwrap_or(number) };
    rounded.to_string()
}

fn truth(holds: bool) -> String {
    u8::from(holds).to_string()
}

impl State {
    fn variable(&self, name: &str) -> String {
        self.variables.get(name).cloned().unwrap_or_default()
    }

    fn field(&self, place: usize) -> &str {
        self.fields.get(place).map_or("", String::as_str)
    }

    fn run(&mut self, statements: &[Statement]) -> Result<Flow, String> {
        for statement in statements {
            match statement {
                Statement::Print(parts) => {
                    let line = if parts.is_empty() {
                        self.field(0).into()
                    } else {
                        self.values(parts)?.join(&self.variable("OFS"))
                    };
                    self.printed += &(line + &self.variable("ORS"));
                }
                Statement::Printf(parts) => {
                    let values = self.values(parts)?;
                    let values: Vec<&str> = values.iter().map(String::as_str).collect();
                    let (format, mut values) = values.split_first().ok_or("printf needs a format")?;
                    self.printed += &formatted(format, &mut values)?;
                }
                Statement::Assign(name, value) => {
                    self.variables.insert(name.clone(), self.value(value)?);
                }
                Statement::If(condition, body, otherwise) => {
                    let flow = self.run(if self.holds(condition)? { body } else { otherwise })?;
                    if flow != Flow::On {
                        return Ok(flow);
                    }
                }
                Statement::Next => return Ok(Flow::Next),
                Statement::Exit => return Ok(Flow::Exit),
            }
            check_length(&self.printed)?;
        }
        Ok(Flow::On)
    }

    fn values(&self, all: &[Expression]) -> Result<Vec<String>, String> {
        all.iter().map(|expression| self.value(expression)).collect()
    }

    fn holds(&self, expression: &Expression) -> Result<bool, String> {
        let value = self.value(expression)?;
        Ok(as_number(&value).map_or(!value.is_empty(), |number| number != 0.0))
    }

    fn value(&self, expression: &Expression) -> Result<String, String> {
        Ok(match expression {
            Expression::Text(text) => text.clone(),
            Expression::Number(number) => as_text(*number),
            Expression::Pattern(pattern) => truth(pattern.is_match(self.field(0))),
            Expression::Variable(name) => self.variable(name),
            Expression::Field(place) => self.field(number(&self.value(place)?) as usize).into(),
            Expression::Not(inner) => truth(!self.holds(inner)?),
            Expression::Binary(operator, left, right) => self.binary(operator, left, right)?,
        })
    }

    fn binary(&self, operator: &str, left: &Expression, right: &Expression) -> Result<String, String> {
        match (operator, right) {
            ("&&", _) => return Ok(truth(self.holds(left)? && self.holds(right)?)),
            ("||", _) => return Ok(truth(self.holds(left)? || self.holds(right)?)),
            ("~" | "!~", Expression::Pattern(pattern)) => {
                return Ok(truth(pattern.is_match(&self.value(left)?) == (operator == "~")));
            }
            _ => {}
        }
        let is_textual = [left, right].iter().any(|side| matches!(side, Expression::Text(_)));
        let (left, right) = (self.value(left)?, self.value(right)?);
        let (a, b) = (number(&left), number(&right));
        Ok(match operator {
            "" => {
                let joined = left + &right;
                check_length(&joined)?;
                joined
            }
            "~" | "!~" => truth(compiled(&right, false)?.is_match(&left) == (operator == "~")),
            "/" | "%" if b == 0.0 => return Err("division by zero".into()),
            "+" => as_text(a + b),
            "-" => as_text(a - b),
            "*" => as_text(a * b),
            "/" => as_text(a / b),
            "%" => as_text(a % b),
            _ => {
                let numbers = as_number(&left).zip(as_number(&right)).filter(|_| !is_textual);
                truth(compares(operator, numbers.map_or_else(|| left.cmp(&right), |(a, b)| a.total_cmp(&b))))
            }
        })
    }
}
