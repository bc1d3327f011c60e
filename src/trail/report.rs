//! The words of the trail's errors.

use crate::report::Text;
use crate::values::{Outcome, Resource, Roll};

/// One day, as the trait solver played it.
pub struct Entry {
    pub earlier: Option<&'static Entry>,
    pub roll: Roll,
    pub food: i64,
    pub water: i64,
    pub available: Option<Resource>,
}

/// A headline, the table of days and a hint.
pub const fn failure(outcome: Outcome, last: Option<&Entry>) -> Text {
    let mut text = Text::new();
    let lack = match last {
        Some(Entry {
            food: 0, water: 0, ..
        }) => "the food and the water run out",
        Some(Entry { food: 0, .. }) => "the food runs out",
        _ => "the water runs out",
    };
    match outcome {
        Outcome::Lost { day } => text
            .say("the trail is lost on day ")
            .number(day as i64)
            .say(": ")
            .say(lack),
        Outcome::Underway { day, .. } => {
            text.say("the rolls end after ").count(day as i64, "day");
            text.say(", with the trail still under way")
        }
        Outcome::Won { .. } => unreachable!(),
    };

    text.paragraph()
        .say("    day  roll  food  water  available");
    table(&mut text, last);

    text.paragraph().say("    ");
    match (outcome, last) {
        (Outcome::Underway { day, .. }, _) => text
            .say("the trail takes 7 days, so add ")
            .count(7 - day as i64, "roll"),
        (
            _,
            Some(Entry {
                food: 0, water: 0, ..
            }),
        ) => text.say("to gather, roll a 1 for food or a 2 for water, and then 3 to 6"),
        (_, Some(Entry { food: 0, .. })) => text.say("to gather food, roll a 1 and then 3 to 6"),
        _ => text.say("to gather water, roll a 2 and then 3 to 6"),
    };
    text.line();
    text
}

/// Writes a line for each day up to `last`, and gives the number of days.
const fn table(text: &mut Text, last: Option<&Entry>) -> i64 {
    let Some(entry) = last else { return 0 };
    let day = table(text, entry.earlier) + 1;
    text.line()
        .aligned(day, 7)
        .aligned(entry.roll.pips() as i64, 6);
    text.aligned(entry.food, 6)
        .aligned(entry.water, 7)
        .say("  ");
    text.say(match entry.available {
        Some(resource) => resource.name(),
        None => "-",
    });
    if entry.food == 0 || entry.water == 0 {
        text.say("  💥");
    }
    day
}
