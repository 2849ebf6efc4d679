//! `-o go-template`: fields, variables, pipes, `if`, `range`, `with`, and the usual functions.

mod functions;
mod parse;

use std::borrow::Cow;

use itertools::Itertools;

use super::table::go_value;
use super::template::BUDGET;
use crate::yaml::{Node, Value};
use functions::{Datum, is_true};
use parse::{Keyword, Operand, Part, Pipeline, Term};

pub struct GoTemplate(Vec<Part>);

impl GoTemplate {
    pub fn parse(text: &str) -> Result<Self, String> {
        parse::template(text).map(Self)
    }

    pub fn print(&self, root: &Node) -> Result<String, String> {
        let mut run = Run { out: String::new(), variables: vec![("$", Cow::Borrowed(root))], steps: 0 };
        run.parts(&self.0, &Cow::Borrowed(root))?;
        Ok(run.out)
    }
}

struct Run<'a> {
    out: String,
    /// The innermost last.
    variables: Vec<(&'a str, Datum<'a>)>,
    steps: usize,
}

impl<'a> Run<'a> {
    fn spend(&mut self, steps: usize) -> Result<(), String> {
        self.steps += steps;
        if self.steps + self.out.len() > BUDGET { Err("the template prints too much".into()) } else { Ok(()) }
    }

    fn parts(&mut self, parts: &'a [Part], dot: &Datum<'a>) -> Result<(), String> {
        for part in parts {
            self.spend(1)?;
            match part {
                Part::Text(text) => self.out += text,
                Part::Action(pipeline) => match self.assigned(pipeline, dot)? {
                    _ if !pipeline.variables.is_empty() => {}
                    value if value.is_null() => self.out += "<no value>",
                    value => self.out += &go_value(&value),
                },
                Part::Block(keyword, head, body, otherwise) => {
                    let outer = self.variables.len();
                    let value =
                        if *keyword == Keyword::Range { self.value(head, dot) } else { self.assigned(head, dot) }?;
                    match keyword {
                        _ if !is_true(&value) => self.parts(otherwise, dot)?,
                        Keyword::If => self.parts(body, dot)?,
                        Keyword::With => self.parts(body, &value)?,
                        Keyword::Range => self.range(&head.variables, value, body)?,
                    }
                    self.variables.truncate(outer);
                }
            }
        }
        Ok(())
    }

    fn range(&mut self, names: &'a [String], whole: Datum<'a>, body: &'a [Part]) -> Result<(), String> {
        let pairs: Vec<(Node, &'a Node)> = match whole {
            Cow::Borrowed(Node { value: Value::List(items), .. }) => (0_i64..).map(Node::from).zip(items).collect(),
            Cow::Borrowed(Node { value: Value::Map(entries), .. }) => entries
                .iter()
                .sorted_by_key(|entry| entry.key.as_str())
                .map(|entry| ((&entry.key).into(), &entry.node))
                .collect(),
            other => return Err(format!("range can't iterate over {}", go_value(&other))),
        };
        let outer = self.variables.len();
        for (key, item) in pairs {
            self.variables.extend(names.iter().rev().map(String::as_str).zip([Cow::Borrowed(item), Cow::Owned(key)]));
            self.parts(body, &Cow::Borrowed(item))?;
            self.variables.truncate(outer);
        }
        Ok(())
    }

