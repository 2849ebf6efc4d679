//! Manifests, through everything that the page computes and prints.
#![no_main]

use endpoints_core::page::{Job, Query, Tab, Workspace};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (mut workspace, mut query) = (Workspace::default(), Query { round: 1, ..Query::default() });
    query.version = endpoints_core::Version::ALL[text.len() % endpoints_core::Version::ALL.len()];
    workspace.set_text(text[..text.floor_char_boundary(text.len() * 2 / 3)].into());
    workspace.view(&query);
    workspace.set_text(text.into());
    workspace.view(&query);
    (query.tab, query.source_line) = (Tab::Slices, Some(20));
    workspace.view(&query);
    for job in [Job::Run("get svc,pods -o wide".into()), Job::Run("describe svc,ep".into()), Job::Redact] {
        workspace.run(&query, &job);
    }
});
