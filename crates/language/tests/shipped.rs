//! The shipped catalogues are sound, and say the same things with the same values.

use language::{SHIPPED, check, outline, shipped_source};

/// A translation may do without these values of these wordings.
const OPTIONAL: [(&str, &str); 3] = [("room-title", "place"), ("take-from", "container"), ("unclear-pronoun", "name")];

fn whole(code: &str) -> String {
    let source = shipped_source(code).unwrap();
    [source.for_areas, source.servers_own].concat()
}

#[test]
fn each_has_no_fault_and_an_area_can_start_from_it() {
    for code in SHIPPED {
        assert_eq!(check(&whole(code), true), Ok(()), "{code}");
        assert_eq!(check(shipped_source(code).unwrap().for_areas, false), Ok(()), "{code}");
    }
}

#[test]
fn each_has_every_message_and_list_with_the_values_that_english_has() {
    let english = outline(&whole("en"));
    for code in &SHIPPED[1..] {
        let translated = outline(&whole(code));
        for (name, values) in &english {
            let mut theirs = translated.get(name).unwrap_or_else(|| panic!("{code} lacks {name}")).clone();
            theirs.extend(OPTIONAL.iter().filter(|(of, _)| of == name).map(|(_, value)| value.to_string()));
            assert!(name.starts_with('-') || theirs == *values, "{code} gives {name} {theirs:?}, and not {values:?}");
        }
    }
}
