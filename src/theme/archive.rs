//! A theme as one zip file. It is unpacked into memory, and no path in it is ever written to.

use crate::platform::{LARGEST_FILE, is_hidden, stem_of};
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use rawzip::{CompressionMethod, DataDescriptorOutput, ZipArchive, ZipArchiveWriter};
use rawzip::{ZipFileHeaderRecord as Entry, ZipSliceArchive};
use std::io::Write;

const MOST_ENTRIES: usize = 500;
const DAMAGED: &str = "damaged, or not a zip file";
const TOO_MANY: &str = "the zip holds over 500 files";
const TOO_LARGE: &str = "the zip unpacks to over 64 MB";
const UNUSUAL: &str = "the zip has a password or an unusual packing; make a plain one";

/// A file's name and its content.
pub type Member = (String, Vec<u8>);

/// Unlike the zip library's own, this needs no table.
fn checksum(bytes: &[u8]) -> u32 {
    crc::Crc::<u32, crc::NoTable>::new(&crc::CRC_32_ISO_HDLC).checksum(bytes)
}

/// PNGs are packed already, so the files are only stored.
pub fn pack(members: &[Member]) -> Option<Vec<u8>> {
    let mut zip = ZipArchiveWriter::new(Vec::new());
    for (name, bytes) in members {
        let (mut entry, _) = zip.new_file(name.as_str()).start().ok()?;
        entry.write_all(bytes).ok()?;
        entry.finish(DataDescriptorOutput::new(checksum(bytes), bytes.len() as u64)).ok()?;
    }
    zip.finish().ok()
}

/// The files of one folder in the zip: the outermost that has a green piece, or else just the outermost.
pub fn unpack(bytes: &[u8]) -> Result<Vec<Member>, &'static str> {
    let zip = ZipArchive::from_slice(bytes).or(Err(DAMAGED))?;
    let mut files = Vec::new();
    for (index, entry) in zip.entries().enumerate() {
        let entry = entry.or(Err(DAMAGED))?;
        if index == MOST_ENTRIES {
            return Err(TOO_MANY);
        }
        let path = String::from_utf8_lossy(entry.file_path().as_bytes()).replace('\\', "/");
        let (folder, name) = path.rsplit_once('/').unwrap_or(("", &path));
        let is_clutter = path.split('/').any(|part| part != "." && is_hidden(part));
        if !(name.is_empty() || is_clutter) {
            files.push((folder.to_string(), name.to_string(), entry));
        }
    }
    let chosen =
        files.iter().min_by_key(|(folder, name, _)| (stem_of(name) != "green", folder.len()));
    let chosen = chosen.map(|(folder, ..)| folder);
    let (mut members, mut room) = (Vec::new(), LARGEST_FILE);
    for (_, name, entry) in files.iter().filter(|(folder, ..)| Some(folder) == chosen) {
        room = room.checked_sub(entry.uncompressed_size_hint()).ok_or(TOO_LARGE)?;
        members.push((name.clone(), content_of(&zip, entry)?));
    }
    Ok(members)
}

/// Never more than the entry says that it holds.
fn content_of(zip: &ZipSliceArchive<&[u8]>, entry: &Entry<'_>) -> Result<Vec<u8>, &'static str> {
    let packed = zip.get_entry(entry.wayfinder()).or(Err(DAMAGED))?.data();
    let length = entry.uncompressed_size_hint() as usize;
    let content = match entry.compression_method() {
        _ if entry.flags().is_encrypted() => return Err(UNUSUAL),
        CompressionMethod::STORE => packed.get(..length).map(Vec::from),
        CompressionMethod::DEFLATE => decompress_to_vec_with_limit(packed, length).ok(),
        _ => return Err(UNUSUAL),
    };
    content.filter(|content| checksum(content) == entry.crc32()).ok_or(DAMAGED)
}
