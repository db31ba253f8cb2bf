//! Completes an export for browsers: what the loading page and the offline app must know of it.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use flate2::Compression;
use flate2::write::ZlibEncoder;
use serde_json::{Map, Value};
use sha2::{Digest, Sha256};

use crate::paths;

/// Every player downloads the pack before the title screen, often on a phone.
const LARGEST_PACK: u64 = 8_000_000;
const WORKER: &str = "index.service.worker.js";
/// Not gzip, which some hosts would notice and have the browser unpack before the page does.
const PACK: &str = "index.deflated";

pub fn finish(game: &Path) -> Result<()> {
    let pack = deflate_pack(game)?;
    let megabytes = |bytes: u64| bytes as f64 / 1e6;
    ensure!(
        pack < LARGEST_PACK,
        "the pack is {:.2} MB, and must stay under {} MB: shorten or compress the music and sounds",
        megabytes(pack),
        megabytes(LARGEST_PACK)
    );
    eprintln!("    The pack is {:.2} MB of {} MB", megabytes(pack), megabytes(LARGEST_PACK));
    list_downloads(game)?;
    replace_worker(game)
}

/// Returns its new size.
fn deflate_pack(game: &Path) -> Result<u64> {
    let mut encoder = ZlibEncoder::new(File::create(game.join(PACK))?, Compression::best());
    encoder.write_all(&fs::read(game.join("index.pck"))?)?;
    fs::remove_file(game.join("index.pck"))?;
    Ok(encoder.finish()?.metadata()?.len())
}

/// Godot tells the page the sizes of two files only, and leaves out the engine's own library.
fn list_downloads(game: &Path) -> Result<()> {
    let mut sizes = Map::new();
    for file in [PACK, "index.wasm", "index.side.wasm", "mazewright_godot.wasm"] {
        sizes.insert(file.into(), game.join(file).metadata()?.len().into());
    }
    let page = fs::read_to_string(game.join("index.html"))?;
    let (before, rest) = page.split_once("\"fileSizes\":{").context("the page lists no sizes")?;
    let (_, after) = rest.split_once('}').context("the page is cut short")?;
    let settings = format!("\"mainPack\":\"{PACK}\",\"fileSizes\":{}", Value::from(sizes));
    Ok(fs::write(game.join("index.html"), [before, &settings, after].concat())?)
}

/// Godot's worker keeps the game only from the second visit, and only for the address `index.html`.
fn replace_worker(game: &Path) -> Result<()> {
    fs::remove_file(game.join(WORKER))?;
    fs::remove_file(game.join("index.offline.html"))?;
    let (mut files, mut version) = (Vec::new(), Sha256::new());
    for file in paths::files_under(game)? {
        version.update(fs::read(&file)?);
        files.push(Value::from(file.strip_prefix(game)?.to_string_lossy()));
    }
    let release = Map::from_iter([
        ("version".into(), format!("{:x}", version.finalize()).into()),
        ("files".into(), files.into()),
    ]);
    let worker = fs::read_to_string(paths::project().join("web/service_worker.js"))?;
    Ok(fs::write(game.join(WORKER), worker.replace("$RELEASE", &Value::from(release).to_string()))?)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn finished(pack: &[u8]) -> Result<tempfile::TempDir> {
        let game = tempfile::tempdir()?;
        let libraries = ["index.wasm", "index.side.wasm", "mazewright_godot.wasm"];
        for file in libraries.into_iter().chain([WORKER, "index.offline.html"]) {
            fs::write(game.path().join(file), "abc")?;
        }
        fs::write(game.path().join("index.html"), r#"{"fileSizes":{"index.pck":1}}"#)?;
        fs::write(game.path().join("index.pck"), pack)?;
        finish(game.path()).map(|()| game)
    }

    #[test]
    fn a_pack_of_eight_megabytes_is_refused() {
        let noise: Vec<u8> =
            (0..250_000u32).flat_map(|n| Sha256::digest(n.to_le_bytes())).collect();
        let refusal = finished(&noise).unwrap_err().to_string();
        assert!(refusal.contains("is 8.00 MB, and must stay under 8 MB"), "{refusal}");
    }

    #[test]
    fn the_page_knows_each_downloads_size_and_the_worker_changes_with_any_file() {
        let read = |pack, file| fs::read_to_string(finished(pack).unwrap().path().join(file));
        let page: Value = serde_json::from_str(&read(b"a", "index.html").unwrap()).unwrap();
        assert_eq!(page["mainPack"], PACK);
        assert_eq!(page["fileSizes"].as_object().unwrap().len(), 4);
        assert_eq!(page["fileSizes"]["index.side.wasm"], 3);
        let worker = read(b"a", WORKER).unwrap();
        assert!(
            worker.contains(r#"["index.deflated","index.html","index.side.wasm","#),
            "{worker}"
        );
        assert_eq!(worker, read(b"a", WORKER).unwrap());
        assert_ne!(worker, read(b"b", WORKER).unwrap());
    }
}
