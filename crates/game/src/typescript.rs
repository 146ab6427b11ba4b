//! The types that a client sees, for generating its TypeScript.

use ts_rs::TypeVisitor;

use crate::workshop;

/// Shows `types` every request and answer of this crate.
pub fn visit_types(types: &mut impl TypeVisitor) {
    types.visit::<crate::Envelope>();
    types.visit::<crate::Request>();
    types.visit::<crate::Notice>();
    types.visit::<crate::Greeting>();
    types.visit::<crate::NewBattle>();
    types.visit::<crate::Created>();
    types.visit::<crate::Listing>();
    types.visit::<crate::LocalReply>();
    types.visit::<crate::Terms>();
    types.visit::<crate::Catalog>();
    types.visit::<crate::ScenarioPreview>();
    types.visit::<crate::Rulebook>();
    types.visit::<crate::study::NewStudy>();
    types.visit::<crate::study::StudyStatus>();
    types.visit::<crate::study::Planned>();
    types.visit::<crate::study::Part>();
    types.visit::<crate::HintWanted>();
    types.visit::<crate::Hint>();
    types.visit::<crate::ReviewWanted>();
    types.visit::<crate::ReviewView>();
    types.visit::<crate::problem::Refused>();
    types.visit::<crate::view::LessonView>();
    types.visit::<workshop::lore::AbilityAppraisal>();
    types.visit::<workshop::lore::TerrainAppraisal>();
    types.visit::<workshop::profile::Appraisal>();
    types.visit::<workshop::referee::Submission>();
    types.visit::<workshop::referee::Ruling>();
    types.visit::<workshop::referee::FormedArmy>();
    types.visit::<workshop::army::ArmyAppraisal>();
    types.visit::<workshop::campaign::CampaignOffer>();
    types.visit::<workshop::campaign::JourneyView>();
    types.visit::<brick_campaign::JourneyStep>();
    types.visit::<workshop::rules::RulesetReview>();
    types.visit::<workshop::import::SheetPreview>();
    types.visit::<brick_files::Docs>();
    types.visit::<brick_files::FieldDoc>();
    types.visit::<brick_book::Printout>();
    types.visit::<brick_book::Press>();
    types.visit::<brick_kit::Format>();
    types.visit::<brick_kit::Outlines>();
    types.visit::<brick_kit::TableModels>();
    types.visit::<brick_text::Lang>();
}
