//! Reading 10,000 pairs, and the time of a reply among them: `cargo bench -p greathall-persona`.

use std::hint::black_box;
use std::time::{Duration, Instant};

use persona::{Pair, Personality, THRESHOLD, book};

const PAIRS: usize = 10_000;
const QUERIES: usize = 5_000;
/// Real prose, so that common words are as common as they are in talk.
const PROSE: &str = include_str!("../../arcade/data/GENESIS.REF");

fn main() {
    let words: Vec<&str> = PROSE.lines().flat_map(|verse| verse.split(' ').skip(1)).collect();
    let mut random = fastrand::Rng::with_seed(1);
    let pair = |number| {
        let sentence = words[random.usize(..words.len() - 8)..][..random.usize(4..=8)].join(" ");
        Pair { sentence, reply: format!("Reply {number}.") }
    };
    let pairs: Vec<Pair> = (0..PAIRS).map(pair).collect();
    let bytes = book::write(&pairs).bytes;

    let started = Instant::now();
    let personality = Personality::new(book::read(&bytes).expect("a BOOK just written").pairs);
    println!("read {} pairs: {:.1?}", personality.pairs().len(), started.elapsed());

    let time_reply = |_| {
        let mut said = format!("{} {}", pairs[random.usize(..PAIRS)].sentence, words[random.usize(..words.len())]);
        said.insert(random.usize(..said.len()), random.lowercase());
        let started = Instant::now();
        black_box(personality.best_match(&said, THRESHOLD));
        started.elapsed()
    };
    let mut times: Vec<_> = (0..QUERIES).map(time_reply).collect();
    times.sort();
    println!("reply: median {:.2?}, 95th percentile {:.2?}", times[QUERIES / 2], times[QUERIES * 95 / 100]);

    let mut word = |letters: &str, length: usize| -> String {
        std::iter::once('w')
            .chain((1..length).filter_map(|_| random.choice(letters.chars().collect::<Vec<_>>())))
            .collect()
    };
    let mut sentence = |letters, length, words| (0..words).map(|_| word(letters, length)).collect::<Vec<_>>().join(" ");
    // Each is about the megabyte that a builder may store.
    for (name, letters, length, words, pairs) in [
        ("28,000 similar words", "ab", 32, 1, 28_000),
        ("110,000 short pairs", "bcdfghjklmnpqrtvwxz", 6, 1, 110_000),
        ("common words", "bcd", 4, 8, 25_000),
        ("the longest sentences", "bcd", 4, 800, 250),
    ] {
        let pairs: Vec<Pair> =
            (0..pairs).map(|_| Pair { sentence: sentence(letters, length, words), reply: "r".into() }).collect();
        let mut personality = Personality::default();
        let built = timed(|| personality = Personality::new(pairs.clone()));
        let questions =
            [sentence(letters, length, 16), sentence(letters, length + 1, 16), format!("{} x", pairs[0].sentence)];
        let reply =
            questions.iter().map(|said| timed(|| drop(black_box(personality.best_match(said, THRESHOLD))))).max();
        let forgot = timed(|| assert!(personality.forget(&pairs[0].sentence) > 0));
        println!("{name}: index {built:.0?}, slowest reply {:.1?}, forget {forgot:.1?}", reply.unwrap_or_default());
    }
}

fn timed(work: impl FnOnce()) -> Duration {
    let started = Instant::now();
    work();
    started.elapsed()
}
