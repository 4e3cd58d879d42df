//! Working out which column of a class list is which, and noticing when that is in doubt.

use sheets::{Row, SKIP};

const MOST_TITLE_ROWS: usize = 100;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    /// A whole name, such as "Aino Virtanen" or "Virtanen, Aino".
    Name,
    Given,
    Family,
    Account,
    Password,
    Skip,
}

pub(super) const ROLES: [(Role, &str); 6] = [
    (Role::Name, "name"),
    (Role::Given, "given"),
    (Role::Family, "family"),
    (Role::Account, "account"),
    (Role::Password, "password"),
    (Role::Skip, SKIP),
];

/// Headings in some languages, without their accents, blanks and signs.
const HEADINGS: [(Role, &str); 6] = [
    (Role::Name, "name names fullname wholename displayname nimi kokonimi namn navn naam nom nombre nome"),
    (
        Role::Given,
        "first firstname firstnames given givenname givennames forename forenames christianname etunimi etunimet \
         kutsumanimi fornamn fornavn vorname voornaam prenom",
    ),
    (
        Role::Family,
        "last lastname family familyname surname sukunimi efternamn etternavn efternavn nachname familienname \
         achternaam nomdefamille apellido apellidos cognome",
    ),
    (
        Role::Account,
        "username account accountname login loginname nickname tunnus kayttajatunnus kayttajanimi anvandarnamn \
         benutzername identifiant usuario",
    ),
    (Role::Password, "password passwords salasana losenord passord passwort kennwort wachtwoord motdepasse contrasena"),
    (
        Role::Skip,
        "email emailaddress mail sahkoposti sahkopostiosoite epost class luokka klass klasse classe group ryhma form \
         year grade id no nr number note notes role gender dob dateofbirth",
    ),
];
/// Alone, one of these heads a column of names. But it may as well be a pupil's role, on a pupil's row.
const PERSON_WORDS: &str = "student students pupil pupils learner child user oppilas oppilaat opiskelija elev elever \
    schuler eleve eleves alumno alumnos leerling";
/// These add nothing to a heading such as "Student first name" or "Legal surname".
const PREFIXES: [&str; 8] = ["students", "student", "pupils", "pupil", "childs", "legal", "oppilaan", "elevens"];

fn plain(heading: &str) -> String {
    let main = heading.split(['(', '[']).next().unwrap_or_default();
    text::names::without_accents(text::cut(main, 80)).replace(|sign: char| !sign.is_alphanumeric(), "")
}

fn is_person_word(heading: &str) -> bool {
    let heading = plain(heading);
    PERSON_WORDS.split(' ').any(|word| word == heading)
}

/// Returns None for a heading that is not known.
fn role_of(heading: &str) -> Option<Role> {
    if is_person_word(heading) {
        return Some(Role::Name);
    }
    let heading = plain(heading);
    let heading = PREFIXES.iter().find_map(|prefix| heading.strip_prefix(prefix)).unwrap_or(&heading);
    HEADINGS.iter().find(|(_, words)| words.split(' ').any(|word| word == heading)).map(|(role, _)| *role)
}

/// Returns the row of headings, if there is one. A pupil's role may be "Student", and a password may be "password". So
/// a row with only one known heading counts only if no row above it is as wide.
pub(super) fn find_headings(rows: &[Row]) -> Option<&Row> {
    let (mut best, mut widest_above) = (None::<(&Row, usize)>, 0);
    for row in rows.iter().take(MOST_TITLE_ROWS) {
        let roles: Vec<Role> = row.cells.iter().filter_map(|cell| role_of(cell)).collect();
        let (known, filled) = (roles.len(), row.filled_cells());
        let leads_names =
            || is_person_word(row.cell(0)) && rows.iter().filter(|other| other.cell(0) == row.cell(0)).count() == 1;
        let is_only_a_role =
            filled > 1 && known == 1 && row.cells.iter().any(|cell| is_person_word(cell)) && !leads_names();
        let may_be_first = widest_above < filled.max(2) && !is_only_a_role;
        let is_headings =
            roles.iter().any(|role| *role != Role::Skip) && (known > 1 && known * 2 > filled || may_be_first);
        // A title such as "Pupils" gives way to headings right below it.
        let beats = |(earlier, most): (&Row, usize)| {
            earlier.filled_cells() == 1 && (filled > most || earlier.cells.iter().any(|cell| is_person_word(cell)))
        };
        if is_headings && best.is_none_or(beats) && best.is_none_or(|(earlier, _)| earlier.cells != row.cells) {
            best = Some((row, known));
        }
        widest_above = widest_above.max(filled);
    }
    best.map(|(row, _)| row)
}

/// Returns the role of each column, and the reason why the user must confirm or correct them, if they must.
pub(super) fn propose(headings: Option<&Row>, body: &[&Row], width: usize) -> (Vec<Role>, Option<&'static str>) {
    let used: Vec<usize> = (0..width).filter(|column| body.iter().any(|row| !row.cell(*column).is_empty())).collect();
    let Some(headings) = headings else {
        let role = |column| if used.first() == Some(&column) { Role::Name } else { Role::Skip };
        return ((0..width).map(role).collect(), (used.len() > 1).then_some("it has no headings that are known here"));
    };
    let mut roles: Vec<Role> = (0..width).map(|column| role_of(headings.cell(column)).unwrap_or(Role::Skip)).collect();
    let has_unheaded_cells = used.iter().any(|column| *column >= headings.cells.len());
    let mut doubt = has_unheaded_cells.then_some("some rows have more cells than there are headings");
    for column in 0..width {
        if roles[column] != Role::Skip && roles[..column].contains(&roles[column]) {
            (roles[column], doubt) = (Role::Skip, Some("two of its columns could mean the same"));
        }
    }
    (roles, doubt)
}

/// Returns what is wrong with a set of roles, whoever chose them.
pub(super) fn fault_in(roles: &[Role]) -> Option<&'static str> {
    let count = |wanted: Role| roles.iter().filter(|role| **role == wanted).count();
    if count(Role::Name) + count(Role::Given) + count(Role::Account) == 0 {
        return Some("no column is known to hold the pupils' names");
    }
    let is_repeated = ROLES.iter().any(|(role, _)| *role != Role::Skip && count(*role) > 1);
    is_repeated.then_some("two columns cannot hold the same thing")
}
