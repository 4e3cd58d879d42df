use crate::scratch::{Ran, Scratch};

fn two_sets() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("TW2002-A.WRP", "\r\n   1    2\r\n   2    1    3\r\n");
    scratch.write("TW2002-A.PRT", "\r\n   2   1300 100% - 2810 100%   1940 100% \r\n");
    scratch.write("tw2002-b.wrp", "   3    2    9\n   4 ~~\n");
    scratch.write("tw2002-b.prt", "   3 -  329  38%   2440 100% - 1560 100% \n");
    scratch
}

fn cimerge(scratch: &Scratch, arguments: &str) -> Ran {
    scratch.run_program(env!("CARGO_BIN_EXE_cimerge"), arguments, "")
}

#[test]
fn cimerge_writes_both_files_and_an_error_leaves_them_alone() {
    let scratch = two_sets();
    cimerge(&scratch, "TW2002-A TW2002-B").prints("Wrote MERGED.WRP and MERGED.PRT").complains(0, "tw2002-b.wrp:2: ");
    cimerge(&scratch, "TW2002-A merged").complains(1, "merged is the output");
    cimerge(&scratch, "TW2002-A ./Merged.prt").complains(1, "is the output");
    cimerge(&scratch, "TW2002-A TW2002-C").complains(1, "cannot find TW2002-C.WRP");
    cimerge(&scratch, "TW2002-A").complains(2, "Usage");
    scratch.run("cim merge tw2002-b --strict", "").complains(1, "tw2002-b.wrp:2: ");
    assert_eq!(scratch.read("MERGED.PRT").lines().count(), 3);
    std::fs::remove_file(scratch.path("MERGED.PRT")).unwrap();
    scratch.write("MERGED.PRT/in the way", "");
    cimerge(&scratch, "TW2002-A TW2002-A").complains(1, "cannot write MERGED.PRT");
    assert_eq!(scratch.read("MERGED.WRP"), "\r\n   1    2\r\n   2    1    3\r\n   3    2    9\r\n");
}

#[test]
fn queries_print_tables_or_json() {
    let scratch = two_sets();
    let query = |query: &str| scratch.run(&format!("cim {query} TW2002-A TW2002-B"), "");
    query("route 1 9").prints("1 > 2 > 3 > (9)\n3 hops.");
    query("route 1 9 --json").prints(r#""route":[1,2,3,9]"#);
    query("route 1 9 --avoid 3-7").complains(1, "no known route");
    query("route 1 9 --avoid 7,3").complains(1, "no known route");
    query("route 0 9").complains(2, "1..=65535");
    query("nearest 1 --port Bxx").prints("3       BSB   2     1 > 2 > 3");
    query("nearest 1 --unexplored --json").prints(r#""sector":9"#);
    query("pairs --json").prints(r#""sectors":[2,3]"#);
    query("dead-ends").prints("1 dead end.");
    query("bubbles").prints("3     2     tunnel");
    query("one-way --json").prints("[]");
    query("map").prints("[[1,2],[2,1,3],[3,2,9]]");
    query("map --out tw2002-a.wrp").complains(1, "is an input");
}
