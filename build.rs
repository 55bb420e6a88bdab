//! Compresses the page's bundle and the spec, and lists them for `src/web` to embed.

use std::error::Error;
use std::fmt::Write as _;
use std::io::Write as _;
use std::path::PathBuf;
use std::{env, fs};

use brotli::BrotliCompress;
use brotli::enc::BrotliEncoderParams;
use flate2::Compression;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// `npm run build` in `web/` makes this folder.
const BUNDLE: &str = "web/dist/public";
const SPEC: &str = "openapi.yaml";

/// Writes each file in both encodings, and the list that `src/web/file.rs` includes.
fn main() -> Result<()> {
    println!("cargo::rerun-if-changed={BUNDLE}");
    println!("cargo::rerun-if-changed={SPEC}");

    let mut paths = vec![PathBuf::from(SPEC)];
    for entry in fs::read_dir(BUNDLE)? {
        paths.push(entry?.path());
    }
    paths.sort();

    let folder = PathBuf::from(env::var("OUT_DIR")?);
    let mut rows = String::new();
    for path in paths {
        let name = path.file_name().unwrap_or_default().display();
        let bytes = fs::read(&path)?;
        fs::write(folder.join(format!("{name}.gz")), gzip(&bytes)?)?;
        fs::write(folder.join(format!("{name}.br")), brotli(&bytes)?)?;
        writeln!(
            rows,
            r#"File {{ name: "{name}", hash: "{}", plain: OnceLock::new(), gzipped: include_bytes!("{name}.gz"), brotli: include_bytes!("{name}.br") }},"#,
            hash(&bytes)
        )?;
    }
    Ok(fs::write(folder.join("files.rs"), format!("vec![\n{rows}]\n"))?)
}

fn hash(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}

fn brotli(mut bytes: &[u8]) -> Result<Vec<u8>> {
    // At the best quality, Swagger UI's one large script would hold up every build.
    let quality = if bytes.len() < 1_000_000 { 11 } else { 5 };
    let (settings, mut encoded) =
        (BrotliEncoderParams { quality, ..Default::default() }, Vec::new());
    BrotliCompress(&mut bytes, &mut encoded, &settings)?;
    Ok(encoded)
}
