//! Scripts that try to hold the engine, and what stops each. The benchmark times them.

const STEPS: &str = "too many steps";
const MEMORY: &str = "8 MiB";
const LONG_TEXT: &str = "a text holds at most 64 KiB";
/// Its steps are slow, so which comes first depends on the machine.
const STEPS_OR_TIME: &str = "this run took too";

const BIG: &str = "local s = string.rep('1', 60000) local z = s .. '2'";
const LIST: &str = "local t = table.create(50000, 1)";

/// Each is the body of a handler, with a part of the error that must end it.
pub fn all() -> Vec<(String, &'static str)> {
    let forever = |setup: &str, work: &str| format!("{setup} while true do {work} end");
    let simple = [
        ("while true do end", STEPS),
        ("repeat pcall(function() while true do end end) until false", STEPS),
        ("while true do xpcall(function() while true do end end, function() while true do end end) end", STEPS),
        ("while true do pcall(error) end", STEPS),
        ("while true do pcall(player.hurt, player, 1) end", STEPS),
        ("local function f() return 1 + f() end f()", "stack overflow"),
        ("local function f() return 1 + f() end while true do pcall(f) end", STEPS),
        ("local function f() pcall(f) pcall(f) end f()", STEPS),
        ("local function f() string.gsub('a', '.', f) end f()", "stack overflow"),
        (
            "local t = setmetatable({}, {}) getmetatable(t).__index = function(_, k) return t[k] end print(t.x)",
            "overflow",
        ),
        ("local function f(...) return f(1, 2, 3, 4, 5, 6, 7, 8, ...) end f()", MEMORY),
        ("local s = 'x' while true do s ..= s end", LONG_TEXT),
        ("local t = { s = 'x' } while true do t.s ..= t.s end", LONG_TEXT),
        ("local s = 'x' while true do s = `{s}{s}` end", LONG_TEXT),
        ("string.rep('x', 1e9)", LONG_TEXT),
        ("string.rep(1, 1e9)", MEMORY),
        ("string.pack('c1000000000', '')", MEMORY),
        ("table.create(1e8)", STEPS),
        ("local t = {} while true do t = { t, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17 } end", MEMORY),
        ("while true do pcall(string.rep, 1, 1e9) end", MEMORY),
        ("string.find(string.rep('a', 40), string.rep('a*', 40) .. 'b')", STEPS),
        ("string.find(string.rep('a', 60000), string.rep('a', 30000) .. 'b', 1, true)", "pattern is too long"),
        ("string.find(string.rep('a', 60000), '[' .. string.rep('b', 30000) .. 'a]*c')", "pattern is too long"),
        ("string.find(string.rep('a', 60000), '[' .. string.rep('b', 55) .. 'a]*c')", STEPS_OR_TIME),
        ("for _ = 1, 3 do string.find(string.rep('(', 60000), '%b()') end", STEPS_OR_TIME),
        ("string.gsub(string.rep('a', 60000), '.', string.rep('%0', 30000))", MEMORY),
        ("table.move({}, 1, 2^30, 1)", STEPS),
        ("table.move({}, 1e18, -2, 1)", "out of range"),
        ("table.unpack({}, 1, 1e7)", "at most 8000 values"),
        ("local t = {} for i = 24, 0, -1 do t[2^i] = i end while true do table.insert(t, 1, 0) end", STEPS),
        ("while true do player:tell('spam') end", "too many lines"),
        ("while true do print(string.rep('x', 8000)) end", "too many lines"),
        ("while true do player:give('apple') end", STEPS),
        ("while true do local _ = player.room.people end", STEPS),
        ("while true do pcall(require, 'nothing') end", STEPS),
        ("self.data.x = string.rep('x', 60000) self.data.y = self.data.x", "the limit is 64 KiB"),
        ("local t = {} for _ = 1, 18 do t = { t, t, t, t } end self.data.t = t", "over the limit of 64 KiB"),
        ("local t = {} for _ = 1, 18 do t = { t, t, t, t } end error(t)", "this table is too large"),
        ("self.data.me = self.data", "cannot hold a table inside itself"),
        ("string.rep = nil", "readonly"),
        ("getmetatable('').__index = {}", "readonly"),
        ("getmetatable(player).__index = nil", "attempt to index string"),
        ("os.exit()", "attempt to index nil"),
        ("getfenv(1).x = 1", "attempt to call a nil"),
        ("loadstring('')()", "attempt to call a nil"),
    ];
    let mut all: Vec<_> = simple.into_iter().map(|(body, error)| (body.to_string(), error)).collect();
    #[rustfmt::skip]
    let on_texts = [
        "s:upper()", "s:reverse()", "s:sub(2)", "s:split('')", "s:find('2', 1, true)", "s:gsub('1', '2')", "tonumber(s)",
        "utf8.len(s)", "s:byte(1, 7000)", "utf8.codepoint(s, 1, 7000)", "local _ = s < z", "local _ = s + z",
        "math.floor(s)", "for _ in s:gmatch('2') do end", "math.max(table.unpack(table.create(7000, s)))",
        "string.format(('%99.99f'):rep(150), table.unpack(table.create(150, 1e308)))", "table.sort({ z, s, z, s, z, s })",
    ];
    all.extend(on_texts.map(|work| (forever(BIG, work), STEPS_OR_TIME)));
    #[rustfmt::skip]
    let on_lists = [
        "table.sort(t)", "table.sort(t, rawequal)", "table.insert(t, 1, 1)", "table.remove(t, 1)", "table.find(t, 2)",
        "table.clone(t)", "table.concat(t, '', 1, 30000)", "table.move(t, 1, 49999, 2)", "table.clear(t)", "table.maxn(t)",
        "table.clear(t) next(t)", "for _ in t do end", "t[t] = 1 next(t)",
    ];
    all.extend(on_lists.map(|work| (forever(LIST, work), STEPS_OR_TIME)));
    // Luau itself interrupts none of these before the loop comes round.
    all.push((forever(BIG, &"x = s + z ".repeat(3100)), STEPS_OR_TIME));
    all.push((forever(BIG, &format!("x = {{ {} }}", "s<z,".repeat(3950))), STEPS_OR_TIME));
    all.push((
        forever(
            BIG,
            &"x = s + z if not x then x = { 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1 } end "
                .repeat(290),
        ),
        STEPS_OR_TIME,
    ));
    all.push((forever("local x = 1", &"x = x * 2 % 7 ".repeat(2250)), STEPS_OR_TIME));
    // Against the parser and the compiler.
    all.push((format!("x = {}1{}", "(".repeat(7000), ")".repeat(7000)), "nested over 100 deep"));
    all.push((format!("local x: {}", "{".repeat(15000)), "nested over 100 deep"));
    all.push((format!("x = 1{}", "+x".repeat(7000)), "over 250 links"));
    all.push((format!("x = x{}", ".x".repeat(7000)), "over 250 links"));
    all.push((format!("local a = 'xx' {} error()", "local a = `{a}{a}{a}{a}` ".repeat(150)), LONG_TEXT));
    all.push((format!("{} error('compiled')", "f = function() return f end ".repeat(1950)), "compiled"));
    all.push((format!("x = {{ {} }}", "1,".repeat(9000)), "at most 16000 words and signs"));
    all.push((format!("local x, t = '', {{ x = '' }} {} error('compiled')", "t.x..=x ".repeat(3100)), "compiled"));
    all.push((format!("x = {}x{}", "(".repeat(60), format!("{})", "+x".repeat(100)).repeat(60)), "over 250 links"));
    all.push((format!("if x then {} end", "elseif x then ".repeat(4000)), "over 250 links"));
    all.push((format!("function x{}() end", ".x".repeat(7000)), "over 250 links"));
    all.push((format!("local x: {} x", "() -> ".repeat(5000)), "recursion depth"));
    all.push((format!("local x: typeof({}x)", "not ".repeat(7000)), "recursion depth"));
    all.push(("-- filler\n".repeat(7000), "at most 64 KiB"));
    all.push(("local __gh_step = 1".into(), "reserved"));
    all
}
