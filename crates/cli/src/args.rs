//! Takes the program's own options off the command line. kubectl's are the core's to read.

use endpoints_core::Version;

#[derive(Default)]
pub struct Args {
    pub words: Vec<String>,
    pub files: Vec<String>,
    pub version: Version,
    pub namespace: Option<String>,
    pub wants_help: bool,
    pub wants_version: bool,
    output: Option<String>,
    /// Flags that only `get` and `describe` know, with their values.
    others: Vec<String>,
}

impl Args {
    pub fn parse(mut words: impl Iterator<Item = String>) -> Result<Self, String> {
        let mut args = Self::default();
        while let Some(word) = words.next() {
            let (flag, attached) = match word.as_bytes() {
                [b'-', b'-', ..] => word.split_once('=').map_or((&*word, None), |(flag, value)| (flag, Some(value))),
                [b'-', b'f' | b'n' | b'o' | b'l', _, ..] => (&word[..2], Some(word[2..].trim_start_matches('='))),
                _ => (&*word, None),
            };
            let mut value =
                || attached.map(String::from).or_else(|| words.next()).ok_or(format!("{flag} needs a value"));
            match flag {
                "-f" | "--filename" => args.files.push(value()?),
                "--kubernetes" => args.version = value()?.parse()?,
                "-n" | "--namespace" => args.namespace = Some(value()?),
                "-o" | "--output" => args.output = Some(value()?),
                "-l" | "--selector" => args.others.extend([flag.into(), value()?]),
                "-h" | "--help" => args.wants_help = true,
                "-V" | "--version" => args.wants_version = true,
                _ if flag.len() > 1 && flag.starts_with('-') => args.others.push(word),
                _ => args.words.push(word),
            }
        }
        Ok(args)
    }

    pub fn for_kubectl(&self) -> Vec<String> {
        let output = self.output.iter().map(|output| format!("--output={output}"));
        self.words.iter().chain(&self.others).cloned().chain(output).collect()
    }

    /// The output format of a command that takes none of kubectl's other flags.
    pub fn own_output(&self) -> Result<Option<&str>, String> {
        match self.others.iter().find(|flag| !matches!(flag.as_str(), "-A" | "--all-namespaces")) {
            Some(flag) => Err(format!("{} does not take {flag}", self.words[0])),
            None => Ok(self.output.as_deref()),
        }
    }
}
