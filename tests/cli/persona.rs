use crate::scratch::Scratch;

const BOOK: &str = "Hello\r\n..Well met.\r\nGoodbye\r\n..Safe roads.\r\n\x1a";

#[test]
fn a_book_goes_in_and_comes_out_the_same() {
    let scratch = Scratch::new();
    scratch.write("IN.BOOK", BOOK);
    scratch.run("persona read marta in.book", "").prints("2 pairs added, 0 already known");
    scratch.run("persona read Marta in.book", "").prints("0 pairs added, 2 already known");
    scratch.run("persona write marta out.book", "").prints("2 pairs written");
    assert_eq!(scratch.read("out.book"), BOOK);
    scratch.run("persona list", "").prints("corbel\nmarta\n");
}

#[test]
fn json_answers_every_line_and_learns_nothing() {
    let scratch = Scratch::new();
    scratch.write("in.book", BOOK);
    let ran = scratch.run("persona talk in.book --json", "hello!\nwho?\n\n");
    let none = "{\"reply\":null,\"matched\":null,\"score\":0}\n";
    assert_eq!(ran.stdout, format!("{{\"reply\":\"Well met.\",\"matched\":\"Hello\",\"score\":1}}\n{none}{none}"));
    assert_eq!(scratch.read("in.book"), BOOK);
}

#[test]
fn talk_learns_corrects_and_undoes() {
    let scratch = Scratch::new();
    let lesson =
        "Any soup?\nLeek.\nAny bread?\n\n/teach Any ale? .. Plenty.\nsoup\n/why\n/wrong Pea.\n/forget any ale\n/undo\n";
    scratch.run("persona talk cook", lesson).prints("Cook: Leek.").prints("Any soup?\n");
    assert_eq!(scratch.run("persona talk cook --batch", "soup\nbread\nale\n").stdout, "Pea.\n\nPlenty.\n");
    scratch.run("persona talk cook --read-only", "/forget soup\n").complains(0, "read-only");
    scratch.run("persona talk", "what are you\n").prints("Corbel: A gargoyle.");
}

#[test]
fn a_bad_book_loses_nothing() {
    let scratch = Scratch::new();
    scratch.write("bad.book", "Alone\nHi\n..Ho\n");
    scratch.run("persona read marta bad.book --strict", "").complains(1, "bad.book:1: a sentence with no reply");
    scratch.run("persona write marta out.book", "").complains(1, "no personality Marta");
    scratch.run("persona talk none.book", "").complains(1, "none.book does not exist");
    scratch.run("persona talk bad.book", "/teach Yes .. No\n").prints("Learned.");
    assert_eq!(scratch.read("bad.book.original"), "Alone\nHi\n..Ho\n");
}
