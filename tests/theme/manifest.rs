use super::*;
use hoppski::theme::{BUILT_IN, Manifest, Paint, Shape};

const CLEAN: &str =
    "name = Zoë's #1\ngreen = Cats\nred = Dogs\nbase = pond\n\n[colours]\nink = #112233\n";

#[test]
fn a_manifest_reads_the_same_however_it_was_typed_or_saved() {
    let notepad = format!("\u{feff}{}", CLEAN.replace('\n', "\r\n"));
    let typed =
        "; Mine\n NAME=\"Zoë's #1\"\nGreen = 'Cats'\t\nred=Dogs\nbase = Pond\n[Colors]\nInk = 123";
    for (name, bytes) in [
        ("theme.txt", CLEAN.into()),
        ("theme.txt", typed.into()),
        ("theme.txt", typed.replace('\n', "\r").into()),
        ("Theme.TXT", notepad.clone().into_bytes()),
        ("theme.txt.txt", notepad.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("theme.txt", notepad.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>()),
    ] {
        let theme = theme_with(&[(name, &bytes)]).unwrap();
        assert_eq!(theme.name, "Zoë's #1");
        assert_eq!(theme.sides, ["Cats", "Dogs"]);
        let mut palette = Theme::built_in("pond").palette;
        palette.ink = Paint([0x11, 0x22, 0x33, 255]);
        assert_eq!(theme.palette, palette);
    }
}

#[test]
fn an_empty_manifest_is_as_good_as_none() {
    assert!(faults_with(&[("theme.txt", b"")]).is_empty());
}

#[test]
fn a_mistake_is_reported_with_its_line() {
    for (lines, cause) in [
        (&b"\nname: Cats"[..], "expected `key = value`"),
        (b"\n[colours", "expected `key = value`"),
        (b"\n[sounds]", "the only heading is [colours]"),
        (b"\ngren = Cats", "`gren` is not name, green, red, green-shape, red-shape or base"),
        (b"\nbase = sea", "base is one of pond, squares, fair, handheld"),
        (b"\ngreen =", "`green` takes 1 to 12 letters"),
        (b"\nred = Hippopotamuses", "`red` takes 1 to 12 letters"),
        (b"\ngreen = #00ff00", "colours go under a [colours] heading"),
        (b"\nred-shape = oval", "a shape is cut-out, whole or round"),
        (b"\nname = Zo\xeb", "a letter cannot be read: save the file as UTF-8"),
        (b"red = A\nRed = B", "`red` is set twice"),
        (b"base = pond\nbase = fair", "`base` is set twice"),
        (b"[colours]\nsky = #123456", "there is no colour called `sky`"),
        (b"[colours]\nink = blue", "write a colour like #40c060"),
        (b"[colours]\nink = #12345", "write a colour like #40c060"),
    ] {
        let text = [b"# Mine\r\n", lines].concat();
        assert_eq!(faults_with(&[("theme.txt", &text)]), [format!("theme.txt: line 3: {cause}")]);
    }
}

#[test]
fn a_name_is_read_without_its_quotes_and_its_remark() {
    for (typed, name) in [
        ("\"Room # 4\"", "Room # 4"),
        ("Room # 4", "Room # 4"),
        ("Cats #mine", "Cats"),
        ("Cats\t; mine", "Cats"),
        ("\"Cats ; all\" # the \"best\"", "Cats ; all"),
        ("“Cats”", "Cats"),
        ("„Żółwie” ; moje", "Żółwie"),
        ("«Кошки»", "Кошки"),
        ("‘Zoë’s’", "Zoë’s"),
        ("\"Big\" cats", "\"Big\" cats"),
        ("C#", "C#"),
    ] {
        assert_eq!(Manifest::parse(&format!("name = {typed}")).unwrap().name.unwrap(), name);
    }
}

#[test]
fn a_colour_and_its_heading_may_have_a_remark() {
    for typed in ["#ffd24a ; gold", "#ffd24a;gold", "#FFD24A # 2nd try", "“#ffd24a” #gold"] {
        let manifest = Manifest::parse(&format!("[colours] ; mine\naccent = {typed}")).unwrap();
        assert_eq!(manifest.colours, [("accent", Paint([0xff, 0xd2, 0x4a, 255]))], "{typed}");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn what_is_written_is_read_back(
        name in prop::option::of("[a-zЖ'=\\[][a-zЖ #;'=\\[]{0,39}"),
        side in prop::option::of("[a-z\"“][a-z \"”]{0,11}"),
        shape in prop::option::of(prop::sample::select(&[Shape::CutOut, Shape::Whole, Shape::Round][..])),
        base in prop::option::of(prop::sample::select(&BUILT_IN[..])),
        [red, green, blue] in any::<[u8; 3]>(),
    ) {
        let colours = vec![("ink", Paint([red, green, blue, 255]))];
        let manifest = Manifest { name, sides: [None, side], shapes: [shape, None], base, colours };
        prop_assert_eq!(Manifest::parse(&manifest.to_string()), Ok(manifest));
    }

    #[test]
    fn any_text_is_read_or_refused_with_its_line(text in "(name =|red=|\\[colours\\]|ink =|[ \n#;\"“”«'é\u{a0}a1]){0,14}") {
        prop_assert!(Manifest::parse(&text).err().is_none_or(|cause| cause.starts_with("line ")));
    }
}
