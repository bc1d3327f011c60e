// A list is either `Nil`, the empty list, or `Cons<Head, Tail>`, which is one
// item followed by another list:
//
//     [Up, Left]  is  Cons<Up, Cons<Left, Nil>>
//
// So a list is built in layers like a number, but each layer holds an item. A
// function on lists has one impl for `Nil` and one for `Cons`. The impl for
// `Cons` does something with `Head`, and calls the function again on `Tail`.

use static_assertions::assert_type_eq_all;
use std::marker::PhantomData;

struct Nil;
struct Cons<Head, Tail>(PhantomData<(Head, Tail)>);

trait List {
    /// This list, with `Item` added at the end.
    type Push<Item>: List;
    /// This list, from back to front.
    type Reversed: List;
}

type Push<L, Item> = <L as List>::Push<Item>;
type Reversed<L> = <L as List>::Reversed;

impl List for Nil {
    type Push<Item> = Cons<Item, Nil>;
    type Reversed = Nil;
}

impl<Head, Tail: List> List for Cons<Head, Tail> {
    // TODO: Write `Push`, and then use it to write `Reversed`.
}

// The checks start here. Leave the rest of the file as it is.

struct Up;
struct Down;
struct Left;

type List2<A, B> = Cons<A, Cons<B, Nil>>;
type List3<A, B, C> = Cons<A, List2<B, C>>;

assert_type_eq_all!(Push<Cons<Up, Nil>, Down>, List2<Up, Down>);
assert_type_eq_all!(Push<List2<Left, Up>, Up>, List3<Left, Up, Up>);
assert_type_eq_all!(Reversed<List2<Up, Left>>, List2<Left, Up>);
assert_type_eq_all!(Reversed<List3<Up, Down, Left>>, List3<Left, Down, Up>);

fn main() {}
