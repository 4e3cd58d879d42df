//! Programs as a dump holds them.

use mdl::Code;

use crate::{compile, from_atoms, outcome};

/// The listing, having checked that it compiles to a program that runs the same.
fn listing(lines: &[&str]) -> String {
    let code = from_atoms(lines);
    let recompiled = compile(&code.listing());
    assert_eq!((outcome(&recompiled), recompiled.listing()), (outcome(&code), code.listing()));
    assert_eq!(outcome(&Code::from_atoms(recompiled.atoms()).unwrap()), outcome(&code));
    assert_eq!(code.atoms(), lines);
    code.listing()
}

#[test]
fn source_becomes_the_atoms_that_the_original_wrote() {
    let code = compile("! hi\n- LABEL main(prog(x, \"a:b\", x, GOSUB f(x)))\n! hi\n- LABEL f()");
    let expected = [
        "1:0:0:0:! hi",
        "2:0:0:0:_x",
        "3:0:0:0:\"a:b\"",
        "J9:1:2",
        "-5:2:3:2:72:         1:4",
        "H6:1:5:main",
        "7:6:0:0:-",
        "8:0:0:0:! hi",
        "H6:0:f",
        "10:9:0:0:-",
    ];
    assert_eq!(code.atoms(), expected);
}

#[test]
fn old_forms_list_as_ordinary_source() {
    let lines =
        ["    1:    0:    0:    0:\"a\"", "", "2:0:0:0:! note", "3:1:0:1:list", "4:3:0:0:LABEL main", "5:4:0:0:-"];
    assert_eq!(listing(&lines), "! note\n- LABEL main(list(\"a\", \"\", \"a\"))\n");
}

#[test]
fn what_the_compiler_would_refuse_or_change_lists_as_verbatim_source() {
    let spaced = ["1:0:0:0:\"a  b\"", "2:0:0:0:\"a b\"", "-3:1:2:0:2", "H6:1:3:main", "5:4:0:0:-"];
    assert!(listing(&spaced).starts_with("!! verbatim source\n"));
    assert!(listing(&spaced).ends_with("- LABEL main(=(\"a  b\", \"a b\"))\n"));

    // An unknown function, a missing label, too many arguments and too few.
    let lines =
        ["-1:0:0:0:3", "2:1:0:0:CONTROL", "H3:0:gone", "-4:2:1:0:27", "-5:0:0:0:31", "H6:3:3:5:4:main", "7:6:0:0:-"];
    assert!(listing(&lines).starts_with("!! verbatim source\n"));
    let outcome = outcome(&from_atoms(&lines));
    assert_eq!((outcome.value.as_str(), outcome.errors, outcome.steps), ("TRUE", 2, 7));
}

#[test]
fn what_no_source_can_say_lists_as_verbatim_atoms() {
    let quote = ["1:0:0:0:\"say \"hi\" \"", "H6:1:1:main", "3:2:0:0:-"];
    let duplicates = ["1:0:0:0:\"last\"", "H6:0:main", "H6:1:1:main", "4:3:0:0:-", "5:2:0:0:-"];
    let no_sentence = ["1:0:0:0:\"x\"", "H6:1:1:main"];
    let compile_error = ["-1:0:0:0:70", "H6:1:1:main", "3:2:0:0:-"];
    for (lines, value) in [(&quote[..], "say \"hi\""), (&duplicates, "last"), (&no_sentence, "x"), (&compile_error, "")]
    {
        assert!(listing(lines).starts_with("!! verbatim atoms\n"));
        assert_eq!(outcome(&from_atoms(lines)).value, value);
    }
}

#[test]
fn damaged_atoms_are_refused() {
    for (second, message) in [
        ("3:0:0:0:_x", "expected atom number 2, found 3"),
        ("2:2:0:0:not", "parameter 2 of atom 2 is not an earlier expression"),
        ("2:1:0:0:not", "parameter 1 of atom 2 is not an earlier expression"),
        ("J1:0", "atom 1 is not a LABEL to jump to"),
        ("H9:0:x", "there is no header number 9"),
        ("H6:31:x", "an atom may have 30 parameters at most"),
        ("2:0:x", "expected a number, found `x`"),
        ("what", "expected an atom, which starts with a number, `-`, `H` or `J`"),
    ] {
        let error = Code::from_atoms(vec!["1:0:0:0:! comment".into(), second.into()]).unwrap_err();
        assert_eq!((error.index, error.message.as_str()), (1, message));
    }
}
