//! A real server on a free port, used as its clients would use it.

mod advice;
mod belongings;
mod clocks;
mod club;
mod damage;
mod dice;
#[cfg(target_os = "linux")]
mod door;
mod editions;
mod guards;
mod lab;
mod lab_limits;
mod limits;
mod orders;
mod own_figures;
mod owner;
mod real_table;
mod resuming;
mod samples;
mod seats;
mod snapshots;
mod storage;
mod support;
mod transport;
