//! The asks that need no world: checking, tidying and explaining scripts and catalogues, reading uploaded text files, and QR codes.

use base64::prelude::{BASE64_STANDARD, Engine as _};
use mdl::{Code, FUNCTIONS, Group, LABELS, Limits};
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use sheets::Choices;
use text::Block;
use text::diagnostic::{Diagnostic, Problem, Severity, locate};

use crate::class_list::{self, importing::new_password};

/// Past this many, the rest of a script goes without colours.
const MOST_TOKENS: usize = 50_000;

/// A tool runs on a worker thread, and its error is for the builder to read.
trait Tool {
    type Output: Serialize;

    fn run(self, limits: &Limits) -> Result<Self::Output, String>;
}

/// Makes the enum of all tools, and the code that runs one, from a table of names and tools.
macro_rules! tools {
    ($($name:literal => $tool:ident,)*) => {
        #[derive(Deserialize)]
        #[serde(tag = "what")]
        pub(super) enum EditorTool {
            $(#[serde(rename = $name)] $tool($tool),)*
        }

        impl EditorTool {
            pub const NAMES: &[&str] = &[$($name),*];

            /// Returns JSON as text. As a `Value`, the tokens of a long script would take 35 MB.
            pub fn run(self, limits: &Limits) -> Result<Box<RawValue>, String> {
                let json = match self {
                    $(EditorTool::$tool(tool) => to_raw_value(&tool.run(limits)?),)*
                };
                json.map_err(|error| error.to_string())
            }

            #[cfg(test)]
            pub fn visit_types(visitor: &mut impl engine::AskVisitor) {
                $(visitor.visit_ask::<$tool, <$tool as Tool>::Output>($name);)*
            }
        }
    };
}

tools! {
    "check" => CheckScript,
    "format" => FormatScript,
    "explain" => ExplainName,
    "reference" => ListNames,
    "messages" => ShowCatalogue,
    "decode" => DecodeFile,
    "roster" => ReadRoster,
    "qr" => MakeQrCode,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct MakeQrCode {
    address: String,
}

impl Tool for MakeQrCode {
    /// Each row of the code has a `#` for a dark square, and a space for a light one.
    type Output = Vec<String>;

    fn run(self, _: &Limits) -> Result<Vec<String>, String> {
        let code = qrcode::QrCode::new(self.address).map_err(|_| "That address is too long for a QR code.")?;
        Ok(code
            .render::<char>()
            .quiet_zone(false)
            .dark_color('#')
            .light_color(' ')
            .build()
            .lines()
            .map(String::from)
            .collect())
    }
}

/// `input` is the kind of a form's field. Any but `lua` means MDL.
fn is_lua(input: &Option<String>) -> bool {
    input.as_deref() == Some("lua")
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(super) struct CheckScript {
    source: String,
    input: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct CheckedScript {
    /// The page colours Lua by itself, so only MDL has these.
    tokens: Vec<mdl::Token>,
    diagnostics: Vec<Diagnostic>,
}

/// Stands in for every library. Libraries are the world's, so what is wrong with a `require` shows only when the script
/// is saved.
struct AnyLibrary;

impl lua::Libraries for AnyLibrary {
    fn library(&mut self, name: &str, _: Option<&str>) -> Result<lua::Library, String> {
        Ok(lua::Library { name: name.into(), source: "return {}".into() })
    }
}

/// A catalogue's fault has no column, so its whole line is marked.
fn check_catalogue(source: &str) -> Vec<Diagnostic> {
    let problem = |fault: language::Fault| {
        let start = source.split_inclusive('\n').take(fault.line - 1).map(str::len).sum();
        Problem { span: start..source.len(), message: fault.cause }
    };
    locate(source, Severity::Error, language::faults(source, false).into_iter().map(problem).collect())
}

impl Tool for CheckScript {
    type Output = CheckedScript;

    fn run(self, limits: &Limits) -> Result<CheckedScript, String> {
        if self.input.as_deref() == Some("messages") {
            return Ok(CheckedScript { tokens: Vec::new(), diagnostics: check_catalogue(&self.source) });
        }
        if is_lua(&self.input) {
            let diagnostics = lua::Scripts::default().check(&self.source, &mut AnyLibrary);
            return Ok(CheckedScript { tokens: Vec::new(), diagnostics });
        }
        let diagnostics = Code::check(&self.source, limits);
        let tokens = mdl::first_tokens(text::cut(&self.source, mdl::MAX_SOURCE_BYTES), MOST_TOKENS);
        Ok(CheckedScript { tokens, diagnostics })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct FormatScript {
    source: String,
}

impl Tool for FormatScript {
    type Output = String;

    fn run(self, _: &Limits) -> Result<String, String> {
        mdl::format(&self.source).map_err(|_| "Mend the errors first.".into())
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(super) struct ExplainName {
    name: String,
    input: Option<String>,
}

impl Tool for ExplainName {
    type Output = Vec<Block>;

    fn run(self, _: &Limits) -> Result<Vec<Block>, String> {
        let explain = if is_lua(&self.input) { lua::reference::explain } else { mdl::explain };
        Ok(explain(text::cut(&self.name, 80)))
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(super) struct ListNames {
    input: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub(super) enum ReferenceEntry {
    /// What comes before a name of Lua's, the name, and how it is used.
    Lua([String; 3]),
    Mdl {
        group: &'static str,
        names: Vec<&'static str>,
    },
}

impl Tool for ListNames {
    type Output = Vec<ReferenceEntry>;

    fn run(self, _: &Limits) -> Result<Vec<ReferenceEntry>, String> {
        if is_lua(&self.input) {
            return Ok(lua::reference::completions().into_iter().map(ReferenceEntry::Lua).collect());
        }
        let names = LABELS.iter().map(|label| label.name).collect();
        let labels = ReferenceEntry::Mdl { group: "Labels: when a script runs", names };
        let functions = Group::ALL.map(|group| {
            let names = FUNCTIONS.iter().filter(|function| function.group == group).map(|function| function.name);
            ReferenceEntry::Mdl { group: group.title(), names: names.collect() }
        });
        Ok([labels].into_iter().chain(functions).collect())
    }
}

/// Gives a shipped catalogue, as `greathall messages` prints it.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ShowCatalogue {
    language: String,
}

impl Tool for ShowCatalogue {
    type Output = String;

    fn run(self, _: &Limits) -> Result<String, String> {
        let shipped = text::joined(&language::SHIPPED, "or");
        engine::catalogue_text(&self.language).ok_or(format!("Choose a language that comes with greathall: {shipped}."))
    }
}

fn from_base64(bytes: &str) -> Result<Vec<u8>, String> {
    BASE64_STANDARD.decode(bytes).map_err(|_| "The bytes are not Base64.".into())
}

/// Reads a file's bytes as text: as UTF-8, as its byte-order mark says, or in the named encoding.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(super) struct DecodeFile {
    /// In Base64.
    bytes: String,
    encoding: Option<String>,
}

impl Tool for DecodeFile {
    type Output = String;

    fn run(self, _: &Limits) -> Result<String, String> {
        let choices = Choices { encoding: self.encoding, ..Choices::default() };
        let decoded = choices.decode(&from_base64(&self.bytes)?).map_err(|problem| problem.to_string())?;
        // DOS ended a text with Ctrl-Z, and left rubbish after it.
        let decoded = decoded.split('\u{1a}').next().unwrap_or_default();
        if decoded.contains('\0') {
            return Err("That is not a text file.".into());
        }
        Ok(text::lines(decoded).collect::<Vec<_>>().join("\n"))
    }
}

/// Reads a class list for a client that makes the accounts itself. It knows nothing of the names that are taken.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(super) struct ReadRoster {
    /// In Base64.
    bytes: String,
    encoding: Option<String>,
    columns: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct RosterRow {
    line: usize,
    name: String,
    password: String,
    /// Whether the row had no password, so that one was made.
    is_made: bool,
}

impl Tool for ReadRoster {
    type Output = Vec<RosterRow>;

    fn run(self, _: &Limits) -> Result<Vec<RosterRow>, String> {
        let choices = Choices { encoding: self.encoding, columns: self.columns, ..Choices::default() };
        let pupils =
            class_list::read(&from_base64(&self.bytes)?, &choices).pupils.map_err(|fault| fault.to_string())?;
        let (mut rows, mut used) = (Vec::new(), std::collections::HashSet::new());
        for pupil in pupils {
            let numbered = (2..).map(|number| format!("{}{number}", pupil.names[0]));
            let name = pupil.names.iter().cloned().chain(numbered).find(|name| used.insert(text::names::folded(name)));
            let (line, is_made) = (pupil.line, pupil.password.is_none());
            let password = pupil.password.map_or_else(new_password, Ok)?;
            rows.push(RosterRow { line, name: name.unwrap_or_default(), password, is_made });
        }
        Ok(rows)
    }
}
