//! Makes a constant of each folder of shaders, so that a new lesson needs no entry in a list.

mod is_shader;

use is_shader::is_shader;
use std::fmt::Write as _;
use std::path::{Path, PathBuf};
use std::{env, error::Error, fs, io};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=.");
    let mut code = String::new();
    for folder in entries(Path::new(&env::var("CARGO_MANIFEST_DIR")?))? {
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        if !(name.starts_with("lesson-") && folder.is_dir()) {
            continue;
        }
        writeln!(code, "/// The shaders in `shaders/{name}`.")?;
        let constant = name.to_uppercase().replace(|c: char| !c.is_alphanumeric(), "_");
        writeln!(code, "pub const {constant}: Folder = ({folder:?}, &[")?;
        for file in entries(&folder)? {
            if file.is_file() && is_shader(&file) {
                let name = file.file_name().unwrap_or_default();
                writeln!(code, "    ({name:?}, include_bytes!({file:?})),")?;
            }
        }
        writeln!(code, "]);")?;
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("folders.rs"), code)?)
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|e| Ok(e?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
