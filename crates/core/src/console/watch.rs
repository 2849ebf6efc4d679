//! `kubectl get -w`: which rows are new, and the whole of a watch in a script.

use std::mem::{replace, take};

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::script::PATIENCE;
use super::{Context, Effect, run_command};

/// The rows of `table` that the `earlier` one lacks.
pub fn new_rows(earlier: &str, table: &str) -> String {
    let known: FxHashSet<String> = earlier.lines().map(essence).collect();
    table.split_inclusive('\n').filter(|row| !known.contains(&essence(row))).collect()
}

/// A row whatever its age and the width of its columns.
pub fn essence(row: &str) -> String {
    row.split_ascii_whitespace().filter(|word| !is_age(word.trim_start_matches('('))).join(" ")
}

fn is_age(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit()) && word.ends_with(['s', 'm', 'h', 'd', 'y']) && word.len() < 8
}

/// Lets time pass up to the next change. False once the cluster is at rest, or has been watched for long enough.
pub fn wait_for_next(effect: &mut Effect, start: u32) -> bool {
    effect.carry_out_actions();
    let end = start + PATIENCE;
    effect.cluster().next().is_some_and(|next| next <= end) && effect.wait_for_change(end)
}

/// Goes on with a `get -w` that has printed its first table.
pub fn follow(context: Context, words: &[String], effect: &mut Effect) {
    let (start, mut table) = (effect.cluster().now, effect.output.stdout.clone());
    while wait_for_next(effect, start) {
        let printed = take(&mut effect.output);
        run_command(context, words, effect);
        let next = replace(&mut effect.output, printed).stdout;
        effect.output.stdout += &new_rows(&table, &next);
        table = next;
    }
    effect.watches = false;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn age_and_padding_are_no_part_of_a_row() {
        assert_eq!(essence("web-0     1/1   Running   0   2m5s\n"), "web-0 1/1 Running 0");
    }
}
