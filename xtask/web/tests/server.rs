//! The static server, over a real socket.

use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;
use xtask_web::server::Server;
use xtask_web::site::Site;

fn get(server: &Server, path: &str) -> String {
    let address = server.url.trim_start_matches("http://").trim_end_matches('/');
    let mut stream = TcpStream::connect(address).unwrap();
    write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    response
}

#[test]
fn it_serves_the_listed_files_as_they_are_now_and_no_others() {
    let folder = tempfile::tempdir().unwrap();
    let public = folder.path().join("public");
    fs::create_dir_all(public.join("纹理")).unwrap();
    fs::write(folder.path().join("private.txt"), "private").unwrap();
    fs::write(public.join("纹理/index.html"), "page").unwrap();
    fs::write(public.join("a.wasm"), "old").unwrap();
    let mut site = Site::default();
    site.add_folder("", &public).unwrap();
    let server = Server::start(site).unwrap();
    assert!(server.url.starts_with("http://127.0.0.1:"));

    fs::write(public.join("a.wasm"), "new").unwrap();
    let wasm = get(&server, "/a.wasm?v=1");
    assert!(wasm.contains("application/wasm") && wasm.ends_with("new"), "{wasm}");
    assert!(get(&server, "/%E7%BA%B9%E7%90%86/").ends_with("page"));
    for path in ["/../private.txt", "/%2e%2e/private.txt", "/missing.js"] {
        assert!(get(&server, path).starts_with("HTTP/1.0 404"), "{path}");
    }
}
