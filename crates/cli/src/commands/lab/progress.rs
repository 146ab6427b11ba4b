//! The progress bar of long work.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use brick_lab::{Control, Progress};
use brick_text::phrase;
use indicatif::{FormattedDuration, ProgressBar, ProgressStyle};

use crate::output::Output;

/// The bar hides itself unless standard error is a terminal.
pub fn with_bar<T>(control: &Control, output: Output, work: impl FnOnce() -> T) -> T {
    let style = ProgressStyle::with_template("{bar:32} {pos}/{len}  {msg}");
    let bar =
        ProgressBar::new(0).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let (working, ended) = mpsc::channel::<()>();
    let label = phrase("cli-time-left");
    thread::scope(|scope| {
        scope.spawn(move || {
            while ended.recv_timeout(Duration::from_millis(200)) == Err(RecvTimeoutError::Timeout) {
                let Progress { played, total, left } = control.progress();
                bar.set_length(total);
                bar.set_position(played);
                if let Some(left) = left {
                    bar.set_message(format!(
                        "{} {}",
                        label.get(output.lang),
                        FormattedDuration(left)
                    ));
                }
            }
            bar.finish_and_clear();
        });
        let _working = working;
        work()
    })
}
