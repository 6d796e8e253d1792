//! Serves a site to this computer only.

use crate::Result;
use crate::site::Site;
use percent_encoding::percent_decode_str;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;
use std::thread;
use tiny_http::{Header, Request, Response};
use xtask::tr;

/// Stops when dropped.
pub struct Server {
    /// Such as `http://127.0.0.1:40123/`.
    pub url: String,
    http: Arc<tiny_http::Server>,
}

impl Server {
    /// Listens on a free port. A path that ends in `/` gives that folder's `index.html`.
    pub fn start(site: Site) -> Result<Self> {
        let socket = TcpListener::bind((Ipv4Addr::LOCALHOST, 0));
        let socket = socket.map_err(|error| {
            tr!("cannot listen on loopback: {error}", "无法监听本机回环地址：{error}")
        })?;
        // Connections inherit this. Without it, each response waits 40 ms between head and body.
        #[cfg(unix)]
        rustix::net::sockopt::set_tcp_nodelay(&socket, true)?;
        let http =
            Arc::new(tiny_http::Server::from_listener(socket, None).map_err(|e| e.to_string())?);
        let url = format!("http://{}/", http.server_addr());
        let listener = http.clone();
        thread::spawn(move || {
            listener.incoming_requests().for_each(|request| answer(&site, request));
        });
        Ok(Self { url, http })
    }

    /// Opens `page` in the reader's browser, and serves until the reader ends the program.
    pub fn show(&self, page: &str) -> ! {
        let url = format!("{}{page}", self.url);
        println!(
            "{}",
            tr!("Serving {url}\nPress Ctrl+C to stop.", "地址：{url}\n按 Ctrl+C 退出。")
        );
        if let Err(error) = open::that_detached(&url) {
            eprintln!(
                "{}",
                tr!(
                    "Open that address yourself, as no browser started: {error}",
                    "浏览器没有启动，请自己打开这个地址：{error}"
                )
            );
        }
        loop {
            thread::park();
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.http.unblock();
    }
}

fn answer(site: &Site, request: Request) {
    let path = request.url().split('?').next().unwrap_or_default();
    let mut path = percent_decode_str(path).decode_utf8_lossy().into_owned();
    if path.ends_with('/') {
        path.push_str("index.html");
    }
    let response = match site.read(path.trim_start_matches('/')) {
        Ok(bytes) => {
            let kind = mime_guess::from_path(&path).first_or_text_plain();
            // Uncached, so that a reload shows the reader's edits.
            [("Content-Type", kind.as_ref()), ("Cache-Control", "no-store")]
                .into_iter()
                .filter_map(|(name, value)| Header::from_bytes(name, value).ok())
                .fold(Response::from_data(bytes), Response::with_header)
        }
        Err(error) => Response::from_string(error).with_status_code(404),
    };
    // This fails only when the browser has stopped waiting.
    request.respond(response).ok();
}
