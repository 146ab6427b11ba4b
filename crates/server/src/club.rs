//! A club's events. An event's row is the truth: it is saved, then adopted, and then its battles
//! are made to agree with it. A kill in between is mended when it is next loaded.

use std::collections::HashMap;
use std::sync::Arc;

use brick_club::{Command, Entrant, Event, EventView, NewEvent, Table, admit};
use brick_game::problem::{Refused, refusal};
use brick_game::{Content, Muster, Secret, new_id};
use brick_text::Problem;
use serde::{Deserialize, Serialize};
use tokio::sync::{MappedMutexGuard, Mutex, MutexGuard};
use ts_rs::TS;

use crate::battles::Battles;
use crate::store::Write;

/// Only the owner makes events, and few at a time, so they share one lock and stay in memory.
#[derive(Default)]
pub(crate) struct Club(Mutex<HashMap<String, Held>>);

pub(crate) struct Held {
    pub event: Event,
    pub terms: Arc<Muster>,
}

/// A player's request for a place.
#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub(crate) struct Registration {
    name: String,
    /// He makes it up himself, so that he can ask again if the answer is lost.
    seat: Secret,
    army: Option<Content>,
}

/// What comes of the organiser's command.
#[derive(Serialize, TS)]
pub(crate) struct Obeyed {
    /// The seat that he asked to issue.
    seat: Option<Secret>,
}

impl Club {
    pub(crate) async fn create(
        &self,
        battles: &Battles,
        asked: NewEvent,
    ) -> Result<String, Refused> {
        let (id, resources) = (new_id()?, &battles.resources);
        let (event, terms) = resources.pools.importing.run(move || asked.open()).await??;
        resources.store.add_event(&id, &event, &terms).await?;
        Ok(id)
    }

    /// An event with the results of all its battles that have ended. Those need no write of their
    /// own, since the battles have them on disk.
    pub(crate) async fn event(
        &self,
        battles: &Battles,
        id: &str,
    ) -> Result<MappedMutexGuard<'_, Held>, Problem> {
        let (mut all, resources) = (self.0.lock().await, &battles.resources);
        if !all.contains_key(id) {
            let wanted = id.to_owned();
            let found = resources.read(move |it| it.event(&wanted)).await?;
            let (event, terms) = found.ok_or_else(|| refusal("no-such-event"))?;
            // One damaged battle must not shut everyone out of the event.
            bring_in_line(battles, &event, event.current()).await.ok();
            all.insert(id.to_owned(), Held { event, terms: Arc::new(terms) });
        }
        let held = MutexGuard::try_map(all, |it| it.get_mut(id));
        let mut held = held.map_err(|_| refusal("no-such-event"))?;
        let open = held.event.current().iter().filter(|it| it.result.is_none());
        let open: Vec<_> = open.map(|it| it.battle.clone()).collect();
        if !open.is_empty() {
            let results = resources.read(move |it| it.results(&open)).await?;
            held.event.take_results(|battle| results.get(battle).copied());
        }
        Ok(held)
    }

    pub(crate) async fn register(
        &self,
        battles: &Battles,
        id: &str,
        asked: Registration,
    ) -> Result<EventView, Refused> {
        let (Registration { name, seat, army }, resources) = (asked, &battles.resources);
        if !seat.is_strong() {
            return Err(refusal("weak-seat").into());
        }
        let terms = self.event(battles, id).await?.terms.clone();
        let entry = resources.pools.importing.run(move || admit(&terms, army)).await??;
        let mut held = self.event(battles, id).await?;
        let mut event = held.event.clone();
        if event.is_over() && event.holder(seat.key()).is_none() {
            return Err(refusal("event-over").into());
        }
        event.register(&name, seat.key(), entry)?;
        resources.store.change_event(id, &event, Vec::new()).await?;
        held.event = event;
        Ok(held.event.view(seat.key()))
    }

    pub(crate) async fn obey(
        &self,
        battles: &Battles,
        id: &str,
        command: Command,
    ) -> Result<Obeyed, Refused> {
        let (mut held, resources) = (self.event(battles, id).await?, &battles.resources);
        let (mut event, terms, own) = (held.event.clone(), held.terms.clone(), id.to_owned());
        let work = move || -> Result<_, Refused> {
            let rounds = event.rounds.len();
            let seat = event.obey(command, &terms)?;
            let write =
                |it: &Table| Ok(Write::whole(&it.battle, &event.game_at(&own, it, &terms)?));
            let new = event.rounds[rounds..].iter().flat_map(|it| &it.tables);
            let writes = new.map(write).collect::<Result<Vec<_>, Refused>>()?;
            Ok((event, seat, writes))
        };
        let (event, seat, writes) = resources.pools.reading.run(work).await??;
        if !writes.is_empty() {
            resources.check_space().await?;
        }
        resources.store.change_event(id, &event, writes).await?;
        held.event = event;
        let event = &held.event;
        let mut tables = event.current().to_vec();
        // His old seat must not open his earlier battles either.
        let reseated = seat.as_ref().and_then(|it| event.holder(it.key()));
        tables.extend(
            event
                .tables()
                .filter(|it| reseated.is_some_and(|who| it.players.contains(&who)))
                .cloned(),
        );
        bring_in_line(battles, event, &tables).await?;
        Ok(Obeyed { seat })
    }

    /// Its battles stay, as their players' own.
    pub(crate) async fn erase(&self, battles: &Battles, id: &str) -> Result<(), Problem> {
        let Event { entrants, rounds, .. } = self.event(battles, id).await?.event.clone();
        let mut all = self.0.lock().await;
        // Nobody could start their clocks afterwards.
        for table in rounds.last().iter().flat_map(|it| &it.tables) {
            follow(battles, table, &entrants, false).await?;
        }
        battles.resources.store.erase_event(id).await?;
        all.remove(id);
        Ok(())
    }
}

/// Tries every table, even if one fails.
async fn bring_in_line(battles: &Battles, event: &Event, tables: &[Table]) -> Result<(), Problem> {
    let mut outcome = Ok(());
    for table in tables {
        outcome =
            outcome.and(follow(battles, table, &event.entrants, event.is_halted(table)).await);
    }
    outcome
}

/// A battle that was lost to damage has nothing to follow.
async fn follow(
    battles: &Battles,
    table: &Table,
    entrants: &[Entrant],
    halted: bool,
) -> Result<(), Problem> {
    match battles.room(&table.battle).await {
        Ok(room) => room.follow_event(table.players.map(|it| entrants[it].key), halted).await,
        Err(it) if matches!(&*it.code, "no-such-battle" | "battle-damaged") => Ok(()),
        Err(problem) => Err(problem),
    }
}
