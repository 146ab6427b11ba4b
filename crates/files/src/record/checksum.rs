//! What gives away an edit to a record's file. Events are not judged again, so nothing else could.

use serde::Serialize;
use sha2::{Digest, Sha256};

/// The SHA-256 of a record's JSON without its `checksum`, in the canonical form of RFC 8785. It
/// is of the file and not of our types, so neither layout nor a later version changes it.
pub(super) fn checksum(file: &impl Serialize) -> String {
    let canonical = serde_json_canonicalizer::to_vec(file).expect("its numbers are finite");
    hex::encode(Sha256::digest(canonical))
}
