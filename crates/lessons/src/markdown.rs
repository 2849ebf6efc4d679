//! The texts of format 2. HTML in them stays text, and only links to the web or to mail are links.

use pulldown_cmark::{Event, HeadingLevel, LinkType, Options, Parser, Tag};

use crate::markup::{Attribute, Node, Rich};

/// What is nested deeper joins its parent, so that no text can exhaust the stack of whatever walks the tree.
const DEEPEST: usize = 16;

pub struct Parsed {
    pub rich: Rich,
    /// The addresses that were not made links.
    pub refused_links: Vec<String>,
}

struct Open {
    /// None passes the children on to the parent.
    tag: Option<&'static str>,
    attribute: Option<(Attribute, String)>,
    children: Rich,
}

pub fn parse(text: &str) -> Parsed {
    let mut parsed = Parsed { rich: Vec::new(), refused_links: Vec::new() };
    let mut open: Vec<Open> = Vec::new();
    for event in Parser::new_ext(text, Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH) {
        let nodes = match event {
            Event::Start(tag) => {
                let is_head = open.last().is_some_and(|parent| parent.tag == Some("thead"));
                let (tag, attribute) = element(tag, is_head, &mut parsed.refused_links);
                open.push(Open { tag: tag.filter(|_| open.len() < DEEPEST), attribute, children: Vec::new() });
                continue;
            }
            Event::End(_) => match open.pop() {
                Some(Open { tag: Some("thead"), children, .. }) => vec![Node::element("tr", children)],
                Some(Open { tag: Some(tag), attribute, children }) => {
                    vec![Node::Element { tag: tag.into(), attribute, children }]
                }
                untagged => untagged.map(|open| open.children).unwrap_or_default(),
            },
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => vec![Node::Text(text.to_string())],
            Event::Code(code) => vec![Node::element("code", vec![Node::Text(code.to_string())])],
            Event::SoftBreak => vec![Node::Text("\n".into())],
            Event::HardBreak => vec![Node::element("br", Vec::new())],
            Event::Rule => vec![Node::element("hr", Vec::new())],
            _ => continue,
        };
        open.last_mut().map_or(&mut parsed.rich, |parent| &mut parent.children).extend(nodes);
    }
    parsed
}

fn element(tag: Tag, is_head: bool, refused: &mut Vec<String>) -> (Option<&'static str>, Option<(Attribute, String)>) {
    let name = match tag {
        // A picture is a link to it: fetching it would tell its host who is reading.
        Tag::Link { link_type, dest_url, .. } | Tag::Image { link_type, dest_url, .. } => {
            let address = if link_type == LinkType::Email { format!("mailto:{dest_url}") } else { dest_url.into() };
            if is_safe(&address) {
                return (Some("a"), Some((Attribute::Href, address)));
            }
            refused.push(address);
            return (None, None);
        }
        Tag::List(Some(first)) => return (Some("ol"), Some((Attribute::Start, first.to_string()))),
        Tag::List(None) => "ul",
        Tag::Item => "li",
        Tag::Paragraph | Tag::HtmlBlock => "p",
        // The lesson's title is an `h2`.
        Tag::Heading { level: HeadingLevel::H1 | HeadingLevel::H2 | HeadingLevel::H3, .. } => "h3",
        Tag::Heading { .. } => "h4",
        Tag::BlockQuote(_) => "blockquote",
        Tag::CodeBlock(_) => "pre",
        Tag::Table(_) => "table",
        Tag::TableHead => "thead",
        Tag::TableRow => "tr",
        Tag::TableCell if is_head => "th",
        Tag::TableCell => "td",
        Tag::Emphasis => "em",
        Tag::Strong => "strong",
        Tag::Strikethrough => "del",
        _ => return (None, None),
    };
    (Some(name), None)
}

fn is_safe(address: &str) -> bool {
    let address = address.to_ascii_lowercase();
    ["https://", "http://", "mailto:"].iter().any(|scheme| address.starts_with(scheme))
}

#[cfg(test)]
mod tests {
    use super::parse;
    use crate::markup::sketch;

    #[test]
    fn lists_links_and_tables_are_marked() {
        for (text, expected) in [
            ("- a\n- *b*", "<ul><li>a</><li><em>b</></></>"),
            ("2. a", "<ol 2><li>a</></>"),
            ("[a](https://example.test/?b=1)", "<p><a https://example.test/?b=1>a</></>"),
            ("```yaml\na: b\n```", "<pre>a: b\n</>"),
            ("| a |\n| - |\n| b |", "<table><tr><th>a</></><tr><td>b</></></>"),
        ] {
            assert_eq!(sketch(&parse(text).rich), expected);
        }
    }

    #[test]
    fn html_and_unsafe_links_stay_text() {
        assert_eq!(sketch(&parse("<script>a</script>").rich), "<p><<script>a<</script></>");
        assert_eq!(sketch(&parse("a <b onclick=c>").rich), "<p>a <<b onclick=c></>");
        for address in ["javascript:alert(1)", "JaVa&#83;cript:a", "data:text/html,a", "//example.test", "next.html"] {
            let parsed = parse(&format!("[a]({address}) ![b]({address})"));
            assert_eq!((sketch(&parsed.rich), parsed.refused_links.len()), ("<p>a b</>".into(), 2), "{address}");
        }
    }

    #[test]
    fn deep_nesting_is_flattened() {
        let deep = sketch(&parse(&format!("{}a", "> ".repeat(5000))).rich);
        assert!(deep.matches("<blockquote>").count() == 16 && deep.contains('a'));
    }
}
