//! Argon2id on a few threads of its own, so that a rush of logins takes bounded memory and never stalls play.

use std::sync::{Arc, Mutex, mpsc};

use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use argon2::{Algorithm, Argon2, Params, Version};
use tokio::sync::oneshot;

use crate::lock;
use crate::settings::Passwords;

pub(crate) struct Hashers {
    jobs: mpsc::Sender<Box<dyn FnOnce() + Send>>,
}

impl Hashers {
    pub fn start(threads: u32) -> Hashers {
        let (jobs, inbox) = mpsc::channel::<Box<dyn FnOnce() + Send>>();
        let inbox = Arc::new(Mutex::new(inbox));
        for inbox in std::iter::repeat_n(inbox, threads as usize) {
            let next_job = move || lock(&inbox).recv().ok();
            std::thread::spawn(|| std::iter::from_fn(next_job).for_each(|job| job()));
        }
        Hashers { jobs }
    }

    pub async fn hash(&self, password: String, cost: &Passwords) -> Result<String, String> {
        let failed = |error: &dyn std::fmt::Display| format!("The password could not be hashed: {error}.");
        let cost = Params::new(cost.memory_kib, cost.passes, 1, None).map_err(|error| failed(&error))?;
        let argon2 = move || Argon2::new(Algorithm::Argon2id, Version::V0x13, cost);
        let hash = self.run(move || argon2().hash_password(password.as_bytes()).map(|hash| hash.to_string()));
        hash.await?.map_err(|error| failed(&error))
    }

    /// Checks a password, at the cost that its hash was made with.
    pub async fn verify(&self, password: String, hash: String) -> Result<bool, String> {
        let fits = move |hash: PasswordHash| Argon2::default().verify_password(password.as_bytes(), &hash).is_ok();
        self.run(move || PasswordHash::new(&hash).is_ok_and(fits)).await
    }

    async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T, String> {
        let (reply, answer) = oneshot::channel();
        _ = self.jobs.send(Box::new(move || _ = reply.send(work())));
        Ok(answer.await.map_err(|_| "The password could not be checked.")?)
    }
}
