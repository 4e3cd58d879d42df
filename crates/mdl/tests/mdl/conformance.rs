//! Values recorded from the original program.

use mdl::{Code, Limits};

use crate::{compile, outcome};

#[test]
#[ignore = "needs ../shared"]
fn every_recorded_case_holds_in_every_form_of_the_program() {
    let cases = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/conformance/mdl.jsonl"));
    let mut failures = Vec::new();
    for line in cases.unwrap().lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let source = case["source"].as_str().unwrap();
        let code = Code::compile(source, &Limits::default()).ok();
        let result = code.as_ref().map(|code| outcome(code).value);
        if result.as_deref() != case["result"].as_str() {
            failures.push(format!("{line}\n  gave {result:?}"));
        }
        let Some(code) = code else { continue };
        let dumped = Code::from_atoms(code.atoms()).unwrap();
        for form in [compile(&mdl::format(source).unwrap()), compile(&dumped.listing()), dumped] {
            assert_eq!(outcome(&form), outcome(&code), "{form:?}");
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
