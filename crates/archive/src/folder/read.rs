//! Files to a world: first every name, so that anything may refer to anything, then the things.

use std::collections::{BTreeMap, HashMap};

use mdl::Limits;
use world::*;

use super::document::*;
use super::media::{MediaFiles, missing_files, read_media};
use super::names::{Names, noun};
use super::source::{Entry, Folder};
use super::state::STATE_FILE;
use super::things::Builder;
use super::values::{NAME, PHRASE, number};
use super::{AREA_FILE, FORMAT, MAIN_FILE, ORDER_FILE, ORDERS, Section, holds_things};
use crate::problem::{MAX_PROBLEMS, quoted};
use crate::{Error, Imported, Problem};

type Outcome<T> = std::result::Result<T, Error>;

/// Reads a folder that has no pictures or sounds.
pub fn read_files<'a>(
    root: &'a str,
    files: impl IntoIterator<Item = (&'a str, &'a str)>,
    limits: &Limits,
) -> Outcome<Imported> {
    read_files_and_media(root, files, &MediaFiles::new(), limits)
}

/// Reads a folder from its paths and their contents. `root` is what messages call the folder.
pub fn read_files_and_media<'a>(
    root: &'a str,
    files: impl IntoIterator<Item = (&'a str, &'a str)>,
    media: &MediaFiles,
    limits: &Limits,
) -> Outcome<Imported> {
    let mut folder = Folder { root, files: BTreeMap::new() };
    for (path, text) in files {
        let text = if text.contains('\r') {
            text::lines(text).flat_map(|line| [line, "\n"]).collect()
        } else {
            text.to_owned()
        };
        if let Some((other, _)) = folder.files.insert(path.to_lowercase(), (path, text)) {
            return Err(Problem::new(
                &folder.name_of(path),
                None,
                format!("its name differs from {other} only in case"),
            )
            .into());
        }
    }
    let document =
        |path: &str| folder.files.get(path).map(|(path, text)| Document::parse(folder.name_of(path), path, text));
    let missing = || Problem::new(root, None, format!("this is not a world folder: it has no {MAIN_FILE}"));
    let is_area = !folder.files.contains_key(MAIN_FILE);
    let (main, order) = (
        document(if is_area { AREA_FILE } else { MAIN_FILE }).ok_or_else(missing)??,
        document(ORDER_FILE).transpose()?,
    );
    let mut settings = Table::of(&main.root).map_err(|fault| main.problem(fault))?;
    check_format(&mut settings).map_err(|fault| main.problem(fault))?;

    let others = folder.files.keys().filter(|path| path.ends_with(".toml") && *path != MAIN_FILE && holds_things(path));
    let documents = all(others.filter_map(|path| document(path)))?;
    let mut entries = entries_of(&main, &mut settings).map_err(|fault| main.problem(fault))?;
    entries.extend(all(documents.iter().map(entries_of_file))?.into_iter().flatten());
    let (areas, mut entries): (Vec<_>, Vec<_>) = entries.into_iter().partition(|entry| entry.section == Section::Area);
    if let Some(order) = &order {
        put_in_order(&mut entries, order).map_err(|fault| order.problem(fault))?;
    }
    let has_void = put_first_rooms_first(&mut entries, &mut settings, is_area).map_err(|fault| main.problem(fault))?;
    let (names, numbers) = number_entries(&entries, has_void)?;

    let state = document(STATE_FILE).filter(|_| !is_area).transpose()?;
    let mut builder = Builder::new(&folder, &names, limits);
    if !has_void {
        builder.world.put(RoomId::VOID, Room::new(VOID, Owner::System));
    }
    builder.add(
        &main,
        |builder| if is_area { builder.area_heading(&main, settings) } else { builder.globals(&main, settings) },
    );
    for entry in areas {
        builder.add(entry.document, |builder| builder.area(entry));
    }
    for (entry, number) in entries.into_iter().zip(numbers) {
        builder.add(entry.document, |builder| builder.thing(entry, number));
    }
    let media_folders = std::mem::take(&mut builder.media_folders);
    let mut imported = builder.finish(state.as_ref())?;
    if is_area {
        super::area::make_ordinary(&mut imported.world);
    }
    let problems = read_media(&folder, media, if is_area { &[] } else { &media_folders }, &mut imported.world);
    if !problems.is_empty() {
        return Err(Error::Invalid(problems));
    }
    imported.warnings.extend(missing_files(&folder, &imported.world));
    imported.world.take_changes();
    Ok(imported)
}

/// Every value, or the first problems.
fn all<T>(results: impl Iterator<Item = std::result::Result<T, Problem>>) -> Outcome<Vec<T>> {
    let (mut values, mut problems) = (Vec::new(), Vec::new());
    for result in results {
        match result {
            Ok(value) => values.push(value),
            Err(_) if problems.len() == MAX_PROBLEMS => break,
            Err(problem) => problems.push(problem),
        }
    }
    if problems.is_empty() { Ok(values) } else { Err(Error::Invalid(problems)) }
}

