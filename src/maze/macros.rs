//! The macros that write mazes and routes, and the assertions about them.

/// The type of a maze, from its text.
///
/// `#` or 🎄 is a tree, `.` or two spaces among emoji an alley, `S` or 🎅 Santa, and `E` or 🍪 a goal.
/// Every other form on the manual's page on formats works too. A literal that starts with a newline
/// drops its indentation, so write an open left edge with `.` there.
///
/// ```
/// use typewalk::prelude::*;
///
/// type Forest = maze!("
///     .#.#
///     .S.#
///     ..##
/// ");
/// assert_same!(Forest, maze!("  🎄  🎄\n  🎅  🎄\n    🎄🎄"));
/// ```
///
/// Options follow the text:
///
/// | Option | Meaning |
/// | --- | --- |
/// | `start: (1, 1)` | Santa's (row, column), in place of the text's own start |
/// | `goal: (3, 4)` | A goal, in place of the text's own. It may repeat, or be a list |
/// | `exit: Border` or `exit: Goal` | The way out. `Border` reads goals as alleys |
/// | `walls: "~"`, `floors:`, `starts:`, `goals:` | The characters with that meaning |
///
/// ```
/// use typewalk::prelude::*;
///
/// assert_same!(maze!("..~\n~..", walls: "~", start: (0, 0), goal: (1, 2)), maze!("S.#\n#.E"));
/// ```
#[macro_export]
macro_rules! maze {
    ($($input:tt)*) => { $crate::__private::maze!($crate $($input)*) };
}

/// The type of a maze, from a file. It takes the options of [`maze!`](crate::maze!).
///
/// The path starts from the folder of your `Cargo.toml`, and an edit to the file triggers a rebuild.
///
/// ```
/// use typewalk::prelude::*;
///
/// type Forest = include_maze!("examples/forest.txt");
/// assert_solvable!(Forest);
/// ```
#[macro_export]
macro_rules! include_maze {
    ($($input:tt)*) => { $crate::__private::include_maze!($crate $($input)*) };
}

/// The type of a [`Route`](crate::maze::Route), from text or from a list of directions.
///
/// Text may use letters, words or arrows in either case, and a count before any of them.
///
/// ```
/// use typewalk::maze::{Down, Left};
/// use typewalk::prelude::*;
///
/// assert_same!(moves!("DLL"), moves![Down, Left, Left]);
/// assert_same!(moves!("down 2L"), moves!("v<<"));
/// ```
#[macro_export]
macro_rules! moves {
    ($($input:tt)*) => { $crate::__private::moves!($crate $($input)*) };
}

/// Compiles only if no move of the route is blocked, and none comes after the escape.
///
/// With `=> (row, column)`, Santa must also end there.
///
/// ```
/// # use typewalk::prelude::*;
/// type Forest = maze!("####\n#S.#\n..##\n####");
/// assert_walks!(Forest, moves!("RLD"));
/// assert_walks!(Forest, moves!("DL") => (2, 0));
/// ```
///
/// ```compile_fail,E0080
/// # use typewalk::prelude::*;
/// # type Forest = maze!("####\n#S.#\n..##\n####");
/// // move 2 (Down) is blocked by a tree at row 3, column 1
/// assert_walks!(Forest, moves!("DD"));
/// ```
#[macro_export]
macro_rules! assert_walks {
    ($maze:ty, $route:ty $(,)?) => {
        $crate::__report!($crate::__private::check_route::<
            $maze,
            $route,
            $crate::__private::Unblocked,
        >());
    };
    ($maze:ty, $route:ty => $($end:tt)+) => {
        $crate::__report!($crate::__private::check_route::<
            $maze,
            $route,
            $crate::__private::EndsAt<$crate::__private::position!($crate $($end)+)>,
        >());
    };
    ($($wrong:tt)*) => {
        $crate::__usage!(r#"assert_walks!(Level, moves!("DL") => (2, 0))"#);
    };
}

/// Compiles only if the route gets Santa out, with no move blocked and none left over.
///
/// ```
/// # use typewalk::prelude::*;
/// type Forest = maze!("####\n#S.#\n..##\n####");
/// assert_escapes!(Forest, moves!("DLL"));
/// ```
///
/// ```compile_fail,E0080
/// # use typewalk::prelude::*;
/// # type Forest = maze!("####\n#S.#\n..##\n####");
/// // the route ends at row 2, column 0 after 2 moves, with Santa still in the maze
/// assert_escapes!(Forest, moves!("DL"));
/// ```
#[macro_export]
macro_rules! assert_escapes {
    ($maze:ty, $route:ty $(,)?) => {
        $crate::__report!($crate::__private::check_route::<
            $maze,
            $route,
            $crate::__private::GetsOut,
        >());
    };
    ($($wrong:tt)*) => {
        $crate::__usage!(r#"assert_escapes!(Level, moves!("DLL"))"#);
    };
}

/// Compiles only if the maze has a way out. Its error draws the cells that Santa can reach.
///
/// ```
/// # use typewalk::prelude::*;
/// assert_solvable!(maze!("S.E"));
/// ```
///
/// ```compile_fail,E0080
/// # use typewalk::prelude::*;
/// // the maze has no way out: from row 0, column 0, Santa can reach only 1 cell
/// assert_solvable!(maze!("S#E"));
/// ```
#[macro_export]
macro_rules! assert_solvable {
    ($maze:ty $(,)?) => {
        $crate::__report!($crate::__private::check_solvable::<$maze>());
    };
    ($($wrong:tt)*) => {
        $crate::__usage!(r#"assert_solvable!(maze!("S.E"))"#);
    };
}

/// Compiles only if the maze has no way out. Its error draws a shortest route.
///
/// ```
/// # use typewalk::prelude::*;
/// assert_unsolvable!(maze!("S#E"));
/// ```
///
/// ```compile_fail,E0080
/// # use typewalk::prelude::*;
/// // the maze has a way out, in 2 moves
/// assert_unsolvable!(maze!("S.E"));
/// ```
#[macro_export]
macro_rules! assert_unsolvable {
    ($maze:ty $(,)?) => {
        $crate::__report!($crate::__private::check_unsolvable::<$maze>());
    };
    ($($wrong:tt)*) => {
        $crate::__usage!(r#"assert_unsolvable!(maze!("S#E"))"#);
    };
}
