//! The page's files as they are served: one script and one style sheet, compressed, and named after their contents.

mod linker;

use std::hash::BuildHasher;
use std::io::Write;
use std::sync::LazyLock;

use axum::body::Bytes;
use axum::http::StatusCode;
use axum::http::header::{self, HeaderMap, HeaderValue};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::write::GzEncoder;
use include_dir::{Dir, File, include_dir};
use language::PageLanguage;

/// Every file under `crates/server/web`.
static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/web");
pub(super) static PAGE: LazyLock<Page> = LazyLock::new(|| Page::build().expect("a test builds the page"));

const STYLE_LINK: &str = r#"<link rel="stylesheet" href=""#;
const MAIN_SCRIPT: &str = "main.js";
const EDITOR: &str = "vendor/codemirror.js";
const SCRIPT_TYPE: &str = "text/javascript; charset=utf-8";
const FOR_GOOD: &str = "public, max-age=31536000, immutable";

pub(super) struct Asset {
    media_type: &'static str,
    plain: Bytes,
    compressed: Bytes,
    fingerprint: String,
}

pub(super) struct Page {
    pub html: String,
    pub front: Asset,
    script: Asset,
    style: Asset,
    icon: Asset,
    /// Only builders need the editor, so it is fetched when they first do.
    editor: Asset,
}

fn source_of(path: &str) -> Option<&'static str> {
    FILES.get_file(path).and_then(File::contents_utf8)
}

fn required(path: &str) -> Result<&'static str, String> {
    source_of(path).ok_or_else(|| format!("there is no {path}"))
}

/// Makes the element from which the page reads a language. Without a `<`, no wording can end that element.
pub(super) fn language_element(id: &str, language: &PageLanguage) -> String {
    let json = serde_json::to_string(language).expect("its keys are text").replace('<', "\\u003c");
    format!(r#"<script type="application/json" id="{id}">{json}</script>"#)
}

impl Page {
    fn build() -> Result<Page, String> {
        let (links, others): (Vec<&str>, Vec<&str>) =
            required("index.html")?.lines().partition(|line| line.contains(STYLE_LINK));
        let sheets = links.iter().filter_map(|link| link.split_once(STYLE_LINK)?.1.split('"').next());
        let style = Asset::new("text/css; charset=utf-8", sheets.map(required).collect::<Result<_, _>>()?);
        let script = Asset::new(SCRIPT_TYPE, linker::link(MAIN_SCRIPT, &|path| source_of(path))?);
        let icon = Asset::new("image/svg+xml", required("icon.svg")?.into());
        let editor = Asset::new(SCRIPT_TYPE, required(EDITOR)?.into());
        let html = others
            .join("\n")
            .replacen("</head>", &format!("  {STYLE_LINK}page.css?{}\" />\n  </head>", style.fingerprint), 1)
            .replacen("</head>", &format!("  {}\n  </head>", language_element("english", &PageLanguage::english())), 1)
            .replacen(MAIN_SCRIPT, &format!("page.js?{}", script.fingerprint), 1)
            .replace("icon.svg", &format!("icon.svg?{}", icon.fingerprint));
        Ok(Page { front: Asset::new("text/html; charset=utf-8", html.clone()), html, script, style, icon, editor })
    }

    pub fn asset(&self, name: &str) -> Option<&Asset> {
        match name {
            "index.html" => Some(&self.front),
            "page.js" => Some(&self.script),
            "page.css" => Some(&self.style),
            "icon.svg" => Some(&self.icon),
            EDITOR => Some(&self.editor),
            _ => None,
        }
    }
}

fn listed(headers: &HeaderMap, name: header::HeaderName) -> impl Iterator<Item = &str> {
    headers
        .get_all(name)
        .into_iter()
        .filter_map(|list| list.to_str().ok())
        .flat_map(|list| list.split(','))
        .map(str::trim)
}

impl Asset {
    fn new(media_type: &'static str, content: String) -> Asset {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        let compressed = encoder.write_all(content.as_bytes()).and_then(|()| encoder.finish());
        let fingerprint = format!("{:x}", rustc_hash::FxBuildHasher.hash_one(&content));
        Asset {
            media_type,
            compressed: compressed.expect("writing to memory cannot fail").into(),
            plain: content.into(),
            fingerprint,
        }
    }

    /// A browser may keep the file for good if it asked for it by its fingerprint, which is then the `query`.
    pub fn response(&self, query: Option<&str>, headers: &HeaderMap) -> Response {
        let (tag, caching) =
            (format!("\"{}\"", self.fingerprint), if query == Some(&self.fingerprint) { FOR_GOOD } else { "no-cache" });
        // The tag is weak, since the plain and the compressed file share it.
        let about = [
            (header::CONTENT_TYPE, self.media_type),
            (header::CACHE_CONTROL, caching),
            (header::VARY, "accept-encoding"),
            (header::ETAG, &format!("W/{tag}")),
        ];
        if listed(headers, header::IF_NONE_MATCH).any(|known| known.trim_start_matches("W/") == tag) {
            (StatusCode::NOT_MODIFIED, about).into_response()
        } else if listed(headers, header::ACCEPT_ENCODING)
            .any(|coding| coding.starts_with("gzip") && !coding.ends_with("q=0"))
        {
            (about, [(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"))], self.compressed.clone())
                .into_response()
        } else {
            (about, self.plain.clone()).into_response()
        }
    }
}

#[test]
fn the_page_links_to_one_script_and_one_style_sheet() {
    let page = Page::build().unwrap();
    assert_eq!((page.html.matches(r#"<script type="module""#).count(), page.html.matches(STYLE_LINK).count()), (1, 1));
    let late_imports = str::from_utf8(&page.script.plain).unwrap().split(linker::LATE_IMPORT).skip(1);
    let paths: Vec<&str> = late_imports.filter_map(|rest| rest.strip_prefix("./")?.split('"').next()).collect();
    assert!(paths.contains(&EDITOR) && paths.iter().all(|path| page.asset(path).is_some()), "{paths:?}");
    assert!(page.script.compressed.len() * 3 < page.script.plain.len());
}
