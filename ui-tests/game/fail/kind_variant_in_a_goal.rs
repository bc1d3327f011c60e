use typewalk::game::*;

game! {
    moves Tick { Step }
    enums { Light { Red, Green }, Door { Open, Shut } }
    states Now { Road<North: Light, Gate: Door> => [Step] }
}

impl<N: OneOf<Light>, G: OneOf<Door>> Rule<Step> for Road<N, G> {
    type Next = Road<IfVariant<Is<N, Red>, Green, Red>, G>;
}

assert_reachable!(Road<Red, Shut> => Road<Any, Green>);
// fix: assert_reachable!(Road<Red, Shut> => Road<Green, Any>);

fn main() {}
