//! Lengths in centimetres and studs.

use brick_text::Lang::{En, Ru};
use brick_text::Measure::{Cm, Inches, Studs};

#[test]
fn every_length_is_converted_and_nothing_else() {
    for (measure, lang, given, meant) in [
        (Inches, En, "3″ and 0.5″", "3″ and 0.5″"),
        (Cm, En, "In round 2, 3″ or 0.5″.", "In round 2, 7.6 cm or 1.3 cm."),
        (Cm, Ru, "На 2,5″,4″ и +1″", "На 6,4 см,10,2 см и +2,5 см"),
        (
            Cm,
            En,
            "It costs 4.01″, and the speed is 4″.",
            "It costs 10.19 cm, and the speed is 10.16 cm.",
        ),
        (Studs, En, "0.33″, 3″; Speed, ″", "0.99 studs, 9 studs; Speed, ″"),
    ] {
        assert_eq!(measure.convert(given, lang).replace('\u{a0}', " "), meant);
    }
}
