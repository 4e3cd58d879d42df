//! Runaway and hostile programs. Test threads have the 2 MiB stack that these must fit in.

use mdl::{Code, Limits, MAX_NESTING, Stop};

use crate::{TestHost, compile, outcome, run_main};

fn refusal(source: &str, limits: Limits) -> String {
    Code::compile(source, &limits).unwrap_err()[0].message.clone()
}

fn nested(call: &str, depth: usize, inside: &str) -> String {
    format!("LABEL main({}{inside}{})", format!("{call}(").repeat(depth), ")".repeat(depth))
}

#[test]
fn every_node_costs_one_step_and_checking_a_privilege_eight() {
    let steps = |body: &str| outcome(&compile(&format!("LABEL main({body}) LABEL f()"))).steps;
    let bodies = ["", r#"if("", "a")"#, "GOSUB f(x)", r#"plus(x, "1")"#, r#"FOR i("a,b", i)"#, "pget(x)"];
    assert_eq!(bodies.map(steps), [1, 4, 4, 4, 5, 2 + 8]);
}

#[test]
fn a_classic_run_takes_499_steps() {
    let mut host = TestHost::default();
    let outcome = run_main(&compile(r#"LABEL main(pprint("x"), GOSUB main())"#), Limits::classic(), &mut host);
    assert_eq!((outcome.stopped, outcome.steps, outcome.errors, host.log.len()), (Some(Stop::Steps), 499, 0, 125));
}

#[test]
fn depth_lines_and_extra_steps_each_stop_a_run() {
    let stop = |body: &str| {
        let mut host = TestHost::default();
        let code = compile(&format!(r#"LABEL main(control("troll", {body}))"#));
        let outcome = run_main(&code, Limits::default(), &mut host);
        assert!(host.controlled.is_empty(), "the troll is released");
        (outcome.stopped.unwrap(), host.log.len())
    };
    assert_eq!(stop("prog(inv(), GOSUB main())"), (Stop::Depth, 201));
    assert_eq!(stop("prog(print(), print(), GOSUB main())"), (Stop::PrintedLines, 200));
    assert_eq!(stop("prog(inv(), all rooms(), GOSUB main())"), (Stop::Steps, 97));
}

#[test]
fn size_counts_identical_expressions_once() {
    let limits = |nodes, labels| Limits { nodes, labels, ..Limits::default() };
    let source = "! comment\nLABEL main(not(x), not(x))";
    assert!(Code::compile(source, &limits(5, 1)).is_ok());
    assert!(refusal(source, limits(4, 1)).contains("limit of 4 nodes"));
    assert!(refusal(source, limits(5, 0)).contains("too many labels"));
    assert!(refusal(&" ".repeat(mdl::MAX_SOURCE_BYTES + 1), Limits::default()).contains("1 MiB"));
}

#[test]
fn the_deepest_source_works_with_every_tool() {
    let source = nested("prog", MAX_NESTING - 2, "GOSUB main()");
    let code = compile(&source);
    let limits = Limits { steps: 1_000_000, ..Limits::default() };
    assert_eq!(run_main(&code, limits, &mut TestHost::default()).stopped, Some(Stop::Depth));
    assert_eq!(Code::from_atoms(code.atoms()).unwrap().listing().trim(), mdl::format(&source).unwrap().trim());
    assert_eq!(code.warnings(), []);
    assert!(refusal(&nested("not", 100_000, "x"), Limits::default()).contains("nested more than 500"));
}

#[test]
fn hostile_atom_graphs_stay_linear() {
    for (depth, doubled) in [(200, true), (20_000, false)] {
        let mut lines = vec!["1:0:0:0:\"x\"".to_owned()];
        lines.extend((2..depth).map(|id| format!("-{id}:{}:{}:0:72", id - 1, if doubled { id - 1 } else { 0 })));
        lines.extend([format!("H6:1:{}:main", depth - 1), format!("{}:{depth}:0:0:-", depth + 1)]);
        let code = Code::from_atoms(lines).unwrap();
        assert_eq!(outcome(&code).stopped, doubled.then_some(Stop::Steps));
        assert!(code.listing().starts_with("!! verbatim atoms\n"));
        assert!(refusal(&code.listing(), Limits { nodes: 100, ..Limits::default() }).contains("100 nodes"));
        assert_eq!(outcome(&Code::compile(&code.listing(), &Limits::unbounded_size()).unwrap()), outcome(&code));
        assert_eq!(code.warnings(), []);
    }
}

#[test]
fn stored_code_loads_whatever_the_limits_are_now() {
    let source: String = (0..600).map(|number| format!("LABEL l{number}()\n")).collect();
    let code = Code::compile(&source, &Limits::unbounded_size()).unwrap();
    let reloaded: Code = serde_json::from_str(&serde_json::to_string(&code).unwrap()).unwrap();
    assert!(reloaded == code && reloaded.has_label("l599"));
    assert_eq!(serde_json::to_string(&Code::default()).unwrap(), r#"{"source":""}"#);
}
