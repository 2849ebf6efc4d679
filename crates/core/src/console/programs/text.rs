//! Programs that count, cut and sort lines.

use crate::console::{Context, Effect};

/// A program's options, each by its letter, and its other words.
pub struct Options<'a> {
    given: Vec<(char, &'a str)>,
    pub words: Vec<&'a str>,
}

impl<'a> Options<'a> {
    /// `-5` is short for the first of `valued` with that number.
    pub fn read(words: &[&'a str], switches: &str, valued: &str) -> Result<Self, String> {
        let (mut options, mut words) = (Self { given: Vec::new(), words: Vec::new() }, words.iter().copied());
        while let Some(word) = words.next() {
            let Some(letters) = word.strip_prefix('-').filter(|letters| !letters.is_empty()) else {
                options.words.push(word);
                continue;
            };
            if word == "--" {
                options.words.extend(words.by_ref());
            } else if let Some(first) = valued.chars().next()
                && letters.parse::<usize>().is_ok()
            {
                options.given.push((first, letters));
            } else if !word.starts_with("--color") {
                // Output has no colours, so `--color` changes nothing.
                for (at, letter) in letters.char_indices() {
                    if valued.contains(letter) {
                        let value = Some(&letters[at + 1..]).filter(|value| !value.is_empty());
                        let value = value.or_else(|| words.next()).ok_or_else(|| format!("{word} needs a value"))?;
                        options.given.push((letter, value));
                        break;
                    } else if !switches.contains(letter) {
                        return Err(format!("the flag {word} is not supported here"));
                    }
                    options.given.push((letter, ""));
                }
            }
        }
        Ok(options)
    }

    pub fn values(&self, letter: char) -> impl Iterator<Item = &'a str> {
        self.given.iter().filter(move |given| given.0 == letter).map(|given| given.1)
    }

    pub fn has(&self, letter: char) -> bool {
        self.values(letter).next().is_some()
    }

    pub fn number(&self, letter: char, default: usize) -> Result<usize, String> {
        let parse = |value: &str| value.parse().map_err(|_| format!("\"{value}\" is not a number of lines"));
        self.values(letter).last().map_or(Ok(default), parse)
    }

    /// The files that its words name, or else standard input.
    pub fn input(&self, context: Context) -> Result<String, String> {
        if self.words.is_empty() {
            return context.file("-").ok_or_else(|| "there is nothing to read: use a pipe, or name a file".into());
        }
        let read = |name: &&str| context.file(name).ok_or_else(|| format!("{name}: No such file or directory"));
        self.words.iter().map(read).collect()
    }
}

/// Refuses a text that a program has made too long.
pub fn check_length(text: &str) -> Result<(), String> {
    if text.len() > crate::source::limits::INPUT_BYTES {
        Err("the output is over the limit of 32 MB".into())
    } else {
        Ok(())
    }
}

pub fn concatenate(context: Context, words: &[&str], effect: &mut Effect) -> Result<(), String> {
    effect.output.stdout += &Options::read(words, "", "")?.input(context)?;
    Ok(())
}

pub fn count(context: Context, words: &[&str], effect: &mut Effect) -> Result<(), String> {
    let options = Options::read(words, "lwc", "")?;
    let text = options.input(context)?;
    let count = match options.given[..] {
        [('l', _)] => text.matches('\n').count(),
        [('w', _)] => text.split_whitespace().count(),
        [_] => text.len(),
        _ => return Err("wc takes one of -l, -w and -c".into()),
    };
    effect.say(format!("{count} {}", options.words.join(" ")).trim_end());
    Ok(())
}

pub fn head(context: Context, words: &[&str], effect: &mut Effect) -> Result<(), String> {
    let options = Options::read(words, "", "n")?;
    effect.output.stdout.extend(options.input(context)?.split_inclusive('\n').take(options.number('n', 10)?));
    Ok(())
}

pub fn tail(context: Context, words: &[&str], effect: &mut Effect) -> Result<(), String> {
    let options = Options::read(words, "", "n")?;
    let (text, count) = (options.input(context)?, options.number('n', 10)?);
    let is_from_start = options.values('n').any(|value| value.starts_with('+'));
    let skipped = if is_from_start { count.saturating_sub(1) } else { text.lines().count().saturating_sub(count) };
    effect.output.stdout.extend(text.split_inclusive('\n').skip(skipped));
    Ok(())
}

pub fn sort(context: Context, words: &[&str], effect: &mut Effect) -> Result<(), String> {
    let options = Options::read(words, "run", "")?;
    let mut lines: Vec<String> = options.input(context)?.lines().map(String::from).collect();
    lines.sort();
    if options.has('n') {
        lines.sort_by(|a, b| super::printf::number(a).total_cmp(&super::printf::number(b)));
    }
    if options.has('u') {
        lines.dedup();
    }
    if options.has('r') {
        lines.reverse();
    }
    lines.iter().for_each(|line| effect.say(line));
    Ok(())
}

pub fn unique(context: Context, words: &[&str], effect: &mut Effect) -> Result<(), String> {
    let options = Options::read(words, "c", "")?;
    let text = options.input(context)?;
    for run in text.lines().collect::<Vec<_>>().chunk_by(|a, b| a == b) {
        effect.say(&if options.has('c') { format!("{:7} {}", run.len(), run[0]) } else { run[0].into() });
    }
    Ok(())
}
