//! Help for use inside the game, made from the tables.

use text::{Block, Line, Style, Table};

use crate::tree::Form;
use crate::{Function, Group, LABELS, Label};

const SAMPLE: &str = r#"- LABEL enter(pprint("Welcome,", player name))
- LABEL say(if(include(strip(speech), "hello"), print("Hello yourself!")))"#;

/// The whole language in about two screens.
pub fn quick_reference() -> Vec<Block> {
    let heading = |title| Block::from(Line::styled(Style::Title, title));
    let mut forms = Table::new(&[]);
    for (usage, help) in [Form::Label, Form::Gosub, Form::Define, Form::Set, Form::For, Form::Submit].map(Form::help) {
        forms.row([usage, help]);
    }
    let mut labels = Table::new(&["Label", "In", "Variables"]);
    for label in &LABELS {
        labels.row([label.name, label.fired_in, &label.variables.join(", ")]);
    }
    let mut blocks = vec![
        heading("MDL"),
        "A program is a list of labels, which the game runs when something happens. Every value is text, numbers \
         too, and goes in quotes. Empty text is false. A list has commas between its items. `!` starts a comment."
            .into(),
        Block::code(SAMPLE),
        heading("Special forms"),
        forms.into(),
        heading("Functions"),
    ];
    blocks.extend(Group::ALL.map(|group| {
        let names: Vec<&str> = group.functions().map(|function| function.name).collect();
        Line::styled(Style::Strong, format!("{}: ", group.title())).plain(names.join(", ")).into()
    }));
    blocks.extend([
        heading("Labels"),
        "Each also has the variables `player name` and `monster name`.".into(),
        labels.into(),
    ]);
    blocks
}

/// Help on the function, label and special form of that name, in any case. Empty if there is none.
pub fn explain(name: &str) -> Vec<Block> {
    let name = name.trim().to_lowercase();
    let entry = |usage: String, help: &str| [Line::styled(Style::Code, usage).into(), Block::from(help)];
    let mut blocks = Vec::new();
    if let Some(function) = Function::named(&name) {
        blocks.extend(entry(function.signature(), function.help));
        let result = function.result.map_or(String::new(), |result| format!(" gives \"{result}\""));
        blocks.push(Line::from("Example: ").with(Style::Code, function.example).plain(result).into());
    }
    if let Some(label) = Label::named(&name) {
        let variables = [&["player name", "monster name"], label.variables].concat().join(", ");
        let help = format!("{} Fired in: {}. Variables: {variables}.", label.help, label.fired_in);
        blocks.extend(entry(format!("LABEL {name}(step…)"), &help));
    }
    if let Some((usage, help)) =
        Form::ALL.into_iter().find(|form| form.keyword().eq_ignore_ascii_case(&name)).map(Form::help)
    {
        blocks.extend(entry(usage.into(), help));
    }
    blocks
}
