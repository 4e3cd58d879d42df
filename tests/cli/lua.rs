//! `greathall lua`.

use crate::scratch::Scratch;

#[test]
fn check_reports_on_every_file() {
    let scratch = Scratch::new();
    scratch.write("good.luau", b"\xef\xbb\xbfon(\"enter\", function(player)\r\n  player:tell(\"hi\")\r\nend)\r\n");
    scratch.write("odd.luau", "local n = 0\non('enter', function() n += 1 end)");
    scratch.write("bad.luau", "\non(\"entre\", function() end)");
    scratch.run("lua check good.luau odd.luau", "").prints("good.luau: ok\nodd.luau: 1 warning\n");
    scratch.run("lua check --strict odd.luau", "").complains(1, "odd.luau:2:24: warning: `n` starts afresh");
    let underlined = "bad.luau:2:4: error: there is no event `entre`; did you mean `enter`?\n 2 | on(\"entre\", function() end)\n   |    ^^^^^^^\n";
    let ran = scratch.run("lua check gone.luau bad.luau good.luau", "").complains(1, underlined);
    assert_eq!(ran.complains(1, "cannot read gone.luau").stdout, "good.luau: ok\n");
    scratch.run("lua check -", "if true then").complains(1, "<stdin>:1:13: error: expected 'end'");
}

#[test]
fn check_finds_libraries_among_the_files() {
    let scratch = Scratch::new();
    scratch.write("libraries/Dice.luau", "return { sides = 6 }");
    scratch.write("rooms/den.luau", "every(require('dice').sides, print)");
    scratch.write("rooms/hall.luau", "every(require('dice').faces, print)");
    scratch.write("rooms/far.luau", "require('ann/castle/dice')");
    scratch.run("lua check rooms/den.luau", "").prints("den.luau: ok");
    scratch.run("lua check rooms/hall.luau", "").complains(1, "`every` needs a number");
    scratch.run("lua check rooms/far.luau", "").complains(0, "warning: the library ann/castle/dice is not among");
}

#[test]
fn types_are_printed() {
    let types =
        Scratch::new().run("lua types", "").prints("\tfunction tell(self, text: string, except: Person?): ()\n");
    types.prints("declare function require(library: string): any\n").prints("| \"status\"");
}
