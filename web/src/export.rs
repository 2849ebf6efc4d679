//! All that leaves the page: manifests or a lesson without the reader's values, and without withheld solutions.

pub mod snippets;

use endpoints_core::page::Job;
use endpoints_lessons::is_lesson;
use endpoints_lessons::protocol::{Ask, Published, Sifting};
use gloo::utils::window;

use crate::bridge::{self, editor, to_js};
use crate::catalogue::{self, EXAMPLES};
use crate::course::LINKED;
use crate::effects::ask;
use crate::snapshot::Snapshot;
use crate::state::State;
use crate::teaching;

/// The page's address, without parameters.
pub fn page_url() -> String {
    let href = window().location().href().unwrap_or_default();
    href.split(['?', '#']).next().unwrap_or_default().trim_end_matches("index.html").into()
}

/// For a download: a title's letters and digits, with hyphens between its words.
pub fn file_name(title: &str, extension: &str) -> String {
    let words = title.split(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric());
    let stem = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-").to_ascii_lowercase();
    format!("{}.{extension}", if stem.is_empty() { "lesson" } else { &stem })
}

async fn pack(snapshot: &Snapshot) -> Result<String, String> {
    bridge::text(bridge::pack(&to_js(snapshot))).await
}

#[derive(Clone, PartialEq)]
pub struct ExportedManifests {
    pub text: String,
    /// For a share link, with the view.
    pub link: Result<String, String>,
    /// For an embed, whose options say how it is viewed.
    pub fragment: Result<String, String>,
    /// That fragment without the text, if anything is left.
    pub actions: Option<String>,
    /// The events and the request that travel with the text, as JSON, one a line.
    pub events: String,
    /// What the text holds that the analysis does not need.
    pub secrets: Vec<String>,
}

impl ExportedManifests {
    pub async fn of(state: &State, is_redacted: bool) -> Result<Self, String> {
        let redacted = ask(&state.query, Job::Redact).await?;
        let mut snapshot =
            Snapshot { service: state.shown.service.clone().map(String::from), ..Snapshot::new(editor::text(), state) };
        if is_redacted {
            let events = redacted.events.into_iter().take(snapshot.events.len()).collect();
            let request = snapshot.request.and(redacted.request);
            snapshot = Snapshot { text: redacted.text, events, request, files: Vec::new(), ..snapshot };
        }
        let embedded = Snapshot { slices: snapshot.slices, ..Snapshot::of_scene(&snapshot.scene()) };
        let actions = Snapshot { text: String::new(), ..embedded.clone() };
        let acts = snapshot.events.iter().map(to_js).chain(snapshot.request.iter().map(to_js));
        let events = acts.filter_map(|act| js_sys::JSON::stringify(&act).ok());
        Ok(Self {
            link: pack(&snapshot).await,
            fragment: pack(&embedded).await,
            actions: if actions == Snapshot::default() { None } else { pack(&actions).await.ok() },
            events: events.map(String::from).collect::<Vec<_>>().join("\n"),
            text: snapshot.text,
            secrets: redacted.choices,
        })
    }
}

/// The answer as Markdown for a forum, with a link whose values are left out. A text too large for a link gets none.
pub async fn reply(state: &State) -> Result<String, String> {
    let link = ExportedManifests::of(state, true).await?.link.ok().map(|fragment| format!("{}#{fragment}", page_url()));
    Ok(ask(&state.query, Job::Reply(link)).await?.text)
}

/// An untouched example is public already, and its comments are worth keeping.
pub fn is_public(state: &State) -> bool {
    state.query.history.events.is_empty() && EXAMPLES.iter().any(|example| example.2 == editor::text())
}

/// Stands for the lesson that is in the editor, where an id is wanted.
pub const IN_EDITOR: &str = LINKED;

/// The id of the lesson that is being written or played.
pub fn current_lesson(state: &State) -> Option<&str> {
    if is_lesson(&editor::text()) {
        return Some(IN_EDITOR);
    }
    state.progress.as_ref().map(|progress| progress.course.id.as_str())
}

#[derive(Clone, PartialEq)]
pub struct ExportedLesson {
    pub published: Published,
    pub source: Source,
}

#[derive(Clone, PartialEq)]
pub enum Source {
    /// A shipped lesson's name, or a whole URL, which means the same in any page.
    Named(String),
    /// The fragment that holds the file.
    Packed(String),
}

impl ExportedLesson {
    pub async fn of(state: &State, id: &str, sifting: Sifting) -> Result<Self, String> {
        let address = catalogue::lesson_address(id);
        let file = match &state.progress {
            _ if id == IN_EDITOR => editor::text(),
            Some(progress) if progress.course.id == id => progress.course.file.clone(),
            _ => bridge::text(bridge::fetch_text(&address)).await?,
        };
        let published: Published = teaching::ask(Ask::Publish(file, sifting)).await?;
        let source = if id.starts_with(LINKED) {
            Source::Packed(pack(&Snapshot { lesson: Some(published.file.clone()), ..Snapshot::default() }).await?)
        } else if catalogue::is_shipped(id) {
            Source::Named(id.into())
        } else {
            Source::Named(web_sys::Url::new_with_base(&address, &page_url()).map_or(address, |url| url.href()))
        };
        Ok(Self { published, source })
    }
}
