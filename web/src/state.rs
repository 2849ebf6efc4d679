//! All of the page's state, and every way in which it changes. The text itself lives in the editor.

mod answer;
mod console;
mod lesson;
mod templates;
#[cfg(test)]
mod tests;
mod time;
mod view;
mod work;

use std::rc::Rc;

use endpoints_core::page::{self, Cursor, Editing, Lines, NamespacedName, PodId, Query, Reply, Tab, View};
use endpoints_core::{Answer, Request, Version};
use endpoints_lessons::protocol::{Played, Scene};
use yew::prelude::*;

use self::lesson::Round;
use self::templates::Templates;
pub use self::work::Change;
use self::work::Undoable;
use crate::console::Console;
use crate::course::{Mark, Progress};
use crate::options::{Options, Pane, Parameters};

#[derive(Clone)]
pub struct State {
    pub options: Rc<Options>,
    pub query: Query,
    /// The editor's revision; 0 until something is opened.
    pub revision: u32,
    /// The engine's last view, and the revision that it is about.
    pub shown: Rc<View>,
    pub latest_revision: u32,
    /// What heads the result, and the revision that it is about. It waits while the reader types.
    pub answer: Option<Rc<Answer>>,
    pub answer_revision: u32,
    pub is_typing: bool,
    /// The text is one of the examples, untouched.
    pub is_example: bool,
    templates: Templates,
    pub undoable: Undoable,
    /// The text had findings when it was last edited, and the editor makes room for them.
    pub has_room_for_findings: bool,
    /// The result's tab, and the tab that acts on the cluster.
    pub pane: Pane,
    pub tool: Pane,
    /// Where the editor and `tool` share one place, which of them has it.
    pub is_editor_in_front: bool,
    pub selection: Selection,
    /// The lines of input that the selection came from.
    pub lit: Vec<Lines>,
    pub is_playing: bool,
    /// Time runs by itself after an action, until the reader takes it in hand.
    pub plays_on: bool,
    pub console: Console,
    pub notice: Option<String>,
    /// The notice is about a view that failed, and goes with the next that comes.
    has_engine_failed: bool,
    /// What `kubectl edit` has open.
    pub editing: Option<Editing>,
    pub dialog: Option<Dialog>,
    /// The author's choices in the Embed dialog, which last until another text is opened.
    pub embed_parameters: Parameters,
    pub progress: Option<Progress>,
    /// Where changes are saved.
    pub key: String,
    pub is_changed: bool,
    /// Storage refused the last save.
    pub is_unsaved: bool,
    /// The result waits for the reader's prediction.
    pub is_hidden: bool,
    pub prediction: String,
}

