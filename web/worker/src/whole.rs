//! The workspace again, built with its extras. The page loads it when the lean one cannot answer.

mod workspace;

fn main() {
    workspace::main();
}
