//! The rules, tested the way that they are used: by typing.

mod bots;
mod documents;
mod game;
mod history;
mod permissions;
mod repairs;
mod simulation;
mod strain;

use game::Game;

macro_rules! transcripts {
    ($($name:ident),*) => {$(
        #[test]
        fn $name() {
            // Chance must not decide whether a transcript passes.
            for seed in 0..3 {
                Game::new(seed).play(include_str!(concat!("transcripts/", stringify!($name), ".txt")));
            }
        }
    )*};
}

transcripts!(
    meeting,
    hiding,
    fighting,
    magic,
    objects,
    menus,
    one_line_forms,
    undo,
    undo_abuse,
    scripts,
    community,
    managing,
    personalities
);
