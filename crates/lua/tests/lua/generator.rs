//! Makes scripts from a string of choices, and puts any script through all that it declares.

use lua::{Ending, Scripts, Terms, Trigger, Value, View};

use super::world::{ANN, BOX, World, grocers};

#[rustfmt::skip]
const ATOMS: &[&str] = &[
    "a", "b", "s", "t", "t.x", "t[1]", "#t", "#s", "1", "2", "0", "-3", "2.5", "'x'", "\"12\"", "[[long]]", "true", "nil",
    "f(a)", "...",
];
#[rustfmt::skip]
const WORLDLY_ATOMS: &[&str] = &[
    "self", "area", "player", "player.room", "self.data", "player.items[1]", "player.room.exits[1]", "1e308", "0/0",
    "2^31", "'%'", "'(.-)%1'", "'\\255'", "string.rep('a', 5000)", "f", "{ [t] = 1, [f] = 2, [{}] = 3 }", "'tick'",
];
const OPERATORS: &[&str] = &["+", "-", "*", "//", "%", "^", "..", "..", "==", "~=", "<", "and", "or", "or"];
#[rustfmt::skip]
const FUNCTIONS: &[&str] = &[
    "tonumber", "type", "select", "rawlen", "math.max", "string.sub", "string.rep", "string.byte", "string.find",
    "string.upper", "string.gsub", "table.concat", "table.find", "table.unpack", "bit32.band", "utf8.len",
];
#[rustfmt::skip]
const WORLDLY_FUNCTIONS: &[&str] = &[
    "tostring", "print", "after", "cancel", "wait", "now", "require", "next", "pairs", "error", "setmetatable", "rawset",
    "getmetatable", "xpcall", "math.random", "string.format", "string.split", "string.pack", "table.sort", "table.move",
    "table.insert", "table.remove", "table.create", "table.clone", "table.freeze", "utf8.codepoint", "on", "verb",
];

/// Without `worldly`, the script is plain Luau that returns a text.
pub fn script(choices: &[u8], worldly: bool) -> String {
    let mut maker = Maker { choices: choices.iter(), worldly };
    let body: String = (0..12).map(|_| format!("pcall(function(...) {} end, 4, 5)\n", maker.block(3))).collect();
    let start = "local a, b, s, t = 1, 2, 'ab', { 3, 4, x = 'y' }\nlocal function f(v) return v, 7 end\n";
    let flat =
        "local function flat(v) return if type(v) == 'table' or type(v) == 'function' then '' else tostring(v) end";
    match worldly {
        true => format!("timer('tick', print)\non('enter', function(player)\n{start}{body}print(a, b, s, t)\nend)"),
        false => {
            format!("{start}{body}{flat}\nreturn `{{flat(a)}} {{flat(b)}} {{flat(s)}} {{flat(t.x)}} {{flat(t[1])}}`")
        }
    }
}

struct Maker<'a> {
    choices: std::slice::Iter<'a, u8>,
    worldly: bool,
}

impl Maker<'_> {
    fn below(&mut self, limit: usize) -> usize {
        self.choices.next().map_or(0, |choice| usize::from(*choice) % limit)
    }

    fn pick(&mut self, plain: &[&'static str], worldly: &[&'static str]) -> &'static str {
        let all = [plain, if self.worldly { worldly } else { &[] }].concat();
        all[self.below(all.len())]
    }

    fn member(&mut self) -> &'static str {
        let names: Vec<&str> = lua::reference::topics().collect();
        names[self.below(names.len())]
    }

    fn block(&mut self, depth: usize) -> String {
        (0..=self.below(3)).map(|_| self.statement(depth)).collect::<Vec<_>>().join(";\n")
    }

    fn statement(&mut self, depth: usize) -> String {
        let target = self.pick(&["a", "b", "s", "t.x", "t[1]", "t[b]", "(t).x"], &["self.data.x", "player.data[a]"]);
        let value = self.expression(3);
        match if depth == 0 { self.below(4) } else { self.below(10) } {
            0 => format!("{target} = {value}"),
            1 => format!("{target} ..= {value}"),
            2 => format!("{target} += {value}"),
            3 => format!("local b: number | {{ string }}? = {value} a, {target} = b, a"),
            4 => format!("if {value} then {} else {} end", self.block(depth - 1), self.block(depth - 1)),
            5 => format!("for i = 1, 3 do if {value} then continue end {} end", self.block(depth - 1)),
            6 => format!("for _, v in {{ {value} }} do a = v; {} end", self.block(depth - 1)),
            7 => format!("repeat {}; if {value} then break end until true", self.block(depth - 1)),
            8 if self.worldly => format!("for k, v in pairs({value}) do print(k, v) end"),
            _ => format!("pcall(function<T>(...: T) --[=[ ]] ]=] {} end, {value})", self.block(depth - 1)),
        }
    }

    fn arguments(&mut self, depth: usize) -> String {
        (0..self.below(4)).map(|_| self.expression(depth)).collect::<Vec<_>>().join(", ")
    }

    fn expression(&mut self, depth: usize) -> String {
        let Some(inner) = depth.checked_sub(1) else { return self.pick(ATOMS, WORLDLY_ATOMS).into() };
        match self.below(12) {
            0..3 => self.expression(0),
            3..6 => format!("{} {} {}", self.expression(inner), self.pick(OPERATORS, &[]), self.expression(inner)),
            6 => format!("({} {})", self.pick(&["not", "-", ""], &[]), self.expression(inner)),
            7 => format!(
                "(if {} then {} else {})",
                self.expression(inner),
                self.expression(inner),
                self.expression(inner)
            ),
            8 => format!("`<{{ type(({})) }}|{{ #s }}>`", self.expression(inner)),
            9 if self.worldly => format!("({}).{}", self.pick(&[], &WORLDLY_ATOMS[..7]), self.member()),
            10 if self.worldly => {
                format!("({}):{}({})", self.pick(&[], &WORLDLY_ATOMS[..7]), self.member(), self.arguments(inner))
            }
            _ => format!("{}({})", self.pick(FUNCTIONS, WORLDLY_FUNCTIONS), self.arguments(inner)),
        }
    }
}

/// Gives all that came of it, as text.
pub fn exercise(source: &str) -> String {
    let (mut scripts, mut world, terms) =
        (Scripts::default(), World::default(), Terms { trace: true, ..Terms::default() });
    let manifest = match scripts.load(source, &mut world, terms).0 {
        Ok(manifest) => manifest,
        Err(failure) => return format!("not loaded: {failure}"),
    };
    let given = [Value::Handle(ANN), Value::Handle(BOX)];
    let mut triggers = vec![Trigger::View(View::Description, ANN), Trigger::Every(0), Trigger::Verb(0, &given)];
    triggers.extend(manifest.on.iter().map(|event| Trigger::On(event, &given)));
    triggers.extend(manifest.before.iter().map(|event| Trigger::Before(event, &given)));
    let mut record = String::new();
    for trigger in triggers {
        let mut outcome = scripts.run(grocers(source), trigger, terms, &mut world);
        for _ in 0..3 {
            record += &format!("{:?} {} {:?}\n", outcome.ending, outcome.cost.steps, outcome.trace);
            let Ending::Paused(paused) = outcome.ending else { break };
            outcome = scripts.resume(paused, Some("yes"), terms, &mut world);
        }
    }
    for stored in world.data.values().chain(world.timers.iter().map(|(.., values)| values)) {
        lua::data::show(stored, &mut |_| None).expect("what was stored can be read");
    }
    format!("{record}{world:?}")
}
