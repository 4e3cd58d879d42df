use sheets::{Choices, Question};

use super::read;

/// Gives each pupil as `real name = first choice of account / password`.
fn pupils(list: impl AsRef<[u8]>, choices: Choices) -> Result<String, sheets::Problem> {
    let rows = read(list.as_ref(), &choices).pupils?.into_iter().map(|pupil| {
        let password = pupil.password.map_or(String::new(), |password| format!(" / {password}"));
        format!("{} = {}{password}", pupil.real_name, pupil.names[0])
    });
    Ok(rows.collect::<Vec<_>>().join(", "))
}

#[test]
fn the_usual_layouts_give_the_same_pupils() {
    for list in [
        "First name,Last name,Email address\nIda,Berg,i@example.org\nEmma,Roos,r@example.org\nEmma,O'Hara,o@example.org",
        "Class 5B\n\nSurname;Forename;\r\nBerg;Ida;\r\n;;\r\nRoos;Emma;\r\nO'Hara;Emma;\r\n",
        "\u{feff}sep=;\nSukunimi;Etunimi;Luokka\nBerg;Ida;5B\nRoos;Emma;5B\nO'Hara;Emma;5B",
        "Student\n\"Berg, Ida\"\nEmma Roos\n\"O'Hara, Emma\"",
        "Student\nBerg, Ida\nRoos, Emma\nO'Hara, Emma",
        "Student,Remarks\nIda Berg,tall\nEmma Roos,\nEmma O'Hara,",
        "Pupils\nName\nIda Berg\nEmma  Roos\nEmma O'Hara",
        "Name\tVorname\tNotes\nBerg\tIda\t\"Front row\nLeft-handed\"\nRoos\tEmma\nName\tVorname\tNotes\nO'Hara\tEmma",
        "Ida Berg\rEmma Roos\rEmma O'Hara\r",
    ] {
        let expected = "Ida Berg = Ida, Emma Roos = EmmaR, Emma O'Hara = EmmaO";
        assert_eq!(pupils(list, Choices::default()).as_deref(), Ok(expected), "{list}");
    }
}

#[test]
fn a_column_is_a_password_only_if_its_heading_or_the_teacher_says_so() {
    let headed = "Name,Username,Password\nIda Berg,iberg,\"open, sesame\"";
    assert_eq!(pupils(headed, Choices::default()).unwrap(), "Ida Berg = iberg / open, sesame");
    for list in
        ["Ida,Bergström\nOtto,Lindqvist", "ida,kettle,Student\notto,saucer,Teacher", "ida,password\notto,saucer"]
    {
        assert_eq!(pupils(list, Choices::default()).unwrap_err().question, Some(Question::Columns), "{list}");
    }
    let told = Choices { columns: Some("account,password".into()), from_line: Some(2), ..Choices::default() };
    assert_eq!(pupils("Who,Secret,Role\nida,kettle,Student", told).unwrap(), " = ida / kettle");
}

#[test]
fn an_encoding_is_asked_for_and_never_guessed() {
    let list = b"Name\rV\x8ain\x9a\r";
    let problem = pupils(list, Choices::default()).unwrap_err();
    assert_eq!((problem.line, problem.question), (2, Some(Question::Encoding)));
    assert_eq!(
        pupils(list, Choices { encoding: Some("macintosh".into()), ..Choices::default() }).unwrap(),
        "Väinö = Väinö"
    );
}

#[test]
fn a_fault_names_its_line() {
    for (list, fault) in [
        ("Class 5B\nAino", "line 1: \"Class 5B\": This does not look like"),
        ("Aino\n\naino", "line 3: aino is on line 1"),
        ("Name,Password\nAino,abc", "line 2: \"Aino\": A password"),
        ("Name,Notes\nAino,\"open\nEero,x\nIda,y", "line 2: a quote on this row is never closed"),
        ("PK\x03\x04 and no more", "line 1: this cannot be read as an .xlsx"),
    ] {
        let problem = pupils(list, Choices::default()).unwrap_err().to_string();
        assert!(problem.starts_with(fault), "{problem}");
    }
}
