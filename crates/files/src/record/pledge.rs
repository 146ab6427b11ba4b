//! The proof that a record's dice were settled before they were rolled.

use brick_rules::{Dice, SeededDice};
use brick_text::{Args, Problem};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::input::problem;

/// The secret that all of a battle's dice follow from.
///
/// ```
/// use brick_rules::Dice;
/// // The SHA-256 of 32 zero bytes, and the first words of ChaCha20 under that key (RFC 8439).
/// let seed = brick_files::Seed([0; 32]);
/// assert!(seed.commitment().starts_with("66687aadf862bd77"));
/// for (rolled, word) in [0xade0b876_u32, 0x903df1a0, 0xe56a5d40, 0x28bd8653].iter().enumerate() {
///     assert_eq!(u32::from(seed.dice_after(rolled).roll()), word % 6 + 1);
/// }
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Seed(
    #[serde(with = "hex")]
    #[schemars(with = "String")]
    pub [u8; 32],
);

impl std::fmt::Debug for Seed {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str("Seed(..)")
    }
}

impl Seed {
    /// Its SHA-256 in hex, which binds whoever shows it and tells nothing of the dice.
    pub fn commitment(&self) -> String {
        hex::encode(Sha256::digest(self.0))
    }

    /// Its dice, once so many have been rolled.
    pub fn dice_after(&self, rolled: usize) -> SeededDice {
        let mut dice = SeededDice::from_secret(self.0);
        for _ in 0..rolled {
            dice.roll();
        }
        dice
    }
}

/// Says where a record's dice came from, up to the next pledge. A battle that was played on from
/// a copy has one for each life.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Pledge {
    /// How many dice were rolled before it. Steps would not do, since an undo renumbers them.
    pub after: usize,
    /// [`Seed::commitment`], shown to the players before the first of its dice.
    pub commitment: String,
    /// Revealed when its battle ended.
    pub seed: Option<Seed>,
}

/// Dice in a row that have one origin.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct DiceRun {
    /// The first of them, counting the record's dice from 1.
    pub first: usize,
    /// The last of them.
    pub last: usize,
    /// What they were pledged to, if anything.
    pub commitment: Option<String>,
    /// Whether its seed is revealed, and gives exactly these dice.
    pub proven: bool,
}

/// Checks dice, each given with the index of its step, against their pledges.
pub(super) fn audit(pledges: &[Pledge], rolls: &[(usize, u8)]) -> Result<Vec<DiceRun>, Problem> {
    let starts = pledges.iter().map(|pledge| pledge.after);
    let bounds: Vec<_> = [0].into_iter().chain(starts).chain([rolls.len()]).collect();
    let is_hash = |it: &str| it.len() == 64 && it.bytes().all(|it| it.is_ascii_hexdigit());
    if !bounds.is_sorted() || !pledges.iter().all(|pledge| is_hash(&pledge.commitment)) {
        return Err(problem("bad-pledge", &Args::new()));
    }
    let pledges = [None].into_iter().chain(pledges.iter().map(Some));
    let mut runs = Vec::new();
    for (pledge, range) in pledges.zip(bounds.windows(2)) {
        let covered = &rolls[range[0]..range[1]];
        let proven = pledge.map_or(Ok(false), |pledge| pledge.proves(covered))?;
        let commitment = pledge.map(|pledge| pledge.commitment.clone());
        if !covered.is_empty() {
            runs.push(DiceRun { first: range[0] + 1, last: range[1], commitment, proven });
        }
    }
    Ok(runs)
}

impl Pledge {
    fn proves(&self, rolls: &[(usize, u8)]) -> Result<bool, Problem> {
        let Some(seed) = self.seed else { return Ok(false) };
        if !seed.commitment().eq_ignore_ascii_case(&self.commitment) {
            return Err(problem("wrong-seed", &Args::new().word("commitment", &self.commitment)));
        }
        let mut dice = seed.dice_after(0);
        for &(step, face) in rolls {
            let due = dice.roll();
            if face != due {
                let args = Args::new().count("step", step + 1).number("face", face);
                return Err(problem("wrong-die", &args.number("due", due)));
            }
        }
        Ok(true)
    }
}
