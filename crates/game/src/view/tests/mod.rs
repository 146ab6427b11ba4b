mod beats;
mod deeds;
mod melee;
mod missions;

use brick_rules::Side;
use serde_json::{Value, from_value, json, to_value};

use crate::NewBattle;
use crate::game::Game;
use crate::protocol::Attendance;
use crate::reply::Reply;

/// A game at one screen, which is asked and told in JSON.
struct Table(Game);

impl Table {
    fn new(asked: Value) -> Self {
        Self(from_value::<NewBattle>(asked).unwrap().into_game(None).unwrap())
    }

    /// The answer's one value; null for a change, which is then made.
    fn ask(&mut self, mut request: Value) -> Value {
        request["version"] = json!(self.0.version);
        match self.0.reply(&Side::BOTH, from_value(request).unwrap()).unwrap() {
            Reply::Answer(it) => {
                to_value(it).unwrap().as_object().unwrap().values().next().unwrap().clone()
            }
            Reply::Change(revision) => {
                self.0.adopt(*revision);
                Value::Null
            }
            Reply::Rematch | Reply::Decline => unreachable!("no test asks for one"),
        }
    }

    fn welcome(&self) -> Value {
        to_value(self.0.welcome(&Side::BOTH, (None, None), Attendance::default())).unwrap()
    }

    fn standing(&self) -> Value {
        to_value(super::Scene::of(&self.0.battle).standing).unwrap()
    }
}

/// One key of each item of a list.
fn each(list: &Value, key: &str) -> Value {
    list.as_array().unwrap().iter().map(|it| it.pointer(key).unwrap().clone()).collect()
}
