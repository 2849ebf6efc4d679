//! What a command printed, on its two streams and in order.

use serde::{Deserialize, Serialize};

use crate::words::printable;

/// What a command printed.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Output {
    pub stdout: String,
    pub stderr: String,
    /// 0; 1 if something was not found; 2 for a command that is wrong or not supported.
    pub exit_code: u8,
    /// How long `stdout` and `stderr` were after each write to `stderr`.
    #[serde(skip)]
    order: Vec<(usize, usize)>,
}

/// A stretch of one of the two streams. Drafts store it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Printed {
    pub text: String,
    pub is_error: bool,
}

impl Output {
    pub(super) fn write(&mut self, text: &str, is_error: bool) {
        if is_error {
            self.stderr += text;
            self.order.push((self.stdout.len(), self.stderr.len()));
        } else {
            self.stdout += text;
        }
    }

    /// Both streams as a terminal shows them.
    pub(crate) fn in_order(&self) -> Vec<Printed> {
        let (mut all, mut out, mut error) = (Vec::<Printed>::new(), 0, 0);
        for &(next_out, next_error) in self.order.iter().chain([&(self.stdout.len(), self.stderr.len())]) {
            // A command may take back some of its output.
            let next_out = self.stdout.floor_char_boundary(next_out).max(out);
            for (text, is_error) in [(&self.stdout[out..next_out], false), (&self.stderr[error..next_error], true)] {
                match all.last_mut() {
                    _ if text.is_empty() => {}
                    Some(last) if last.is_error == is_error => last.text += text,
                    _ => all.push(Printed { text: text.into(), is_error }),
                }
            }
            (out, error) = (next_out, next_error);
        }
        all
    }

    pub(super) fn printable(&self) -> Self {
        let mut safe = Self { exit_code: self.exit_code, ..Self::default() };
        self.in_order().iter().for_each(|part| safe.write(&printable(&part.text), part.is_error));
        safe
    }
}
