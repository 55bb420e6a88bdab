//! Makes the files that `src/web` serves: bundled and compressed, with a hash that covers the
//! scripts, styles and images.

mod bundle;

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Write as _;
use std::io::Write as _;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{env, fs};

use base64::prelude::{BASE64_STANDARD, Engine};
use brotli::BrotliCompress;
use brotli::enc::BrotliEncoderParams;
use bundle::{Texts, bundle};
use flate2::Compression;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

type Result<T> = std::result::Result<T, Box<dyn Error>>;
type Files = BTreeMap<String, Vec<u8>>;

const ASSETS: &str = "web/src";
const SPEC: &str = "openapi.yaml";
const DOCUMENTS: [&str; 2] = ["index.html", "docs.html"];
const COPIED: [&str; 7] = [
    "vendor/lean-qr.js",
    "vendor/lean-qr.LICENSE",
    "icon.svg",
    "preview.png",
    "notifier.js",
    "docs.js",
    "docs.css",
];
const SWAGGER_UI: [&str; 2] = ["swagger-ui.css", "swagger-ui-bundle.js"];

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed={ASSETS}");
    println!("cargo::rerun-if-changed={SPEC}");

    let modules = bundle(&read_modules()?)?;
    let mut files: Files = modules.into_iter().map(|(name, text)| (name, text.into())).collect();
    files.insert("page.css".into(), joined_styles()?.into());
    for name in COPIED {
        files.insert(name.into(), fs::read(Path::new(ASSETS).join(name))?);
    }
    for name in SWAGGER_UI {
        let file = utoipa_swagger_ui::serve(name, Arc::default())?.ok_or(name)?;
        files.insert(name.into(), file.bytes.into());
    }

    let listing: String = files.iter().map(|(name, bytes)| name.clone() + &hash(bytes)).collect();
    let assets_hash = hash(listing.as_bytes());
    println!("cargo::rustc-env=ASSETS_HASH={assets_hash}");

    // The policy allows this one inline script by its digest, which browsers take with LF line ends.
    let script = read_text("reload.js")?.replace("\r\n", "\n");
    println!("cargo::rustc-env=RELOAD_DIGEST={}", BASE64_STANDARD.encode(Sha256::digest(&script)));
    for name in DOCUMENTS {
        let text = read_text(name)?.replace("{{hash}}", &assets_hash);
        let text = text.replace("<!-- reload.js -->", &format!("<script>{script}</script>"));
        files.insert(name.into(), text.into());
    }
    files.insert(SPEC.into(), fs::read(SPEC)?);
    write_table(&files)
}

fn read_text(name: &str) -> Result<String> {
    Ok(fs::read_to_string(Path::new(ASSETS).join(name))
        .map_err(|error| format!("{name}: {error}"))?)
}

fn read_modules() -> Result<Texts> {
    let mut modules = Texts::new();
    for entry in WalkDir::new(ASSETS) {
        let name = entry?.path().strip_prefix(ASSETS)?.to_string_lossy().replace('\\', "/");
        if name.ends_with(".js") {
            modules.insert(name.clone(), read_text(&name)?);
        }
    }
    Ok(modules)
}

/// The style sheets that `page.css` imports, in its order and without their comments.
fn joined_styles() -> Result<String> {
    let list = read_text("page.css")?;
    let names =
        list.lines().filter_map(|line| line.strip_prefix("@import \"")?.strip_suffix("\";"));
    let styles: String = names.map(read_text).collect::<Result<_>>()?;
    let after_comment = |piece| str::split_once(piece, "*/").map_or(piece, |(_, rest)| rest);
    Ok(styles.split("/*").map(after_comment).collect())
}

fn hash(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Writes each file as it is and in both encodings, and the list that `src/web/file.rs` includes.
fn write_table(files: &Files) -> Result<()> {
    let folder = PathBuf::from(env::var("OUT_DIR")?);
    let mut rows = String::new();
    for (index, (name, bytes)) in files.iter().enumerate() {
        fs::write(folder.join(format!("{index}")), bytes)?;
        fs::write(folder.join(format!("{index}.gz")), gzip(bytes)?)?;
        fs::write(folder.join(format!("{index}.br")), brotli(bytes)?)?;
        writeln!(
            rows,
            r#"File {{ name: {name:?}, hash: {:?}, plain: include_bytes!("{index}"), gzipped: include_bytes!("{index}.gz"), brotli: include_bytes!("{index}.br") }},"#,
            hash(bytes)
        )?;
    }
    Ok(fs::write(folder.join("files.rs"), format!("&[\n{rows}]\n"))?)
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
