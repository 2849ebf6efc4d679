//! A lesson without its author's private values. Its texts are sifted as a link's is, and its edits follow.

use endpoints_core::page::Sifter;

use crate::check;
use crate::file::{Lesson, Move};
use crate::rehearsal::Rehearsal;
use crate::tutor::word;

/// Each costs a check of the whole lesson.
const MOST_TRIED: usize = 24;
/// A shorter value is found in any text by chance.
const SHORTEST_QUOTED: usize = 4;

/// The lesson, and the values that it still has because its steps quote them or fail without them.
pub fn sift(lesson: &Lesson, must_pass: bool) -> Result<(Lesson, Vec<String>), String> {
    let Sifted { lesson: bare, hidden, commanded } = sifted(lesson, &[]);
    let mut needed: Vec<String> =
        hidden.iter().filter(|value| is_quoted(&bare, value, commanded.contains(value))).cloned().collect();
    let fault = |lesson: &Lesson| check(&lesson.to_yaml()).faults.into_iter().next().filter(|_| must_pass);
    let kept = if needed.is_empty() { bare } else { sifted(lesson, &needed).lesson };
    let Some(first_fault) = fault(&kept) else { return Ok((kept, needed)) };
    for value in hidden.into_iter().take(MOST_TRIED) {
        needed.push(value);
        let kept = sifted(lesson, &needed).lesson;
        if fault(&kept).is_none() {
            return Ok((kept, needed));
        }
        needed.pop();
    }
    Err(format!(
        "The lesson needs its manifests as they are written. Without their values and comments it fails its check \
         ({}).",
        word(&first_fault).split_once(": ").unwrap_or_default().1
    ))
}

struct Sifted {
    lesson: Lesson,
    hidden: Vec<String>,
    /// Those of them that a solution's command brings in.
    commanded: Vec<String>,
}

fn sifted(lesson: &Lesson, spared: &[String]) -> Sifted {
    let appended = lesson.steps.iter().flat_map(|step| &step.solution).filter_map(|next| next.append.as_ref());
    let texts: Vec<&str> =
        [&lesson.manifests].into_iter().chain(lesson.files.values()).chain(appended).map(String::as_str).collect();
    let [mut sifter, mut commands] = [(); 2].map(|()| Sifter::new(texts.iter().copied(), lesson.kubernetes, spared));
    let mut kept = Lesson { manifests: sifter.text(&lesson.manifests), ..lesson.clone() };
    kept.files.values_mut().for_each(|text| *text = sifter.text(text));
    let (mut rehearsal, mut before) = (Rehearsal::new(lesson), kept.manifests.clone());
    for (step, kept) in lesson.steps.iter().zip(&mut kept.steps) {
        // They are for the author, and could quote a value.
        kept.wrong.clear();
        step.goal.ran.iter().for_each(|line| commands.note_command(line, &[]));
        for (next, kept) in step.solution.iter().zip(&mut kept.solution) {
            rehearsal.replies.clear();
            let has_played = rehearsal.play(step, next).is_ok();
            if let Some(line) = &next.run {
                commands.note_command(line, rehearsal.replies.last().map_or(&[], |reply| &reply.events));
            } else if next.edits() {
                let after = sifter.text(&rehearsal.scene.text);
                if !has_played || next.edit(&before).as_ref() != Some(&after) {
                    *kept = Move::between(&before, &after);
                }
                before = after;
            }
        }
    }
    let commanded: Vec<String> = commands.hidden().map(String::from).collect();
    let written = sifter.hidden().map(String::from).filter(|value| !commanded.contains(value));
    Sifted { lesson: kept, hidden: written.chain(commanded.clone()).collect(), commanded }
}

/// Whether a value stands in what is not sifted: the prose, the goals or the commands.
fn is_quoted(lesson: &Lesson, value: &str, is_commanded: bool) -> bool {
    let has = |text: &String| {
        let is_edge = |next: Option<char>| next.is_none_or(|next| !next.is_alphanumeric());
        let mut places = text.match_indices(value).map(|(at, _)| (&text[..at], &text[at + value.len()..]));
        places.any(|(before, after)| is_edge(before.chars().next_back()) && is_edge(after.chars().next()))
    };
    // A name or a label travels anyway.
    let is_public = value.len() < SHORTEST_QUOTED || lesson.files.values().chain([&lesson.manifests]).any(has);
    if is_public && !is_commanded {
        return false;
    }
    let is_plain_word = value.chars().all(|c| c.is_ascii_lowercase());
    let in_prose = |text: &String| if is_plain_word { text.contains(&format!("`{value}`")) } else { has(text) };
    [&lesson.title, &lesson.text].into_iter().any(in_prose)
        || lesson.steps.iter().any(|step| {
            let mut typed = step.solution.iter().flat_map(|next| [&next.run, &next.answer]).flatten();
            step.hints.iter().chain([&step.text, &step.done]).any(in_prose)
                || typed.any(has)
                || has(&serde_yaml::to_string(&step.goal).unwrap_or_default())
        })
}
