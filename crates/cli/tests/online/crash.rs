//! SIGKILL at random moments during play. `KILLS=100` makes it the long form.

use std::convert::Infallible;
use std::process::Command;
use std::time::Duration;

use brick_files::Step;
use brick_rules::{Event, Order};
use futures_util::future::join_all;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tokio::sync::Notify;

use crate::wire::{Api, Duel, Lost, Seats, Server};

const CLIENTS: usize = 6;

/// All that a client has been promised about a battle.
struct Promised {
    seats: Seats,
    /// Each acknowledged order, with its dice if they were shown before the kill.
    orders: Vec<(Order, Option<Vec<u8>>)>,
    /// An order that was sent and not answered. It may have been carried out, or not.
    unanswered: Option<Order>,
    over: bool,
}

impl Promised {
    async fn play(&mut self, api: Api, acknowledged: &Notify) -> Result<(), Lost> {
        let mut duel = Duel::connect(api, &self.seats, self.orders.len() as u64).await?;
        while let Some(order) = duel.choose() {
            self.unanswered = Some(order.clone());
            duel.give(&order).await?;
            self.unanswered = None;
            self.orders.push((order.clone(), None));
            acknowledged.notify_one();
            self.orders.last_mut().unwrap().1 = Some(duel.follow(&order).await?.1);
        }
        self.over = true;
        Ok(())
    }

    /// The battle opens for both seats, replays, and holds every promise and nothing else.
    async fn check(&mut self, api: Api) {
        Duel::connect(api, &self.seats, 0).await.unwrap();
        let record = api.record(&self.seats.id).await.unwrap();
        let steps = &record.steps[1..];
        if let Some(order) = self.unanswered.take().filter(|_| steps.len() > self.orders.len()) {
            self.orders.push((order, None));
        }
        assert_eq!(steps.len(), self.orders.len(), "orders of battle {}", self.seats.id);
        for (step, (order, dice)) in steps.iter().zip(&mut self.orders) {
            assert_eq!(step.order.as_ref(), Some(&*order));
            assert_eq!(&dice_of(step), dice.get_or_insert_with(|| dice_of(step)));
        }
    }
}

fn dice_of(step: &Step) -> Vec<u8> {
    let rolled = step.events.iter().flat_map(|event| match event {
        Event::Rolled { dice, .. } => dice.as_slice(),
        _ => &[],
    });
    rolled.copied().collect()
}

/// Plays one battle after another until the server is gone.
async fn play_on(
    api: Api,
    battles: &mut Vec<Promised>,
    acked: &Notify,
) -> Result<Infallible, Lost> {
    loop {
        match battles.last_mut().filter(|battle| !battle.over) {
            Some(battle) => battle.play(api, acked).await?,
            None => {
                let seats = Seats::create(api).await?;
                battles.push(Promised { seats, orders: vec![], unanswered: None, over: false });
            }
        }
    }
}

#[tokio::test]
async fn no_acknowledged_order_is_lost_to_a_kill() {
    let kills = std::env::var("KILLS").map_or(5, |count| count.parse().unwrap());
    let (data, mut moments) = (tempfile::tempdir().unwrap(), ChaCha8Rng::seed_from_u64(4));
    let mut clients: [Vec<Promised>; CLIENTS] = Default::default();
    let mut server = Server::start(data.path());
    let mut in_flight = 0;
    for _ in 0..kills {
        let (api, acknowledged) = (server.api, Notify::new());
        let settled = clients.each_ref().map(|battles| battles.len().saturating_sub(1));
        let moment = Duration::from_micros(moments.random_range(0..250_000));
        let kill = async {
            // Counted from the first order, so that it falls during play on a slow machine too.
            let playing = tokio::time::timeout(Duration::from_secs(60), acknowledged.notified());
            playing.await.expect("no order was acknowledged");
            tokio::time::sleep(moment).await;
            assert!(server.process.try_wait().unwrap().is_none(), "the server ended by itself");
            server.process.kill().unwrap();
        };
        let play = clients.iter_mut().map(|battles| play_on(api, battles, &acknowledged));
        tokio::join!(kill, join_all(play));

        drop(server);
        server = Server::start(data.path());
        for (battles, settled) in clients.iter_mut().zip(settled) {
            for battle in &mut battles[settled..] {
                in_flight += usize::from(battle.unanswered.is_some());
                battle.check(server.api).await;
            }
        }
    }

    let mut battles: Vec<Promised> = clients.into_iter().flatten().collect();
    let orders: usize = battles.iter().map(|battle| battle.orders.len()).sum();
    let endings = battles.iter_mut().map(async |battle| {
        battle.play(server.api, &Notify::new()).await.unwrap();
        battle.check(server.api).await;
    });
    join_all(endings).await;
    for battle in &battles {
        assert_dice_are_the_seeds(server.api, &battle.seats.id).await;
    }
    let count = battles.len();
    println!("{kills} kills, {in_flight} orders in flight: {count} battles kept {orders} orders");
}

/// A restart must neither repeat a roll nor skip one.
async fn assert_dice_are_the_seeds(api: Api, id: &str) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, api.get(&format!("/api/battles/{id}/record")).await.unwrap()).unwrap();
    let mut replay = Command::new(env!("CARGO_BIN_EXE_brick-conquest"));
    let replayed = replay.args(["replay", "--json"]).arg(file.path()).output().unwrap();
    let answer: serde_json::Value = serde_json::from_slice(&replayed.stdout).unwrap();
    let runs = answer["dice"].as_array().unwrap_or_else(|| panic!("{answer}"));
    assert!(matches!(runs.as_slice(), [only] if only["proven"] == true), "{runs:?}");
}
