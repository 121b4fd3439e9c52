use super::*;
use hoppski::theme::Paint;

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
        (b"\ngren = Cats", "`gren` is not name, green, red or base"),
        (b"\nbase = sea", "base is one of pond, squares, fair, handheld"),
        (b"\ngreen =", "`green` takes 1 to 12 letters"),
        (b"\nred = Hippopotamuses", "`red` takes 1 to 12 letters"),
        (b"\ngreen = #00ff00", "colours go under a [colours] heading"),
        (b"\ngreen = Cats # mine", "a remark needs a line of its own"),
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
