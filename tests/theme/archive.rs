//! Zips, as the game and other programs make them.

use super::*;
use hoppski::theme::archive::{self, unpack};
use rawzip::{CompressionMethod, DataDescriptorOutput, ZipArchiveWriter, crc32, path::EntryPath};
use std::io::Write;

/// Deflated, with each path just as it is given. `claim` is what to say that each file's length is.
fn zip_of(files: &[(&str, &[u8])], claim: Option<u64>) -> Vec<u8> {
    let mut zip = ZipArchiveWriter::new(Vec::new());
    for (path, bytes) in files {
        let file = zip.new_file(EntryPath::verbatim(path.as_bytes()));
        let (mut entry, _) = file.compression_method(CompressionMethod::DEFLATE).start().unwrap();
        entry.write_all(&miniz_oxide::deflate::compress_to_vec(bytes, 1)).unwrap();
        let length = claim.unwrap_or(bytes.len() as u64);
        entry.finish(DataDescriptorOutput::new(crc32(bytes), length)).unwrap();
    }
    zip.finish().unwrap()
}

#[test]
fn only_the_themes_own_folder_is_taken_and_only_the_last_part_of_each_path() {
    for paths in [
        "green.png red.png",
        "./green.png ./red.png ./earlier/green.png",
        "read-me.txt Pets/ Pets/green.png Pets/red.png Pets/.DS_Store __MACOSX/Pets/green.png",
        "Pets\\green.png Pets\\red.png",
        "/etc/green.png /etc/red.png",
        "../green.png green.png a/../../red.png red.png",
    ] {
        let files: Vec<_> = paths.split(' ').map(|path| (path, &b"content"[..])).collect();
        let expected = ["green.png", "red.png"].map(|name| (name.to_string(), b"content".to_vec()));
        assert_eq!(unpack(&zip_of(&files, None)).unwrap(), expected, "{paths}");
    }
}

#[test]
fn the_limits_are_500_files_and_64_megabytes_unpacked() {
    let many = |count| zip_of(&vec![("a.txt", &b""[..]); count], None);
    assert_eq!(unpack(&many(500)).unwrap().len(), 500);
    assert_eq!(unpack(&many(501)), Err("the zip holds over 500 files"));
    let large = zip_of(&[("green.png", b"")], Some((64 << 20) + 1));
    assert_eq!(unpack(&large), Err("the zip unpacks to over 64 MB"));
}

#[test]
fn a_file_that_is_longer_than_it_claims_is_not_unpacked() {
    let zip = zip_of(&[("green.png", &[0; 100_000])], Some(10));
    assert_eq!(unpack(&zip), Err("damaged, or not a zip file"));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn what_is_packed_comes_out_as_it_was_or_when_damaged_not_at_all(
        content in any::<Vec<u8>>(),
        (place, byte) in any::<(prop::sample::Index, u8)>(),
    ) {
        let members = vec![("green.png".to_string(), content)];
        let mut zip = archive::pack(&members).unwrap();
        prop_assert_eq!(&unpack(&zip).unwrap(), &members);
        prop_assert!(unpack(&zip[..place.index(zip.len())]).is_err());
        *place.get_mut(&mut zip) = byte;
        prop_assert!(unpack(&zip).unwrap_or_default().iter().all(|(_, content)| *content == members[0].1));
    }
}
