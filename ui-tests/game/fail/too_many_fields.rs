use typewalk::game::*;

game! {
    moves Input { Go }
    states {
        Wide<
            F0: Bool, F1: Bool, F2: Bool, F3: Bool, F4: Bool, F5: Bool, F6: Bool, F7: Bool,
            F8: Bool, F9: Bool, F10: Bool, F11: Bool, F12: Bool, F13: Bool, F14: Bool, F15: Bool,
            F16: Bool, F17: Bool, F18: Bool, F19: Bool, F20: Bool, F21: Bool, F22: Bool, F23: Bool,
            F24: Bool,
            // fix:
        > => [],
    }
}

fn main() {}
