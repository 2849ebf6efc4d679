//! How kubectl quotes and wraps a string.

use super::{Value, scalar::resolve};

/// A value wraps at the first space past this column.
pub const WIDTH: usize = 80;

/// Appends `text`. `indent` is for the lines that it may take; a key has none.
pub fn write(out: &mut String, text: &str, indent: Option<usize>) {
    if is_simple(text) {
        return out.push_str(text);
    }
    let has_break = text.contains('\n');
    match indent {
        _ if text.contains(needs_escape) || reads_as_something_else(text) => double_quoted(out, text),
        Some(indent) if has_break && !text.contains(" \n") && !text.ends_with(' ') => literal(out, text, indent),
        _ if has_break => double_quoted(out, text),
        _ if is_plain(text) => wrapped(out, text, indent),
        _ => wrapped(out, &format!("'{}'", text.replace('\'', "''")), indent),
    }
}

fn needs_escape(c: char) -> bool {
    (c.is_control() && c != '\n') || matches!(c, '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}'..)
}

/// Keys, names, uids and IPv4 addresses, which are nearly all that is ever written, need no closer look.
pub fn is_simple(text: &str) -> bool {
    let text = text.as_bytes();
    let (mut dots, mut hyphens) = (0, 0);
    for byte in text {
        match byte {
            b'.' => dots += 1,
            b'-' => hyphens += 1,
            b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'/' => {}
            _ => return false,
        }
    }
    match text {
        // As `yes`, `no`, `true`, `false`, `on`, `off` and `null` may.
        [b'y' | b'n' | b't' | b'f' | b'o' | b'A'..=b'Z', ..] => text.len() > 5 || text == b"name",
        [b'a'..=b'z', ..] => true,
        [b'0'..=b'9', ..] => dots > 1 || hyphens > 3,
        _ => false,
    }
}

pub fn reads_as_something_else(text: &str) -> bool {
    is_date(text) || is_base_60(text) || text == "<<" || !matches!(resolve(text), Value::Str(_))
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `2020-01-31`, with or without a time.
fn is_date(text: &str) -> bool {
    let date = text.split_once('T').map_or(text, |(date, _)| date);
    let starts_with_year = date.as_bytes().get(4) == Some(&b'-');
    starts_with_year && date.len() <= 10 && date.split('-').count() == 3 && date.split('-').all(is_digits)
}

/// `12:30`, which YAML 1.1 reads as 750.
fn is_base_60(text: &str) -> bool {
    let is_below_60 = |part: &str| is_digits(part) && (part.len() == 1 || (part.len() == 2 && part < "60"));
    text.split_once(':').is_some_and(|(first, rest)| is_digits(first) && rest.split(':').all(is_below_60))
}

fn is_plain(text: &str) -> bool {
    let starts_oddly = match text.as_bytes() {
        [b'-' | b'?' | b':'] | [b'-' | b'?' | b':', b' ', ..] | [b'-', b'-', b'-', ..] | [b'.', b'.', b'.', ..] => true,
        [first, ..] => b" #,[]{}&*!|>'\"%@`".contains(first),
        [] => true,
    };
    !starts_oddly && !text.ends_with([' ', ':']) && !text.contains(": ") && !text.contains(" #")
}

fn wrapped(out: &mut String, text: &str, indent: Option<usize>) {
    let Some(indent) = indent.filter(|_| out.len() + text.len() > WIDTH) else { return out.push_str(text) };
    let (mut column, bytes) = (out.len(), text.as_bytes());
    for (at, c) in text.char_indices() {
        let is_lone_space =
            c == ' ' && at > 1 && at + 2 < bytes.len() && bytes[at - 1] != b' ' && bytes[at + 1] != b' ';
        if is_lone_space && column > WIDTH {
            out.push('\n');
            out.push_str(&" ".repeat(indent));
            column = indent;
        } else {
            out.push(c);
            column += 1;
        }
    }
}

fn literal(out: &mut String, text: &str, indent: usize) {
    out.push_str(if text.starts_with([' ', '\n']) { "|2" } else { "|" });
    let body = text.strip_suffix('\n');
    let chomping = match body {
        None => "-",
        Some(body) if body.is_empty() || body.ends_with('\n') => "+",
        Some(_) => "",
    };
    out.push_str(chomping);
    for line in body.unwrap_or(text).split('\n') {
        out.push('\n');
        out.push_str(&" ".repeat(if line.is_empty() { 0 } else { indent }));
        out.push_str(line);
    }
}

/// The escapes that YAML and JSON share.
pub fn double_quoted(out: &mut String, text: &str) {
    out.push('"');
    for c in text.chars() {
        match c {
            '"' => out.push_str("\\\""),
            '\\' => out.push_str("\\\\"),
            '\n' => out.push_str("\\n"),
            '\r' => out.push_str("\\r"),
            '\t' => out.push_str("\\t"),
            _ if c.is_control() || matches!(c, '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}') => {
                out.push_str(&format!("\\u{:04x}", u32::from(c)));
            }
            _ => out.push(c),
        }
    }
    out.push('"');
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_string_is_quoted_only_where_it_must_be() {
        for (text, expected) in [
            ("10.0.0.1", "10.0.0.1"),
            ("12:60", "12:60"),
            ("12:30", "\"12:30\""),
            ("yes", "\"yes\""),
            ("2020-01-31T00:00:00Z", "\"2020-01-31T00:00:00Z\""),
            ("it's: so", "'it''s: so'"),
            ("a\tb", "\"a\\tb\""),
            ("a\nb", "|-\n  a\n  b"),
            ("a\n", "|\n  a"),
            ("a\n\n", "|+\n  a\n"),
        ] {
            let mut written = String::new();
            write(&mut written, text, Some(2));
            assert_eq!(written, expected);
        }
    }
}
