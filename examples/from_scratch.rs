//! The maze from day 24 of TypeHero's Advent of TypeScript 2023, with no library.
//!
//! A move finds Santa, looks at the cell ahead and rebuilds the grid, all in
//! types. The file compiles only if every claim in `main` is true.
//!
//! When Santa steps off the grid, he has escaped, and every cell becomes a cookie.
//! `Baked` is a row or a grid after that change.

#![allow(dead_code, reason = "these types are named, but never made")]

// A struct is a value, and a trait groups such values as an enum would. An
// associated type is a function, and an impl is one of its match arms. The arms
// are laid out as tables, so that they are easy to compare.
#[rustfmt::skip]
mod rules {
    // An index counts from `Zero`. `Off` lies before that, outside the grid.
    pub struct Off; pub struct Zero; pub struct Next<N>(N);
    pub trait Index                  { type Back: Index; type IfZero<A: Cell, B: Cell>: Cell; }
    impl Index for Off               { type Back = Off;  type IfZero<A: Cell, B: Cell> = B; }
    impl Index for Zero              { type Back = Off;  type IfZero<A: Cell, B: Cell> = A; }
    impl<N: Index> Index for Next<N> { type Back = N;    type IfZero<A: Cell, B: Cell> = B; }

    // The function `Empty` takes Santa out of a cell: `Santa` becomes `Alley`, and
    // any other cell stays as it is.
    pub struct Santa; pub struct Alley; pub struct Tree; pub struct Cookie;
    pub trait Cell: Enter { type Empty: Cell;    type IfSanta<A: Index, B: Index>: Index; }
    impl Cell for Santa   { type Empty = Alley;  type IfSanta<A: Index, B: Index> = A; }
    impl Cell for Alley   { type Empty = Alley;  type IfSanta<A: Index, B: Index> = B; }
    impl Cell for Tree    { type Empty = Tree;   type IfSanta<A: Index, B: Index> = B; }
    impl Cell for Cookie  { type Empty = Cookie; type IfSanta<A: Index, B: Index> = B; }

    // A row is a list of cells, and a grid a list of rows. A list is `()` or `(Head, Tail)`.
    pub trait Row {
        type IfSanta<A: Index, B: Index>: Index; // `A` if he is in this row, else `B`.
        type SantaColumn<Count: Index>: Index;   // His column, counting up from `Count`.
        type Get<C: Index>: Cell;                // The cell in column `C`. Outside the row it
                                                 // is `Cookie`, and a step there is an escape.
        type Draw<R: Index, C: Index>: Row;      // This row, redrawn. Santa is now `R` rows further
                                                 // down, in column `C`, so he is only here if `R` is `Zero`.
        type Baked: Row;
    }
    impl Row for () {
        type IfSanta<A: Index, B: Index> = B;
        type SantaColumn<Count: Index>   = Off;
        type Get<C: Index>               = Cookie;
        type Draw<R: Index, C: Index>    = ();
        type Baked                       = ();
    }
    impl<H: Cell, T: Row> Row for (H, T) {
        type IfSanta<A: Index, B: Index> = H::IfSanta<A, T::IfSanta<A, B>>;
        type SantaColumn<Count: Index>   = H::IfSanta<Count, T::SantaColumn<Next<Count>>>;
        type Get<C: Index>               = C::IfZero<H, T::Get<C::Back>>;
        type Draw<R: Index, C: Index>    = (SantaIfZero<R, C, H::Empty>, T::Draw<R, C::Back>);
        type Baked                       = (Cookie, T::Baked);
    }
    type SantaIfZero<R, C, Else> = <R as Index>::IfZero<<C as Index>::IfZero<Santa, Else>, Else>;

