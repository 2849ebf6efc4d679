//! Cuts text into lines, and a line into words and operators, as a shell would. There is no shell behind it.

/// Each stands before those that it begins with.
const OPERATORS: [&str; 17] =
    ["2>&1", "1>&2", "<<<", ">&2", "&&", "||", "&>", "2>", "1>", ">>", "|", ";", "&", ">", "<", "(", ")"];
const OPEN_QUOTE: &str = "a quote is not closed";
/// Of quotes and substitutions within each other.
const DEEPEST: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub enum Token<'a> {
    /// With its quotes still on.
    Word(&'a str),
    Operator(&'static str),
    /// `is_literal` if its marker was quoted.
    HereDocument {
        text: String,
        is_literal: bool,
    },
}

/// Takes the first whole line off `text`, with its continuations and here-documents. After an error nothing is left.
pub fn take_line<'a>(text: &mut &'a str) -> Result<Vec<Token<'a>>, String> {
    let mut rest = std::mem::take(text);
    let (mut tokens, mut markers, mut open_loops) = (Vec::new(), Vec::new(), 0);
    loop {
        rest = skip_blanks(rest);
        if rest.is_empty() || rest.starts_with('\n') {
            rest = rest.get(1..).unwrap_or_default();
            for (place, marker, strips_tabs) in markers.drain(..) {
                tokens[place] = take_here_document(&mut rest, marker, strips_tabs)?;
            }
            let goes_on = matches!(tokens.last(), Some(Token::Operator("|" | "&&" | "||")));
            if rest.is_empty() || !goes_on && open_loops <= 0 {
                *text = rest;
                return Ok(tokens);
            }
            tokens.extend((!goes_on).then_some(Token::Operator(";")));
        } else if rest.starts_with('#') {
            rest = &rest[rest.find('\n').unwrap_or(rest.len())..];
        } else if let Some(after) = rest.strip_prefix("<<").filter(|after| !after.starts_with('<')) {
            rest = skip_blanks(after.strip_prefix('-').unwrap_or(after));
            markers.push((tokens.len(), take_word(&mut rest)?, after.starts_with('-')));
            tokens.push(Token::Operator("<<"));
        } else if let Some(operator) = OPERATORS.into_iter().find(|operator| rest.starts_with(operator)) {
            rest = &rest[operator.len()..];
            tokens.push(Token::Operator(operator));
        } else {
            let word = take_word(&mut rest)?;
            if matches!(
                tokens.last(),
                None | Some(Token::Operator(";" | "|" | "&&" | "||" | "&") | Token::Word("do" | "then" | "else" | "{"))
            ) {
                open_loops += match word {
                    "for" | "while" | "until" | "if" | "{" => 1,
                    "done" | "fi" | "}" => -1,
                    _ => 0,
                };
            }
            // A prompt may have been copied along.
            tokens.extend((word != "$" || !tokens.is_empty()).then_some(Token::Word(word)));
        }
    }
}

/// A command copied from a page brings no-break spaces, and backslashes whose line breaks were lost.
fn skip_blanks(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(|c: char| c.is_whitespace() && c != '\n');
        if !is_continuation(text) {
            return text;
        }
        text = text[1..].trim_start_matches([' ', '\t', '\r']);
        text = text.strip_prefix('\n').unwrap_or(text);
    }
}

fn is_continuation(text: &str) -> bool {
    text.strip_prefix('\\').is_some_and(|after| after.is_empty() || after.starts_with(char::is_whitespace))
}

fn take_word<'a>(text: &mut &'a str) -> Result<&'a str, String> {
    let mut rest = *text;
    while rest.starts_with(|c: char| !c.is_whitespace() && !"|&;<>()".contains(c)) && !is_continuation(rest) {
        rest = after_part(rest, 0).ok_or(OPEN_QUOTE)?;
    }
    let word = &text[..text.len() - rest.len()];
    *text = rest;
    Ok(word)
}

