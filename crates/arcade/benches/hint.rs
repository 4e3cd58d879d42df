//! The slowest hint on each board: `cargo bench -p greathall-arcade`.

use std::time::{Duration, Instant};

use arcade::brainiac::{Board, Code};

fn main() {
    for (pegs, colours) in [(4, 6), (4, 9), (5, 6), (5, 7), (5, 8), (5, 9)] {
        let board = Board { pegs, colours };
        let mut random = fastrand::Rng::with_seed(1);
        let slowest = (0..10).map(|_| slowest_hint(board, board.code(random.usize(..board.code_count())))).max();
        println!("{pegs} pegs, {colours} colours: slowest hint of 10 games {:.1?}", slowest.unwrap_or_default());
    }
}

fn slowest_hint(board: Board, secret: Code) -> Duration {
    let (mut fitting, mut slowest) = (board.codes(), Duration::ZERO);
    while fitting.len() > 1 {
        let started = Instant::now();
        let guess = Code::suggested(&board.codes(), &fitting);
        slowest = slowest.max(started.elapsed());
        fitting.retain(|code| code.mark(guess) == secret.mark(guess));
    }
    slowest
}
