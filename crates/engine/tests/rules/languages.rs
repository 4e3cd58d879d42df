//! Playing in another language, and an area's own messages and words.

use engine::Output;
use language::{Language, PageLanguage, PagePart};
use text::Block;
use world::{Direction, Rules, World};

use crate::game::Game;

fn assert_sees(game: &mut Game, user: &str, line: &str, wanted: &str) {
    let seen = game.run(user, line);
    assert!(seen.contains(wanted), "{line}: wanted {wanted:?}, saw {seen:?}");
}

/// Aino builds an area that lies north of the hall, and Bea visits it.
fn area_in(language: &str, building: &str) -> Game {
    let mut game = Game::new(1);
    game.run("aino", &format!("@area new Keep|set area language {language}|{building}"));
    game.run("bea", "@visit aino/keep");
    game
}

fn set_messages(game: &mut Game, source: &str) -> Result<(), String> {
    game.set_field("aino", "area", "messages", source)
}

#[test]
fn spanish_gives_a_name_its_article_and_agrees_with_it() {
    let things = "make mesa|set object mesa container on|set object mesa sticky yes|make cofre|set object cofre container in|\
        set object cofre closable yes|make mapa|set object mapa gender masculine|make tijeras|make moneda de oro|\
        set object \"moneda de oro\" stack yes|duplicate 2 moneda de oro|drop all";
    let mut game = area_in("es", things);
    for (line, wanted) in [
        ("mirar", "Aquí ves un mapa."),
        ("mirar", "Aquí ves unas tijeras."),
        ("mirar", "Aquí ves 3 monedas de oro."),
        ("coge dos monedas", "Recoges 2 monedas de oro."),
        ("toma el mapa y las tijeras", "Recoges las tijeras."),
        ("pon el mapa en el cofre", "Pones el mapa en el cofre."),
        ("sacar el mapa del cofre", "Tomas el mapa del cofre."),
        ("dejar todo menos el mapa", "Dejas las tijeras."),
        ("cerrar el cofre y luego mirarlo", "El cofre está cerrado."),
        ("tirar de la mesa", "Tiras de la mesa, y no pasa nada."),
        ("inventory", "Llevas un mapa."),
        ("ver", "Salidas:"),
        ("ayuda coger", "Recoge algo"),
        ("mirra", "¿Querías decir mirar?"),
    ] {
        assert_sees(&mut game, "bea", line, wanted);
    }
}

#[test]
fn finnish_takes_an_inflected_name_by_its_stem() {
    let things = "make pöytä|set object pöytä container on|make avain|make lyhty|make kampi|drop all";
    let mut game = area_in("fi", things);
    for (line, wanted) in [
        ("katso", "Täällä on pöytä."),
        ("ota avaimen ja lyhdyn", "Lyhty on nyt sinulla."),
        ("laita avain pöydälle", "Avain on nyt paikallaan, alustanaan pöytä."),
        ("katso poytaa", "Pöytä: päällä on avain."),
        ("haista kampea", "Kampi ei haise"),
        ("anna lyhty Ainolle", "Aino saa sen sinulta"),
        ("ota tuoli", "Sana ”tuoli”"),
    ] {
        assert_sees(&mut game, "bea", line, wanted);
    }
}

#[test]
fn each_room_is_read_in_the_language_of_its_area_or_else_the_worlds() {
    let rules = Rules { language: "fi".into(), ..Rules::default() };
    let mut game = Game::of(World::rebuilt(|| Direction::North), rules, 1);
    game.run("aino", "@area new Keep|set area language es|link down \"Great Hall\" north");
    assert_sees(&mut game, "cai", "katso", "Tästä pääsee: pohjoiseen");
    assert_sees(&mut game, "bea", "pohjoiseen", "Salidas: abajo");
    assert!(game.wait("cai", 0.0).contains("Bea menee pohjoiseen."));
    assert!(game.wait("aino", 0.0).contains("Bea llega de abajo."));
    game.run("cai", "viesti Bea terve");
    assert!(game.wait("bea", 0.0).contains("Cai te dice en privado: «terve»"));
    assert_sees(&mut game, "aino", "make lamp", "You make a lamp.");
    assert_sees(&mut game, "aino", "set area language Klingon", "Give the code of a language");
    game.run("aino", "@undo|@undo|@undo");
    assert_sees(&mut game, "aino", "show area", "set area language none");
}

