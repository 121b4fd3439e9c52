//! Waiting for a thread without stalling a frame. Whoever holds the future polls it in each frame.

use super::Task;
use std::future::poll_fn;
use std::task::Poll;
use std::time::Duration;

/// `pause` slows the frames down meanwhile.
pub async fn in_background<T: Send + 'static>(
    pause: Duration,
    work: impl FnOnce() -> T + Send + 'static,
) -> T {
    let task = Task::start(work);
    poll_fn(|context| {
        if task.is_done() {
            return Poll::Ready(());
        }
        std::thread::sleep(pause);
        context.waker().wake_by_ref();
        Poll::Pending
    })
    .await;
    task.wait()
}

pub async fn off_thread<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    in_background(Duration::ZERO, work).await
}
