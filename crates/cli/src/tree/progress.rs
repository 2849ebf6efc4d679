//! A line on the terminal that counts the units, once a run is long enough to wonder about.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const PATIENCE: Duration = Duration::from_secs(1);

pub fn start(units: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("Checking {pos} of {len} {bar:30}").expect("the template is valid");
    let bar = ProgressBar::with_draw_target(Some(units as u64), ProgressDrawTarget::hidden()).with_style(style);
    let later = bar.clone();
    std::thread::spawn(move || {
        std::thread::sleep(PATIENCE);
        if !later.is_finished() {
            // This draws nothing where standard error is no terminal.
            later.set_draw_target(ProgressDrawTarget::stderr());
            later.tick();
        }
    });
    bar
}
