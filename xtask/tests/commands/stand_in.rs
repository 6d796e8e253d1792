// A stand-in lesson that compiles at once and needs no GL. Its shader names the folder of prepared
// files that `--render-all` gives.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

macro_rules! lesson {
    ($($shaders:path)?) => {
        let _ = option_env!("GLES_COPY_FOLDER");
    };
}

fn main() -> ExitCode {
    lesson!(gles_shaders::CONSTANT);
    let flag = |name: &str| env::args().skip_while(|arg| arg != name).nth(1).map(PathBuf::from);
    let root = PathBuf::from(env::var("CHECKOUT").unwrap());
    let own =
        Some(Path::new(env!("CARGO_MANIFEST_DIR")).join("shaders")).filter(|own| own.exists());
    let shaders =
        flag("--shaders").or(own).unwrap_or(root.join("shaders").join(env!("CARGO_PKG_NAME")));
    let shader = fs::read_to_string(shaders.join("draw.frag")).unwrap();
    let drawing = shader.trim();
    match (drawing, flag("--api")) {
        ("crash", _) => panic!("on purpose"),
        ("arguments", _) => panic!("{:?} in {:?}", env::args(), env::var("GLES_LANG")),
        ("babble", _) => loop {
            println!("{}", "and again ".repeat(1000));
        },
        ("hang", _) => loop {
            std::thread::park();
        },
        (_, Some(api)) if api == Path::new("gl") => {
            copy(&root.join("flipped"), flag("--render-all"))
        }
        _ => copy(&root.join(drawing), flag("--render-all")),
    }
    ExitCode::SUCCESS
}

fn copy(from: &Path, to: Option<PathBuf>) {
    for file in to.iter().flat_map(|_| fs::read_dir(from).unwrap().flatten()) {
        fs::copy(file.path(), to.as_ref().unwrap().join(file.file_name())).unwrap();
    }
}
