//! Info. Something that was copied with the manifests was ignored: a prompt, a fence, a heredoc, a book's `...`, odd
//! spaces or quotes. The finding says so if kubectl would reject the text as it is. A missing `---` has a fix.
//! Among prompts, fences or words, it also names the damage that was read past, such as a mask or a cut-off end.

use crate::diagnose::context::Findings;
use crate::diagnose::edit::Change;
use crate::diagnose::finding::Severity;
use crate::input::{Clutter, Problem};
use crate::source::Span;

const REFUSED: &str = " kubectl would reject the text as it is.";

pub fn check(findings: &mut Findings) {
    let mut seen = Vec::new();
    for problem in findings.problems() {
        let Problem::Clutter(clutter, span) = problem else { continue };
        if seen.contains(clutter) {
            continue;
        }
        seen.push(*clutter);
        let (what, kubectl) = match clutter {
            Clutter::Fence => ("The Markdown code marks (```) were ignored.", REFUSED),
            Clutter::Prompt => ("Shell prompts and commands were ignored.", REFUSED),
            Clutter::Heredoc => ("The shell's `<<EOF` lines around the manifests were ignored.", ""),
            Clutter::NamespaceFlag => {
                ("The namespace in this command is not applied, since its input is not part of it.", "")
            }
            Clutter::QuoteMarks => ("The `>` before each line was ignored.", ""),
            Clutter::Prose => ("Words around the manifests were ignored.", ""),
            Clutter::IndentedSeparator => ("An indented `---` was read as a separator.", REFUSED),
            Clutter::MissingSeparator => {
                ("A new object starts here, so a `---` was assumed.", " kubectl would not see two objects.")
            }
            Clutter::Ellipsis => ("A listing's `...` was skipped.", ""),
            Clutter::NoBreakSpace => {
                ("No-break spaces were read as spaces.", " kubectl would take them as part of the text.")
            }
            Clutter::TypographicQuotes => {
                ("Typographic quotes were read as plain ones.", " kubectl would take them as part of the value.")
            }
            Clutter::ShiftedLine => ("The first line was lined up with the rest.", REFUSED),
            Clutter::EscapedDash => ("The backslash before a dash was ignored.", REFUSED),
            Clutter::Bold => ("Marks for bold text were ignored.", ""),
            Clutter::Remark => ("A note in the manifest was ignored.", REFUSED),
            Clutter::Masked => ("This value is masked or a placeholder. What depends on it is unknown.", ""),
            Clutter::LostIndentation => ("The indentation was restored from the shape of the object.", REFUSED),
            Clutter::CutOff => ("The manifest is cut off here. The rest is unknown.", ""),
            Clutter::KeyCase => ("This key has the wrong case, and was read as the field of that name.", REFUSED),
            Clutter::Confirmed => {
                ("The text shows that the cluster has this object, so this was read as a mistake in copying.", "")
            }
            Clutter::BareList => ("A bare list was read as a List of objects.", REFUSED),
        };
        let changes = (*clutter == Clutter::MissingSeparator).then(|| separators(findings));
        findings.add(Severity::Info, *span, format!("{what}{kubectl}")).fix("Add the missing ---", changes);
    }
}

/// A `---` wherever one was assumed in the first file that lacks any.
fn separators(findings: &Findings) -> Vec<Change> {
    let source = findings.source;
    let places = findings.problems().filter_map(|problem| match problem {
        Problem::Clutter(Clutter::MissingSeparator, span) => Some(*span),
        _ => None,
    });
    let places: Vec<Span> = places.collect();
    let separator = |span: &Span| {
        let start = span.start - source.around(*span).0.len() as u32;
        (Span { start, end: start, ..*span }, format!("---{}", source.line_break(*span)))
    };
    places.iter().filter(|span| span.document == places[0].document).map(separator).collect()
}
