//! The text of a failed assertion: a headline, the table of days and a hint.

use crate::diagnostics::replay::TraceView;
use crate::diagnostics::text::{Text, aligned, count, say};
use crate::engine::key::KeyView;

/// The error for rolls that do not win. The key of each state holds its food, its water, and the
/// index of the available resource.
pub const fn no_win(days: &TraceView, end: &KeyView) -> Text {
    let (mut text, played) = (Text::new(), days.count() as i64);
    let lack = match (end.get(0), end.get(1)) {
        (0, 0) => Some((
            "the food and the water run out",
            "to gather, roll a 1 for food or a 2 for water, and then 3 to 6",
        )),
        (0, _) => Some((
            "the food runs out",
            "to gather food, roll a 1 and then 3 to 6",
        )),
        (_, 0) => Some((
            "the water runs out",
            "to gather water, roll a 2 and then 3 to 6",
        )),
        _ => None,
    };
    if let Some((cause, hint)) = lack {
        say!(text, "the trail is lost on day {}: {}", played, cause);
        table(&mut text, days, end);
        say!(text, "  💥\n\n    {}\n", hint);
    } else {
        say!(
            text,
            "the rolls end after {}, with the trail still under way",
            count(played, "day")
        );
        table(&mut text, days, end);
        say!(
            text,
            "\n\n    the trail takes 7 days, so add {}\n",
            count(7 - played, "roll")
        );
    }
    text
}

/// Each line has a day's roll and that evening's supplies. `days` holds the state before each roll,
/// so an evening is read from the next day's entry.
const fn table(text: &mut Text, days: &TraceView, end: &KeyView) {
    text.push("\n\n    day  roll  food  water  available");
    let mut day = 1;
    while day <= days.count() {
        let roll = days.get(day - 1).1 as u8 as char;
        let evening = if day < days.count() {
            days.get(day).0
        } else {
            end
        };
        let (food, water) = (aligned(evening.get(0), 6), aligned(evening.get(1), 7));
        let available = ["-", "food", "water"][evening.get(2) as usize];
        say!(
            text,
            "\n{}     {}{}{}  {}",
            aligned(day as i64, 7),
            roll,
            food,
            water,
            available
        );
        day += 1;
    }
}