fn check_format(settings: &mut Table) -> Result<()> {
    let Some(value) = settings.take("format") else { return Ok(()) };
    match number(value, 1..=i32::MAX)? {
        ..=FORMAT => Ok(()),
        newer => Err(fault(value, format!("format {newer} is from a newer greathall; this one reads up to {FORMAT}"))),
    }
}

fn entries_of_file<'a>(document: &'a Document<'a>) -> std::result::Result<Vec<Entry<'a>>, Problem> {
    let entries = Table::of(&document.root).and_then(|mut root| {
        let entries = entries_of(document, &mut root)?;
        match root.entries.first() {
            None => Ok(entries),
            Some((key, offset, _)) => {
                let headings = "[[room]], [[object]], [[monster]], [[spell]], [[player]], [[library]] or [[area]]";
                Err(Mistake { offset: *offset, message: format!("expected {headings}, found {}", quoted(key)) })
            }
        }
    });
    entries.map_err(|fault| document.problem(fault))
}

fn entries_of<'a>(document: &'a Document<'a>, root: &mut Table<'a>) -> Result<Vec<Entry<'a>>> {
    let mut entries = Vec::new();
    for section in Section::ALL {
        let Some(things) = root.take(section.word()) else { continue };
        for value in list(things).unwrap_or(std::slice::from_ref(things)) {
            let mut table = Table::of(value)?;
            let name_value = table.require("name")?;
            let name = if section == Section::Area { PHRASE } else { NAME }.line(name_value)?;
            if name.trim().is_empty() {
                return Err(fault(name_value, "a name cannot be empty"));
            }
            let handle = key_of(table.take("id").map(string).transpose()?.unwrap_or(&name));
            entries.push(Entry { section, document, table, name, handle });
        }
    }
    Ok(entries)
}

/// What the order file lists comes first. A name in it that no longer exists does no harm.
fn put_in_order<'a>(entries: &mut [Entry], order: &'a Document<'a>) -> Result<()> {
    let mut table = Table::of(&order.root)?;
    let mut places = HashMap::new();
    for (key, namespace) in ORDERS {
        for (place, name) in table.take(key).map(list).transpose()?.unwrap_or_default().iter().enumerate() {
            places.insert((Some(namespace), key_of(string(name)?)), place);
        }
    }
    entries.sort_by_cached_key(|entry| {
        places.get(&(entry.section.namespace(), entry.handle.clone())).map_or(usize::MAX, |place| *place)
    });
    table.finish(ORDER_FILE)
}

const VOID: &str = "Void";

/// The game knows the start room and the void by their numbers. False if the folder has no void.
fn put_first_rooms_first(entries: &mut [Entry], settings: &mut Table, is_area: bool) -> Result<bool> {
    let find = |entries: &[Entry], name: &str| {
        entries.iter().position(|entry| entry.section == Section::Room && entry.handle == key_of(name))
    };
    let named = |entries: &[Entry], value: &Value| {
        let name = string(value)?;
        find(entries, name).ok_or_else(|| fault(value, format!("there is no room called {}", quoted(name))))
    };
    let void = match settings.take("void") {
        _ if is_area => None,
        Some(value) => Some(named(entries, value)?),
        None => find(entries, VOID),
    };
    let void = void.map(|void| {
        entries[..=void].rotate_right(1);
        0
    });
    let start = match settings.take(if is_area { "entrance" } else { "start" }) {
        Some(value) if Some(named(entries, value)?) == void => {
            return Err(fault(value, "players cannot start in the void; name another room with `start` or `void`"));
        }
        Some(value) => named(entries, value)?,
        None => (0..entries.len())
            .find(|index| entries[*index].section == Section::Room && Some(*index) != void)
            .ok_or_else(|| fault(settings.value, "the world needs a [[room]] to start in, besides the void"))?,
    };
    entries[..=start].rotate_right(1);
    Ok(void.is_some())
}

fn number_entries(entries: &[Entry], has_void: bool) -> Outcome<(Names, Vec<u32>)> {
    let mut names = Names::default();
    let mut counts = [0; Namespace::COUNT];
    let mut first_uses = HashMap::new();
    let numbers = all(entries.iter().map(|entry| {
        let Some(namespace) = entry.section.namespace() else { return Ok(0) };
        let count = &mut counts[namespace as usize];
        *count += 1;
        if namespace == Namespace::Room && *count == RoomId::VOID.0 && !has_void {
            *count += 1;
        }
        let first: &Entry = first_uses.entry((namespace, &entry.handle)).or_insert(entry);
        if names.add(namespace, &entry.handle, *count) {
            return Ok(*count);
        }
        let (file, line) = (&first.document.name, first.document.line_at(first.table.value.span().start));
        let message =
            format!("there is already a {} called {}, in {file}, line {line}", noun(namespace), quoted(&entry.name));
        Err(entry.document.problem(fault(entry.table.value, message)))
    }))?;
    if !has_void {
        names.add(Namespace::Room, VOID, RoomId::VOID.0);
    }
    Ok((names, numbers))
}
