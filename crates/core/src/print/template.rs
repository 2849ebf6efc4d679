//! The text that `-o jsonpath` takes: paths in braces, what stands between them, and `range`.

use super::jsonpath::{self, Path, cut, unquote};
use crate::words::join;
use crate::yaml::Node;

pub(super) const MOST_NESTED: usize = 8;
/// Nested ranges multiply. Each part costs one, and so does each byte that it prints.
pub(super) const BUDGET: usize = 20_000_000;

pub struct Template(Vec<Part>);

enum Part {
    Text(String),
    Values(Path),
    Range(Path, Template),
}

impl Template {
    pub fn parse(mut text: &str) -> Result<Self, String> {
        Self::read(&mut text, 0)
    }

    /// Reads up to the `{end}` of this depth, or to the end of the text.
    fn read(rest: &mut &str, depth: usize) -> Result<Self, String> {
        let mut parts = Vec::new();
        while let Some((before, after)) = rest.split_once('{') {
            let (action, after) = cut(after, "}").ok_or("unclosed action")?;
            *rest = after;
            parts.push(Part::Text(before.into()));
            parts.push(match (action.trim(), action.trim().strip_prefix("range")) {
                ("end", _) if depth == 0 => return Err("not in range, nothing to end".into()),
                ("end", _) => return Ok(Self(parts)),
                (_, Some(_)) if depth == MOST_NESTED => return Err("ranges are nested too deeply".into()),
                (_, Some(path)) => Part::Range(Path::parse(path)?, Self::read(rest, depth + 1)?),
                (action, None) => match unquote(action) {
                    Some(text) => Part::Text(text),
                    None => Part::Values(Path::parse(action)?),
                },
            });
        }
        parts.push(Part::Text(std::mem::take(rest).into()));
        Ok(Self(parts))
    }

    pub fn print(&self, root: &Node) -> Result<String, String> {
        let mut out = String::new();
        self.write(root, root, &mut out, &mut 0)?;
        Ok(out)
    }

    fn write(&self, root: &Node, current: &Node, out: &mut String, steps: &mut usize) -> Result<(), String> {
        for part in &self.0 {
            *steps += 1;
            match part {
                _ if *steps + out.len() > BUDGET => return Err("the template prints too much".into()),
                Part::Text(text) => *out += text,
                Part::Values(path) => *out += &join(path.find(root, current)?.into_iter().map(jsonpath::text), " "),
                Part::Range(path, body) => {
                    path.find(root, current)?.into_iter().try_for_each(|item| body.write(root, item, out, steps))?;
                }
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::Template;
    use crate::api::event_tree;

    fn print(template: &str) -> Result<String, String> {
        let root = event_tree("{items: [{'n': 9, m: {a.b: 'x: y'}}, {'n': 10, s: 'p]'}, {'n': 11}]}").unwrap();
        Template::parse(template)?.print(&root)
    }

    #[test]
    fn the_dialect() {
        for (template, expected) in [
            ("{.items[*].n}", "9 10 11"),
            ("{..n}", "9 10 11"),
            ("a{.items[-1].n}b{.absent}", "a11b"),
            ("{.items[0:2].n} {.items[::2].n} {.items[2,0].n}", "9 10 9 11 11 9"),
            ("{.items[?(@.n>9)].n}", "10 11"),
            ("{.items[?(@.s==\"p]\")].n} {.items[?(@.m)].n}", "10 9"),
            (r"{.items[0].m.a\.b} {.items[0].m['a\.b']}", "x: y x: y"),
            ("{.items[0]}", r#"{"m":{"a.b":"x: y"},"n":9}"#),
            (r#"{range .items[1:]}{.n}{"}\n"}{end}."#, "10}\n11}\n."),
        ] {
            assert_eq!(print(template).unwrap(), expected, "{template}");
        }
    }

    #[test]
    fn errors_name_their_cause() {
        for (template, cause) in [("{.a", "unclosed"), ("{.items[3]}", "index 3, length 3"), ("{end}", "not in range")]
        {
            assert!(print(template).unwrap_err().contains(cause), "{template}");
        }
    }

    #[test]
    fn no_template_panics() {
        let pieces = ["{", "}", "[", "]", ".", "items", "?(", ")", "@", "'", "\\", "é", ":", "-1", "range ", "==", "*"];
        let mut rng = fastrand::Rng::with_seed(1);
        let mut draw = || (0..rng.usize(..8)).map(|_| pieces[rng.usize(..pieces.len())]).collect::<String>();
        assert!((0..3000).filter(|_| print(&format!("{{.items{}}}", draw())).is_ok()).count() > 100);
    }
}