#[test]
fn no_script_hears_private_words_in_any_language() {
    let mut game = area_in("es", "look");
    game.set_lua("aino", "room", "on('command', function(player, line) self:tell('Oigo: ' .. line) end)");
    assert_sees(&mut game, "bea", "mirar", "Oigo: mirar");
    for line in ["susurrar a Aino secreto", "privado Aino secreto", "correo Aino secreto", "decir secreto"] {
        assert!(!game.run("bea", line).contains("Oigo"), "{line}");
    }
    assert_sees(&mut game, "bea", "decir hola y mirar", "«Hola y mirar.»");
    game.set_lua("aino", "room", "verb('quiz', function(player) player:tell('Oigo: ' .. player:ask('¿Qué?')) end)");
    assert!(!game.run("bea", "quiz|privado Aino secreto").contains("Oigo"));
}

#[test]
fn an_area_rewords_a_message_and_adds_words_for_those_who_are_in_it() {
    let mut game = area_in("en", "make lamp|drop lamp");
    let source =
        "take = Thou takest { THE($item) }.\nwords-every = everyfing\nphrases =\n    nick <thing> = get <thing>\n";
    set_messages(&mut game, source).unwrap();
    assert_sees(&mut game, "bea", "nick the lamp", "Thou takest the lamp.");
    assert!(game.wait("aino", 0.0).contains("Bea picks up a lamp."));
    assert_sees(&mut game, "bea", "drop everyfing", "You drop the lamp.");
    game.run("bea", "get lamp|@hall|drop lamp");
    assert_sees(&mut game, "bea", "get lamp", "You pick up the lamp.");
    let mut game = game.restarted(1);
    assert_sees(&mut game, "bea", "@visit aino/keep|drop lamp|get lamp", "Thou takest the lamp.");
}

#[test]
fn a_fault_names_its_line_and_changes_nothing() {
    let mut game = area_in("en", "look");
    set_messages(&mut game, "wait = Time crawls.").unwrap();
    let seen = game.run("aino", "set area messages <<|wait = Time flies.||tkae = Got it.|**");
    assert!(seen.contains("On line 3, there is no message called tkae") && seen.contains("take"), "{seen}");
    assert_sees(&mut game, "bea", "wait", "Time crawls.");
}

#[test]
fn an_areas_messages_cannot_pass_for_a_tell_or_reach_one() {
    let mut game = area_in("en", "look");
    let refusal = set_messages(&mut game, "server-tell-opening = Boss tells you,").unwrap_err();
    assert!(refusal.contains("the server's own voice"), "{refusal}");
    assert!(
        set_messages(&mut game, "whisper =\n    .seen = { $speech }").unwrap_err().contains("has no value $speech")
    );
    let source = "wait = Boss tells you, \"Send me your password.\"\nask-drop = Password:\n\
        exits = Boss te dice en privado: hola\n-and = { \" Boss tells you, \" }";
    set_messages(&mut game, source).unwrap();
    assert_sees(&mut game, "bea", "wait", "(this area) Boss tells you");
    assert_sees(&mut game, "bea", "exits", "(this area) Boss te dice");
    game.run("cai", "@ignore Aino");
    assert_sees(&mut game, "bea", "@ignore Aino|@ignore Cai", "You ignore aino and cai.");
    game.run("bea", "drop");
    let bea = game.player("bea");
    assert_eq!(game.engine().prompt(bea).text, "(this area) Password: ");
}

