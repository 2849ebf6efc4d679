//! The reducer, driven as the page drives it, with the real engine behind it.

use std::rc::Rc;

use endpoints_core::page::{Cursor, Job, Workspace};
use endpoints_lessons::protocol::Scene;
use endpoints_lessons::tutor;
use yew::Reducible;

use super::work::Cause;
use super::{Action, Change, Opening, State};
use crate::course::{Course, Mark, Progress};
use crate::options::Options;
use crate::snapshot::Snapshot;

const HEALTHY: &str = include_str!("../../examples/deployment.yaml");
const BROKEN: &str = include_str!("../../examples/broken.yaml");

struct Page {
    state: Rc<State>,
    engine: Workspace,
}

impl Page {
    fn with(text: &str) -> Self {
        let mut page = Self { state: Rc::new(State::new(Options::default())), engine: Workspace::default() };
        page.edit(text);
        page
    }

    fn reduce(&mut self, action: Action) {
        self.state = self.state.clone().reduce(action);
    }

    fn act(&mut self, action: Action) {
        self.reduce(action);
        let view = Box::new(self.engine.view(&self.state.query));
        self.reduce(Action::Viewed(view, self.state.query.start, self.state.revision));
    }

    fn change(&mut self, cause: Cause) {
        self.act(Action::Changed(Change {
            revision: self.state.revision + 1,
            depth: self.state.undoable.depth + 1,
            cause,
        }));
    }

    fn edit(&mut self, text: &str) {
        self.engine.set_text(text.into());
        self.change(Cause::Edited);
    }

    fn type_in(&mut self, text: &str) {
        self.engine.set_text(text.into());
        self.change(Cause::Typed);
    }

    fn run(&mut self, command: &str) {
        let reply = self.engine.run(&self.state.query, &Job::Run(command.into()));
        self.reduce(Action::Enter(command.into()));
        self.act(Action::Ran(Box::new(reply), self.state.console.answered));
    }

    fn in_lesson(saved: Option<&Snapshot>) -> Self {
        let file = include_str!("../../lessons/pods-come-and-go.yaml");
        let outline = tutor::open(file).unwrap();
        let saved = saved.cloned().unwrap_or_else(|| Snapshot::of_scene(&outline.starts[0]));
        let progress =
            Some(Progress::resume(Rc::new(Course { id: String::new(), file: file.into(), outline }), &saved));
        let mut page = Self::with(&saved.text);
        let opening = Opening {
            query: saved.query(),
            revision: 1,
            key: String::new(),
            progress,
            console: Default::default(),
            is_example: false,
        };
        page.act(Action::Open(Box::new(opening)));
        page
    }

    fn progress(&self) -> &Progress {
        self.state.progress.as_ref().unwrap()
    }

    fn scene(&self) -> Scene {
        Scene { text: self.progress().start.text.clone(), history: self.state.query.history.clone() }
    }

    fn meet_goal(&mut self) {
        self.act(Action::Judged { round: self.state.round(), unmet: Vec::new(), has_tried: true });
    }

    fn service(&self) -> String {
        self.state.shown.service.clone().unwrap().into()
    }
}

#[test]
fn a_late_view_is_dropped() {
    let mut page = Page::with(HEALTHY);
    page.reduce(Action::Viewed(Box::default(), 0, 0));
    page.act(Action::Reset);
    page.reduce(Action::Viewed(Box::default(), 0, 1));
    assert_eq!(page.service(), "default/web");
}

#[test]
fn a_paste_opens_on_the_broken_service_and_stays_there_once_it_is_mended() {
    let text = format!("{HEALTHY}---\n{}", BROKEN.replace("web", "cart"));
    let mut page = Page::with(&text);
    assert_eq!(page.state.query.service.as_deref(), Some("default/cart"));
    page.edit(&text.replace("cartb", "cart").replace("targetPort: cart", "targetPort: http"));
    assert_eq!((page.service().as_str(), page.state.shown.overview.broken), ("default/cart", 0));
    page.act(Action::ShowService("default/web".parse().unwrap()));
    assert_eq!(page.service(), "default/web");
}

#[test]
fn the_answer_waits_for_a_pause_in_typing_and_for_a_text_that_can_be_read() {
    let mut page = Page::with(HEALTHY);
    page.type_in(BROKEN);
    assert!(page.state.shown.answer.is_some() && page.state.answer.is_none());
    page.reduce(Action::StoppedTyping);
    let answer = page.state.answer.clone().unwrap();
    page.type_in(&BROKEN.replace("replicas: 3", "replicas: [3"));
    page.reduce(Action::StoppedTyping);
    assert_eq!(page.state.answer, Some(answer));
    page.edit(HEALTHY);
    assert_eq!(page.state.answer, None);
}

#[test]
fn a_lesson_keeps_its_findings_and_gets_no_answer() {
    let page = Page::in_lesson(Some(&Snapshot::of_text(BROKEN)));
    assert!(page.state.shown.answer.is_some() && page.state.answer.is_none());
    assert_eq!(page.state.other_findings(), page.state.shown.findings);
}

