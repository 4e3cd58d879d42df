//! Help in the game, the reference page and the definitions for luau-lsp, all made from the tables of bindings.

use text::{Block, Line, Style, Table};

use crate::bindings::{Binding, DECLARATIONS, FUNCTIONS, MEMBERS, STANDARD, VARIABLES};
use crate::manifest::Event;
use crate::pattern::PLACEHOLDERS;
use crate::value::Kind;

const SAMPLE: &str = r#"verb("ring {self}", function(player)
  self.data.rings = (self.data.rings or 0) + 1
  player:tell("That was ring number " .. self.data.rings .. ".")
end)"#;

/// The name that examples give a handle, its Luau type, the type that it extends, and its kinds.
const CLASSES: [(&str, &str, &str, &[Kind]); 7] = [
    ("thing", "Thing", "", &Kind::ALL),
    ("person", "Person", "Thing", &[Kind::Player, Kind::Monster]),
    ("monster", "Monster", "Person", &[Kind::Monster]),
    ("room", "Room", "Thing", &[Kind::Room]),
    ("item", "Item", "Thing", &[Kind::Item]),
    ("exit", "Exit", "Thing", &[Kind::Exit]),
    ("area", "Area", "Thing", &[Kind::Area]),
];

fn members_of(kinds: &[Kind]) -> impl Iterator<Item = &'static Binding> {
    MEMBERS.iter().filter(move |member| member.kinds == kinds)
}

/// `text, except?` for `text: string, except: Person?`.
fn untyped(parameters: &str) -> String {
    let name = |typed: &str| {
        let name = typed.split(':').next().unwrap_or_default().replace("...", "…");
        if typed.ends_with('?') { name + "?" } else { name }
    };
    parameters.split(", ").map(name).collect::<Vec<_>>().join(", ")
}

/// `room:tell(text, except?)`
fn usage(binding: &Binding) -> String {
    let owner = CLASSES.iter().find(|class| class.3 == binding.kinds).map(|class| class.0);
    match (owner, binding.parameters.map(untyped)) {
        (Some(owner), Some(parameters)) => format!("{owner}:{}({parameters})", binding.name),
        (None, Some(parameters)) => format!("{}({parameters})", binding.name),
        (owner, None) => format!("{}.{}", owner.unwrap_or_default(), binding.name),
    }
}

/// Neighbouring events that differ only in name are one row: their names, what the handler gets, and who hears them.
fn event_rows() -> impl Iterator<Item = (Vec<&'static str>, String, &'static str)> {
    let rows =
        Event::ALL.chunk_by(|one, next| (one.parameters(), one.hearers()) == (next.parameters(), next.hearers()));
    rows.map(|row| (row.iter().map(|event| event.name()).collect(), untyped(row[0].parameters()), row[0].hearers()))
}

/// Every name that [`explain`] knows, some more than once.
pub fn topics() -> impl Iterator<Item = &'static str> {
    let bound = DECLARATIONS.iter().chain(FUNCTIONS).chain(MEMBERS).map(|binding| binding.name);
    bound
        .chain(Event::ALL.iter().map(|event| event.name()))
        .chain(CLASSES.map(|class| class.0))
        .chain(["player", "self"])
}

/// For an editor: each name with what comes before it (`:`, `.`, `"` or nothing), and how it is used.
pub fn completions() -> Vec<[String; 3]> {
    let bound = DECLARATIONS.iter().chain(FUNCTIONS).chain(MEMBERS).map(|binding| {
        let after = match (binding.kinds, binding.parameters) {
            ([], _) => "",
            (_, Some(_)) => ":",
            (_, None) => ".",
        };
        [after.into(), binding.name.into(), usage(binding)]
    });
    let events = Event::ALL.iter().map(|event| ["\"".into(), event.name().into(), untyped(event.parameters())]);
    let others = VARIABLES.iter().map(|variable| variable[0]).chain(STANDARD);
    bound.chain(events).chain(others.map(|name| [String::new(), name.into(), String::new()])).collect()
}

/// All of it in about two screens.
pub fn quick_reference() -> Vec<Block> {
    let heading = |title| Block::from(Line::styled(Style::Title, title));
    let listed = |title: &str, items: Vec<String>| {
        Block::from(Line::styled(Style::Strong, format!("{title}: ")).plain(items.join(", ")))
    };
    let mut events = Table::new(&["Event", "The handler gets"]);
    event_rows().for_each(|(names, given, _)| events.row([names.join(", "), given]));
    let mut blocks = vec![
        heading("Lua"),
        "A script declares handlers, which the game runs when something happens. `self` is the thing that has the \
         script, and `area` its area. Variables start afresh at each event: keep what matters in a thing's `data`."
            .into(),
        Block::code(SAMPLE),
        listed("Declarations", DECLARATIONS.iter().map(usage).collect()),
        listed("Functions", FUNCTIONS.iter().map(usage).collect()),
        listed(
            "In a verb's pattern",
            ["hang|put".into(), "[optional]".into()].into_iter().chain(placeholders()).collect(),
        ),
        events.into(),
        heading("Handles"),
    ];
    blocks.extend(CLASSES.map(|(name, _, _, kinds)| {
        listed(name, members_of(kinds).map(|member| usage(member)[name.len()..].into()).collect())
    }));
    blocks
}

fn placeholders() -> [String; 6] {
    PLACEHOLDERS.map(|(_, name, _)| format!("{{{name}}}"))
}

