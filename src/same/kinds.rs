//! The types that `assert_same!` takes, each read back as a [`Side`].

use super::difference::{Parts, Side};
use crate::diagnostics::text::{point, text};
use crate::engine::grid::TreeOf;
use crate::engine::position::Position;
use crate::engine::quadtree::Quadtree;
use crate::engine::sequence::{List, Sequence};
use crate::maze::board::{AllCookies, InPlay};
use crate::maze::view::MazeView;
use crate::maze::{At, Escaped, Maze, NoRoute, TooLarge};
use crate::rover::errors::words::line;
use crate::rover::plateau::{Obstacles, PlateauOf};
use crate::rover::{self, BadLanding, Heading, Plateau, Rover, pose::Pose};
use crate::trail::{self, Outcome};
use crate::values::{self, Command, Direction, Roll};

#[diagnostic::on_unimplemented(
    message = "expected a maze, route, position, heading, plateau, rover, script, list of rolls or outcome",
    label = "`assert_same!` cannot show this",
    note = "`static_assertions::assert_type_eq_all!` compares any two types"
)]
pub trait Comparable {
    const SIDE: Side;
    /// Two searches that gave up are one type, but to call them the same would prove nothing.
    const IS_A_RESULT: bool = true;
}

macro_rules! comparable {
    ($([$($parameters:tt)*] $Type:ty $(: $Kind:path)? => $side:expr $(, is_a_result: $is:literal)?;)+) => {$(
        #[diagnostic::do_not_recommend]
        impl<$($parameters)*> Comparable for $Type $(where Self: $Kind)? {
            const SIDE: Side = $side;
            $(const IS_A_RESULT: bool = $is;)?
        }
    )+};
}

comparable! {
    [R, C, G, X, P] InPlay<R, C, G, X, P>: Maze => Side::Maze(MazeView::of::<Self>());
    [R, C] AllCookies<R, C>: Maze => Side::Maze(MazeView::of::<Self>());
    [S: Sequence<()>] List<Direction, S> => Side::List(["a route", "routes", "move"], S::ITEMS);
    [A, B] At<A, B>: Position => Side::plain(["a position", "positions"], text!("{}", point(Self::POINT)));
    [] Escaped => Side::Unit("`Escaped`");
    [] NoRoute => Side::Unit("`NoRoute`, as there is no way to the goal");
    [] TooLarge => Side::NoResult("no route, as the search is past its limit"), is_a_result: false;

    [K, G, B] PlateauOf<K, G, B>: Plateau => plateau::<Self>();
    [X, Y, H] Pose<X, Y, H>: Rover => pose(Self::POSE);
    [S: Sequence<()>] List<Command, S> => Side::List(["a script", "scripts", "command"], S::ITEMS);
    [] rover::North => heading::<Self>();
    [] rover::East => heading::<Self>();
    [] rover::South => heading::<Self>();
    [] rover::West => heading::<Self>();
    [] rover::Done => Side::Unit("`Done`");
    [] rover::Halted => Side::Unit("`Halted`");
    [] rover::Lost => Side::Unit("`Lost`");
    [] BadLanding => Side::NoResult("no rover, as it lands on an obstacle or off the plateau"), is_a_result: false;

    [D, F, W, A] trail::Underway<D, F, W, A>: Outcome => outcome(Self::VALUE);
    [F, W] trail::Won<F, W>: Outcome => outcome(Self::VALUE);
    [D] trail::Lost<D>: Outcome => outcome(Self::VALUE);
    [S: Sequence<()>] List<Roll, S> => Side::List(["a list of rolls", "lists", "roll"], S::ITEMS);
}

const fn heading<H: Heading>() -> Side {
    Side::plain(["a heading", "headings"], text!("{}", H::VALUE.letter()))
}

const fn pose(pose: values::Pose) -> Side {
    let values = [pose.x as i64, pose.y as i64, pose.heading as i64, 0, 0];
    let parts = Parts {
        names: &["x", "y", "heading"],
        values,
        obstacles: None,
    };
    Side::Plain(["a rover", "rovers"], text!("{}", line(pose, false)), parts)
}

const fn plateau<P: Plateau>() -> Side {
    let (x, y) = (P::CORNER.0 as i64, P::CORNER.1 as i64);
    let edge = ["Stop", "Wrap", "Lose"][P::EDGE as usize];
    let blocked = ["Halt", "Skip"][P::BLOCKED as usize];
    let shown = text!(
        "corner: {}, edge: {}, blocked: {}",
        point((x, y)),
        edge,
        blocked
    );
    let parts = Parts {
        names: &["their corners", "their corners", "`edge`", "`blocked`"],
        values: [x, y, P::EDGE as i64, P::BLOCKED as i64, 0],
        obstacles: Some(<TreeOf<Obstacles<P>>>::VIEW),
    };
    Side::Plain(["a plateau", "plateaus"], shown, parts)
}

const fn outcome(outcome: values::Outcome) -> Side {
    use values::Outcome::{Lost, Underway, Won};
    let (stage, day, food, water, available) = match outcome {
        Lost { day } => (0, day, 0, 0, None),
        Won { food, water } => (1, 7, food, water, None),
        Underway {
            day,
            food,
            water,
            available,
        } => (2, day, food, water, available),
    };
    let template = [
        "lost on day {0}",
        "won with {1} food and {2} water",
        "under way after day {0} with {1} food and {2} water, and {3} available",
    ][stage];
    let (index, available) = match available {
        Some(resource) => (resource as i64 + 1, resource.name()),
        None => (0, "nothing"),
    };
    let values = [stage as i64, day as i64, food as i64, water as i64, index];
    let shown = text!(template, values[1], values[2], values[3], available);
    let names = &[
        "how the game stands",
        "the day",
        "the food",
        "the water",
        "what is available",
    ];
    Side::Plain(
        ["an outcome", "outcomes"],
        shown,
        Parts {
            names,
            values,
            obstacles: None,
        },
    )
}
