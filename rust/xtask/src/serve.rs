//! `cargo xtask play --web`: the web export, for a browser on this machine.

use std::fs::File;
use std::net::Ipv4Addr;
use std::path::Path;
use std::process::Stdio;
use std::{env, thread};

use anyhow::{Result, anyhow};
use tiny_http::{Header, Request, Response, Server};

use crate::platform::Platform;
use crate::{paths, process, project, ship};

pub fn play(port: u16) -> Result<()> {
    // Before the long build, which a port in use would waste.
    let server = listen(port)?;
    let game = ship::export(Platform::Web)?;
    let address = format!("http://{}/", server.server_addr());
    process::step(&format!("Serving Cinderball at {address} until Ctrl+C"));
    if project::has_screen() {
        open_browser(&address);
    }
    serve(&server, &game);
    Ok(())
}

fn listen(port: u16) -> Result<Server> {
    Server::http((Ipv4Addr::LOCALHOST, port))
        .map_err(|why| anyhow!("cannot listen on port {port}: {why}: choose another with --port"))
}

fn serve(server: &Server, folder: &Path) {
    thread::scope(|scope| {
        for request in server.incoming_requests() {
            // An answer fails only if the browser has stopped waiting for it.
            scope.spawn(|| drop(answer(request, folder)));
        }
    });
}

fn answer(request: Request, folder: &Path) -> Result<()> {
    let name = request.url().split('?').next().unwrap_or_default().trim_start_matches('/');
    let wanted = folder.join(if name.is_empty() { "index.html" } else { name });
    // Only a file that lies in the folder is served, whatever the address says.
    let Some(file) = paths::files_under(folder)?.into_iter().find(|file| *file == wanted) else {
        return Ok(request.respond(Response::empty(404))?);
    };
    let kind = match file.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("json") => "application/json",
        Some("png") => "image/png",
        Some("wasm") => "application/wasm",
        _ => "application/octet-stream",
    };
    let kind = Header::from_bytes("Content-Type", kind).expect("the header is ASCII");
    Ok(request.respond(Response::from_file(File::open(file)?).with_header(kind))?)
}

fn open_browser(address: &str) {
    let opener = match env::consts::OS {
        "windows" => "explorer",
        "macos" => "open",
        _ => "xdg-open",
    };
    if let Err(why) = process::command(opener, &[address]).stdin(Stdio::null()).spawn() {
        eprintln!("note: open that address yourself, as {opener} cannot start: {why}");
    }
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::io::{Read, Write};
    use std::net::TcpStream;

    use super::*;

    #[test]
    fn the_folder_is_served_on_loopback_and_nothing_beside_it() {
        let parent = tempfile::tempdir().unwrap();
        let folder = paths::create(parent.path().join("web")).unwrap();
        fs::write(folder.join("index.html"), "the page").unwrap();
        fs::write(folder.join("index.wasm"), "the engine").unwrap();
        fs::write(parent.path().join("notes.txt"), "not the game").unwrap();
        let server = listen(0).unwrap();
        let address = server.server_addr().to_ip().unwrap();
        assert!(address.ip().is_loopback());
        assert!(listen(address.port()).err().unwrap().to_string().contains("--port"));
        thread::spawn(move || serve(&server, &folder));

        let get = |path: &str| {
            let (mut stream, mut text) = (TcpStream::connect(address).unwrap(), String::new());
            write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
            stream.read_to_string(&mut text).unwrap();
            text
        };
        assert!(get("/?seed=7").ends_with("the page"));
        assert!(get("/index.wasm").contains("Content-Type: application/wasm"));
        for path in ["/absent", "/../notes.txt"] {
            assert!(get(path).starts_with("HTTP/1.0 404"), "{path}");
        }
    }
}
