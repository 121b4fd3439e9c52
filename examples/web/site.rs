//! Puts the site together from `assets/web/`.

use super::{ROOT, Result};
use hoppski::theme::BUILT_IN;
use image::codecs::png::{self, CompressionType, PngEncoder};
use image::imageops::FilterType;
use minifier::js::minify;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

/// The scripts are joined into one after the loader. These start and end it, and the worker stays apart.
const FIRST_SCRIPT: &str = "bridge.js";
const LAST_SCRIPT: &str = "page.js";
const WORKER: &str = "worker.js";
/// Systems scale it down for themselves.
const ICON_SIDE: u32 = 512;

/// The script, the wasm and the pictures are named after the build, so a cache can never pair old with new.
pub fn write(site: &Path, wasm: &[u8], loader: &str) -> Result<()> {
    let assets = Path::new(ROOT).join("assets");
    let source = |name: &str| fs::read_to_string(assets.join("web").join(name));
    let scripts = script_names(&assets.join("web"))?.into_iter().map(|name| source(&name));
    let scripts = scripts.collect::<std::io::Result<Vec<_>>>()?;
    let script = format!("{}\n{}", bare_lines(loader), minify(&scripts.join("\n"))?);
    let [page, worker, manifest] =
        [source("index.html")?, source(WORKER)?, source("manifest.json")?];
    let icon = fs::read(assets.join("icon.png"))?;

    let (pictures, index) = late_pictures(&assets)?;

    let mut hasher = DefaultHasher::new();
    (wasm, &script, &page, &worker, &manifest, &icon, &pictures, &index).hash(&mut hasher);
    let build = format!("{:08x}", hasher.finish() as u32);
    let stamp = |text: &str| {
        text.replace("{build}", &build)
            .replace("{wasm bytes}", &wasm.len().to_string())
            .replace("{picture bytes}", &pictures.len().to_string())
            .replace("{picture index}", &index)
    };

    if site.exists() {
        fs::remove_dir_all(site)?;
    }
    fs::create_dir_all(site)?;
    fs::write(site.join(format!("hoppski-{build}.wasm")), wasm)?;
    fs::write(site.join(format!("hoppski-{build}.js")), stamp(&script))?;
    fs::write(site.join(format!("hoppski-{build}.bin")), &pictures)?;
    fs::write(site.join("index.html"), stamp(&page))?;
    fs::write(site.join(WORKER), stamp(&worker))?;
    fs::write(site.join("manifest.json"), manifest)?;
    write_icons(site, &icon)?;
    let licences =
        ["LICENSE", "docs/credits.md"].map(|name| fs::read_to_string(Path::new(ROOT).join(name)));
    fs::write(
        site.join("licences.txt"),
        licences.into_iter().collect::<std::io::Result<Vec<_>>>()?.join("\n"),
    )?;
    Ok(())
}

/// Without indentation and comments. The loader leaves out semicolons, which the minifier cannot do without.
fn bare_lines(script: &str) -> String {
    let lines =
        script.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("//"));
    lines.collect::<Vec<_>>().join("\n")
}

fn write_icons(site: &Path, icon: &[u8]) -> Result<()> {
    fs::write(site.join("icon.png"), icon)?;
    let enlarged = image::load_from_memory(icon)?.resize(ICON_SIDE, ICON_SIDE, FilterType::Nearest);
    let file = fs::File::create(site.join(format!("icon-{ICON_SIDE}.png")))?;
    let encoder = PngEncoder::new_with_quality(file, CompressionType::Best, png::FilterType::Up);
    Ok(enlarged.to_rgb8().write_with_encoder(encoder)?)
}

/// The pictures that are not in the wasm, end to end, and as JSON where each starts and ends.
fn late_pictures(assets: &Path) -> Result<(Vec<u8>, String)> {
    let mut paths = vec!["motifs.png".to_string()];
    for id in &BUILT_IN[1..] {
        let names = names_in(&assets.join("themes").join(id), ".png")?;
        paths.extend(names.iter().map(|name| format!("themes/{id}/{name}")));
    }
    let (mut bytes, mut index) = (Vec::new(), serde_json::Map::new());
    for path in paths {
        let start = bytes.len();
        bytes.extend(fs::read(assets.join(&path))?);
        index.insert(path, [start, bytes.len()].into());
    }
    Ok((bytes, serde_json::to_string(&index)?))
}

fn script_names(folder: &Path) -> Result<Vec<String>> {
    let mut names = names_in(folder, ".js")?;
    names.retain(|name| name != WORKER);
    names.sort_by_key(|name| (name != FIRST_SCRIPT, name == LAST_SCRIPT));
    Ok(names)
}

fn names_in(folder: &Path, ending: &str) -> Result<Vec<String>> {
    let files =
        fs::read_dir(folder)?.flatten().filter_map(|file| file.file_name().into_string().ok());
    let mut names: Vec<_> = files.filter(|name| name.ends_with(ending)).collect();
    names.sort();
    Ok(names)
}
