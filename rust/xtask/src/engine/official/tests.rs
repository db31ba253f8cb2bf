//! The download, against a mock of the release page on the loopback address.

use std::io::{BufRead, BufReader, Cursor, Write};
use std::net::TcpListener;
use std::thread;

use zip::write::SimpleFileOptions;

use super::*;

/// Serves `files` by name, and returns the address.
fn serve(files: Vec<(String, Vec<u8>)>) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let lines = BufReader::new(&stream).lines().map(Result::unwrap);
            let request: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
            let found = files.iter().find(|(name, _)| request[0].contains(&format!("/{name} ")));
            let (status, body) = found.map_or((404, &[][..]), |(_, body)| (200, body));
            write!(stream, "HTTP/1.0 {status} -\r\nContent-Length: {}\r\n\r\n", body.len())
                .unwrap();
            stream.write_all(body).unwrap();
        }
    });
    address
}

fn archive_of(program: &str) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file(program, SimpleFileOptions::default().unix_permissions(0o755)).unwrap();
    zip.write_all(b"#!/bin/sh\necho 4.6.3.stable.official.0\n").unwrap();
    zip.finish().unwrap().into_inner()
}

fn checksums(name: &str, bytes: &[u8]) -> (String, Vec<u8>) {
    let text = format!("00  {name}.other\n{:x}  {name}\n", Sha512::digest(bytes));
    (CHECKSUMS.into(), text.into())
}

/// The error from unpacking `a.zip`, which must leave nothing behind.
fn refusal(files: Vec<(String, Vec<u8>)>) -> String {
    let folder = tempfile::tempdir().unwrap();
    let error = unpack(&serve(files), "a.zip", folder.path()).unwrap_err();
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    error.to_string()
}

#[test]
fn installs_the_editor_of_each_system() {
    for (os, arch, ending) in [
        ("linux", "x86_64", "_linux.x86_64.zip"),
        ("linux", "aarch64", "_linux.arm64.zip"),
        ("macos", "aarch64", "_macos.universal.zip"),
        ("windows", "x86_64", "_win64.exe.zip"),
    ] {
        let (name, program) = editor_files(os, arch).unwrap();
        assert_eq!(name, format!("Godot_v4.6.3-stable{ending}"));
        let bytes = archive_of(&program);
        let release = serve(vec![checksums(&name, &bytes), (name.clone(), bytes)]);
        let folder = tempfile::tempdir().unwrap();
        unpack(&release, &name, folder.path()).unwrap();

        let path = folder.path().join(program);
        assert!(path.is_file());
        #[cfg(unix)]
        assert_eq!(std::os::unix::fs::MetadataExt::mode(&path.metadata().unwrap()) & 0o111, 0o111);
    }
}

#[test]
fn refuses_an_archive_that_was_changed() {
    let files = vec![checksums("a.zip", &archive_of("godot")), ("a.zip".into(), archive_of("bad"))];
    assert_eq!(refusal(files), "a.zip has the wrong checksum");
}

#[test]
fn refuses_an_archive_with_no_checksum() {
    let bytes = archive_of("godot");
    let files = vec![checksums("b.zip", &bytes), ("a.zip".into(), bytes)];
    assert_eq!(refusal(files), "SHA512-SUMS.txt does not list a.zip");
}

#[test]
fn names_a_file_that_cannot_be_downloaded() {
    let error = refusal(vec![checksums("a.zip", b"")]);
    assert!(error.starts_with("cannot download") && error.ends_with("/a.zip"), "{error}");
}
