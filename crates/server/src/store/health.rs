//! Whether the database may still be written to.

use std::io::stderr;
use std::sync::atomic::{AtomicBool, Ordering};

use brick_text::{Lang, Problem};

use super::faults::{DAMAGED, damage, failure};
use super::seal::Seal;
use super::{Complaints, Folder};

pub(super) struct Health {
    pub folder: Folder,
    complaints: Complaints,
    damaged: AtomicBool,
}

impl Health {
    pub(super) fn new(folder: Folder, lang: Lang) -> Self {
        let complaints = Complaints::new(folder.database(), lang);
        Self { folder, complaints, damaged: AtomicBool::new(false) }
    }

    /// Tells whoever runs the server of any trouble. Damage, once met, ends all writing.
    pub(super) fn note(&self, problem: &Problem) {
        if problem.code != DAMAGED {
            return self.complaints.tell(problem, stderr());
        }
        if !self.damaged.swap(true, Ordering::SeqCst) {
            self.folder.set_seal(Seal::Damaged);
        }
        self.complaints.tell(&self.folder.fault(&damage()), stderr());
    }

    pub(super) fn check(&self) -> Result<(), Problem> {
        if self.damaged.load(Ordering::SeqCst) { Err(failure(&damage())) } else { Ok(()) }
    }
}
