//! `printf`, whose formats `awk` has too.

use super::text::check_length;
use crate::console::{Context, Effect};

const WIDEST: usize = 1000;

pub fn run(_: Context, words: &[&str], effect: &mut Effect) -> Result<(), String> {
    let words = words.strip_prefix(&["--"]).unwrap_or(words);
    let (format, mut values) = words.split_first().ok_or("printf needs a format")?;
    let format = unescaped(format);
    // The format is used again while there are values for it.
    loop {
        let left = values.len();
        effect.output.stdout += &formatted(&format, &mut values)?;
        check_length(&effect.output.stdout)?;
        if values.is_empty() || values.len() == left {
            return Ok(());
        }
    }
}

pub fn unescaped(text: &str) -> String {
    let (mut plain, mut letters) = (String::new(), text.chars());
    while let Some(letter) = letters.next() {
        match if letter == '\\' { letters.next() } else { None } {
            Some('n') => plain.push('\n'),
            Some('t') => plain.push('\t'),
            Some('r') => plain.push('\r'),
            Some('\\') | None => plain.push(letter),
            Some(other) => plain.extend([letter, other]),
        }
    }
    plain
}

/// The number that a text begins with, or 0.
pub fn number(text: &str) -> f64 {
    let text = text.trim_start();
    let digits = text.strip_prefix('-').unwrap_or(text);
    let after = digits.trim_start_matches(|c: char| c.is_ascii_digit());
    let after =
        after.strip_prefix('.').map_or(after, |fraction| fraction.trim_start_matches(|c: char| c.is_ascii_digit()));
    text[..text.len() - after.len()].parse().unwrap_or(0.0)
}

/// Takes the values that it uses off `values`.
pub fn formatted(mut format: &str, values: &mut &[&str]) -> Result<String, String> {
    let mut text = String::new();
    while let Some((before, after)) = format.split_once('%') {
        text += before;
        let (layout, after) =
            after.split_at(after.find(|c: char| !c.is_ascii_digit() && !"-.".contains(c)).unwrap_or(after.len()));
        let kind = after.chars().next().ok_or("a format ends in %")?;
        format = &after[kind.len_utf8()..];
        let size = |digits: &str| digits.parse().ok().map(|size: usize| size.min(WIDEST));
        let (width, precision) =
            layout.trim_start_matches('-').split_once('.').unwrap_or((layout.trim_start_matches('-'), ""));
        let (width, precision) = (size(width).unwrap_or(0), size(precision));
        let mut next = || values.split_off_first().copied().unwrap_or_default();
        let value = match kind {
            '%' => "%".into(),
            's' => next().chars().take(precision.unwrap_or(usize::MAX)).collect(),
            'b' => unescaped(next()),
            'd' | 'i' => (number(next()) as i64).to_string(),
            'f' => format!("{:.*}", precision.unwrap_or(6), number(next())),
            _ => return Err(format!("the format %{kind} is not supported here")),
        };
        text += &match layout.chars().next() {
            Some('-') => format!("{value:<width$}"),
            Some('0') => format!("{value:0>width$}"),
            _ => format!("{value:>width$}"),
        };
        check_length(&text)?;
    }
    Ok(text + format)
}
