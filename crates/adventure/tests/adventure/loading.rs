use std::fs;

use adventure::{Game, check};

use crate::{ITEMS, MESSAGES, ROOMS, SAUNA, VERBS, load, shows, start, write};

#[test]
fn each_reading_of_the_manual_gives_the_same_game() {
    let transcript = |game: Game| {
        let (content, mut driver) = (format!("{:?} {:?}", game.rooms, game.items), start(game));
        content
            + &["pour water", "n", "e", "pour water", "take ladle", "pour water"].map(|line| driver.line(line)).concat()
    };
    let readings: [&[(&str, &str)]; 10] = [
        &[(" {", "{")],
        &[(" {", " | {")],
        &[(" {", "")],
        &[(" | }", "}")],
        &[(" | }", " };"), (" {", "")],
        &[(" | }", " | }; |  | ")],
        &[(" | ", "// a note | ")],
        &[(" | ", "  |   ")],
        &[("} | *", "}"), ("| * ", "| -1 "), ("| 2 | }", "| 2")],
        &[("} | *", "} | * | The end } | 7 {"), ("| -1 ", "|  | -1 ")],
    ];
    let expected = transcript(load(SAUNA).unwrap());
    for changes in readings {
        let files = SAUNA.map(|file| changes.iter().fold(file.to_owned(), |file, (from, to)| file.replace(from, to)));
        assert_eq!(transcript(load(files.each_ref().map(String::as_str)).unwrap()), expected, "{changes:?}");
    }
}

#[test]
fn prose_keeps_its_stars_braces_blank_lines_and_addresses() {
    let prose = "See http://example.org |  | * | a set {1} | The end";
    let game = load([&ROOMS.replace("You stand in a gravel yard.", prose), "*", "*", "*"]).unwrap();
    assert_eq!(game.rooms[0].long.join(" | "), prose);
}

#[test]
fn errors_name_the_file_line_and_field() {
    let cases = [
        ("*".into(), "RoomData.txt:1: there are no rooms"),
        (ROOMS.replace("2 {", "3 {"), ":34: there is no room 2"),
        (ROOMS.replace("2 {", "1 {"), ":34: room 1 is repeated; the first is on line 17"),
        (ROOMS.replace("| 5 |", "| five |"), ":22: expected a number for the points of room 1, found `five`"),
        (ROOMS[..20].into(), "expected the west link of room 0, found the end of the file"),
        (ROOMS.replacen(" | }", "", 1), ":16: expected the closing `}` of room 0, found `1 {`"),
        (ROOMS.replace("gravel", &"x".repeat(40_000)), ":15: room 0 has more text than the limit"),
    ];
    for (rooms, expected) in cases {
        shows(&load([&rooms, ITEMS, MESSAGES, VERBS]).unwrap_err(), expected);
    }
}

#[test]
fn what_is_missing_is_a_warning() {
    let rooms = ROOMS.replace("0 { | 1 | -1", "0 { | 1 | 9").replacen("| * |", "| gone.bmp |", 1);
    let verbs = "0 { | HUM | 7 | -1 | -1 | 8 | -1 | -1 | } | 1 { | hum! | -1 | -1 | -1 | 0 | 0 | 0 | }";
    let game = load([&rooms, &ITEMS.replace("2 { | 2", "2 { | 6"), MESSAGES, verbs]).unwrap();
    assert_eq!(game.warnings.iter().map(|warning| warning.line).collect::<Vec<_>>(), [8, 3, 24, 3, 6, 11, 18]);
    assert_eq!(check(&game).best_win, Ok(70));
    assert_eq!(start(game).line("hum"), "You can't do that here.\n");
}

#[test]
fn nothing_outside_the_folder_is_read() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path().join("game");
    write(scratch.path(), SAUNA);
    write(&folder, [&ROOMS.replacen("| * |", "| ..\\RoomData.txt |", 1), ITEMS, MESSAGES, VERBS]);
    shows(&Game::load(&folder).unwrap().warnings[0].message, "leads outside");
    let mut names = vec!["../RoomData.txt".to_owned(), scratch.path().join("RoomData.txt").display().to_string()];
    #[cfg(unix)]
    std::os::unix::fs::symlink("../RoomData.txt", folder.join("link")).unwrap();
    names.extend(cfg!(unix).then(|| "link".into()));
    for name in names {
        fs::write(folder.join("ADVENTURE.INI"), format!("{name}\nItemData.txt\nMessageData.txt\nVerbData.txt\n"))
            .unwrap();
        shows(&Game::load(&folder).unwrap_err().to_string(), &format!(":1: the room file {name} leads outside"));
    }
}

#[test]
fn an_ini_names_the_files_and_may_have_comments() {
    let scratch = tempfile::tempdir().unwrap();
    write(&scratch.path().join("data"), SAUNA);
    let names = ["Room", "Item", "Message", "Verb"].map(|kind| format!("DATA\\{kind}Data.txt // {kind}s\r\n"));
    fs::write(scratch.path().join("sauna.ini"), format!("; The sauna\r\n\r\n{}", names.concat())).unwrap();
    assert_eq!(Game::load(&scratch.path().join("SAUNA.INI")).unwrap().maximum_score(), 70);
}

#[test]
fn a_games_text_stays_text_in_its_map() {
    let svg = adventure::map(&load([&ROOMS.replace("The yard.", "<b>Q&A"), ITEMS, MESSAGES, VERBS]).unwrap());
    shows(&svg, ">0. &lt;b&gt;Q&amp;A</text>");
    assert_eq!([svg.matches("<g>").count(), svg.matches("class=\"both-ways\"").count()], [3, 2]);
}
