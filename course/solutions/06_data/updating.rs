// A type never changes, so to set an item of a list, you build a new list. You
// copy the items before the index, put the new item in, and reuse the rest.
//
// To do that, you have to take apart both the index and the list. The first
// attempt below names the parts of the list in an impl for the index, and gets
// error E0207. The compiler finds the parameters of an impl by matching `Self`,
// and there is no `Head` to be found in `Zero`.
//
// The solution is to match on the index first, and then call a function on the
// list, whose impl can see `Head` and `Tail`. This is called double dispatch:
//
//     the index is 0        ask the list to set its first item
//     the index is 1 + n    ask the list to set item n of its tail

use std::marker::PhantomData;

struct Zero;
struct Next<N>(PhantomData<N>);

struct Nil;
struct Cons<Head, Tail>(PhantomData<(Head, Tail)>);

trait Index {
    type Set<L: List, Item>: List;
}

/// The list `L` with `Item` at index `I`. Past the end of `L`, nothing changes.
type Set<L, I, Item> = <I as Index>::Set<L, Item>;

impl Index for Zero {
    type Set<L: List, Item> = L::SetFirst<Item>;
}

impl<N: Index> Index for Next<N> {
    type Set<L: List, Item> = L::SetInTail<N, Item>;
}

trait List {
    type SetFirst<Item>: List;
    type SetInTail<N: Index, Item>: List;
}

impl List for Nil {
    type SetFirst<Item> = Nil;
    type SetInTail<N: Index, Item> = Nil;
}

impl<Head, Tail: List> List for Cons<Head, Tail> {
    type SetFirst<Item> = Cons<Item, Tail>;
    type SetInTail<N: Index, Item> = Cons<Head, N::Set<Tail, Item>>;
}

// The checks start here. Leave the rest of the file as it is.

fn main() {}

// These checks compare the lists as text, because a compile error would shorten
// both of them to `Cons<Tree, ...>`. In a failed test, `left` is your result.
#[cfg(test)]
mod tests {
    use super::*;
    use course::show;

    struct Tree;
    struct Alley;
    struct Santa;

    type One = Next<Zero>;
    type Two = Next<One>;
    type Row = Cons<Tree, Cons<Alley, Cons<Tree, Nil>>>;

    #[test]
    fn index_zero_is_the_first_item() {
        assert_eq!(show::<Set<Row, Zero, Santa>>(), "[Santa, Alley, Tree]");
    }

    #[test]
    fn the_items_before_the_index_are_kept() {
        assert_eq!(show::<Set<Row, One, Santa>>(), "[Tree, Santa, Tree]");
        assert_eq!(show::<Set<Row, Two, Alley>>(), "[Tree, Alley, Alley]");
    }

    #[test]
    fn an_index_past_the_end_changes_nothing() {
        assert_eq!(show::<Set<Row, Next<Two>, Santa>>(), "[Tree, Alley, Tree]");
        assert_eq!(show::<Set<Nil, Two, Santa>>(), "[]");
    }
}
