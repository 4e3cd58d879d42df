//! A value that several parts of one engine hold.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// One thread uses it at a time. The lock is only there so that an engine can move between threads.
#[derive(Default)]
pub struct Shared<T>(Arc<Mutex<T>>);

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Shared<T> {
        Shared(self.0.clone())
    }
}

impl<T> Shared<T> {
    /// A step that panics is rolled back, so the value stays usable after one.
    pub fn lock(&self) -> MutexGuard<'_, T> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
