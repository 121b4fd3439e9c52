//! A colour on the screen, and a theme's set of them.

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Paint(pub [u8; 4]);

impl Paint {
    pub const BLACK: Paint = Paint::grey(0);
    pub const WHITE: Paint = Paint::grey(255);

    pub const fn grey(level: u8) -> Paint {
        Paint([level, level, level, 255])
    }

    /// Black or white, whichever stands out from a grey.
    pub const fn against_grey(level: u8) -> Paint {
        Paint::grey(if level < 128 { 255 } else { 0 })
    }

    /// `#rrggbb` or `#rgb`, with or without the `#`.
    pub fn from_hex(text: &str) -> Option<Paint> {
        let digits = text.trim_prefix('#');
        if !digits.bytes().all(|digit| digit.is_ascii_hexdigit()) {
            return None;
        }
        let value = u32::from_str_radix(digits, 16).ok()?;
        let [red, green, blue] = match digits.len() {
            6 => [16, 8, 0].map(|shift| (value >> shift) as u8),
            3 => [8, 4, 0].map(|shift| (value >> shift & 15) as u8 * 17),
            _ => return None,
        };
        Some(Paint([red, green, blue, 255]))
    }

    /// The same hue at `percent` of its brightness.
    pub fn shade(self, percent: u16) -> Paint {
        let [red, green, blue, opacity] = self.0;
        let dim = |channel: u8| (u16::from(channel) * percent / 100) as u8;
        Paint([dim(red), dim(green), dim(blue), opacity])
    }

    pub const fn with_opacity(mut self, opacity: u8) -> Paint {
        self.0[3] = opacity;
        self
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Palette {
    pub ink: Paint,
    pub text: Paint,
    pub dim: Paint,
    pub accent: Paint,
    pub button_text: Paint,
    pub green: Paint,
    pub red: Paint,
    pub ripple: Paint,
    pub score: Paint,
    pub line: Paint,
    pub rim: Paint,
    /// For 10, 20, 30, 50 and 100 points.
    pub targets: [Paint; 5],
    pub players: [Paint; 4],
}

impl Palette {
    /// A penalty hole is as dark as ink.
    pub fn target(&self, value: i32) -> Paint {
        let index = [10, 20, 30, 50, 100].iter().rposition(|&v| v <= value);
        index.map_or(self.ink, |index| self.targets[index])
    }

    /// Each colour after its name in `theme.txt`.
    pub(super) fn named(&mut self) -> [(&'static str, &mut Paint); 20] {
        let [ten, twenty, thirty, fifty, hundred] = &mut self.targets;
        let [first, second, third, fourth] = &mut self.players;
        [
            ("ink", &mut self.ink),
            ("text", &mut self.text),
            ("dim", &mut self.dim),
            ("accent", &mut self.accent),
            ("button-text", &mut self.button_text),
            ("green", &mut self.green),
            ("red", &mut self.red),
            ("ripple", &mut self.ripple),
            ("score", &mut self.score),
            ("line", &mut self.line),
            ("rim", &mut self.rim),
            ("target-10", ten),
            ("target-20", twenty),
            ("target-30", thirty),
            ("target-50", fifty),
            ("target-100", hundred),
            ("player-1", first),
            ("player-2", second),
            ("player-3", third),
            ("player-4", fourth),
        ]
    }
}
