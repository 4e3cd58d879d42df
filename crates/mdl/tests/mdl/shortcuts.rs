//! A traced run takes none of the compiler's shortcuts, so it shows what a plain run must give.

use fastrand::Rng;
use mdl::{Limits, Outcome, Run};

use crate::host::TestHost;
use crate::{compile, value};

const LEAVES: [&str; 9] =
    ["a", "b", "p1", "\"2\"", "\"-7\"", "\"2147483647\"", "\"1, 2,,3\"", "\"04,+5, x \"", "\" 6 up\""];
const CALLS: [(&str, usize); 11] = [
    ("prog", 3),
    ("plus", 2),
    ("quotient", 2),
    ("less", 2),
    ("if", 3),
    ("SET a", 1),
    ("SET b", 1),
    ("FOR a", 2),
    ("FOR b", 2),
    ("GOSUB other", 1),
    ("pprint raw", 1),
];

fn expression(random: &mut Rng, depth: usize) -> String {
    if depth == 0 || random.u8(..4) == 0 {
        return LEAVES[random.usize(..LEAVES.len())].into();
    }
    let (name, count) = CALLS[random.usize(..CALLS.len())];
    format!("{name}({})", (0..count).map(|_| expression(random, depth - 1)).collect::<Vec<_>>().join(", "))
}

#[test]
fn shortcuts_change_no_value_message_or_count_of_steps() {
    let mut random = Rng::with_seed(1);
    for _ in 0..3000 {
        let (main, other) = (expression(&mut random, 4), expression(&mut random, 2));
        let source = format!("LABEL main(DEFINE a(prog(SET a(\"1\"), {main}, list(a, b)))) LABEL other({other}, a)");
        let (code, limits) = (compile(&source), Limits { steps: random.u32(1..200), ..Limits::default() });
        let [plain, traced] = [false, true].map(|trace| {
            let mut host = TestHost::default();
            let outcome = mdl::run(&code, &Run { label: "main", variables: &[], limits, trace }, &mut host);
            (Outcome { trace: Vec::new(), ..outcome }, host.log)
        });
        assert_eq!(plain, traced, "{source}");
    }
}

#[test]
fn a_written_list_of_numbers_loops_like_a_computed_one() {
    for list in ["1,2,3", " 7 ,, -8,", "1,02,+3", "5,2147483648", "", "1,2 3"] {
        let looped = |list: &str| value(&format!("FOR n({list}, less(\"-9\", n))"));
        assert_eq!(looped(&format!("\"{list}\"")), looped(&format!("+(\"{list}\", \"\")")), "{list}");
    }
}
