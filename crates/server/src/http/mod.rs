//! HTTP and the socket: who is let in, and where each request goes.

mod battles;
mod belongings;
mod body;
mod connections;
mod door;
mod events;
mod gate;
mod guard;
mod owner;
mod pages;
mod refusal;
mod routes;
mod site;
mod socket;
mod studies;
#[cfg(test)]
mod tests;
mod workshop;

use std::sync::Arc;

pub(crate) use connections::accept;
pub(crate) use door::{Door, Doorway};
pub(crate) use gate::Gate;
#[cfg(test)]
pub(crate) use pages::Reach;
pub use site::PublicUrl;
pub(crate) use site::Site;

use crate::battles::Battles;
use crate::club::Club;
use crate::lab::Lab;

/// All that a request may need.
pub(crate) struct App {
    pub gate: Arc<Gate>,
    pub battles: Battles,
    pub club: Club,
    pub door: Door,
    pub lab: Arc<Lab>,
}

type Shared = axum::extract::State<Arc<App>>;
type Answered<T> = Result<axum::Json<T>, refusal::Failure>;
