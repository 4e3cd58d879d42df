//! `set` and `show`, each a table of options.

use crate::prelude::*;

pub(crate) const COMMANDS: &[Command] = &[
    Command::new(&["show"], "OPTION", |engine, argument| engine.run_option("show", SHOW, argument))
        .asks("Show what (? for a list)? ")
        .help("Show exits, levels, a thing's fields and more. `show ?` lists the options.", "show levels"),
    Command::new(&["set"], "OPTION", |engine, argument| engine.run_option("set", SET, argument))
        .asks("Set what (? for a list)? ")
        .help(
            "Change your password or description, a thing's field and more. `set ?` lists the options.",
            "set self A tall stranger.",
        ),
];

struct Choice {
    word: &'static str,
    /// Ours must be spelled in full, so that the original's abbreviations keep their meaning.
    original: bool,
    help: &'static str,
    run: Run,
}

const fn original(word: &'static str, help: &'static str, run: Run) -> Choice {
    Choice { word, original: true, help, run }
}

const fn added(word: &'static str, help: &'static str, run: Run) -> Choice {
    Choice { word, original: false, help, run }
}

const SHOW: &[Choice] = &[
    original("exits", "the exits here that you may alter; with a direction, the fields of one", Engine::show_exits),
    original("details", "what can be looked at here", Engine::show_details),
    original("room", "the owner of this or another room, and the fields of this one", Engine::show_rooms),
    original("object", "an object's owner and fields", Engine::show_objects),
    original("monster", "the owner and fields of a monster here", Engine::show_monsters),
    original("spells", "your level in each spell; with a \"quoted\" name, that spell's fields", Engine::show_spells),
    added("global", "the world's entry texts and global code", |engine, _| engine.show_global()),
    original("privileges", "your privileges", Engine::show_privileges),
    original("levels", "the table of levels", Engine::show_levels),
    original("quotas", "how much you have built, and may", Engine::show_quotas),
    original("time", "the time", |engine, _| engine.show_line(format!("It is {}.", engine.local_time()))),
    original(
        "commands.paper",
        "a summary of MDL; with a name, help on that function or label",
        Engine::show_mdl_reference,
    ),
    original("charset", "the character set", |engine, _| {
        engine.show_line("All text is Unicode, and names ignore case in every alphabet.".into())
    }),
];

const SET: &[Choice] = &[
    original("password", "change your password", |engine, _| engine.change_password()),
    added("self", "your description, in one line", Engine::set_self),
    original("privileges", "switch one of your privileges on (+NAME) or off (-NAME)", Engine::switch_privileges),
    added("room", "a field of this room: see help fields", |engine, rest| engine.set_in_one_line("room", rest)),
    added("exit", "a field of an exit here", |engine, rest| engine.set_in_one_line("exit", rest)),
    added("object", "a field of an object", |engine, rest| engine.set_in_one_line("object", rest)),
    added("monster", "a field of a monster here", |engine, rest| engine.set_in_one_line("monster", rest)),
    original("spell", "make a spell or open its menu; with a \"quoted\" name, set a field", Engine::set_spell),
    added("global", "a field of the whole world", |engine, rest| engine.set_in_one_line("global", rest)),
    original("welcome", "edit the text that players see on entry (Global)", |engine, _| {
        engine.edit_entry_text("welcome")
    }),
    original("newplayer", "edit the text that newcomers see on entry (Global)", |engine, _| {
        engine.edit_entry_text("newplayer")
    }),
    original("war", "allow fighting (Global)", |engine, _| engine.set_wartime(true)),
    original("peace", "forbid fighting (Global)", |engine, _| engine.set_wartime(false)),
];

impl Engine {
    fn run_option(&mut self, verb: &str, choices: &[Choice], argument: &str) -> Outcome {
        let (word, rest) = first_word(argument);
        if word == "?" {
            self.list_options(verb);
            return Ok(());
        }
        let candidates =
            choices.iter().enumerate().filter(|(_, choice)| choice.original || choice.word.eq_ignore_ascii_case(word));
        match by_prefix(word, candidates.map(|(index, choice)| (index, choice.word))).one() {
            Some(index) => (choices[index].run)(self, rest),
            None => self.refuse_after_paste(argument, refusal!("You cannot {verb} that. Type {verb} ? for a list.")),
        }
    }

