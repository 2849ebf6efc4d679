//! `test` and `[`.

use crate::console::arithmetic::compares;
use crate::console::{Context, Effect};

const NUMERIC: [(&str, &str); 6] =
    [("-eq", "=="), ("-ne", "!="), ("-lt", "<"), ("-le", "<="), ("-gt", ">"), ("-ge", ">=")];
const MOST_WORDS: usize = 100;

pub fn bracket(context: Context, words: &[&str], effect: &mut Effect) -> Result<(), String> {
    match words {
        [condition @ .., "]"] => test(context, condition, effect),
        // The quotes are gone by now, so a star is always taken for a pattern.
        [text, operator @ ("=" | "==" | "!="), pattern, "]]"] if pattern.contains('*') => {
            let parts: Vec<String> = pattern.split('*').map(regex_lite::escape).collect();
            let fits = super::grep::compiled(&format!("(?s)^{}$", parts.join(".*")), false)?.is_match(text);
            effect.output.exit_code = u8::from(fits == (*operator == "!="));
            Ok(())
        }
        [condition @ .., "]]"] => test(context, condition, effect),
        _ => Err("the closing bracket is missing, or has no space before it".into()),
    }
}

pub fn test(context: Context, words: &[&str], effect: &mut Effect) -> Result<(), String> {
    if words.len() > MOST_WORDS {
        return Err(format!("a condition may have at most {MOST_WORDS} words"));
    }
    effect.output.exit_code = u8::from(!holds(context, words)?);
    Ok(())
}

fn holds(context: Context, words: &[&str]) -> Result<bool, String> {
    let place = |joint| words.iter().position(|word| *word == joint).filter(|_| words.len() > 3);
    if let Some(at) = place("-o").or_else(|| place("-a")) {
        let (left, right) = (holds(context, &words[..at])?, holds(context, &words[at + 1..])?);
        return Ok(if words[at] == "-o" { left || right } else { left && right });
    }
    let number = |word: &str| word.trim().parse::<i64>().map_err(|_| format!("{word}: integer expression expected"));
    Ok(match *words {
        [] => false,
        [word] | ["-n", word] => !word.is_empty(),
        ["-z", word] => word.is_empty(),
        [left, "=" | "==", right] => left == right,
        [left, "!=", right] => left != right,
        [left, flag, right] if let Some((_, operator)) = NUMERIC.iter().find(|(known, _)| *known == flag) => {
            compares(operator, number(left)?.cmp(&number(right)?))
        }
        ["!", ref rest @ ..] => !holds(context, rest)?,
        [test @ ("-e" | "-f" | "-d" | "-r" | "-s"), name] if context.shell.pod.is_some() => {
            let (is_file, is_folder) = crate::console::client::files::kind_at(context, name)?;
            match test {
                "-d" => is_folder,
                "-f" => is_file,
                "-s" => context.file(name).is_some_and(|text| !text.is_empty()),
                _ => is_file || is_folder,
            }
        }
        ["-d", name] => context.listing(name).is_some(),
        ["-e" | "-r", name] => context.listing(name).is_some() || context.file(name).is_some(),
        ["-f", name] => context.listing(name).is_none() && context.file(name).is_some(),
        ["-s", name] => context.file(name).is_some_and(|text| !text.is_empty()),
        _ => return Err(format!("\"{}\" is not a condition that is supported here", words.join(" "))),
    })
}