    pub trait Grid {
        type SantaRow<Count: Index>: Index;
        type SantaColumn: Index;
        type Get<R: Index, C: Index>: Cell;
        type Draw<R: Index, C: Index>: Grid;     // The grid with Santa at `R`, `C` only.
        type Baked: Grid;
    }
    impl Grid for () {
        type SantaRow<Count: Index>   = Off;
        type SantaColumn              = Off;
        type Get<R: Index, C: Index>  = Cookie;
        type Draw<R: Index, C: Index> = ();
        type Baked                    = ();
    }
    impl<H: Row, T: Grid> Grid for (H, T) {
        type SantaRow<Count: Index>   = H::IfSanta<Count, T::SantaRow<Next<Count>>>;
        type SantaColumn              = H::IfSanta<H::SantaColumn<Zero>, T::SantaColumn>;
        type Get<R: Index, C: Index>  = R::IfZero<H::Get<C>, T::Get<R::Back, C>>;
        type Draw<R: Index, C: Index> = (H::Draw<R, C>, T::Draw<R::Back, C>);
        type Baked                    = (H::Baked, T::Baked);
    }

    // 1. Find Santa.
    type SantaRow<G> = <G as Grid>::SantaRow<Zero>;
    type SantaColumn<G> = <G as Grid>::SantaColumn;

    // 2. Look ahead.
    pub type Move<G, D> = <D as Direction>::Move<G>;
    type Step<G, R, C> = <<G as Grid>::Get<R, C> as Enter>::After<G, R, C>;
    type Back<I> = <I as Index>::Back;

    pub struct Up; pub struct Down; pub struct Left; pub struct Right;
    pub trait Direction      { type Move<G: Grid>: Grid; }
    impl Direction for Up    { type Move<G: Grid> = Step<G, Back<SantaRow<G>>, SantaColumn<G>>; }
    impl Direction for Down  { type Move<G: Grid> = Step<G, Next<SantaRow<G>>, SantaColumn<G>>; }
    impl Direction for Left  { type Move<G: Grid> = Step<G, SantaRow<G>, Back<SantaColumn<G>>>; }
    impl Direction for Right { type Move<G: Grid> = Step<G, SantaRow<G>, Next<SantaColumn<G>>>; }

    // 3. Rebuild the grid, in the way that the cell ahead decides.
    pub trait Enter       { type After<G: Grid, R: Index, C: Index>: Grid; }
    impl Enter for Alley  { type After<G: Grid, R: Index, C: Index> = G::Draw<R, C>; }
    impl Enter for Cookie { type After<G: Grid, R: Index, C: Index> = G::Baked; }
    impl Enter for Tree   { type After<G: Grid, R: Index, C: Index> = G; }
    impl Enter for Santa  { type After<G: Grid, R: Index, C: Index> = G; }
}

use rules::{Alley as A, Cookie as C, Down, Left, Move, Right, Santa as S, Tree as T, Up};

// `same::<X, Y>()` only compiles if `X` and `Y` are the same type. The call also
// makes the compiler evaluate both, which declaring an alias does not.
trait Is<Other> {}
impl<X> Is<X> for X {}
fn same<X: Is<Y>, Y>() {}

type L<X, Y, Z> = (X, (Y, (Z, ())));
type Start = L<L<T, A, T>, L<A, S, T>, L<T, A, A>>;
type Cookies = L<L<C, C, C>, L<C, C, C>, L<C, C, C>>;
type Corner = Move<Move<Start, Down>, Right>;

fn main() {
    same::<Move<Start, Right>, Start>(); // A tree is in the way.
    same::<Move<Start, Up>, L<L<T, S, T>, L<A, A, T>, L<T, A, A>>>();
    same::<Move<Start, Left>, L<L<T, A, T>, L<S, A, T>, L<T, A, A>>>();
    same::<Move<Start, Down>, L<L<T, A, T>, L<A, A, T>, L<T, S, A>>>();
    same::<Corner, L<L<T, A, T>, L<A, A, T>, L<T, A, S>>>();

    // Santa can leave by any side, and the cookies stay.
    same::<Move<Move<Start, Up>, Up>, Cookies>();
    same::<Move<Move<Start, Left>, Left>, Cookies>();
    same::<Move<Corner, Down>, Cookies>();
    same::<Move<Corner, Right>, Cookies>();
    same::<Move<Cookies, Down>, Cookies>();

    println!("This program compiled, so Santa escapes.");
}
