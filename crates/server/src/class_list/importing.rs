//! Making a list's accounts. The passwords are hashed first, and then one transaction makes every account.

use engine::operations::class_import::{ImportClass, ImportedPupil, ListedPupil, NewPassword};

use crate::event_loop::handle::LoopHandle;
use crate::login::accounts;

/// `perform` runs the operation on the authority of whoever asked for the import.
pub(crate) async fn import<Done: Future<Output = Result<Vec<ImportedPupil>, String>>>(
    handle: &LoopHandle,
    pupils: Vec<ListedPupil>,
    is_dry_run: bool,
    perform: impl Fn(ImportClass) -> Done,
) -> Result<Vec<ImportedPupil>, String> {
    let planned = perform(ImportClass { pupils: pupils.clone(), passwords: None }).await?;
    if is_dry_run {
        return Ok(planned);
    }
    let mut passwords = std::collections::BTreeMap::new();
    for (pupil, _) in pupils.iter().zip(planned).filter(|(_, planned)| planned.is_new) {
        let made = pupil.password.is_none().then(new_password).transpose()?;
        let hash = accounts::hash(handle, made.as_deref().or(pupil.password.as_deref()).unwrap_or_default()).await?;
        passwords.insert(pupil.line, NewPassword { hash, made });
    }
    tracing::info!(accounts = passwords.len(), "importing a class list");
    perform(ImportClass { pupils, passwords: Some(passwords) }).await
}

/// Makes a password such as `kimo-tasu-rebi`. It has 37 bits, a child can copy it, and a spreadsheet leaves it alone.
pub(crate) fn new_password() -> Result<String, String> {
    const CONSONANTS: &[u8; 16] = b"bdfghjkmnprstvwz";
    const VOWELS: &[u8; 5] = b"aeiou";
    let mut bytes = [0; 6];
    getrandom::fill(&mut bytes).map_err(|error| format!("The system gives no random numbers: {error}."))?;
    let syllable = |byte: &u8| [CONSONANTS[usize::from(byte % 16)], VOWELS[usize::from(byte / 16 % 5)]].map(char::from);
    Ok(bytes.chunks(2).map(|pair| pair.iter().flat_map(syllable).collect::<String>()).collect::<Vec<_>>().join("-"))
}
