//! Names in any script, and names that could pass for another's.

use crate::game::Game;

fn sign_up(game: &mut Game, name: &str) -> Result<String, String> {
    game.sign_up(name, "")
}

#[test]
fn a_name_in_any_script_signs_up_keeps_its_capitals_and_logs_in_however_it_is_typed() {
    let mut game = Game::new(1);
    let names = [
        ("İpek", "İpek", "ipek"),
        ("முருகன்", "முருகன்", "முருகன்"),
        ("Zoë", "Zoë", "ZOE\u{308}"),
        ("McKay", "McKay", "mckay"),
        ("AINO", "Aino", "aino"),
        ("小石", "小石", "小石"),
        ("علی\u{200c}رضا", "علی\u{200c}رضا", "علی\u{200c}رضا"),
        ("น้ำฝน", "น้ำฝน", "น้ำฝน"),
        ("ຄຳໝັ້ນ", "ຄຳໝັ້ນ", "ຄຳໝັ້ນ"),
        ("Արևիկ", "Արևիկ", "արևիկ"),
        ("Marĳke", "Marĳke", "marĳke"),
        ("ᐊᓈᓇ", "ᐊᓈᓇ", "ᐊᓈᓇ"),
        ("ⵜⴰⵏⵉⵔⵜ", "ⵜⴰⵏⵉⵔⵜ", "ⵜⴰⵏⵉⵔⵜ"),
        ("ᱥᱟᱱᱛᱟᱲ", "ᱥᱟᱱᱛᱟᱲ", "ᱥᱟᱱᱛᱟᱲ"),
        ("Ian", "Ian", "ian"),
        ("Lan", "Lan", "lan"),
    ];
    for (typed, shown, later) in names {
        let user = sign_up(&mut game, typed).unwrap();
        assert_eq!(game.engine().account(later).unwrap().user, user);
        assert!(game.run(&user, "name").contains(&format!("You are called {shown}.")), "{typed}");
    }
}

#[test]
fn no_name_passes_for_another_players_or_for_the_games_own_words() {
    let mut game = Game::new(1);
    for name in ["Aino", "Lee", "Ella", "Cop", "คำ", "Dijk", "Ada"] {
        let user = sign_up(&mut game, name).unwrap();
        game.player(&user);
    }
    game.run("lee", "name Ann Marie");
    let cheats = [
        "Monster\u{200b} Manager",
        "Monster Manager\u{fe0f}",
        "Ain\u{43e}",
        "Ai\u{200d}no",
        "\u{421}\u{43e}\u{440}",
        "EIIa",
        "A\u{456}no",
        "\u{200b}",
        "\u{3164}",
        "\u{2800}",
        "...",
        "Someone",
        "me",
        "Lee",
        "Ａino",
        "ค\u{e4d}\u{e32}",
        "Dĳk",
        "\u{13aa}da",
    ];
    for cheat in cheats {
        assert!(!game.run("vandal", &format!("name {cheat}")).contains("now called"), "{cheat:?}");
        assert!(sign_up(&mut game, cheat).is_err(), "{cheat:?}");
    }
    assert!(game.run("lee", "name Lee").contains("now called Lee"));
    assert!(game.run("vandal", "name Dr. O'Neil-Иван").contains("now called"));
}

#[test]
fn a_typed_line_means_the_same_from_any_keyboard() {
    let mut game = Game::new(1);
    assert!(game.run("aino", "say\u{a0}hello|say\u{3000}again").contains("Again."));
    assert!(game.run("aino", "@workshop|make café").contains("You make"));
    assert!(!game.run("aino", "make cafe\u{301}").contains("You make"));
    assert!(game.run("aino", "get CAFE\u{301}").contains("You pick up"));
}
