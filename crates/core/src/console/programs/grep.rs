//! `grep`.

use regex_lite::{Regex, RegexBuilder};

use super::text::Options;
use crate::console::{Context, Effect};

pub fn run(context: Context, words: &[&str], effect: &mut Effect) -> Result<(), String> {
    let mut options = Options::read(words, "cEFinoqvw", "CABe")?;
    let pattern = pattern(&mut options)?;
    let text = options.input(context)?;
    let lines: Vec<&str> = text.lines().collect();
    let is_hit: Vec<bool> = lines.iter().map(|line| pattern.is_match(line) != options.has('v')).collect();
    let hits = (0..lines.len()).filter(|&at| is_hit[at]);
    effect.output.exit_code = u8::from(!is_hit.contains(&true));
    if options.has('q') {
        return Ok(());
    }
    if options.has('c') {
        effect.say(&hits.count().to_string());
    } else if options.has('o') {
        hits.flat_map(|at| pattern.find_iter(lines[at])).for_each(|found| effect.say(found.as_str()));
    } else {
        let around = options.number('C', 0)?;
        let (before, after) = (options.number('B', around)?, options.number('A', around)?);
        let mut printed = 0;
        for hit in hits {
            let start = hit.saturating_sub(before).max(printed);
            if printed > 0 && start > printed && "ABC".chars().any(|letter| options.has(letter)) {
                effect.say("--");
            }
            printed = hit.saturating_add(after).min(lines.len() - 1) + 1;
            for at in start..printed {
                let mark = if is_hit[at] { ':' } else { '-' };
                effect.say(&if options.has('n') { format!("{}{mark}{}", at + 1, lines[at]) } else { lines[at].into() });
            }
        }
    }
    Ok(())
}

/// Takes it off the words, unless `-e` gives it.
fn pattern(options: &mut Options) -> Result<Regex, String> {
    let mut written: Vec<&str> = options.values('e').collect();
    if written.is_empty() && options.words.is_empty() {
        return Err("grep needs a pattern".into());
    } else if written.is_empty() {
        written.push(options.words.remove(0));
    }
    let translate = |pattern: &&str| match (options.has('F'), options.has('E')) {
        (true, _) => regex_lite::escape(pattern),
        (_, true) => pattern.to_string(),
        _ => extended(pattern),
    };
    let any = written.iter().map(translate).collect::<Vec<_>>().join("|");
    let whole = if options.has('w') { format!(r"\b{{start-half}}(?:{any})\b{{end-half}}") } else { any };
    let built = RegexBuilder::new(&whole).case_insensitive(options.has('i')).size_limit(1 << 16).build();
    built.map_err(|error| format!("\"{}\" is not a pattern: {error}", written.join(" ")))
}

/// In a basic pattern some operators need a backslash, and are letters without one.
pub fn extended(basic: &str) -> String {
    let (mut pattern, mut letters) = (String::new(), basic.chars());
    while let Some(letter) = letters.next() {
        let escaped = if letter == '\\' { letters.next() } else { None };
        let letter = escaped.unwrap_or(letter);
        if "|+?(){}".contains(letter) != escaped.is_some() {
            pattern.push('\\');
        }
        pattern.push(letter);
    }
    pattern
}

/// An extended pattern, for the programs that take one as grep does.
pub fn compiled(pattern: &str, ignores_case: bool) -> Result<Regex, String> {
    let built = RegexBuilder::new(pattern).case_insensitive(ignores_case).size_limit(1 << 16).build();
    built.map_err(|error| format!("\"{pattern}\" is not a pattern: {error}"))
}

/// The text up to the first `end` that has no backslash, and what follows that.
pub fn delimited(text: &str, end: char) -> Option<(String, &str)> {
    let (mut inside, mut letters) = (String::new(), text.chars());
    loop {
        match letters.next()? {
            letter if letter == end => return Some((inside, letters.as_str())),
            '\\' => {
                let escaped = letters.next()?;
                inside.extend((escaped != end).then_some('\\').into_iter().chain([escaped]));
            }
            letter => inside.push(letter),
        }
    }
}
