//! Reading users' files within limits, and writing outputs all together or not at all.

use std::{
    collections::BTreeSet,
    fs::{self, File},
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
};

use crate::{Error, Result};

/// The most that one input may hold, unpacked.
pub(crate) const LARGEST_INPUT: u64 = 1 << 30;

/// How deep anything in an input may nest.
pub(crate) const DEEPEST: usize = 64;

pub(crate) fn too_deep() -> Error {
    Error::new(format!("it is nested past the limit of {DEEPEST} deep"))
}

pub(crate) fn too_large() -> Error {
    Error::new("it is past the limit of 1 GiB, unpacked").with_hint("split it into smaller files")
}

/// Every temporary file of the process, for [`abandon`] to remove.
static TEMPORARY: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

fn temporary() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    TEMPORARY.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Removes every unfinished output and ends the process, as after Ctrl-C.
pub(crate) fn abandon(exit_code: i32) -> ! {
    // Held to the end, so that no other thread starts or renames a file meanwhile.
    let paths = temporary();
    paths.iter().for_each(|path| drop(fs::remove_file(path)));
    std::process::exit(exit_code)
}

/// Checks that `outputs` can be written, and that none is another output or one of `inputs`.
pub(crate) fn check_outputs<'a>(
    outputs: impl IntoIterator<Item = &'a Path>,
    inputs: &[PathBuf],
) -> Result<()> {
    let inputs: BTreeSet<PathBuf> = inputs.iter().filter_map(|path| path.canonicalize().ok()).collect();
    let (mut seen, mut folders) = (BTreeSet::new(), BTreeSet::new());
    for path in outputs {
        let real = resolve(path)?;
        let refuse = |why: &str| {
            Err(Error::usage(format!("{} {why}", path.display()))
                .with_hint("choose another name for the output"))
        };
        if inputs.contains(&real) {
            return refuse("is both an input and an output");
        }
        // Most disks do not tell capitals from small letters.
        if !seen.insert(real.to_string_lossy().to_lowercase()) {
            return refuse("would be written twice");
        }
        if folders.insert(real.parent().map(Path::to_owned)) {
            Staging::default().write(path, |_| Ok(()))?;
        }
    }
    Ok(())
}

/// The file that writing to `path` would replace or create, with links followed.
fn resolve(path: &Path) -> Result<PathBuf> {
    let failed = |error: io::Error| Error::io("write", path, &error);
    match fs::metadata(path) {
        Ok(found) if found.is_dir() => return Err(failed(io::ErrorKind::IsADirectory.into())),
        Ok(found) if !found.is_file() => return Err(failed(io::Error::other("it is not an ordinary file"))),
        Ok(found) if found.permissions().readonly() => {
            return Err(failed(io::ErrorKind::PermissionDenied.into()));
        }
        Ok(_) => return path.canonicalize().map_err(failed),
        Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(failed(error)),
        Err(_) => {}
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let folder = folder.canonicalize().map_err(|_| {
        Error::new(format!("cannot write {}: there is no folder {}", path.display(), folder.display()))
            .with_hint("create the folder first, or choose another")
    })?;
    Ok(folder.join(path.file_name().unwrap_or_default()))
}

/// Outputs written under temporary names. Dropping it removes them; committing renames them.
#[derive(Debug, Default)]
pub(crate) struct Staging {
    /// Each temporary file with its final name.
    files: Mutex<Vec<(PathBuf, PathBuf)>>,
}

impl Staging {
    /// Writes the file that will become `path`.
    pub(crate) fn write<T>(&self, path: &Path, fill: impl FnOnce(&mut Output) -> Result<T>) -> Result<T> {
        let file = self.create(resolve(path)?).map_err(|error| Error::io("write", path, &error))?;
        let mut output = Output { file: BufWriter::new(file), failure: None };
        let outcome = fill(&mut output).and_then(|value| Ok(output.flush().map(|()| value)?));
        // Whatever a library made of a full disk, the user should hear of the disk.
        output.failure.map_or(outcome, |error| Err(Error::io("write", path, &error)))
    }

    fn create(&self, real: PathBuf) -> io::Result<File> {
        let mut registered = temporary();
        let create = |path: &Path| File::create_new(path);
        let folder = real.parent().unwrap_or(Path::new("."));
        let (file, name) = tempfile::Builder::new().prefix(".puzzlebook-").make_in(folder, create)?.keep()?;
        registered.insert(name.clone());
        let earlier = fs::metadata(&real);
        self.files.lock().unwrap_or_else(PoisonError::into_inner).push((name, real));
        if let Ok(earlier) = earlier {
            // Not every disk has permissions to keep.
            let _ = file.set_permissions(earlier.permissions());
        }
        Ok(file)
    }

    pub(crate) fn commit(mut self) -> Result<()> {
        let mut registered = temporary();
        let files = self.files.get_mut().unwrap_or_else(PoisonError::into_inner);
        while let Some((name, real)) = files.last() {
            fs::rename(name, real).map_err(|error| Error::io("write", real, &error))?;
            registered.remove(name);
            files.pop();
        }
        Ok(())
    }
}

impl Drop for Staging {
    fn drop(&mut self) {
        let mut registered = temporary();
        for (name, _) in self.files.get_mut().unwrap_or_else(PoisonError::into_inner) {
            let _ = fs::remove_file(&name);
            registered.remove(name);
        }
    }
}

/// An output file that remembers why writing to it failed.
#[derive(Debug)]
pub(crate) struct Output {
    file: BufWriter<File>,
    failure: Option<io::Error>,
}

impl Output {
    /// Waits until what was written would outlast a power cut. Only for what cannot be made again.
    pub(crate) fn sync(&mut self) -> io::Result<()> {
        self.watch(|file| file.flush().and_then(|()| file.get_ref().sync_all()))
    }

    fn watch<T>(&mut self, act: impl FnOnce(&mut BufWriter<File>) -> io::Result<T>) -> io::Result<T> {
        act(&mut self.file).map_err(|error| {
            let kind = error.kind();
            self.failure.get_or_insert(error);
            kind.into()
        })
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.watch(|file| file.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.watch(Write::flush)
    }
}

impl io::Seek for Output {
    fn seek(&mut self, to: io::SeekFrom) -> io::Result<u64> {
        self.watch(|file| file.seek(to))
    }
}
