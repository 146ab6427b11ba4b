//! Keeping a new battle, and seating whoever asked for it.

use brick_game::problem::Refused;
use brick_game::{Created, NewBattle, Player, Secret};

use super::Battles;

impl Battles {
    pub(crate) async fn create(&self, asked: NewBattle) -> Result<Created, Refused> {
        let mut branch = None;
        if let Some((battle, steps)) = asked.original() {
            let record = self.room(battle).await?.game().await.export();
            branch = Some(self.resources.branch(record, steps).await?);
        }
        let pool = self.resources.pools.for_mustering(asked.has_files());
        let mut game = pool.run(move || asked.into_game(branch)).await??;
        if game.seating.players.iter().any(|it| matches!(it, Player::Computer(_))) {
            self.resources.check_no_copy(&game).await?;
        }
        game.check_length(self.resources.limits.steps)?;
        let seat = Secret::new()?;
        let invite = game.seating.seat_host(&seat)?;
        Ok(Created { id: self.open(game).await?, seat, invite })
    }
}
