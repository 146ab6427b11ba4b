//! Runs many battles and counts what happened.
