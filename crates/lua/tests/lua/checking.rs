//! The checker, and the references.

use lua::{NoLibraries, Scripts};

fn faults(source: &str) -> Vec<String> {
    let diagnostics = Scripts::default().check(source, &mut NoLibraries);
    diagnostics
        .iter()
        .map(|fault| format!("{}:{} {:?} {}", fault.line, fault.column, fault.severity, fault.message))
        .collect()
}

#[test]
fn each_fault_is_found() {
    let cases = [
        ("on('say', function()\r\n  pritn(1)\r\nend)", "2:3 Error there is no `pritn`; did you mean `print`?"),
        (
            "local total = 1 every(1, function() return totl end)",
            "1:44 Error there is no `totl`; did you mean `total`?",
        ),
        ("every(1, function() return os.time() end)", "1:28 Error there is no `os`; `now()` gives the time"),
        (
            "every(1, function() f() end) local function f() end",
            "1:21 Error there is no `f`; the local of that name is declared later",
        ),
        ("every(1, function() math.flor(1) end)", "1:26 Error there is no `math.flor`; did you mean `floor`?"),
        ("before('ge' .. 'tt', print)", "1:1 Error there is no event `gett`; did you mean `get`?"),
        ("on('pickup', print)", "1:4 Error there is no event `pickup`; there are enter, leave, go"),
        ("verb('eat {txt}', print)", "1:6 Error there is no placeholder `{txt}`; did you mean `{text}`?"),
        ("view('name', print)", "1:6 Error there is no view `name`"),
        ("local n = 0\nevery(1, function() n += 1 end)", "2:21 Warning `n` starts afresh at each event"),
        ("local seen = {}\non('say', function(p) seen[p] = true end)", "2:23 Warning `seen` starts afresh"),
        ("on('say', function(p) p:tel('x') end)", "1:25 Warning no handle has `tel`; did you mean `tell`?"),
        ("on('say', function()\nprint(1)\n)", "3:1 Error expected identifier when parsing expression, got ')'"),
        (
            "on('say', function()\n",
            "1:21 Error expected 'end' (to close 'function' at column 11), got the end of the script",
        ),
        ("print(“hi”)", "1:7 Error this quote is curly"),
        ("if 1 != 2 then end", "1:6 Error `is not equal` is written `~=` in Lua"),
        ("print('hi)\nprint('ho')", "1:7 Error this text is never closed"),
        ("\n  break", "2:3 Error break statement must be inside a loop"),
    ];
    for (source, expected) in cases {
        let faults = faults(source);
        assert!(faults.len() == 1 && faults[0].starts_with(expected), "{source}: {faults:?}");
    }
}

#[test]
fn sound_scripts_pass() {
    assert_eq!(faults(include_str!("grocer.luau")), [""; 0]);
    assert_eq!(faults(include_str!("syntax.luau")), [""; 0]);
}

#[test]
fn every_topic_has_help() {
    assert!(lua::reference::topics().all(|topic| !lua::reference::explain(topic).is_empty()));
    let shown = |blocks: Vec<text::Block>| {
        blocks.iter().map(|block| text::Renderer::default().to_string(block)).collect::<String>()
    };
    assert!(shown(lua::reference::explain("player:Give()")).contains("person:give(name, count?)"));
    assert!(shown(lua::reference::quick_reference()).contains(":tell(text, except?)"));
    assert!(lua::reference::explain("xyzzy").is_empty());
}

/// `UPDATE_DOCS=1 cargo test -p greathall-lua` rewrites it.
#[test]
fn the_reference_page_is_current() {
    const MARK: &str = "<!-- What follows is made from the tables in crates/lua/src. -->\n";
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/lua-reference.md");
    let page = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    let expected = format!("{}{MARK}{}", page.split_once(MARK).unwrap().0, lua::reference::markdown());
    if std::env::var_os("UPDATE_DOCS").is_some() {
        return std::fs::write(path, expected).unwrap();
    }
    assert!(page == expected, "docs/lua-reference.md is stale: run this test with UPDATE_DOCS=1");
}

#[test]
fn a_library_may_ask_what_kind_of_lua_it_is_in() {
    let portable = [
        "local is_old = _VERSION == 'Lua 5.1'",
        "local say = if type(warn) == 'function' then warn else print",
        "if typeof (Instance) == 'table' then Instance.new() end",
        "local band = jit and bit and bit.band or bit32.band",
        "local setfenv = setfenv if setfenv then setfenv(1, {}) end",
        "local clock = os ~= nil and os.clock or now",
        "local kind = math.type or type if not table.setn then return end table.setn({}, 1)",
    ];
    for source in portable {
        assert_eq!(faults(source), [""; 0], "{source}");
    }
    for slip in ["if plyer then end", "local t = 1 or os.time()", "warn('x')", "local x = math.flor"] {
        assert!(faults(slip).concat().contains("Error there is no"), "{slip}");
    }
}
