//! Catalogues as files, and the model game in each language.

use std::collections::BTreeSet;

use crate::scratch::Scratch;

const STARTER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/worlds/mislaid");
const BUILD: &str = "@area new Torre\nset area language es\nmake mapa\nset object mapa gender masculine\nlook\n\
    set area messages <<\n# Mi voz.\ntake = ¡Zas! Ya tienes { THE($item) }.\n**\n";

fn built() -> Scratch {
    let scratch = Scratch::new();
    scratch.run("world rebuild", "").prints("3 rooms");
    scratch.run("play --user ann", BUILD).prints("Aquí ves un mapa.");
    scratch
}

fn edit(scratch: &Scratch, path: &str, from: &str, to: &str) {
    let text = scratch.read(path);
    assert!(text.contains(from), "{text}");
    scratch.write(path, text.replace(from, to));
}

#[test]
fn each_printed_catalogue_passes_the_check_and_a_fault_names_its_line() {
    let scratch = Scratch::new();
    for (language, wanted) in [("", "page-send = Send"), ("es-MX", "page-send = Enviar"), ("FI", "page-send = Lähetä")]
    {
        let printed = scratch.run(&format!("messages {language}"), "").prints(wanted).prints("help-for-get").stdout;
        assert!(!printed.contains("\nserver-"));
        scratch.write("all.ftl", printed);
        scratch.run("messages --check all.ftl", "").prints("all.ftl has no errors.");
    }
    scratch.run("messages de", "").complains(1, "start from en, es or fi");
    scratch.write("mine.ftl", "wait = Fine.\n\ntkae = Got it.\npage-send = { $count }\n");
    scratch
        .run("messages --check mine.ftl", "")
        .complains(1, "mine.ftl:3: there is no message called tkae")
        .complains(1, "mine.ftl:4: page-send has no value $count");
    scratch.run("messages --check absent.ftl", "").complains(1, "absent.ftl");
}

#[test]
fn language_gender_and_messages_go_out_as_files_and_come_back_edited() {
    let scratch = built();
    scratch.run("area export ann/torre torre", "").prints("now holds");
    assert_eq!(scratch.read("torre/messages.ftl"), "# Mi voz.\ntake = ¡Zas! Ya tienes { THE($item) }.\n");
    scratch.run("area push torre --user ann", "").prints("nothing changed");

    edit(&scratch, "torre/objects/mapa.toml", "gender = \"masculine\"", "gender = \"feminine\"");
    edit(&scratch, "torre/messages.ftl", "¡Zas!", "¡Hop!");
    scratch.run("area push torre --user ann", "").prints("now matches");
    scratch.run("play --user ann", "coger mapa\ndejar mapa\n").prints("¡Hop! Ya tienes la mapa.");

    edit(&scratch, "torre/messages.ftl", "take", "tkae");
    scratch.run("area push torre --user ann", "").complains(1, "messages.ftl, line 2");
    std::fs::remove_file(scratch.path("torre/messages.ftl")).unwrap();
    edit(&scratch, "torre/area.toml", "language = \"es\"", "language = \"castellano\"");
    scratch.run("area push torre --user ann", "").complains(1, "area.toml, line");
    edit(&scratch, "torre/area.toml", "castellano", "fi");
    scratch.run("area push torre --user ann", "").prints("now matches");
    scratch
        .run("play --user ann", "ota mapa\npudota mapa\n@undo\n@undo\ncoger mapa\n")
        .prints("Mapa on nyt sinulla.")
        .prints("¡Zas! Ya tienes el mapa.");
}

#[test]
fn they_travel_in_a_zip_and_in_a_worlds_folder() {
    let scratch = built();
    scratch.run("area export ann/torre torre.zip", "").prints("now holds");
    scratch.run("world export all", "").prints("now holds");
    scratch.run("world build all --world second.db", "").prints("rooms");
    scratch
        .run("play --world second.db --user bea", "@visit ann/torre\ncoger mapa\n")
        .prints("¡Zas! Ya tienes el mapa.");
    scratch.run("world rebuild --world third.db", "").prints("3 rooms");
    scratch.run("play --world third.db --user bea", "look\n").prints("Great Hall");
    scratch.run("area push torre.zip --world third.db --as bea/copia", "").prints("now matches");
    scratch
        .run("play --world third.db --user bea", "@visit bea/copia\ncoger mapa\n")
        .prints("¡Zas! Ya tienes el mapa.");
}

#[test]
fn a_catalogue_is_pushed_the_same_however_an_editor_has_saved_it() {
    let scratch = built();
    scratch.run("area export ann/torre torre", "").prints("now holds");
    let clean = scratch.read("torre/messages.ftl");
    let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    let utf_16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [windows.into_bytes(), utf_16, clean.replace('\n', "\r").into(), clean.trim_end().into()] {
        scratch.write("torre/messages.ftl", saved);
        scratch.run("messages --check torre/messages.ftl", "").prints("no errors");
        scratch.run("area push torre --user ann", "").prints("nothing changed");
    }
}

#[test]
fn a_remix_of_each_model_game_passes_its_own_test_and_is_published() {
    for game in ["midnight", "medianoche", "keskiyo"] {
        Scratch::new()
            .run(
                &format!("play --from {STARTER} --user aino"),
                &format!("@remix system/{game}\n@publish aino/{game}\n"),
            )
            .prints("Its test passes.")
            .prints("is on the shelf");
    }
}

fn words_of(text: &str) -> BTreeSet<String> {
    text.split(|sign: char| !sign.is_alphabetic()).filter(|word| word.len() > 1).map(str::to_lowercase).collect()
}

/// A word is English if the English catalogue or the English game has it. Only the listed ones belong to both languages.
#[test]
fn the_walks_win_the_model_game_without_a_word_of_english() {
    let read = |path: &str| std::fs::read_to_string(format!("{STARTER}/areas/{path}")).unwrap();
    let of_the_game =
        ["midnight.toml", "cat.luau", "clockwork.luau", "tasks.luau"].map(|file| read(&format!("midnight/{file}")));
    let catalogue = language::shipped_source("en").unwrap();
    let english = words_of(&[catalogue.for_areas, catalogue.servers_own, &of_the_game.concat()].concat());

    for (game, title, asides, won, shared) in [
        (
            "medianoche",
            "Las doce menos cinco",
            "ayuda\npista\ninventario\npuntos\nmapa\nfrufru\n",
            "Has ganado",
            "chocolate dice en es has ideas mayor no",
        ),
        ("keskiyo", "Viittä vaille keskiyö", "apua\nvihje\ntavarat\npisteet\nkartta\nfrufru\n", "Voitit", "on"),
    ] {
        let walk: serde_json::Value = serde_json::from_str(&read(&format!("{game}/walks.jsonl"))).unwrap();
        let lines =
            walk["steps"].as_array().unwrap().iter().map(|step| format!("{}\n", step["send"].as_str().unwrap()));
        let typed = asides.to_string() + &lines.collect::<String>();
        let ran =
            Scratch::new().run(&format!("play --from {STARTER} --user aino"), &format!("@play system/{game}\n{typed}"));
        let printed = ran.prints(won).stdout;
        let played = &printed[printed.find(title).unwrap()..];
        let foreign: Vec<String> = words_of(&(typed + played)).intersection(&english).cloned().collect();
        assert_eq!(foreign.join(" "), shared, "{played}");
    }
}
