// A move has three steps: find the position ahead, look up the cell at that
// position, and let that cell decide where Santa ends up.
//
// Notice that the grid never changes. Santa is not stored in it. We keep his
// position separately, as `At<Row, Column>`, and a move returns only his new
// position. That is much less work than building a new grid.
//
// We also never ask "is this cell a tree?" and branch on the answer. `Tree`,
// `Alley` and `Outside` each have their own impl, so the compiler branches for
// us when it chooses the impl.

use static_assertions::assert_type_eq_all;
use std::marker::PhantomData;

/// Santa's position after trying direction `D` from row `R`, column `C`.
type Move<G, R, C, D> = Try<G, At<R, C>, <D as Direction>::Ahead<R, C>>;
type Try<G, From, To> = <CellAt<G, To> as Cell>::Enter<From, To>;
type CellAt<G, P> = <P as Position>::CellIn<G>;

struct Up;
struct Down;
struct Left;
struct Right;

trait Direction {
    type Ahead<R: Index, C: Index>: Position;
}

impl Direction for Up {
    type Ahead<R: Index, C: Index> = At<R::Previous, C>;
}

impl Direction for Down {
    type Ahead<R: Index, C: Index> = At<Next<R>, C>;
}

impl Direction for Left {
    type Ahead<R: Index, C: Index> = At<R, C::Previous>;
}

impl Direction for Right {
    type Ahead<R: Index, C: Index> = At<R, Next<C>>;
}

struct Tree;
struct Alley;
struct Outside;
struct Escaped;

trait Cell {
    /// The result of stepping from `From` into this cell, which lies at `To`.
    type Enter<From, To>;
}

impl Cell for Alley {
    type Enter<From, To> = To;
}

impl Cell for Tree {
    type Enter<From, To> = From;
}

impl Cell for Outside {
    type Enter<From, To> = Escaped;
}

// The checks start here. Leave the rest of the file as it is.

type One = Next<Zero>;
type Two = Next<One>;
type List3<A, B, C> = Cons<A, Cons<B, Cons<C, Nil>>>;

type Forest = List3<
    List3<Tree, Alley, Tree>,  // # . #
    List3<Tree, Alley, Alley>, // # . .
    List3<Alley, Tree, Tree>,  // . # #
>;

assert_type_eq_all!(<Left as Direction>::Ahead<Zero, Two>, At<Zero, One>);
assert_type_eq_all!(<Right as Direction>::Ahead<Two, Zero>, At<Two, One>);
assert_type_eq_all!(Move<Forest, One, One, Up>, At<Zero, One>);
assert_type_eq_all!(Move<Forest, One, One, Right>, At<One, Two>);
assert_type_eq_all!(Move<Forest, One, Two, Left>, At<One, One>);
assert_type_eq_all!(Move<Forest, One, One, Left>, At<One, One>);
assert_type_eq_all!(Move<Forest, One, Two, Down>, At<One, Two>);
assert_type_eq_all!(Move<Forest, One, Two, Right>, Escaped);
assert_type_eq_all!(Move<Forest, Two, Zero, Left>, Escaped);

fn main() {}

// The rest of the file is the lookup from the last exercise, with one addition:
// each index has a `Previous`, and the index before `Zero` is `OffGrid`.

struct At<R, C>(PhantomData<(R, C)>);

trait Position {
    type CellIn<G: Grid>: Cell;
}

impl<R: Index, C: Index> Position for At<R, C> {
    type CellIn<G: Grid> = C::CellOf<R::RowOf<G>>;
}

struct OffGrid;
struct Zero;
struct Next<N>(PhantomData<N>);

trait Index {
    type Previous: Index;
    type RowOf<G: Grid>: Row;
    type CellOf<R: Row>: Cell;
}

impl Index for OffGrid {
    type Previous = OffGrid;
    type RowOf<G: Grid> = Nil;
    type CellOf<R: Row> = Outside;
}

impl Index for Zero {
    type Previous = OffGrid;
    type RowOf<G: Grid> = G::First;
    type CellOf<R: Row> = R::First;
}

impl<N: Index> Index for Next<N> {
    type Previous = N;
    type RowOf<G: Grid> = N::RowOf<G::Rest>;
    type CellOf<R: Row> = N::CellOf<R::Rest>;
}

struct Nil;
struct Cons<Head, Tail>(PhantomData<(Head, Tail)>);

trait Row {
    type First: Cell;
    type Rest: Row;
}

impl Row for Nil {
    type First = Outside;
    type Rest = Nil;
}

impl<Head: Cell, Tail: Row> Row for Cons<Head, Tail> {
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
