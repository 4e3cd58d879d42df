//! `cargo bench -p greathall-mdl`: the time of one run of each script, best of 20 batches.

#[path = "../tests/mdl/host.rs"]
mod host;

use std::hint::black_box;
use std::time::Instant;

use mdl::{Code, Limits, Run};

const FIBONACCI: &str = r#"LABEL main(GOSUB fib("15"))
    LABEL fib(if(less(p1, "2"), p1, plus(GOSUB fib(difference(p1, "1")), GOSUB fib(difference(p1, "2")))))"#;
const LOOPS: &str = r#"LABEL main(DEFINE sum(prog(SET sum("0"),
    FOR i("1,2,3,4,5,6,7,8,9,10", FOR j("1,2,3,4,5,6,7,8,9,10", SET sum(plus(sum, times(i, j))))), sum)))"#;
const GREETING: &str = r#"LABEL main(print null("welcome to the castle,", player name))"#;

fn main() {
    let counting = (1..=100).map(|number| number.to_string()).collect::<Vec<_>>().join(",");
    let sum = format!(r#"LABEL main(DEFINE t(prog(SET t("0"), FOR n("{counting}", SET t(plus(t, n))), t)))"#);
    for (name, source) in
        [("fib(15)", FIBONACCI), ("sum 1 to 100", &sum), ("10 x 10 loops", LOOPS), ("greeting", GREETING)]
    {
        let code = Code::compile(source, &Limits::default()).expect("the benchmark compiles");
        let run = Run { label: "main", variables: &[("player name", "Aino")], limits: Limits::default(), trace: false };
        let mut host = host::TestHost::default();
        let outcome = mdl::run(&code, &run, &mut host);
        let batch = |_| {
            let start = Instant::now();
            (0..100).for_each(|_| _ = black_box(mdl::run(black_box(&code), &run, &mut host)));
            start.elapsed() / 100
        };
        let best = (0..20).map(batch).min().unwrap_or_default();
        println!("{name:14} {best:>10.1?} {:>6} steps  = {}", outcome.steps, outcome.value);
    }
}
