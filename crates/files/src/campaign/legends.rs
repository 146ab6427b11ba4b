//! The built-in campaign. It is an edition like any other, and is read only when it is wanted.

use std::sync::LazyLock;

use crate::edition::load;
use crate::embedded::{LEGENDS, LEGENDS_MISSIONS};
use crate::{Campaign, Edition, Scenario, builtin};

/// Its id, and the campaign.
pub fn legends() -> &'static (String, Campaign) {
    static BUILT_IN: LazyLock<(String, Campaign)> = LazyLock::new(|| {
        let rules = &builtin().rules;
        let missions =
            LEGENDS_MISSIONS.iter().map(|&it| load(it, |bytes| Scenario::read(bytes, rules)));
        let edition = Edition { scenarios: missions.collect(), ..Edition::from(rules.clone()) };
        load(LEGENDS, |bytes| Campaign::read(bytes, &edition))
    });
    &BUILT_IN
}
