//! Plays a lesson's solutions through the same workspace that the page uses.

use endpoints_core::page::{Job, Query, Workspace};

use crate::{Attempt, Fault, Lesson, Move, step_fault};

/// Proves that each goal is unmet when its step begins, and met after its solution.
pub fn check(file: &str) -> Result<Lesson, Fault> {
    let lesson = Lesson::read(file)?;
    let query = Query { version: lesson.kubernetes, wants_facts: true, ..Query::default() };
    let mut player = Player { workspace: Workspace::default(), query, text: lesson.manifests.clone() };
    player.workspace.set_text(player.text.clone());
    let first = player.workspace.view(&player.query).service.unwrap_or_default();
    for (place, step) in lesson.steps.iter().enumerate() {
        let (service, mut attempt) = (step.service.as_ref().unwrap_or(&first), Attempt::default());
        let fault = |message: &str| step_fault(file, place, message);
        player.query.service = Some(service.clone());
        if step.goal.unmet(service, &player.workspace.view(&player.query).facts, &attempt).is_none() {
            return Err(fault("its goal is met before the reader does anything"));
        }
        for own in &step.solution {
            player.play(own, &mut attempt).map_err(|message| fault(&message))?;
        }
        if let Some(part) = step.goal.unmet(service, &player.workspace.view(&player.query).facts, &attempt) {
            return Err(fault(&format!("after the solution, `{part}` is still not met")));
        }
    }
    Ok(lesson)
}

struct Player {
    workspace: Workspace,
    query: Query,
    text: String,
}

impl Player {
    fn play(&mut self, own: &Move, attempt: &mut Attempt) -> Result<(), String> {
        self.text = own.edit(&self.text).ok_or("the text to replace is not in the manifests")?;
        self.workspace.set_text(self.text.clone());
        if let Some(answer) = &own.answer {
            attempt.answer.clone_from(answer);
        }
        if let Some(command) = &own.run {
            let reply = self.workspace.run(&self.query, &Job::Run(command.clone()));
            if reply.has_failed {
                let error = reply.errors.lines().find(|line| !line.starts_with("Warning")).unwrap_or_default();
                return Err(format!("`{command}` fails: {error}"));
            }
            self.query.history.advance(reply.actions, reply.seconds);
            attempt.commands.push(command.clone());
        }
        Ok(())
    }
}
