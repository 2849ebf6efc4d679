//! `sed`, with the commands `s`, `d`, `p`, `q`, `a`, `i` and `c`.

use regex_lite::{Captures, Regex};

use super::grep::{compiled, delimited, extended};
use super::printf::unescaped;
use super::text::{Options, check_length};
use crate::console::{Context, Effect};

enum Address {
    Line(usize),
    Last,
    Pattern(Regex),
}

enum Action {
    /// `nth` is the first match to replace, from 1.
    Substitute {
        pattern: Regex,
        replacement: String,
        nth: usize,
        is_global: bool,
        prints: bool,
    },
    Delete,
    Print,
    Quit,
    Append(String),
    Insert(String),
    Change(String),
}

struct Rule {
    from: Option<Address>,
    to: Option<Address>,
    is_negated: bool,
    action: Action,
}

pub fn run(context: Context, words: &[&str], effect: &mut Effect) -> Result<(), String> {
    // macOS wants an empty suffix after `-i`, and GNU takes one that is attached.
    let suffix = words.iter().find_map(|word| word.strip_prefix("-i").filter(|suffix| suffix.starts_with('.')));
    let short = |word: &&'_ str| word.starts_with("-i.") || *word == "--in-place";
    let words: Vec<&str> =
        words.iter().filter(|word| !word.is_empty()).map(|word| if short(word) { "-i" } else { word }).collect();
    let mut options = Options::read(&words, "inEr", "e")?;
    let mut scripts: Vec<&str> = options.values('e').collect();
    if scripts.is_empty() && !options.words.is_empty() {
        scripts.push(options.words.remove(0));
    }
    let script = scripts.join("\n");
    let rules = Parser { rest: &script, is_extended: options.has('E') || options.has('r') }.rules()?;
    if !options.has('i') {
        effect.output.stdout += &edited(&rules, &options.input(context)?, options.has('n'))?;
        return Ok(());
    }
    if options.words.is_empty() || context.shell.pod.is_some() {
        return Err("-i needs a file, and one that is not in a pod".into());
    }
    for name in &options.words {
        let text = context.file(name).ok_or_else(|| format!("can't read {name}: No such file or directory"))?;
        effect.shell.write(name, edited(&rules, &text, options.has('n'))?)?;
        if let Some(suffix) = suffix {
            effect.shell.write(&format!("{name}{suffix}"), text)?;
        }
    }
    Ok(())
}

struct Parser<'a> {
    rest: &'a str,
    is_extended: bool,
}

impl<'a> Parser<'a> {
    fn take(&mut self, letter: char) -> bool {
        self.rest.trim_start_matches(' ').strip_prefix(letter).inspect(|rest| self.rest = rest).is_some()
    }

    fn take_while(&mut self, fits: impl Fn(char) -> bool) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(self.rest.find(|letter| !fits(letter)).unwrap_or(self.rest.len()));
        taken
    }

    fn letter(&mut self) -> Result<char, String> {
        let letter = self.rest.chars().next().ok_or("the script ends too early")?;
        self.rest = &self.rest[letter.len_utf8()..];
        Ok(letter)
    }

    fn until(&mut self, end: char) -> Result<String, String> {
        let inside;
        (inside, self.rest) = delimited(self.rest, end).ok_or_else(|| format!("the script lacks a closing {end}"))?;
        Ok(inside)
    }

    fn pattern(&self, text: &str, ignores_case: bool) -> Result<Regex, String> {
        compiled(&if self.is_extended { text.into() } else { extended(text) }, ignores_case)
    }

    fn address(&mut self) -> Result<Option<Address>, String> {
        if self.take('/') {
            let text = self.until('/')?;
            return Ok(Some(Address::Pattern(self.pattern(&text, false)?)));
        }
        if self.take('$') {
            return Ok(Some(Address::Last));
        }
        Ok(self.take_while(|c| c.is_ascii_digit()).parse().ok().map(Address::Line))
    }

    fn rules(mut self) -> Result<Vec<Rule>, String> {
        let mut rules = Vec::new();
        loop {
            self.take_while(|c| c.is_whitespace() || c == ';');
            if self.rest.is_empty() {
                return if rules.is_empty() { Err("sed needs a script".into()) } else { Ok(rules) };
            }
            let from = self.address()?;
            let to = if self.take(',') { self.address()? } else { None };
            rules.push(Rule { from, to, is_negated: self.take('!'), action: self.action()? });
        }
    }

    fn action(&mut self) -> Result<Action, String> {
        self.take_while(|c| c == ' ');
        Ok(match self.letter()? {
            's' => self.substitution()?,
            'd' => Action::Delete,
            'p' => Action::Print,
            'q' => Action::Quit,
            'a' => Action::Append(self.text()),
            'i' => Action::Insert(self.text()),
            'c' => Action::Change(self.text()),
            other => return Err(format!("the command {other} is not supported here")),
        })
    }

    /// A backslash keeps the spaces after it.
    fn text(&mut self) -> String {
        self.take_while(|c| c == ' ');
        if self.take('\\') {
            self.rest = self.rest.strip_prefix('\n').unwrap_or(self.rest);
        }
        unescaped(&self.take_while(|c| c != '\n').replace("\\ ", " ")) + "\n"
    }

    fn substitution(&mut self) -> Result<Action, String> {
        let end = self.letter()?;
        let (pattern, replacement) = (self.until(end)?, self.until(end)?);
        let flags = self.take_while(|c| c.is_ascii_alphanumeric());
        if let Some(unknown) = flags.chars().find(|flag| !flag.is_ascii_digit() && !"gpiI".contains(*flag)) {
            return Err(format!("the flag {unknown} of s is not supported here"));
        }
        let nth = flags.trim_matches(char::is_alphabetic).parse().unwrap_or(1);
        let pattern = self.pattern(&pattern, flags.contains(['i', 'I']))?;
        Ok(Action::Substitute {
            pattern,
            replacement,
            nth,
            is_global: flags.contains('g'),
            prints: flags.contains('p'),
        })
    }
}

