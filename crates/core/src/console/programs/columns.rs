//! Programs that take characters out of a text, or exchange them: `cut`, `tr` and `base64`.

use std::ops::RangeInclusive;

use base64::prelude::{BASE64_STANDARD, Engine};
use itertools::Itertools;

use super::printf::unescaped;
use super::text::Options;
use crate::console::{Context, Effect};

const CLASSES: [(&str, &str); 6] = [
    ("[:lower:]", "a-z"),
    ("[:upper:]", "A-Z"),
    ("[:digit:]", "0-9"),
    ("[:alpha:]", "A-Za-z"),
    ("[:blank:]", " \t"),
    ("[:space:]", " \t\n\r"),
];
const LONGEST_SET: usize = 1000;

pub fn cut(context: Context, words: &[&str], effect: &mut Effect) -> Result<(), String> {
    let options = Options::read(words, "s", "fdcb")?;
    let list = "fcb".chars().find_map(|letter| options.values(letter).last()).ok_or("cut needs -f or -c")?;
    let ranges: Option<Vec<_>> = list.split(',').map(range).collect();
    let ranges = ranges.ok_or_else(|| format!("\"{list}\" is not a list such as 1,3-5"))?;
    let is_wanted = |place: usize| ranges.iter().any(|range| range.contains(&(place + 1)));
    let delimiter = options.values('d').last().unwrap_or("\t");
    if delimiter.chars().count() != 1 {
        return Err("the delimiter must be a single character".into());
    }
    for line in options.input(context)?.lines() {
        if !options.has('f') {
            effect.say(&line.chars().enumerate().filter(|(at, _)| is_wanted(*at)).map(|(_, it)| it).join(""));
        } else if line.contains(delimiter) {
            let fields = line.split(delimiter).enumerate().filter(|(at, _)| is_wanted(*at));
            effect.say(&fields.map(|(_, field)| field).join(delimiter));
        } else if !options.has('s') {
            effect.say(line);
        }
    }
    Ok(())
}

fn range(text: &str) -> Option<RangeInclusive<usize>> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let bound = |text: &str, open| if text.is_empty() { Some(open) } else { text.parse().ok().filter(|&at| at > 0) };
    Some(bound(first, 1)?..=bound(last, usize::MAX)?).filter(|range| !range.is_empty() && !matches!(text, "" | "-"))
}

pub fn translate(context: Context, words: &[&str], effect: &mut Effect) -> Result<(), String> {
    let options = Options::read(words, "ds", "")?;
    let (from, to) = match options.words[..] {
        [from, to] if !to.is_empty() => (set(from)?, set(to)?),
        [only] if options.has('d') || options.has('s') => (set(only)?, set(only)?),
        _ => return Err("tr takes two sets of characters, or one with -d or -s".into()),
    };
    let mut text = String::new();
    for letter in context.stdin.ok_or("there is nothing to read: use a pipe")?.chars() {
        let letter = match from.iter().rposition(|&known| known == letter) {
            Some(_) if options.has('d') => continue,
            Some(at) => *to.get(at).or(to.last()).unwrap_or(&letter),
            None => letter,
        };
        if !(options.has('s') && text.ends_with(letter) && to.contains(&letter)) {
            text.push(letter);
        }
    }
    effect.output.stdout += &text;
    Ok(())
}

fn set(written: &str) -> Result<Vec<char>, String> {
    let plain = CLASSES.iter().fold(unescaped(written), |text, (class, members)| text.replace(class, members));
    let (letters, mut set): (Vec<char>, _) = (plain.chars().collect(), Vec::new());
    let mut rest = &letters[..];
    while let [first, after @ ..] = rest {
        let (last, after) = if let ['-', last, after @ ..] = after { (last, after) } else { (first, after) };
        set.extend(*first..=*last);
        if set.len() > LONGEST_SET {
            return Err(format!("a set may have at most {LONGEST_SET} characters"));
        }
        rest = after;
    }
    Ok(set)
}

pub fn base64(context: Context, words: &[&str], effect: &mut Effect) -> Result<(), String> {
    let short = |&word| match word {
        "--decode" | "-D" => "-d",
        "--wrap=0" => "-w0",
        _ => word,
    };
    let options = Options::read(&words.iter().map(short).collect::<Vec<&str>>(), "di", "w")?;
    let text = options.input(context)?;
    if options.has('d') {
        match BASE64_STANDARD.decode(text.replace(['\n', '\r'], "")) {
            Ok(bytes) => effect.output.stdout += &String::from_utf8_lossy(&bytes),
            Err(_) => effect.fail("base64: invalid input"),
        }
        return Ok(());
    }
    let encoded = BASE64_STANDARD.encode(text);
    super::text::check_length(&encoded)?;
    match options.number('w', 76)? {
        0 => effect.output.stdout += &encoded,
        width => encoded.as_bytes().chunks(width).for_each(|line| effect.say(&String::from_utf8_lossy(line))),
    }
    Ok(())
}