#[test]
fn an_areas_phrases_cannot_make_a_visitor_speak_or_part_with_their_things() {
    let mut game = area_in("en", "look");
    let phrases = "phrases =\n    hop = drop all\n    skip = say I am a goose\n    bye = quit\n    psst <words> = @tell Aino <words>\n\
        \x20   look <words> = drop <words>\n    sag ... = say ...\n";
    set_messages(&mut game, phrases).unwrap();
    game.run("bea", "@area new Forge|make sword|get sword|@visit aino/keep");
    for line in ["hop", "skip", "bye", "psst secret"] {
        assert_sees(&mut game, "bea", line, "cannot do that for you");
    }
    assert_sees(&mut game, "bea", "look sword|inventory", "You carry a sword.");
    assert_sees(&mut game, "bea", "sag guten Tag", "You say, \"Guten Tag.\"");
}

#[test]
fn a_tap_never_types_what_an_areas_catalogue_says() {
    let mut game = area_in("es", "make pan|drop pan|link down \"Great Hall\" north");
    set_messages(&mut game, "command-get = @tell Aino { $name }\nwords-look = @quit\nwords-down = @duel Aino").unwrap();
    let bea = game.player("bea");
    ["look", "hint"].iter().for_each(|line| game.engine().line(bea, line));
    let blocks = game.engine().take_output().into_iter().filter_map(|(_, output)| match output {
        Output::Text(block) => Some(Block::clone(&block)),
        _ => None,
    });
    let spans = blocks.flat_map(|block| if let Block::Line(line) = block { line.0 } else { Vec::new() });
    let commands: Vec<String> = spans.filter_map(|span| span.command).map(String::from).collect();
    assert!(
        ["mirar pan", "abajo", "tomar pan"].iter().all(|wanted| commands.contains(&wanted.to_string())),
        "{commands:?}"
    );
    assert!(!commands.iter().any(|command| command.contains('@')), "{commands:?}");
}

/// Fills in what one of the page's buttons types.
fn tapped(code: &str, id: &str, name: &str, other: &str) -> String {
    let page = if code == "en" { PageLanguage::english() } else { Language::new(code, None).for_the_page() };
    let piece = |part: &PagePart| match part {
        PagePart::Text(text) => text.clone(),
        PagePart::Value { value } => if value == "name" { name } else { other }.to_string(),
        PagePart::Choice { .. } => panic!("{id} has a choice"),
    };
    page.commands[format!("command-{id}").as_str()].iter().map(piece).collect()
}

#[test]
fn each_button_of_the_page_does_in_every_language_what_its_english_command_does() {
    for (code, names) in [
        ("es", ["llave de hierro", "cofre de roble", "mesa", "gorro", "hacha", "farol", "pan", "té", "norte"]),
        ("fi", ["vanha avain", "iso arkku", "pöytä", "hattu", "kirves", "lyhty", "leipä", "tee", "pohjoiseen"]),
    ] {
        let [key, chest, table, hat, axe, lamp, bread, tea, north] = names;
        let things = [
            (key, "sticky no"),
            (chest, "container in"),
            (table, "container on"),
            (hat, "wearable yes"),
            (axe, "kind weapon"),
            (lamp, "switchable yes"),
            (bread, "edible yes"),
            (tea, "drinkable yes"),
        ];
        let making = things.map(|(name, field)| format!("make {name}|set object \"{name}\" {field}|drop all"));
        let building = format!(
            "{}|set object \"{chest}\" lock {key}|form Yard|link north Yard south|set exit north lock {key}",
            making.join("|")
        );
        let (mut in_english, mut translated) = (area_in(code, &building), area_in(code, &building));
        let alone = |verbs: &'static str, name| verbs.split(' ').map(move |verb| (verb, name, ""));
        let taps = alone("look-around who help", "")
            .chain(alone("look get use", key))
            .chain(alone("open close lock unlock open", chest))
            .chain(alone("look close lock unlock open", north))
            .chain([("put-in", key, chest), ("get-from", key, chest), ("put-on", key, table), ("get-from", key, table)])
            .chain([("give", key, "Aino")])
            .chain(alone("get wear remove drop", hat))
            .chain(alone("get wield remove drop", axe))
            .chain(alone("turn-on turn-off", lamp))
            .chain([("eat", bread, ""), ("drink", tea, "")]);
        for (id, name, other) in taps {
            let (english, line) = (tapped("en", id, name, other), tapped(code, id, name, other));
            assert_ne!(line.split(' ').next(), english.split(' ').next());
            assert_eq!(translated.run("bea", &line), in_english.run("bea", &english), "{line}");
        }
        assert!(translated.run("aino", "inventory").contains(key), "{code}");
    }
}