/// Help on all that has this name, in any case: functions, members, an event or a kind of handle. Empty if nothing has.
pub fn explain(name: &str) -> Vec<Block> {
    let name = name.trim().trim_end_matches("()").rsplit(['.', ':']).next().unwrap_or_default().to_lowercase();
    let mut entries: Vec<(String, String)> = Vec::new();
    let variable = VARIABLES.iter().find(|[variable, ..]| *variable == name);
    entries.extend(variable.map(|[name, _, help]| (name.to_string(), help.to_string())));
    let kind = Kind::ALL.into_iter().find(|kind| kind.name() == name.replace("person", "player"));
    let is_meant = |binding: &&Binding| {
        let is_of_the_kind = |kind| binding.kinds.contains(&kind);
        binding.name == name || kind.is_some_and(is_of_the_kind) || (name == "thing" && binding.kinds == Kind::ALL)
    };
    let bound = DECLARATIONS.iter().chain(FUNCTIONS).chain(MEMBERS).filter(is_meant);
    entries.extend(bound.map(|binding| (usage(binding), binding.help.into())));
    if name == "verb" {
        entries.extend(placeholders().into_iter().zip(PLACEHOLDERS.map(|(.., help)| help.into())));
    }
    if let Ok(event) = Event::named(&name) {
        let usage = format!("on(\"{name}\", function({}) … end)", untyped(event.parameters()));
        entries.push((usage, format!("An event, also for `before`. Heard by: {}", event.hearers())));
    }
    entries.into_iter().flat_map(|(usage, help)| [Line::styled(Style::Code, usage).into(), help.into()]).collect()
}

/// The tables of `docs/lua-reference.md`.
pub fn markdown() -> String {
    let mut page = String::new();
    let mut table = |title: &str, headings: &[&str], rows: Vec<Vec<String>>| {
        page += &format!("\n## {title}\n\n| {} |\n|{}\n", headings.join(" | "), "---|".repeat(headings.len()));
        for row in rows {
            page +=
                &format!("| {} |\n", row.iter().map(|cell| cell.replace('|', "\\|")).collect::<Vec<_>>().join(" | "));
        }
    };
    let code = |text: &str| if text.is_empty() { String::new() } else { format!("`{text}`") };
    let row = |binding: &Binding| vec![code(&usage(binding)), code(binding.result), binding.help.into()];
    let declarations = DECLARATIONS.iter().map(|binding| vec![code(&usage(binding)), binding.help.into()]);
    table("Declarations", &["Declaration", "Meaning"], declarations.collect());
    let events = event_rows().map(|(names, given, hearers)| {
        vec![names.into_iter().map(code).collect::<Vec<_>>().join(", "), given, hearers.into()]
    });
    table("Events", &["Event", "The handler gets", "Heard by"], events.collect());
    let placeholders = PLACEHOLDERS.map(|(_, name, help)| vec![format!("`{{{name}}}`"), help.into()]);
    table("Placeholders", &["In a pattern", "Matches"], placeholders.into());
    let variables = VARIABLES.iter().map(|[name, sort, help]| vec![code(name), code(sort), help.to_string()]);
    table("Globals", &["Global", "Gives", "Meaning"], variables.chain(FUNCTIONS.iter().map(row)).collect());
    for (name, _, _, kinds) in CLASSES {
        let title = match name {
            "thing" => "Every handle".into(),
            "person" => "Players and monsters".into(),
            name => text::capitalised(name) + "s",
        };
        table(&title, &["Member", "Gives", "Meaning"], members_of(kinds).map(row).collect());
    }
    page + &format!("\n## Lua's own\n\n{}.\n", text::joined(&STANDARD.map(code), "and"))
}

/// A definitions file for luau-lsp.
pub fn definitions() -> String {
    let comment = |indent: &str, help: &str| format!("{indent}--- {help}\n");
    let gives = |binding: &Binding| format!(": {}", if binding.result.is_empty() { "()" } else { binding.result });
    let mut file = String::from("-- What greathall gives a script. Made by `greathall lua types`.\n");
    for (_, class, parent, kinds) in CLASSES {
        let extends = if parent.is_empty() { String::new() } else { format!(" extends {parent}") };
        file += &format!("\ndeclare extern type {class}{extends} with\n");
        for member in members_of(kinds) {
            file += &comment("\t", member.help);
            file += &match member.parameters {
                None => format!("\t{}: {}\n", member.name, member.result),
                Some("") => format!("\tfunction {}(self){}\n", member.name, gives(member)),
                Some(parameters) => format!("\tfunction {}(self, {parameters}){}\n", member.name, gives(member)),
            };
        }
        file += "end\n";
    }
    file += "\nexport type Player = Person\nexport type Handler = (player: Player, ...any) -> ...any\n\n";
    for [name, sort, help] in VARIABLES {
        file += &format!("{}declare {name}: {sort}\n", comment("", help));
    }
    // An editor knows Lua's own `print`. It would follow Lua's own `require` into files, and find no library there.
    for binding in DECLARATIONS.iter().chain(FUNCTIONS).filter(|binding| binding.name != "print") {
        let events = Event::ALL.iter().map(|event| format!("\"{}\"", event.name())).collect::<Vec<_>>().join(" | ");
        let parameters = binding.parameters.unwrap_or_default().replace("event: string", &format!("event: {events}"));
        let parameters = parameters.replace("field: string", r#"field: "description" | "dark" | "status""#);
        file += &format!(
            "{}declare function {}({parameters}){}\n",
            comment("", binding.help),
            binding.name,
            gives(binding)
        );
    }
    file
}