/// What follows the first letter, escape, quotation or substitution. None if that is not closed.
pub fn after_part(text: &str, depth: usize) -> Option<&str> {
    let mut letters = text.chars();
    let closer = match letters.next()? {
        _ if depth > DEEPEST => return None,
        quote @ ('\'' | '`') => return Some(letters.as_str().split_once(quote)?.1),
        '\\' => return Some(letters.next().map_or("", |_| letters.as_str())),
        '"' => '"',
        // Only within a substitution, as in `$((1 + 2))`.
        '(' if depth > 0 => ')',
        '$' if text.starts_with("$(") => letters.next().map(|_| ')')?,
        _ => return Some(letters.as_str()),
    };
    let mut rest = letters.as_str();
    while !rest.starts_with(closer) {
        rest = if closer == '"' && rest.starts_with(['\'', '(']) { &rest[1..] } else { after_part(rest, depth + 1)? };
    }
    Some(&rest[1..])
}

fn take_here_document(rest: &mut &str, marker: &str, strips_tabs: bool) -> Result<Token<'static>, String> {
    let (name, mut text) = (marker.trim_matches(['\'', '"', '\\']), String::new());
    for line in rest.split_inclusive('\n') {
        *rest = &rest[line.len()..];
        if line.trim() == name {
            return Ok(Token::HereDocument { text, is_literal: name != marker });
        }
        text += if strips_tabs { line.trim_start_matches('\t') } else { line };
    }
    Err(format!("the here-document has no last line that says {name}"))
}

/// A line that gives these tokens again.
pub fn written(tokens: &[Token]) -> String {
    let (mut words, mut documents) = (Vec::new(), String::new());
    for token in tokens {
        words.push(match token {
            Token::Word(word) | Token::Operator(word) => word.to_string(),
            Token::HereDocument { text, is_literal } => {
                let mut marker = String::from("END");
                while text.contains(&marker) {
                    marker = marker.repeat(2);
                }
                documents += &format!("{text}{marker}\n");
                if *is_literal { format!("<<'{marker}'") } else { format!("<<{marker}") }
            }
        });
    }
    format!("{}\n{documents}", words.join(" "))
}

/// The words of the line's commands, each up to its first operator, with nothing substituted.
pub fn commands(mut line: &str) -> Result<Vec<Vec<String>>, String> {
    let tokens = take_line(&mut line)?;
    let word = |token: &Token| match token {
        Token::Word(word) => shlex::split(word).map(|parts| parts.concat()),
        _ => None,
    };
    let commands = tokens.split(|token| matches!(token, Token::Operator("|" | ";" | "&&" | "||" | "&")));
    Ok(commands.map(|tokens| tokens.iter().map_while(word).collect()).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words() {
        for (line, expected) in [
            ("get -l 'a in (b)' \"\"", &["get", "-l", "a in (b)", ""][..]),
            ("get\u{a0}ep \\ -A \\\r\n -w \\", &["get", "ep", "-A", "-w"]),
            ("$ get 'a|b' # it's > c", &["get", "a|b"]),
            (r#"-p "{\"a\":1}""#, &["-p", r#"{"a":1}"#]),
        ] {
            assert_eq!(commands(line).unwrap(), [expected], "{line}");
        }
    }

    #[test]
    fn a_line_ends_only_when_it_is_whole() {
        for line in ["a |\n b", "a <<E | b\nx\nE", "for i in 1\ndo\n a\ndone", "a 'b\nc'", "a \"$(b \")\")\""] {
            let text = format!("{line}\nnext");
            let mut rest = text.as_str();
            take_line(&mut rest).unwrap();
            assert_eq!(rest, "next", "{line}");
        }
    }

    #[test]
    fn what_is_left_open_is_named() {
        for (line, cause) in [("a 'b", "quote"), ("a <<END\nb", "END")] {
            assert!(commands(line).unwrap_err().contains(cause), "{line}");
        }
    }
}
