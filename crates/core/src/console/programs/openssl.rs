//! A stand-in for the `openssl` commands that make a certificate. There is no cryptography: a certificate holds its
//! names, and a key holds nothing.

use itertools::Itertools;

use crate::api::certificate;
use crate::console::{Context, Effect};

const SWITCHES: &str =
    "-x509 -new -nodes -noenc -req -sha256 -sha384 -sha512 -batch -CAcreateserial -noout -text -subject -genkey";
const VALUED: &str = "-newkey -keyout -out -in -key -signkey -subj -addext -days -config -extfile \
 -extensions -CA -CAkey -set_serial -pkeyopt -algorithm -name -copy_extensions";

/// Each with its value, which for a switch is empty.
struct Options<'a>(Vec<(&'a str, &'a str)>);

impl<'a> Options<'a> {
    fn read(words: &[&'a str]) -> Result<Self, String> {
        let (mut given, mut words) = (Vec::new(), words.iter().copied());
        while let Some(word) = words.next() {
            if VALUED.split(' ').contains(&word) {
                given.push((word, words.next().ok_or_else(|| format!("{word} needs a value"))?));
            } else if SWITCHES.split(' ').contains(&word) || word.parse::<u32>().is_ok() {
                given.push((word, ""));
            } else {
                return Err(format!("the option {word} is not supported here"));
            }
        }
        Ok(Self(given))
    }

    fn values(&self, wanted: &'static [&str]) -> impl Iterator<Item = &'a str> {
        self.0.iter().filter(|(name, _)| wanted.contains(name)).map(|(_, value)| *value)
    }

    fn value(&self, wanted: &str) -> Option<&'a str> {
        self.0.iter().rfind(|(name, _)| *name == wanted).map(|(_, value)| *value)
    }
}

pub fn run(context: Context, words: &[&str], effect: &mut Effect) -> Result<(), String> {
    let Some((&command @ ("req" | "x509" | "genrsa" | "genpkey" | "ecparam"), words)) = words.split_first() else {
        return Err("this stand-in for openssl only makes keys and certificates".into());
    };
    let options = Options::read(words)?;
    let read = |name: &str| context.file(name).ok_or_else(|| format!("{name}: No such file or directory"));
    options.values(&["-key", "-signkey", "-CA", "-CAkey"]).try_for_each(|name| read(name).map(drop))?;
    let key = certificate::pem("PRIVATE KEY", "a stand-in, and no key\n");
    if !matches!(command, "req" | "x509") {
        return write(options.value("-out"), key, effect);
    }
    let mut names = Vec::new();
    if let Some(input) = options.value("-in").or((command == "x509").then_some("-")) {
        names = certificate::names(&read(input)?).ok_or("only a certificate that was made here can be read")?;
    }
    if options.value("-noout").is_some() {
        effect.say(&format!("subject=CN = {}", names.first().map_or("", String::as_str)));
        if options.value("-text").is_some() {
            effect.say(&format!("Names: {}", names.join(", ")));
        }
        return Ok(());
    }
    let files: Vec<String> = options.values(&["-config", "-extfile"]).map(read).try_collect()?;
    let subject = options.values(&["-subj"]).flat_map(|subject| subject.split('/'));
    let settings = subject.chain(options.values(&["-addext"])).chain(files.iter().flat_map(|text| text.lines()));
    names.extend(settings.flat_map(names_in).map(String::from));
    if names.is_empty() && options.value("-subj").is_none() {
        return Err("openssl cannot ask for the name here: add -subj /CN=HOST".into());
    }
    if command == "req" && options.value("-key").or(options.value("-in")).is_none() {
        write(options.value("-keyout").or(Some("privkey.pem")), key, effect)?;
    }
    let label =
        if command == "req" && options.value("-x509").is_none() { "CERTIFICATE REQUEST" } else { "CERTIFICATE" };
    write(options.value("-out"), certificate::for_names(label, &names.into_iter().unique().collect_vec()), effect)
}

/// Those of `CN=a`, `DNS.1 = a` or `subjectAltName=DNS:a,IP:192.0.2.1`.
fn names_in(setting: &str) -> Vec<&str> {
    let Some((key, value)) = setting.split_once('=') else { return Vec::new() };
    match key.trim().split('.').next() {
        Some("CN" | "commonName" | "DNS" | "IP") => vec![value.trim()],
        Some("subjectAltName") => value.split(',').filter_map(|name| Some(name.split_once(':')?.1.trim())).collect(),
        _ => Vec::new(),
    }
}

fn write(file: Option<&str>, text: String, effect: &mut Effect) -> Result<(), String> {
    match file {
        None | Some("-" | "/dev/stdout") => effect.output.stdout += &text,
        Some(name) => effect.shell.write(name, text)?,
    }
    Ok(())
}
