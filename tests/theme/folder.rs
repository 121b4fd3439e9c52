use super::*;
use hoppski::platform::Shelf;

#[test]
fn two_pictures_make_a_whole_theme_at_the_pond() {
    let (theme, base) = (theme_with(&[]).unwrap(), Theme::built_in("pond"));
    assert!(theme.name.starts_with("Zoë's thème"));
    assert_eq!(theme.sides, ["Greens", "Reds"]);
    assert_eq!(theme.palette, base.palette);
    for art in Art::ALL {
        let is_absent = matches!(art, Art::GreenPoses | Art::RedPoses | Art::Ball);
        assert_eq!(theme.picture(art).is_none(), is_absent, "{art:?}");
    }
}

#[test]
fn a_theme_with_scenery_or_colours_of_its_own_has_the_plain_base() {
    for file in [("backdrop.png", &png(40, 40)[..]), ("theme.txt", b"[colours]\nline = #123")] {
        let theme = theme_with(&[file]).unwrap();
        assert_eq!(theme.palette.text, Theme::built_in("squares").palette.text);
        assert_eq!((theme.kit.base(), theme.picture(Art::Gap).is_some()), ("squares", false));
    }
}

#[test]
fn a_piece_is_found_by_any_likely_name() {
    let names = ["Green.PNG", "GREEN.JPEG", "green.png.png", "green .png", "green", "green.dat"];
    for name in names {
        let theme = theme_with(&[(name, &png(32, 32))]).expect(name);
        assert_eq!(size(&theme, Art::Green), [32, 32]);
    }
}

#[test]
fn stray_files_change_nothing() {
    let strays = ".DS_Store ._green.png Thumbs.db green.aseprite green.png~ green.old.png \
        greenhouse.png backdrop.xcf backdrop.png.bak theme.png theme.txt.bak";
    for name in strays.split(' ') {
        for content in [&b"\0junk"[..], &png(3, 3)] {
            let theme = theme_with(&[("green.png", &png(32, 32)), (name, content)]).expect(name);
            assert_eq!(size(&theme, Art::Green), [32, 32], "{name}");
            assert_eq!(size(&theme, Art::Backdrop), [400, 400], "{name}");
        }
    }
}

#[test]
fn a_fault_names_the_file_and_the_cause() {
    let invisible = encoded(DynamicImage::new_rgba8(8, 8), ImageFormat::Png);
    for (name, content, cause) in [
        ("Red.png", &b""[..], "the file is empty"),
        ("red.png", b"<html>", "damaged, or not a PNG"),
        ("red.psd", b"8BPS", "damaged, or not a PNG"),
        ("backdrop.HEIC", b"\0\0\0\x18ftypheic", "HEIC pictures cannot be read"),
        ("red.jpg", b"\0\0\0\x18ftypmif1\0\0\0\0heic", "HEIC pictures cannot be read"),
        ("red.avif", b"\0\0\0\x1cftypavif", "AVIF pictures cannot be read"),
        ("red.svg", b"<?xml version='1.0'?>\n<svg/>", "SVG pictures cannot be read"),
        ("red.tif", b"II*\0\x08\0\0\0", "TIFF pictures cannot be read"),
        ("red.tiff", b"MM\0*\0\0\0\x08", "TIFF pictures cannot be read"),
        ("red.png", &invisible, "the picture is wholly transparent"),
        ("panel.png", &png(48, 48), "must be 24 x 24 pixels"),
        ("pads.png", &png(32, 32), "must be 3 frames side by side"),
        ("bulbs.png", &png(1, 1), "must be 2 frames side by side"),
    ] {
        let faults = faults_with(&[(name, content)]);
        assert_eq!(faults.len(), 1, "{name}: {faults:?}");
        assert!(faults[0].starts_with(&format!("{name}: {cause}")), "{faults:?}");
    }
}

#[test]
fn every_faulty_file_is_reported() {
    let picture = png(8, 8);
    let files = [("green.gif", &picture[..]), ("green.png", &picture), ("theme.txt", b"?")];
    let folder = folder_with(&files);
    fs::remove_file(folder.path().join("red.png")).unwrap();
    let faults = [
        "theme.txt: line 1: expected `key = value`",
        "green.gif and green.png: keep only one of them",
        "red: missing; add a picture such as red.png",
    ];
    assert_eq!(read(&folder).err().unwrap(), faults);
}

#[test]

fn a_folder_is_one_theme_however_its_path_ends() {
    let folder = folder_with(&[]);
    let path = folder.path().to_str().unwrap();
    for ending in ["", "/", "/."] {
        assert_eq!(Shelf::default().find(&format!("{path}{ending}")).as_deref(), Some(path));
    }
}
