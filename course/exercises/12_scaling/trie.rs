// The map below is a list, and a key is an index into it. Looking up key 1000
// takes 1,000 nested calls, so it overflows. The recursion is correct, but too
// long. Raising the recursion limit would only delay the error, and every user
// of your crate would have to raise it too.
//
// A trie needs one call for each bit of the key, which is 10 calls for key
// 1000. Each node holds a value and two smaller tries, and the last bit of the
// key chooses between those two:
//
//     the key             its value is
//     UTerm               the value of this node
//     UInt<High, B0>      in the trie `Even`, under the key `High`
//     UInt<High, B1>      in the trie `Odd`, under the key `High`
//
// Let `Empty` act as a node whose value is `Missing`, and whose two tries are
// both `Empty`. Then every function has a result for every key, and unused keys
// need no nodes.
//
// typewalk keeps a maze in a quadtree, which is a trie with four branches. At
// each level, it reads one bit of the row and one bit of the column.

use static_assertions::assert_type_eq_all;
use std::marker::PhantomData;
use typenum::{B0, B1, U0, U1, U2, U3, U4, U6, U488, U1000, U1000000, UInt, UTerm};

struct Empty;
struct Missing;

/// The value under the key `K` in the map `M`, or `Missing`.
type Get<M, K> = <K as Key>::Get<M>;
/// The map `M`, with the value `V` under the key `K`.
type Put<M, K, V> = <K as Key>::Put<M, V>;

trait Key {
    type Get<M: Map>;
    type Put<M: Map, V>: Map;
}

// TODO: Replace everything from here to the checks. Implement `Map` for `Empty`
// and `Node<Value, Even, Odd>`, and write an impl of `Key` for each line of the
// table.
struct Cons<Value, Rest>(PhantomData<(Value, Rest)>);

trait Map {
    type Value;
    type Rest: Map;
}

impl Map for Empty {
    type Value = Missing;
    type Rest = Empty;
}

impl<Value, Rest: Map> Map for Cons<Value, Rest> {
    type Value = Value;
    type Rest = Rest;
}

impl Key for UTerm {
    type Get<M: Map> = M::Value;
    type Put<M: Map, V> = Cons<V, M::Rest>;
}

impl<High, Bit> Key for UInt<High, Bit>
where
    Self: std::ops::Sub<B1, Output: Key>,
{
    type Get<M: Map> = Get<M::Rest, typenum::Sub1<Self>>;
    type Put<M: Map, V> = Cons<M::Value, Put<M::Rest, typenum::Sub1<Self>, V>>;
}

// The checks start here. Leave the rest of the file as it is.

struct Rock;
struct Sand;
struct Ice;

type Near = Put<Put<Put<Empty, U0, Ice>, U3, Rock>, U2, Sand>;

assert_type_eq_all!(Get<Near, U0>, Ice);
assert_type_eq_all!(Get<Near, U1>, Missing);
assert_type_eq_all!(Get<Near, U2>, Sand);
assert_type_eq_all!(Get<Near, U3>, Rock);
assert_type_eq_all!(Get<Near, U6>, Missing);
assert_type_eq_all!(Get<Put<Near, U3, Ice>, U3>, Ice);
assert_type_eq_all!(Get<Put<Near, U1, Ice>, U2>, Sand);
assert_type_eq_all!(Get<Put<Near, U1, Ice>, U3>, Rock);
assert_type_eq_all!(Get<Put<Near, U0, Ice>, U2>, Sand);
assert_type_eq_all!(Get<Put<Near, U6, Ice>, U2>, Sand);
assert_type_eq_all!(Get<Put<Near, U4, Ice>, U2>, Sand);

assert_type_eq_all!(Get<Put<Near, U1000, Rock>, U1000>, Rock);
assert_type_eq_all!(Get<Put<Near, U1000, Rock>, U488>, Missing);
assert_type_eq_all!(Get<Put<Near, U1000000, Sand>, U1000000>, Sand);

fn main() {}