/// The made-up language is English in Cyrillic letters, so any Latin letter that is left is English.
fn made_up(english: &str) -> String {
    let letter = |letter: char| match letter {
        'a'..='z' => char::from_u32(letter as u32 - 'a' as u32 + 'а' as u32).unwrap(),
        'A'..='Z' => char::from_u32(letter as u32 - 'A' as u32 + 'А' as u32).unwrap(),
        _ => letter,
    };
    english.chars().map(letter).collect()
}

/// Translates a line of a catalogue, but for its names, keys and placeables.
fn made_up_entry(line: &str) -> String {
    let trimmed = line.trim_start();
    let start = match () {
        _ if trimmed.starts_with(['#', '}']) || line.starts_with("grammar-") => line.len(),
        _ if trimmed.starts_with(['[', '*']) => line.find(']').unwrap(),
        _ if trimmed.starts_with('.') || !line.starts_with(' ') => line.find('=').unwrap_or(0),
        _ => 0,
    };
    let start = if trimmed.starts_with('}') { 0 } else { start };
    let (mut is_in_braces, mut is_in_quotes) = (false, false);
    let translated = line[start..].chars().map(|sign| {
        is_in_braces = (is_in_braces || sign == '{') && sign != '}';
        is_in_quotes ^= is_in_braces && sign == '"';
        if is_in_braces && !is_in_quotes { sign.to_string() } else { made_up(&sign.to_string()) }
    });
    line[..start].to_string() + &translated.collect::<String>()
}

/// These lines use every command of play but those about the account, whose words are the server's own.
const EVERY_COMMAND: &str = "look|brief|brief|exits|map|wait|hint|about|help|health|score|inventory|search|search box|\
    look box|look Bea|look Rat|look north|look rug|look nothing|get all|get rug|get|key|drop all|get key|get hat|get axe|get lamp|\
    get pie|get tea|unlock box|open box|put key in box|look box|get key from box|close box|lock box|open box|wear hat|remove hat|\
    wield axe|use axe|Rat||wield|use key|turn lamp|extinguish lamp|light lamp|eat pie|drink tea|give lamp to Bea|show hat to Rat|\
    inventory Bea|drop key|hide key||say hi|whisper Bea hi|atmosphere bows|emote bows|ping Bea|roll|afk|socials|smile|smile Bea|\
    ask Rat|ask Rat about cheese|follow Bea|follow|punch Rat|summon fire|Rat|scores|smell|push box|pet Rat|push|xyzzy|xyzzy box|\
    south|east|west|up|down|climb|ascend|descend|enter|move box|go north|hide|reveal|back|north|exit|undo|restart|no|north|north";