/// Each action makes a new state, so its address tells Yew whether to draw again.
impl PartialEq for State {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Selection {
    None,
    Note(u32),
    Row(u32),
    Hop(u32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dialog {
    Share,
    Embed,
}

pub struct Opening {
    pub query: Query,
    pub revision: u32,
    pub key: String,
    pub progress: Option<Progress>,
    pub console: Console,
    pub is_example: bool,
}

pub enum Action {
    Open(Box<Opening>),
    Changed(Change),
    /// The names of the files that the latest change opened.
    OpenedFiles(Vec<String>),
    StoppedTyping,
    /// What is open is worth saving as it is.
    Keep,
    /// A view, and the `start` and revision that it was asked for.
    Viewed(Box<View>, u32, u32),
    ViewFailed(String),
    CursorAt(u32),
    Select(Selection, Vec<Lines>),
    /// Lights these lines, and brings the editor to the front.
    ShowLines(Lines),
    SelectPod(Option<PodId>, Vec<Lines>),
    SearchPods(String),
    Show(Pane),
    ShowService(NamespacedName),
    /// Opens the list of Services with this filter, or closes it.
    FilterServices(Option<String>),
    SetFull(bool),
    SetVersion(Version),
    Unfold(String),
    FoldAll,
    ScrollTo(u32),
    Act(page::Action),
    Step,
    Tick,
    Play(bool),
    Rewind(Cursor),
    /// Back to the start, or to that of a lesson's step.
    Reset,
    /// Shows this request, or the usual one.
    Send(Option<Request>),
    Enter(String),
    /// The reply to the first command that waits, and how many were answered before it.
    Ran(Box<Reply>, u32),
    /// The answer to `kubectl edit`, once its editor closes.
    Saved(Box<Reply>),
    StopWatch,
    /// What a round of the running line did, and which round that was.
    Resumed(Box<Reply>, (u32, u32)),
    Interrupt,
    AllowSite(String),
    /// A URL that a command named, and its text unless the reader declined.
    Fetched(String, Option<String>),
    Answer(String),
    AskForHelp,
    Judged {
        round: Round,
        unmet: Vec<String>,
        has_tried: bool,
    },
    /// With `true` if the solution has just been written into the text.
    Solved(Box<Played>, bool),
    /// Whether the text was changed for it.
    StepRestarted(bool),
    SkipStep,
    NextStep(Scene),
    ShowDialog(Option<Dialog>),
    /// Without a value, the parameter is removed.
    SetEmbedParameter(String, Option<String>),
    Notify(Option<String>),
    SetUnsaved(bool),
    Predict(String),
    Reveal,
}

impl Action {
    /// The reader has moved on from whatever a notice complained of.
    fn is_new_attempt(&self) -> bool {
        matches!(self, Self::Changed(_) | Self::Act(_) | Self::Enter(_) | Self::Reset | Self::SetVersion(_))
    }
}

pub type Store = UseReducerHandle<State>;

impl State {
    pub fn new(options: Options) -> Self {
        Self {
            query: Query::default(),
            revision: 0,
            latest_revision: 0,
            shown: Rc::default(),
            answer: None,
            answer_revision: 0,
            is_typing: false,
            is_example: false,
            templates: Templates::new(),
            undoable: Undoable::default(),
            has_room_for_findings: false,
            pane: Pane::Endpoints,
            tool: if options.shows(Pane::Cluster) { Pane::Cluster } else { Pane::Console },
            is_editor_in_front: true,
            selection: Selection::None,
            lit: Vec::new(),
            is_playing: false,
            plays_on: true,
            console: Console::default(),
            notice: None,
            has_engine_failed: false,
            editing: None,
            dialog: None,
            embed_parameters: Vec::new(),
            progress: None,
            key: String::new(),
            is_changed: false,
            is_unsaved: false,
            is_hidden: options.predicts,
            prediction: String::new(),
            options: Rc::new(options),
        }
    }

    /// The simulated second on show.
    pub fn now(&self) -> u32 {
        self.query.rewind.map_or(self.query.history.now, |cursor| cursor.at)
    }

    /// An embed's author may reword notes. Those words are about the starting state, and could be untrue of another.
    pub fn authored_notes(&self) -> &[(u32, String)] {
        if !self.is_changed && self.query.tab == Tab::Endpoints { &self.options.notes } else { &[] }
    }

    fn open(&mut self, Opening { query, revision, key, progress, mut console, is_example }: Opening) {
        let query = Query { start: self.query.start + 1, ..query };
        let (shown, options) = (self.shown.clone(), self.options.clone());
        let conflicts = options.conflicts(progress.as_ref().map(|progress| progress.course.outline.needs));
        let warning = (!conflicts.is_empty()).then(|| format!("For this page's author: {}", conflicts.join(" ")));
        let kept = Self {
            shown,
            latest_revision: self.latest_revision,
            answer: self.answer.take(),
            notice: self.notice.take().or(warning),
            has_engine_failed: self.has_engine_failed,
            ..Self::new((*options).clone())
        };
        // So that a late reply is known for one.
        console.answered = self.console.answered + 1;
        *self = Self { plays_on: progress.is_none(), query, revision, key, progress, console, is_example, ..kept };
        let first = match self.query.tab {
            _ if self.query.request.is_some() => Pane::Request,
            Tab::Slices => Pane::Slices,
            Tab::Endpoints => Pane::Endpoints,
        };
        let pane = [first, Pane::Endpoints, Pane::Slices, Pane::Request].into_iter().find(|&pane| options.shows(pane));
        self.show(pane.unwrap_or(first));
    }

    fn show(&mut self, pane: Pane) {
        match pane {
            Pane::Editor => self.is_editor_in_front = true,
            Pane::Cluster | Pane::Console => (self.tool, self.is_editor_in_front) = (pane, false),
            Pane::Request => {
                (self.pane, self.selection) = (pane, Selection::None);
                self.query.request.get_or_insert_default();
            }
            Pane::Endpoints | Pane::Slices => {
                self.pane = pane;
                self.query.tab = if pane == Pane::Slices { Tab::Slices } else { Tab::Endpoints };
                self.start_listing_over();
            }
        }
    }

    fn start_listing_over(&mut self) {
        (self.query.first_row, self.selection) = (None, Selection::None);
        self.query.open.clear();
    }
}

impl Reducible for State {
    type Action = Action;

    fn reduce(mut self: Rc<Self>, action: Action) -> Rc<Self> {
        let state = Rc::make_mut(&mut self);
        if action.is_new_attempt() && !state.has_engine_failed {
            state.notice = None;
        }
        let round = state.round();
        let query = &mut state.query;
        match action {
            Action::Open(opening) => state.open(*opening),
            Action::Changed(change) => state.changed(change),
            Action::OpenedFiles(names) => {
                state.join_step();
                state.query.files = names.into_iter().map(|name| (name, String::new())).collect();
            }

            Action::Keep => {
                (state.is_changed, state.is_example, query.follows_edits) = (true, false, state.progress.is_none())
            }
            Action::StoppedTyping => {
                state.is_typing = false;
                state.settle_answer();
            }
            Action::Viewed(view, start, revision) if start == query.start && revision >= state.latest_revision => {
                state.viewed(*view, revision)
            }
            Action::Viewed(..) => {}
            Action::ViewFailed(message) => (state.notice, state.has_engine_failed) = (Some(message), true),
            Action::CursorAt(line) => {
                (query.source_line, query.pod, state.selection, state.lit) =
                    (Some(line), None, Selection::None, Vec::new())
            }
            Action::Select(selection, lines) => {
                state.is_editor_in_front |=
                    matches!(selection, Selection::Hop(_) | Selection::Note(_)) && !lines.is_empty();
                (query.source_line, state.selection, state.lit) = (None, selection, lines)
            }
            Action::ShowLines(lines) => {
                (query.source_line, state.selection, state.lit) = (None, Selection::None, vec![lines]);
                state.show(Pane::Editor);
            }
            Action::SelectPod(pod, lines) => {
                (query.source_line, query.pod, state.selection, state.lit) = (None, pod, Selection::None, lines)
            }
            Action::SearchPods(words) => query.pod_search = words,
            Action::Show(pane) => state.show(pane),
            Action::ShowService(id) => {
                (query.service, query.follows_edits) = (Some(id.into()), false);
                state.leave_service();
            }
            Action::FilterServices(filter) => query.overview = filter,
            Action::SetFull(is_full) => {
                query.is_full = is_full;
                state.start_listing_over();
            }
            Action::SetVersion(version) => query.version = version,
            Action::Unfold(id) => query.open.push(id),
            Action::FoldAll => state.start_listing_over(),
            Action::ScrollTo(row) => query.first_row = Some(row),
            Action::Act(action) => state.act(action),
            Action::Step => {
                (state.is_playing, state.plays_on) = (false, false);
                state.go_forward(state.shown.next.map_or(1, |next| next.saturating_sub(state.now()).max(1)));
            }
            // A command runs on the second at which it was sent.
            Action::Tick if !state.console.waiting.is_empty() => {}
            // A running line moves the clock itself.
            Action::Tick if state.console.running.is_some() && query.rewind.is_none() => {}
            Action::Tick => state.go_forward(1),
            Action::Play(plays) => (state.is_playing, state.plays_on) = (plays, plays),
            Action::Rewind(cursor) => (query.rewind, state.is_playing, state.plays_on) = (Some(cursor), false, false),
            Action::Reset => state.reset(),
            Action::Send(request) => {
                query.request = request;
                query.round += 1;
                state.show(Pane::Request);
            }
            Action::Enter(command) => state.entered(command),
            Action::Ran(reply, number) if number == state.console.answered => state.replied(*reply),
            Action::Ran(..) => {}
            Action::Saved(reply) => state.saved(*reply),
            Action::StopWatch => query.watch = None,
            Action::Resumed(reply, round) => {
                if state.due_round() == Some(round) {
                    state.resumed(*reply);
                }
            }
            Action::Interrupt => state.interrupt(),
            Action::AllowSite(site) => state.console.allowed_sites.push(site),
            Action::Fetched(url, text) => state.fetched(url, text),
            Action::Answer(answer) => state.change_progress(|progress| progress.attempt.answer = answer),
            Action::AskForHelp => state.change_progress(|progress| progress.asked += 1),
            Action::Judged { round: asked, unmet, has_tried } if asked == round => state.judged(unmet, has_tried),
            Action::Judged { .. } => {}
            Action::Solved(played, has_edited) => state.solved(*played, has_edited),
            Action::StepRestarted(has_edited) => state.restart_step(has_edited),
            Action::SkipStep => state.change_progress(|progress| progress.mark(Mark::Skipped)),
            Action::NextStep(start) => state.next_step(start),
            Action::ShowDialog(dialog) => state.dialog = dialog,
            Action::SetEmbedParameter(name, value) => {
                state.embed_parameters.retain(|(own, _)| *own != name);
                state.embed_parameters.extend(value.map(|value| (name, value)));
            }
            Action::Notify(notice) => (state.notice, state.has_engine_failed) = (notice, false),
            Action::SetUnsaved(is_unsaved) => state.is_unsaved = is_unsaved,
            Action::Predict(prediction) => state.prediction = prediction,
            Action::Reveal => state.is_hidden = false,
        }
        self
    }
}
