//! Text with marks, as a tree that holds no HTML. This file reads the few marks of format 1 and of findings:
//! paragraphs, `code` and **strong**.

use serde::{Deserialize, Serialize};

pub type Rich = Vec<Node>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Node {
    Text(String),
    /// The tag and the attribute's name are chosen by this crate, never by an author.
    Element {
        tag: String,
        attribute: Option<(Attribute, String)>,
        children: Rich,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Attribute {
    Href,
    Start,
}

impl Node {
    pub(crate) fn element(tag: &str, children: Rich) -> Self {
        Self::Element { tag: tag.into(), attribute: None, children }
    }
}

/// The commands that a text spells out, each in a piece of code of its own.
pub(crate) fn commands(nodes: &[Node]) -> Vec<String> {
    let is_command =
        |text: &str| ["kubectl ", "curl ", "minikube ", "for "].iter().any(|start| text.starts_with(start));
    let own = |node: &Node| match node {
        Node::Element { tag, children, .. } => match &children[..] {
            [Node::Text(text)] if tag == "code" && is_command(text) && !text.trim().contains('\n') => {
                vec![text.trim().into()]
            }
            _ => commands(children),
        },
        Node::Text(_) => Vec::new(),
    };
    nodes.iter().flat_map(own).collect()
}

pub(crate) fn paragraphs(text: &str) -> Rich {
    let paragraphs = text.split("\n\n").map(str::trim).filter(|paragraph| !paragraph.is_empty());
    paragraphs.map(|paragraph| Node::element("p", sentence(paragraph))).collect()
}

pub fn sentence(mut text: &str) -> Rich {
    let (mut nodes, plain) = (Vec::new(), |text: &str| Node::Text(text.into()));
    while let Some(start) = text.find(['`', '*']) {
        let (mark, tag) = if text[start..].starts_with('`') { ("`", "code") } else { ("**", "strong") };
        match text[start..].strip_prefix(mark).and_then(|rest| rest.split_once(mark)) {
            Some((inner, rest)) => {
                nodes.extend([plain(&text[..start]), Node::element(tag, vec![plain(inner)])]);
                text = rest;
            }
            None => {
                nodes.push(plain(&text[..=start]));
                text = &text[start + 1..];
            }
        }
    }
    nodes.push(plain(text));
    nodes
}

/// As markup that a test can read, with `<` doubled where it is text.
#[cfg(test)]
pub(crate) fn sketch(nodes: &[Node]) -> String {
    let one = |node: &Node| match node {
        Node::Text(text) => text.replace('<', "<<"),
        Node::Element { tag, attribute, children } => {
            let value = attribute.as_ref().map(|(_, value)| format!(" {value}")).unwrap_or_default();
            format!("<{tag}{value}>{}</>", sketch(children))
        }
    };
    nodes.iter().map(one).collect()
}

#[cfg(test)]
mod tests {
    use super::{paragraphs, sentence, sketch};

    #[test]
    fn marks_need_their_pair() {
        assert_eq!(sketch(&sentence("a `b*` **c** <d>")), "a <code>b*</> <strong>c</> <<d>");
        assert_eq!(sketch(&sentence("2 * `3")), "2 * `3");
    }

    #[test]
    fn format_1_has_no_other_marks() {
        assert_eq!(sketch(&paragraphs("- [a](b) *c*\n\n# d\n")), "<p>- [a](b) *c*</><p># d</>");
    }
}