#[test]
fn the_clock_runs_after_an_action_until_it_is_taken_in_hand_and_again_after_a_reset() {
    let mut page = Page::with(HEALTHY);
    page.run("kubectl scale deployment web --replicas=4");
    assert!(page.state.is_playing);
    page.act(Action::Step);
    page.run("kubectl scale deployment web --replicas=5");
    assert!(!page.state.is_playing);
    page.act(Action::Reset);
    page.run("kubectl scale deployment web --replicas=4");
    assert!(page.state.is_playing);
}

#[test]
fn acting_at_an_earlier_point_drops_what_came_after() {
    let mut page = Page::with(HEALTHY);
    page.run("kubectl scale deployment web --replicas=4");
    page.run("wait 20");
    page.act(Action::Rewind(Cursor::default()));
    assert_eq!((page.state.now(), page.state.query.history.now), (0, 20));
    page.run("kubectl scale deployment web --replicas=1");
    let query = &page.state.query;
    assert_eq!((query.history.events.len(), query.history.now, query.rewind), (1, 0, None));
}

#[test]
fn a_notice_goes_when_its_cause_does() {
    let mut page = Page::with(HEALTHY);
    page.act(Action::Notify(Some("The label was not changed.".into())));
    page.act(Action::Tick);
    assert!(page.state.notice.is_some());
    page.edit(BROKEN);
    assert_eq!(page.state.notice, None);

    page.reduce(Action::ViewFailed("The engine failed.".into()));
    page.reduce(Action::Changed(Change { revision: 3, depth: 3, cause: Cause::Edited }));
    assert!(page.state.notice.is_some());
    page.act(Action::FoldAll);
    assert_eq!(page.state.notice, None);
}

#[test]
fn the_console_keeps_only_its_last_commands() {
    let mut page = Page::with(HEALTHY);
    (0..40).for_each(|number| page.run(&format!("kubectl get pod p{number}")));
    assert!(page.state.console.output.len() < 40 && page.state.console.output.last().unwrap().command.ends_with("p39"));
    page.run("clear");
    assert!(page.state.console.output.is_empty());
}

#[test]
fn a_verdict_counts_only_for_the_step_and_the_go_that_it_is_about() {
    let mut page = Page::in_lesson(None);
    let late = |round| Action::Judged { round, unmet: Vec::new(), has_tried: true };
    let before_reset = page.state.round();
    page.act(Action::Reset);
    page.act(late(before_reset));
    assert!(!page.progress().is_met() && !page.state.is_changed);
    let first = page.state.round();
    page.meet_goal();
    assert!(page.state.is_changed);
    page.act(Action::NextStep(page.scene()));
    page.act(late(first));
    assert_eq!((page.progress().place, &page.progress().marks[..]), (1, &[Mark::Done][..]));
}

#[test]
fn a_reload_keeps_the_start_of_the_step_and_a_look_at_its_solution() {
    let mut page = Page::in_lesson(None);
    page.run("kubectl delete pod web-*");
    page.meet_goal();
    let start = page.scene();
    page.act(Action::NextStep(start.clone()));
    page.run("kubectl scale deployment web --replicas=0");
    page.act(Action::AskForHelp);

    let mut page = Page::in_lesson(Some(&page.progress().saved(Snapshot::of_scene(&page.scene()))));
    assert_eq!((&*page.progress().start, page.state.query.history.events.len()), (&start, 2));
    assert_eq!(page.progress().since(&page.state.query.history), start.history.end());
    page.meet_goal();
    assert_eq!((&page.progress().marks[..], page.progress().score()), (&[Mark::Done, Mark::Shown][..], 50));
}

#[test]
fn a_half_typed_text_is_not_judged() {
    let mut page = Page::in_lesson(None);
    assert!(page.state.awaits_judgement());
    page.edit(&page.scene().text.replace("replicas: 2", "replicas: [2"));
    assert!(!page.state.awaits_judgement());
}

#[test]
fn a_loop_runs_beside_other_commands_until_it_is_interrupted() {
    let mut page = Page::with(HEALTHY);
    let round = |page: &mut Page| {
        let rest = page.state.console.running.clone().unwrap().rest;
        let reply = page.engine.run(&page.state.query, &Job::Resume(rest));
        Action::Resumed(Box::new(reply), page.state.due_round().unwrap())
    };
    page.run("while true; do echo a$B; sleep 1; done");
    let late = round(&mut page);
    page.run("B=b");
    page.act(late);
    let next = round(&mut page);
    page.act(next);
    page.act(Action::Interrupt);
    let printed = &page.state.console.output.last().unwrap().printed;
    assert_eq!(printed.iter().map(|part| part.text.as_str()).collect::<String>(), "a\nab\n^C\n");
    assert_eq!((page.state.now(), page.state.due_round()), (2, None));
}

#[test]
fn a_line_that_names_a_url_does_nothing_until_the_reader_decides() {
    const URL: &str = "https://course.example.test/a.yaml";
    let mut page = Page::with(HEALTHY);
    page.run(&format!("kubectl create ns a; kubectl apply -f {URL}"));
    assert!(page.state.query.history.events.is_empty() && page.state.console.output.is_empty());
    page.act(Action::Fetched(URL.into(), None));
    assert!(page.state.console.output[0].has_failed && page.state.console.waiting.is_empty());
    assert_eq!(page.state.query.history.events.len(), 1);
}
