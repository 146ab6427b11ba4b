//! An online battle with the Squire in both seats. He thinks on a copy, fed the server's dice.

use std::time::Instant;

use brick_bots::{Bot, Level};
use brick_rules::{Battle, Order, Side};
use serde_json::json;

use super::socket::Socket;
use super::{Api, Lost};

/// What it takes to come back to a battle.
pub struct Seats {
    pub id: String,
    secrets: [String; 2],
}

impl Seats {
    /// Starts a standard battle with clocks, and takes its invitation.
    pub async fn create(api: Api) -> Result<Self, Lost> {
        let muster = json!({ "scenario": "standard", "armies": ["crown", "marches"] });
        let request =
            json!({ "from": { "muster": muster }, "players": ["person", "guest"], "minutes": 60 });
        let created = api.post("/api/battles", &request).await?;
        let [id, host] = ["id", "seat"].map(|key| created[key].as_str().unwrap().to_owned());
        let guest: String = host.chars().rev().collect();
        let request = json!({ "invite": created["invite"], "seat": guest, "army": null });
        api.post(&format!("/api/battles/{id}/join"), &request).await?;
        Ok(Self { id, secrets: [host, guest] })
    }
}

pub struct Duel {
    pub sockets: [Socket; 2],
    battle: Battle,
    version: u32,
    bot: Bot,
}

impl Duel {
    pub async fn connect(api: Api, seats: &Seats, seed: u64) -> Result<Self, Lost> {
        let (red, _) = Socket::open(api, &seats.id, &seats.secrets[0]).await?;
        let (blue, version) = Socket::open(api, &seats.id, &seats.secrets[1]).await?;
        let battle = api.record(&seats.id).await?.replay().unwrap();
        Ok(Self { sockets: [red, blue], battle, version, bot: Bot::new(Level::Squire, seed, 0) })
    }

    /// The next order; none once the battle is over.
    pub fn choose(&mut self) -> Option<Order> {
        self.bot.choose(&self.battle)
    }

    /// Returns once the server has acknowledged the order.
    pub async fn give(&mut self, order: &Order) -> Result<(), Lost> {
        let request = json!({ "id": 1, "type": "order", "version": self.version, "order": order });
        self.sockets[self.turn().index()].ask(&request, "answer").await.map(drop)
    }

    /// Waits until both seats have been told of the order just given. Returns when its giver
    /// was, and the attack dice that he was shown.
    pub async fn follow(&mut self, order: &Order) -> Result<(Instant, Vec<u8>), Lost> {
        let giver = self.turn().index();
        let update = self.sockets[giver].update().await?;
        let heard = Instant::now();
        let (now, other) = (update.now.unwrap(), self.sockets[1 - giver].update().await?);
        self.version += 1;
        assert_eq!([now.version, other.now.unwrap().version], [self.version; 2]);

        let rolls = update.beats.into_iter().flat_map(|beat| beat.rolls);
        let dice: Vec<u8> = rolls.flat_map(|roll| roll.dice).collect();
        // Of the die that begins a round, an update tells only who won it.
        let initiative = if now.turn == Some(Side::Red) { 1 } else { 6 };
        let mut faces = dice.iter().copied();
        let mut roll = || faces.next().unwrap_or(initiative);
        self.battle.play(order, &mut roll, &mut Vec::new()).unwrap();
        assert_eq!(self.battle.turn(), now.turn);
        Ok((heard, dice))
    }

    fn turn(&self) -> Side {
        self.battle.turn().expect("the battle is not over")
    }
}
