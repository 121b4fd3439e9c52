//! Slow work on a thread of its own, so that it never stalls a frame.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, JoinHandle};

pub struct Worker<Job, Done> {
    jobs: Option<Sender<Job>>,
    /// Each answer comes with the number of jobs that it covers.
    done: Receiver<(usize, Done)>,
    pending: usize,
    thread: Option<JoinHandle<()>>,
}

impl<Job: Send + 'static, Done: Send + 'static> Worker<Job, Done> {
    /// `work` gets all the jobs that have piled up, oldest first.
    pub fn new(mut work: impl FnMut(Vec<Job>) -> Done + Send + 'static) -> Self {
        let (jobs, inbox) = channel();
        let (outbox, done) = channel();
        let thread = thread::spawn(move || {
            while let Ok(first) = inbox.recv() {
                let batch: Vec<Job> = std::iter::once(first).chain(inbox.try_iter()).collect();
                // The receiver outlives this thread.
                let _ = outbox.send((batch.len(), work(batch)));
            }
        });
        Worker {
            jobs: Some(jobs),
            done,
            pending: 0,
            thread: Some(thread),
        }
    }

    pub fn send(&mut self, job: Job) {
        if let Some(jobs) = &self.jobs {
            self.pending += usize::from(jobs.send(job).is_ok());
        }
    }

    pub fn poll(&mut self) -> Option<Done> {
        let (count, done) = self.done.try_recv().ok()?;
        self.pending -= count;
        Some(done)
    }

    /// The thread cannot wake the window, so the window must not sleep before it is done.
    pub fn is_busy(&self) -> bool {
        self.pending > 0
    }
}

/// Finishes what was sent, so that closing the window loses nothing.
impl<Job, Done> Drop for Worker<Job, Done> {
    fn drop(&mut self) {
        self.jobs = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}
