// Generated from the Rust types: UPDATE=1 cargo test --workspace --lib typescript

/**
 * A language that the game speaks.
 */
export type Lang = "en" | "ru";

/**
 * A phrase in both languages, so that whoever reads it last can choose.
 */
export type Text = { 
/**
 * In English.
 */
en: string, 
/**
 * In Russian.
 */
ru: string, };