    fn variable(&mut self, name: &str) -> Result<&mut Datum<'a>, String> {
        let found = self.variables.iter_mut().rfind(|(known, _)| *known == name);
        found.map(|(_, value)| value).ok_or_else(|| format!("undefined variable \"{name}\""))
    }

    /// Its value, which its variables now have too.
    fn assigned(&mut self, pipeline: &'a Pipeline, dot: &Datum<'a>) -> Result<Datum<'a>, String> {
        let value = self.value(pipeline, dot)?;
        for name in &pipeline.variables {
            match pipeline.is_declaration {
                true => self.variables.push((name, value.clone())),
                false => *self.variable(name)? = value.clone(),
            }
        }
        Ok(value)
    }

    fn value(&mut self, pipeline: &'a Pipeline, dot: &Datum<'a>) -> Result<Datum<'a>, String> {
        let mut piped = None;
        for command in &pipeline.commands {
            let value = match (&command[..], piped) {
                ([Operand(Term::Function(name), _), operands @ ..], piped) => self.call(name, operands, piped, dot)?,
                ([only], None) => self.operand(only, dot)?,
                _ => return Err("can't give argument to non-function".into()),
            };
            self.spend(1 + value.str().len())?;
            piped = Some(value);
        }
        Ok(piped.unwrap_or_default())
    }

    fn call(
        &mut self,
        name: &str,
        operands: &'a [Operand],
        piped: Option<Datum<'a>>,
        dot: &Datum<'a>,
    ) -> Result<Datum<'a>, String> {
        let mut arguments = Vec::new();
        for operand in operands {
            let value = self.operand(operand, dot)?;
            self.spend(value.str().len())?;
            // These two stop at the argument that decides.
            if matches!((name, is_true(&value)), ("and", false) | ("or", true)) {
                return Ok(value);
            }
            arguments.push(value);
        }
        arguments.extend(piped);
        functions::call(name, &arguments).map_err(|why| format!("error calling {name}: {why}"))
    }

    fn operand(&mut self, Operand(term, fields): &'a Operand, dot: &Datum<'a>) -> Result<Datum<'a>, String> {
        let start = match term {
            Term::Dot => dot.clone(),
            Term::Variable(name) => self.variable(name)?.clone(),
            Term::Literal(node) => Cow::Borrowed(node),
            Term::Function(name) => self.call(name, &[], None, dot)?,
            Term::Group(pipeline) => self.value(pipeline, dot)?,
        };
        fields.iter().try_fold(start, |whole, field| {
            functions::part(whole, |node| match node.value {
                Value::Map(_) | Value::Null => Ok(node.get(field)),
                _ => Err(format!("can't evaluate field {field} of what is no map")),
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::api::event_tree;

    fn print(template: &str) -> Result<String, String> {
        let root = event_tree("{items: [{'n': 9, m: {a.b: x}, l: [p, q]}, {'n': 10, s: aGk=}]}").unwrap();
        super::GoTemplate::parse(template)?.print(&root)
    }

    #[test]
    fn the_dialect() {
        for (template, expected) in [
            (r#"{{range .items}}{{.n}}{{"\n"}}{{end}}"#, "9\n10\n"),
            ("{{(index .items 1).n}} {{ .absent }}", "10 <no value>"),
            (r#"{{index .items 0 "m" "a.b"}} {{(index .items 0).m}}"#, "x map[a.b:x]"),
            ("{{range (index .items 0).l -}} \n {{.}} {{- end}}", "pq"),
            ("{{range .items}}{{if eq .n 8 9}}a{{else if .s}}b{{else}}c{{end}}{{end}}", "ab"),
            ("{{len .items}} {{.items | len}}{{/* two */}}", "2 2"),
            ("{{range $i, $it := .items}}{{$i}}={{$it.n}}/{{len $.items}} {{end}}", "0=9/2 1=10/2 "),
            (r#"{{range $k, $v := (index .items 0).m}}{{printf "%-4s=%q" $k $v}}{{end}}"#, r#"a.b ="x""#),
            ("{{range .items}}{{with .s}}{{. | base64decode}}{{else}}-{{end}}{{end}}", "-hi"),
            ("{{$a := 1}}{{range .items}}{{if and .l (gt (len .l) 1)}}{{$a = .n}}{{end}}{{end}}{{$a}}", "9"),
            ("{{range .absent}}a{{else}}none{{end}}", "none"),
        ] {
            assert_eq!(print(template).unwrap(), expected, "{template}");
        }
    }

    #[test]
    fn errors_name_their_cause() {
        for (template, cause) in [
            ("{{.a", "unclosed"),
            ("{{upper .a}}", "\"upper\" not defined"),
            ("{{range .items}}", "EOF"),
            ("{{index .items 2}}", "out of range"),
            (r#"{{eq 1 "1"}}"#, "incompatible"),
            (&format!("{{{{$a := `aa`}}}}{}", "{{$a = print $a $a}}".repeat(40)), "too much"),
        ] {
            assert!(print(template).unwrap_err().contains(cause), "{template}");
        }
    }

    #[test]
    fn no_template_panics() {
        let pieces =
            ["}}{{", ".", ".items", "(", ")", "\"", "`", "\\", "é", "$", ":=", "|", " ", "len ", "if ", "end", "-1"];
        let mut rng = fastrand::Rng::with_seed(1);
        let mut draw = || (0..rng.usize(..6)).map(|_| pieces[rng.usize(..pieces.len())]).collect::<String>();
        assert!((0..5000).filter(|_| print(&format!("{{{{{}}}}}", draw())).is_ok()).count() > 100);
    }
}