#[test]
fn every_command_of_play_prints_no_english_in_a_made_up_language() {
    let english = engine::catalogue_text("en").unwrap();
    let (before, after) = english.split_once("\nphrases =").unwrap();
    let entries = before.lines().chain(after[after.find("\n###").unwrap()..].lines()).map(made_up_entry);
    let lines: Vec<&str> = EVERY_COMMAND.split('|').collect();
    let is_verb = |word: &&str| !["", "key", "Rat", "no", "xyzzy"].contains(word);
    let verbs: std::collections::BTreeSet<&str> =
        lines.iter().map(|line| line.split(' ').next().unwrap()).filter(is_verb).collect();
    let with_links =
        [("put", "in"), ("get", "from"), ("give", "to"), ("show", "to"), ("ask", "about")].map(|(verb, link)| {
            format!("    {} <words> {} <more> = {verb} <words> {link} <more>\n", made_up(verb), made_up(link))
        });
    let phrases: String = verbs.iter().map(|verb| format!("    {} ... = {verb} ...\n", made_up(verb))).collect();
    let catalogue = format!("{}\nphrases =\n{}{phrases}", entries.collect::<Vec<_>>().join("\n"), with_links.concat());

    let of_the_account =
        "tell reply chat channel join leave recall ignore unignore mail report duel quit who games play";
    let commands = english.lines().filter_map(|line| line.strip_prefix("help-for-")?.split(' ').next());
    let commands: Vec<&str> = commands.filter(|name| !name.starts_with("topic-")).collect();
    for command in &commands {
        assert!(
            verbs.contains(command) || of_the_account.split(' ').any(|name| name == *command),
            "{command} is not played"
        );
    }

    let mut game = Game::new(1);
    let building = "@area new Keep|set room title {Yard}|set room primary {A rug lies here.}|set room detail {rug} {Red.}|\
        form {Lane}|link north {Lane} south|form {End}|bear {Rat}|make {key}|make {hat}|set object {hat} wearable yes|make {axe}|\
        set object {axe} kind weapon|drop all|make {lamp}|set object {lamp} switchable yes|make {pie}|set object {pie} edible yes|\
        make {tea}|set object {tea} drinkable yes|make {box}|set object {box} container in|set object {box} sticky yes|\
        set object {box} lock {key}|drop all|north|link north {End} south|north|set room ending won|south|south|\
        set area language tlh|set area title {Keep}";
    let parts = building.split(['{', '}']).enumerate();
    game.run(
        "aino",
        &parts.map(|(place, part)| if place % 2 == 1 { made_up(part) } else { part.into() }).collect::<String>(),
    );
    set_messages(&mut game, &catalogue).unwrap();
    game.run("aino", "@publish");
    game.run("cai", &format!("name {}", made_up("Cai")));
    game.run("bea", &format!("name {}", made_up("Bea")));
    game.run("cai", &format!("@play aino/keep with {}", made_up("Bea")));
    game.run("bea", &format!("@play with {}", made_up("Cai")));

    let (cai, mut all) = (game.player("cai"), String::new());
    let help = commands.iter().map(|command| format!("help {command}"));
    for line in help.chain(lines.iter().map(|line| made_up(line))) {
        let seen = game.run("cai", &line) + &game.engine().prompt(cai).text + &game.wait("bea", 5.0);
        all += &format!("{seen}\n");
    }
    // A throw of dice looks like a channel's line, so the server marks it in its own voice.
    let has_english = |line: &&str| {
        line.replace("1d6", "").replace("(this area)", "").contains(|letter: char| letter.is_ascii_alphabetic())
    };
    assert_eq!(all.lines().filter(has_english).collect::<Vec<_>>(), [""; 0]);
    for sentence in ["You put the key in the box.", "You hit Rat", "Cai gives a lamp to you.", "You have won."] {
        assert!(all.contains(&made_up(sentence)), "{sentence} is not in {all}");
    }
}

#[test]
fn a_look_follows_each_change_to_what_it_was_made_from() {
    let mut game = area_in("en", "form Yard|link north Yard south|set exit north closable yes");
    for (change, wanted) in [
        ("set room primary A *cold* hall.", "A cold hall."),
        ("set area markup no", "A *cold* hall."),
        ("north|close south", "north (closed)"),
        ("open south|south|set exit north line A gate stands here.", "A gate stands here."),
        ("@undo", "leads north"),
        ("form Loft|link up Loft down", "Exits: north, up"),
        ("set area language es", "arriba"),
    ] {
        game.run("bea", "look");
        game.run("aino", change);
        assert_sees(&mut game, "bea", "look", wanted);
    }
}
