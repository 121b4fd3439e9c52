//! Slow work on a thread of its own, so that it never stalls a frame.

use std::thread::{self, JoinHandle};

pub struct Task<T>(JoinHandle<T>);

impl<T: Send + 'static> Task<T> {
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Task<T> {
        Task(thread::spawn(work))
    }

    pub fn is_done(&self) -> bool {
        self.0.is_finished()
    }

    pub fn wait(self) -> T {
        self.0.join().expect("a task does not panic")
    }
}
