//! The little markup that lesson text has: paragraphs, `code` and **strong**. It yields text, never HTML.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Run<'a> {
    Plain(&'a str),
    Code(&'a str),
    Strong(&'a str),
}

pub fn paragraphs(text: &str) -> impl Iterator<Item = Vec<Run<'_>>> {
    text.split("\n\n").map(str::trim).filter(|paragraph| !paragraph.is_empty()).map(runs)
}

pub fn runs(mut text: &str) -> Vec<Run<'_>> {
    let mut runs = Vec::new();
    while let Some(start) = text.find(['`', '*']) {
        let mark = if text[start..].starts_with('`') { "`" } else { "**" };
        match text[start..].strip_prefix(mark).and_then(|rest| rest.split_once(mark)) {
            Some((inner, rest)) => {
                runs.extend([
                    Run::Plain(&text[..start]),
                    if mark == "`" { Run::Code(inner) } else { Run::Strong(inner) },
                ]);
                text = rest;
            }
            None => {
                runs.push(Run::Plain(&text[..=start]));
                text = &text[start + 1..];
            }
        }
    }
    runs.push(Run::Plain(text));
    runs
}

#[cfg(test)]
mod tests {
    use super::Run::*;

    #[test]
    fn marks_need_their_pair() {
        assert_eq!(super::runs("a `b*` **c** <d>"), [Plain("a "), Code("b*"), Plain(" "), Strong("c"), Plain(" <d>")]);
        assert_eq!(super::runs("2 * `3"), [Plain("2 *"), Plain(" `"), Plain("3")]);
    }
}
