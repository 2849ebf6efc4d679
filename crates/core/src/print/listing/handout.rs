//! The listing and its notes as a document that needs no script.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::Layout;
use super::rows::Listing;
use crate::words::{one_line, printable};

/// The form of an annotated listing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Format {
    Text,
    Markdown,
    Html,
}

const STYLE: &str = "\
    .endpoints{display:flex;flex-wrap:wrap;gap:0 2em;font:1rem/1.5 Georgia,serif}\
    .endpoints figcaption{flex:1 1 18em;max-width:36em}\
    .endpoints dt{float:left;font-weight:bold}\
    .endpoints dd{margin:0 0 .6em 2.5em}";

/// A longer line does not push the other lines' numbers to the right.
const WIDEST_ALIGNED: usize = 60;

impl Layout<'_> {
    /// `wording` has an author's own text for some notes, by their numbers.
    pub fn handout(&self, format: Format, wording: &[(u32, String)]) -> String {
        let mut listing = self.whole();
        for note in &mut listing.notes {
            if let Some((_, own)) = wording.iter().find(|own| own.0 == note.number) {
                note.text.clone_from(own);
            }
        }
        let notes = listing.notes.iter_mut().map(|note| &mut note.text);
        for sentence in notes.chain(&mut listing.remarks).chain([&mut listing.command]) {
            *sentence = one_line(sentence);
        }
        printable(&match format {
            Format::Text => text(&listing),
            Format::Markdown => markdown(&listing),
            Format::Html => html(&listing),
        })
    }
}

fn text(listing: &Listing) -> String {
    let notes = listing.notes.iter().map(|note| format!("#{} {}\n", note.number, note.text)).join("");
    let remarks = listing.remarks.iter().map(|remark| format!("\n{remark}\n")).join("");
    format!("{}\n{notes}{remarks}", numbered_lines(listing))
}

fn markdown(listing: &Listing) -> String {
    let notes =
        listing.notes.iter().map(|note| format!("- **#{}** {}\n", note.number, escape_markdown(&note.text))).join("");
    let remarks = listing.remarks.iter().map(|remark| format!("\n{}\n", escape_markdown(remark))).join("");
    let code = numbered_lines(listing);
    let fence = fence(&code);
    format!("{fence}yaml\n# {}\n{code}{fence}\n\n{notes}{remarks}", prompt(listing))
}

fn html(listing: &Listing) -> String {
    let notes = listing
        .notes
        .iter()
        .map(|note| format!("<dt>#{}</dt><dd>{}</dd>\n", note.number, escape_html(&note.text)))
        .join("");
    let remarks = listing.remarks.iter().map(|remark| format!("<p>{}</p>\n", escape_html(remark))).join("");
    let title = escape_html(&prompt(listing));
    let code = escape_html(&numbered_lines(listing));
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <title>{title}</title>\n<style>{STYLE}</style>\n\
         <figure class=\"endpoints\">\n<pre><code>{title}\n{code}</code></pre>\n\
         <figcaption>\n<dl>\n{notes}</dl>\n{remarks}</figcaption>\n</figure>\n</html>\n"
    )
}

fn prompt(listing: &Listing) -> String {
    format!("$ {} -o yaml", listing.command)
}

fn numbered_lines(listing: &Listing) -> String {
    let numbered = listing.rows.iter().filter(|row| row.note.is_some());
    let width = numbered.map(|row| row.text.chars().count()).max().unwrap_or(0).min(WIDEST_ALIGNED);
    let lines = listing.rows.iter().map(|row| match row.note {
        Some(number) => format!("{:width$}  #{number}\n", row.text),
        None => format!("{}\n", row.text),
    });
    lines.collect()
}

/// Backticks that nothing in `code` can close.
fn fence(code: &str) -> String {
    let longest_run = code.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    "`".repeat((longest_run + 1).max(3))
}

fn escape_html(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

fn escape_markdown(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        if "\\`*_[]<>&|~".contains(c) {
            escaped.push('\\');
        }
        escaped.push(if c == '\n' { ' ' } else { c });
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fence_outruns_the_backticks_inside_it() {
        assert_eq!(fence("a: `b`"), "```");
        assert_eq!(fence("a: ````"), "`````");
    }

    #[test]
    fn text_stays_text() {
        assert_eq!(escape_html("<a b=\"&\">"), "&lt;a b=&quot;&amp;&quot;&gt;");
        assert_eq!(escape_markdown("[a]\n*b*"), r"\[a\] \*b\*");
    }
}
