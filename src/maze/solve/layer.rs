//! From one layer of the search to the next.
//!
//! Each cell of a layer has a flag on every side that the previous layer reached it from. The
//! search only flows on through the other sides. It therefore never flows back, and needs no set of
//! visited cells.

use super::sides::{Calm, Flow, FullIf, IsClear, Sides};
use crate::engine::boolean::{And, Bool, False, Not, Or};
use crate::engine::cell::{Cell, Empty, Open, Sided};
use crate::engine::kinds::{IfLayer, IfShape};
use crate::engine::quadtree::{BottomLeft, BottomRight, Part, Quadtree, TopLeft, TopRight};

/// The cells of a square that are all the same number of moves from an exit.
pub trait Layer: Quadtree {
    /// Where it flows out of its square.
    type Out: Sides;
    /// The next layer in this square. `G` is the same square of the maze, and `In` is what flows in
    /// from the squares around it.
    type Next<G: Quadtree, In: Sides>: Layer;

    // `Join` checks the quarters from the last to the first. It calls each of these functions on
    // one quarter, and only if all the later quarters were empty.
    type AsFourth<A: Layer, B: Layer, C: Layer>: Layer;
    type AsThird<A: Layer, B: Layer>: Layer;
    type AsSecond<A: Layer>: Layer;
    type AsFirst: Layer;
}

/// Joins four quarters into one square. If all four are empty the result is `Empty`, so that the
/// next step can skip the square.
type Join<A, B, C, D> = <D as Layer>::AsFourth<A, B, C>;

/// The steps of [`Join`] for a layer that is not empty.
macro_rules! is_not_empty {
    () => {
        type AsFourth<X: Layer, Y: Layer, Z: Layer> = (X, Y, Z, Self);
        type AsThird<X: Layer, Y: Layer> = (X, Y, Self, Empty);
        type AsSecond<X: Layer> = (X, Self, Empty, Empty);
        type AsFirst = (Self, Empty, Empty, Empty);
    };
}

/// A square with four quarters. Each quarter takes what flows into the square, and what flows out
/// of its two neighbours.
impl<A: Layer, B: Layer, C: Layer, D: Layer> Layer for (A, B, C, D) {
    type Out = <A::Out as Sides>::Join<B::Out, C::Out, D::Out>;
    type Next<G: Quadtree, In: Sides> = Join<
        A::Next<Part<G, TopLeft>, In::IntoTopLeft<B::Out, C::Out>>,
        B::Next<Part<G, TopRight>, In::IntoTopRight<A::Out, D::Out>>,
        C::Next<Part<G, BottomLeft>, In::IntoBottomLeft<D::Out, A::Out>>,
        D::Next<Part<G, BottomRight>, In::IntoBottomRight<C::Out, B::Out>>,
    >;

    is_not_empty!();
}

/// The cell `C` of the maze, reached from the flagged sides.
impl<C: Cell, U: Bool, D: Bool, L: Bool, R: Bool> Layer for Sided<C, U, D, L, R> {
    type Out = Flow<FullIf<Not<U>>, FullIf<Not<D>>, FullIf<Not<L>>, FullIf<Not<R>>, C::IsMarked>;
    type Next<G: Quadtree, In: Sides> = Empty;

    is_not_empty!();
}

/// A square of any size that contains no cell of the layer.
impl Layer for Empty {
    type Out = Calm;
    type Next<G: Quadtree, In: Sides> = Flooded<G, In>;

    type AsFourth<A: Layer, B: Layer, C: Layer> = C::AsThird<A, B>;
    type AsThird<A: Layer, B: Layer> = B::AsSecond<A>;
    type AsSecond<A: Layer> = A::AsFirst;
    type AsFirst = Empty;
}

/// Whether a square `G` of the maze has quarters.
pub trait Shape {
    /// The cells of `G` that `In` reaches.
    type Flooded<G: Quadtree, In: Sides>: Layer;
    /// The first layer: the marked cells of `G`. If `IsBorderOpen`, it also has every cell that is
    /// off the grid.
    type Sources<G: Quadtree, IsBorderOpen: Bool>: Layer;
}

pub struct Fork;
pub struct Leaf;

type ShapeOf<G> = IfShape<<G as Quadtree>::IsFork, Fork, Leaf>;
/// Where nothing flows in, there is no need to look at the quarters.
type Flooded<G, In> = <IfShape<<In as Sides>::IsCalm, Leaf, ShapeOf<G>> as Shape>::Flooded<G, In>;
pub type Sources<G, IsBorderOpen> = <ShapeOf<G> as Shape>::Sources<G, IsBorderOpen>;

impl Shape for Fork {
    type Flooded<G: Quadtree, In: Sides> = Join<
        Flooded<Part<G, TopLeft>, In::IntoTopLeft<Calm, Calm>>,
        Flooded<Part<G, TopRight>, In::IntoTopRight<Calm, Calm>>,
        Flooded<Part<G, BottomLeft>, In::IntoBottomLeft<Calm, Calm>>,
        Flooded<Part<G, BottomRight>, In::IntoBottomRight<Calm, Calm>>,
    >;
    type Sources<G: Quadtree, IsBorderOpen: Bool> = Join<
        Sources<Part<G, TopLeft>, IsBorderOpen>,
        Sources<Part<G, TopRight>, IsBorderOpen>,
        Sources<Part<G, BottomLeft>, IsBorderOpen>,
        Sources<Part<G, BottomRight>, IsBorderOpen>,
    >;
}

impl Shape for Leaf {
    type Flooded<G: Quadtree, In: Sides> = <G::Cell as Floodable>::Flooded<In>;
    type Sources<G: Quadtree, IsBorderOpen: Bool> = IfLayer<
        Or<<G::Cell as Cell>::IsMarked, And<G::IsEmpty, IsBorderOpen>>,
        Sided<Open, False, False, False, False>,
        Empty,
    >;
}

/// The rule of the search: a layer can enter any cell but a tree, through any side that has no
/// wall.
pub trait Floodable {
    type Flooded<In: Sides>: Layer;
}

impl<C: Cell> Floodable for C {
    type Flooded<In: Sides> = IfLayer<
        Or<C::IsOpen, C::IsMarked>,
        Reached<
            C,
            Crosses<In::Top, C::Up>,
            Crosses<In::Bottom, C::Down>,
            Crosses<In::Left, C::Left>,
            Crosses<In::Right, C::Right>,
        >,
        Empty,
    >;
}

type Crosses<Strip, HasWall> = Not<Or<IsClear<Strip>, HasWall>>;
type Reached<C, U, D, L, R> = IfLayer<Or<Or<U, D>, Or<L, R>>, Sided<C, U, D, L, R>, Empty>;
