//! MDL from the outside: source or atoms in, values and messages out.

mod atoms;
mod checks;
mod conformance;
mod docs;
mod host;
mod language;
mod limits;
mod shortcuts;
mod tools;

use host::TestHost;
use mdl::{Code, Limits, Outcome, Run};

const VARIABLES: &[(&str, &str)] = &[("player name", "Aino"), ("monster name", "")];

fn compile(source: &str) -> Code {
    Code::compile(source, &Limits::default()).unwrap_or_else(|errors| panic!("{}", errors[0].render("test")))
}

fn run_main(code: &Code, limits: Limits, host: &mut TestHost) -> Outcome {
    mdl::run(code, &Run { label: "main", variables: VARIABLES, limits, trace: false }, host)
}

fn outcome(code: &Code) -> Outcome {
    run_main(code, Limits::default(), &mut TestHost::default())
}

/// The value of `LABEL main(body)`.
fn value(body: &str) -> String {
    outcome(&compile(&format!("LABEL main({body})"))).value
}

fn from_atoms(lines: &[&str]) -> Code {
    Code::from_atoms(lines.iter().map(|line| line.to_string()).collect()).unwrap()
}
