// Generated from the Rust types: UPDATE=1 cargo test --workspace --lib typescript

/**
 * A language that the game speaks.
 */
export type Lang = "en" | "ru";

/**
 * What lengths are shown in. Files always have inches.
 */
export type Measure = "inches" | "cm" | "studs";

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

export const PER_INCH = {"cm":2.54,"inches":1.0,"studs":3.0};
