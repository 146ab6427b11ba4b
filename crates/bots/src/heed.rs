//! What a player bears in mind during one activation.

#[derive(Clone, Copy, Debug)]
pub(crate) struct Heed {
    /// The enemy's flanks, and the danger to his own.
    pub flanks: bool,
    pub fugitives: bool,
    pub flags: bool,
}

impl Heed {
    pub(crate) const ALL: Self = Self { flanks: true, fugitives: true, flags: true };
}
