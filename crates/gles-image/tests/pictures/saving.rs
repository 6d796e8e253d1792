use std::fs;

use gles_image::{Encoded, save_new_png, save_png, save_small_png, write_file};
use gles_texels::Pixels;
use tempfile::tempdir;

fn picture(has_alpha: bool) -> Pixels {
    let data = (0..60 * 50 * (3 + u32::from(has_alpha))).map(|i| (i * i % 251) as u8).collect();
    Pixels { width: 60, height: 50, has_alpha, data }
}

#[test]
fn a_saved_picture_reads_back_and_leaves_no_other_file() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("shot.png");
    for pixels in [picture(false), picture(true)] {
        let lengths = [save_png, save_small_png].map(|save| {
            save(&path, &pixels).unwrap();
            assert_eq!(Encoded::open(&path).unwrap().decode().unwrap(), pixels);
            path.metadata().unwrap().len()
        });
        assert!(lengths[1] < lengths[0]);
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_new_picture_takes_the_first_free_name() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("v1.0-2.png"), "mine").unwrap();
    for name in ["v1.0.png", "v1.0-3.png", "v1.0-4.png"] {
        let path = save_new_png(&folder.path().join("v1.0"), &picture(false)).unwrap();
        assert_eq!(path, folder.path().join(name));
    }
    assert_eq!(fs::read(folder.path().join("v1.0-2.png")).unwrap(), b"mine");
}

#[test]
fn a_bad_destination_is_named() {
    let folder = tempdir().unwrap();
    let lost = folder.path().join("no/shot.png");
    for (path, cause) in [(&*lost, "no such file or folder"), (folder.path(), "is a folder")] {
        let message = write_file(path, b"new").unwrap_err().to_string();
        assert!(message.contains(path.to_str().unwrap()) && message.contains(cause), "{message}");
    }
    assert!(save_new_png(&lost, &picture(false)).is_err());
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
    use std::process::Command;

    use super::*;

    #[test]
    fn permissions_are_ordinary_or_as_they_were() {
        let folder = tempdir().unwrap();
        let (ours, ordinary) = (folder.path().join("ours"), folder.path().join("ordinary"));
        fs::write(&ordinary, "").unwrap();
        write_file(&ours, b"first").unwrap();
        assert_eq!(
            ours.metadata().unwrap().permissions(),
            ordinary.metadata().unwrap().permissions()
        );
        fs::set_permissions(&ours, fs::Permissions::from_mode(0o640)).unwrap();
        write_file(&ours, b"second").unwrap();
        assert_eq!(ours.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    }

    #[test]
    fn links_are_followed_even_to_a_new_file() {
        let folder = tempdir().unwrap();
        let [link, target, circle] =
            ["link", "target", "circle"].map(|name| folder.path().join(name));
        symlink("target", &link).unwrap();
        for bytes in [b"one", b"two"] {
            write_file(&link, bytes).unwrap();
            assert!(link.is_symlink());
            assert_eq!(fs::read(&target).unwrap(), bytes);
        }
        symlink("circle", &circle).unwrap();
        assert!(write_file(&circle, b"").is_err());
    }

    #[test]
    fn a_pipe_is_written_to_but_not_replaced_or_loaded() {
        let folder = tempdir().unwrap();
        let pipe = folder.path().join("pipe");
        assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        assert!(Encoded::open(&pipe).err().unwrap().to_string().contains("pipe, not a file"));
        let reader = std::thread::spawn({
            let pipe = pipe.clone();
            || fs::read(pipe).unwrap()
        });
        write_file(&pipe, b"through").unwrap();
        assert!(pipe.metadata().unwrap().file_type().is_fifo());
        assert_eq!(reader.join().unwrap(), b"through");
    }

    /// Runs itself again with a limit on file size, which fails a write part-way as a full disk does.
    #[test]
    fn a_failed_write_leaves_the_earlier_file_whole() {
        if let Some(path) = std::env::var_os("LIMITED_DESTINATION") {
            println!("{}", write_file(path.as_ref(), &[0; 1 << 16]).unwrap_err());
            return;
        }
        let folder = tempdir().unwrap();
        let path = folder.path().join("shot.png");
        fs::write(&path, "earlier").unwrap();
        let output = Command::new("sh")
            .args(["-c", r#"trap "" XFSZ; ulimit -f 1; exec "$0" --nocapture a_failed_write"#])
            .arg(std::env::current_exe().unwrap())
            .env("LIMITED_DESTINATION", &path)
            .output()
            .unwrap();
        assert!(String::from_utf8_lossy(&output.stdout).contains("cannot write"), "{output:?}");
        assert_eq!(fs::read(&path).unwrap(), b"earlier");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}
