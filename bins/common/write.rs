//! Writing a file whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};

/// Replaces the file at `path` in one step, or leaves it as it was. `-` is standard output.
pub fn write_whole(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    let written = if crate::is_dash(path) {
        io::stdout().write_all(content.as_ref()).and_then(|()| io::stdout().flush())
    } else {
        replace(path, content.as_ref())
    };
    written.with_context(|| format!("cannot write {}", path.display()))
}

fn replace(path: &Path, content: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    match &old {
        // A device or a pipe is written to, never replaced; a folder gives its own error.
        Some(old) if !old.is_file() => return fs::write(path, content),
        Some(old) if old.permissions().readonly() => {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
        }
        _ => {}
    }
    // Following a link replaces the file that it points to, and keeps the link.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    // `make_in` gives the file ordinary permissions, and keeps its passing name out of errors.
    let mut file = tempfile::Builder::new().make_in(folder, |name| fs::File::create_new(name))?;
    file.as_file_mut().write_all(content)?;
    if let Some(old) = old {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file().sync_all()?;
    file.persist(&path)?;
    Ok(())
}