impl Rule {
    /// `is_open` says whether the line before was within the rule's range.
    fn applies(&self, line: &str, number: usize, is_last: bool, is_open: &mut bool) -> bool {
        let fits = |address: &Address| match address {
            Address::Line(own) => *own == number,
            Address::Last => is_last,
            Address::Pattern(pattern) => pattern.is_match(line),
        };
        let is_within = *is_open || self.from.as_ref().is_none_or(fits);
        *is_open = is_within
            && match &self.to {
                None => false,
                Some(Address::Line(last)) => number < *last,
                Some(end) => !(*is_open && fits(end)),
            };
        is_within != self.is_negated
    }
}

fn edited(rules: &[Rule], text: &str, is_quiet: bool) -> Result<String, String> {
    let (mut result, mut are_open, count) = (String::new(), vec![false; rules.len()], text.lines().count());
    for (whole, number) in text.split_inclusive('\n').zip(1..) {
        let (mut line, end) = whole.strip_suffix('\n').map_or((whole.to_owned(), ""), |line| (line.into(), "\n"));
        let (mut appended, mut is_kept, mut quits) = (String::new(), !is_quiet, false);
        for (rule, is_open) in rules.iter().zip(&mut are_open) {
            if !rule.applies(&line, number, number == count, is_open) {
                continue;
            }
            match &rule.action {
                Action::Substitute { pattern, replacement, nth, is_global, prints } => {
                    let found = pattern.captures_iter(&line).skip(nth.saturating_sub(1));
                    let Some(new) = replaced(&line, found.take(if *is_global { usize::MAX } else { 1 }), replacement)?
                    else {
                        continue;
                    };
                    line = new;
                    if *prints {
                        result.extend([line.as_str(), "\n"]);
                    }
                }
                Action::Print => result.extend([line.as_str(), "\n"]),
                Action::Append(text) => appended += text,
                Action::Insert(text) => result += text,
                Action::Change(text) if !*is_open => result += text,
                Action::Quit => quits = true,
                Action::Delete | Action::Change(_) => {}
            }
            check_length(&result)?;
            let is_deleted = matches!(rule.action, Action::Delete | Action::Change(_));
            is_kept &= !is_deleted;
            if is_deleted || quits {
                break;
            }
        }
        if is_kept {
            result.extend([line.as_str(), if appended.is_empty() { end } else { "\n" }]);
        }
        result += &appended;
        check_length(&result)?;
        if quits {
            break;
        }
    }
    Ok(result)
}

/// `None` if nothing was found.
fn replaced<'a>(
    line: &str,
    found: impl Iterator<Item = Captures<'a>>,
    replacement: &str,
) -> Result<Option<String>, String> {
    let (mut result, mut copied) = (String::new(), None);
    for groups in found {
        let Some(whole) = groups.get(0) else { continue };
        result += &line[copied.replace(whole.end()).unwrap_or(0)..whole.start()];
        let mut letters = replacement.chars();
        while let Some(letter) = letters.next() {
            match (letter, if letter == '\\' { letters.next() } else { None }) {
                ('&', _) => result += whole.as_str(),
                (_, Some('n')) => result.push('\n'),
                (_, Some('t')) => result.push('\t'),
                (_, Some(digit @ '0'..='9')) => {
                    result += groups.get(digit as usize - '0' as usize).map_or("", |group| group.as_str())
                }
                (_, escaped) => result.push(escaped.unwrap_or(letter)),
            }
            check_length(&result)?;
        }
    }
    Ok(copied.map(|end| result + &line[end..]))
}
