//! From a file to a lesson that can be opened, or to the reasons why it cannot.

use serde::Deserialize;

use crate::Fault;
use crate::file::{FORMAT, Lesson, Step};

const KEYS: &[&str] = &[
    "format",
    "title",
    "lang",
    "text",
    "kubernetes",
    "withhold",
    "manifests",
    "files",
    "urls",
    "addons",
    "images",
    "steps",
];

/// Whether a text is meant as a lesson, even one with a slip in it. It is quick on manifests of any size.
pub fn is_lesson(text: &str) -> bool {
    let lines = text.lines().map(|line| line.trim_start_matches(['\u{feff}', ' ', '{', '"']));
    let mut keys = lines.filter(|line| !line.starts_with('#')).filter_map(|line| Some(line.split_once(':')?.0));
    let Some(first) = keys.next().map(|key| key.trim_end_matches('"')).filter(|key| KEYS.contains(key)) else {
        return false;
    };
    let has = |key: &&str| text.contains(&format!("{key}:")) || text.contains(&format!("{key}\":"));
    first == "format" && has(&"title") || ["manifests", "steps"].iter().all(has)
}

pub fn read(file: &str) -> Result<Lesson, Vec<Fault>> {
    let file = file.trim_start_matches('\u{feff}');
    if let Some(fault) = Fault::of_syntax(file).or_else(|| unknown_format(file)) {
        return Err(vec![fault]);
    }
    let lesson: Lesson = serde_yaml::from_str(file).map_err(|error| vec![Fault::of_shape(&error)])?;
    let faults: Vec<Fault> = flaws(&lesson).iter().map(|(path, message)| Fault::at(file, path, message)).collect();
    if faults.is_empty() { Ok(lesson) } else { Err(faults) }
}

/// A newer format may have keys that would otherwise be reported as typos.
fn unknown_format(file: &str) -> Option<Fault> {
    #[derive(Deserialize)]
    struct Head {
        format: u32,
    }
    let Head { format } = serde_yaml::from_str(file).ok()?;
    let message = format!("format {format} is not known to this release, which reads formats up to {FORMAT}");
    (!(1..=FORMAT).contains(&format)).then(|| Fault::at(file, "format", message))
}

/// Each with the path of its value.
fn flaws(lesson: &Lesson) -> Vec<(String, String)> {
    let mut flaws = Vec::new();
    let newer = [
        ("lang", 2, lesson.lang.is_some()),
        ("withhold", 2, lesson.withhold.is_some()),
        ("files", 2, !lesson.files.is_empty()),
        ("urls", 3, !lesson.urls.is_empty()),
        ("addons", 3, !lesson.addons.is_empty()),
        ("images", 3, !lesson.images.is_empty()),
    ];
    for (key, format, _) in newer.into_iter().filter(|&(_, format, is_set)| is_set && lesson.format < format) {
        flaws.push((key.into(), needs_format(key, format)));
    }
    for (url, name) in &lesson.urls {
        if !url.starts_with("https://") && !url.starts_with("http://") {
            flaws.push(("urls".into(), format!("`{url}` is no URL: it must start with https:// or http://")));
        } else if !lesson.files.contains_key(name) {
            flaws.push(("urls".into(), format!("`{name}` is not one of the lesson's `files`")));
        }
    }
    for (path, page) in lesson.images.values().flat_map(|image| &image.paths) {
        if !path.starts_with(['/', '*']) || !(100..600).contains(&page.status) {
            flaws.push((
                "images".into(),
                format!("`{path}` must start with a slash, and have a status from 100 to 599"),
            ));
        }
    }
    if lesson.lang.as_deref().is_some_and(|lang| !is_language(lang)) {
        flaws.push(("lang".into(), "`lang` must be a language's code, such as `de` or `pt-BR`".into()));
    }
    for (name, _) in lesson.files.iter().filter(|(_, text)| text.trim().is_empty()) {
        flaws.push(("files".into(), format!("the file `{name}` is empty")));
    }
    if lesson.steps.is_empty() {
        flaws.push(("steps".into(), "a lesson needs at least one step".into()));
    }
    for (place, step) in lesson.steps.iter().enumerate() {
        let own = step_flaws(lesson, step).into_iter();
        flaws.extend(own.map(|(path, message)| (format!("steps.{place}.{path}"), message)));
    }
    flaws
}

fn step_flaws(lesson: &Lesson, step: &Step) -> Vec<(String, String)> {
    let mut flaws: Vec<_> = step.goal.flaws().into_iter().map(|(path, flaw)| (format!("goal.{path}"), flaw)).collect();
    if lesson.format == 1 {
        flaws.extend(step.withhold.map(|_| ("withhold".into(), needs_format("withhold", 2))));
        flaws.extend(step.goal.newer_key().map(|key| (format!("goal.{key}"), needs_format(key, 2))));
    }
    if lesson.format < 3 {
        flaws.extend(step.wrong.first().map(|_| ("wrong".into(), needs_format("wrong", 3))));
        flaws.extend(
            step.solution.iter().find_map(|next| next.fails).map(|_| ("solution".into(), needs_format("fails", 3))),
        );
    }
    let wrong = step.wrong.iter().enumerate().map(|(place, moves)| (format!("wrong.{place}"), moves));
    for (path, moves) in wrong.chain([("solution".into(), &step.solution)]) {
        let message = "each move is one of `replace` (with `with`), `append`, `run` and `answer`";
        let malformed = moves.iter().enumerate().filter(|(_, next)| !next.is_well_formed());
        flaws.extend(malformed.map(|(place, _)| (format!("{path}.{place}"), message.into())));
    }
    flaws
}

fn needs_format(key: &str, format: u32) -> String {
    format!("`{key}`, as it is written here, needs `format: {format}`")
}

fn is_language(code: &str) -> bool {
    let is_part = |part: &str| (1..=8).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_alphanumeric());
    code.split('-').next().is_some_and(|first| (2..=3).contains(&first.len())) && code.split('-').all(is_part)
}