    pub(crate) fn list_options(&mut self, verb: &str) {
        let mut table = Table::default();
        for choice in if verb == "show" { SHOW } else { SET } {
            table.row([format!("{verb} {}", choice.word), choice.help.to_string()]);
        }
        self.tell(table);
    }

    fn show_line(&mut self, line: String) -> Outcome {
        self.tell(line);
        Ok(())
    }

    fn show_details(&mut self, _: &str) -> Outcome {
        let keywords: Vec<&str> = self.room().details.iter().map(|detail| detail.keyword.as_str()).collect();
        require!(!keywords.is_empty(), "This room has no details to look at.");
        self.show_line(format!("You can look at: {}.", keywords.join(", ")))
    }

    fn show_spells(&mut self, name: &str) -> Outcome {
        let quoted = name.starts_with('"');
        let name = name.trim_matches('"');
        let named = if name.is_empty() { None } else { Some(self.any_spell(name)?) };
        let mut table = Table::new(&["Spell", "Your level"]);
        for spell in named.map_or_else(|| self.person().spells.keys().copied().collect(), |spell| vec![spell]) {
            table.row([
                self.world.spell(spell).name.clone(),
                self.person().spells.get(&spell).unwrap_or(&0).to_string(),
            ]);
        }
        self.tell_listing(table, "You know no spells.");
        if let Some(spell) = named.filter(|_| quoted) {
            self.show_fields(Target::Spell(spell));
        }
        Ok(())
    }

    fn show_privileges(&mut self, _: &str) -> Outcome {
        self.tell(format!("Authorised: {}.", self.authorised(self.me)));
        self.show_line(format!("Switched on: {}.", self.privileges_of(self.me)))
    }

    fn show_levels(&mut self, _: &str) -> Outcome {
        let mut table = Table::new(&["Level", "Experience", "Power", "Health", "Grants"]);
        for level in self.rules.levels.iter().filter(|level| !level.hidden || self.has(Privileges::MANAGER)) {
            let [experience, power, health] =
                [level.experience, level.power, level.health].map(|number| number.to_string());
            table.row([level.name.clone(), experience, power, health, level.grants.names().join(", ")]);
        }
        self.tell(table);
        Ok(())
    }

    pub(crate) fn show_mdl_reference(&mut self, name: &str) -> Outcome {
        let blocks = if name.is_empty() { mdl::quick_reference() } else { mdl::explain(name) };
        require!(!blocks.is_empty(), "MDL has no function or label of that name.");
        blocks.into_iter().for_each(|block| self.tell(block));
        Ok(())
    }

    fn set_self(&mut self, value: &str) -> Outcome {
        require!(!value.is_empty(), "Give the text, as in: set self A tall stranger.");
        self.with_value(value, |engine, value| engine.set_description(value.into_text()?))
    }

    fn switch_privileges(&mut self, argument: &str) -> Outcome {
        let switch = |engine: &mut Engine, on: Privileges| {
            engine.session_mut().switched_off = engine.authorised(engine.me) - on;
            engine.show_line(format!("Switched on: {}.", engine.privileges_of(engine.me)))
        };
        let (authorised, current) = (self.authorised(self.me), self.privileges_of(self.me));
        if argument.is_empty() {
            return self.edit_privileges(current, authorised, switch);
        }
        let name = argument.trim_start_matches(['+', '-', ' ']);
        let named = if name == "*" || name.eq_ignore_ascii_case("all") { authorised } else { privilege_named(name)? };
        require!(authorised.has(named), "You have not been given that privilege.");
        switch(self, if argument.starts_with('-') { current - named } else { current | named })
    }

    fn edit_entry_text(&mut self, field: &str) -> Outcome {
        self.need(Privileges::GLOBAL)?;
        self.ask_for_field(Target::Global, Target::Global.field(field)?, "")
    }

    fn set_wartime(&mut self, war: bool) -> Outcome {
        self.need(Privileges::GLOBAL)?;
        require!(self.world.globals().wartime != war, "The world is at {} already.", if war { "war" } else { "peace" });
        self.world.edit(Only, |globals: &mut Globals| globals.wartime = war);
        let news = if war { "declared war. Fighting is allowed" } else { "declared peace. Fighting is over" };
        self.announce(&format!("{} has {news}.", self.name()));
        self.audit(if war { "declared war" } else { "declared peace" });
        Ok(())
    }
}
