//! Compresses the page's bundle and the spec, and lists them for `src/web` to embed.

use std::error::Error;
use std::fmt::Write as _;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::Write as _;
use std::path::PathBuf;
use std::{env, fs};

use brotli::BrotliCompress;
use brotli::enc::BrotliEncoderParams;
use flate2::Compression;
use flate2::write::GzEncoder;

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
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let bytes = fs::read(&path)?;
        let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(&bytes);
        // The best compression is slow and holds up every build, so only the game's page gets it.
        let is_for_docs = name == SPEC || name.starts_with("swagger");
        let (gzip_level, brotli_quality) = if is_for_docs { (4, 4) } else { (9, 11) };
        fs::write(folder.join(format!("{name}.gz")), gzip(&bytes, gzip_level)?)?;
        fs::write(folder.join(format!("{name}.br")), brotli(&bytes, brotli_quality)?)?;
        writeln!(
            rows,
            r#"File {{ name: "{name}", hash: "{hash:016x}", plain: OnceLock::new(), gzipped: include_bytes!("{name}.gz"), brotli: include_bytes!("{name}.br") }},"#,
        )?;
    }
    Ok(fs::write(folder.join("files.rs"), format!("vec![\n{rows}]\n"))?)
}

fn gzip(bytes: &[u8], level: u32) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::new(level));
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}

fn brotli(mut bytes: &[u8], quality: i32) -> Result<Vec<u8>> {
    let mut encoded = Vec::new();
    BrotliCompress(
        &mut bytes,
        &mut encoded,
        &BrotliEncoderParams { quality, ..Default::default() },
    )?;
    Ok(encoded)
}
