//! Joins the page's ES modules into one script, so that building the program needs no JavaScript tools.
//!
//! Each module becomes a function that returns its exports, and runs after the modules that it imports. That means the
//! same as separate modules, as long as they keep to named imports, constant exports and no cycles. Anything else is an
//! error here, which a test reports.

use std::collections::BTreeSet;
use std::fmt::Write;

pub(super) const LATE_IMPORT: &str = "await import(\"";

struct Linker<'a> {
    source_of: &'a dyn Fn(&str) -> Option<&'a str>,
    begun: BTreeSet<String>,
    finished: BTreeSet<String>,
    script: String,
}

pub(super) fn link<'a>(entry: &str, source_of: &'a dyn Fn(&str) -> Option<&'a str>) -> Result<String, String> {
    let script = "const linkedModules = {};\n".to_string();
    let mut linker = Linker { source_of, begun: BTreeSet::new(), finished: BTreeSet::new(), script };
    linker.add(entry).map(|()| linker.script)
}

/// Returns the path that a relative one in `importer` leads to.
fn resolve(importer: &str, relative: &str) -> String {
    let mut parts: Vec<&str> = importer.split('/').collect();
    parts.pop();
    for part in relative.split('/').filter(|part| *part != ".") {
        if part == ".." { _ = parts.pop() } else { parts.push(part) }
    }
    parts.join("/")
}

/// Returns the name that a declaration such as `async function play() {` makes.
fn declared_name(declaration: &str) -> Option<&str> {
    let keywords = ["const ", "function ", "async function ", "class "];
    let rest = keywords.iter().find_map(|keyword| declaration.strip_prefix(keyword))?;
    rest.split(|sign: char| !sign.is_alphanumeric() && sign != '_').next().filter(|name| !name.is_empty())
}

impl Linker<'_> {
    fn add(&mut self, path: &str) -> Result<(), String> {
        if self.finished.contains(path) {
            return Ok(());
        } else if !self.begun.insert(path.into()) {
            return Err(format!("{path} is in a cycle of imports"));
        }
        let source = (self.source_of)(path).ok_or_else(|| format!("there is no {path}"))?;
        let (mut body, mut exports) = (String::new(), Vec::new());
        let mut lines = source.lines();
        while let Some(line) = lines.next() {
            let unsupported = || format!("{path} has a line that cannot be linked: {line}");
            if let Some(start) = line.strip_prefix("import ") {
                let mut statement = start.to_string();
                while !statement.ends_with(';') {
                    statement += lines.next().ok_or_else(unsupported)?;
                }
                let parts = statement.strip_prefix('{').and_then(|rest| rest.split_once("} from \""));
                let (names, relative) = parts.ok_or_else(unsupported)?;
                let imported = resolve(path, relative.trim_end_matches("\";"));
                self.add(&imported)?;
                _ = writeln!(body, "const {{{}}} = linkedModules[\"{imported}\"];", names.replace(" as ", ": "));
            } else if let Some(declaration) = line.strip_prefix("export ") {
                exports.push(declared_name(declaration).ok_or_else(unsupported)?.to_string());
                _ = writeln!(body, "{declaration}");
            } else if let Some((before, rest)) = line.split_once(LATE_IMPORT) {
                // The file stays apart, and its path now starts from the joined script at the root.
                let (relative, after) = rest.split_once('"').ok_or_else(unsupported)?;
                _ = writeln!(body, "{before}{LATE_IMPORT}./{}\"{after}", resolve(path, relative));
            } else {
                _ = writeln!(body, "{line}");
            }
        }
        _ = writeln!(
            self.script,
            "linkedModules[\"{path}\"] = (() => {{\n{body}return {{ {} }};\n}})();",
            exports.join(", ")
        );
        self.finished.insert(path.into());
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn linked(main: &'static str, other: &'static str) -> Result<String, String> {
        link("app/main.js", &|path| {
            [("app/main.js", main), ("other.js", other)].into_iter().find(|file| file.0 == path).map(|file| file.1)
        })
    }

    #[test]
    fn a_module_runs_after_those_that_it_imports() {
        let script =
            linked("import {\n  one as first,\n} from \"../other.js\";\nfirst();", "export function one() {}").unwrap();
        let expected = "const linkedModules = {};\n\
            linkedModules[\"other.js\"] = (() => {\nfunction one() {}\nreturn { one };\n})();\n\
            linkedModules[\"app/main.js\"] = (() => {\nconst {  one: first,} = linkedModules[\"other.js\"];\nfirst();\n\
            return {  };\n})();\n";
        assert_eq!(script, expected);
    }

    #[test]
    fn what_would_change_its_meaning_is_refused() {
        let main = "import { one } from \"../other.js\";";
        for other in ["export let one = 1;", "export default 1;", "import { two } from \"./app/main.js\";"] {
            assert!(linked(main, other).is_err(), "{other}");
        }
    }
}
