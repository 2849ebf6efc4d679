//! `why` as a check on a repository. The commands go through a shell, for its globs and pipes.
#![cfg(unix)]

mod files;
mod formats;
mod units;

use std::path::{Path, PathBuf};
use std::process::Command;

const HEALTHY: &str = include_str!("../../../../web/examples/deployment.yaml");
const BROKEN: &str = include_str!("../../../../web/examples/broken.yaml");
const MANUAL: &str = include_str!("../../../../docs/checking.md");

struct Repository(PathBuf);

impl Repository {
    /// A healthy Service among the other files that repositories have, and then `files`.
    fn new(name: &str, files: &[(&str, &str)]) -> Self {
        let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        let _ = std::fs::remove_dir_all(&root);
        let usual = [
            ("k8s/web.yaml", HEALTHY),
            ("k8s/values.yaml", "kind: Deployment\nselector: {app: a}\nservice:\n  metadata: {}\n  spec: {}\n"),
            ("k8s/Chart.yaml", "apiVersion: v2\nname: shop\n"),
            ("package.json", r#"{"name": "shop"}"#),
            ("workflow.yml", "on: push\njobs:\n  a:\n    if: ${{ b }}\n"),
            (".git/hidden.yaml", BROKEN),
        ];
        for (path, text) in usual.iter().chain(files) {
            std::fs::create_dir_all(root.join(path).parent().unwrap()).unwrap();
            std::fs::write(root.join(path), text).unwrap();
        }
        Self(root)
    }

    /// Checks the exit status, and returns standard error followed by standard output.
    fn run(&self, line: &str, status: i32) -> String {
        let script = format!("endpoints() {{ \"$PROGRAM\" \"$@\"; }}; {line}");
        let mut shell = Command::new("bash");
        shell.args(["-c", &script]).current_dir(&self.0).env("PROGRAM", env!("CARGO_BIN_EXE_endpoints"));
        let output = shell.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE").output().unwrap();
        let text = String::from_utf8([output.stderr, output.stdout].concat()).unwrap();
        assert_eq!(output.status.code(), Some(status), "{line}\n{text}");
        text
    }

    fn expect(&self, cases: &[(&str, i32, &str)]) {
        for (line, status, expected) in cases {
            let text = self.run(line, *status);
            assert!(text.contains(expected), "{line}\n{text}");
        }
    }
}
