//! Plays a lesson's moves through the same console that the page uses.

use endpoints_core::page::{Checkpoint, NamespacedName, Observation, Query, Ran, Reply, Shell};

use crate::file::{Lesson, Move, Step};
use crate::goal::Case;
use crate::protocol::{Attempt, Scene};

#[derive(Clone)]
pub struct Rehearsal<'a> {
    lesson: &'a Lesson,
    first_service: Option<String>,
    /// Those of the manifests.
    services: Vec<NamespacedName>,
    shell: Shell,
    pub scene: Scene,
    /// The scene's cluster.
    end: Checkpoint,
    /// These three are of the present step.
    start: Checkpoint,
    pub attempt: Attempt,
    pub replies: Vec<Reply>,
    /// A command may fail, as in a wrong answer.
    pub forgives: bool,
}

impl<'a> Rehearsal<'a> {
    pub fn new(lesson: &'a Lesson) -> Self {
        let scene = Scene { text: lesson.manifests.clone(), history: lesson.history() };
        let end = Checkpoint::new(&scene.text, lesson.kubernetes, &scene.history, scene.history.end());
        let seen = Observation::of(end.clone(), &scene.history);
        let (first_service, services) = (seen.first_service().map(String::from), seen.services());
        let (shell, attempt) = Default::default();
        Self {
            lesson,
            first_service,
            services,
            shell,
            scene,
            start: end.clone(),
            end,
            attempt,
            replies: Vec::new(),
            forgives: false,
        }
    }

    /// Begins a step at a scene that was reached in some other way.
    pub fn begin_step_at(&mut self, scene: Scene) {
        self.end = Checkpoint::new(&scene.text, self.lesson.kubernetes, &scene.history, scene.history.end());
        self.scene = scene;
        self.begin_step();
    }

    pub fn begin_step(&mut self) {
        (self.start, self.attempt, self.replies) = (self.end.clone(), Attempt::default(), Vec::new());
    }

    pub fn service<'s>(&'s self, step: &'s Step) -> Option<&'s str> {
        step.service.as_deref().or(self.first_service.as_deref())
    }

    /// The console's: the one that the lesson began in, unless the step names a Service of another.
    pub fn namespace(&self, step: &Step) -> String {
        let of = |name: &str| self.services.iter().find(|id| id.is_called(name)).cloned().or_else(|| name.parse().ok());
        let id = step.service.iter().chain(&self.first_service).find_map(|name| of(name));
        id.map_or("default".into(), |id| id.namespace.into())
    }

    pub fn case<'s>(&'s self, step: &'s Step) -> Case<'s> {
        let Self { lesson, scene, start, end, attempt, .. } = self;
        Case { format: lesson.format, service: self.service(step), history: &scene.history, start, end, attempt }
    }

    /// It stops at the first move that fails, and gives that move's place and the cause.
    pub fn solve(&mut self, step: &Step) -> Result<(), (usize, String)> {
        let mut moves = step.solution.iter().enumerate();
        moves.try_for_each(|(place, next)| self.play(step, next).map_err(|cause| (place, cause)))
    }

    pub fn play(&mut self, step: &Step, next: &Move) -> Result<(), String> {
        let text = next.edit(&self.scene.text).ok_or("the text to replace is not in the manifests")?;
        if text != self.scene.text {
            // An edit holds from time 0.
            let history = &self.scene.history;
            self.start = Checkpoint::new(&text, self.lesson.kubernetes, history, self.start.cursor());
            self.end = self.start.clone().advanced(history, history.end());
            let overruled = self.end.overruled(history);
            self.scene.history.overrule(&overruled);
            self.scene.text = text;
        }
        if let Some(answer) = &next.answer {
            self.attempt.answer.clone_from(answer);
        }
        let Some(command) = &next.run else { return Ok(()) };
        let query = Query {
            namespace: Some(self.namespace(step)),
            shell: self.shell.clone(),
            files: self.lesson.named_files(),
            ..Query::default()
        };
        let reply = self.end.run(&query, command);
        self.attempt.follow(command, &reply);
        // A command that the goal asks for may be there to show a failure.
        let is_asked = step.goal.ran.as_ref().is_some_and(|wanted| Ran::include(&reply.ran, wanted));
        match (reply.has_failed, next.fails) {
            (false, Some(true)) => return Err(format!("`{command}` should fail, and does not")),
            (true, None | Some(false)) if !self.forgives && (!is_asked || next.fails.is_some()) => {
                let error = reply.errors.lines().find(|line| !line.starts_with("Warning")).unwrap_or_default();
                return Err(format!("`{command}` fails: {error}"));
            }
            _ => {}
        }
        self.scene.history.follow(reply.events.clone(), reply.seconds);
        self.end = self.end.clone().advanced(&self.scene.history, self.scene.history.end());
        self.shell = reply.shell.clone();
        self.replies.push(reply);
        Ok(())
    }
}
