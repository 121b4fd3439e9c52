//! Serves the site to this machine only.

use super::Result;
use std::fs;
use std::path::Path;
use tiny_http::{Header, Response, Server};

pub fn serve(site: &Path) -> Result<()> {
    // One port if it is free, since the browser keeps saves by port.
    let server = Server::http("127.0.0.1:8080").or_else(|_| Server::http("127.0.0.1:0"));
    let server = server.map_err(|error| error.to_string())?;
    println!("Play at http://{}/ (Ctrl+C stops)", server.server_addr());
    for request in server.incoming_requests() {
        let name = match request.url().split('?').next() {
            Some("/") | None => "index.html",
            Some(path) => path.trim_start_matches('/'),
        };
        // Only what is listed in the folder, so that no path can lead out of it.
        let file = fs::read_dir(site)?.flatten().find(|file| file.file_name() == name);
        let response = match file {
            Some(file) => {
                Response::from_data(fs::read(file.path())?).with_header(content_type(name))
            }
            None => Response::from_string("Not found").with_status_code(404),
        };
        // A browser that has gone away is no reason to stop.
        let _ = request.respond(response);
    }
    Ok(())
}

fn content_type(name: &str) -> Header {
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("json") => "application/json",
        Some("wasm") => "application/wasm",
        Some("png") => "image/png",
        _ => "text/plain; charset=utf-8",
    };
    Header::from_bytes("Content-Type", kind).expect("the header is ASCII")
}
