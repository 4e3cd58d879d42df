//! docs/mdl.md stays true. `UPDATE_DOCS=1 cargo test -p greathall-mdl` rewrites its reference.

use std::collections::BTreeSet;
use std::fs;

use mdl::{FUNCTIONS, Group, LABELS, Limits};

use crate::{TestHost, compile, outcome, run_main};

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/mdl.md");
const MARK: &str = "<!-- The rest is generated from the tables in crates/mdl. -->\n";

fn page() -> String {
    fs::read_to_string(PAGE).unwrap().replace("\r\n", "\n")
}

fn reference() -> String {
    let mut page = String::from("\n## Labels\n\n| Label | In | Variables | When |\n|---|---|---|---|\n");
    for label in &LABELS {
        let variables: Vec<String> = label.variables.iter().map(|name| format!("`{name}`")).collect();
        page += &format!("| `{}` | {} | {} | {} |\n", label.name, label.fired_in, variables.join(", "), label.help);
    }
    page += "\n## Functions\n\nAn argument followed by … may be repeated, up to 30 arguments in all.\n";
    for group in Group::ALL {
        page += &format!("\n### {}\n\n| Function | What it does | Example |\n|---|---|---|\n", group.title());
        for function in group.functions() {
            let result = function.result.map_or(String::new(), |result| format!(" gives `\"{result}\"`"));
            page += &format!("| `{}` | {} | `{}`{result} |\n", function.signature(), function.help, function.example);
        }
    }
    page
}

#[test]
fn the_reference_is_made_from_the_tables() {
    let page = page();
    let expected = [page.split_once(MARK).unwrap().0, MARK, &reference()].concat();
    if std::env::var_os("UPDATE_DOCS").is_some() {
        return fs::write(PAGE, expected).unwrap();
    }
    assert!(page == expected, "docs/mdl.md is stale: run this test with UPDATE_DOCS=1");
}

#[test]
fn every_function_has_its_own_number_help_and_a_working_example() {
    let numbers: BTreeSet<u8> = FUNCTIONS.iter().map(|function| function.number).collect();
    assert_eq!(numbers, (1..=81).filter(|number| *number != 70).collect());
    for function in &FUNCTIONS {
        let code = compile(&format!("LABEL main({})", function.example));
        let outcome = outcome(&code);
        assert!(function.example.contains(&format!("{}(", function.name)) && code.warnings().is_empty());
        assert_eq!((outcome.errors, outcome.value.as_str()), (0, function.result.unwrap_or(&outcome.value)));
        assert!(!mdl::explain(function.name).is_empty());
    }
}

/// Every `mdl` block is tidy and free of warnings. A `text` block after one is what its `main` prints and gives.
#[test]
fn the_examples_work() {
    let page = page();
    let blocks: Vec<&str> = page.split("```").skip(1).step_by(2).collect();
    let mut outputs = 0;
    for (index, block) in blocks.iter().enumerate() {
        let Some(source) = block.strip_prefix("mdl\n") else { continue };
        let code = compile(source);
        assert_eq!((code.warnings(), mdl::format(source).unwrap().as_str()), (vec![], source));
        let Some(expected) = blocks.get(index + 1).and_then(|next| next.strip_prefix("text\n")) else { continue };
        let mut host = TestHost::default();
        let value = run_main(&code, Limits::default(), &mut host).value;
        let printed = host.log.iter().map(|line| line.split_once(": ").unwrap().1.trim_end());
        assert_eq!(printed.chain([value.as_str()]).collect::<Vec<_>>(), expected.lines().collect::<Vec<_>>());
        outputs += 1;
    }
    assert!(outputs >= 4);
}
