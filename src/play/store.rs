//! Saved games and best scores: small JSON files in the user's data folder.

use std::{
    fs,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    Error, Result,
    world::disk::{Output, Staging},
};

const FOLDER_VARIABLE: &str = "PUZZLEBOOK_DATA_DIR";
/// Raise it when a file changes so that an earlier release would misread it.
const FORMAT: u32 = 1;
/// A hundred times the largest file that a game writes.
const LARGEST: u64 = 1 << 20;

/// What a file holds: its format's number, and beside that a game's own fields.
#[derive(Serialize, Deserialize)]
struct Stamped<T> {
    format: u32,
    #[serde(flatten)]
    content: T,
}

/// One file in the data folder.
pub(super) struct Store {
    path: PathBuf,
}

impl Store {
    pub(super) fn new(name: &str) -> Result<Self> {
        let chosen = std::env::var_os(FOLDER_VARIABLE).filter(|folder| !folder.is_empty()).map(PathBuf::from);
        let folder = chosen.or_else(|| Some(dirs::data_dir()?.join("puzzlebook")));
        let folder =
            folder.ok_or_else(|| elsewhere(Error::new("there is no data folder for saved games")))?;
        Ok(Self { path: folder.join(name) })
    }

    /// What the file holds, once `check` has passed it. A file that fails is set aside, so that no
    /// later save overwrites it, and the error says where it went.
    pub(super) fn load<T: DeserializeOwned, U>(
        &self,
        check: impl FnOnce(T) -> Result<U>,
    ) -> Result<Option<U>> {
        if !self.path.exists() {
            return Ok(None);
        }
        self.read().and_then(check).map(Some).map_err(|fault| {
            let fate = match self.set_aside() {
                Ok(aside) => format!("It is kept as {}", aside.display()),
                Err(error) => format!("It could not be set aside: {}", Error::from(error)),
            };
            Error::new(format!(
                "{} is damaged or unreadable: {}. {fate}",
                self.path.display(),
                fault.message()
            ))
        })
    }

    fn read<T: DeserializeOwned>(&self) -> Result<T> {
        if !self.path.is_file() {
            return Err(Error::new("it is not an ordinary file"));
        }
        let mut bytes = Vec::new();
        fs::File::open(&self.path)?.take(LARGEST).read_to_end(&mut bytes)?;
        let malformed = |error: serde_json::Error| Error::new(error.to_string());
        let file: Stamped<serde_json::Value> = serde_json::from_slice(&bytes).map_err(malformed)?;
        if file.format != FORMAT {
            return Err(Error::new(format!(
                "it has format {}, and this release reads {FORMAT}",
                file.format
            )));
        }
        serde_json::from_value(file.content).map_err(malformed)
    }

    fn set_aside(&self) -> io::Result<PathBuf> {
        let mut names = (1..).map(|number| self.path.with_extension(format!("damaged-{number}.json")));
        let aside = names.find(|name| !name.exists()).unwrap_or_default();
        fs::rename(&self.path, &aside).map(|()| aside)
    }

    /// Replaces the file whole or not at all.
    pub(super) fn save(&self, content: impl Serialize) -> Result<()> {
        let json = serde_json::to_string(&Stamped { format: FORMAT, content }).map_err(io::Error::from)?;
        let draft = self.draft(|file| Ok(writeln!(file, "{json}").and_then(|()| file.sync())?))?;
        draft.commit().map_err(elsewhere)
    }

    /// Whether saving will work, which is better known before an hour's play than after.
    pub(super) fn check_writable(&self) -> Result<()> {
        self.draft(|_| Ok(())).map(drop)
    }

    fn draft(&self, fill: impl FnOnce(&mut Output) -> Result<()>) -> Result<Staging> {
        let (folder, staging) = (self.path.parent().unwrap_or(Path::new(".")), Staging::default());
        fs::create_dir_all(folder).map_err(|error| elsewhere(Error::io("write", &self.path, &error)))?;
        staging.write(&self.path, fill).map_err(elsewhere)?;
        Ok(staging)
    }

    pub(super) fn remove(&self) -> Result<()> {
        match fs::remove_file(&self.path) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                Err(Error::io("remove", &self.path, &error))
            }
            _ => Ok(()),
        }
    }
}

fn elsewhere(error: Error) -> Error {
    error.with_hint(format!("set {FOLDER_VARIABLE} to a folder that you can write to"))
}
