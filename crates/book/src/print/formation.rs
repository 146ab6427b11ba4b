//! A unit as it musters, in outline. The numbers are those of the card's rows.

use brick_files::{ArmyUnit, NamedProfile};
use brick_rules::{BASE_RADIUS, Place, Point, Post, Profile, Role, TRAY_HALF};
use maud::{Markup, html};

/// Drawing units to the inch. Type that is a fraction of a unit high is drawn badly.
const SCALE: f64 = 20.0;
/// A wider gap is drawn as this one, to leave the figures legible; the card gives its length.
const WIDEST_GAP: f64 = 0.35;

pub(super) fn formation(unit: &ArmyUnit) -> Markup {
    let [front, rear] = [&Place::ALL[..2], &Place::ALL[2..]];
    let boxed = front.iter().zip(&unit.front).chain(rear.iter().zip(&unit.rear));
    let post =
        unit.attached.as_ref().map(|it| Post { gap: it.post.gap.min(WIDEST_GAP), ..it.post });
    let radius = unit.attached.as_ref().map_or(BASE_RADIUS, |it| it.leader.profile.radius());
    let leader = post.map(|it| it.offset(radius));
    let places = boxed.map(|(place, _)| place.offset()).chain(leader);
    let (half, base) = (TRAY_HALF * SCALE, radius * SCALE);
    let (margin, arrow) = (Point::splat(base + 2.0), Point::new(0.0, 3.0));
    let outermost = leader.map_or(Point::ZERO, drawn);
    let corner = Point::splat(half + 2.0);
    let from = (outermost - margin).min(-corner) - arrow;
    let size = (outermost + margin).max(corner) - from;
    html! {
        svg viewBox=(format!("{} {} {} {}", from.x, from.y, size.x, size.y)) aria-hidden="true" {
            rect.tray x=(-half) y=(-half) width=(2.0 * half) height=(2.0 * half) rx="2.5" {}
            path.solid d={ "M-3.5 " (-half) "h7l-3.5-4.5z" } {}
            @for at in Place::ALL.map(|place| drawn(place.offset())) {
                circle.socket cx=(at.x) cy=(at.y) r="5.6" {}
            }
            @if let Some(at) = leader.map(drawn) { circle.tray cx=(at.x) cy=(at.y) r=(base) {} }
            @for (number, (at, member)) in (1..).zip(places.zip(unit.members())) {
                (figure(number, drawn(at), member))
            }
        }
    }
}

/// The front is up, so the page's y is the table's negated.
fn drawn(at: Point) -> Point {
    Point::new(at.x, -at.y) * SCALE
}

fn figure(number: usize, at: Point, NamedProfile { profile, .. }: &NamedProfile) -> Markup {
    html! {
        g.figure.leader[profile.is_leader()] transform={ "translate(" (at.x) " " (at.y) ")" } {
            path d=(weapon(profile)) {}
            circle cx="-1.2" cy="1" r="5.6" {}
            text x="-1.2" y="3.7" { (number) }
        }
    }
}

/// A bow, a club, a sword or a spear.
fn weapon(profile: &Profile) -> &'static str {
    match profile {
        Profile { shot: Some(_), .. } => "M5-7Q11 0 5 7z",
        Profile { role: Role::Monster, .. } => "M6.2 6L4.8-5a1.7 1.7 0 1 1 3 0z",
        Profile { reach: ..1.5, .. } => "M6.4 5v-10.5M4.8 2.4h3.2",
        _ => "M6.4 8v-11.5l-1.1-1.3l1.1-3.6l1.1 3.6l-1.1 1.3",
    }
}
