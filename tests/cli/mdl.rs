//! `greathall mdl`.

use crate::scratch::Scratch;

#[test]
fn check_reports_on_every_file() {
    let scratch = Scratch::new();
    scratch.write("good.mdl", b"\xef\xbb\xbf- LABEL enter(pprint(\"hi\"))\r\n");
    scratch.write("odd.mdl", "- LABEL entre()");
    scratch.write("bad.mdl", "\n- LABEL enter(pprnt())");
    scratch
        .run("mdl check good.mdl odd.mdl", "")
        .prints("good.mdl: ok\nodd.mdl: 1 warning\n")
        .complains(0, "did you mean `enter`?");
    scratch.run("mdl check --strict odd.mdl", "").complains(1, "odd.mdl:1:3: warning");
    let underlined = "bad.mdl:2:15: error: there is no function `pprnt`; did you mean `pprint`?\n 2 | - LABEL enter(pprnt())\n   |               ^^^^^\n";
    let ran = scratch
        .run("mdl check gone.mdl bad.mdl good.mdl", "")
        .complains(1, underlined)
        .complains(1, "cannot read gone.mdl");
    assert_eq!(ran.stdout, "good.mdl: ok\n");
    let many_labels: String = (0..51).map(|number| format!("LABEL l{number}()\n")).collect();
    scratch.run("mdl check --classic -", &many_labels).complains(1, "<stdin>:51:1: error: too many labels");
}

#[test]
fn fmt_rewrites_only_what_compiles() {
    let scratch = Scratch::new();
    scratch.write("a.mdl", "LABEL look( inv( ) ) ! why\r\n");
    scratch.write("bad.mdl", "LABEL look(");
    let ran = scratch.run("mdl fmt --check a.mdl", "");
    assert_eq!((ran.code, ran.stdout.as_str()), (1, "a.mdl is not formatted\n"));
    scratch.run("mdl fmt bad.mdl a.mdl", "").complains(1, "is never closed");
    assert_eq!([scratch.read("a.mdl"), scratch.read("bad.mdl")], ["- LABEL look(inv()) ! why\r\n", "LABEL look("]);
    assert_eq!(scratch.run("mdl fmt --check a.mdl", "").code, 0);
    scratch.run("mdl fmt -", "LABEL look( )").prints("- LABEL look()\n");
}
