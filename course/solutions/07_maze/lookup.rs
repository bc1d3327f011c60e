// The next four exercises build the maze from day 24 of TypeHero's Advent of
// TypeScript 2023. Santa walks along the alleys of a forest, and escapes by
// stepping off its edge.
//
// A grid is a list of rows, and a row is a list of cells. To find item n of a
// list, drop n items and take the first item that remains.
//
// What if the list is too short? We could leave out the impl for that case, but
// then every caller would need a `where` clause. Instead we make the function
// total, which means that it has a result for every input. The first cell of an
// empty row is `Outside`, and the first row of an empty grid is an empty row. A
// failed lookup then gives an ordinary type, which we can match on.

use static_assertions::assert_type_eq_all;
use std::marker::PhantomData;

struct Tree;
struct Alley;
struct Outside;

struct Nil;
struct Cons<Head, Tail>(PhantomData<(Head, Tail)>);

trait Row {
    type First;
    type Rest: Row;
}

impl Row for Nil {
    type First = Outside;
    type Rest = Nil;
}

impl<Head, Tail: Row> Row for Cons<Head, Tail> {
    type First = Head;
    type Rest = Tail;
}

trait Grid {
    type First: Row;
    type Rest: Grid;
}

impl Grid for Nil {
    type First = Nil;
    type Rest = Nil;
}

impl<Head: Row, Tail: Grid> Grid for Cons<Head, Tail> {
    type First = Head;
    type Rest = Tail;
}

struct Zero;
struct Next<N>(PhantomData<N>);

trait Index {
    type RowOf<G: Grid>: Row;
    type CellOf<R: Row>;
}

impl Index for Zero {
    type RowOf<G: Grid> = G::First;
    type CellOf<R: Row> = R::First;
}

impl<N: Index> Index for Next<N> {
    type RowOf<G: Grid> = N::RowOf<G::Rest>;
    type CellOf<R: Row> = N::CellOf<R::Rest>;
}

/// The cell of `G` in row `R` and column `C`, counted from 0 at the top left.
type CellAt<G, R, C> = <C as Index>::CellOf<<R as Index>::RowOf<G>>;

// The checks start here. Leave the rest of the file as it is.

type One = Next<Zero>;
type Two = Next<One>;
type Three = Next<Two>;
type List3<A, B, C> = Cons<A, Cons<B, Cons<C, Nil>>>;

type Forest = List3<
    List3<Tree, Alley, Tree>,  // # . #
    List3<Tree, Alley, Alley>, // # . .
    List3<Alley, Tree, Tree>,  // . # #
>;

assert_type_eq_all!(CellAt<Forest, Zero, One>, Alley);
assert_type_eq_all!(CellAt<Forest, One, Zero>, Tree);
assert_type_eq_all!(CellAt<Forest, One, Two>, Alley);
assert_type_eq_all!(CellAt<Forest, Two, One>, Tree);
assert_type_eq_all!(CellAt<Forest, One, Three>, Outside);
assert_type_eq_all!(CellAt<Forest, Three, Zero>, Outside);
assert_type_eq_all!(CellAt<Forest, Next<Three>, Next<Three>>, Outside);

fn main() {}
