//! "Find the fault": a lesson with one planted fault, made from a seed.
//!
//! Readers' progress is stored under the seed, so a seed must give the same cluster in every release.

mod faults;

use endpoints_core::Version;

use crate::file::{FORMAT, Lesson, Move, Step};
use crate::rehearsal::Rehearsal;
use faults::{FAULTS, Planted};

const NAMES: [&str; 6] = ["basket", "orders", "search", "gallery", "tickets", "reviews"];
const PORTS: [u32; 4] = [3000, 5000, 8080, 9000];

/// The application that fails, and the values that are right for it.
struct App {
    name: &'static str,
    port: u32,
    /// A port that it does not have.
    other_port: u32,
}

pub fn puzzle(seed: u32) -> String {
    // Seeds that follow each other go through all the faults, and differ in the rest too.
    let seed = seed as usize;
    let (fault, name, port) = (seed % FAULTS.len(), seed % 7 % NAMES.len(), seed % 5 % PORTS.len());
    let app = App { name: NAMES[name], port: PORTS[port], other_port: PORTS[(port + 1) % PORTS.len()] };
    let healthy = App { name: NAMES[(name + 2) % NAMES.len()], port: app.other_port, other_port: app.port };
    let Planted { right, wrong, commands, cause } = FAULTS[fault](&app);
    let around = |own: String| [manifests(&healthy), own, include_str!("clients.yaml").into()].join("---\n");
    let (working, broken) = (around(manifests(&app)), around(manifests(&app).replacen(&right, &wrong, 1)));

    let mut lesson = Lesson {
        format: FORMAT,
        title: "Find the fault".into(),
        text: format!(
            "One line of this cluster is wrong. You get only the symptom, as you would at work. Service `{}` works, so \
             you can compare the two.",
            healthy.name
        ),
        kubernetes: Version::V1_37,
        manifests: broken.clone(),
        ..Lesson::default()
    };
    let call = format!("kubectl exec client -- curl -m 5 {}", app.name);
    let way: String = commands.iter().map(|command| format!("$ {command}\n{}", printed(&lesson, command))).collect();
    let symptom = printed(&lesson, &call).lines().find(|line| line.starts_with("curl:")).unwrap_or_default().to_owned();
    let goal = format!(
        "requests: [{{to: '{0}:80', from: pod/client, otherwise: The request from `client` still fails.}}, \
         {{to: '{0}:80', from: pod/stranger, outcome: dropped, otherwise: The pod `stranger` must stay blocked.}}]",
        app.name
    );
    lesson.steps.push(Step {
        text: format!(
            "`{call}` fails with the error below. Find the cause in the **Console**, and fix it in the \
             manifests.\n\n`{symptom}`"
        ),
        goal: serde_yaml::from_str(&goal).expect("the goal is valid"),
        hints: vec![
            "Follow the request in order: the name, the Service's port, its endpoints, the policy, and the program."
                .into(),
            format!("Run `{}`.", commands[0]),
        ],
        solution: vec![Move::between(&broken, &working)],
        done: format!("{cause} This was the shortest way to see it:\n\n```\n{way}```"),
        ..Step::default()
    });
    lesson.to_yaml()
}

fn manifests(app: &App) -> String {
    include_str!("app.yaml").replace("NAME", app.name).replace("PORT", &app.port.to_string())
}

/// What the console prints in the broken cluster, without the playground's own lines.
fn printed(lesson: &Lesson, command: &str) -> String {
    let mut rehearsal = Rehearsal::new(lesson);
    rehearsal.forgives = true;
    rehearsal.play(&Step::default(), &Move::running(command.into())).unwrap_or_default();
    let text: String =
        rehearsal.replies.iter().flat_map(|reply| &reply.printed).map(|part| part.text.as_str()).collect();
    let is_real = |line: &&str| !["#", "Warning:", "command terminated"].iter().any(|start| line.starts_with(start));
    text.lines().filter(is_real).map(|line| format!("{}\n", line.trim_end())).collect()
}
