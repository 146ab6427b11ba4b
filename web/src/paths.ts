// The workshop's pages, which link to one another.
export const ARMIES_PATH = '/workshop/armies';
export const RULESET_PATH = '/workshop/rules';
export const LAB_PATH = '/workshop/lab';
export const TABLE_PATH = '/workshop/table';

export const CAMPAIGN_PATH = '/campaign';
export const KIT_PATH = '/kit';
export const CLUB_PATH = '/club';
